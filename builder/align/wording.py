"""Names that say the same in other words: 重度肝功能损害 and "severe hepatic impairment"."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from kgqa.datafiles import DataModel, load_data
from kgqa.lexicon.lexicon import Entry, Lexicon
from kgqa.names import fold, is_abbreviation, language_of, name_key, name_keys
from kgqa.schema import Language

# A modifier becomes one private-use character, which can then be lifted out of a name.
_FIRST_MARK = 0xF0000
_MARK = re.compile("[\U000f0000-\U000f0fff]")
_LETTER = re.compile("[a-z]")
_NEGATIONS = ("非", "不", "无", "non-", "non ")
_OF = re.compile(r"^([a-z' -]+?) of (?:the )?((?:(?! of | and | with | in )[a-z' -])+)$", re.MULTILINE)
_SECOND_CLAUSE = re.compile(r"[伴并及和与致、/+]|\b(?:and|with|due|in|to|or)\b")
_WITH_ALIAS = re.compile(r"([^(（]+?) ?[(（]([^()（）]+)[)）]")


class Form(NamedTuple):
    modifiers: str
    core: str


class Rules(DataModel):
    types: tuple[str, ...]
    modifiers: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()
    idle: tuple[re.Pattern[str], ...] = ()
    inverts: bool = False
    known_core_only: bool = False

    @cached_property
    def _rewrite(self) -> Callable[[str], str]:
        lines = [[word.strip() for word in line.split("|")] for line in self.alike]
        words = {word: line[0] for line in lines for word in line}
        words |= {w.strip(): chr(_FIRST_MARK + n) for n, line in enumerate(self.modifiers) for w in line.split("|")}
        if not words:
            return str
        words |= {f"{word}s": standard for word, standard in words.items() if word.isascii()}
        written = list(words)
        automaton = AhoCorasick(written, matchkind=MatchKind.LeftmostLongest)

        def rewrite(text: str) -> str:
            pieces: list[str] = []
            done = 0
            for index, start, end in automaton.find_matches_as_indexes(text):
                word = written[index]
                inside_a_word = word.isascii() and _LETTER.search(text[max(start - 1, 0) : start] + text[end : end + 1])
                if not inside_a_word and not text.endswith(_NEGATIONS, 0, start):
                    pieces += text[done:start], words[word]
                    done = end
            return "".join(pieces) + text[done:]

        return rewrite

    def forms(self, names: Sequence[str]) -> list[Form]:
        text = fold("\n".join(name.replace("\n", " ") for name in names))
        text = self._rewrite(_OF.sub(r"\2 \1", text) if self.inverts else text)
        for pattern in self.idle:
            text = re.sub(pattern.pattern, "", text, flags=re.MULTILINE)
        forms = []
        for name, key in zip(names, name_keys(text.split("\n")), strict=False):
            marks = _MARK.findall(key)
            # Where a name has two clauses, it matters in which one a modifier stands.
            if marks and not _SECOND_CLAUSE.search(name):
                forms.append(Form("".join(sorted(marks)), _MARK.sub("", key)))
            else:
                forms.append(Form("", key or name))
        return forms


class _RuleFile(DataModel):
    rules: tuple[Rules, ...]


@cache
def _rules() -> dict[str, Rules]:
    rules = load_data(Path(__file__).with_name("wording.yaml"), _RuleFile).rules
    return {node_type: own for own in rules for node_type in own.types}


class _Known(NamedTuple):
    cores: dict[str, Entry]  # of the lexicon's names that have no modifier
    wholes: dict[str, Entry]


class Wordings:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._known: dict[str, dict[Language, _Known]] = {}

    def meanings(self, names: Sequence[str], node_type: str) -> list[Entry | str]:
        """For each name, the entry that it rewords, or else a text that equally worded names share."""
        rules = _rules().get(node_type) or Rules(types=())
        if node_type not in self._known:
            self._known[node_type] = self._index(rules, node_type)
        meanings: list[Entry | str] = []
        for name, form in zip(names, rules.forms(names), strict=True):
            cores, wholes = self._known[node_type][language_of(name)]
            worded = _worded(form, cores)
            if entry := self._with_own_alias(name, node_type):
                meanings.append(entry)
            elif is_abbreviation(name) or len(form.core) < 2 or (rules.known_core_only and form.core not in cores):
                meanings.append(f"={name_key(name)}")
            else:
                meanings.append(wholes.get(worded, worded))
        return meanings

    def _with_own_alias(self, name: str, node_type: str) -> Entry | None:
        """Type 2 diabetes (T2DM)."""
        if name[-1:] not in ")）" or not (parts := _WITH_ALIAS.fullmatch(name)):
            return None
        outside, inside = (self._lexicon.meanings(name_key(part), node_type) for part in parts.groups())
        shared = set(outside) & set(inside)
        return shared.pop() if len(shared) == 1 else None

    def _index(self, rules: Rules, node_type: str) -> dict[Language, _Known]:
        named = [
            (name, entry)
            for key, name in self._lexicon.names_of_kin(node_type)
            if (entry := self._lexicon.sure_meaning(key, node_type))
        ]
        forms = rules.forms([name for name, _ in named])
        formed = [(form, entry) for form, (_, entry) in zip(forms, named, strict=True)]
        # An English idiom, put into Chinese word by word, must not claim the Chinese name of another thing.
        chinese = [pair for pair, (name, _) in zip(formed, named, strict=True) if language_of(name) == "zh"]
        return {"en": _known(formed), "zh": _known(chinese)}


def _known(formed: list[tuple[Form, Entry]]) -> _Known:
    cores = _unambiguous((form.core, entry) for form, entry in formed if not form.modifiers)
    return _Known(cores, _unambiguous((_worded(form, cores), entry) for form, entry in formed))


def _worded(form: Form, cores: dict[str, Entry]) -> str:
    entry = cores.get(form.core)
    return form.modifiers + (f"={entry.en}={entry.zh}" if entry else form.core)


def _unambiguous(pairs: Iterable[tuple[str, Entry]]) -> dict[str, Entry]:
    found: dict[str, set[Entry]] = defaultdict(set)
    for text, entry in pairs:
        found[text].add(entry)
    return {text: entries.pop() for text, entries in found.items() if len(entries) == 1}
