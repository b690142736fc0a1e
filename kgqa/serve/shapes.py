"""The REST API's JSON, for OpenAPI. Replies are written by `to_json`; a test holds them to these shapes."""

from typing import Any

from pydantic import BaseModel, Field

from kgqa.answer.model import AnswerStatus, Applies, Route, Verdict


class Evidence(BaseModel):
    source: str
    page: int | None = Field(description="A PDF page's position, from 1.")
    line: int
    start: int = Field(description="In code points of the source's stored text: `text[start:end] == quote`.")
    end: int
    quote: str
    title: str
    year: int | None
    claim: str | None = Field(description="Null for a search hit.")


class Fact(BaseModel):
    id: str
    head: str
    head_type: str
    relation: str
    tail: str
    tail_type: str
    negated: bool = Field(description="The source denies this, or advises against it.")
    qualifiers: dict[str, str] = Field(description="Condition, grade, dose and so on. Show them with the fact.")
    confidence: float
    evidence: list[Evidence]


class Item(BaseModel):
    name: str
    type: str
    aliases: list[str]
    applies: Applies = Field(description="To the patient that the question describes.")
    facts: list[Fact]
    notes: list[str]
    related: list[Fact] = Field(description="Its doses, warnings and regimens, and what contradicts it.")


class Citation(Evidence):
    number: int = Field(description="The `[n]` in the answer's text.")
    facts: list[str]


class Subject(BaseModel):
    id: str
    name: str
    type: str


class Answer(BaseModel):
    question: str
    status: AnswerStatus
    reading: str = Field(description="How the question was understood.")
    route: Route
    language: str
    text: str
    cypher: str
    parameters: dict[str, Any]
    verdict: Verdict | None = Field(description="Of a yes/no question.")
    total: int
    items: list[Item] = Field(description="Complete, even where the text shows only the first.")
    against: list[Item] = Field(description="Denied, advised against, or ruled out for the stated patient.")
    caveats: list[str]
    passages: list[Evidence] = Field(description="Search hits, offered when the graph has no answer.")
    citations: list[Citation]
    subjects: list[Subject]
    suggestions: list[str] = Field(description="Questions to ask next or, with status `clarify`, to choose among.")


class Concept(Subject):
    en: str
    zh: str
    aliases: list[str]
    codes: list[str]


class ConceptFacts(Concept):
    total: int = Field(description="How many facts there are; `facts` is one page of them.")
    facts: list[Fact]


class Rows(BaseModel):
    columns: list[str]
    rows: list[list[Any]]
    truncated: bool
    notes: list[str]


class Patterns(BaseModel):
    analysis: str
    title: str
    method: str
    denominator: int = Field(description="How many prescriptions or cases were counted.")
    unit: str
    filters: list[dict[str, Any]] = Field(description="What each filter left out.")
    notes: list[str]
    total: int = Field(description="How many rows there are before `limit`.")
    rows: list[dict[str, Any]] = Field(description="As `kgqa mine --json` prints them.")


class Cases(BaseModel):
    total: int
    unit: str
    visits: list[dict[str, Any]] = Field(description="Each with its findings, herbs and de-identified passage.")


class Health(BaseModel):
    status: str
    snapshot: str = Field(description="Changes whenever a build publishes.")
    sample: bool = Field(description="Whether it holds the model-written sample.")
