"""The tabs that change a knowledge base. They are imported only for a user who may."""

from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access, Tab


def builder_tabs(kb: KnowledgeBase, access: Access) -> None:
    if access.writable:
        from builder.review import tab as review
        from builder.ui import sources

        sources.tab(kb, access)
        review.tab(kb, access)


TABS: tuple[Tab, ...] = (builder_tabs,)
