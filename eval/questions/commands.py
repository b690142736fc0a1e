"""`kgqa eval questions` and `kgqa eval readings`."""

from pathlib import Path
from typing import Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, print_json

commands = typer.Typer()


@commands.command()
def questions(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `question` and `answers`, a list of lists of names.")],
    db: DbOption = DEFAULT_DB,
    misses: Annotated[bool, typer.Option(help="First print each question that was not answered right.")] = False,
) -> None:
    """Score the answers to questions against expected names, and time them."""
    from eval.questions.scoring import Question, score, summary
    from eval.rows import read_rows
    from kgqa.knowledge_base import KnowledgeBase

    kb, scored = KnowledgeBase(db), []
    for question in read_rows(file, Question):
        scored.append(score(kb, question))
        if misses and scored[-1].outcome != "right":
            print_json(scored[-1].to_json())
    print_json(summary(scored))


@commands.command()
def readings(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `id` and `question`.")],
    db: DbOption = DEFAULT_DB,
    sample: Annotated[int, typer.Option(min=1, help="How many to draw at random.")] = 200,
    seed: int = 0,
) -> None:
    """Print how a random sample of unlabelled questions is read, for judging."""
    from eval.questions.readings import sampled_readings
    from kgqa.knowledge_base import KnowledgeBase

    for reading in sampled_readings(KnowledgeBase(db), file, sample, seed):
        print_json(reading)
