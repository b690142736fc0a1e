"""Walks a Document's blocks and gives every sentence its Scope."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from builder.extract.prose.headings import below_title, syndrome_in, whole_name
from builder.extract.prose.names import Glossary
from builder.extract.prose.parts import Part
from builder.extract.prose.sentences import Scope, Sentence
from builder.extract.prose.tables import table_sentences
from builder.extract.prose.text import Text
from builder.extract.prose.topics import after_sentence, below_lead_in
from builder.extract.prose.wording.loading import role_of, word
from builder.read.interleaved import is_interleaved
from kgqa.documents import Block, Document
from kgqa.names import name_key

LIST_DEPTH = 100  # a paragraph lies below every heading, and list items below it
CASE_DEPTH = LIST_DEPTH - 1  # only a heading ends a case
_LABEL = re.compile(r"(?P<name>(?:\([^()]{1,60}\)|[^:。.;()]){1,60})(?::(?!\d)|。|\.(?= ))(?=.)", re.DOTALL)
_LONGEST_LABEL = {True: 24, False: 60}  # in Chinese, in English


class Outline:
    def __init__(self, document: Document, scope: Scope, glossary: Glossary, parts: list[Part]) -> None:
        self._document = document
        self._glossary = glossary
        self._parts = parts
        self._interleaved = is_interleaved(document.text)
        self._open: list[tuple[int, Scope]] = [(0, scope)]
        self._syndrome: Scope | None = None  # its fields may follow in paragraphs of their own
        self._drug: Scope | None = None  # and so may those of a drug that opened a block

    def sentences(self) -> Iterator[Sentence]:
        tables = {table.start: table for table in self._document.tables}
        for index, (block, text) in enumerate(self._parts):
            depth = block.level if block.kind == "heading" else LIST_DEPTH + block.level * (block.kind == "item")
            while len(self._open) > 1 and self._open[-1][0] >= depth:
                self._open.pop()
            scope = self._open[-1][1]
            if block.kind == "heading":
                self._syndrome = self._drug = None
            elif self._drug and word("drug_field").match(text.folded):
                scope = self._drug
            elif self._syndrome and not scope.syndrome and word("tcm_opening").match(text.folded):
                scope = self._syndrome
            if block.kind != "heading" and word("case_opening").match(text.folded):
                scope = replace(scope, role=role_of("医案"))
                self._open.append((CASE_DEPTH, scope))
            if scope.role and scope.role.name == "skipped":
                continue
            if block.kind == "table" and block.start in tables:
                yield from table_sentences(self._document, tables[block.start], scope, self._glossary)
            elif len(text) and block.kind == "heading":
                yield from self._heading(index, scope, depth)
            elif len(text) and not word("caption").match(text.folded) and not word("pointer").match(text.folded):
                yield from self._body(index, block, scope, depth)

    def _next_text(self, index: int) -> Text | None:
        return next((part.text for part in self._parts[index + 1 : index + 2] if len(part.text)), None)

    def _heading(self, index: int, scope: Scope, depth: int) -> Iterator[Sentence]:
        text = self._parts[index].text
        heading = Sentence(text, scope, self._glossary, True, True, sequel=self._next_text(index))
        below = below_title(heading)
        if name_key(text.written) == name_key(self._document.title) and (scope.problem or scope.treatments):
            below = replace(scope, role=below.role, section=below.section, boxed=below.boxed)
        if self._interleaved:  # the heading may be the other column's
            below = replace(scope, role=below.role, section=below.section)
        self._open.append((depth, below))
        yield heading

    def _body(self, index: int, block: Block, scope: Scope, depth: int) -> Iterator[Sentence]:
        text = self._parts[index].text
        entry = block.kind == "item"
        alone = Sentence(text, scope, self._glossary, True, True, sequel=self._next_text(index))
        if len(text) <= _LONGEST_LABEL[True] and syndrome_in(alone):
            self._syndrome = below_title(alone)
            self._open.append((depth, self._syndrome))
            yield alone
            return
        is_field = word("drug_field").match(text.folded)
        if entry and not is_field and self._drug and scope.treatments != self._drug.treatments:
            self._drug = None
        if label := self._label(text, scope):
            yield label
            scope = below_title(label)
            self._syndrome = scope if scope.syndrome else self._syndrome
            if not is_field:
                named = whole_name(label)
                self._drug = scope if named and named.is_a("medicine") and scope.treatments else None
            lists = text.folded[len(label.text) :].lstrip().startswith(":") and label.in_role("adverse", "symptom")
            text, entry = label.sequel or text, scope.role is not None and (scope.role != label.scope.role or lists)
        handed_on = following = scope
        for position, (piece, after) in enumerate(pairwise([*text.sentences(), None])):
            assert piece is not None
            sentence = Sentence(
                piece, following, self._glossary, entry and position == 0, first=position == 0, after=after
            )
            if label and position == 0:
                sentence.quoted, sentence.label = label.quoted, label.text
            if piece.folded.endswith(":"):
                sentence.sequel = self._list_after(index, depth)
                if position == 0 and not label and len(piece) <= _LONGEST_LABEL[True]:
                    sentence.title = sentence.entry = True
                handed_on = (
                    below_title(sentence) if sentence.title and whole_name(sentence) else below_lead_in(sentence)
                )
            elif position == 0 and not label and piece.span == text.span:
                handed_on = self._below_lone_sentence(sentence, index) or handed_on
            following = after_sentence(sentence, scope)
            yield sentence
        self._open.append((depth, handed_on))

    def _below_lone_sentence(self, sentence: Sentence, index: int) -> Scope | None:
        """An item heads its sub-items, and so does a line with no full stop that stands above a list."""
        text = sentence.text
        short = len(text) <= _LONGEST_LABEL[text.chinese]
        if sentence.entry:
            limits = (*sentence.scope.conditions, *(condition.text for condition in sentence.conditions))
            return below_title(sentence) if short else replace(sentence.scope, conditions=limits)
        is_title = short and not word("sentence_end").search(text.folded) and role_of(text.folded)
        lists = any(block.kind == "item" for block, _ in self._parts[index + 1 : index + 2])
        return below_title(replace(sentence, title=True)) if is_title and lists else None

    def _label(self, text: Text, scope: Scope) -> Sentence | None:
        """The run-in heading that a block opens with: "Amantadine. This drug…", "治法：…"."""
        found = _LABEL.match(text.folded)
        if not found or not len(rest := text.part(found.end(), len(text))):
            return None
        name = text.part(*found.span("name"))
        bare = re.sub(r"\(.*?\)", "", name.folded)
        if not len(name) or len(bare) > _LONGEST_LABEL[name.chinese] or word("sentence_word").search(bare):
            return None
        quoted = name.span[0], next(rest.sentences()).span[1]
        label = Sentence(name, scope, self._glossary, True, True, quoted, rest)
        by_colon = found[0].endswith(":")
        short = len(bare) <= 12 if name.chinese else len(bare.split()) <= 6
        return label if by_colon or whole_name(label) or (short and (role_of(bare) or not name.chinese)) else None

    def _list_after(self, index: int, depth: int) -> Text | None:
        last = index
        for block, _ in self._parts[index + 1 : index + 12]:
            if block.kind != "item" or LIST_DEPTH + block.level <= depth:
                break
            last += 1
        if last == index:
            return self._next_text(index)
        return Text.tidied(self._document.passage(self._parts[index + 1].block.start, self._parts[last].block.end))
