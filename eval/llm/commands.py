"""`kgqa eval prompts`, `cypher` and `decoding`. Each asks the model that KGQA_LLM names."""

import random
from collections.abc import Collection, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from builder.extract.commands import ExtractorOption, SchemaOption, chosen_schema
from kgqa.console import DEFAULT_DB, DbOption, print_json, progress_bars, tell
from kgqa.errors import InputError, UsageError

commands = typer.Typer()
Line = TypeVar("Line")
SampleOption = Annotated[int | None, typer.Option(min=1, help="Use so many lines, drawn with a fixed seed.")]
OnlyOption = Annotated[list[str] | None, typer.Option(help="One row's name; may be repeated.")]
NO_MODEL = "set KGQA_LLM to the model to measure"


@commands.command()
def prompts(
    file: Annotated[Path, typer.Argument(help="Labelled JSON Lines to score on.")],
    examples: Annotated[Path | None, typer.Option(help="Labelled JSON Lines to take the examples from.")] = None,
    sample: SampleOption = None,
    only: OnlyOption = None,
    extractor: ExtractorOption = None,
    schema: SchemaOption = None,
    out: Annotated[Path, typer.Option(help="The report's folder.")] = Path("reports/prompts"),
) -> None:
    """Score the untuned LLM, with each part of its prompt switched off in turn, beside an extractor."""
    from builder.extract.choose import load_extractor
    from builder.extract.extracting import extract
    from builder.extract.generative.settings import Settings
    from builder.train.examples import read_labelled
    from builder.train.judging import answer_keys
    from builder.train.recipe import Corpus
    from eval.extraction.benchmark import EXTRACTOR, Result
    from eval.extraction.report import write_report
    from eval.extraction.scoring import score
    from eval.llm.ablations import VARIANTS, ablate
    from kgqa.llm.choose import batch_llm, llm_setting

    if not llm_setting():
        raise UsageError(NO_MODEL)
    names, vocabulary = _chosen(only, VARIANTS), chosen_schema(schema)
    labelled = read_labelled(file, vocabulary)
    settings = Settings(examples=examples).scoped_to(labelled)
    keys = answer_keys(_drawn(labelled, sample), Corpus(scored=settings.relations), vocabulary)
    result = Result(file.name, len(keys))

    def show(name: str, **counts: int) -> None:
        scores = result.systems[name]
        print_json({"system": name, "triples": asdict(scores.triples), "published": asdict(scores.published)} | counts)

    with progress_bars() as progress:
        found = extract([key.text for key in keys], load_extractor(extractor, vocabulary), progress)
        result.systems[EXTRACTOR] = score(keys, found)
        show(EXTRACTOR)
        for row in ablate(names, settings, batch_llm(llm_setting()), keys, vocabulary, progress):
            result.systems[row.name] = row.scores
            show(row.name, ungrounded=row.ungrounded, incomplete=row.incomplete)
    tell(f"Report: {write_report(out, [result])}")


@commands.command()
def cypher(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `question` and `answers`, a list of lists of names.")],
    db: DbOption = DEFAULT_DB,
    sample: SampleOption = None,
    only: OnlyOption = None,
) -> None:
    """Compare our answers with those of LangChain's Cypher chain and LlamaIndex's text-to-Cypher."""
    from eval.llm.comparison import measure, systems
    from eval.questions.scoring import Question
    from kgqa.decoding import read_json_lines
    from kgqa.knowledge_base import KnowledgeBase
    from kgqa.llm.choose import configured_llm

    if not (llm := configured_llm()):
        raise UsageError(NO_MODEL)
    lines = list(read_json_lines(file, Question)) or [InputError(f"{file} holds no questions")]
    if error := next((line for line in lines if isinstance(line, InputError)), None):
        raise error
    questions = _drawn([line for line in lines if isinstance(line, Question)], sample)
    rivals = systems(KnowledgeBase(db), llm)
    names = _chosen(only, rivals)
    # Loading the model and the names is no part of any system's time.
    llm.complete("", "Hello", max_tokens=1, opening=True)
    rivals["templates"](questions[0].question)
    with progress_bars() as progress:
        for name in names:
            print_json(measure(name, rivals[name], llm, questions, progress))


@commands.command()
def decoding(sample: SampleOption = 6) -> None:
    """Time a local model's decoding against transformers' own."""
    from builder.extract.generative.examples import shipped_examples
    from eval.llm.speed import extraction_prompts, measure_speed
    from kgqa.llm.choose import is_address, llm_setting

    if not llm_setting() or is_address(llm_setting()):
        raise UsageError("set KGQA_LLM to a local model")
    texts = _drawn([example.text for example in shipped_examples()], sample)
    print_json(measure_speed(llm_setting(), extraction_prompts(texts, chosen_schema(None))))


def _drawn(lines: Sequence[Line], size: int | None) -> Sequence[Line]:
    return random.Random(0).sample(lines, len(lines))[:size] if size else lines


def _chosen(only: list[str] | None, names: Collection[str]) -> list[str]:
    if unknown := set(only or ()) - set(names):
        raise UsageError(f"there is no row {unknown.pop()}; choose from {', '.join(names)}")
    return only or list(names)
