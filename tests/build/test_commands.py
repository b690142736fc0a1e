import json

import pytest

from kgqa import KnowledgeBase

NOTE = "# 痛风\n\n## 临床表现\n\n痛风主要表现为关节痛、发热。\n"


def test_bad_files_are_named_and_the_others_kept(tmp_path, write_triples, kgqa_command):
    good = write_triples(tmp_path / "医案 一" / "good.csv", [("colchicine", "Drug", "TREATS", "gout", "Disease")])
    (tmp_path / "empty.txt").touch()
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and nothing more")
    bad = [tmp_path / name for name in ("missing.md", "empty.txt", "broken.pdf")]
    built = kgqa_command("build", *bad, good, "--db", tmp_path / "db")

    assert (built.returncode, built.stdout) == (1, "")
    assert "Traceback" not in built.stderr
    errors = [line for line in built.stderr.splitlines() if line.startswith("error: ")]
    assert [line.split(": ")[1] for line in errors] == list(map(str, bad))
    assert "No such file" in errors[0] and "empty" in errors[1].split(": ", 2)[2]
    (fact,) = map(json.loads, kgqa_command("facts", "--db", tmp_path / "db").stdout.splitlines())
    (evidence,) = fact["evidence"]
    text = kgqa_command("text", evidence["source"], "--db", tmp_path / "db").stdout
    assert text[evidence["start"] : evidence["end"]] == evidence["quote"] == "colchicine,Drug,TREATS,gout,Disease"
    assert (evidence["page"], evidence["line"]) == (None, 2)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["build"], 2, "--sample"),
        (["facts", "--status", "maybe"], 2, "published"),
        (["ask", "What treats gout?"], 1, "kgqa build"),
    ],
)
def test_wrong_usage_names_the_remedy(tmp_path, kgqa_command, arguments, code, message):
    done = kgqa_command(*arguments, cwd=tmp_path)
    assert done.returncode == code
    assert message in done.stderr and "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_every_encoding_gives_the_same_facts(tmp_path):
    from builder.pipeline import build

    encodings = ["utf-8", "utf-8-sig", "gb18030", "utf-16"]
    for encoding in encodings:
        (tmp_path / f"{encoding}.md").write_bytes(NOTE.replace("\n", "\r\n").encode(encoding))
    assert not build([tmp_path], tmp_path / "db").failures
    kb = KnowledgeBase(tmp_path / "db")
    assert {kb.text(f"{encoding}.md") for encoding in encodings} == {NOTE}
    assert {fact.tail.name for fact in kb.facts()} >= {"关节痛", "发热"}
    assert {len(fact.evidence) for fact in kb.facts()} == {len(encodings)}
