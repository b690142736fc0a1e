"""`kgqa eval`: joins the measurements."""

import typer

import eval.alignment.commands
import eval.cases.commands
import eval.documents.commands
import eval.extraction.commands
import eval.llm.commands
import eval.questions.commands
import eval.reading.commands
import eval.serving.commands
import eval.speed.commands

commands = typer.Typer(help="Measure accuracy and speed.", no_args_is_help=True)
commands.add_typer(eval.speed.commands.commands)
commands.add_typer(eval.serving.commands.commands)
commands.add_typer(eval.extraction.commands.commands)
commands.add_typer(eval.questions.commands.commands)
commands.add_typer(eval.documents.commands.commands)
commands.add_typer(eval.llm.commands.commands)
commands.add_typer(eval.alignment.commands.commands)
commands.add_typer(eval.cases.commands.commands)
commands.add_typer(eval.reading.commands.commands)
