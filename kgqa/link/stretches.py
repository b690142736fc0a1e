"""The stretches of a question that could be a name."""

import re
from collections.abc import Iterator

from kgqa.names import fold, is_abbreviation

LONGEST_NAME = {"words": 12, "characters": 32}
# A Latin word, or any other single character. A name is a run of these.
ATOM = re.compile(r"[a-z0-9\u00df-\u024f]+(?:'s(?![a-z]))?|\S")
SEPARATORS = frozenset(",;:?!。、")


def stretches(folded: str) -> Iterator[tuple[int, int]]:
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


def may_be(written: str, name: str) -> bool:
    """Keys ignore case, spaces and commas. An abbreviation is one word, and a comma must be the name's own."""
    if is_abbreviation(name) and not written.isupper() and " " in written:
        return False
    return SEPARATORS.intersection(fold(written)) <= set(fold(name))
