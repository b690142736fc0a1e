"""How sources are shown to users and found again from what users type."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from kgqa.documents import SourceKind
from kgqa.errors import InputError


@dataclass(frozen=True, slots=True)
class Source:
    path: str  # absolute, or a URL
    label: str
    kind: SourceKind
    title: str
    year: int | None
    original: Path | None  # the copy of a PDF


def is_url(path: str) -> bool:
    return path.lower().startswith(("http://", "https://"))


def label_sources(paths: Iterable[str]) -> dict[str, str]:
    """A URL is its own label. A file gets the shortest end of its path that no other file shares."""
    paths = list(paths)
    labels = {path: path for path in paths if is_url(path)}
    waiting = {path: PurePath(path).parts for path in paths if path not in labels}
    depth = 0
    while waiting:
        depth += 1
        counts = Counter(parts[-depth:] for parts in waiting.values())
        for path, parts in list(waiting.items()):
            if counts[parts[-depth:]] == 1 or depth >= len(parts):
                labels[path] = PurePath(*waiting.pop(path)[-depth:]).as_posix()
    return labels


def find_source(spelling: str, sources: Mapping[str, Source]) -> Source:
    """By URL, by any spelling of its path, or by the end of its path where that is unique."""
    for path in (spelling, str(Path(spelling).expanduser().resolve())):
        if path in sources:
            return sources[path]
    ending = PurePath(spelling).parts
    found = [source for source in sources.values() if ending and PurePath(source.path).parts[-len(ending) :] == ending]
    if not found:
        raise InputError(f"{spelling} is not a source of this knowledge base; `kgqa sources` lists them")
    if len(found) > 1:
        raise InputError(f"{spelling} could be any of: {', '.join(source.label for source in found)}")
    return found[0]
