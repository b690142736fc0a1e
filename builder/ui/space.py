"""A read-only Hugging Face Space: the code and a prebuilt knowledge base in one folder, and its upload."""

import shutil
import sys
from importlib.metadata import requires, version
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from packaging.requirements import Requirement
from packaging.version import Version

from builder.backup import back_up
from builder.sample.sample import build_sample
from kgqa.console import DEFAULT_DB, Progress, no_progress
from kgqa.errors import KgqaError, UsageError
from kgqa.ledger.ledger import Ledger
from kgqa.ui.voice import DEFAULT_MODEL

PACKAGES = ("kgqa", "builder", "eval", "prompts")
ROOT = Path(__file__).parents[2]
ABOUT = "Answers from a clinical knowledge graph, with their source passages. A research tool, not medical advice."


def stage(db: Path | None, folder: Path, *, public_records: bool, progress: Progress = no_progress) -> None:
    """Without `db`, a fresh sample. Logins stay behind, so nobody can change the Space's knowledge base."""
    if folder.exists():
        raise UsageError(f"{folder} exists; name a new folder")
    if db and not public_records:
        refuse_records(Ledger(db))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch) / "space"
        if db is None:
            db = Path(scratch) / "sample"
            if failures := build_sample(db, progress).failures:
                raise KgqaError(f"the sample could not be built: {failures[0].source}: {failures[0].cause}")
        back_up(db, staged / DEFAULT_DB, progress)
        for package in PACKAGES:
            shutil.copytree(ROOT / package, staged / package, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copyfile(ROOT / "app.py", staged / "app.py")
        (staged / "requirements.txt").write_text(requirements(), encoding="utf-8")
        (staged / "packages.txt").write_text("fonts-noto-cjk\n", encoding="utf-8")  # for Chinese in figures
        (staged / "README.md").write_text(readme(), encoding="utf-8")
        staged.rename(folder)


def refuse_records(ledger: Ledger) -> None:
    if records := [source.label for source in ledger.sources().values() if source.kind == "cases"]:
        raise UsageError(
            f"whoever can open a Space can download its files, and these sources are case records: {', '.join(records)}"
            "; use a knowledge base without them, or pass --public-records"
        )


def requirements() -> str:
    """Pinned as installed here, so that the Space reads the graph with the release that wrote it."""
    lines = []
    for needed in map(Requirement, requires("clinical-kgqa") or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            extras = f"[{','.join(needed.extras)}]" if needed.extras else ""
            lines.append(f"{needed.name}{extras}=={Version(version(needed.name)).public}\n")
    return "".join(lines)


def readme() -> str:
    settings = {
        "title": "Clinical KGQA",
        "sdk": "gradio",
        "sdk_version": version("gradio"),
        "python_version": f"{sys.version_info.major}.{sys.version_info.minor}",
        "app_file": "app.py",
        "preload_from_hub": [f"{DEFAULT_MODEL} model.safetensors"],  # Its other formats would add 3 GB.
    }
    return f"---\n{yaml.safe_dump(settings, sort_keys=False)}---\n\n# Clinical KGQA\n\n{ABOUT}\n"


def upload(folder: Path, space: str, *, public: bool, public_records: bool) -> str:
    """Returns the Space's address. `public` holds for a new Space; an existing one keeps its visibility."""
    from huggingface_hub import HfApi
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError
    from huggingface_hub.utils import httpx

    hub = HfApi()
    try:
        address = hub.create_repo(space, repo_type="space", space_sdk="gradio", private=not public, exist_ok=True)
        hub.add_space_variable(address.repo_id, "KGQA_PUBLIC_RECORDS", str(int(public_records)))
        hub.upload_folder(
            repo_id=address.repo_id,
            repo_type="space",
            folder_path=folder,
            delete_patterns=[f"{own}/*" for own in (*PACKAGES, DEFAULT_DB)],
            commit_message="Update Clinical KGQA",
        )
    except (HfHubHTTPError, HFValidationError) as error:
        raise KgqaError(f"cannot upload to {space}: {error}; `hf auth login` takes a token that may write") from error
    except httpx.TransportError as error:
        raise KgqaError(f"cannot reach {hub.endpoint}: {error}") from error
    return str(address)
