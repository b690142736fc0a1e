"""TCM sections: a syndrome with its symptoms, tongue, pulse, principle and formula."""

import re
from collections.abc import Iterator
from dataclasses import replace

from builder.extract.prose.conditions import condition_fields
from builder.extract.prose.cues import fitting
from builder.extract.prose.headings import syndrome_in
from builder.extract.prose.names import Name, is_clean, name_at
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.text import overlap
from builder.extract.prose.wording.loading import word, word_before
from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.prescriptions.parsing import parse_prescription

FIELDS = ("herbs", "formula", "principle", "symptoms", "pathogenesis", "other")
FEWEST_HERBS = 2
SHORTEST_SIGNS, LONGEST_SIGNS = 4, 70
_PIECE = re.compile(r"(?:\([^()]*\)|[^,;、。.:()])+")


class TcmReader:
    """Reads sentences in order: a field runs on to the end of its block, and herbs belong to the formula before."""

    def __init__(self) -> None:
        self._field = ""
        self._formula: Name | None = None
        self._modified = ""
        self._syndrome: Name | None = None
        self._announced: Name | None = None  # by the sentence before

    def read(self, sentence: Sentence) -> list[Statement] | None:
        """None for a sentence that is no part of such a section."""
        scope = sentence.scope
        if sentence.title and not sentence.label:
            return self._title(sentence)
        if scope.syndrome != self._syndrome:
            self._syndrome, self._formula, self._field = scope.syndrome, None, ""
        if sentence.label and (field := _field_of(sentence.label.folded)):
            self._field = field
        if not scope.syndrome:
            return self._monograph(sentence) or self._in_passing(sentence) or None
        statements = [s for field, at in self._fields(sentence) for s in self._statements(sentence, field, at)]
        inside = bool(self._field or statements)
        if sentence.after is None and self._field not in ("formula", "herbs"):
            self._field = ""
        return statements if inside else None

    def _monograph(self, sentence: Sentence) -> list[Statement] | None:
        """The fields of an entry on one formula or herb."""
        subjects, whole = fitting(sentence.scope.treatments, ["Formula", "Herb"]), (0, len(sentence.text))
        field = self._field
        if sentence.after is None and sentence.scope.lead_in is None and field != "herbs":
            self._field = ""
        if len(subjects) != 1:
            return None
        if field == "herbs" and subjects[0].fits(["Formula"]):
            self._formula, self._modified = subjects[0], ""
            return list(self._prescription(sentence, whole, named=False))
        names = _phrases(sentence, whole, "Principle") if field == "principle" else ()
        return [_statement(sentence, subjects[0], "HAS_PRINCIPLE", name, {}) for name in names]

    def _in_passing(self, sentence: Sentence) -> list[Statement] | None:
        """A formula named in running text, as the classics do, and the herbs that follow it at once."""
        text, whole = sentence.text, (0, len(sentence.text))
        if self._announced and _is_prescription(sentence):
            self._formula, self._modified = self._announced, ""
            return list(self._prescription(sentence, whole, named=False))
        if word("tcm_numbering").fullmatch(text.folded):
            return None
        formulas = list(_formulas(sentence, whole)) if word("tcm_formula_sign").search(text.folded) else []
        last = formulas[-1] if formulas else None
        self._announced = last if last and word("tcm_announces").fullmatch(text.folded, last.at[1]) else None
        suits = word_before("tcm_suits", text.folded, last.at[0]) if last and self._announced else None
        if last and len(formulas) == 1 and (suits or word("tcm_governs").match(text.folded, last.at[1])):
            end = len(text.folded[: suits.start() if suits else last.at[0]].rstrip(",者 "))
            start = number.end() if (number := word("tcm_clause_number").match(text.folded)) else 0
            if SHORTEST_SIGNS <= end - start <= LONGEST_SIGNS:
                return [_statement(sentence, last, "TREATS", name_at(text, start, end, ("Syndrome",), "shape"), {})]
        return None

    def _title(self, sentence: Sentence) -> list[Statement] | None:
        self._field, self._announced = _field_of(sentence.text.folded), None
        if not sentence.scope.syndrome and word("tcm_formula_heading").search(sentence.text.folded):
            self._in_passing(sentence)
        if syndrome := syndrome_in(sentence):
            self._syndrome, self._formula, self._field = syndrome, None, "symptoms"
            problem = sentence.scope.problem
            if not problem:
                return []
            return [
                _statement(sentence, problem, "HAS_SYNDROME", syndrome, condition_fields(sentence.scope.conditions))
            ]
        return [] if self._field and sentence.scope.syndrome else None

    def _fields(self, sentence: Sentence) -> Iterator[tuple[str, Span]]:
        start = 0
        for marker in word("tcm_marker").finditer(sentence.text.folded):
            yield self._field, (start, marker.start())
            self._field, start = _field_of(marker[0].strip(" :")), marker.end()
        yield self._field, (start, len(sentence.text))

    def _statements(self, sentence: Sentence, field: str, at: Span) -> Iterator[Statement]:
        if field in ("formula", "herbs"):
            yield from self._prescription(sentence, at, named=field == "formula")
        elif self._syndrome and field == "symptoms":
            for relation, sign in _signs(sentence, at):
                yield _statement(sentence, self._syndrome, relation, sign, _setting(sentence))
        elif self._syndrome and field in ("principle", "pathogenesis"):
            for name in _phrases(sentence, at, field.title()):
                if field == "principle":
                    yield _statement(sentence, name, "TREATS", self._syndrome, _setting(sentence))
                else:
                    yield _statement(sentence, self._syndrome, "HAS_PATHOGENESIS", name, _setting(sentence))
            if field == "principle" and any(name.fits(["Formula"]) and overlap(name.at, at) for name in sentence.names):
                yield from self._prescription(sentence, at, named=True)  # 治以化痰，苔白腻用二陈汤

    def _prescription(self, sentence: Sentence, at: Span, named: bool) -> Iterator[Statement]:
        text = sentence.text
        start, end = at
        formulas = list(_formulas(sentence, at)) if named else []
        for formula in formulas:
            change = word("tcm_change").match(text.folded, formula.at[1])
            self._modified = text.written[formula.at[0] : change.end()] if change else ""
            self._formula = formula if len(formulas) == 1 else None
            start = change.end() if change else formula.at[1]
            clause = text.around(formula.at[0])[0]
            sign = word("tcm_if").fullmatch(text.folded, clause, formula.at[0]) if clause >= at[0] else None
            limits = [text.written[slice(*sign.span("sign"))]] if sign else []
            if self._syndrome:
                qualifiers = _setting(sentence, *limits) | {"modified": self._modified}
                yield _statement(sentence, formula, "TREATS", self._syndrome, qualifiers)
        if changes := word("tcm_addition").search(text.folded, start, end):
            end = text.around(changes.start(), ";。:")[0]
            self._field = "other"
        herbs = [herb for herb in parse_prescription(text.written[start:end]).herbs if herb.known or herb.amount]
        for herb in herbs if len(herbs) >= FEWEST_HERBS else ():
            origin = "lexicon" if herb.known else "place"
            name = name_at(text, start + herb.name_span[0], start + herb.name_span[1], ("Herb",), origin)  # type: ignore[arg-type]
            name = replace(name, text=herb.name) if len(name.text) < 2 or herb.name not in name.text else name
            if self._formula:
                indication = {"indication": self._syndrome.text} if self._syndrome and self._modified else {}
                qualifiers = herb.qualifiers() | {"modified": self._modified} | indication
                yield _statement(sentence, self._formula, "CONTAINS", name, qualifiers)
            elif self._syndrome:
                together = "in a prescription" if not text.chinese else "配伍使用"
                yield _statement(sentence, name, "TREATS", self._syndrome, _setting(sentence, together))


def _is_prescription(sentence: Sentence) -> bool:
    herbs = [herb for herb in parse_prescription(sentence.text.written).herbs if herb.known]
    return len(herbs) >= FEWEST_HERBS and herbs[0].start <= 4 and any(herb.amount for herb in herbs)


def _phrases(sentence: Sentence, at: Span, node_type: str) -> Iterator[Name]:
    """Principles or causes, one to a clause."""
    for clause in _PIECE.finditer(sentence.text.folded, *at):
        start, end = _trimmed(sentence, clause.span(), "tcm_opening_word")
        if not word("tcm_phrase").fullmatch(sentence.text.folded, start, end):
            break
        yield name_at(sentence.text, start, end, (node_type,), "shape")


def _field_of(label: str) -> str:
    return next((field for field in FIELDS if word(f"tcm_{field}").fullmatch(label.rstrip(": "))), "")


def _statement(sentence: Sentence, head: Name, relation: str, tail: Name, qualifiers: Qualifiers) -> Statement:
    return Statement(head, relation, tail, sentence, (0, len(sentence.text)), "tcm", qualifiers, final=True)


def _setting(sentence: Sentence, *limits: str) -> Qualifiers:
    """A syndrome's signs and formula differ from disease to disease."""
    scope = sentence.scope
    return condition_fields([*scope.conditions, *limits]) | {"indication": scope.problem.text if scope.problem else ""}


def _trimmed(sentence: Sentence, at: Span, opening: str) -> Span:
    folded = sentence.text.folded
    start = found.end() if (found := word(opening).match(folded, *at)) else at[0]
    end = found.start() if (found := word("tcm_closing_word").search(folded, start, at[1])) else at[1]
    return start, end


def _signs(sentence: Sentence, at: Span) -> Iterator[tuple[str, Name]]:
    text = sentence.text
    node_type = ""
    for piece in _PIECE.finditer(text.folded, *at):
        for part in word("tcm_sign").finditer(text.folded, *piece.span()):
            start, end = _trimmed(sentence, part.span(), "tcm_opening_word")
            folded = text.folded[start:end]
            kind = "Tongue" if word("tongue").match(folded) else "Pulse" if word("pulse").match(folded) else ""
            if not kind and (node_type or word("tcm_not_a_sign").search(folded)):
                continue
            node_type = kind
            if kind or is_clean(folded) or any(name.at == (start, end) for name in sentence.names):
                yield f"HAS_{(kind or 'Symptom').upper()}", name_at(text, start, end, (kind or "Symptom",), "shape")


def _formulas(sentence: Sentence, at: Span) -> Iterator[Name]:
    """Formulas given together (A合B) are one."""
    text = sentence.text
    known = [name for name in sentence.names if name.fits(["Formula"]) and overlap(name.at, at)]
    spans = [name.at for name in known]
    for found in word("formula_name").finditer(text.folded, *at):
        inside = [span for span in spans if overlap(span, found.span())]
        if not inside or (len(inside) == 1 and found.start() < inside[0][0] and found.end() == inside[0][1]):
            spans = [span for span in spans if span not in inside] + [found.span()]
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and word("tcm_joining").fullmatch(text.folded, joined[-1][1], start):
            start = joined.pop()[0]
        joined.append((start, end))
    for start, end in joined:
        if not word_before("negation", text.folded, start):
            yield name_at(text, start, end, ("Formula",), "shape")
