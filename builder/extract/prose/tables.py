"""Reads a table as sentences: each cell in the scope of its row's subject and its column's header."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from builder.extract.prose.headings import below_title, syndrome_in, whole_name
from builder.extract.prose.names import Glossary, Name, name_at
from builder.extract.prose.narrowing import continued, is_remainder, is_variant, narrowed, narrows
from builder.extract.prose.sentences import Scope, Sentence
from builder.extract.prose.text import Text
from builder.extract.prose.topics import grade_in
from builder.extract.prose.wording.loading import role_of, word
from kgqa.documents import Document, Span, Table
from kgqa.names import is_abbreviation

SCHEDULE_COLUMNS = ("frequency", "route", "duration")
LONGEST_ROW_LABEL = 70
LONGEST_HEADER = 60
Row = Sequence[Text | None]


@dataclass(frozen=True, slots=True)
class Column:
    header: Text | None
    kind: str  # subject, class, label, entries, grade, ignored, or a part of a dose's schedule


def table_sentences(document: Document, table: Table, scope: Scope, glossary: Glossary) -> Iterator[Sentence]:
    def cell(span: Span | None) -> Text | None:
        text = Text.tidied(document.passage(*span)) if span else None
        return text if text and len(text) else None

    if caption := cell(table.caption):
        number = word("caption").match(caption.folded)
        if len(title := caption.part(number.end() if number else 0, len(caption))):
            titled = below_title(Sentence(title, scope, glossary, title=True))
            scope = replace(titled, treatments=titled.treatments or scope.treatments)
    rows = [[cell(span) for span in row] for row in table.rows]
    headers, body = rows[: table.header_rows], rows[table.header_rows :]
    columns = [_column(headers, body, index, glossary) for index in range(min(map(len, rows), default=0))]
    about_trials = any(column.header and word("trial_column").search(column.header.folded) for column in columns)
    headed = [Sentence(column.header, scope, glossary).names for column in columns if column.header]
    if scope.kind != "label" and sum(any(name.is_a("medicine") for name in names) for names in headed) > 1:
        scope = replace(scope, treatments=())  # a matrix with a column for each drug is about none of them
    if body and (not about_trials or scope.section == "adverse"):
        yield from _Rows(_one_subject(columns), scope, glossary).sentences(body)


def _column(headers: Sequence[Row], body: Sequence[Row], index: int, glossary: Glossary) -> Column:
    titles = [title for row in reversed(headers) if (title := row[index]) and len(title) <= LONGEST_HEADER]
    texts = [text for row in body if (text := row[index])]
    header = next((title for title in titles if role_of(title.folded)), titles[0] if titles else None)
    folded = " ".join(title.folded for title in titles)
    for kind in ("ignored", "brand", "grade", *SCHEDULE_COLUMNS):
        of_doses = kind in SCHEDULE_COLUMNS and word("column_dose").search(folded)
        if word(f"column_{kind}").search(folded) and not of_doses:
            return Column(header, kind)
    if texts and 2 * sum(bool(word("schedule_cell").fullmatch(text.folded)) for text in texts) > len(texts):
        return Column(header, "frequency")
    role = role_of(folded)
    if index == 0 and (role.name in ("indication", "other") if role else word("column_problem").fullmatch(folded)):
        return Column(header, "label")
    if word("column_condition").search(folded) and not role and not word("column_treatment").search(folded):
        return Column(header, "label")
    cells = [Sentence(text, Scope(), glossary) for text in texts]
    leading = [cell.names[0] if cell.names else whole_name(cell) for cell in cells]
    naming = sum(name is not None and name.is_a("treatment") and name.at[0] < 3 for name in leading)
    if word("column_class").search(folded) and any(name.fits(["DrugClass"]) for c in cells for name in c.names):
        return Column(header, "class")
    said_so = 4 * naming >= len(cells) > 0 and index == 0 and word("column_treatment").search(folded)
    if said_so or (cells and 2 * naming >= len(cells) and (index == 0 or role is None or role.name == "treatment")):
        return Column(header, "subject")
    return Column(header, "entries" if role or word("tcm_field").fullmatch(folded) else "label")


def _one_subject(columns: list[Column]) -> list[Column]:
    """Without a column of drugs, the classes are the subjects."""
    if any(column.kind == "subject" for column in columns):
        return columns
    return [replace(column, kind="subject") if column.kind == "class" else column for column in columns]


class _Rows:
    def __init__(self, columns: list[Column], scope: Scope, glossary: Glossary) -> None:
        self._columns = columns
        self._subject = next((column for column in columns if column.kind == "subject"), None)
        # A part ("Question 2: second-line…") holds groups, and a group is what a row of its own says of those below.
        self._table = self._part = self._group = scope
        self._glossary = glossary
        self._class: tuple[Name, ...] = ()
        self._labels: dict[int, Text] = {}
        self._subheading: Text | None = None  # narrows the rows below it, until the next one or another label
        self._label = ""  # the last text of the first column, where that holds labels
        self._above: dict[Column, Text] = {}  # the cell that a cell such as "or B" would continue

    def sentences(self, rows: Sequence[Row]) -> Iterator[Sentence]:
        for row in rows:
            cells = list({text.span: text for text in row if text}.values())
            if not cells:
                continue
            alone = len(cells) == 1 and row[0] and len(self._columns) > 1
            labelled = row[0] and not alone and self._columns[0].kind == "label"
            if labelled and cells[0].folded != self._label:
                self._label, self._subheading, self._above = cells[0].folded, None, {}
            if alone and is_variant(cells[0]) and self._narrows(cells[0]):
                self._subheading, self._above = cells[0], {}
            elif alone and (not self._names(cells[0], "Drug") or self._narrows(cells[0])):
                yield from self._group_row(cells[0])
            elif len(cells) == (2 if labelled else 1) and self._is_subheading(row, cells[-1]):
                self._subheading, self._above = cells[-1], {}
            else:
                yield from self._row(row, cells)

    def _is_subheading(self, row: Row, cell: Text) -> bool:
        """Alone beside the column of labels, a cell such as "Exon 20 insertions" heads the rows below it."""
        beside = len(self._columns) > 1 and self._columns[0].kind == "label" and row[1] and row[1].span == cell.span
        return bool(beside) and (is_remainder(cell) or self._narrows(cell))

    def _narrows(self, text: Text) -> bool:
        return narrows(Sentence(text, self._table, self._glossary))

    def _names(self, text: Text, *types: str) -> tuple[Name, ...]:
        sentence = Sentence(text, self._table, self._glossary)
        names = [name for phrase in sentence.phrases for name in phrase.names]
        if "Drug" in types:
            names = [name for name in names if not text.in_brackets(name.at[0])]
        if "Drug" in types and (whole := whole_name(sentence)) and ";" not in text.folded:
            names = [whole]
        return tuple(name for name in names if name.fits(types))

    def _group_row(self, text: Text) -> Iterator[Sentence]:
        if word("joining_row").fullmatch(text.folded):
            return
        if regimen := self._regimen(text):
            self._group, self._class = replace(self._part, regimen=regimen), ()
            return
        sentence = Sentence(text, self._part, self._glossary, entry=True, title=True)
        self._class = self._names(text, "DrugClass")[:1]
        self._labels.clear()
        scope = below_title(sentence)
        lines = tuple(text.written[slice(*found.span())] for found in word("line").finditer(text.folded))
        long = len(text) > LONGEST_ROW_LABEL
        after_a_group = self._subheading or self._group.conditions != self._part.conditions
        if (long and narrows(sentence)) or (is_remainder(text) and after_a_group):
            self._group = narrowed(self._part, text)
        elif long and lines:
            self._group = self._part = replace(self._table, conditions=(*self._table.conditions, *lines))
        elif long:
            return  # a note
        else:
            named = whole_name(sentence)
            problem = named if named and named.fits(["Disease"]) and not self._table.problem else self._table.problem
            self._group = replace(self._table, conditions=scope.conditions, problem=problem)
        self._subheading, self._above = None, {}
        if self._class:
            yield sentence

    def _regimen(self, text: Text) -> Name | None:
        """In a table of doses, a row such as "FOLFOX" or "AC-T" names the regimen of the drugs below it."""
        of_doses = any(column.header and word("column_dose").search(column.header.folded) for column in self._columns)
        found = word("regimen_row").fullmatch(text.folded)
        code = text.written[: found.end(1)] if found and of_doses else ""
        if is_abbreviation(code.split("-")[0]) and not any(n.at[0] == 0 for n in self._names(text, "DrugClass")):
            return name_at(text, 0, len(code), ("Regimen",), "shape")
        return None

    def _row(self, row: Row, cells: list[Text]) -> Iterator[Sentence]:
        scope = self._row_scope(row)
        if self._subheading:
            scope = narrowed(scope, self._subheading)
        # A cell merged down from an earlier row would make the quotation hold other rows.
        last = max(text.span[1] for text in cells)
        first = min(text.span[0] for text in cells if last - text.span[0] <= 2 * sum(map(len, cells)) + 40)
        filled = self._filled(row)
        schedule = {
            kind: "; ".join(_scheduled(column.header, text) for column, text in filled if column.kind == kind)
            for kind in SCHEDULE_COLUMNS
        }
        for column, text in filled:
            if column.kind not in ("subject", "entries", "label"):
                continue
            cell_scope = continued(self._cell_scope(column, scope), text, self._above.get(column))
            if not word("continuation").match(text.folded):
                self._above[column] = text
            for piece in _pieces(
                text, by_entry=not (cell_scope.role and cell_scope.role.name == "dose") and len(text) < 400
            ):
                yield Sentence(
                    piece,
                    cell_scope,
                    self._glossary,
                    entry=column.kind != "label",
                    title=column is self._subject and bool(self._class),
                    quoted=(min(first, piece.span[0]), last) if last - first <= 400 else piece.span,
                    label=column.header,
                    schedule={kind: written for kind, written in schedule.items() if written},
                )

    def _filled(self, row: Row) -> list[tuple[Column, Text]]:
        pairs = [(column, text) for column, text in zip(self._columns, row, strict=False) if text]
        return list({text.span: (column, text) for column, text in reversed(pairs)}.values())[::-1]

    def _row_scope(self, row: Row) -> Scope:
        scope = self._group
        for index, (column, text) in enumerate(zip(self._columns, row, strict=False)):
            if text and (verdict := word("verdict_against").match(text.folded)):
                scope = replace(scope, denial=text.written[: verdict.end()])
            if column.kind == "class" and text:
                self._class = self._names(text, "DrugClass")[-1:]
            elif column is self._subject:
                names = self._names(text, "Drug", "DrugClass", "Regimen", "Procedure", "Formula") if text else ()
                scope = replace(scope, treatments=names)
                if text and not any(c.kind == "class" for c in self._columns) and not self._names(text, "Drug"):
                    self._class = names[:1] if names and names[0].fits(["DrugClass"]) else ()
            elif column.kind == "grade" and text:
                grades = (scope.grade if scope.grade != self._group.grade else "", text.written)
                scope = replace(scope, grade=", ".join(filter(None, grades)), kind="recommendation")
            elif column.kind == "label":
                if text and len(text) <= LONGEST_ROW_LABEL:
                    self._labels[index] = text
                elif text or index:
                    self._labels.pop(index, None)
                if index in self._labels:
                    scope = self._labelled(scope, column, self._labels[index], index)
        return scope

    def _labelled(self, scope: Scope, column: Column, text: Text, index: int) -> Scope:
        sentence = Sentence(text, scope, self._glossary, title=True)
        header = column.header.folded if column.header else ""
        if syndrome := syndrome_in(sentence):
            return replace(scope, syndrome=syndrome)
        name = whole_name(sentence)
        names_topic = not self._table.problem or word("column_problem").fullmatch(header)
        if name and name.is_a("problem") and names_topic:
            return replace(scope, problem=name)
        if names_topic and not index and (scope.problem is not self._table.problem or not scope.problem):
            stays = word("stage").fullmatch(text.folded) or word("phase").fullmatch(text.folded)
            own = next((name for name in sentence.names if name.fits(["Disease"])), None)
            scope = scope if stays else replace(scope, problem=own)
        if index and word("column_problem").fullmatch(header):
            return replace(scope, problem=None)
        says_whom = index == 0 or word("column_condition").search(header)
        if says_whom and sum(map(str.isalpha, text.written)) > 1 and not sentence.says("recommending"):
            return replace(scope, conditions=(*scope.conditions, text.written))
        return scope

    def _cell_scope(self, column: Column, scope: Scope) -> Scope:
        header = column.header
        role = role_of(header.folded) if header else None
        if header and (grade := grade_in(header)):
            scope = replace(scope, grade=grade, kind="recommendation")
        if column.kind == "subject":
            says_so = role if header and word("column_offering").search(header.folded) else None
            lists = scope.role if scope.role and scope.role.entry[:1] == ("Drug",) else None
            return replace(scope, treatments=self._class, role=says_so or lists)
        if header and (strength := word("strength").search(header.folded)):
            scope = replace(scope, strength=header.written[strength.start() : strength.end()])
        if header and role and (limit := word("loose_limit").search(header.folded)):
            scope = replace(scope, conditions=(*scope.conditions, header.written[limit.start() : limit.end()]))
        return replace(scope, role=role if column.kind == "entries" else None)


def _pieces(text: Text, by_entry: bool) -> Iterator[Text]:
    for sentence in text.sentences():
        start = 0
        while by_entry and (end := sentence.around(start, ";")[1]) < len(sentence):
            if len(piece := sentence.part(start, end)):
                yield piece
            start = end + 1
        if len(piece := sentence.part(start, len(sentence))):
            yield piece


def _scheduled(header: Text | None, cell: Text) -> str:
    """A bare number means nothing without its header: 2 under 每天服药次数 is 每天2次."""
    if not header or not word("amount").fullmatch(cell.folded):
        return cell.written
    if counted := word("times_header").search(header.folded):
        return f"{counted['period']}{cell.written}{counted['times']}"
    return f"{header.written}: {cell.written}"
