"""Symptoms, with their degree and whether they are there, and the tongue and pulse signs among them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from builder.cases.model import Finding
from builder.cases.wording import cue, wording
from kgqa.documents import Span
from kgqa.lexicon.lexicon import Entry, Lexicon, default_lexicon
from kgqa.names import any_of
from kgqa.prescriptions.findings import SignKind, degrees, find_signs, read_signs

LONGEST_LISTED = 12  # a longer piece of a list is a sentence, not one symptom's name
LONGEST_IN_PROSE = 9
UNCLEAR_NEGATION = "the 无 before it may or may not cover it"

# A "but" opens a clause of its own: a denial before it ends there.
_CLAUSE = re.compile(
    r"(?:[^,。;!?|\n()]|\([^()。]{0,20}\))(?:(?![但惟唯]|[而仍]有|\bbut\b)[^,。;!?|\n()]|\([^()。]{0,20}\))*"
)
_ITEM = re.compile(r"(?:\([^()]*\)|[^、/\s(]|(?<=[a-zà-ÿ0-9+:]) (?=[a-zà-ÿ0-9(+])| (?=\()|(?<=:) )+")
_GRADED = re.compile(r"(?P<name>.+?) ?(?:\((?P<bracketed>[^()]*)\)|: ?(?P<after>.+)|(?P<signs>\++|[0-9]分))")
_EDGES = " \t\"'.:[]【】-"


@cache
def _symptom_lexicon() -> Lexicon:
    """Without the names that are two others joined: 恶心呕吐 is counted as 恶心 and as 呕吐."""
    entries = [entry for entry in default_lexicon().entries if entry.type == "Symptom"]
    names = {name for entry in entries for name in entry.names}

    def single(name: str) -> bool:
        return not any(name[:cut] in names and name[cut:] in names for cut in range(2, len(name) - 1))

    return Lexicon(Entry("Symptom", "", "", tuple(filter(single, entry.names))) for entry in entries)


@cache
def _degree_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    # 中 and 重 begin and end too many words (中脘, 头重) to be taken off blindly.
    before = any_of(word for word in degrees() if word not in ("中", "重", "轻", "减", "减少", "不止", "剧", "甚"))
    return re.compile(f"({before}) ?的?"), re.compile(
        f" ?({any_of(degrees().keys() - {'中', '微', '稍', '略', '偶'})})$"
    )


@cache
def _described() -> re.Pattern[str]:
    return re.compile(f"{cue('site').pattern}{cue('quality').pattern}{{1,3}}")


def read_symptoms(folded: str, *, listed: bool) -> list[Finding]:
    """In a `listed` text, the user's own column of symptoms, every piece is kept, known or not."""
    findings: list[Finding] = []
    continuing: SignKind | None = None
    has_commas = bool(re.search("[,;。]", folded))
    for clause in _CLAUSE.finditer(folded):
        more = read_signs(clause[0], continuing) if continuing else None
        signs = (more,) if more and more.names and more.end == len(clause[0]) else find_signs(clause[0])
        continuing = signs[-1].kind if signs else None
        rest = clause[0]
        for kind, names, start, end in signs:
            findings += (Finding(kind, name, clause.start() + start, clause.start() + end) for name in names)
            rest = rest[:start] + "、" * (end - start) + rest[end:]
        if not cue("past").match(rest.lstrip()) and (listed or not cue("not_findings").search(rest)):
            findings += (finding.moved(clause.start()) for finding in _in_clause(rest, listed, has_commas))
    return findings


def _in_clause(clause: str, listed: bool, has_commas: bool) -> Iterator[Finding]:
    """无发热、恶寒 denies both, and 鼻塞、流涕消失 ends both."""
    items = [(item.start(), _read_item(item[0], listed)) for item in _ITEM.finditer(clause)]
    ended = len(items) > 1 and any(found.negated for found in items[-1][1]) and cue("gone", "{}$").search(clause)
    denying = False
    for index, (offset, findings) in enumerate(items):
        for finding in findings:
            if (denying and has_commas) or (ended and not listed):
                finding = finding._replace(negated=True, start=min(0, items[0][0] - offset), end=len(clause) - offset)
            elif denying and not finding.negated:
                finding = finding._replace(doubt=UNCLEAR_NEGATION)
            yield finding.moved(offset)
        opens_with_denial = re.match("无|未|否认|没有|不伴|denies", _without_lead_in(clause[offset:]))
        denying |= index == 0 and bool(findings) and findings[0].negated and bool(opens_with_denial)


def _without_lead_in(text: str) -> str:
    while not _starts_with_term(text) and (lead := cue("lead_in").match(text)):
        if text[: lead.end()].isascii() and text[lead.end() : lead.end() + 1].isalpha():
            break
        text = text[lead.end() :].lstrip("的 :")
    return text


def _starts_with_term(text: str) -> bool:
    return any(match.start == 0 for match in _symptom_lexicon().find(text[:30]))


def _ends_with_term(text: str) -> bool:
    return any(match.end == len(text) for match in _symptom_lexicon().find(text))


@lru_cache(maxsize=1 << 15)
def _read_item(item: str, listed: bool) -> tuple[Finding, ...]:
    text, degree, negated = _without_grade(item.strip(_EDGES))
    if text in wording().blanks or (listed and not _ends_with_term(text) and _is_normal(text)):
        return ()
    before, after = _degree_patterns()
    while (text := _without_lead_in(text)) and not _starts_with_term(text):
        if (word := before.match(text)) and len(text) - word.end() > 1:
            degree = degrees()[word[1]]
        elif (word := cue("negation").match(text)) and _denies(word[0], text[word.end() :].lstrip()):
            negated = True
        else:
            break
        text = text[word.end() :].lstrip()
    text = cue("unchanged", "(?<=..){}$").sub("", text)
    while len(text) > 2 and not _ends_with_term(text):
        if (word := after.search(text, 2)) and _is_a_degree(word[1], text[: word.start()]):
            degree = degree or degrees()[word[1]]
        elif (word := cue("gone", " ?{}$").search(text, 2)) and text[word.start() - 1] not in "不未难":
            negated = True
        elif not (word := cue("trailing", " ?{}$").search(text, 2)):
            break
        text = text[: word.start()]
    if text in degrees() or cue("trailing").fullmatch(text):
        return ()
    return tuple(
        Finding("symptom", name, 0, len(item), negated or denied, "" if negated or denied else own or degree)
        for name, denied, own in _with_own_words(text, _names(text, listed))
    )


def _denies(word: str, rest: str) -> bool:
    """无发热 denies a symptom; 不思饮食 is one."""
    if word in ("不", "未"):
        return _starts_with_term(rest) or bool(_described().fullmatch(rest))
    return bool(_names(rest, listed=False))


def _is_a_degree(word: str, before: str) -> bool:
    """The ends of 恶寒重 and 喷嚏不断 are degrees; those of 下肢沉重 and 恶露不断 are not."""
    if word == "重":
        return before[-1] not in "沉困酸" and bool(_described().fullmatch(before) or _ends_with_term(before))
    return not cue("site").fullmatch(before)


def _is_normal(text: str) -> bool:
    return bool(cue("well", "{}$").search(text)) or "█" in text


def _without_grade(item: str) -> tuple[str, str, bool]:
    """喷嚏(重), 喷嚏:无, 喷嚏++ → the name, its degree, and whether it is absent."""
    graded = _GRADED.fullmatch(item)
    if not graded:
        return item, "", False
    grade = (graded["bracketed"] or graded["after"] or graded["signs"] or "").strip()
    if grade in wording().absent_marks or grade == "0分":
        return graded["name"], "", True
    # (+) says that a sign is there; a bare + among ++ and +++ is a grade.
    if grade in wording().present_marks - {"1"} or graded["bracketed"] == "+":
        return graded["name"], "", False
    if grade in degrees() or re.fullmatch("[0-9.]+[分级度]?", grade):
        return graded["name"], degrees().get(grade, grade), False
    return graded["after"] or graded["name"], "", False


def _names(text: str, listed: bool) -> list[tuple[str, int, int]]:
    """The symptoms in a piece whose outer words are gone, each with its place there."""
    known = [(match.start, match.end) for match in _symptom_lexicon().find(text)]
    known = [span for span in known if not _is_part_of_more(text, span, known)]
    gaps = [piece.span() for gap in _gaps(known, len(text)) for piece in _between_links().finditer(text, *gap)]
    gaps = [gap for gap in gaps if text[slice(*gap)] not in degrees()]
    denial = re.fullmatch("(.{1,4})(?:不|无(?:明显)?)(.{1,2})", text)
    if denial and not known and _described().fullmatch(denial[1] + denial[2]) and not _described().fullmatch(text):
        return [(denial[1] + denial[2], denial.start(2), len(text))]
    described = [span for gap in gaps for span in _described_in(text, *gap)]
    explained = sum(end - start for start, end in gaps) == sum(end - start for start, end in described)
    spans = sorted(known + described)
    if listed and not explained and _is_one_name(text, spans):
        return [(text, 0, len(text))]
    return [(text[start:end], start, end) for start, end in spans]


@cache
def _between_links() -> re.Pattern[str]:
    return re.compile(r"(?:(?!及|[伴并且与或]|\band\b).)+?(?=[无不未]?$|及|[伴并且与或]|\band\b)")


def _described_in(text: str, start: int, end: int) -> list[Span]:
    """Symptoms that the lexicon lacks. 腰酸膝软 is two, and 面色憔悴 one."""
    piece = text[start:end]
    if not piece.isalpha() or len(piece) < 2 or cue("well", "{}$").search(piece):
        return []
    for cut in range(2, len(piece) - 1):
        if _described().fullmatch(piece[:cut]) and _described().fullmatch(piece[cut:]):
            return [(start, start + cut), (start + cut, end)]
    sited = cue("site").search(piece, 0, len(piece) - 1)
    wrong = cue("quality").search(piece, sited.start() + 1 if sited else 0)
    alone = len(piece) == len(text)
    is_one = (sited and wrong) or (alone and (wrong or (sited and sited.start() == 0 and len(piece) > 2)))
    if len(piece) <= LONGEST_IN_PROSE:
        return [(start, end)] if is_one and not cue("not_a_symptom").search(piece) else []
    return [found.span() for found in _described().finditer(text, start, end)]


def _is_part_of_more(text: str, span: Span, spans: list[Span]) -> bool:
    """疼痛 is part of 关节疼痛, and 大便干 of 大便干燥. 面色红 is no complaint in 面色红润."""
    start, end = span
    edge = max((other for _, other in spans if other <= start), default=0)
    sited = any(cue("site").fullmatch(text, first, start) for first in range(max(edge, start - 4), start))
    unsited = not cue("site").match(text, start)
    return (sited and unsited) or (end == len(text) - 1 and bool(cue("well", "{}$").search(text, end - 1)))


def _gaps(spans: list[Span], length: int) -> list[Span]:
    edges = [0, *(edge for span in spans for edge in span), length]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]


def _is_one_name(text: str, spans: list[Span]) -> bool:
    """In the user's own list, 产后腹痛 is one symptom; 鼻塞不闻香臭 starts with one."""
    starts_with_one = bool(spans) and min(spans)[0] == 0 and (len(text) > 5 or text.startswith("无", min(spans)[1]))
    fits = 0 < len(text) <= LONGEST_LISTED * (4 if text.isascii() else 1)
    return fits and len(spans) < 2 and not starts_with_one and not text.isdigit()


def _with_own_words(text: str, names: list[tuple[str, int, int]]) -> Iterator[tuple[str, bool, str]]:
    """In 恶寒重发热轻 and 头晕无头痛, a degree or a denial belongs to its neighbour."""
    edge, denied = 0, False
    for index, (name, start, end) in enumerate(names):
        gap = text[edge:start]
        denied = bool(cue("negation", "{} ?$").search(gap)) or (denied and gap in ("", "及", "和", "或", "与"))
        following = text[end : names[index + 1][1] if index + 1 < len(names) else len(text)]
        ended = bool(following and cue("gone").fullmatch(following))
        yield name, denied or ended, degrees().get(following, "")
        edge = end
