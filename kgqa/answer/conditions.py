"""A source often says "treats hypertension, in pregnancy" where the question says 妊娠高血压."""

from collections.abc import Callable, Iterator

from kgqa.answer.applying import limits_of, names_any
from kgqa.facts import Fact
from kgqa.link.linker import Linker, bare_name
from kgqa.link.mentions import Mention
from kgqa.parse.situation import belongs_to, read_situation


def broader_names(mention: Mention, linker: Linker) -> Iterator[tuple[Mention, Callable[[Fact], bool]]]:
    """Each known problem inside the name, with a test for its facts whose own limits make up the rest of the name."""
    written = mention.written
    for start, end, inner in linker.candidates(written):
        if inner.concepts and "Disease" in inner.types and not inner.is_same(mention):
            rest = f"{written[:start]} {written[end:]}"
            yield inner, stated_for(mention, rest, linker.lookup(bare_name(rest)) if bare_name(rest) else None)


def stated_for(whole: Mention, rest: str, named: Mention | None = None) -> Callable[[Fact], bool]:
    """Whether a fact's limits hold the whole name, or what its `rest` describes or has `named`."""
    people = read_situation(rest)
    spellings = [*whole.spellings, *(named.spellings if named and "problem" in named.families else ())]

    def is_stated_for(fact: Fact) -> bool:
        limits = "; ".join((*limits_of(fact), fact.qualifiers.get("indication", "")))
        return names_any(limits, spellings) or belongs_to(people, limits) == "yes"

    return is_stated_for
