"""The few-shot method, which needs no training: names are marked in 【】 one type at a time, then yes/no questions."""

import re
from collections.abc import Iterator
from itertools import permutations

import prompts
from builder.extract.extractor import Mention
from builder.extract.generative.listing import closed, one_of
from builder.extract.generative.pieces import Piece
from builder.extract.generative.settings import Vocabulary
from builder.train.examples import LabelledText
from kgqa.llm.model import Llm
from kgqa.llm.replies import last_block
from kgqa.names import any_of, fold
from kgqa.schema import Schema

MARKED = re.compile(r"【([^【】]+)】")
OWN_BRACKETS = str.maketrans("【】", "[]")
YES = re.compile(r"\W*(?:answer\W*)?(?:yes\b|是(?!否))", re.IGNORECASE)
# Left free, a small model begins "The passage states that", which is neither.
VERDICT = closed({"answer": one_of(["yes", "no"])})
VERDICT_TOKENS = 12


def unmarked(text: str) -> str:
    """Chinese drug labels set their headings in the same brackets."""
    return text.translate(OWN_BRACKETS)


def names_of_type(example: LabelledText, node_type: str) -> set[str]:
    return {entity.text for entity in example.entities if entity.type == node_type}


def count_of_type(example: LabelledText, node_type: str) -> int:
    return len(names_of_type(example, node_type))


def marking_turn(example: LabelledText, node_type: str) -> tuple[str, str]:
    text, names = unmarked(example.text), names_of_type(example, node_type)
    return text, re.sub(any_of(names), r"【\g<0>】", text, flags=re.IGNORECASE) if names else text


def marking_prompt(schema: Schema, node_type: str) -> str:
    return prompts.render("extraction/marking", type=in_words(schema, node_type))


def in_words(schema: Schema, node_type: str) -> str:
    return " / ".join(dict.fromkeys((schema.wording(node_type, "en"), schema.wording(node_type, "zh"))))


def confirms_name(llm: Llm, schema: Schema, piece: Piece, mention: Mention) -> bool:
    return _says_yes(llm, "name_check", text=piece.text, name=mention.name, type=in_words(schema, mention.type))


def confirms_pair(llm: Llm, schema: Schema, piece: Piece, head: Mention, relation: str, tail: Mention) -> bool:
    worded = schema.wording(relation, "en")
    return _says_yes(llm, "pair_check", text=piece.text, head=head.name, relation=worded, tail=tail.name)


def _says_yes(llm: Llm, question: str, **values: str) -> bool:
    system, user = prompts.render("extraction/judging"), prompts.render(f"extraction/{question}", **values)
    reply = llm.complete(system, user, max_tokens=VERDICT_TOKENS, json_schema=VERDICT, opening=True)
    return bool(YES.match(last_block(reply.text)))


def compatible_pairs(
    names: list[list[Mention]], vocabulary: Vocabulary
) -> Iterator[tuple[list[Mention], str, list[Mention]]]:
    """`names` holds each name's mentions. A symmetric relation is asked about in one direction."""
    for heads, tails in permutations(names, 2):
        head, tail = heads[0], tails[0]
        if fold(head.name) == fold(tail.name):
            continue
        for relation, (head_types, tail_types) in vocabulary.ends.items():
            mirrored = vocabulary.schema.relations[relation].symmetric and vocabulary.schema.allows(
                tail.type, relation, head.type
            )
            if head.type in head_types and tail.type in tail_types and not (mirrored and tail.start < head.start):
                yield heads, relation, tails
