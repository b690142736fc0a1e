"""Asks a language model for triples, and keeps those whose names are in the passage."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from hashlib import sha256

import prompts
from builder.extract.extractor import Extraction, Mention, Triple
from builder.extract.generative import marking
from builder.extract.generative.examples import Examples, varied
from builder.extract.generative.listing import ListingPrompt, listed_in
from builder.extract.generative.pieces import Piece, nearest_pair
from builder.extract.generative.settings import Settings, Vocabulary
from kgqa.claims import content_id
from kgqa.decoding import read_bytes
from kgqa.errors import KgqaError, UsageError
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.llm.choose import batch_llm, llm_setting
from kgqa.llm.model import Llm
from kgqa.names import fold
from kgqa.schema import Schema

PUBLISHED_FROM = 0.8
DOUBTED = 0.25  # what is left of a triple's confidence when the model, asked again, denies it
FEWEST_TOKENS = 200
LAST_RESORT_TOKENS = 1024
TOKENS_PER_CHARACTER = 2
INVENTING_FROM = 3  # ungrounded triples in a reply


@dataclass
class Found:
    mentions: list[Mention] = field(default_factory=list)
    triples: list[Triple] = field(default_factory=list)
    ungrounded: int = 0
    cut_off: bool = False


class GenerativeExtractor:
    def __init__(self, settings: Settings, schema: Schema, llm: Llm | None = None) -> None:
        if not (llm or settings.llm or llm_setting()):
            raise UsageError("this extractor needs a model: set KGQA_LLM, or write --extractor llm:MODEL")
        self.llm = llm or batch_llm(settings.llm or llm_setting())
        self._settings, self._schema = settings, schema
        self._vocabulary = Vocabulary(schema, settings)
        self._examples = Examples(settings, self._vocabulary)
        self._prompt = ListingPrompt(settings, self._vocabulary)

    @cached_property
    def version(self) -> str:
        files = [*sorted((prompts.FOLDER / "extraction").glob("*.txt")), self._examples.path]
        digests = (sha256(read_bytes(file)).hexdigest() for file in files)
        return f"llm-{content_id(self.llm.identity, self._settings.model_dump_json(), *digests)}"

    def extract(self, texts: Sequence[str], advance: Callable[[int], None] | None = None) -> list[Extraction]:
        extractions, incomplete = self.attempt(texts, advance)
        if incomplete:
            raise KgqaError(
                f"it is incomplete: the LLM's reply was cut off for {len(incomplete)} of {len(texts)} passages; "
                f"the first is “{texts[incomplete[0]][:60]}”"
            )
        return extractions

    def attempt(
        self, texts: Sequence[str], advance: Callable[[int], None] | None = None
    ) -> tuple[list[Extraction], list[int]]:
        """What was found, and the positions of the texts for which that is not all."""
        extractions: list[Extraction] = []
        incomplete = []
        with ThreadPoolExecutor(self.llm.parallel) as threads:
            # A failure cancels the texts that have not been started.
            for found in (threads.map if self.llm.parallel > 1 else map)(self._read_text, texts):
                if any(part.cut_off for part in found):
                    incomplete.append(len(extractions))
                extractions.append(joined(found))
                if advance:
                    advance(1)
        return extractions, incomplete

    def _read_text(self, text: str) -> list[Found]:
        return [found for piece in Piece.of(text).fitting() for found in self._read(piece)] if text.strip() else []

    def _read(self, piece: Piece) -> list[Found]:
        method = self._list if self._settings.method == "json" else self._mark
        found = method(piece, FEWEST_TOKENS + TOKENS_PER_CHARACTER * len(piece.text))
        # More room does not help a model that has left the passage and makes names up.
        if not found.cut_off or (found.ungrounded >= INVENTING_FROM and not found.triples):
            return [found]
        if halves := piece.halves():
            # Its whole triples are kept: they may span both halves.
            return [Found(found.mentions, found.triples), *(part for half in halves for part in self._read(half))]
        return [method(piece, LAST_RESORT_TOKENS)]

    def _list(self, piece: Piece, max_tokens: int) -> Found:
        ranked = self._examples.ranked(piece.text) if "definition" in self._settings.parts else []
        shown = varied(ranked, self._settings.shots, lambda example: len(example.triples))
        reply = self.llm.complete(
            self._prompt.system,
            piece.text,
            turns=self._prompt.turns(shown),
            max_tokens=max_tokens,
            json_schema=self._prompt.json_schema if self._settings.constrained else None,
        )
        # The last triple of a cut-off reply may end in half a name.
        listed = listed_in(reply.text)[: -1 if reply.cut_off else None]
        distinct = list({tuple(triple.values()): triple for triple in listed}.values())
        # A model that has begun to repeat itself has said all that it will.
        found = Found(cut_off=reply.cut_off and not (listed and listed[-1] in listed[:-1]))
        for triple in distinct:
            self._ground(piece, triple, found)
        return found

    def _ground(self, piece: Piece, triple: dict[str, str], found: Found) -> None:
        relation = next((name for name in self._vocabulary.ends if same_label(name, triple["relation"])), None)
        if relation is None:
            return
        heads, tails = (
            piece.mentions(triple[end], type_of(triple[end], triple[f"{end}_type"], allowed))
            for end, allowed in zip(("head", "tail"), self._vocabulary.ends[relation], strict=True)
        )
        if not (heads and tails):
            found.ungrounded += 1
        elif (pair := nearest_pair(heads, tails)) and is_triple(*pair):
            head, tail = pair
            doubted = self._settings.self_check and not marking.confirms_pair(
                self.llm, self._schema, piece, head, relation, tail
            )
            found.mentions += pair
            found.triples.append(self._triple(head, relation, tail, DOUBTED if doubted else 1))

    def _mark(self, piece: Piece, max_tokens: int) -> Found:
        ranked, found, names = self._examples.ranked(piece.text), Found(), []
        for node_type in self._vocabulary.types:
            shown = varied(ranked, self._settings.shots, partial(marking.count_of_type, node_type=node_type))
            reply = self.llm.complete(
                marking.marking_prompt(self._schema, node_type),
                marking.unmarked(piece.text),
                turns=[marking.marking_turn(example, node_type) for example in shown],
                max_tokens=max_tokens,
            )
            if reply.cut_off:
                return Found(cut_off=True)
            for name in dict.fromkeys(map(fold, marking.MARKED.findall(reply.text))):
                if not (mentions := piece.mentions(name, node_type)):
                    found.ungrounded += 1
                elif not self._settings.self_check or marking.confirms_name(self.llm, self._schema, piece, mentions[0]):
                    names.append(mentions)
                    found.mentions += mentions
        for heads, relation, tails in marking.compatible_pairs(names, self._vocabulary):
            pair = nearest_pair(heads, tails)
            if pair and marking.confirms_pair(self.llm, self._schema, piece, pair[0], relation, pair[1]):
                found.triples.append(self._triple(pair[0], relation, pair[1], 1))
        return found

    def _triple(self, head: Mention, relation: str, tail: Mention, share: float) -> Triple:
        confidence = self._settings.confidence * share
        return Triple(head, relation, tail, confidence, confidence >= PUBLISHED_FROM)


def same_label(label: str, written: str) -> bool:
    return label.casefold().replace("_", "") == written.casefold().replace("_", "").replace(" ", "")


def type_of(name: str, written: str, allowed: list[str]) -> str:
    """The model's if the relation allows it, else the lexicon's; "" where neither fits."""
    known = [entry.type for entry in default_lexicon().lookup(name)]
    for candidate in (written, *known):
        for label in allowed:
            if same_label(label, candidate):
                return label
    return "" if written or known else allowed[0]


def is_triple(head: Mention, tail: Mention) -> bool:
    return bool(head.type and tail.type) and fold(head.name) != fold(tail.name)


def joined(found: list[Found]) -> Extraction:
    """Pieces overlap, so a triple may have been found twice."""
    triples: dict[tuple[str, str, str], Triple] = {}
    for triple in (triple for part in found for triple in part.triples):
        key = fold(triple.head.name), triple.relation, fold(triple.tail.name)
        if key not in triples or triple.confidence > triples[key].confidence:
            triples[key] = triple
    mentions = sorted({mention for part in found for mention in part.mentions}, key=lambda m: (m.start, m.end, m.type))
    return Extraction(mentions, list(triples.values()), sum(part.ungrounded for part in found))
