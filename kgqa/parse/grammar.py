"""The phrases that make sense for one schema: the topics it can answer, and its own wording of types and relations."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from kgqa.graph.catalog import Shape
from kgqa.graph.snapshot import Snapshot
from kgqa.names import fold
from kgqa.parse.phrases import PhraseBook
from kgqa.parse.wording import (
    Asked,
    Implied,
    Side,
    Target,
    Topic,
    Word,
    family_of,
    split_phrases,
    topics,
    words,
)
from kgqa.schema import Language, Schema, Worded

Form = Literal["head", "tail", "verb", "passive", "weak", "link"]
# Extractors confuse these two, so a name of one type may stand where the schema wants the other.
INTERCHANGEABLE = frozenset({"Disease", "Symptom"})


class Cue(NamedTuple):
    """A phrase of a topic: a noun for its head or tail, or a verb."""

    topic: str
    form: Form


class OutlineCue(NamedTuple):
    name: str


Meaning = Cue | Target | OutlineCue | Word


class Grammar:
    def __init__(self, schema: Schema, shapes: Iterable[Shape]) -> None:
        self.schema = schema
        self.shapes = [shape for shape in shapes if schema.record_types.isdisjoint((shape[0], shape[2]))]
        self.topics = {
            name: topic for name, topic in topics().topics.items() if set(topic.relations) & set(schema.edges)
        }
        self.implied = [implied for implied in topics().implied if implied.topic in self.topics]
        # Each relation's own topic: the first written for it, or one made from the schema's words.
        self.topic_of: dict[str, str] = {}
        for name, topic in self.topics.items():
            if not (topic.opposite_of or topic.attribute):
                self.topic_of.setdefault(topic.relations[0], name)
        self.unworded = [
            relation
            for relation in schema.edges
            if relation not in self.topic_of
            and relation != "HAS_ATTRIBUTE"
            and all(self.side_types([relation], side) for side in ("head", "tail"))
        ]
        for relation in self.unworded:
            self.topics[relation] = _schema_topic(relation, schema)
            self.topic_of[relation] = relation
            self.implied.append(Implied(topic=relation))
        self._books: dict[Language, PhraseBook[Meaning]] = {}

    def side_types(self, relations: Iterable[str], side: Side) -> set[str]:
        """The types that the schema allows there."""
        ends = self.schema.head_types if side == "head" else self.schema.tail_types
        types = {node_type for relation in relations for node_type in ends.get(relation, ())}
        return types - self.schema.record_types

    def fit(self, types: frozenset[str], relations: Iterable[str], side: Side) -> int:
        """3: the graph has such facts. 2: the schema allows them. 1: it allows a type that is confused with these."""
        relations = list(relations)
        if any(types & self._in_graph.get((relation, side), set()) for relation in relations):
            return 3
        allowed = self.side_types(relations, side)
        return 2 if types & allowed else int(bool(types & INTERCHANGEABLE and allowed & INTERCHANGEABLE))

    def is_symmetric(self, topic: Topic) -> bool:
        return any(self.schema.relations[r].symmetric for r in topic.relations if r in self.schema.relations)

    def is_reversible(self, topic: Topic) -> bool:
        """Whether one kind of thing can stand on either side, so that only the wording gives the direction."""
        heads, tails = ({*map(family_of, self.side_types(topic.relations, side))} for side in ("head", "tail"))
        return not self.is_symmetric(topic) and not topic.gathers and not heads.isdisjoint(tails)

    def phrases_in(self, folded: str, language: Language) -> list[tuple[int, int, Meaning]]:
        """Every phrase in the text, overlapping ones too."""
        if language not in self._books:
            self._books[language] = PhraseBook(
                (getattr(worded, language), meaning) for worded, meaning in self._vocabulary()
            )
        return self._books[language].find(folded)

    def search_words(self, topic: Topic) -> list[str]:
        """Its plain phrases, for ranking passages."""
        worded = (topic.verbs, topic.passives, topic.head.nouns, topic.tail.nouns)
        phrases = (phrase for entry in worded for phrase in split_phrases(f"{entry.en};{entry.zh}"))
        stems = (re.match(r"[\w -]*", re.sub(r"^\(.*?\)\??", "", phrase)) for phrase in phrases)
        titles = (self.schema.wording(topic.relations[0], language) for language in ("en", "zh"))
        return [stem[0] for stem in stems if stem and len(stem[0]) > 1] + [title.split()[-1] for title in titles]

    @cached_property
    def _in_graph(self) -> dict[tuple[str, Side], set[str]]:
        types: dict[tuple[str, Side], set[str]] = {}
        for head_type, relation, tail_type in self.shapes:
            types.setdefault((relation, "head"), set()).add(head_type)
            types.setdefault((relation, "tail"), set()).add(tail_type)
        return types

    def _vocabulary(self) -> Iterator[tuple[Worded, Meaning]]:
        """Of two equal phrases, the earlier one wins."""
        for name in (*self.unworded, *(name for name in self.topics if name not in self.unworded)):
            topic = self.topics[name]
            yield topic.head.nouns, Cue(name, "head")
            yield topic.tail.nouns, Cue(name, "tail")
            yield topic.verbs, Cue(name, "verb")
            yield topic.passives, Cue(name, "passive")
            yield topic.weak, Cue(name, "weak")
            yield topic.links, Cue(name, "link")
        for relation, name in self.topic_of.items():
            if relation not in self.unworded and not self.topics[name].weak.en:
                entry = self.schema.relations[relation]
                # A single word is a phrase of the topic already, with its ambiguities worked out.
                en = re.escape(entry.en) if " " in entry.en else ""
                yield Worded(en=en, zh=re.escape(entry.zh) if len(entry.zh) > 3 else ""), Cue(name, "verb")
        targets = [target for target in words().targets if set(target.types) & self.schema.types.keys()]
        for target in targets:
            yield target.words, target
        for name, node_type in self.schema.types.items():
            if not (node_type.record or node_type.literal) and family_of(name) == name:
                en = f"{_inflected(self.schema.wording(name, 'en'))}; {_inflected(name)}"
                yield Worded(en=en, zh=re.escape(fold(node_type.zh))), Target(types=(name,))
        for name, outline in topics().outlines.items():
            yield outline.words, OutlineCue(name)
        for kind, worded in words().words.items():
            yield worded, kind


_grammars: WeakKeyDictionary[Snapshot, Grammar] = WeakKeyDictionary()


def grammar_of(snapshot: Snapshot) -> Grammar:
    if snapshot not in _grammars:
        _grammars[snapshot] = Grammar(snapshot.schema, snapshot.catalog.shapes)
    return _grammars[snapshot]


def _inflected(phrase: str) -> str:
    """A pattern for the phrase with any regular ending on its words: supplies, supplied, supplier."""
    stems = (
        re.sub(r"(?<=\w{3})(ie[sd]|y|ed|ing|es|e|(?<!s)s)$", "", word)
        for word in fold(phrase).replace("_", " ").split()
    )
    return " ".join(
        re.escape(stem) + ("[a-z]?(?:s|e[sd]?|y|ie[sd]|ing|i?[eo]rs?)?" if len(stem) > 2 else "") for stem in stems
    )


def _schema_topic(relation: str, schema: Schema) -> Topic:
    """Reads wording such as "is supplied by", "has the part" and "的作者是"."""
    en, zh = fold(schema.wording(relation, "en")), fold(schema.relations[relation].zh).strip(":")
    nouns, verbs, passives = {"en": "", "zh": ""}, {"en": "", "zh": ""}, {"en": "", "zh": ""}
    for phrase in dict.fromkeys((en, fold(relation).replace("_", " "))):
        if owned := re.fullmatch(r"(?:has|have)(?: the| an?| as)? (.+)", phrase):
            nouns["en"] += f"{_inflected(owned[1])};"
            continue
        core = re.sub(r"^(?:is|are|was|were|can be|must be)(?: an?| the)? ", "", phrase)
        bare = re.sub(r" (?:by|in|of|to|for|with|on|at|from)$", "", core)
        verbs["en"] += f"{_inflected(core)};"
        if core.endswith(" by"):
            passives["en"] += f"{_inflected(bare)};"
        else:
            verbs["en"] += f"{_inflected(bare)};"
            passives["en"] += f"{_inflected(bare)} by;"
    if owned := re.fullmatch(r"的(.+?)(?:是|为|有|包括)?", zh):
        nouns["zh"] = re.escape(owned[1])
    elif zh:
        verbs["zh"] = f"{re.escape(zh)}; {re.escape(re.sub(r'^[可需](?=..)|(?<=..)[于为有自]$', '', zh))}"
    wordings = {language: schema.wording(relation, language) for language in ("en", "zh")}
    return Topic(
        relations=(relation,),
        main="tail",
        verbs=Worded(**verbs),
        passives=Worded(**passives),
        head=Asked(title=Worded(en=f"What {wordings['en']} {{}}", zh=f"…{wordings['zh']}{{}}")),
        tail=Asked(
            nouns=Worded(**nouns),
            title=Worded(en=f"{{}} {wordings['en']}", zh=f"{{}}{wordings['zh']}"),
            question=Worded(en=f"{{}} {wordings['en']} what?", zh=f"{{}}{wordings['zh']}什么？"),
        ),
    )
