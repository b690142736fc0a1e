"""The embedding pass: pairs of names that mean much the same, for review. It is a step of its own, and cached."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import orjson

from builder.align.groups import Groups, TypedName
from kgqa.claims import content_id
from kgqa.console import Progress, no_progress
from kgqa.errors import KgqaError
from kgqa.ledger.ledger import Ledger

if TYPE_CHECKING:
    import numpy as np

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CACHE_FILE = "embeddings.sqlite"
SETTING = "neighbours"
LEAST_COSINE = 0.93
NEIGHBOURS = 2
NAMES_AT_ONCE = 1024
NAMES_IN_A_BLOCK = 2048
TREES = 8


def encoder_name() -> str:
    return os.environ.get("KGQA_ENCODER", DEFAULT_ENCODER)


def embed(names: Sequence[str], cache: Path, progress: Progress = no_progress) -> "np.ndarray":
    """Unit vectors. Each batch is stored as it is done, under a hash of its name, so a stopped pass resumes."""
    import numpy as np

    ids = {name: content_id(encoder_name(), name) for name in names}
    with closing(sqlite3.connect(cache)) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS vectors (id TEXT PRIMARY KEY, vector BLOB)")
        stored = dict(connection.execute("SELECT id, vector FROM vectors"))
        missing = sorted((name for name in ids if ids[name] not in stored), key=lambda name: (len(name), name))
        if missing:
            from sentence_transformers import SentenceTransformer

            try:
                model = SentenceTransformer(encoder_name())
            except (OSError, ValueError) as error:
                raise KgqaError(f"cannot load the encoder {encoder_name()}: {error}") from error
        for start in range(0, len(missing), NAMES_AT_ONCE):
            batch = missing[start : start + NAMES_AT_ONCE]
            vectors = model.encode(batch, batch_size=64, normalize_embeddings=True, show_progress_bar=False)
            rows = {ids[name]: vector.astype(np.float16).tobytes() for name, vector in zip(batch, vectors, strict=True)}
            with connection:
                connection.executemany("REPLACE INTO vectors VALUES (?, ?)", rows.items())
            stored |= rows
            progress("Embedding names", start + len(batch), len(missing))
    return np.array([np.frombuffer(stored[ids[name]], np.float16) for name in names], np.float32)


def near_pairs(vectors: "np.ndarray", least: float) -> dict[tuple[int, int], float]:
    """Each vector's nearest ones. Only those in one block are compared, so the cost grows about linearly."""
    import numpy as np

    pairs = {}
    for block in _blocks(vectors):
        cosines = vectors[block] @ vectors[block].T
        np.fill_diagonal(cosines, -1)
        rows = np.arange(len(block))
        for _ in range(NEIGHBOURS):
            nearest = cosines.argmax(1)
            for row in np.flatnonzero(cosines[rows, nearest] >= least):
                first, second = sorted((int(block[row]), int(block[nearest[row]])))
                pairs[first, second] = float(cosines[row, nearest[row]])
            cosines[rows, nearest] = -1
    return pairs


def _blocks(vectors: "np.ndarray") -> Iterator["np.ndarray"]:
    """The leaves of several trees, each of which halves its vectors along random directions."""
    import numpy as np

    random = np.random.default_rng(0)
    waiting = [np.arange(len(vectors))] * (TREES if len(vectors) > NAMES_IN_A_BLOCK else 1)
    while waiting:
        block = waiting.pop()
        if len(block) <= NAMES_IN_A_BLOCK:
            yield block
        else:
            first, second = vectors[random.choice(block, 2, replace=False)]
            waiting += np.array_split(block[np.argsort(vectors[block] @ (first - second), kind="stable")], 2)


def find_neighbours(names: Iterable[TypedName], ledger: Ledger, progress: Progress = no_progress) -> int:
    """Stores the pairs for every later publication, as hashes: a removed source leaves no name behind."""
    by_type: dict[str, list[str]] = defaultdict(list)
    for node_type, name in sorted(set(names)):
        by_type[node_type].append(name)
    every = [name for own in by_type.values() for name in own]
    vectors, start, found = embed(every, ledger.folder / CACHE_FILE, progress), 0, []
    for node_type, own in by_type.items():
        for (first, second), cosine in sorted(near_pairs(vectors[start : start + len(own)], LEAST_COSINE).items()):
            found.append((content_id(node_type, own[first]), content_id(node_type, own[second]), round(cosine, 2)))
        start += len(own)
    ledger.set(SETTING, orjson.dumps(found).decode())
    return len(found)


def stored_neighbours(ledger: Ledger, groups: Groups) -> Iterator[tuple[str, str, str, float]]:
    pairs = orjson.loads(ledger.setting(SETTING) or "[]")
    names = {content_id(*typed): typed for typed in groups.by_name} if pairs else {}
    for first, second, cosine in pairs:
        if first in names and second in names:
            yield *names[first], names[second][1], cosine
