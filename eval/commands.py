"""`kgqa eval`: joins the measurements."""

import typer

commands = typer.Typer(help="Measure accuracy and speed.", no_args_is_help=True)
