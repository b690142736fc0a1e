"""`kgqa cases` and `kgqa mine`."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import orjson
import typer

from kgqa.console import DEFAULT_DB, DbOption, JsonOption, tell
from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.request import Analysis, Cohort, Conversion, Order, checked_request
from kgqa.schema import Language

if TYPE_CHECKING:
    from kgqa.mine.results import Result

commands = typer.Typer()
ROWS_SHOWN = 30


def _filter(help_text: str) -> Any:
    return typer.Option(help=help_text, rich_help_panel="Cohort", show_default=False)


def _setting(help_text: str) -> Any:
    return typer.Option(help=help_text, rich_help_panel="Analysis")


def _print_lines(values: Any) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.writelines(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE) for value in values)


@commands.command()
def cases(db: DbOption = DEFAULT_DB, as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True) -> None:
    """Print the case records with their visits, as JSON Lines."""
    from kgqa.mine.casebook import casebook_of, has_cases
    from kgqa.mine.visits import cases_json

    snapshot = KnowledgeBase(db).snapshot()
    if has_cases(snapshot):
        _print_lines(cases_json(casebook_of(snapshot)))
    else:
        tell("There are no case records; add some with `kgqa build --cases FILE`.")


@commands.command()
def mine(
    analysis: Annotated[Literal[Analysis, "report"], typer.Argument(help="What to count; report runs them all.")],
    db: DbOption = DEFAULT_DB,
    as_json: JsonOption = False,
    symptom: Annotated[
        list[str] | None, _filter("Has this: 鼻塞, 舌淡, 喷嚏:重, or either of A|B. Repeat for all.")
    ] = None,
    without: Annotated[list[str] | None, _filter("This finding or herb is absent or not recorded.")] = None,
    syndrome: Annotated[list[str] | None, _filter("Repeat for any of several.")] = None,
    disease: Annotated[list[str] | None, _filter("Repeat for any of several.")] = None,
    outcome: Annotated[list[str] | None, _filter("痊愈, 显效, 有效, 无效 or 加重. Repeat for any of several.")] = None,
    herb: Annotated[list[str] | None, _filter("Was given this herb. Repeat for all.")] = None,
    source: Annotated[list[str] | None, _filter("A file of cases. Repeat for any of several.")] = None,
    sex: Annotated[str | None, _filter("男 or 女; male or female.")] = None,
    age: Annotated[str | None, _filter("In years, inclusive: 18-60, 60- or 0-14.")] = None,
    first_visits: Annotated[bool, _filter("Count first visits only.")] = False,
    distinct: Annotated[bool, _filter("Count records with the same findings, herbs and doses once.")] = False,
    pool: Annotated[bool, _setting("Count processed forms (生甘草, 炙甘草) as one herb.")] = True,
    per: Annotated[Literal["prescriptions", "cases"], _setting("The denominator.")] = "prescriptions",
    min_support: Annotated[float | None, _setting("A share: 0.05 is 5%. Default: 0.1; for pairs 0.01.")] = None,
    min_confidence: Annotated[float, _setting("A share.")] = 0.5,
    max_size: Annotated[int | None, _setting("The most items in an itemset or a rule.")] = None,
    order: Annotated[Order | None, _setting("Of pairs and rules. Default: count; for symptom-rules phi.")] = None,
    top: Annotated[int, _setting("How many herbs are clustered or drawn.")] = 20,
    clusters: Annotated[int, _setting("How many clusters.")] = 4,
    versus: Annotated[
        list[str] | None, _setting("compare: a filter of cohort B, as sex=女. Default: the rest.")
    ] = None,
    like: Annotated[str | None, _setting("similar: a case's number, or symptoms and herbs.")] = None,
    units: Annotated[Conversion | None, _setting("doses: the table that converts 钱 and 两 to grams.")] = None,
    unit_table: Annotated[Path | None, _setting("Your own CSV of unit, grams.")] = None,
    properties: Annotated[Path | None, _setting("Your own CSV of herb, nature, flavours, meridians.")] = None,
    formulas: Annotated[Path | None, _setting("Your own CSV of formula, herbs.")] = None,
    limit: Annotated[int | None, typer.Option(help="The most rows to print or save.")] = None,
    row: Annotated[int | None, typer.Option(min=1, help="Print the visits behind this row instead, as JSON.")] = None,
    out: Annotated[
        list[Path] | None, typer.Option(help="Save as .csv, .xlsx, .svg or .png; a report as .docx. May be repeated.")
    ] = None,
    language: Annotated[Language, typer.Option(help="Of headings, notes and figures.")] = "en",
) -> None:
    """Count prescription patterns in the case records."""
    from kgqa.mine import mining
    from kgqa.mine.references import References

    given = {"symptom": symptom, "without": without, "syndrome": syndrome, "disease": disease, "outcome": outcome}
    given |= {"herb": herb, "source": source}
    filters = [(name, value) for name, values in given.items() for value in values or ()]
    request = checked_request(
        analysis="herbs" if analysis == "report" else analysis,
        cohort=_cohort([*filters, *((name, value) for name, value in (("sex", sex), ("age", age)) if value)]),
        versus=_cohort([text.partition("=")[::2] for text in versus]) if versus else None,
        **{"first_visits": first_visits, "distinct": distinct, "pool": pool, "per": per, "language": language},
        **{"min_support": min_support, "min_confidence": min_confidence, "max_size": max_size, "top": top},
        **{"clusters": clusters, "like": like, "order": order, "units": units, "limit": limit},
    )
    kb, references = KnowledgeBase(db), References(properties, formulas, unit_table)
    if analysis == "report":
        from kgqa.mine.report import report_file

        for path in out or [Path("report.docx")]:
            _save(path, report_file(kb, request, references, path.suffix))
        return
    result = mining.mine(kb, request, references)
    if out:
        from kgqa.mine.saving import result_file

        for path in out:
            _save(path, result_file(result, path.suffix))
    if row:
        _print_lines(result.cases_json(row - 1, limit)["visits"])
    elif as_json:
        _print_lines(result.rows)
    elif not out:
        _print_table(result)
    for line in (result.denominator, *result.exclusions, result.table.method, *result.table.notes):
        tell(line)


def _cohort(filters: list[tuple[str, str]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in filters:
        if name == "age":
            if not (ages := re.fullmatch(r"(\d+)?([-~])?(\d+)?", value.strip())) or not (ages[1] or ages[3]):
                raise UsageError(f"an age is given as 18-60, 60- or 0-14, not as “{value}”")
            fields |= {"min_age": ages[1], "max_age": ages[3] if ages[2] else ages[1]}
        elif name == "sex":
            fields[name] = value
        elif (field := name if name == "without" else f"{name}s") in Cohort.model_fields:
            fields.setdefault(field, []).append(value)
        else:
            raise UsageError(f"--versus takes a filter such as symptom=鼻塞, sex=女 or age=60-, not “{name}”")
    return fields


def _save(path: Path, data: bytes) -> None:
    path.write_bytes(data)
    tell(f"Saved {path}.")


def _print_table(result: "Result") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from kgqa.mine.cells import shown_table

    headings, rows = shown_table(result, result.request.limit or ROWS_SHOWN)
    table = Table(box=None)
    for heading in ("", *headings):
        table.add_column(heading, overflow="fold")
    for number, cells in enumerate(rows, 1):
        table.add_row(str(number), *map(Text, cells))
    if rows:
        Console(width=None if sys.stdout.isatty() else 200).print(table)
    if len(rows) < len(result.table.rows):
        tell(f"{result.say('showing', len(rows), len(result.table.rows))} (--limit, --json, --out)")
