"""Names as sets of hashed pieces: characters or words, and pairs of them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from kgqa.names import name_keys

# A Chinese character is its own code point; words follow, then pairs.
CHARACTERS = 1 << 16
UNITS = 1 << 17
GRAMS = 1 << 20
LONGEST_NAME = 200

_BREAK = re.compile(r"['’]s\b|[\s,;:?()\[\]，；：？、。（）-]+")
_UNIT = re.compile(r"[a-z]+|\d+|[^\W\d_]")
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}


def units_of(names: Sequence[str]) -> list[list[str]]:
    keys = name_keys([_BREAK.sub("|", name[:LONGEST_NAME]) for name in names])
    return [[_NUMERALS.get(unit, unit) for unit in _UNIT.findall(key)] for key in keys]


def hashed(text: str, first: int = 0, limit: int = GRAMS) -> int:
    return first + crc32(text.encode(errors="replace")) % (limit - first)


@lru_cache(maxsize=1 << 16)
def _of_unit(unit: str) -> tuple[int, ...]:
    if len(unit) == 1 and ord(unit) < CHARACTERS:
        return (ord(unit),)
    # Pieces of a long word let it meet its other forms and its misspellings.
    pieces = (hashed(unit[start : start + 4], UNITS) for start in range(len(unit) - 3))
    return hashed(unit, CHARACTERS, UNITS), *pieces


def grams_of(units: list[str]) -> set[int]:
    pairs = (hashed(f"{first} {second}", UNITS) for first, second in pairwise([*units, "$"]))
    return {*chain.from_iterable(map(_of_unit, units)), *pairs}


def as_matrix(rows: Sequence[Iterable[int]]) -> csr_array:
    """A one for each number of each row."""
    columns = [sorted(row) for row in rows]
    starts = np.array([0, *accumulate(map(len, columns))], np.int32)
    indices = np.fromiter(chain.from_iterable(columns), np.int32)
    return csr_array((np.ones(len(indices), np.float32), indices, starts), shape=(len(rows), GRAMS))


def gram_matrix(names: Sequence[str]) -> csr_array:
    return as_matrix([grams_of(units) for units in units_of(names)])


def with_values(matrix: csr_array, values: np.ndarray) -> csr_array:
    return csr_array((values.astype(np.float32), matrix.indices, matrix.indptr), shape=matrix.shape)


def rows_of(matrix: csr_array) -> np.ndarray:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def weighted(matrix: csr_array, weights: np.ndarray, norm: int | None = None) -> csr_array:
    """Columns scaled by `weights`; then, with `norm`, rows scaled to length one."""
    values = matrix.data * weights[matrix.indices]
    if norm:
        rows = rows_of(matrix)
        values = values / (np.bincount(rows, values**norm)[rows] ** (1 / norm) + 1e-9)
    return with_values(matrix, values)


def values_at(matrix: csr_array, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    matrix.sum_duplicates()  # sorted rows are searched by bisection
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0, np.float32)
