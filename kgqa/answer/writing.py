"""Items → the reply's lines and text, with numbered citations. Whatever is left out is counted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from kgqa.answer.applying import is_limited, limits_of
from kgqa.answer.citing import Citing
from kgqa.answer.folding import with_followers
from kgqa.answer.formulas import Version, versions
from kgqa.answer.lines import Line, Tone, plain_text
from kgqa.answer.model import Answer, Item
from kgqa.answer.phrasing import is_caution, label_of, limits_phrase, statement, tail_phrase, verdict_wording
from kgqa.answer.voice import Voice
from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.ledger.ledger import Ledger
from kgqa.link.mentions import thing_of
from kgqa.names import name_key
from kgqa.quotes import legible

SHOWN = 10
SHOWN_VERSIONS = 3
LINES_A_LABEL = 4
OTHER_WORDINGS = 2
NAMES_A_LINE = 12
LONGEST_QUOTE = 600
ALARMING = frozenset({"HAS_WARNING", "CONTRAINDICATED_IN", "INTERACTS_WITH", "EXACERBATES"})
LISTED = frozenset({"CONTAINS", "CONTRAINDICATED_IN", "HAS_ADVERSE_EFFECT", "HAS_SYMPTOM", "IS_A"})

Claim = tuple[str, tuple[str, str]]  # a relation, and the subject at its other end


@dataclass
class Section:
    title: str
    items: list[Item] = field(default_factory=list)
    against: list[Item] = field(default_factory=list)
    others: list[Item] = field(default_factory=list)  # stated only for other patients, or excluded by the question
    relation: str = ""  # that the title speaks of, where that is known
    cautioned: bool = False  # something speaks against an item for this patient, short of ruling it out


def write_items(answer: Answer, heading: str, snapshot: Snapshot, limit: int | None = SHOWN) -> None:
    """Fills in the answer's lines, text and citations from its items, against, passages and caveats."""
    write_sections(answer, [Section(heading, answer.items, answer.against)], snapshot, limit)


def write_sections(
    answer: Answer, sections: Iterable[Section], snapshot: Snapshot, limit: int | None, opening: str = ""
) -> None:
    voice = Voice(answer.language, snapshot.schema)
    writer = _Writer(answer, voice, snapshot.ledger, limit)
    answer.lines = [Line("heading", opening)] if opening else []
    for section in sections:
        answer.lines += writer.section(section)
    answer.lines += writer.passages()
    if writer.has_cut:
        answer.suggestions.insert(0, voice.say("show_all"))
    answer.text = "\n\n".join(filter(None, (plain_text(answer.lines, voice), "\n".join(answer.caveats))))
    answer.citations = list(writer.citing.citations.values())


class _Writer:
    def __init__(self, answer: Answer, voice: Voice, ledger: Ledger, limit: int | None) -> None:
        self._answer = answer
        self._ledger = ledger
        self._voice = voice
        self._limit = limit
        self._subjects = {thing_of(concept) for concept in answer.subjects}
        self._subject_keys = {name_key(n) for c in answer.subjects for n in (c.name, c.en, c.zh, *c.aliases) if n}
        self._quoted: set[str] = set()
        self.citing = Citing(answer, voice)
        self.has_cut = False  # whether "show all" would add anything

    def section(self, section: Section) -> Iterator[Line]:
        voice, verdict = self._voice, self._answer.verdict
        if verdict:
            said = voice.say(
                "labelled",
                section.title,
                voice.say(verdict_wording(verdict, [fact for item in section.against for fact in item.facts])),
            )
            yield Line("heading", said, tone="against" if verdict == "no" else "")
        elif not section.items:
            yield Line(
                "heading", voice.say("nothing_for" if section.against or section.others else "nothing", section.title)
            )
        usual = None if verdict else self._usual_claim(section)
        if not verdict and (formulas := versions(section.items)):
            yield from self._formulas(section.title, formulas)
        else:
            yield from self._list("" if verdict else section.title, section.items, usual=usual)
        yield from self._precautions(section.items)
        yield from self._list("" if verdict == "no" else voice.say("against"), section.against, "against")
        yield from self._list(voice.say("others"), section.others, usual=usual)

    def passages(self) -> Iterator[Line]:
        if self._answer.passages:
            yield Line("heading", self._voice.say("heading", self._voice.say("passages")))
        for passage in self._answer.passages:
            yield Line("item", f"{_one_line(legible(self._ledger, passage))} {self.citing.mark(passage)}")

    def _list(self, title: str, items: Sequence[Item], tone: Tone = "", usual: Claim | None = None) -> Iterator[Line]:
        """The title has made the `usual` claim, so only other facts are spelt out."""
        voice = self._voice
        groups = list(with_followers(items) if self._limit else ((item, []) for item in items))[: self._limit]
        shown = sum(1 + len(members) for _, members in groups)
        self.has_cut |= shown < len(items)
        if items and (title or shown < len(items)):
            count = voice.say("showing", shown, len(items)) if shown < len(items) else voice.say("count", len(items))
            # One amount may take several lines, so a count of them all would not match.
            whole_doses = shown == len(items) and items[0].type == "Dose"
            heading = voice.say("heading", title) if whole_doses else voice.say("counted", title, count)
            yield Line("heading", heading.strip(" —，"), tone=tone)
        for item, members in groups:
            plain = [fact for fact in item.facts if usual and self._claim(item, fact) == usual]
            lines = list(self._item(item, plain))
            if members:
                links = [links[0] for member in members for links in member.grounds.values() if links]
                names = voice.join(member.name for member in members)
                lines.append(Line("detail", f"{names} {self.citing.marks(links)}", voice.say("label followers")))
            yield from (replace(line, tone=line.tone or tone) for line in lines)

    def _formulas(self, title: str, formulas: Sequence[Version]) -> Iterator[Line]:
        voice, shown = self._voice, formulas[: self._limit and SHOWN_VERSIONS]
        counted = voice.say("counted", title, voice.say("versions", len(shown), len(formulas)))
        self.has_cut |= len(shown) < len(formulas)
        yield Line("heading", counted if len(formulas) > 1 else voice.say("heading", title))
        for whole, herbs in shown:
            yield Line("item", limits_phrase(whole, voice), voice.name(whole.head))
            listed = voice.join(tail_phrase(herb, voice) for herb in herbs)
            yield Line("detail", f"{listed} {self.citing.marks(herbs)}", voice.say("count", len(herbs)))

    def _opening(self, item: Item, plain: Sequence[Fact]) -> Iterator[Line]:
        """Its name, under the limits of its best fact; a dose once for each case that it is given for."""
        voice, name = self._voice, _one_line(item.name)
        if item.type == "Dose":
            doses = [self._without_subject(fact) for fact in item.facts if fact.relation == "HAS_DOSE"]
            for text, facts in _grouped(doses, lambda fact: tail_phrase(fact, voice)).items():
                drug = voice.name(facts[0].head)
                label, whole = (facts[0].tail.name, text) if plain else (drug, voice.say("labelled", drug, text))
                yield Line("item", f"{whole.removeprefix(label)} {self.citing.marks(facts)}", label)
            return
        wordings = _grouped(map(self._without_subject, plain), lambda fact: limits_phrase(fact, voice))
        first = next(iter(wordings), "")
        yield Line("item", f"{first} {self.citing.marks(wordings.pop(first, ()))}".rstrip(), name)
        limited = {text.strip()[1:-1]: facts for text, facts in wordings.items() if is_limited(facts[0]) and text}
        yield from self._details(voice.say("label also"), limited, most=OTHER_WORDINGS)

    def _item(self, item: Item, plain: Sequence[Fact]) -> Iterator[Line]:
        voice = self._voice
        yield from self._opening(item, plain)
        for note in (note for note in item.notes if note != voice.say("other_case")):
            yield Line("detail", f"{note} {self.citing.marks(item.grounds.get(note, ()))}".rstrip())
        spelt = {fact.id for facts in (plain, *item.grounds.values()) for fact in facts}
        spelt |= {fact.id for fact in item.facts if item.type == "Dose" and fact.relation == "HAS_DOSE"}
        rest = [fact for fact in (*item.facts, *item.related) if fact.id not in spelt]
        yield from self._statements(
            item.concept, [f for f in rest if f in item.facts or not self._is_precaution(item, f)]
        )
        # A condition that could not be compared is shown whole.
        doubtful = [fact for fact in item.facts[:1] if item.applies == "unknown" and "condition" in fact.qualifiers]
        for place in (place for fact in doubtful for place in fact.evidence[:1] if place.head_span or place.tail_span):
            quote = _one_line(legible(self._ledger, place))
            quote = quote[:LONGEST_QUOTE] + "…" * (len(quote) > LONGEST_QUOTE)
            if quote not in self._quoted:
                self._quoted.add(quote)
                yield Line("detail", voice.quoted([quote]), voice.say("as_written"))

    def _precautions(self, items: Sequence[Item]) -> Iterator[Line]:
        """Those of the drug that was asked about stand once, after its doses or uses."""
        facts = [fact for item in items for fact in item.related if self._is_precaution(item, fact)]
        for name, own in _grouped(facts, lambda fact: self._voice.name(fact.head)).items():
            yield Line("heading", self._voice.say("heading", self._voice.say("precautions")), tone="warning")
            yield Line("item", "", name)
            yield from self._statements(own[0].head, own)

    def _is_precaution(self, item: Item, fact: Fact) -> bool:
        about_item = item.concept and thing_of(item.concept) in (thing_of(fact.head), thing_of(fact.tail))
        return not about_item and thing_of(fact.head) in self._subjects and fact.relation in ALARMING

    def _statements(self, concept: Concept | None, facts: Sequence[Fact]) -> Iterator[Line]:
        voice = self._voice

        def label(fact: Fact) -> str:
            return label_of(fact, voice) if concept and thing_of(fact.head) == thing_of(concept) else ""

        gravest = sorted(map(self._without_subject, facts), key=is_caution)
        for name, labelled in _grouped(gravest, label).items():
            for relation, alike in _grouped(labelled, lambda fact: fact.relation).items():
                tone: Tone = "warning" if relation in ALARMING or alike[0].negated else ""
                if name and relation in LISTED:
                    yield Line("detail", self._in_one_line(alike), name, tone)
                else:
                    wordings = _grouped(alike, lambda f: (tail_phrase if label(f) else statement)(f, voice))
                    yield from self._details(name, wordings, tone)

    def _in_one_line(self, facts: Sequence[Fact]) -> str:
        """Each tail once, in its first fact's words, unless their limits differ."""
        voice = self._voice
        groups = list(_grouped(facts, lambda fact: f"{voice.name(fact.tail)} {limits_of(fact)}").values())
        shown = groups[: self._limit and NAMES_A_LINE]
        parts = [f"{_one_line(tail_phrase(group[0], voice))} {self.citing.marks(group)}" for group in shown]
        parts += [voice.say("more", len(groups) - len(shown))] if len(groups) > len(shown) else []
        return voice.say("semicolon").join(parts)

    def _without_subject(self, fact: Fact) -> Fact:
        """An indication that is the very subject of the question goes without saying."""
        if name_key(fact.qualifiers.get("indication", "")) not in self._subject_keys:
            return fact
        return replace(fact, qualifiers={key: value for key, value in fact.qualifiers.items() if key != "indication"})

    def _details(
        self, label: str, wordings: dict[str, list[Fact]], tone: Tone = "", most: int = LINES_A_LABEL
    ) -> Iterator[Line]:
        shown = list(wordings)[: self._limit and most]
        for text in shown:
            yield Line("detail", f"{_one_line(text)} {self.citing.marks(wordings[text])}", label, tone)
        if len(wordings) > len(shown):
            self.has_cut = True
            yield Line("detail", self._voice.say("more", len(wordings) - len(shown)), label, tone)

    def _claim(self, item: Item, fact: Fact) -> Claim | None:
        """The relation and the subject, where the fact links the item to a subject, directly or through a class."""
        if not item.concept or fact.negated:
            return None
        members = {
            thing_of(link.tail): thing_of(link.head)
            for links in item.grounds.values()
            for link in links
            if link.relation == "IS_A" and link is not fact and link.tail.type == "DrugClass"
        }
        for ends in (
            [thing_of(fact.head), thing_of(fact.tail)],
            [members.get(t, t) for t in map(thing_of, (fact.head, fact.tail))],
        ):
            if thing_of(item.concept) in ends:
                ends.remove(thing_of(item.concept))
                if ends[0] in self._subjects:
                    return fact.relation, ends[0]
        return None

    def _usual_claim(self, section: Section) -> Claim | None:
        claims = {
            self._claim(item, fact) for item in (section.items or section.others)[: self._limit] for fact in item.facts
        }
        fitting = [claim for claim in claims if claim and section.relation in ("", claim[0])]
        return fitting[0] if len(fitting) == 1 and (len(self._subjects) == 1 or section.relation) else None


def _grouped(facts: Iterable[Fact], wording: Callable[[Fact], str]) -> dict[str, list[Fact]]:
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(wording(fact), []).append(fact)
    return groups


def _one_line(text: str) -> str:
    return " ".join(text.split())
