"""Reads a prescription as people write it. What cannot be read is listed, never guessed."""

import re
from itertools import zip_longest

from kgqa.prescriptions.doses import Dose
from kgqa.prescriptions.herbs import PREPARATION_JOINER, Naming, unlisted
from kgqa.prescriptions.model import Herb, Prescription
from kgqa.prescriptions.tokens import Token, tokenize
from kgqa.prescriptions.wording import wording
from kgqa.prescriptions.words import join_names

_NAMES = ("herb", "unknown", "formula")
_PLAUSIBLE_NAME = re.compile(r"[^\W\da-zA-Z_]{1,8}|[A-Za-z][A-Za-z '-]{2,40}")
_BROKEN_DOSE = re.compile(r"(?:[,，、]\d+| ?[^\s,，、;；一-龥]{1,3})[克gｇ]|[A-Za-z]{1,2}(?![A-Za-z0-9])")
_BARE_POINT = re.compile(r"(?<![0-9.])\.$")
_BRACKETED_PARTS = re.compile(r"[^,，、;；\s]+(?:\s*\n\s*[^,，、;；\s]+)*")


def parse_prescription(text: str, offset: int = 0) -> Prescription:
    """`text` is a herb list, or a change to one (上方去…加…), with any directions for taking it.

    `offset` is where `text` starts in its document, and is added to every span.
    """
    tokens = _without_directions(_without_broken_doses(join_names(tokenize(text), text), text))
    reader = _Reader(text)
    tokens = _doses_last(tokens)
    for token, following in zip_longest(tokens, tokens[1:]):
        reader.read(token, following)
    prescription = reader.finish()
    if offset:
        prescription.move(offset)
    return prescription


def _without_broken_doses(tokens: list[Token], text: str) -> list[Token]:
    """The 1 of 1x克, 1?克 or 1,5g is no dose, and .5g may be 5 or 0.5."""
    kept: list[Token] = []
    for token in tokens:
        if kept and token.start < kept[-1].end:
            continue
        broken = token.dose and token.dose.unit is None and _BROKEN_DOSE.match(text, token.end)
        if (
            token.dose
            and text[token.start].isdigit()
            and _BARE_POINT.search(text, max(token.start - 2, 0), token.start)
        ):
            kept.append(Token("unknown", token.start - 1, token.end))
        else:
            kept.append(Token("unknown", token.start, broken.end()) if broken else token)
    return kept


def _without_directions(tokens: list[Token]) -> list[Token]:
    """In 忌食生姜 and 姜汤送服 nothing is prescribed: a clause of directions keeps only its herbs with doses."""
    if all(token.kind != "instruction" for token in tokens):
        return tokens
    kept: list[Token] = []
    clause: list[Token] = []
    for token in (*tokens, Token("stop", 0, 0)):
        clause.append(token)
        if token.kind in ("comma", "stop"):
            kept += _prescribed(clause)
            clause = []
    return kept[:-1]


def _prescribed(clause: list[Token]) -> list[Token]:
    kinds = [token.kind for token in clause]
    if "instruction" not in kinds:
        return clause
    directions = kinds.index("instruction")
    # What comes before them is a list if it is apart from them, or long: 黄芪 白术 7剂.
    listed = directions and (
        clause[directions - 1].end < clause[directions].start or kinds[:directions].count("herb") > 1
    )
    changes = any(kind in ("add", "remove") for kind in kinds[:directions])
    kept: list[Token] = []
    waiting: list[Token] = []
    for index, token in enumerate(clause):
        if index < directions and (listed or changes):
            kept.append(token)
        elif token.kind in ("previous", "comma", "stop", "instruction") or (
            token.kind == "formula" and index > directions
        ):
            kept.append(token)
            waiting = []
        elif token.kind == "dose" and (index < directions or any(other.kind == "herb" for other in waiting)):
            kept += (*waiting, token)
            waiting = []
        elif token.kind in ("note", "bracket") and kept and kept[-1].kind == "dose" and not waiting:
            kept.append(token)
        elif token.kind != "unknown" or index < directions:
            waiting.append(token)
    return kept


def _doses_last(tokens: list[Token]) -> list[Token]:
    """30g黄芪 15g白术 → each herb before its dose."""
    kinds = [token.kind for token in tokens if token.kind == "dose" or token.kind in _NAMES]
    if not kinds or kinds[0] != "dose" or kinds[-1] == "dose":
        return tokens
    reordered = list(tokens)
    for index in range(len(tokens) - 1):
        dose = tokens[index].dose
        if dose and dose.unit and tokens[index + 1].kind in _NAMES:
            reordered[index : index + 2] = tokens[index + 1], tokens[index]
    return reordered


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.result = Prescription()
        self.names: list[tuple[Token, str, list[Herb]]] = []  # each with the word that governs it: add, remove...
        self.undosed: list[Herb] = []  # since the last dose: 各 reaches back over them
        self.latest: list[Herb] = []
        self.action = ""
        self.each = False
        self.dosed = self.with_units = False

    def read(self, token: Token, following: Token | None) -> None:
        if token.kind in _NAMES:
            self._name(token)
        elif token.kind in ("dose", "vague"):
            self._dose(token.dose or Dose(), token.start, token.end)
        elif token.kind == "each":
            self.each = True
        elif token.kind == "note":
            self._note(self.text[token.start : token.end], token.end)
        elif token.kind == "bracket":
            self._bracket(token, dose_follows=bool(following and following.dose))
        elif token.kind == "previous":
            self.result.continues = True
        elif token.kind in ("add", "remove"):
            self.action, self.undosed = token.kind, []
        elif token.kind in ("change", "swap"):
            self._change(token)
        elif token.kind in ("stop", "instruction"):
            self.action, self.undosed, self.latest = "", [], []

    def _name(self, token: Token) -> None:
        written = self.text[token.start : token.end]
        written = written if written.isascii() else "".join(written.split())
        naming: Naming = token.naming or unlisted(written)
        span = token.start, token.end
        self.latest = [Herb(name, written, span, *span, bool(token.naming), notes=how) for name, how in naming.herbs]
        self.undosed += self.latest
        self.names.append((token, self.action, self.latest))
        if self.action == "swap":
            self.action = "add"

    def _change(self, token: Token) -> None:
        """黄芪改为30g gives a new dose, and 生地改熟地 another herb: the next word tells which."""
        self.result.partial = True
        if self.names and self.latest and self.latest[0].amount is None:
            self.names[-1] = self.names[-1][0], "", self.latest
            self.undosed = list(self.latest)
        self.action = "swap" if self.latest and self.text[token.start : token.end] != "重用" else ""

    def _dose(self, dose: Dose, start: int, end: int) -> None:
        herbs = self.undosed if self.each else [herb for herb in self.undosed if herb in self.latest]
        # 焦三仙30g may mean each or in all.
        if not herbs or (len(herbs) > 1 and not self.each and dose.amount):
            self.result.unread.append((min(start, herbs[0].start) if herbs else start, end))
        else:
            for herb in herbs:
                herb.dose, herb.start, herb.end = dose, min(herb.start, start), max(herb.end, end)
        if self.action == "swap":
            self.action = ""
        self.dosed |= dose.amount is not None
        self.with_units |= dose.unit is not None and any(herb.known for herb in herbs)
        self.undosed, self.each = [], False

    def _note(self, note: str, end: int) -> None:
        for herb in self.latest:
            herb.notes += ("".join(note.split()),)
            herb.end = max(herb.end, end)

    def _bracket(self, token: Token, *, dose_follows: bool) -> None:
        """It may hold the dose, notes or both: （去节，一两）, （三两捣细）."""
        notes: list[str] = []
        for part in _BRACKETED_PARTS.findall(self.text[token.start + 1 : token.end - 1]):
            part = "".join(part.split())
            words = tokenize(part) if self.undosed and not dose_follows else []
            place = next((at for at, word in enumerate(words) if word.kind not in ("each", "filler", "note")), None)
            if place is not None and (dose := words[place].dose) and (dose.unit or len(words) == place + 1):
                self.each |= any(word.kind == "each" for word in words[:place])
                self._dose(dose, token.start, token.end)
                notes += (part[word.start : word.end] for word in words[:place] if word.kind == "note")
                notes += filter(None, [part[words[place].end :]])
            else:
                notes.append(part)
        if notes:
            self._note(PREPARATION_JOINER.join(notes), token.end)

    def finish(self) -> Prescription:
        result = self.result
        before: list[Herb] = []
        for token, action, herbs in self.names:
            first = herbs[0]
            remark = token.kind == "unknown" and not self._could_be_a_herb(first, action)
            if token.kind == "formula" and first.amount is None and not self._is_weighed_out(first):
                result.formulas.append((first.written, first.name_span))
                herbs = []
            elif remark or self._only_processes_the_next(first):
                result.unread.append((first.start, first.end))
                herbs = []
            elif action == "swap" and len(before) == len(herbs) == 1 and before[0] in result.herbs:
                result.herbs.remove(before[0])
                result.swaps.append((before[0], first))
            elif action == "remove" and first.amount is not None:
                # 减黄芪10g may take it out, lower it by 10 g or lower it to 10 g.
                result.unread.append((first.start, first.end))
            elif action == "remove":
                result.removed += herbs
            else:
                result.herbs += herbs
                result.added += herbs if action == "add" else ()
            before = herbs
        only_additions = len(result.added) == len(result.herbs) and bool(result.added or result.formulas)
        result.partial |= result.continues or only_additions or bool(result.removed and not result.herbs)
        result.unread.sort()
        return result

    def _only_processes_the_next(self, herb: Herb) -> bool:
        """In 吴茱萸炒黄连一钱 the first herb may not go into the pot."""
        return self.dosed and herb.amount is None and self.text.startswith(("炒", "拌"), herb.name_span[1])

    def _is_weighed_out(self, formula: Herb) -> bool:
        """In a list with no doses, a pill or powder beside a 、 is one more ingredient."""
        listed = bool(self.result.herbs) and self.text[formula.start - 1] in "、,，"
        listed |= self.text.startswith("、", formula.end) and any(token.kind == "herb" for token, _, _ in self.names)
        is_a_plant = formula.written.endswith("牡丹")
        return is_a_plant or (listed and not self.dosed and formula.written[-1] not in "汤饮煎")

    def _could_be_a_herb(self, herb: Herb, action: str) -> bool:
        """Among herbs with doses, words with none are more likely a remark."""
        if not _PLAUSIBLE_NAME.fullmatch(herb.written) or wording().not_in_names.search(herb.written):
            return False
        if len(herb.written) == 1 and self.dosed:
            return False
        if herb.amount is not None and herb.unit is None and self.with_units:
            return False
        return herb.amount is not None or not self.dosed or (action == "remove" and len(herb.written) > 1)
