"""Looks every stretch of a question up among the graph's names and the lexicon's. No index has to be built for it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from kgqa.facts import Concept
from kgqa.graph.catalog import Name, as_list
from kgqa.graph.snapshot import Snapshot
from kgqa.lexicon.lexicon import Entry, default_lexicon
from kgqa.link.mentions import Mention
from kgqa.names import fold, is_abbreviation, name_key, name_keys
from kgqa.parse.situation import Situation, belongs_to, read_situation, without_details, wording
from kgqa.parse.wording import family_of, split_phrases, whole, words

LONGEST_NAME = {"words": 12, "characters": 32}
# A Latin word, or any other single character. A name is a run of these.
ATOM = re.compile(r"[a-z0-9\u00df-\u024f]+(?:'s(?![a-z]))?|\S")
SYNDROME_LENGTHS = range(3, 13)
SYNDROME_ENDINGS = ("", "证", "型")
SEPARATORS = frozenset(",;:?!。、")
NEGATING = re.compile(r"[非无不假]|non|without|pseudo|^no$")
WORDLIKE = re.compile("[A-Za-z]?[a-z]*[aeiou][a-z]*")
COMBINED = re.compile(r"\s*[/+]\s*")
STATED_OPENLY = """
SELECT head, tail FROM facts WHERE EXISTS (
    SELECT 1 FROM json_each(CAST(evidence AS TEXT)) AS place JOIN sources ON number = json_extract(place.value, '$[0]')
    WHERE label NOT IN (SELECT value FROM json_each(?)))
"""


class Candidate(NamedTuple):
    start: int
    end: int
    mention: Mention


class Linker:
    def __init__(self, snapshot: Snapshot, hidden_sources: frozenset[str] = frozenset()) -> None:
        """The names that only `hidden_sources` hold are treated as unknown."""
        self._catalog = snapshot.catalog
        self._types = snapshot.schema.types
        self._hidden_sources = hidden_sources

    def candidates(self, text: str) -> list[Candidate]:
        """Every stretch that is a name, overlapping ones too."""
        spans = list(_stretches(fold(text)))
        keys = name_keys([text[start:end] for start, end in spans])
        lexicon = default_lexicon().by_key
        in_graph: dict[str, list[Name]] = {}
        for name in self._named(set(keys)):
            in_graph.setdefault(name.key, []).append(name)
        found = []
        for (start, end), key in zip(spans, keys, strict=True):
            known = key in in_graph or key in lexicon or key in _spoken_keys()
            if known and (mention := self._written(text[start:end], key, in_graph.get(key, ()))):
                found.append(Candidate(start, end, mention))
                found += self._with_type(text, found[-1]) if len(mention.types) > 1 else ()
        if self._has_syndromes:
            known = {(start, end) for start, end, mention in found if mention.concepts}
            found += self._as_syndromes(text, (span for span in spans if span not in known))
        return found

    def lookup(self, name: str) -> Mention | None:
        return self._mention(name, self._named([name_key(name)]), default_lexicon().lookup(name))

    def variants(self, mention: Mention, *, graded: bool) -> list[Concept]:
        """The concepts whose name is this one with a stage or biomarker; if `graded`, or a severity or dosage form."""
        keys = {name_key(name) for name in mention.spellings}
        longer = self._named({other for key in keys if len(key) > 1 for other in self._keys_holding(key)} - keys)
        strip = bare_name if graded else _without_stage
        ids = [
            name.concept for name in longer if _may_be_qualified(name.written) and name_key(strip(name.written)) in keys
        ]
        found = self._catalog.concepts(ids).values()
        return [c for c in found if family_of(c.type) in mention.families and c not in mention.concepts]

    def narrower(self, mention: Mention) -> list[Concept]:
        """The concepts whose name ends in this one, unless it is negated there: narrow-angle glaucoma."""
        keys = {
            key
            for key in map(name_key, (*mention.spellings, bare_name(mention.written)))
            if len(key) > (4 if key.isascii() else 1)
        }
        longer = {other: key for key in keys for other in self._keys_holding(key) if other.endswith(key)}
        names = self._named(other for other, key in longer.items() if not NEGATING.search(other.removesuffix(key)))
        found = self._catalog.concepts(name.concept for name in names).values()
        return [c for c in found if family_of(c.type) in mention.families and c not in mention.concepts]

    def broader(self, mention: Mention) -> list[Concept]:
        """The diseases whose name this one ends in, unless it negates them."""
        written = mention.written
        inside = (found for found in self.candidates(written) if found.start > 0 and found.end == len(written))
        named = (found.mention for found in inside if not NEGATING.search(name_key(written[: found.start])))
        return [concept for inner in named for concept in inner.concepts if concept.type == "Disease"]

    def herb_forms(self, concepts: Iterable[Concept]) -> dict[Concept, list[Concept]]:
        """For each herb among them, its other forms in the graph: 附子, 制附子 and 生附子."""
        herbs = [concept for concept in concepts if concept.type == "Herb"]
        if not herbs:
            return {}
        from kgqa.prescriptions.herbs import standard_name

        forms = {}
        for herb in herbs:
            base = standard_name(herb.name)
            names = self._named(set(self._keys_holding(name_key(base))))
            found = self._catalog.concepts(n.concept for n in names if standard_name(n.written) == base).values()
            forms[herb] = [concept for concept in found if concept.type == "Herb" and concept != herb]
        return forms

    def longer_names(self, mention: Mention, limit: int) -> list[str]:
        """The shortest names of its kind that hold this one."""
        key = name_key(mention.written)
        names = self._named(sorted(set(self._keys_holding(key)) - {key}, key=lambda other: (len(other), other))[:50])
        concepts = self._catalog.concepts(name.concept for name in names)
        fitting = {n.concept: n.written for n in names if family_of(concepts[n.concept].type) in mention.families}
        return sorted(fitting.values(), key=len)[:limit]

    def core(self, mention: Mention) -> list[Concept]:
        """For "stage IV lung cancer", lung cancer: sources often give the stage as a condition."""
        bare = _without_stage(mention.written)
        found = self.lookup(bare) if bare and bare != mention.written else None
        return list(found.concepts) if found else []

    def groups(self, patient: Situation) -> list[Concept]:
        """The groups of people that the patient is, or may be, one of."""
        return [
            concept
            for concept in self._groups
            if any(belongs_to(patient, name) != "no" for name in (concept.name, concept.en) if name)
        ]

    def twins(self, concepts: Iterable[Concept]) -> list[Concept]:
        """These, and the concepts of their names under a type that they are confused with."""
        by_id = {concept.id: concept for concept in concepts}
        types: dict[str, set[str]] = {}
        for concept in by_id.values():
            types.setdefault(name_key(concept.name), set()).add(concept.type)
        names = [name for name in self._named(types) if name.concept not in by_id]
        found = self._catalog.concepts(name.concept for name in names)
        for name in names:
            twin = found[name.concept]
            if twin.type not in types[name.key] and family_of(twin.type) in map(family_of, types[name.key]):
                by_id[twin.id] = twin
        return list(by_id.values())

    @cached_property
    def keys(self) -> list[str]:
        return self._key_lines.split("\n")[1:-1]

    def spelling_of(self, key: str) -> str | None:
        return next((name.written for name in self._named([key])), None)

    def _written(self, written: str, key: str, in_graph: Iterable[Name]) -> Mention | None:
        entries = [
            entry
            for entry in default_lexicon().by_key.get(key, ())
            if entry.type in self._types and any(name_key(n) == key and _may_be(written, n) for n in entry.names)
        ]
        # "cold" is a word, whatever a source has abbreviated as COLD.
        word = not entries and WORDLIKE.fullmatch(written)
        names = [n for n in in_graph if _may_be(written, n.written) and not (word and is_abbreviation(n.written))]
        if not names and key in _spoken_keys() and (meant := self.lookup(_spoken_keys()[key])):
            return replace(meant, written=written)
        return self._mention(written, names, entries)

    def _as_syndromes(self, text: str, spans: Iterable[tuple[int, int]]) -> Iterator[Candidate]:
        """风寒束表证 is also written 风寒束表 and 风寒束表型."""
        short = [span for span in spans if span[1] - span[0] in SYNDROME_LENGTHS and not text[span[0]].isascii()]
        cores = [re.sub("证型$|[型证]$", "", fold(text[start:end])) for start, end in short]
        keys = name_keys([f"{core}{ending}" for core in cores for ending in SYNDROME_ENDINGS])
        names = self._named(set(keys))
        concepts = self._catalog.concepts(name.concept for name in names)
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
            names = self._named(map(name_key, spellings))
        concepts = tuple(self._catalog.concepts(name.concept for name in names).values())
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

    def _named(self, keys: Iterable[str]) -> list[Name]:
        names = self._catalog.named(keys)
        return [name for name in names if name.concept in self._open] if self._hidden_sources else names

    @cached_property
    def _open(self) -> set[str]:
        return {end for ends in self._catalog.select(STATED_OPENLY, as_list(self._hidden_sources)) for end in ends}

    @cached_property
    def _key_lines(self) -> str:
        (lines,) = self._catalog.select(
            "SELECT group_concat(key, char(10)) FROM (SELECT DISTINCT key FROM names)"
        ).fetchone()
        return f"\n{lines or ''}\n"

    def _keys_holding(self, key: str) -> Iterator[str]:
        lines, end = self._key_lines, 0
        while (found := lines.find(key, end)) >= 0:
            end = lines.index("\n", found + 1)
            yield lines[lines.rfind("\n", 0, found) + 1 : end]

    @cached_property
    def _groups(self) -> list[Concept]:
        """Extractors also type pregnancy as a disease, so those that the lexicon calls a population count too."""
        ids = [identity for (identity,) in self._catalog.select("SELECT id FROM concepts WHERE type = 'Population'")]
        known = [name for entry in default_lexicon().entries if entry.type == "Population" for name in entry.names]
        ids += [name.concept for name in self._named(name_keys(known))]
        found = self._catalog.concepts(ids).values()
        return [concept for concept in found if read_situation(f"{concept.name}; {concept.en}").details]


@cache
def _spoken_keys() -> dict[str, str]:
    return {name_key(said): name for name, phrases in words().spoken.items() for said in split_phrases(phrases)}


def bare_name(name: str) -> str:
    """Without stage, severity, dosage form and "patients with"."""
    name = fold(_without_stage(name))
    for kind in ("having", "severity", "form", "patient_of"):
        phrases = words().words[kind]
        name = whole(f"{phrases.en}; {phrases.zh}").sub(" ", name)
    return name.strip()


def _without_stage(name: str) -> str:
    return without_details(name, wording().of_disease).strip(" -") if _may_be_qualified(name) else name


def _may_be_qualified(name: str) -> bool:
    """A quick test that spares most names the reading: every qualifier in Chinese holds one of these."""
    return re.search(r"[a-zA-Z期重度性鳞者人史片囊粒液剂浆膏丸酸显微]", name) is not None


def _stretches(folded: str) -> Iterator[tuple[int, int]]:
    atoms = [(*match.span(), match[0]) for match in ATOM.finditer(folded)]
    for first, (start, _, opening) in enumerate(atoms):
        if opening in SEPARATORS or opening in ".-/()]'\"":
            continue
        words_taken = depth = 0
        for _, end, atom in atoms[first : first + LONGEST_NAME["characters"]]:
            words_taken += len(atom) > 1
            depth += (atom == "(") - (atom == ")")
            if atom in ("。", "?", "!", ";") or depth < 0 or words_taken > LONGEST_NAME["words"]:
                break
            if atom not in SEPARATORS and atom not in './(["' and not depth:
                yield start, end


def _may_be(written: str, name: str) -> bool:
    """Keys ignore case, spaces and commas. An abbreviation is one word, and a comma must be the name's own."""
    if is_abbreviation(name) and not written.isupper() and " " in written:
        return False
    return SEPARATORS.intersection(fold(written)) <= set(fold(name))
