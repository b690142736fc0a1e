"""Looks every stretch of a question up among the graph's names and the lexicon's. No index has to be built for it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from kgqa.facts import Concept
from kgqa.graph.catalog import Name
from kgqa.graph.snapshot import Snapshot
from kgqa.lexicon.lexicon import Entry, default_lexicon
from kgqa.link.bare import without_stage
from kgqa.link.index import NameIndex
from kgqa.link.mentions import Mention
from kgqa.link.stretches import may_be, stretches
from kgqa.names import fold, is_abbreviation, name_key, name_keys
from kgqa.parse.situation import Situation, belongs_to, read_situation
from kgqa.parse.wording import split_phrases, words

SYNDROME_LENGTHS = range(3, 13)
SYNDROME_ENDINGS = ("", "证", "型")
WORDLIKE = re.compile("[A-Za-z]?[a-z]*[aeiou][a-z]*")
COMBINED = re.compile(r"\s*[/+]\s*")


class Candidate(NamedTuple):
    start: int
    end: int
    mention: Mention


class Linker:
    def __init__(self, snapshot: Snapshot, hidden_sources: frozenset[str] = frozenset()) -> None:
        self._catalog = snapshot.catalog
        self._types = snapshot.schema.types
        self.index = NameIndex(snapshot.catalog, hidden_sources)

    def candidates(self, text: str) -> list[Candidate]:
        """Every stretch that is a name, overlapping ones too."""
        spans = list(stretches(fold(text)))
        keys = name_keys([text[start:end] for start, end in spans])
        lexicon = default_lexicon().by_key
        in_graph: dict[str, list[Name]] = {}
        for name in self.index.named(set(keys)):
            in_graph.setdefault(name.key, []).append(name)
        found = []
        for (start, end), key in zip(spans, keys, strict=True):
            known = key in in_graph or key in lexicon or key in _spoken_keys()
            if known and (mention := self._written(text[start:end], key, in_graph.get(key, ()))):
                found.append(Candidate(start, end, mention))
                found += self._with_type(text, found[-1]) if len(mention.types) > 1 else ()
        if self._has_syndromes:
            linked = {(start, end) for start, end, mention in found if mention.concepts}
            found += self._as_syndromes(text, (span for span in spans if span not in linked))
        return found

    def lookup(self, name: str) -> Mention | None:
        return self._mention(name, self.index.named([name_key(name)]), default_lexicon().lookup(name))

    def core(self, mention: Mention) -> list[Concept]:
        """For "stage IV lung cancer", lung cancer: sources often give the stage as a condition."""
        bare = without_stage(mention.written)
        found = self.lookup(bare) if bare and bare != mention.written else None
        return list(found.concepts) if found else []

    def groups(self, patient: Situation) -> list[Concept]:
        """The groups of people that the patient is, or may be, one of."""
        return [
            concept
            for concept in self._groups
            if any(belongs_to(patient, name) != "no" for name in (concept.name, concept.en) if name)
        ]

    def _written(self, written: str, key: str, in_graph: Iterable[Name]) -> Mention | None:
        entries = [
            entry
            for entry in default_lexicon().by_key.get(key, ())
            if entry.type in self._types and any(name_key(n) == key and may_be(written, n) for n in entry.names)
        ]
        # "cold" is a word, whatever a source has abbreviated as COLD.
        word = not entries and WORDLIKE.fullmatch(written)
        names = [n for n in in_graph if may_be(written, n.written) and not (word and is_abbreviation(n.written))]
        if not names and key in _spoken_keys() and (meant := self.lookup(_spoken_keys()[key])):
            return replace(meant, written=written)
        return self._mention(written, names, entries)

    def _as_syndromes(self, text: str, spans: Iterable[tuple[int, int]]) -> Iterator[Candidate]:
        """风寒束表证 is also written 风寒束表 and 风寒束表型."""
        short = [span for span in spans if span[1] - span[0] in SYNDROME_LENGTHS and not text[span[0]].isascii()]
        cores = [re.sub("证型$|[型证]$", "", fold(text[start:end])) for start, end in short]
        keys = name_keys([f"{core}{ending}" for core in cores for ending in SYNDROME_ENDINGS])
        names = self.index.named(set(keys))
        concepts = self.index.concepts(names)
        for name in names:
            if (concept := concepts[name.concept]).type == "Syndrome":
                for start, end in (
                    short[at // len(SYNDROME_ENDINGS)] for at, key in enumerate(keys) if key == name.key
                ):
                    yield Candidate(start, end, Mention(text[start:end], frozenset({"Syndrome"}), (concept,)))

    @cached_property
    def _has_syndromes(self) -> bool:
        return any("Syndrome" in shape for shape in self._catalog.shapes)

    def _with_type(self, text: str, candidate: Candidate) -> Iterator[Candidate]:
        """ "potassium (drug)", as a question back to the user words it."""
        start, end, mention = candidate
        if said := re.match(r" ?\(([^()]{1,30})\)", fold(text[end:])):
            concepts = tuple(c for c in mention.concepts if said[1] in (self._types[c.type].en, self._types[c.type].zh))
            if concepts:
                yield Candidate(
                    start, end + said.end(), replace(mention, types=frozenset({concepts[0].type}), concepts=concepts)
                )

    def _mention(self, written: str, names: Sequence[Name], entries: Sequence[Entry]) -> Mention | None:
        spellings = tuple(name for entry in entries for name in entry.names if name not in entry.ambiguous)
        if not names and entries:
            names = self.index.named(map(name_key, spellings))
        concepts = tuple(self.index.concepts(names).values())
        types = frozenset(thing.type for thing in concepts) or frozenset(entry.type for entry in entries)
        symptom = "Symptom" in types or any(entry.type == "Symptom" for entry in entries)
        if not types:
            return None
        mention = Mention(written, types, concepts, spellings, symptom)
        if len(pieces := COMBINED.split(written)) > 1 and all(pieces):
            parts = tuple(part for piece in pieces if (part := self.lookup(piece)) and part.concepts)
            return replace(mention, parts=parts)
        # The shorter name and the stage are then read one by one.
        return None if not concepts and self.core(mention) else mention

    @cached_property
    def _groups(self) -> list[Concept]:
        """Extractors also type pregnancy as a disease, so those that the lexicon calls a population count too."""
        ids = [identity for (identity,) in self._catalog.select("SELECT id FROM concepts WHERE type = 'Population'")]
        known = [name for entry in default_lexicon().entries if entry.type == "Population" for name in entry.names]
        ids += [name.concept for name in self.index.named(name_keys(known))]
        found = self._catalog.concepts(ids).values()
        return [concept for concept in found if read_situation(f"{concept.name}; {concept.en}").details]


@cache
def _spoken_keys() -> dict[str, str]:
    return {name_key(said): name for name, phrases in words().spoken.items() for said in split_phrases(phrases)}
