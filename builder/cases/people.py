"""Finds people's names in running text."""

import re
from collections.abc import Iterator
from functools import cache

from builder.cases.wording import wording
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import any_of, fold
from kgqa.prescriptions.findings import NUMBER

SEX = "[男女]性?(?![一-龥])"
AGE = rf"(?:{NUMBER})\s?(?:周?岁|个月)"

_GIVEN = "[一-龥×x*○〇]"
_CLAUSE_START = r"(?:(?<![一-龥a-z×])|(?<=患者)|(?<=病人)|(?<=患儿))"
_LABELLED = re.compile(
    r"(?:姓\s*名|联系人|医[生师])[\])】]?[为是]?\s*[: ]\s*"
    r"(?P<value>(?:(?!性别|年龄)[一-龥·×x*]){1,12}(?: [一-龥](?![一-龥:])(?<![男女]))?)"
)
_ENGLISH = re.compile(
    r"(?:(?:Mr|Mrs|Ms|Miss|Dr)\.? +|(?i:patient(?: name)?|name) *: *|[Pp]atient +)"
    r"(?P<value>[A-Z][a-z'-]+(?: [A-Z][a-z'.-]*){0,2})"
    r"|(?P<leading>\b[A-Z][a-z'-]+(?: [A-Z][a-z'.-]*){1,2})"
    r"(?=(?:,| is| was) (?:an? )?(?:(?:fe)?male|aged? \d|\d+[ -]y))"
)


def _surname(*, everyday_words: bool = False) -> str:
    words = wording()
    return f"(?:{any_of(words.double_surnames)}|[{words.surnames}{words.word_surnames * everyday_words}])"


@cache
def _before_details() -> re.Pattern[str]:
    """Whatever stands before a sex and an age is a name."""
    name = f"{_surname(everyday_words=True)}{_GIVEN}{{1,2}}"
    return re.compile(
        rf"{_CLAUSE_START}(?!患[者儿]|病[人员例案]|性别|[初复]诊|[成老青中]年)"
        r"(?P<value>[一-龥](?:[一-龥]{1,6}[·•][一-龥·•]{1,12}|[一-龥0-9×x*○〇]{1,4}))"
        rf"(?=[, (、]+{SEX}[,。 、)]*(?:{AGE}|成|现?年|[已未]婚|[0-9]))"
        rf"|(?P<other>{name})(?<![患病][者人])(?<!性别)(?=[, (、]+{SEX}|[男女]性?[, ]*{AGE})"
        rf"|{_CLAUSE_START}(?P<aged>{name})(?=[, (]+年?(?:{NUMBER})岁)"
    )


@cache
def _likely() -> re.Pattern[str]:
    """A surname where a person is expected."""
    words, sure, possible = wording(), _surname(), _surname(everyday_words=True)
    return re.compile(
        rf"(?:{any_of(words.persons)})[: (]?(?P<value>{sure}{_GIVEN}{{1,2}}?)"
        r"(?=[^一-龥×]|$|因|于|自|诉|系|在|来|的|陪|代|今|近|曾|主诉|称|述|患|出现|反复|服|前来|送|带|[复初就]诊)"
        rf"|(?:患者|病人|患儿):\s*(?P<labelled>{possible}{_GIVEN}{{1,2}})(?![一-龥])"
        rf"|(?P<titled>{sure}{_GIVEN}{{0,2}}?)(?={any_of(words.titles)})"
        rf"|(?P<masked>{possible}(?:某某?(?![医院厂地日年])|××|姓(?!名)|氏(?![征法菌杆病点综反试液三医])))"
        rf"|{_CLAUSE_START}(?P<acting>{sure}{_GIVEN}{{1,2}}?)"
        r"(?=今[日天]|昨[日天]|[初复来就]诊|前来|自[诉述]|[诉来]电|电话|陪同|代[诉述])"
        rf"|(?<![^\n|])(?P<bare>{sure})(?=[男女左右童妪翁][,。 ])"
        r"|[子女儿]名(?P<given>[一-龥]{2})(?=,)"
    )


def values_of(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    """What the last named group of each match holds, or else the whole match."""
    return (match.span(match.lastgroup or 0) for match in pattern.finditer(text))


def _is_clinical(word: str) -> bool:
    return word.startswith(wording().not_names) or any(found.start == 0 for found in default_lexicon().find(word))


def _is_a_problem(word: str) -> bool:
    return any(entry.type in ("Disease", "Symptom", "Syndrome") for entry in default_lexicon().lookup(word))


def looks_like_a_name(word: str) -> bool:
    return bool(re.fullmatch(f"{_surname()}[一-龥]{{1,2}}", fold(word))) and not _is_clinical(word)


def name_spans(text: str, folded: str) -> list[Span]:
    spans = [*values_of(_LABELLED, folded), *values_of(_ENGLISH, text)]
    # In "鼻鼽，男，30岁" a diagnosis stands where a name would.
    spans += (span for span in values_of(_before_details(), folded) if not _is_a_problem(folded[slice(*span)]))
    return spans + [(a, b) for a, b in values_of(_likely(), folded) if not _is_clinical(folded[a : b + 2])]
