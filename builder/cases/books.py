"""Splits running text, up to a whole book, into cases."""

import re
from collections.abc import Iterator

from builder.cases.fields import Text
from builder.cases.model import Case
from builder.cases.narrative import read_visits
from builder.cases.people import AGE, SEX
from builder.cases.privacy import REMOVED
from builder.cases.wording import cue
from kgqa.documents import Span
from kgqa.prescriptions.finding import find_prescriptions

_LINE_START = r"(?<![^\n|])[ \t#*]*"
_COUNT = "[0-9一二三四五六七八九十]{1,6}"
_OPENING = re.compile(
    # A patient's sex and age.
    rf"(?:(?:患者|病人|患儿):?\s*)?(?:{REMOVED})?[, (、]{{0,9}}(?<![一-龥]){SEX}[,。 、]*(?:{AGE}|成年?(?![一-龥]))"
    rf"|(?:患者|患儿)[男女]性?[, ]*{AGE}"
    # A name, and then one of the two.
    rf"|{REMOVED}[, (、]*(?:{SEX}|[左右][,。 ]|[一-龥]{{0,2}},年|年?{_COUNT}岁|(?:fe)?male|[0-9]+[ -]year)"
    # A line that numbers or names a case.
    rf"|{_LINE_START}(?:[\[(【]?(?:医案|病案|病例|案例|验案|[案例]|case) ?{_COUNT}(?![一-龥0-9])"
    rf"|患者:?{REMOVED}(?=[, (])|(?:编号|姓\s*名|name) ?:|某[。,])"
)
_HEADING = re.compile(rf"{_LINE_START}[^\n|。:]{{2,50}}(?![^\n|])")
# A title and then 张某，男，35岁 open one case, not two.
_LEAST_CASE = re.compile("[。;]|(?:处方|方药|主方|症状|主诉|证候|治法|herbs|prescription) ?:|[0-9][克g]")


def read_book(text: Text, start: int, end: int) -> list[Case]:
    cases = (Case(visits=read_visits(text, *span)) for span in _case_spans(text, start, end))
    return [case for case in cases if any(visit.prescriptions or visit.findings for visit in case.visits)]


def _case_spans(text: Text, start: int, end: int) -> Iterator[Span]:
    starts: list[int] = []
    for opening in _OPENING.finditer(text.folded, start, end):
        between = text.folded[starts[-1] : opening.start()] if starts else ""
        if not starts or (len(between) > 15 and _LEAST_CASE.search(between)):
            starts.append(opening.start())
    if not starts:
        starts = _paragraph_starts(text, start, end)
    elif starts[0] - start < 2000 and find_prescriptions(text.written[start : starts[0]]):
        starts.insert(0, start)
    for first, last in zip(starts, [*starts[1:], end], strict=True):
        yield first, _case_end(text, first, last)


def _paragraph_starts(text: Text, start: int, end: int) -> list[int]:
    """With no patient named, a blank line after a prescription ends a case, unless a further visit follows."""
    starts = [start]
    checked = start
    for gap in re.compile(r"\n\s*\n\s*").finditer(text.folded, start, end):
        goes_on = cue("visit", r"[\[(【]?{}|服|[上前原]方").match(text.folded, gap.end())
        if not goes_on and gap.end() < end and find_prescriptions(text.written[checked : gap.start()]):
            starts.append(gap.end())
        checked = checked if goes_on else gap.end()
    return starts


def _case_end(text: Text, start: int, end: int) -> int:
    """Before the author's remarks, or before the first heading after a prescription."""
    if remarks := cue("remarks", r"(?<![^\n|。 ])[\[(【]?{}|[\[【]{}").search(text.folded, start + 10, end):
        end = remarks.start()
    lists = [(start + a, start + b) for a, b in find_prescriptions(text.written[start:end])]
    for heading in _HEADING.finditer(text.folded, lists[0][1], end) if lists else ():
        in_a_list = any(a < heading.end() and heading.start() <= b for a, b in lists)
        after_a_sentence = text.folded[start : heading.start()].rstrip().endswith("。")
        part_of_the_case = cue("visit", "{}|剂|服|[处下]方|[,;]$").search(heading[0][:12] + heading[0][-3:])
        if after_a_sentence and not in_a_list and not part_of_the_case:
            return heading.start()
    return end
