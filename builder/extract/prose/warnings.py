"""Warnings: sentences that tell a prescriber to stop, taper, wait or watch out."""

from collections.abc import Iterator

from builder.extract.prose.conditions import condition_fields
from builder.extract.prose.cues import subject
from builder.extract.prose.names import name_at
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.wording.loading import word

LONGEST_WARNING = 400


def warning_statements(sentence: Sentence) -> Iterator[Statement]:
    text = sentence.text
    found = word("warning").search(sentence.skeleton)
    boxed = sentence.scope.boxed and not sentence.title and word("sentence_word").search(text.folded)
    if sentence.title or not (found or boxed):
        return
    at = found.span() if found else (0, len(text))
    start, end = text.around(at[0], ";。") if text.chinese else (0, len(text))
    if end - start > LONGEST_WARNING:
        return
    clause = text.around(at[0])
    named = [p for p in sentence.phrases if p.family == "treatment" and clause[0] <= p.at[0] < clause[1]]
    if sentence.scope.kind == "label":
        owners = sentence.scope.treatments
    elif not named and any(word("other_drug").search(text.folded, *limit.at) for limit in sentence.conditions):
        return
    else:
        owners = named[0].names if named else tuple(subject(sentence, at[0], "treatment"))
    if reference := word("cross_reference").search(text.folded, start, end):
        end = reference.start()
    warning = name_at(text, start, end, ("Warning",), "shape")
    # "Withhold, then reduce the dose" means nothing without the harm that heads it.
    harm = "" if any(name.is_a("problem") for name in sentence.names) else sentence.scope.harm
    qualifiers = condition_fields([*sentence.scope.conditions, harm]) | ({"strength": "boxed warning"} if boxed else {})
    for owner in owners:
        if owner.is_a("medicine"):
            yield Statement(owner, "HAS_WARNING", warning, sentence, at, "warning", qualifiers, final=True)
