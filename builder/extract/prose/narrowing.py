"""The rows of a table that say whom the rows below them are for."""

from dataclasses import replace

from builder.extract.prose.conditions import find_conditions
from builder.extract.prose.sentences import Scope, Sentence
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import word

LONGEST_SUBHEADING = 200


def is_remainder(text: Text) -> bool:
    """ "Others" means whoever the rows above did not name, which no condition can say."""
    return word("remainder").fullmatch(text.folded) is not None


def narrows(row: Sentence) -> bool:
    """Does this name a group of patients, and say nothing of them?"""
    text = row.text
    if len(text) > LONGEST_SUBHEADING or row.says("recommending") or word("note_opening").match(text.folded):
        return False
    offers = any(name.is_a("treatment") and not row.in_condition(name.at) for name in row.names)
    return not offers and not row.finds("sentence_word", (0, len(text))) and _limits(text)


def _limits(text: Text) -> bool:
    return word("limiting_heading").search(text.folded) is not None


def is_variant(text: Text) -> bool:
    """ "Exon 19 deletion" is a part of the gene's group above it, not a group beside it."""
    return word("variant").search(text.folded) is not None and not word("whole_gene").search(text.folded)


def narrowed(scope: Scope, subheading: Text) -> Scope:
    if is_remainder(subheading):
        return replace(scope, unnamed_group=True)
    return replace(scope, conditions=(*scope.conditions, subheading.written.rstrip(":： ")))


def continued(scope: Scope, cell: Text, above: Text | None) -> Scope:
    """A cell such as "or afatinib" finishes the sentence of the cell above it, and is for the same patients."""
    if above is None or not word("continuation").match(cell.folded):
        return scope
    limits = tuple(condition.text for condition in find_conditions(above))
    return replace(scope, conditions=(*scope.conditions, *limits), unnamed_group=scope.unnamed_group and not limits)
