"""What a whole document is about, by its title or its file's name."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote

from builder.extract.prose.names import Glossary, Name, is_clean, name_at, shape_of
from builder.extract.prose.sentences import Scope, Sentence
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import word
from kgqa.documents import Document, Passage
from kgqa.names import fold

OPENING = 3000  # characters in which a drug label shows itself
BRAND_MENTIONS = 3


def document_scope(document: Document, glossary: Glossary) -> Scope:
    """The topic that the title names, or else the file's name."""
    file_name = PurePosixPath(unquote(document.source).replace("\\", "/")).stem
    is_label = word("drug_label").search(fold(f"{file_name}\n{document.title}")) or word("label_opening").search(
        fold(document.text[:OPENING])
    )
    scope = Scope(
        kind="label" if is_label else "", third_class_denies=bool(word("split_class").search(fold(document.text)))
    )
    for title in (document.title, re.sub(r"[_-]", " ", file_name)):
        names = _title_names(title, glossary, bool(is_label))
        problems = [name for name in names if name.is_a("problem")]
        medicines = [name for name in names if name.is_a("medicine")]
        if (
            medicines
            and all(map(medicines[0].same_as, medicines))
            and not scope.treatments
            and (is_label or not (problems or scope.problem))
        ):
            scope = replace(scope, treatments=(_located(medicines[0], document),))
        if problems and not scope.problem and not is_label:
            problem = problems[0]
            limits = [found[0] for found in word("title_limit").finditer(fold(title))]
            limits = [limit for limit in limits if limit not in fold((problem.core or problem).text)]
            if word("comorbidity").search(fold(title)) and len(problems) > 1:
                limits = [name.text for name in problems[1:]]
            elif not all(problem.same_as(other) for other in problems):
                break
            if problem.core and limits:
                problem = problem.core
            written = [title[(at := fold(title).index(fold(limit))) : at + len(limit)] for limit in limits]
            scope = replace(scope, problem=_located(problem, document), conditions=tuple(written))
    return scope if scope.problem or scope.treatments else _defined_topic(document, scope)


def _defined_topic(document: Document, scope: Scope) -> Scope:
    """A title that no lexicon knows is the topic if the text opens by saying what it is."""
    title = fold(document.title)
    first = next((block for block in document.blocks if block.kind == "paragraph"), None)
    opening = fold(document.passage(first.start, first.end).text) if first else ""
    if is_clean(title) and opening.startswith(title):
        if word("is_a_drug").match(opening, len(title)):
            return replace(scope, treatments=(_located(Name(document.title, ("Drug",), "document"), document),))
        if word("is_a_disease").match(opening, len(title)):
            return replace(scope, problem=_located(Name(document.title, ("Disease",), "document"), document))
    return scope


def _title_names(title: str, glossary: Glossary, is_label: bool) -> list[Name]:
    text = Text.tidied(Passage(title, ((0, 0),) * len(title)))
    if not len(text):
        return []
    names = [name for name in Sentence(text, Scope(), glossary).names if is_label or not text.in_brackets(name.at[0])]
    rest = word("title_filler").sub("", text.folded).strip()
    if not any(name.is_a("problem") or name.is_a("medicine") for name in names) and is_clean(rest):
        of_disease = word("guideline").search(title) and not names and not word("no_disease").search(rest)
        shape = shape_of(rest, ("Disease", "Drug", "Formula")) or ("Disease" if of_disease else "")
        if shape and (start := text.folded.find(rest)) >= 0:
            return [name_at(text, start, start + len(rest), (shape,), "document")]
    return names


def _located(name: Name, document: Document) -> Name:
    """Point at the name's first appearance; a name that only the file's name gives points nowhere."""
    found = re.search(re.escape(name.text), document.text, re.IGNORECASE)
    text = name.text.lower() if name.text.isupper() and len(name.text) > 6 else name.text
    return replace(name, text=text, span=found.span() if found else None, sentence_start=None)


def with_topic(glossary: Glossary, scope: Scope, document: Document) -> Glossary:
    """The topic is a name throughout its document, and a label's capitalised brand stands for its drug."""
    types = {name.text: name.types for name in (scope.problem, *scope.treatments) if name} | glossary.types
    if scope.kind != "label" or not scope.treatments:
        return Glossary(types)
    capitals = Counter(re.findall(r"(?<=[a-z] )[A-Z]{5,}\b|\b[A-Z]{5,}(?= (?:is|can|may) )", document.text))
    brands = [brand for brand, count in capitals.most_common(1) if count >= BRAND_MENTIONS and brand not in types]
    drug = scope.treatments[0]
    return Glossary(types | dict.fromkeys(brands, drug.types), dict.fromkeys(brands, drug))
