"""Items → the reply's text, with numbered citations. Whatever is left out is counted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kgqa.answer.model import Answer, Citation, Item
from kgqa.answer.voice import Voice
from kgqa.facts import Evidence, Fact
from kgqa.link.mentions import thing_of
from kgqa.schema import Schema

SHOWN = 10
FACTS_A_LINE = 4
CITATIONS_A_FACT = 3
LONGEST_QUOTE = 600


@dataclass
class Section:
    title: str
    items: list[Item] = field(default_factory=list)
    against: list[Item] = field(default_factory=list)


def write_items(answer: Answer, heading: str, schema: Schema, limit: int | None = SHOWN) -> None:
    """Fills in the answer's text and citations from its items, against, passages and caveats."""
    write_sections(answer, [Section(heading, answer.items, answer.against)], schema, limit)


def write_sections(
    answer: Answer, sections: Iterable[Section], schema: Schema, limit: int | None, opening: str = ""
) -> None:
    writer = _Writer(answer, Voice(answer.language, schema), limit)
    blocks = [[opening]] if opening else []
    for section in sections:
        blocks += writer.section(section)
    if answer.passages:
        blocks.append(list(writer.passages()))
    answer.text = "\n\n".join("\n".join(lines) for lines in (*blocks, answer.caveats) if lines)
    answer.citations = list(writer.citations.values())


class _Writer:
    def __init__(self, answer: Answer, voice: Voice, limit: int | None) -> None:
        self._answer = answer
        self._voice = voice
        self._limit = limit
        self._subjects = {thing_of(concept) for concept in answer.subjects}
        self.citations: dict[tuple[str, int, int], Citation] = {}

    def section(self, section: Section) -> Iterator[list[str]]:
        voice, verdict = self._voice, self._answer.verdict
        if verdict:
            yield [voice.say("labelled", section.title, voice.say(verdict))]
        elif not section.items:
            yield [voice.say("nothing", section.title)]
        if section.items:
            yield list(
                self._list(
                    "" if verdict else section.title,
                    section.items,
                    None if verdict else self._usual_claim(section.items),
                )
            )
        if section.against:
            yield list(self._list(voice.say("against"), section.against, None))

    def passages(self) -> Iterator[str]:
        yield self._voice.say("heading", self._voice.say("passages"))
        for passage in self._answer.passages:
            yield f"- {_one_line(passage.quote)} {self._cite(passage, None)}"

    def _list(self, title: str, items: Sequence[Item], usual: tuple[str, tuple[str, str]] | None) -> Iterator[str]:
        voice, shown = self._voice, items[: self._limit]
        count = (
            voice.say("showing", len(shown), len(items)) if len(shown) < len(items) else voice.say("count", len(items))
        )
        if title or len(shown) < len(items):
            yield voice.say("heading", voice.say("bracketed", title, count).strip())
        for item in shown:
            yield from self._item(item, usual)

    def _item(self, item: Item, usual: tuple[str, tuple[str, str]] | None) -> Iterator[str]:
        """The heading has said what most facts say; any other is spelt out."""
        voice = self._voice
        plain = [fact for fact in item.facts if usual and self._claim(item, fact) == usual]
        if len(plain) == 1:
            yield f"- {voice.qualified(_one_line(item.name), plain[0])} {self._cited(plain[0])}"
        else:
            yield f"- {_one_line(item.name)}"
            shown = plain[: self._limit and FACTS_A_LINE]
            yield from (f"    {voice.qualified('', fact).strip()} {self._cited(fact)}" for fact in shown)
            if len(plain) > len(shown):
                yield f"    {voice.say('more', len(plain) - len(shown))}"
        yield from (f"    {note}" for note in item.notes)
        # A condition that could not be compared is shown whole.
        doubtful = [fact for fact in item.facts[:1] if item.applies == "unknown" and "condition" in fact.qualifiers]
        quotes = [place.quote for fact in doubtful for place in fact.evidence[:1] if place.head_span or place.tail_span]
        yield from (f"    {voice.say('as_written', _one_line(quote)[:LONGEST_QUOTE])}" for quote in quotes)
        spelt = {fact.id for fact in plain}
        yield from self._statements([fact for fact in (*item.facts, *item.related) if fact.id not in spelt])

    def _statements(self, facts: Iterable[Fact]) -> Iterator[str]:
        voice = self._voice
        groups: dict[tuple[str, str, bool], list[Fact]] = {}
        for fact in facts:
            groups.setdefault((fact.head.id, fact.relation, fact.negated), []).append(fact)
        lines = list(groups.values())[: self._limit]
        for group in lines:
            shown = group[: None if group[0].relation == "CONTAINS" else self._limit and FACTS_A_LINE]
            tails = [f"{voice.qualified(voice.name(fact.tail), fact)} {self._cited(fact)}" for fact in shown]
            tails += [voice.say("more", len(group) - len(shown))] if len(group) > len(shown) else []
            yield f"    {_one_line(voice.statement(group[0], voice.say('semicolon').join(tails)))}"
        if len(groups) > len(lines):
            yield f"    {voice.say('more', len(groups) - len(lines))}"

    def _claim(self, item: Item, fact: Fact) -> tuple[str, tuple[str, str]] | None:
        """The relation and the other end, where the fact links the item directly to a subject of the question."""
        if item.concept and not fact.negated:
            ends = [thing_of(fact.head), thing_of(fact.tail)]
            if thing_of(item.concept) in ends:
                ends.remove(thing_of(item.concept))
                return (fact.relation, ends[0]) if ends[0] in self._subjects else None
        return None

    def _usual_claim(self, items: Sequence[Item]) -> tuple[str, tuple[str, str]] | None:
        claims = Counter(self._claim(item, item.facts[0]) for item in items[: self._limit] if item.facts)
        claims.pop(None, None)
        return next(iter(claims)) if len(claims) == 1 and len(self._subjects) == 1 else None

    def _cited(self, fact: Fact) -> str:
        # One passage of each source first, so that no source goes unnamed.
        firsts = {place.source: place for place in reversed(fact.evidence)}
        places = sorted(fact.evidence, key=lambda place: (firsts[place.source] is not place, -(place.year or 0)))
        return "".join(dict.fromkeys(self._cite(place, fact) for place in places[:CITATIONS_A_FACT]))

    def _cite(self, place: Evidence, fact: Fact | None) -> str:
        key = place.source, place.start, place.end
        citation = self.citations.setdefault(key, Citation(len(self.citations) + 1, place, []))
        if fact and all(fact.id != known.id for known in citation.facts):
            citation.facts.append(fact)
        return f"[{citation.number}]"


def _one_line(text: str) -> str:
    return " ".join(text.split())
