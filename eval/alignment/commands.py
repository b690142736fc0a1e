"""`kgqa eval alignment`."""

from pathlib import Path
from typing import Annotated

import typer

from builder.align.commands import Matcher
from kgqa.console import print_json, progress_bars, tell
from kgqa.errors import UsageError

commands = typer.Typer()


@commands.command()
def alignment(
    data: Annotated[Path | None, typer.Option(envvar="KGQA_DATA", help="The folder of public data.")] = None,
    pairs: Annotated[Path | None, typer.Option(help="Your JSON Lines with `names`, `type` and `same`.")] = None,
    coded: Annotated[Path | None, typer.Option(help="Your JSON Lines with `name` and `concepts`.")] = None,
    terms: Annotated[list[Path] | None, typer.Option(help="The terminology of --coded.")] = None,
    matcher: Matcher = None,
    sbert: Annotated[bool, typer.Option("--sbert", help="Also code by SBERT alone, which encodes every term.")] = False,
    out: Annotated[Path, typer.Option(help="The folder for the heat map and the cached vectors.")] = Path("reports"),
) -> None:
    """Score merging and coding beside Jaccard and SBERT, and sweep their thresholds in a heat map."""
    from builder.align.embedding import CACHE_FILE
    from builder.align.matcher.examples import read_examples
    from builder.align.terms.reading import load_terminology
    from eval.alignment import coding, sweep
    from eval.alignment.pairs import merged, public_pairs, read_pairs, written_pairs

    if bool(coded) != bool(terms):
        raise UsageError("--coded and --terms go together")
    sets = {pairs.name: read_pairs(pairs)} if pairs else {"written pairs": written_pairs()}
    if data and not (pairs or coded):
        sets["public pairs"] = public_pairs(data / "data")
        coded, terms = data / "data" / "bench" / "diagnoses.dev.jsonl", [data / "data" / "bench" / "icd10-zh.tsv"]
    out.mkdir(parents=True, exist_ok=True)
    grids, cache = {}, out / CACHE_FILE
    with progress_bars() as progress:
        for name, own in sets.items():
            grid, ours = grids[name] = sweep.sweep(own, cache, progress), sweep.outcome_of(merged(own), own)
            for system, outcome in (("kgqa", ours), ("Jaccard and SBERT at 0.85", sweep.baseline_of(grid))):
                print_json({"set": name, "pairs": len(own), "system": system, **outcome._asdict()})
        if coded and terms:
            terminology = load_terminology(terms)
            examples = coding.scored_examples(read_examples(coded, terminology), terminology)
            systems = {
                "kgqa": coding.score_matcher(examples, terminology, matcher),
                "Jaccard": coding.score_jaccard(examples, terminology),
            } | ({"SBERT": coding.score_sbert(examples, terminology, cache, progress)} if sbert else {})
            for system, figures in systems.items():
                print_json({"set": coded.name, "names": len(examples), "system": system, **figures})
    sweep.draw(grids, out / "alignment.png")
    tell(f"Heat map: {out / 'alignment.png'}")
