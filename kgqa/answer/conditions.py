"""A source often says "treats hypertension, in pregnancy" where the question says 妊娠高血压."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from kgqa.answer.applying import SELECTIVE, fit, limits_of, names_any
from kgqa.answer.findings import Findings
from kgqa.answer.reaching import Reach
from kgqa.facts import Concept, Fact
from kgqa.link.akin import narrower
from kgqa.link.bare import bare_name
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention
from kgqa.names import name_key
from kgqa.parse.plan import Constraint, Patient
from kgqa.parse.situation import belongs_to, read_situation

Test = Callable[[Fact], bool]


def under_condition(reach: Reach, mention: Mention, constraint: Constraint) -> Findings:
    """The facts of other problems whose own limits show them to be about this one."""
    found = Findings()
    if mention.families == {"problem"} and not mention.group:
        for concepts, is_stated_for in (*_broader(reach.linker, mention), *_subtypes(reach, mention, constraint)):
            for finding in reach.around(concepts, constraint).values():
                facts, denials = (
                    [fact for fact in side if fact.id not in finding.partial and is_stated_for(fact)]
                    for side in (finding.facts, finding.denials)
                )
                if facts or denials:
                    found.add(replace(finding, facts=facts, denials=denials))
    return found


def _broader(linker: Linker, mention: Mention) -> Iterator[tuple[Sequence[Concept], Test]]:
    """Each known disease inside the name, where a fact's limits make up the rest of the name."""
    written = mention.written
    for start, end, inner in linker.candidates(written):
        if inner.concepts and "Disease" in inner.types and not inner.is_same(mention):
            rest = f"{written[:start]} {written[end:]}"
            yield inner.concepts, _stated_for(mention, rest, linker.lookup(bare_name(rest)))


def _subtypes(reach: Reach, mention: Mention, constraint: Constraint) -> Iterator[tuple[Sequence[Concept], Test]]:
    """For "EGFR-mutant lung cancer", what is stated for that mutation in any kind of lung cancer."""

    def shares_a_marker(fact: Fact) -> bool:
        return bool(SELECTIVE & fit(fact, Patient(reach.patient)).traits)

    if constraint.topic.offers and SELECTIVE & reach.patient.traits:
        yield narrower(reach.linker, mention), shares_a_marker


def condition_keys(fact: Fact) -> list[str]:
    return [name_key(part) for part in fact.qualifiers.get("condition", "").split(";") if part]


def _stated_for(whole: Mention, rest: str, named: Mention | None = None) -> Test:
    """Whether a fact's limits hold the whole name, or what its `rest` describes or has `named`."""
    people = read_situation(rest)
    spellings = [*whole.spellings, *(named.spellings if named and "problem" in named.families else ())]

    def is_stated_for(fact: Fact) -> bool:
        limits = "; ".join((*limits_of(fact), fact.qualifiers.get("indication", "")))
        headed = name_key(rest) in condition_keys(fact)  # a text on COPD has a section "Exacerbations"
        return headed or names_any(limits, spellings) or belongs_to(people, limits) == "yes"

    return is_stated_for
