"""Known names, which back up the network where it overlooks one."""

from collections.abc import Sequence

from builder.extract.span.network import MAX_NAME_UNITS
from builder.extract.span.units import Passage, Span
from kgqa.ledger.terms import Term
from kgqa.lexicon.lexicon import Entry, Lexicon, default_lexicon


class Dictionary:
    def __init__(self, terms: Sequence[Term] = ()) -> None:
        self.lexicons = [default_lexicon()]
        names = ((term.type, " ".join(name.split())) for term in terms for name in (term.name, *term.synonyms))
        if entries := [Entry(node_type, name, "") for node_type, name in names if name]:
            self.lexicons.append(Lexicon(entries))

    def find(self, passage: Passage) -> dict[Span, set[str]]:
        """Each known name's types; none where a user's term does not say."""
        listed: dict[Span, set[str]] = {}
        for lexicon in self.lexicons:
            for start, end, entries in lexicon.find(passage.text):
                if (span := passage.span(start, end)) and span[1] - span[0] < MAX_NAME_UNITS:
                    listed.setdefault(span, set()).update(entry.type for entry in entries if entry.type)
        return listed
