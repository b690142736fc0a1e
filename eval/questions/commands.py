"""`kgqa eval questions`."""

from pathlib import Path
from typing import Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, print_json
from kgqa.errors import InputError

commands = typer.Typer()


@commands.command()
def questions(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `question` and `answers`, a list of lists of names.")],
    db: DbOption = DEFAULT_DB,
    misses: Annotated[bool, typer.Option(help="First print each question that was not answered right.")] = False,
) -> None:
    """Score the answers to questions against expected names, and time them."""
    from eval.questions.scoring import Question, score, summary
    from kgqa.decoding import read_json_lines
    from kgqa.knowledge_base import KnowledgeBase

    kb, scored = KnowledgeBase(db), []
    for line in read_json_lines(file, Question):
        if isinstance(line, InputError):
            raise line
        scored.append(score(kb, line))
        if misses and scored[-1].outcome != "right":
            print_json(scored[-1].to_json())
    if not scored:
        raise InputError(f"{file} holds no questions")
    print_json(summary(scored))
