"""The tabs beside the chat. Those that change a knowledge base are imported only for a user who may."""

from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access, Tab


def builder_tabs(kb: KnowledgeBase, access: Access) -> None:
    if access.writable:
        from builder.align.terms import tab as terms
        from builder.review import tab as review
        from builder.ui import sources

        sources.tab(kb, access)
        review.tab(kb, access)
        terms.tab(kb, access)


def prescriptions_tab(kb: KnowledgeBase, access: Access) -> None:
    from kgqa.mine.ui.tab import tab

    tab(kb, access)


TABS: tuple[Tab, ...] = (prescriptions_tab, builder_tabs)
