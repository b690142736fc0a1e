"""One case in running text → its visits."""

import re
from collections.abc import Iterator
from functools import cache

from builder.cases.fields import Text, add_prescription, read_examinations, read_field, read_names
from builder.cases.model import Field, Finding, Kind, Visit
from builder.cases.people import AGE, SEX
from builder.cases.symptoms import read_symptoms
from builder.cases.wording import cue, labels
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import any_of
from kgqa.prescriptions.doses import read_number
from kgqa.prescriptions.finding import find_prescriptions
from kgqa.prescriptions.findings import INEFFECTIVE, NUMBER, outcome_pattern
from kgqa.prescriptions.model import Prescription
from kgqa.prescriptions.parsing import parse_prescription

OPENING = 40  # sex and age stand within this many characters of a case's start
SAME_VISIT_GAP = 12  # two herb lists closer than this are one visit's: a decoction and a wash
_SENTENCE = re.compile(r"[^。|\n]+")
_CLAUSE = re.compile(r"[^,。;|\n]+")
_TAKEN = re.compile("服|剂后|药后|[日天周月]后")


@cache
def _label() -> re.Pattern[str]:
    words = any_of(label for label in labels() if label not in ("患者", "病人", "患儿"))
    return re.compile(rf"(?<![a-z])(?:[\[(【](?P<bracketed>{words})[\])】]:?|(?P<plain>{words}) ?:)")


def read_visits(text: Text, start: int, end: int) -> list[Visit]:
    visits: list[Visit] = []
    for first, last, number in _marked_visits(text, start, end):
        lists = _herb_lists(text, first, last)
        for index, (begins, ends, spans) in enumerate(_by_prescription(text, first, last, lists)):
            previous = max((visit.sequence for visit in visits), default=0)
            visit = Visit(begins, ends, max(number if not index else 0, previous + 1))
            _read_visit(text, visit, spans)
            if not spans and any(earlier.prescriptions for earlier in visits):
                repeats = cue("repeating").search(text.folded, begins, ends)
                visit.prescriptions += [(repeats.span(), Prescription(continues=True, partial=True))] if repeats else []
            visits.append(visit)
    _add_outcomes(text, visits)
    if visits:
        visits[0].findings += _patient(text, start, min(start + OPENING, end))
    return visits


def visit_number(marker: str) -> int:
    """Of 初诊, 三诊 or 2. 复诊 is at least the second; 0 where the text does not tell."""
    if number := re.search(NUMBER, marker):
        return int(read_number(number[0]) or 0) + ("复诊" in marker)
    return 1 if re.search("[初首]|first|initial", marker) else 2 if re.search("[复再末]|follow", marker) else 0


def _marked_visits(text: Text, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """What comes before 初诊 belongs to the first visit."""
    markers = cue("visit", r"(?<![一-龥0-9])[\[(【]?{}|(?<=[日剂克g]){}(?=[\])】:,])").finditer(text.folded, start, end)
    number = 0
    for marker in markers:
        # 四诊：is also "the four examinations".
        counted = visit_number(marker[0])
        if counted > 1 and not (counted == 4 and number < 2):
            yield start, marker.start(), number
            start, number = marker.start(), counted
    yield start, end, number


def _herb_lists(text: Text, start: int, end: int) -> list[Span]:
    found = [(start + a, start + b) for a, b in find_prescriptions(text.written[start:end])]
    # After its label, even one herb or a list with no doses is a prescription.
    for role, first, last in _fields(text, start, end):
        sentence = _SENTENCE.search(text.folded, first, last)
        unfound = role == "prescription" and sentence and not any(first <= b and a < last for a, b in found)
        if unfound and sentence and parse_prescription(text.written[slice(*sentence.span())]).names_something:
            found.append(sentence.span())
    return sorted(found)


def _by_prescription(text: Text, start: int, end: int, lists: list[Span]) -> Iterator[tuple[int, int, list[Span]]]:
    """A further prescription starts a further visit, marked or not."""
    current: list[Span] = []
    for span in lists:
        gap = text.folded[current[-1][1] : span[0]] if current else ""
        changes = re.match("[上前原守]|[加去]", text.folded[span[0] : span[1]])
        if current and (len(gap) > SAME_VISIT_GAP or _TAKEN.search(gap) or changes):
            cut = current[-1][1] + (stop.end() if (stop := re.search("[。|\n]", gap)) else 0)
            yield start, cut, current
            start, current = cut, []
        current.append(span)
    if text.folded[start:end].strip():
        yield start, end, current


def _fields(text: Text, start: int, end: int) -> Iterator[Field]:
    role = labels()["主诉"]
    for label in _label().finditer(text.folded, start, end):
        word = label["bracketed"] or label["plain"]
        if len(word) == 1 and text.folded[label.start() - 1 : label.start()].isalpha():
            continue
        yield Field(role, start, label.start())
        role, start = labels()[word], label.end()
    yield Field(role, start, end)


def _read_visit(text: Text, visit: Visit, lists: list[Span]) -> None:
    for span in lists:
        add_prescription(text, span, visit)
        _doubt_remarks(visit.prescriptions[-1][1])
    for role, start, end in _fields(text, visit.start, visit.end):
        if lists and start <= lists[0][0] < end:
            end = lists[0][0]
            _name_formulas(text, max(start, end - 80), end, visit)
        elif lists and start > lists[0][0] and role not in ("outcome", "disease"):
            continue
        if role in ("story", "history", "record", "symptoms"):
            read_story(text, start, end, visit)
        elif role not in ("other", "prescription") and not (role == "formula" and lists):
            # A label governs its own sentence; the story may go on after it.
            sentence = _SENTENCE.search(text.folded, start, end)
            own = end if role == "examination" or not sentence else sentence.end()
            if role in ("sex", "age", "date", "name", "private", "chart", "number", "visit"):
                own = value.end() if (value := re.compile(r"[^\s,。;]+").search(text.folded, start, own)) else own
            read_field(text, Field(role, start, own), visit)
            read_story(text, start if role == "examination" else own, end, visit)


def _doubt_remarks(prescription: Prescription) -> None:
    """In running text, a word among herbs that is unknown and has no dose is as likely a remark."""
    for herb in [herb for herb in prescription.herbs if not herb.known and herb.amount is None]:
        prescription.herbs.remove(herb)
        prescription.unread.append((herb.start, herb.end))


def _name_formulas(text: Text, start: int, end: int, visit: Visit) -> None:
    """The formula that the sentence before a list says it is made from."""
    lead = text.folded[start:end].rstrip("处方如下:。|\n ")
    start += max(lead.rfind("。"), lead.rfind("\n"), lead.rfind("|")) + 1
    if not outcome_pattern().search(text.folded, start, end):
        for first, last, entries in default_lexicon().find(text.written[start:end]):
            if entries[0].type == "Formula":
                span = start + first, start + last
                visit.prescriptions[0][1].formulas.append((text.written[span[0] : span[1]], span))


def read_story(text: Text, start: int, end: int, visit: Visit) -> None:
    """Findings and the physician's reasoning may take turns. Only the former hold symptoms."""
    conclusions: dict[str, list[Finding]] = {}
    while start < end:
        reasoning = cue("reasoning").search(text.folded, start, end)
        turn = reasoning.start() if reasoning else end
        for sentence in _SENTENCE.finditer(text.folded, start, turn):
            _read_observations(text, *sentence.span(), visit)
        observing = cue("observing").search(text.folded, reasoning.end(), end) if reasoning else None
        start = observing.start() if observing else end
        for kind in ("syndrome", "principle"):
            conclusions[kind] = list(_concluded(text, kind, turn, start)) or conclusions.get(kind, [])
    visit.findings += (finding for found in conclusions.values() for finding in found)


def _read_observations(text: Text, start: int, end: int, visit: Visit) -> None:
    folded = text.folded
    blanked, tests = folded[start:end], list(read_examinations(text, start, end))
    for marker in cue("disease").finditer(folded, start, end):
        named = _CLAUSE.search(folded, marker.end(), end)
        if named and folded[marker.start() - 1] != "误":
            visit.findings += read_names(text, "disease", *named.span())
            blanked = blanked[: marker.start() - start].ljust(named.end() - start) + folded[named.end() : end]
            tests = [test for test in tests if not named.start() <= test.start < named.end()]
    for test in tests:
        if re.search("[示见]", folded[test.start : test.end]):  # what a scan shows is its result, not a complaint
            blanked = blanked[: test.start - start].ljust(test.end - start) + blanked[test.end - start :]
    visit.findings += (finding.moved(start) for finding in read_symptoms(blanked + "。", listed=False))
    visit.findings += tests
    visit.findings += _failed_treatments(text, start, end) if visit.sequence == 1 else ()
    visit.prose.append((start, end))


def _concluded(text: Text, kind: Kind, start: int, end: int) -> Iterator[Finding]:
    """The last syndrome, or the last principle, that the reasoning arrives at."""
    markers = list(cue(kind).finditer(text.folded, max(start - 2, 0), end))
    sentence = _SENTENCE.match(text.folded, markers[-1].end(), end) if markers else None
    for clause in _CLAUSE.finditer(text.folded, *sentence.span()) if sentence else ():
        other_subject = re.search("^[以用予故遂]|[治法][宜以当]|主之|:", clause[0])
        if other_subject or (kind == "syndrome" and re.match("[宜拟]", clause[0])):
            return
        for finding in read_names(text, kind, *clause.span()):
            if not cue(f"in_a_{kind}").search(finding.name) or cue("in_neither").search(finding.name):
                return
            yield finding


def _failed_treatments(text: Text, start: int, end: int) -> Iterator[Finding]:
    treatment = None
    for clause in _CLAUSE.finditer(text.folded, start, end):
        if re.search("治|服|药|[汤丸]|针|手术|予|用|treat|took", clause[0]):
            treatment = clause.start()
        outcome = outcome_pattern().search(clause[0])
        if treatment is not None and outcome and outcome.lastgroup == INEFFECTIVE:
            yield Finding("failed treatment", text.written[treatment : clause.end()].strip(), treatment, clause.end())
            treatment = None


def _add_outcomes(text: Text, visits: list[Visit]) -> None:
    """How a prescription worked is told after it, or in the next visit's first sentence about it."""
    for visit, following in zip(visits, [*visits[1:], None], strict=False):
        if not visit.prescriptions or any(finding.kind == "outcome" for finding in visit.findings):
            continue
        (listed, _), (_, after) = visit.prescriptions[0][0], visit.prescriptions[-1][0]
        told = list(outcome_pattern().finditer(text.folded, after, visit.end))[-1:]
        if not told and following:
            ends = following.prescriptions[0][0][0] if following.prescriptions else following.end
            sentences = [s for s in _SENTENCE.finditer(text.folded, following.start, ends) if len(s[0]) > 3][:2]
            told = [found for s in sentences for found in outcome_pattern().finditer(text.folded, *s.span())][:1]
        for outcome in told:
            lead = text.folded[max(visit.start, listed - 30) : listed].rpartition("。")[2]
            visit.findings.append(Finding("outcome", outcome[0], *outcome.span()))
            if outcome.lastgroup == INEFFECTIVE and following and visit.sequence == 1 and cue("earlier").search(lead):
                _set_before_first_visit(visit, visits)


def _set_before_first_visit(earlier: Visit, visits: list[Visit]) -> None:
    """The complaints that were told before another's failed prescription are those of the first visit."""
    later = visits[visits.index(earlier) + 1 :]
    later[0].findings[:0] = (finding for finding in earlier.findings if finding.kind != "outcome")
    earlier.findings = [finding for finding in earlier.findings if finding.kind == "outcome"]
    earlier.sequence = 0
    shift = later[0].sequence - 1
    for number, visit in enumerate(later, 1):
        marked = visit.sequence != number + shift
        visit.sequence = visit.sequence if marked else number


def _patient(text: Text, start: int, end: int) -> Iterator[Finding]:
    if sex := re.compile(rf"(?<![一-龥]){SEX}|(?<=患者)[男女]|(?<=[某█])[男女]|\b(?:fe)?male\b").search(
        text.folded, start, end
    ):
        yield Finding("sex", "男" if sex[0][0] in "男m" else "女", *sex.span())
    ages = re.compile(rf"(?<![一-龥0-9.])(?:现?年)?(?P<age>{AGE}|[0-9]+[ -]years?(?=[ -]old))(?![来前后余多时])")
    if age := ages.search(text.folded, start, end):
        yield Finding("age", age["age"], *age.span("age"))
