"""Finds the names in a text: by the lexicon, by what the document defines, by their shape and by the model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

from builder.extract.extractor import Mention
from builder.extract.prose.spelling import usual_spelling
from builder.extract.prose.text import Text, overlap
from builder.extract.prose.wording.loading import any_entry, types_of, word, word_before, wording
from kgqa.documents import Span
from kgqa.lexicon.lexicon import Entry, default_lexicon
from kgqa.names import any_of, fold, is_abbreviation, name_key

_PART = re.compile(r"[a-z0-9]+|\S")
# What vouches for a name. "place" is the weakest: it only stands where a name should.
Origin = Literal["lexicon", "document", "shape", "cue", "model", "place"]


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    types: tuple[str, ...]
    origin: Origin
    at: Span = (0, 0)  # in its sentence
    span: Span | None = None  # in the document
    sentence_start: int | None = None
    core: "Name | None" = None  # without the words that narrow it: 肝功能不全 of 严重肝功能不全
    members: tuple[tuple["Name", str], ...] = ()  # of a regimen, each with its role
    form: str = ""  # of a medicine, where that changes what holds for it: 缓释片, "inhaled"

    def fits(self, types: Iterable[str]) -> bool:
        return any(node_type in self.types for node_type in types)

    def is_a(self, group: str) -> bool:
        return self.types[0] in types_of([group])

    def is_kind_of(self, other: "Name | None") -> bool:
        """By its spelling: 食管鳞癌 of 食管癌, "malignant hypertension" of hypertension; but not non-X of X."""
        if other is None or self.same_as(other) or word("spoils_before").search(fold(self.text)):
            return False
        own, others = (_PART.findall(fold(name.text)) for name in (self, other))
        remaining = iter(own)
        return own[-1] == others[-1] and all(part in remaining for part in others)

    def same_as(self, other: "Name | None") -> bool:
        return other is not None and not _identities(self.text).isdisjoint(_identities(other.text))


@lru_cache(maxsize=1 << 14)
def identity_of(name: str) -> str:
    """Equal for two names that the lexicon gives one thing."""
    entries = default_lexicon().lookup(name)
    return entries[0].en or entries[0].zh if entries else name_key(name)


@lru_cache(maxsize=1 << 14)
def _identities(name: str) -> frozenset[str]:
    return frozenset((name_key(name), *(entry.en or entry.zh for entry in default_lexicon().lookup(name))))


def name_at(text: Text, start: int, end: int, types: tuple[str, ...], origin: Origin) -> Name:
    return Name(text.written[start:end], types, origin, (start, end), text.passage.locate(start, end), text.span[0])


def is_clean(folded: str) -> bool:
    """Could this be a name, rather than a clause or a general word?"""
    length = len(folded.split()) * 2.5 if folded.isascii() else len(folded)
    return (
        len(folded) > 1
        and length <= 16
        and not word("generic").fullmatch(folded)
        and not word("not_in_name").search(folded)
        and any(character.isalpha() for character in folded)
    )


def shape_of(folded: str, among: Sequence[str] | None = None) -> str | None:
    """The type that the form of a name suggests."""
    for node_type, shapes in wording().shapes.items():
        if (among is None or node_type in among) and any_entry(shapes).fullmatch(folded):
            return node_type
    return None


@dataclass
class Glossary:
    """The names that one document brings: its subject, its abbreviations, a label's brand."""

    types: dict[str, tuple[str, ...]] = field(default_factory=dict)  # empty for an abbreviation of no named thing
    stands_for: dict[str, Name] = field(default_factory=dict)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![A-Za-z0-9])(?:{any_of(self.types) or '(?!)'})s?(?![A-Za-z0-9])|{self._chinese}")

    @property
    def _chinese(self) -> str:
        return any_of(name for name in self.types if not name[0].isascii()) or "(?!)"

    def find(self, text: Text) -> Iterator[Name]:
        for found in self.pattern.finditer(text.written):
            written = found[0] if found[0] in self.types else found[0][:-1]
            name = name_at(text, *found.span(), self.types[written], "document")
            yield replace(name, text=self.stands_for[written].text) if written in self.stands_for else name


def find_names(text: Text, glossary: Glossary, mentions: Sequence[Mention] = ()) -> list[Name]:
    """The names in reading order, none overlapping another."""
    candidates = [*glossary.find(text), *_in_lexicon(text), *_respelt(text), *_by_stem(text)]
    # The sort is stable, so the document's own meaning of a name comes before the lexicon's.
    candidates.sort(key=lambda name: name.at[0] - name.at[1])
    names: list[Name] = []
    for name in candidates:
        if not any(overlap(name.at, other.at) for other in names):
            names.append(name)
    for mention in mentions:
        names = _with_mention(text, names, mention)
    names = _with_cued_drugs(text, names)
    names = _with_long_names(text, names)
    names.sort(key=lambda name: name.at)
    complete: list[Name] = []
    for name in names:
        if name.types and not word("generic").fullmatch(fold(name.text)) and (whole := _completed(text, name)):
            while complete and (joined := _joined(text, complete[-1], whole)):
                whole = joined
                complete.pop()
            complete.append(_with_plain_core(text, whole))
    return complete


def _in_lexicon(text: Text) -> Iterator[Name]:
    for start, end, entries in default_lexicon().find(text.written):
        written = text.written[start:end]
        # An abbreviation with several meanings is a name only where the document defines it.
        if is_abbreviation(written) and all(written in entry.ambiguous for entry in entries):
            continue
        # EGFR is the gene and eGFR the test.
        spelt = [entry for entry in entries if written in entry.names] if is_abbreviation(written) else []
        name = name_at(text, start, end, types_in(spelt or entries), "lexicon")
        # Many herbs share their two characters with parts of other words.
        if name.types != ("Herb",) or len(written) > 2 or word("after_herb").match(text.folded, end):
            yield name


def _respelt(text: Text) -> Iterator[Name]:
    for found in word("drug_like").finditer(text.folded) if text.chinese else ():
        if usual := usual_spelling(found[0]):
            yield replace(name_at(text, *found.span(), ("Drug",), "lexicon"), text=usual)


def types_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.type for entry in entries))


def _with_plain_core(text: Text, name: Name) -> Name:
    """A stage in front of a disease's name is no part of its core."""
    stage = word("stage").match(text.folded, name.at[0]) if name.fits(["Disease"]) and not name.core else None
    if stage and stage.end() < name.at[1]:
        start = stage.end() + (text.folded[stage.end()] in " -")
        if default_lexicon().lookup(text.written[start : name.at[1]]):
            return replace(name, core=name_at(text, start, name.at[1], name.types, "lexicon"))
    return name


def _by_stem(text: Text) -> Iterator[Name]:
    for found in word("drug_stem").finditer(text.folded):
        yield name_at(text, *found.span(), ("Drug",), "shape")
    for found in word("formula_stem").finditer(text.folded):
        yield name_at(text, *found.span(), ("Formula",), "shape")
    for found in word("class_stem").finditer(text.folded):
        yield name_at(text, *found.span(), ("DrugClass",), "shape")


def _with_long_names(text: Text, names: list[Name]) -> list[Name]:
    """A procedure or test that its ending gives away, unless a known name has that ending already."""
    for node_type in ("Procedure", "Scale", "Examination") if text.chinese else ():
        for found in word(f"long_{node_type.lower()}").finditer(text.folded):
            at = found.span("name")
            inside = [name for name in names if overlap(name.at, at)]
            cuts = any(
                name.at[0] < at[0] or name.at[1] >= at[1] or name.is_a("medicine") for name in inside if name.types
            )
            if not cuts and is_clean(found["name"]):
                names = [*(name for name in names if name not in inside), name_at(text, *at, (node_type,), "shape")]
    return names


def _with_cued_drugs(text: Text, names: list[Name]) -> list[Name]:
    """A word that may be a drug counts as one if a dose follows it or it is listed beside a known drug."""
    known = [name.at for name in names if name.fits(["Drug"]) and name.origin != "model"]
    guessed = [name.at for name in names if name.fits(["Drug"]) and name.origin == "model"]
    spelt = [found.span() for found in word("drug_like").finditer(text.folded)]
    for at in (*guessed, *(at for at in spelt if not any(overlap(at, name.at) for name in names))):
        gaps = ((other[1], at[0]) if other < at else (at[1], other[0]) for other in known)
        listed = any(word("drug_list_gap").fullmatch(text.folded, *gap) for gap in gaps)
        if (listed and word("after_listed_drug").match(text.folded, at[1])) or word("dosed").match(text.folded, at[1]):
            names = [*(name for name in names if name.at != at), name_at(text, *at, ("Drug",), "cue")]
            known.append(at)
    return names


def _with_mention(text: Text, names: list[Name], mention: Mention) -> list[Name]:
    """The model may add a name or lengthen a known one. It never cuts one."""
    at = mention.start, mention.end
    inside = [name for name in names if overlap(name.at, at)]
    if not is_clean(text.folded[mention.start : mention.end]) or any(name.at == at for name in inside):
        return names
    if any(name.at[0] < mention.start or name.at[1] > mention.end for name in inside):
        return names
    if inside and word("idle_ending").fullmatch(text.folded, inside[-1].at[1], mention.end):
        return names
    if any(name.types and name.is_a("treatment") for name in inside):
        return names
    if not inside and word("adjective").fullmatch(text.folded, *at) and word("half_before").match(text.folded, at[1]):
        return names
    lone = mention.type == "Symptom" and not inside and mention.name.isascii() and mention.name.isalpha()
    if lone and not word("clinical_ending").search(text.folded[slice(*at)]):
        return names
    new = name_at(text, *at, (mention.type,), "model")
    if inside and inside[-1].at[1] == mention.end and inside[-1].types:
        new = replace(new, types=inside[-1].types, core=inside[-1])
    return [*(name for name in names if name not in inside), new]


def _completed(text: Text, name: Name) -> Name | None:
    """The name with the words that belong to it; None where it is only part of something else."""
    start, end = bare = name.at
    types = name.types
    if name.is_a("test") and (finding := word("finding_after").match(text.folded, end)):
        end, types = finding.end(), ("Symptom",)
    elif name.is_a("medicine") and (form := word("drug_form").match(text.folded, end)):
        release = word("release_form").match(text.folded, end)
        name = replace(name, at=(start, form.end()), form=text.written[end : form.end()] if release else "")
    elif (name.is_a("problem") or name.is_a("treatment")) and word("spoils_after").match(text.folded, end):
        return None
    if name.is_a("problem") and word("action_after").match(text.folded, end):
        return None
    if name.is_a("medicine") and word_before("radical_before", text.folded, start):
        return None
    if name.types[0] == "Drug" and (form := word_before("release_before", text.folded, start)):
        return replace(name, at=(form.start(), name.at[1]), form=text.written[form.start() : form.end()].strip())
    if name.types[0] == "Drug" and (idle := word_before("idle_before_drug", text.folded, start)):
        return replace(name, at=(idle.start(), name.at[1]))
    if name.is_a("medicine") and (form := word("release_after").match(text.folded, end)):
        name = replace(name, form=text.written[end : form.end()].strip(" (),"))
    modifier = "modifier" if types[0] in types_of(["problem"]) else "drug_modifier" if name.is_a("treatment") else ""
    while modifier and (found := word_before(modifier, text.folded, start)):
        start = found.start()
    if name.origin == "model" and name.is_a("treatment") and word_before("referring", text.folded, start):
        return None
    if word_before("spoils_before", text.folded, start) or word("split_word").match(text.folded, max(start - 1, 0)):
        return None
    if (start, end) == bare:
        return name
    whole = replace(name_at(text, start, end, types, name.origin), form=name.form)
    return replace(whole, at=(start, max(end, name.at[1])), core=(name.core or name) if types == name.types else None)


def _are_problems(*names: Name) -> bool:
    return all(name.is_a("problem") for name in names)


def _joined(text: Text, first: Name, second: Name) -> Name | None:
    """Names that touch are one: 糖尿病 + 视网膜病变, "liver" + "pain". The last says what it is."""
    between = text.folded[first.at[1] : second.at[0]]
    if first.at[1] <= second.at[0] and not (word("due_to").fullmatch(between) and _are_problems(first, second)):
        narrows = first.fits(["Anatomy", "Disease"]) and second.is_a("problem")
        locates = first.fits(["Anatomy"]) and (second.is_a("test") or second.fits(["Procedure"]))
        classes = first.fits(["DrugClass"]) and second.fits(["DrugClass"])
        compound = first.fits(["Drug"]) and second.fits(["Drug"]) and word("compound").match(text.folded, first.at[0])
        if between not in ("", " ") or not (narrows or locates or classes or compound):
            return None
        if text.chinese and first.fits(["Disease"]) and (second.fits(["Symptom"]) or len(first.text) > 4):
            return None
    whole = name_at(text, min(first.at[0], second.at[0]), second.at[1], second.types, second.origin)
    return replace(whole, core=None if first.fits(["Anatomy"]) else second.core or second)
