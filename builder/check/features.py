"""What the verifier sees of a claim and its passage."""

import math
import re
from collections.abc import Iterator

from builder.check.grounding import is_in_passage
from builder.extract.prose.conditions import SEPARATOR
from builder.extract.prose.provenance import Provenance, is_guess
from builder.extract.prose.sentences import LISTS_HEADS
from builder.extract.prose.wording.loading import word
from kgqa.claims import Claim
from kgqa.documents import Document, Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold, language_of

Features = dict[str, float]
IN_PASSAGE = ("doubt", "trial", "statistics", "comparison", "recommending", "adverse", "no_benefit")
IN_CLAUSE = ("negation", "comparison", "recommending", "possible", "use", "harm", "combining", "symptom_word")
# These words cast doubt on other claims: "must not be given" is what a contraindication says.
EXPECTED = frozenset({("rule", "CONTRAINDICATED_IN", "negation")})
NEAR = 1500  # characters between a heading and a passage that is plainly under it
_GAP_IN_CHINESE = re.compile(r"[\u4e00-\u9fff，、] +[\u4e00-\u9fff]")
_CLAUSE_BREAK = re.compile(r"[，；。;]|\. | that | which | but ")
_LAST_WORD, _FIRST_WORD = re.compile(r"([a-z]+|\S) ?$"), re.compile(r" ?([a-z]+|\S)")


def features_of(claim: Claim, provenance: Provenance, document: Document) -> Features:
    passage = fold(document.passage(claim.start, claim.end).text)
    reader = "guess" if is_guess(provenance.source) else "rule"
    flags = [*_how_read(claim, provenance, reader, language_of(passage)), *_around_entry(claim, document, reader)]
    stated = _without_conditions(passage, claim)
    flags += (f"{reader}: passage has {signal}" for signal in IN_PASSAGE if word(signal).search(stated))
    flags += _what_else(claim, document, passage, reader)
    scale = 1 if language_of(passage) == "zh" else 3  # English needs about three characters for each Chinese one
    return dict.fromkeys(flags, 1.0) | {
        f"{reader}: passage length": round(math.log1p(len(passage) / scale) - 4, 2),
        f"{reader}: clauses between the names": min(_clauses_between(claim, document), 4) / 2,
        f"{reader}: model's confidence": round(1.5 * provenance.confidence, 2),
    }


def _how_read(claim: Claim, provenance: Provenance, reader: str, language: str) -> Iterator[str]:
    source, relation = provenance.source, claim.relation
    head, tail = (_place(span, claim) for span in (claim.head_span, claim.tail_span))
    yield from (reader, source, f"{source} in {language}", f"{source}: {relation}")
    yield f"{reader}: {relation} under {provenance.section}"
    yield f"{reader}: {relation}, head {head}, tail {tail}"
    yield from (f"{reader}: head {head}", f"{reader}: tail {tail}")
    yield from (f"{claim.head_type} head from {provenance.head}", f"{claim.tail_type} tail from {provenance.tail}")
    yield from (f"a name from {origin}" for origin in (provenance.head, provenance.tail))
    yield f"{claim.head_type} {relation} {claim.tail_type}"
    yield f"{reader}: kind {claim.qualifiers.get('kind', 'none')}"
    yield from (f"{reader}: claim has {name}" for name in ("grade", "strength") if name in claim.qualifiers)
    if "condition" in claim.qualifiers and not _condition_is_routine(claim, reader):
        yield f"{reader}: claim has condition"
    if {"grade", "strength"} <= claim.qualifiers.keys():
        yield "graded advice"
    if claim.negated:
        yield "negated"


def _condition_is_routine(claim: Claim, reader: str) -> bool:
    """A condition warns of others that were lost. But a dose is expected to say whom it is for."""
    says_whom = claim.qualifiers.get("kind") == "label" or bool(claim.qualifiers.keys() & {"population", "range"})
    return reader == "rule" and (claim.relation == "CONTRAINDICATED_IN" or (claim.relation == "HAS_DOSE" and says_whom))


def _around_entry(claim: Claim, document: Document, reader: str) -> Iterator[str]:
    """The words beside the name that the passage offers, as against the subject that it offers it for."""
    span = claim.head_span if claim.relation in LISTS_HEADS else claim.tail_span
    if span and _place(span, claim) == "here":
        before = fold(document.passage(claim.start, span[0]).text)
        after = fold(document.passage(span[1], max(claim.end, span[1])).text)
        last, first = _LAST_WORD.search(before[-30:]), _FIRST_WORD.match(after)
        yield from (f"before: {last[1] if last else 'nothing'}", f"after: {first[1] if first else 'nothing'}")
        clause = f"{re.split(r'[;。]|[.] ', before)[-1][-60:]} {re.split(r'[,;。]', after)[0][:60]}"
        clause = _without_conditions(clause, claim)
        signals = (signal for signal in IN_CLAUSE if (reader, claim.relation, signal) not in EXPECTED)
        yield from (f"{reader}: clause has {signal}" for signal in signals if word(signal).search(clause))


def _what_else(claim: Claim, document: Document, passage: str, reader: str) -> Iterator[str]:
    own = fold(f"{claim.head} {claim.tail} {claim.qualifiers.get('condition', '')}")
    others = {
        entry.type for at, to, found in default_lexicon().find(passage) if passage[at:to] not in own for entry in found
    }
    side = "tail" if claim.relation in LISTS_HEADS else "head"
    if _place(getattr(claim, f"{side}_span"), claim) != "here":
        rivals = (
            {"Disease", "Symptom"}
            if getattr(claim, f"{side}_type") in ("Disease", "Symptom")
            else {"Drug", "DrugClass"}
        )
        yield from (f"{reader}: subject above, another {node_type} here" for node_type in sorted(rivals & others))
    if "condition" not in claim.qualifiers and word("loose_limit").search(passage):
        yield f"{reader}: a limit in the passage, none in the claim"
    if _GAP_IN_CHINESE.search(document.text, claim.start, claim.end):
        yield "gaps inside Chinese text"
    if word("garble").search(passage):
        yield "garble"
    if "|" in document.text[claim.start : claim.end]:
        yield f"{reader}: in a table"
    elif len(passage) > 25 and not word("sentence_end").search(passage):
        yield f"{reader}: the passage breaks off"


def _without_conditions(folded: str, claim: Claim) -> str:
    for condition in filter(None, fold(claim.qualifiers.get("condition", "")).split(SEPARATOR)):
        folded = folded.replace(condition, " ")
    return folded


def _place(span: Span | None, claim: Claim) -> str:
    if is_in_passage(span, claim):
        return "here"
    return "above" if span and 0 < claim.start - span[0] < NEAR else "far"


def _clauses_between(claim: Claim, document: Document) -> int:
    if not (claim.head_span and claim.tail_span):
        return 0
    start, end = sorted((claim.head_span[0], claim.tail_span[0]))
    return len(_CLAUSE_BREAK.findall(document.text, start, end)) if claim.start <= start and end <= claim.end else 0
