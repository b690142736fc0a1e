"""Statements that no pattern spells out: a name near a telling word, in a section of the right kind.

These are guesses. The verifier publishes those that read like the ones that were judged right."""

from collections.abc import Iterator, Sequence
from itertools import product

from builder.extract.prose.cues import fitting, relation_meant, subject, treated_problems
from builder.extract.prose.names import Name
from builder.extract.prose.phrases import Phrase
from builder.extract.prose.provenance import NEARBY
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.topics import is_vague
from builder.extract.prose.wording.loading import types_of, word, word_before
from kgqa.documents import Span

NO_USE = ("adverse", "warning", "contraindication", "interaction", "cause", "risk", "trigger", "mechanism", "trial")


def nearby_statements(sentence: Sentence) -> Iterator[Statement]:
    if sentence.title:
        return
    in_label = sentence.scope.kind == "label"
    reports = sentence.scope.kind == "trial" or sentence.says("trial")
    if in_label or not (sentence.says("statistics") or (reports and not sentence.says("grade"))):
        for phrase in sentence.phrases:
            yield from _interaction(sentence, phrase)
            if not sentence.in_condition(phrase.at) and not word_before("aside_from", sentence.skeleton, phrase.at[0]):
                for rule in (
                    _adverse,
                    _indication,
                    *(() if in_label else (_use, _symptom, _test, _risk, _differential)),
                ):
                    yield from rule(sentence, phrase)


def _clause(sentence: Sentence, phrase: Phrase) -> Span:
    marks = ",;。" if sentence.text.chinese else ";"
    return sentence.text.around(phrase.at[0], marks)[0], sentence.text.around(phrase.at[1] - 1, marks)[1]


def _pairs(
    sentence: Sentence, heads: Sequence[Name], relation: str, tails: Sequence[Name], at: Span, source: str
) -> Iterator[Statement]:
    for head, tail in product(heads, tails):
        if meant := relation_meant(sentence, relation, at, head, tail):
            yield Statement(head, meant, tail, sentence, at, NEARBY + source)


def _use(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    clause = _clause(sentence, phrase)
    of_harm = sentence.says("adverse") or sentence.finds("provoking", clause) or sentence.finds("caution", clause)
    if phrase.family != "treatment" or sentence.scope.section in NO_USE or of_harm:
        return
    if word_before("examples", sentence.skeleton, phrase.at[0]):
        clause = sentence.text.around(max(clause[0] - 1, 0))[0], clause[1]
    offered = word("graded_use" if sentence.says("grade") else "use").search(sentence.skeleton, *clause)
    if (
        offered
        and not word("not_offered").match(sentence.skeleton, phrase.at[1])
        and not sentence.finds("negation", clause)
    ):
        tails = fitting(treated_problems(sentence, phrase.at[1]), types_of(["problem"]))
        yield from _pairs(sentence, fitting(phrase.names, types_of(["treatment"])), "TREATS", tails, phrase.at, "use")


def _effects(sentence: Sentence, phrase: Phrase, types: Sequence[str]) -> list[Name]:
    if phrase.family != "problem" or sentence.finds("negation", (_clause(sentence, phrase)[0], phrase.at[1])):
        return []
    if word_before("relieving", sentence.skeleton, phrase.at[0]):
        return []
    topic = sentence.scope.problem or sentence.scope.bystander
    return [n for n in fitting(phrase.names, types) if not is_vague(n) and not (n.core or n).same_as(topic)]


def _adverse(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    scope = sentence.scope
    named = word("adverse").search(sentence.skeleton, *sentence.text.around(phrase.at[0], ";。"))
    placed = scope.section == "adverse" or (scope.kind == "label" and scope.section == "warning")
    occurs = sentence.entry or word("occurring").search(sentence.skeleton, *_clause(sentence, phrase))
    if named or (placed and occurs):
        drugs = scope.treatments if scope.kind == "label" else subject(sentence, phrase.at[0], "treatment")
        heads, tails = fitting(drugs, types_of(["treatment"])), _effects(sentence, phrase, types_of(["effect"]))
        yield from _pairs(sentence, heads, "HAS_ADVERSE_EFFECT", tails, phrase.at, "adverse")


def _indication(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    if (
        sentence.in_role("indication")
        and phrase.family == "problem"
        and not sentence.finds("negation", (0, phrase.at[1]))
    ):
        heads = fitting(subject(sentence, phrase.at[0], "treatment"), types_of(["treatment"]))
        tails = fitting(phrase.names, types_of(["problem"]))
        yield from _pairs(sentence, heads, "TREATS", tails, phrase.at, "indication")


def _interaction(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    drugs = fitting(sentence.scope.treatments, types_of(["medicine"]))
    if sentence.scope.section == "interaction" and len(drugs) == 1 and not sentence.says("no_interaction"):
        for other in fitting(phrase.names, [*types_of(["medicine"]), "Food"]):
            if not other.members:
                source = NEARBY + "interaction"
                yield Statement(drugs[0], "INTERACTS_WITH", other, sentence, phrase.at, source, denial_is_the_cue=True)


def _symptom(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    named = sentence.says("symptom_word") and sentence.scope.section in ("", "symptom", "differential", "complication")
    if (named or sentence.scope.section == "symptom") and all(p.family != "treatment" for p in sentence.phrases):
        heads = fitting(subject(sentence, phrase.at[0], "problem"), ["Disease", "Syndrome"])
        yield from _pairs(sentence, heads, "HAS_SYMPTOM", _effects(sentence, phrase, ["Symptom"]), phrase.at, "symptom")


def _test(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    clause = _clause(sentence, phrase)
    if phrase.family != "test" or sentence.finds("negation", clause):
        return
    advised = sentence.finds("testing", clause) and not word("reading").match(sentence.skeleton, phrase.at[1])
    placed = sentence.scope.section == "examination" and advised
    ordered = sentence.scope.section in ("", "symptom") and word_before("ordering", sentence.skeleton, phrase.at[0], 60)
    if placed or ordered or word("diagnosing").search(sentence.skeleton, *clause):
        named = [p for p in sentence.phrases if p.family == "problem" and clause[0] <= p.at[0] < clause[1]]
        diseases = [name for p in named for name in p.names if name.fits(["Disease"]) and not is_vague(name)]
        heads = fitting(diseases or subject(sentence, phrase.at[0], "problem"), ["Disease"])
        yield from _pairs(sentence, heads, "DIAGNOSED_BY", fitting(phrase.names, types_of(["test"])), phrase.at, "test")


def _differential(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    topic = sentence.scope.problem
    if topic and sentence.in_role("differential") and sentence.says("telling_apart"):
        others = _effects(sentence, phrase, ["Disease"])
        yield from _pairs(sentence, [topic], "DIFFERENTIAL_OF", others, phrase.at, "differential")


def _risk(sentence: Sentence, phrase: Phrase) -> Iterator[Statement]:
    section, topic = sentence.scope.section, sentence.scope.problem
    if phrase.family != "Factor" or not topic or sentence.finds("negation", _clause(sentence, phrase)):
        return
    others = any(name.fits(["Disease"]) and not (name.same_as(topic) or is_vague(name)) for name in sentence.names)
    placed = (section == "risk" and sentence.entry) or (section in ("risk", "cause") and sentence.says("risk_word"))
    if placed or (sentence.says("risk_factor") and not others):
        yield from _pairs(sentence, fitting(phrase.names, ["Factor"]), "RISK_FACTOR_FOR", [topic], phrase.at, "risk")
    elif section == "cause" and sentence.says("cause_word") and not others:
        yield from _pairs(sentence, fitting(phrase.names, ["Factor"]), "CAUSES", [topic], phrase.at, "risk")
