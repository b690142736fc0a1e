"""How alike names look. The search for similar pairs is blocked, so its cost grows about linearly."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

BLOCKS_PER_NAME = 3
LARGEST_BLOCK = 40


def characters(key: str) -> frozenset[str]:
    """The characters of a Chinese name. An alphabet has too few to tell names apart, so there, pairs of letters."""
    return _pairs(key) if key.isascii() else frozenset(key)


def _pairs(key: str) -> frozenset[str]:
    return frozenset(key[index : index + 2] for index in range(max(len(key) - 1, 1)))


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared)


def jaccard(first_key: str, second_key: str) -> float:
    return overlap(characters(first_key), characters(second_key))


def covers(key: str, part: str) -> bool:
    """Whether a name holds much of another. Pairs of letters are shared by chance more often than characters are."""
    return len(characters(key) & characters(part)) >= (0.8 if part.isascii() else 0.4) * len(characters(part))


def pairs_by_characters(keys: Sequence[str], least: float) -> dict[tuple[int, int], float]:
    """Indexes into `keys` and their Jaccard similarity. Only names that share a rare piece are compared."""
    pieces = [{key[i : i + 4] for i in range(max(len(key) - 3, 1))} if key.isascii() else _pairs(key) for key in keys]
    counts = Counter(piece for own in pieces for piece in own)
    blocks: dict[str, list[int]] = defaultdict(list)
    for index, own in enumerate(pieces):
        for _, piece in sorted((counts[piece], piece) for piece in own if counts[piece] > 1)[:BLOCKS_PER_NAME]:
            blocks[piece].append(index)
    sets = [characters(key) for key in keys]
    pairs = (pair for block in blocks.values() if len(block) <= LARGEST_BLOCK for pair in combinations(block, 2))
    return {(first, second): score for first, second in pairs if (score := overlap(sets[first], sets[second])) >= least}
