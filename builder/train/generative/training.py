"""`kgqa train --generative`: labelled texts in, a folder for `--extractor` out, with its F1 before and after."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from builder.extract.generative.examples import within
from builder.extract.generative.extractor import GenerativeExtractor
from builder.extract.generative.listing import ListingPrompt
from builder.extract.generative.settings import SETTINGS_FILE, Settings, Vocabulary
from builder.train.examples import LabelledText
from builder.train.generative.plan import Plan, split
from builder.train.generative.scores import Scores, score
from builder.train.judging import answer_keys
from builder.train.recipe import Corpus
from kgqa.claims import content_id
from kgqa.console import Progress, no_progress
from kgqa.errors import InputError, UsageError
from kgqa.llm.choose import batch_llm
from kgqa.schema import Schema
from kgqa.spreadsheets import write_csv

MOST_SCORED = 200  # texts of each held-out part; writing their triples is slower than learning them
CURVES = {"loss": "training", "eval_loss": "validation"}


def train_generative(
    examples: Sequence[LabelledText], out: Path, schema: Schema, plan: Plan, progress: Progress = no_progress
) -> dict[str, Any]:
    """Run again with the same texts and plan, it goes on from its last checkpoint."""
    if (out / SETTINGS_FILE).exists():
        raise UsageError(f"{out} already holds an extractor; delete it or choose another --out")
    # A reply that leaves out true triples would teach the model to leave them out.
    complete = [example for example in examples if example.labels_complete]
    parts = split(complete)
    # What the model has been taught, the prompt need not say again for every passage.
    settings = Settings(llm=".", parts=(), shots=0, self_check=False).scoped_to(complete)
    if not settings.relations:
        raise InputError("no text has a triple, so there is nothing to learn")
    vocabulary = Vocabulary(schema, settings)
    prompt = ListingPrompt(settings, vocabulary)

    from builder.train.generative.tuning import tune

    taught, checked = (prompt.turns(within(text, vocabulary) for text in part) for part in parts[:2])
    lessons = taught, checked
    checkpoints = out / f"checkpoints-{content_id(repr(plan), json.dumps(lessons))}"
    bits, log = tune(plan, prompt.system, lessons, out, checkpoints, progress)
    write_curve(log, out)

    def scored(model: str, label: str, *held_out: list[LabelledText]) -> list[Scores]:
        extractor = GenerativeExtractor(settings, schema, batch_llm(model))
        keys = [answer_keys(part[:MOST_SCORED], Corpus(), schema) for part in held_out]
        return [score(extractor, part, label, progress) for part in keys]

    (before,) = scored(plan.base_model, "Testing the untuned model", parts.test)
    validated, after = scored(str(out.resolve()), "Testing the tuned model", parts.validation, parts.test)
    report = {
        "plan": asdict(plan) | {"bits": bits},
        "texts": {name: len(part) for name, part in parts._asdict().items()},
        "steps": log[-1]["step"],
        "validation": validated.to_json(),
        "before": before.to_json(),
        "after": after.to_json(),
    }
    (out / "report.json").write_text(json.dumps(report, indent=2), encoding="utf-8")
    measured = settings.model_copy(update={"confidence": confidence_of(validated)})
    (out / SETTINGS_FILE).write_text(yaml.safe_dump(measured.model_dump(mode="json"), allow_unicode=True), "utf-8")
    shutil.rmtree(checkpoints, ignore_errors=True)
    return report


def confidence_of(validated: Scores) -> float:
    """Precision by Laplace's rule, so that two right out of two do not publish everything."""
    right, found, _ = validated.totals
    return round((right + 1) / (found + 2), 3)


def write_curve(log: list[dict[str, float]], out: Path) -> None:
    from plotly.graph_objects import Figure, Scatter

    points = [(entry["step"], name, entry[key]) for entry in log for key, name in CURVES.items() if key in entry]
    write_csv(out / "loss.csv", ["step", "part", "loss"], points)
    figure = Figure(layout={"xaxis_title": "step", "yaxis_title": "loss"})
    for name in CURVES.values():
        steps, _, losses = zip(*(point for point in points if point[1] == name), strict=True)
        figure.add_trace(Scatter(x=steps, y=losses, name=name))
    figure.write_html(out / "loss.html")
