"""What a model adds to the rules' reading of running text. It sees de-identified text only, and overrules nothing."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, cast

import prompts
from builder.cases.fields import Text
from builder.cases.model import Case, Finding, Kind, Visit
from builder.cases.wording import cue
from builder.extract.extractor import Extractor
from kgqa.errors import KgqaError
from kgqa.llm.model import Llm
from kgqa.llm.replies import json_in
from kgqa.names import fold
from kgqa.prescriptions.records import EDGES

LEAST_CONFIDENCE = 0.8
LONGEST_NAME = 12
LONGEST_RECORD = 3000  # characters shown to an LLM at once
MAYBE_DENIED = "its clause holds a denial that may or may not cover it"
_CLAUSE = re.compile(r"[^,。;|\n]+")
_KINDS = {relation: cast(Kind, kind) for kind, (relation, _) in EDGES.items()}


def add_model_findings(text: Text, cases: list[Case], extractor: Extractor) -> int:
    """Returns how many findings an LLM gave that the text does not hold. No model reads a column of symptoms."""
    visits = [visit for case in cases for visit in case.visits if visit.prose]
    if llm := getattr(extractor, "llm", None):
        with ThreadPoolExecutor(llm.parallel) as threads:
            return sum(threads.map(partial(_ask, llm, text), visits))
    clauses = [(visit, clause) for visit in visits for clause in _unread_clauses(text, visit)]
    extractions = extractor.extract([clause[0] for _, clause in clauses]) if clauses else []
    for (visit, clause), extraction in zip(clauses, extractions, strict=True):
        for mention in extraction.mentions:
            sure = mention.type == "Symptom" and mention.confidence >= LEAST_CONFIDENCE
            if sure and 1 < len(mention.name) <= LONGEST_NAME and not cue("well").search(clause[0]):
                finding = Finding("symptom", mention.name, mention.start, mention.end).moved(clause.start())
                visit.findings.append(_checked(text, finding))
    return 0


def _unread_clauses(text: Text, visit: Visit) -> Iterator[re.Match[str]]:
    for sentence in visit.prose:
        for clause in _CLAUSE.finditer(text.folded, *sentence):
            read = any(found.start < clause.end() and clause.start() < found.end for found in visit.findings)
            if not read and len(clause[0].strip()) > 1 and not cue("not_findings").search(clause[0]):
                yield clause


def _checked(text: Text, finding: Finding) -> Finding:
    before = re.split(r"[,。;|\n]", text.folded[max(finding.start - 20, 0) : finding.start])[-1]
    denied = cue("negation").search(before) or cue("gone").match(text.folded, finding.end)
    return finding._replace(doubt=MAYBE_DENIED) if bool(denied) != finding.negated else finding


def _ask(llm: Llm, text: Text, visit: Visit) -> int:
    relations = "\n".join(f"{relation}: the patient's {kind}" for relation, kind in _KINDS.items())
    system = prompts.render("cases/system", relations=relations)
    example = prompts.render("cases/example_record"), prompts.render("cases/example_reply")
    ungrounded = 0
    for start in range(visit.start, visit.end, LONGEST_RECORD):
        record = text.written[start : min(start + LONGEST_RECORD, visit.end)]
        reply = llm.complete(system, record, turns=[example], max_tokens=500 + 3 * len(record))
        if reply.cut_off:
            raise KgqaError("it is incomplete: the LLM's reply about a visit was cut off")
        for kind, name, absent in _listed(json_in(reply.text)):
            if (place := text.folded.find(name, start, start + len(record))) < 0:
                ungrounded += 1
            elif not any(known.start < place + len(name) and place < known.end for known in visit.findings):
                visit.findings.append(_checked(text, Finding(kind, name, place, place + len(name), absent)))
    return ungrounded


def _listed(reply: Any) -> Iterator[tuple[Kind, str, bool]]:
    entries = reply.get("findings") if isinstance(reply, dict) else reply
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and (kind := _KINDS.get(str(entry.get("relation")))):
            name = fold(str(entry.get("name", ""))).strip()
            if len(name) > 1 and "█" not in name:
                yield kind, name, entry.get("absent") is True
