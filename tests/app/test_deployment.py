"""`kgqa serve` in a process of its own, and the staging of a Space."""

import subprocess
import sys

import pytest
import yaml

from builder.ui.space import stage
from eval.serving.load import measure
from kgqa.errors import KgqaError, UsageError
from kgqa.serve.server import listen, serve


def test_a_real_server_answers_many_users_rightly(kb):
    figures = measure(kb.folder, users=4, seconds=1, builds=1)
    assert figures["right"] >= 4
    assert figures["not_right"] == figures["errors"] == 0
    assert [build["answered_from"] for build in figures["builds"]] == [True]
    assert not figures["torch_loaded"]


def test_a_port_in_use_is_named(kb):
    with listen("127.0.0.1", 0) as taken, pytest.raises(KgqaError, match="try another --port"):
        serve(kb, port=taken.getsockname()[1])


def test_case_records_are_not_staged_unasked(kb, tmp_path):
    with pytest.raises(UsageError, match=r"ward\.txt"):
        stage(kb.folder, tmp_path / "space", public_records=False)
    assert not (tmp_path / "space").exists()


def test_a_staged_space_answers_from_its_own_files(kb, tmp_path):
    space = tmp_path / "space"
    stage(kb.folder, space, public_records=True)
    settings = next(yaml.safe_load_all((space / "README.md").read_text(encoding="utf-8")))
    assert f"gradio[mcp]=={settings['sdk_version']}" in (space / "requirements.txt").read_text(encoding="utf-8").split()
    assert not list(space.rglob("users.json"))
    command = [sys.executable, settings["app_file"], "ask", "Which drugs treat asthma?"]
    answered = subprocess.run(command, cwd=space, capture_output=True, encoding="utf-8", check=True)
    assert "budesonide" in answered.stdout.lower()
