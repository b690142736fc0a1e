"""Removes what identifies a person. It runs before anything else reads a record, so nothing later can leak it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from ahocorasick_rs import AhoCorasick

from builder.cases.wording import wording
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import any_of, fold
from kgqa.prescriptions.findings import NUMBER

REMOVED = "██"
SEX = "[男女]性?(?![一-龥])"
AGE = rf"(?:{NUMBER})\s?(?:周?岁|个月)"

_PLACE_ENDS = "省市区县镇乡村路街巷弄号栋幢楼室厂司校"
_REST = rf"[^,。;|\s]{{1,60}}(?: [^,。;|:\s]{{0,20}}[{_PLACE_ENDS}][^,。;|:\s]{{0,20}}(?![^,。;|\s])){{0,5}}"
_MASKED = re.compile("[×x某*○〇█]")
_GIVEN = "[一-龥×x*○〇]"
_CLAUSE_START = r"(?:(?<![一-龥a-z×])|(?<=患者)|(?<=病人)|(?<=患儿))"
_OPENING = re.compile(rf"(?<![一-龥]){SEX}[, ]+(?:{AGE}|成年?)[,。 ]*(?P<rest>[^。\n|]{{0,60}})")
_ENGLISH_NAME = re.compile(
    r"(?:(?:Mr|Mrs|Ms|Miss|Dr)\.? +|(?i:patient(?: name)?|name) *: *|[Pp]atient +)"
    r"(?P<value>[A-Z][a-z'-]+(?: [A-Z][a-z'.-]*){0,2})"
    r"|(?P<leading>\b[A-Z][a-z'-]+(?: [A-Z][a-z'.-]*){1,2})(?=(?:,| is| was) (?:an? )?(?:(?:fe)?male|aged? \d|\d+[ -]y))"
)
# No pattern can match text that has none of these, which is most cells of a spreadsheet.
_MAY_IDENTIFY = re.compile(
    r"[0-9]{4}|[a-z@:省市县州住址居在于自司团厂校学行局院所关矿号栋幢元室弄组男女岁患病其名生士姐志太师夫任授姨爷亲子儿人家哥弟妹姓氏诊今昨来陪代左右同友邻奶婆妈爸伴婿园]|[0-9] [0-9]"
)


@cache
def _name_patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """Names by their label, names before a sex or an age, and names that only look like one."""
    words = wording()
    double = any_of(words.double_surnames)
    sure, any_surname = f"(?:{double}|[{words.surnames}])", f"(?:{double}|[{words.surnames}{words.word_surnames}])"
    labelled = r"(?:姓\s*名|联系人|医[生师])[\])】]?[为是]?\s*[: ]\s*(?P<value>(?:(?!性别|年龄)[一-龥·×x*]){1,12}(?: [一-龥](?![一-龥:])(?<![男女]))?)"
    before_details = (
        rf"{_CLAUSE_START}(?!患[者儿]|病[人员例案]|性别|[初复]诊|[成老青中]年)(?P<value>[一-龥](?:[一-龥]{{1,6}}[·•][一-龥·•]{{1,12}}|[一-龥0-9×x*○〇]{{1,4}}))"
        rf"(?=[, (、]+{SEX}[,。 、)]*(?:{AGE}|成|现?年|[已未]婚|[0-9]))"
        rf"|(?P<other>{any_surname}{_GIVEN}{{1,2}})(?<![患病][者人])(?<!性别)(?=[, (、]+{SEX}|[男女]性?[, ]*{AGE})"
        rf"|{_CLAUSE_START}(?P<aged>{any_surname}{_GIVEN}{{1,2}})(?=[, (]+年?(?:{NUMBER})岁)"
    )
    likely = (
        rf"(?:{any_of(words.persons)})[: (]?(?P<value>{sure}{_GIVEN}{{1,2}}?)"
        r"(?=[^一-龥×]|$|因|于|自|诉|系|在|来|的|陪|代|今|近|曾|主诉|称|述|患|出现|反复|服|前来|送|带|[复初就]诊)"
        rf"|(?:患者|病人|患儿):\s*(?P<labelled>{any_surname}{_GIVEN}{{1,2}})(?![一-龥])"
        rf"|(?P<other>{sure}{_GIVEN}{{0,2}}?)(?={any_of(words.titles)})|(?P<masked>{any_surname}(?:某某?(?![医院厂地日年])|××|姓(?!名)|氏(?![征法菌杆病点综反试液三医])))"
        rf"|{_CLAUSE_START}(?P<acting>{sure}{_GIVEN}{{1,2}}?)(?=今[日天]|昨[日天]|[初复来就]诊|前来|自[诉述]|[诉来]电|电话|陪同|代[诉述])"
        rf"|(?<![^\n|])(?P<bare>{sure})(?=[男女左右童妪翁][,。 ])|[子女儿]名(?P<given>[一-龥]{{2}})(?=,)"
    )
    return re.compile(labelled), re.compile(before_details), re.compile(likely)


def _values(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    return (match.span(match.lastgroup or 0) for match in pattern.finditer(text))


@cache
def _rules(name: str) -> list[re.Pattern[str]]:
    return [re.compile(rule.pattern.replace("REST", _REST)) for rule in wording().privacy[name]]


def _short_of_symptoms(folded: str, start: int, end: int) -> Span:
    """With no comma after an address, the complaints that follow it are still kept."""
    found = default_lexicon().find(folded[start:end])
    kept = next((match.start for match in found if match.start > 1 and match.entries[0].type == "Symptom"), None)
    return start, end if kept is None or re.search(f"[{_PLACE_ENDS}]", folded[start + kept : end]) else start + kept


def _is_clinical(word: str) -> bool:
    return word.startswith(wording().not_names) or any(found.start == 0 for found in default_lexicon().find(word))


def _is_a_problem(word: str) -> bool:
    return any(entry.type in ("Disease", "Symptom", "Syndrome") for entry in default_lexicon().lookup(word))


def looks_like_a_name(word: str) -> bool:
    surnames = f"(?:{any_of(wording().double_surnames)}|[{wording().surnames}])"
    return bool(re.fullmatch(f"{surnames}[一-龥]{{1,2}}", fold(word))) and not _is_clinical(word)


def _name_spans(text: str, folded: str) -> list[Span]:
    labelled, before_details, likely = _name_patterns()
    spans = [*_values(labelled, folded), *_values(_ENGLISH_NAME, text)]
    # In "鼻鼽，男，30岁" a diagnosis stands where a name would.
    spans += (span for span in _values(before_details, folded) if not _is_a_problem(folded[slice(*span)]))
    return spans + [(start, end) for start, end in _values(likely, folded) if not _is_clinical(folded[start : end + 2])]


def _opening_places(folded: str) -> Iterator[Span]:
    """Where a record opens, a bare 成都某厂工人 or 昆明市人 is about the patient."""
    for opening in _OPENING.finditer(folded):
        for clause in re.finditer("[^, ]+", opening["rest"]):
            if default_lexicon().find(clause[0]) or re.search("[0-9]+[年月]|诊|[住入]院|所以", clause[0]):
                break
            if wording().opening_places.search(clause[0]):
                yield opening.start("rest") + clause.start(), opening.start("rest") + clause.end()


class Scrubber:
    """Knows the people of one file, so that a name given once is removed wherever it occurs."""

    def __init__(self, texts: Iterable[str], names: Iterable[str] = (), details: Iterable[str] = ()) -> None:
        """`texts` are searched for names. `names` and `details` are the cells of identifying columns."""
        known = {fold(name).strip() for name in names}
        for text in texts:
            if _MAY_IDENTIFY.search(folded := fold(text)):
                known.update(folded[start:end] for start, end in _name_spans(text, folded))
        self._names = frozenset(name.replace(" ", "") for name in known)
        known.update(fold(detail).strip() for detail in details)
        known |= {
            part
            for value in known
            if not value.isascii()
            for part in (value.replace(" ", ""), *re.split("[、,/()]", value))
        }
        # A short number (a bed, a postcode's stub) would take doses with it.
        known = {value for value in known - wording().blanks if len(value) > (4 if value.isascii() else 1)}
        self.known = sorted(value for value in known if not _MASKED.search(value) or value.isascii())
        # A patient may be called 白薇. The herb stays in prescriptions.
        self.also_terms = frozenset(value for value in self.known if default_lexicon().lookup(value))

    @cached_property
    def _finder(self) -> AhoCorasick:
        return AhoCorasick(self.known)

    def names_someone(self, text: str) -> bool:
        found = {fold(text[start:end]) for start, end in self._mentions(text)}
        return any(name.replace(" ", "") in self._names for name in found - self.also_terms)

    def _mentions(self, text: str) -> Iterator[Span]:
        folded = fold(text)
        for _, start, end in self._finder.find_matches_as_indexes(folded, overlapping=True) if self.known else ():
            edges = folded[max(start - 1, 0) : start] + folded[end : end + 1]
            if not (folded[start:end].isascii() and re.search("[a-z0-9]", edges)):
                yield start, end

    def scrub(self, text: str, *, keep_terms: bool = False) -> str:
        folded = fold(text)
        spans = [
            (start, end)
            for start, end in self._mentions(text)
            if folded[start:end] not in self.also_terms
            or not (keep_terms or re.match(r"\s?(?:[0-9]|.[钱两分])", folded[end : end + 3]))
        ]
        if spans and keep_terms:
            # A patient called 石红 is not in 滑石红花.
            terms = default_lexicon().find(text)
            spans = [(a, b) for a, b in spans if not any(t.start < a < t.end or t.start < b < t.end for t in terms)]
        if _MAY_IDENTIFY.search(folded):
            spans += (span for rule in _rules("numbers") for span in _values(rule, folded))
            spans += (_short_of_symptoms(folded, *span) for rule in _rules("places") for span in _values(rule, folded))
            spans += (*_name_spans(text, folded), *_opening_places(folded))
        pieces: list[str] = []
        position = 0
        for start, end in sorted(spans):
            if start > position or not pieces:
                pieces += text[position:start], REMOVED
            position = max(position, end)
        return "".join(pieces) + text[position:]
