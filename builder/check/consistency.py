"""Holds back claims that the rest of their own document speaks against."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from builder.check.grounding import is_in_passage
from builder.extract.prose.names import identity_of
from builder.extract.prose.provenance import REGIMEN, is_guess, provenance_of
from kgqa.claims import Claim

NO_MARKER = "the source's recommendations tie this drug to a biomarker that this passage omits"
ONLY_COMBINED = "elsewhere the source gives this drug only as part of a regimen"
INDICATION = "the source also says that the drug treats this"
AGAINST_TOPIC = "the passage does not say in whom, and the source also says that the drug treats its topic"
NO_USE = "nothing is published of this regimen"


def hold_back_inconsistent(claims: Sequence[Claim]) -> None:
    """`claims` are one document's, read from prose and checked one by one."""
    checks: dict[str, Callable[[list[Claim]], Iterator[Claim]]] = {
        NO_MARKER: _without_marker,
        INDICATION: _indications_as_harms,
        AGAINST_TOPIC: _ruled_out_for_its_use,
        NO_USE: _members_of_nothing,
        ONLY_COMBINED: _alone,
    }
    for reason, find in checks.items():
        for claim in list(find([claim for claim in claims if claim.status == "published"])):
            claim.status, claim.reason = "review", reason


def _source(claim: Claim) -> str:
    provenance = provenance_of(claim.extractor)
    return provenance.source if provenance else ""


def _uses(claims: list[Claim]) -> dict[str, list[Claim]]:
    uses = defaultdict(list)
    for claim in claims:
        if claim.relation == "TREATS" and not claim.negated:
            uses[identity_of(claim.head)].append(claim)
    return uses


def _without_marker(claims: list[Claim]) -> Iterator[Claim]:
    for uses in _uses(claims).values():
        advised = [claim for claim in uses if "grade" in claim.qualifiers]
        advised = advised or [claim for claim in uses if "strength" in claim.qualifiers]
        if 2 * sum("biomarker" in claim.qualifiers for claim in advised) > len(advised):
            yield from (claim for claim in uses if not claim.qualifiers.keys() & {"biomarker", "grade"})


def _of_what_it_treats(claims: list[Claim], relation: str) -> Iterator[Claim]:
    """The claims of this relation between a drug and something that it also treats."""
    treated = {(drug, identity_of(claim.tail)) for drug, uses in _uses(claims).items() for claim in uses}
    return (c for c in claims if c.relation == relation and (identity_of(c.head), identity_of(c.tail)) in treated)


def _indications_as_harms(claims: list[Claim]) -> Iterator[Claim]:
    return (claim for claim in _of_what_it_treats(claims, "HAS_ADVERSE_EFFECT") if is_guess(_source(claim)))


def _ruled_out_for_its_use(claims: list[Claim]) -> Iterator[Claim]:
    bans = _of_what_it_treats(claims, "CONTRAINDICATED_IN")
    return (claim for claim in bans if not is_in_passage(claim.tail_span, claim))


def _members_of_nothing(claims: list[Claim]) -> Iterator[Claim]:
    """Two drugs side by side are a regimen only if something is said of them as one."""
    used = {claim.head for claim in claims if _source(claim) != REGIMEN}
    return (claim for claim in claims if _source(claim) == REGIMEN and claim.head not in used)


def _alone(claims: list[Claim]) -> Iterator[Claim]:
    members = {identity_of(claim.tail) for claim in claims if _source(claim) == REGIMEN and claim.tail_type == "Drug"}
    for drug, uses in _uses(claims).items():
        if drug in members and all(is_guess(_source(claim)) for claim in uses):
            yield from uses
