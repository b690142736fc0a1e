"""`kgqa ask`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel

from kgqa.answer.model import Answer
from kgqa.console import DEFAULT_DB, DbOption, JsonOption, print_json, tell
from kgqa.errors import InputError, UsageError
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()


class BatchLine(BaseModel):
    question: str
    history: list[str] = []


@commands.command()
def ask(
    questions: Annotated[list[str] | None, typer.Argument(help="Several questions are one conversation.")] = None,
    batch: Annotated[Path | None, typer.Option(help="JSON Lines with `question`, each asked on its own.")] = None,
    as_json: JsonOption = False,
    db: DbOption = DEFAULT_DB,
) -> None:
    """Answer questions, in Chinese or English, with the source passages."""
    if bool(questions) == bool(batch):
        raise UsageError("give either questions or --batch FILE")
    kb = KnowledgeBase(db)
    failed = False
    for result in batch_answers(kb, batch) if batch else conversation(kb, questions or []):
        if isinstance(result, InputError):
            failed = True
            tell(f"error: {result}")
            if as_json:
                print_json(Answer("", "clarify", str(result), route="none").to_json() | {"error": str(result)})
        elif as_json:
            print_json(result.to_json())
        else:
            print(printed(result))
    if failed:
        raise typer.Exit(1)


def conversation(kb: KnowledgeBase, questions: list[str]) -> Iterator[Answer | InputError]:
    for turn, question in enumerate(questions):
        yield attempt(kb, BatchLine.model_construct(question=question, history=questions[:turn]))


def batch_answers(kb: KnowledgeBase, path: Path) -> Iterator[Answer | InputError]:
    from kgqa.decoding import read_json_lines

    for line in read_json_lines(path, BatchLine):
        yield line if isinstance(line, InputError) else attempt(kb, line)


def attempt(kb: KnowledgeBase, line: BatchLine) -> Answer | InputError:
    try:
        return kb.ask(line.question, line.history)
    except InputError as error:
        return error


def printed(answer: Answer) -> str:
    lines = [f"> {answer.question}", *([f"({answer.reading})"] if answer.reading else []), "", answer.text, ""]
    for citation in answer.citations:
        evidence = citation.evidence
        place = f"p. {evidence.page}" if evidence.page else f"line {evidence.line}"
        lines.append(f"[{citation.number}] {evidence.source}, {place}: {' '.join(evidence.quote.split())}")
    return "\n".join([*lines, *(f"→ {suggestion}" for suggestion in answer.suggestions), ""])
