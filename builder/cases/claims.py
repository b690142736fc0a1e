"""Cases → Claims."""

from collections import Counter
from collections.abc import Iterator

from builder.cases.fields import Text
from builder.cases.model import Case, Finding, Visit
from kgqa.claims import Claim, Qualifiers, content_id
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.prescriptions.changes import apply_changes
from kgqa.prescriptions.model import Herb, Prescription
from kgqa.prescriptions.records import EDGES, PARTIAL, record_name
from kgqa.schema import Schema

UNREADABLE = "this part of a prescription could not be read"
LONGEST_UNREAD_NAME = 60


def case_claims(text: Text, cases: list[Case], schema: Schema) -> list[Claim]:
    claims: list[Claim] = []
    seen: Counter[str] = Counter()
    for case in cases:
        # A name made of the case's own text outlives edits elsewhere in its file, and a move of the file.
        content = content_id(*(text.written[visit.start : visit.end] for visit in case.visits))
        seen[content] += 1
        claims += _of_case(text, case, record_name(case.label, content_id(content, str(seen[content]))))
    shapes = {(claim.head_type, claim.relation, claim.tail_type) for claim in claims}
    if lacking := {shape for shape in shapes if not schema.allows(*shape)}:
        claims = [claim for claim in claims if (claim.head_type, claim.relation, claim.tail_type) not in lacking]
    if unknown := {key for claim in claims for key in claim.qualifiers} - schema.qualifiers.keys():
        for claim in claims:
            claim.qualifiers = {key: value for key, value in claim.qualifiers.items() if key not in unknown}
    return claims


def _claim(
    head: tuple[str, str], relation: str, tail: tuple[str, str], span: Span, qualifiers: Qualifiers, doubt: str = ""
) -> Claim:
    claim = Claim(*head, relation, *tail, *span, "cases", qualifiers={"kind": "case", **qualifiers})
    if doubt:
        claim.status, claim.reason, claim.confidence = "review", doubt, 0.5
    return claim


def _of_case(text: Text, case: Case, name: str) -> Iterator[Claim]:
    record = name, "CaseRecord"
    previous: Prescription | None = None
    stated: set[str] = set()
    for number, visit in enumerate(case.visits, 1):
        node = f"{name}/{number}", "Visit"
        yield _claim(record, "HAS_VISIT", node, _trimmed(text, visit), {"sequence": str(visit.sequence)})
        for finding in _settled(visit.findings):
            if finding.kind not in ("age", "sex"):
                yield _of_finding(node, finding)
            elif finding.kind not in stated:
                stated.add(finding.kind)
                yield _of_finding(record, finding)
        for index, (span, prescription) in enumerate(visit.prescriptions, 1):
            changes = prescription.continues or (prescription.partial and not prescription.formulas)
            if changes and previous:
                prescription = apply_changes(previous, prescription)
            elif changes:
                prescription.unread += ((first.start, second.end) for first, second in prescription.swaps)
                prescription.unread += [] if prescription.herbs or prescription.unread else [span]
            if prescription.herbs or prescription.formulas or prescription.unread:
                tail = f"{node[0]}/{index}", "Prescription"
                yield _claim(node, "PRESCRIBED", tail, span, {"modified": PARTIAL} if prescription.partial else {})
                yield from _of_prescription(text, tail, prescription)
                previous = prescription if index == 1 else previous


def _settled(findings: list[Finding]) -> list[Finding]:
    """Each once. Of a symptom that is told twice the later word holds, as a record runs from past to present."""
    settled: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        earlier = settled.get((finding.kind, finding.name))
        if not earlier or earlier.negated != finding.negated or (finding.detail and not earlier.detail):
            settled[finding.kind, finding.name] = finding
    return list(settled.values())


def _trimmed(text: Text, visit: Visit) -> Span:
    written = text.written[visit.start : visit.end]
    return visit.end - len(written.lstrip()), visit.start + len(written.rstrip())


def _of_finding(head: tuple[str, str], finding: Finding) -> Claim:
    relation, tail_type = EDGES.get(finding.kind, ("HAS_ATTRIBUTE", "Attribute"))
    qualifiers: Qualifiers = {"attribute": finding.kind} if finding.kind not in EDGES else {}
    if finding.detail:
        qualifiers["severity" if finding.kind == "symptom" else "result"] = finding.detail
    claim = _claim(head, relation, (finding.name, tail_type), (finding.start, finding.end), qualifiers, finding.doubt)
    claim.negated = finding.negated
    return claim


def _type_of(herb: Herb) -> str:
    """A tablet that is listed among the herbs is not counted as one."""
    types = () if herb.known else {entry.type for entry in default_lexicon().lookup(herb.name)}
    return "Drug" if types == {"Drug"} else "Herb"


def _of_prescription(text: Text, head: tuple[str, str], prescription: Prescription) -> Iterator[Claim]:
    for herb in prescription.herbs:
        claim = _claim(head, "CONTAINS", (herb.name, _type_of(herb)), (herb.start, herb.end), herb.qualifiers())
        claim.tail_span = herb.name_span
        yield claim
    for name, span in dict(prescription.formulas).items():
        yield _claim(head, "BASED_ON", (name, "Formula"), span, {})
    for start, end in prescription.unread:
        piece = " ".join(text.written[start:end].split())[:LONGEST_UNREAD_NAME]
        yield _claim(head, "CONTAINS", (piece, "Herb"), (start, end), {}, UNREADABLE)
