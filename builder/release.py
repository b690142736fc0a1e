"""Identifies the code and data files that shape claims and graphs, so that an upgrade redoes what it affects."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

import kgqa

BUILDER = Path(__file__).parent
KGQA = Path(kgqa.__file__).parent
SHARED = [KGQA / "data", KGQA / "lexicon", KGQA / "names.py"]
STEPS = [BUILDER / step for step in ("read", "extract", "check", "cases")]
EXTRACTION = (*SHARED, *STEPS, KGQA / "prescriptions", KGQA.parent / "prompts" / "cases")
TERM_READING = (BUILDER / "read", BUILDER / "align" / "terms")
CASEBOOK = (BUILDER / "cases" / "casebook.py", KGQA / "mine" / "casebook.py", KGQA / "prescriptions")
PUBLICATION = (*SHARED, *CASEBOOK, KGQA / "graph", BUILDER / "align", BUILDER / "publish")


@cache
def digest_of(parts: tuple[Path, ...]) -> str:
    digest = blake2b(digest_size=8)
    for part in parts:
        for path in sorted(part.rglob("*")) if part.is_dir() else [part]:
            if path.suffix in (".py", ".yaml", ".tsv", ".json", ".txt"):
                digest.update(path.read_bytes())
    return digest.hexdigest()
