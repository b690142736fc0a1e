"""The manual against the program. Pages whose commands need models or data are run by the tests of their area."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
import typer
from packaging.requirements import Requirement

import app
from kgqa import KnowledgeBase

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
CLI = typer.main.get_command(app.cli)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands_in(text):
    lines = re.findall(r"^(?:\w+=\S+ )*(?:kgqa|\./run) (.*)", text.replace("\\\n", " "), re.M)
    found = (shlex.split(re.split(r" [|>] ", line)[0], comments=True) for line in lines)
    return [words for words in found if words and words[0] != "test"]


def leaves(command, path=()):
    children = getattr(command, "commands", {})
    return [leaf for name, child in children.items() for leaf in leaves(child, (*path, name))] or [(path, command)]


def run(words):
    with pytest.raises(SystemExit) as stopped:
        app.main(words)
    assert not stopped.value.code, words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_links_exist(page):
    known = dict(leaves(CLI))
    for words in commands_in("".join(blocks(page, r"(?:sh|bash|console)"))):
        command = known.get(tuple(words[:1])) or known[tuple(words[:2])]
        options = {name for option in command.params for name in (*option.opts, *option.secondary_opts)} | {"--help"}
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= options, words
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / link).exists(), link


def test_every_command_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [path for path, _ in leaves(CLI) if f"kgqa {' '.join(path)}" not in manual] == []


def test_requirements_meet_the_declared_dependencies():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    listed = {found.name: found for found in (Requirement(line) for line in lines if line[:1].isalpha())}
    declared = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    for needed in declared:
        assert all(pin.version in needed.specifier for pin in listed.pop(needed.name).specifier if pin.operator == "==")
    assert not listed


@pytest.fixture
def folder(tmp_path, monkeypatch, write_triples):
    monkeypatch.chdir(tmp_path)
    rows = [(drug, "Drug", "TREATS", "gout", "Disease") for drug in ("colchicine", "allopurinol")]
    write_triples(tmp_path / "drugs.csv", rows)
    (tmp_path / "guidelines").mkdir()
    (tmp_path / "guidelines" / "gout.md").write_text("# Gout\n\nNaproxen helps too.\n")
    return tmp_path


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_the_readme(folder, name, capsys):
    (folder / "drugs.csv").rename(folder / "guidelines" / "drugs.csv")
    (folder / "cases.csv").write_text(
        "编号,症状,处方\n1,鼻塞,黄芪15g 白术10g\n2,喷嚏,黄芪20g 白术10g\n3,咳嗽,桔梗6g\n", "utf-8"
    )
    for words in commands_in(blocks(ROOT / name, "sh")[1]):
        if words != ["serve"]:  # tests/app runs the server
            run(words)
    printed = capsys.readouterr().out
    assert "drugs.csv" in printed and "白术" in printed


def test_the_building_page(folder, write_triples, capsys):
    page = ROOT / "docs" / "building.md"
    write_triples(folder / "parts.csv", [("P-100", "Pump", "HAS_PART", "impeller", "Part")])
    (folder / "pumps.yaml").write_text(blocks(page, "yaml")[0])
    for words in commands_in("".join(blocks(page, "sh"))):
        capsys.readouterr()
        run(words)
    assert "impeller" in capsys.readouterr().out
    exec(blocks(page, "python")[0], {})
    assert "allopurinol" in capsys.readouterr().out


def test_the_reviewing_and_export_pages(folder):
    run(["build", "drugs.csv", "guidelines"])
    fact = next(fact for fact in KnowledgeBase("knowledge-base").facts() if fact.head.name == "allopurinol")
    reviewing = "".join(blocks(ROOT / "docs" / "reviewing.md", "sh")).replace(" ID", f" {fact.evidence[0].claim}")
    for words in commands_in(reviewing):
        if words[1] == "scores":
            sheet = (folder / "ratings" / "sheet.csv").read_text(encoding="utf-8")
            for name in words[3:]:
                (folder / name).write_text(re.sub(r",,,$", ",7,8,9", sheet, flags=re.M), encoding="utf-8")
        run(words)
    for words in commands_in(blocks(ROOT / "docs" / "stores.md", "sh")[1]):
        run(words)
    assert "in a flare" in (folder / "graph.graphml").read_text(encoding="utf-8")
    assert (folder / "for-neo4j" / "nodes.csv").exists()
