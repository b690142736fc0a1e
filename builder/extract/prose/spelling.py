"""Drug names that are spelt by sound with another character than the lexicon's: 吲哒帕胺 for 吲达帕胺."""

from functools import lru_cache

from builder.extract.prose.wording.loading import wording
from kgqa.lexicon.lexicon import default_lexicon

SHORTEST = 4  # one character is too much of a shorter name


@lru_cache(maxsize=1 << 12)
def usual_spelling(written: str) -> str | None:
    """The one known drug that an unknown name becomes when a character is swapped for its like."""
    lexicon = default_lexicon()
    if len(written) < SHORTEST or written.isascii() or lexicon.lookup(written):
        return None
    swapped = {
        written[:index] + other + written[index + 1 :]
        for index, character in enumerate(written)
        for group in wording().words["same_sound"]
        if character in group
        for other in group
    }
    drugs = [name for name in swapped if any(entry.type == "Drug" for entry in lexicon.lookup(name))]
    return drugs[0] if len(drugs) == 1 else None
