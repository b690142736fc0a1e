"""Abbreviations, synonyms and definitions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.extract.prose.names import Glossary, Name, is_clean, name_at, shape_of
from builder.extract.prose.sentences import Scope, Sentence, Statement
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import word
from kgqa.claims import Qualifiers
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold, is_abbreviation
from kgqa.schema import SYNONYM

# "(COPD)", or "(chronic obstructive pulmonary disease, COPD)" behind a Chinese name.
_ABBREVIATED = re.compile(
    r" ?[(（](?:(?P<long>[A-Za-z][\w '’-]{4,70})[,，;；] ?)?(?P<short>[A-Za-z][\w/-]{1,9})[)）]", re.A
)
_LONG_FORM = re.compile(r"(?:[\w'’-]+ ){0,7}[\w'’-]+$", re.A)
_ALIAS = re.compile(r"[^,;。.:()\"、或和]{2,40}?(?=[,;。.)\"、或和]| or | and | is |$|是)")
LONGEST_DEFINITION = 400


def read_glossary(texts: Iterable[Text]) -> Glossary:
    """What the document's abbreviations and other names stand for. The first definition holds."""
    types: dict[str, tuple[str, ...]] = {}
    empty = Glossary()
    for text in texts:
        if "(" not in text.folded:
            continue
        for piece in text.sentences():
            if not (_ABBREVIATED.search(piece.written) or word("also_called").search(piece.folded)):
                continue
            sentence = Sentence(piece, Scope(), empty)
            for name, other in _synonyms(sentence):
                types.setdefault(other.text, name.types)
                if name.origin != "lexicon":
                    types.setdefault(name.text, name.types)
            for found in _ABBREVIATED.finditer(piece.written):
                if is_abbreviation(found["short"]) and (meaning := _other_meaning(sentence, found)) is not None:
                    types.setdefault(found["short"], meaning)
    return Glossary(types)


def _other_meaning(sentence: Sentence, found: re.Match[str]) -> tuple[str, ...] | None:
    """Behind drugs, capitals name their regimen; behind other words that they spell, nothing that the graph holds."""
    if _spelt_out(sentence.text, found):
        return ()
    before = [name for name in sentence.names if name.at[1] == found.start() and name.fits(["Drug"])]
    drugs = sum(name.fits(["Drug"]) for name in sentence.names)
    return ("Regimen",) if before and drugs > 1 and found["short"].isalpha() else None


def _spells(short: str, long: str) -> bool:
    """Schwartz and Hearst's test: the letters occur in order, the first at the start."""
    letters, words = re.sub(r"\W|(?<=[A-Z])s$", "", short).lower(), long.lower()
    remaining = iter(words)
    return words[:1] == letters[:1] and all(letter in remaining for letter in letters)


def _spelt_out(text: Text, found: re.Match[str]) -> tuple[int, int] | None:
    """The shortest run of words before the bracket that spells the abbreviation."""
    run = _LONG_FORM.search(text.written, max(found.start() - 90, 0), found.start())
    for start in reversed([each.start() for each in re.finditer(r"[^ ]+", run[0])] if run else []):
        if run and _spells(found["short"], run[0][start:]):
            return run.start() + start, found.start()
    return None


def _synonyms(sentence: Sentence) -> Iterator[tuple[Name, Name]]:
    text = sentence.text
    ending = {name.at[1]: name for name in sentence.names}
    for found in _ABBREVIATED.finditer(text.written):
        is_grade = word("level").fullmatch(fold(found["short"]))
        if (
            is_abbreviation(found["short"])
            and not is_grade
            and (name := _abbreviated(sentence, found, ending.get(found.start())))
        ):
            for group in ("short", "long"):
                if found[group] and (group == "short" or _spells(found["short"], found[group])):
                    yield name, name_at(text, *found.span(group), name.types, "document")
    for regimen in (name for phrase in sentence.phrases for name in phrase.names if name.members):
        if bracket := text.bracket_after(regimen.at[1]):
            codes = (name for name in sentence.names if name.fits(["Regimen"]) and name.origin == "document")
            yield from ((regimen, code) for code in codes if code.at == (bracket[0] + 1, bracket[1] - 1))
    for found in word("also_called").finditer(text.folded):
        name = ending.get(found.start()) or _opening_name(text, found.start())
        if any(len(phrase.names) > 1 and phrase.at[1] == found.start() for phrase in sentence.phrases):
            continue
        alias = _ALIAS.match(text.folded, found.end())
        in_other_tradition = word("tcm_name").search(text.folded, 0, found.end())
        if name and alias and not in_other_tradition and (is_clean(alias[0]) or default_lexicon().lookup(alias[0])):
            yield name, name_at(text, *alias.span(), name.types, "document")


def _abbreviated(sentence: Sentence, found: re.Match[str], before: Name | None) -> Name | None:
    text = sentence.text
    known = default_lexicon().lookup(found["short"])
    if before and any(entry in known for entry in default_lexicon().lookup((before.core or before).text)):
        whole = any(entry in known for entry in default_lexicon().lookup(before.text))
        return before if whole else before.core
    if before and found["long"] and before.same_as(name_at(text, *found.span("long"), before.types, "document")):
        return before
    if not text.chinese:
        at = _spelt_out(text, found)
        if at and before and at[0] >= before.at[0]:
            return name_at(text, *at, before.types, before.origin if at == before.at else "shape")
        folded = text.folded[at[0] : at[1]] if at else ""
        shape = (before.types[0] if before else shape_of(folded)) if is_clean(folded) else None
        return name_at(text, *at, (shape,), "shape") if at and shape else None
    # Chinese gives no letters to check, so the name must fill the place between a break and the bracket.
    start = max((mark.end() for mark in word("name_break").finditer(sentence.skeleton, 0, found.start())), default=0)
    start = max(start, text.folded.rfind("、", 0, found.start()) + 1)  # the skeleton hides the marks inside a list
    folded = text.folded[start : found.start()]
    if before and before.at[0] == start and not before.fits(["Drug"]):
        return before if found["long"] or not known else None
    shape = (before.types[0] if before else shape_of(folded)) if is_clean(folded) else None
    if shape and shape != "Drug" and (found["long"] or not known):
        return name_at(text, start, found.start(), (shape,), "shape")
    return None


def _opening_name(text: Text, end: int) -> Name | None:
    folded = text.folded[:end].rstrip()
    shape = shape_of(folded) if is_clean(folded) else None
    return name_at(text, 0, len(folded), (shape,), "shape") if shape else None


def definition_statements(sentence: Sentence) -> Iterator[Statement]:
    text = sentence.text
    for name, other in _synonyms(sentence):
        if fold(name.text) != fold(other.text):
            one = name.types[:1]
            head, tail = replace(name, types=one), replace(other, types=one)
            yield Statement(head, SYNONYM, tail, sentence, other.at, "synonym", final=True)
    yield from _attributes(sentence)
    first = sentence.names[0] if sentence.names and sentence.names[0].at[0] == 0 else None
    cue = word("defines").match(text.folded, first.at[1]) if first and len(text) <= LONGEST_DEFINITION else None
    if (
        first
        and cue
        and not first.fits(["Factor"])
        and not word("not_a_definition").search(text.folded, cue.end())
        and not sentence.says("trial")
    ):
        qualifiers: Qualifiers = {"attribute": "definition"}
        whole = name_at(text, 0, len(text), ("Attribute",), "shape")
        yield Statement(first, "HAS_ATTRIBUTE", whole, sentence, cue.span(), "definition", qualifiers, final=True)


def _attributes(sentence: Sentence) -> Iterator[Statement]:
    """A sentence on the topic's incubation or spread is kept whole."""
    text, topic = sentence.text, sentence.scope.problem
    if topic and not sentence.title and len(text) <= LONGEST_DEFINITION and not sentence.says("trial"):
        others = any(name.fits(["Disease"]) and not name.same_as(topic) for name in sentence.names[:1])
        if not others and (found := word("attribute").search(text.folded)):
            whole = name_at(text, 0, len(text), ("Attribute",), "shape")
            qualifiers = {"attribute": sentence.written(found)}
            yield Statement(topic, "HAS_ATTRIBUTE", whole, sentence, found.span(), "definition", qualifiers, final=True)
