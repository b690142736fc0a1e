"""Reads any source as case records."""

import re
from collections import Counter
from pathlib import PurePath

from builder.cases.books import read_book
from builder.cases.claims import case_claims
from builder.cases.fields import Text
from builder.cases.model import Case
from builder.cases.models import add_model_findings
from builder.cases.objects import read_objects
from builder.cases.people import looks_like_a_name
from builder.cases.privacy import REMOVED, Scrubber
from builder.cases.records import Records
from builder.cases.rows import read_rows, scrubber_for
from builder.cases.tables import read_tables
from builder.extract.extractor import Extractor
from builder.read.archives import unpacked
from builder.read.formats import read
from builder.read.grids import read_grids
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import GRID_SUFFIXES, JSON_SUFFIXES, RawSource
from kgqa.decoding import decode
from kgqa.documents import Block, Document
from kgqa.errors import InputError
from kgqa.schema import Schema

PLAIN_SUFFIXES = (".txt", ".text", "")
MOST_NAMED = 12
FEW_CASES = 2


def read_cases(source: RawSource, schema: Schema, extractor: Extractor | None, options: ReadOptions) -> Reading:
    """The Document holds no name, phone number, ID number, address or workplace that could be found."""
    try:
        return _read(source, schema, extractor, options)
    except (ValueError, LookupError) as error:
        # Its message may quote the raw record.
        raise InputError(f"it could not be read as case records ({type(error).__name__})") from None


def _read(source: RawSource, schema: Schema, extractor: Extractor | None, options: ReadOptions) -> Reading:
    if not schema.allows("CaseRecord", "HAS_VISIT", "Visit"):
        raise InputError("the schema has no CaseRecord that HAS_VISIT, so it cannot hold case records")
    source = unpacked(source, options)
    if not source.data.strip():
        raise InputError("it is empty")
    if source.suffix in (*GRID_SUFFIXES, *JSON_SUFFIXES):
        is_json = source.suffix in JSON_SUFFIXES
        records = read_objects(decode(source.data)) if is_json else read_tables(read_grids(source, options))
        scrubber = scrubber_for(records)
        text, cases = read_rows(records, scrubber)
    else:
        records, raw = Records(), _running_text(source, schema, options)
        scrubber = Scrubber([raw])
        text = Text(scrubber.scrub(raw))
        cases = read_book(text, 0, len(text.written))
    if not cases:
        raise InputError("no case record was found in it: no patient, symptom or prescription")
    # A collection may be named after its physician.
    if len(cases) <= FEW_CASES and _is_named_after_someone(source, scrubber):
        raise InputError("its file or folder is named after a patient, and that name would be stored; rename it")
    if extractor and (ungrounded := add_model_findings(text, cases, extractor)):
        records.notes.append(f"{ungrounded} findings that the LLM gave are not in the text, and were not stored")
    blocks = sorted(Block("paragraph", visit.start, visit.end) for case in cases for visit in case.visits)
    document = Document(source.id, text.written, "cases", blocks=tuple(blocks))
    return Reading(document, case_claims(text, cases, schema), _notes(records, text, cases, scrubber))


def _is_named_after_someone(source: RawSource, scrubber: Scrubber) -> bool:
    path = "/".join(PurePath(source.id).parts[-2:])
    words = re.findall("[一-龥]+", re.sub("的?(?:医案|病历|病案|病例|处方|初诊|复诊)", " ", source.stem))
    return scrubber.names_someone(path) or any(map(looks_like_a_name, words))


def _running_text(source: RawSource, schema: Schema, options: ReadOptions) -> str:
    if source.suffix in PLAIN_SUFFIXES:
        return decode(source.data)
    document = read(source, schema, options).document
    return "\n".join(document.passage(block.start, block.end).text for block in document.blocks)


def _notes(records: Records, text: Text, cases: list[Case], scrubber: Scrubber) -> list[str]:
    prescriptions = [found for case in cases for visit in case.visits for _, found in visit.prescriptions]
    notes = [f"{len(cases):,} cases, {sum(len(case.visits) for case in cases):,} visits", *records.notes]
    if records.left_out:
        shown = (REMOVED if looks_like_a_name(heading) else heading for heading in list(records.left_out)[:MOST_NAMED])
        headings = scrubber.scrub(", ".join(shown))
        notes.append(f"not read and not stored, as their headings are unknown: {headings}")
    notes += (f"{count} values of {role} could not be read" for role, count in Counter(text.skipped).items())
    if unlisted := Counter(herb.name for found in prescriptions for herb in found.herbs if not herb.known):
        commonest = "、".join(name for name, _ in unlisted.most_common(MOST_NAMED))
        notes.append(f"{len(unlisted)} herbs are not in the herb table and are kept as written: {commonest}")
    return notes
