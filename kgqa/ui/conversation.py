"""A question with those before it. The asker keeps the history, so the server holds none and users cannot mix."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from kgqa.answer.asking import LONGEST_QUESTION

LONGEST_HISTORY = 50
Question = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)]


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: Question
    history: list[Question] = Field([], max_length=LONGEST_HISTORY, description="Earlier questions, oldest first.")
