"""A Sentence is a piece of text with its names and with what the document has said above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from builder.extract.extractor import Mention
from builder.extract.prose.conditions import Condition, find_conditions
from builder.extract.prose.names import Glossary, Name, find_names
from builder.extract.prose.phrases import Phrase, find_phrases
from builder.extract.prose.text import Text, overlap
from builder.extract.prose.wording.loading import Role, word
from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.names import fold

# In a sentence's skeleton each phrase is the mark of its family, padded to the phrase's length.
MARKED = ("treatment", "problem", "test", "Factor", "Food", "Gene", "Pathogenesis", "Anatomy", "Department")
MARKS = {family: chr(0xF0001 + index) for index, family in enumerate(MARKED)}
PADDING = chr(0xF0000)
BENEFITS = ("TREATS", "PREVENTS")
# In these the tail is what a text is about, and the heads are what it lists.
LISTS_HEADS = (*BENEFITS, "CAUSES", "RISK_FACTOR_FOR", "EXACERBATES", "IS_A")


@dataclass(frozen=True, slots=True)
class Scope:
    """What a title, heading, label, lead-in or earlier sentence says of the text that follows."""

    problem: Name | None = None
    treatments: tuple[Name, ...] = ()
    syndrome: Name | None = None
    role: Role | None = None
    section: str = ""  # the nearest role above, even where it no longer says what the entries are
    patient: Name | None = None  # whom a heading is about: those in whom a bare "avoid X" forbids X
    bystander: Name | None = None  # the document's topic, in a section on treating something else
    regimen: Name | None = None  # in a table, the regimen that the row is a part of
    conditions: tuple[str, ...] = ()
    unnamed_group: bool = False  # below a row such as "Others", which narrows the patients without saying how
    carried: tuple[str, ...] = ()  # the conditions of the recommendation just before
    kind: str = ""  # label, trial or recommendation
    grade: str = ""
    strength: str = ""
    denial: str = ""  # the words of a lead-in such as "Do not offer:"
    third_class_denies: bool = False  # the document grades as Ⅰ, Ⅱa, Ⅱb and Ⅲ, where Ⅲ advises against
    harm: str = ""  # what a label's warning is headed by
    boxed: bool = False  # inside a boxed warning
    comorbid: bool = False  # a disease named below is the patient's other illness, not the topic
    lead_in: int | None = None  # where the sentence that opened this list starts


@dataclass
class Sentence:
    text: Text
    scope: Scope
    glossary: Glossary
    entry: bool = False  # a heading, label, list item or cell: it may be a bare name
    title: bool = False  # a heading or label
    quoted: Span | None = None  # the passage to cite, where that is more than the sentence
    sequel: Text | None = None  # the text that a heading, label or lead-in introduces
    label: Text | None = None  # the run-in label straight before it, or its column's header
    first: bool = True  # of its paragraph
    after: Text | None = None  # the next sentence of its paragraph
    schedule: Qualifiers | None = None  # only in a table: the frequency, route and duration in the cell's row
    mentions: Sequence[Mention] = ()

    @cached_property
    def names(self) -> list[Name]:
        return find_names(self.text, self.glossary, self.mentions)

    @cached_property
    def phrases(self) -> list[Phrase]:
        topic = fold(self.scope.problem.text) if self.scope.problem else ""
        return find_phrases(self.text, self.names, bool(word("combined_by_default").search(topic + self.text.folded)))

    @cached_property
    def skeleton(self) -> str:
        characters = list(self.text.folded)
        for phrase in self.phrases:
            if phrase.family in MARKS:
                start, end = phrase.at
                characters[start:end] = MARKS[phrase.family] + PADDING * (end - start - 1)
        return "".join(characters)

    @cached_property
    def conditions(self) -> list[Condition]:
        return find_conditions(self.text)

    def says(self, name: str) -> bool:
        """Does the wording of this name occur, outside the sentence's names?"""
        return word(name).search(self.skeleton) is not None

    def written(self, found: re.Match[str] | None) -> str:
        """The words behind a match in the folded text or the skeleton."""
        return self.text.written[found.start() : found.end()].strip() if found else ""

    def holds(self, name: Name) -> bool:
        """Is the name written in this sentence, rather than handed down to it?"""
        return name.sentence_start == self.text.span[0]

    def list_start(self, name: Name) -> int:
        """Where the phrase that holds one of the sentence's names starts."""
        return next((phrase.at[0] for phrase in self.phrases if overlap(phrase.at, name.at)), name.at[0])

    def in_condition(self, at: Span) -> bool:
        return any(overlap(at, condition.at) for condition in self.conditions)

    def finds(self, name: str, at: Span) -> bool:
        """Does the wording occur in this stretch, other than in a condition?"""
        return any(not self.in_condition(found.span()) for found in word(name).finditer(self.skeleton, *at))

    def in_role(self, *names: str) -> bool:
        return self.scope.role is not None and self.scope.role.name in names


@dataclass(slots=True)
class Statement:
    """What a rule or the model read in a sentence, before negation and qualifiers make it a Claim."""

    head: Name
    relation: str
    tail: Name
    sentence: Sentence
    at: Span  # the words that state it
    source: str  # the rule's name, or "model"
    qualifiers: Qualifiers = field(default_factory=dict)
    final: bool = False  # its rule has read negation and conditions itself
    denial_is_the_cue: bool = False
    negated: bool = False
    confidence: float | None = None  # the model's, where it read the same
    doubt: str = ""  # why its reader leaves it to a reviewer
