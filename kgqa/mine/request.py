"""What to mine. Every interface builds one of these."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from kgqa.datafiles import describe_invalid
from kgqa.errors import UsageError
from kgqa.schema import Language

Analysis = Literal[
    "herbs", "doses", "profile", "pairs", "itemsets", "rules", "symptom-rules", "clusters", "network", "formulas",
    "incompatible", "findings", "compare", "similar", "cases",
]  # fmt: skip
Conversion = Literal["modern", "market", "qing", "han"]
Order = Literal["count", "confidence", "lift", "phi"]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Names = Annotated[tuple[Name, ...], Field(max_length=50)]


class Cohort(BaseModel):
    """Which visits count. All of the given fields must hold."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    symptoms: Names = Field(
        default=(), description="All of these symptoms or signs: 鼻塞, 舌淡, 喷嚏:重, or 流涕|流清涕 for either."
    )
    without: Names = Field(default=(), description="None of these findings or herbs is recorded as present.")
    syndromes: Names = Field(default=(), description="Any of these.")
    diseases: Names = Field(default=(), description="Any of these.")
    outcomes: Names = Field(default=(), description="Any of these: 痊愈, 显效, 有效, 无效, 加重.")
    herbs: Names = Field(default=(), description="All of these were prescribed.")
    sources: Names = Field(default=(), description="From any of these files.")
    sex: Name | None = Field(default=None, description="男 or 女; male or female.")
    min_age: float | None = Field(default=None, ge=0, description="In completed years, inclusive.")
    max_age: float | None = Field(default=None, ge=0, description="In completed years, inclusive.")

    @model_validator(mode="after")
    def _ages_are_in_order(self) -> Self:
        if self.min_age is not None and self.max_age is not None and self.min_age > self.max_age:
            raise ValueError("the lowest age is above the highest")
        return self


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    analysis: Analysis = "herbs"
    cohort: Cohort = Cohort()
    first_visits: bool = Field(default=False, description="Count first visits only.")
    distinct: bool = Field(default=False, description="Count records with the same findings, herbs and doses once.")
    pool: bool = Field(default=True, description="Count processed forms (生甘草, 炙甘草) as one herb.")
    per: Literal["prescriptions", "cases"] = Field(default="prescriptions", description="The denominator.")
    min_support: float | None = Field(
        default=None, gt=0, le=1, description="A share: 0.05 is 5%. Default: 0.1; pairs: 0.01."
    )
    min_confidence: float = Field(default=0.5, ge=0, le=1)
    max_size: int | None = Field(default=None, ge=2, description="The most items in an itemset or a rule.")
    order: Order | None = Field(
        default=None, description="Of pairs and rules, highest first. Default: count; symptom-rules: phi."
    )
    top: int = Field(default=20, ge=2, le=60, description="How many of the commonest herbs are clustered or drawn.")
    clusters: int = Field(default=4, ge=1, le=60)
    units: Conversion | None = Field(
        default=None, description="The table that converts 钱 and 两 to grams. Default: none."
    )
    versus: Cohort | None = Field(default=None, description="For compare: the second cohort. Default: all the others.")
    like: Name | None = Field(
        default=None, description="For similar: a case's number, or a list of symptoms and herbs."
    )
    limit: int | None = Field(default=None, ge=1, description="The most rows returned.")
    language: Language = "en"


def checked_request(**fields: Any) -> Request:
    try:
        return Request.model_validate(fields)
    except ValidationError as error:
        raise UsageError(describe_invalid(error)) from error
