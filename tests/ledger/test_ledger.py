import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgqa import KgqaError
from kgqa.claims import Claim
from kgqa.documents import Block, Document, Line, Mask, Table
from kgqa.ledger import migrations
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.sources import label_sources

TEXT = "痛风\n秋水仙碱**可治疗**痛风。Colchicine relieves flares."
DOCUMENT = Document(
    "/sources/gout.md",
    TEXT,
    title="痛风",
    year=2024,
    blocks=(Block("heading", 0, 2, 1), Block("paragraph", 3, len(TEXT))),
    tables=(Table(0, 2, (((0, 1), None),), 0, (1, 2)),),
    lines=(Line(0, 2, 1, 1, (0.1, 0.1, 0.2, 0.2)), Line(3, len(TEXT), 2, 7, (0.1, 0.3, 0.9, 0.4), 0.8)),
    masks=(Mask(7, 9), Mask(12, 14)),
)
CLAIM = Claim(
    "秋水仙碱", "Drug", "TREATS", "痛风", "Disease", 3, 17, "rules", qualifiers={"grade": "Ⅱb"}, head_span=(3, 7)
)


@pytest.fixture
def ledger(tmp_path):
    opened = Ledger(tmp_path, create=True)
    opened.store(DOCUMENT, [CLAIM], "first")
    return opened


def test_a_document_and_its_claims_come_back_as_stored(ledger):
    source = ledger.source("gout.md")
    (claim,) = ledger.claims(source)
    assert ledger.document(source) == DOCUMENT
    assert (claim.quote, claim.page, claim.line) == (TEXT[3:17], 2, 7)
    assert (claim.qualifiers, claim.head_span, claim.tail_span) == ({"grade": "Ⅱb"}, (3, 7), None)


def test_a_write_that_fails_halfway_changes_nothing(ledger):
    outside = Claim("a", "Drug", "TREATS", "b", "Disease", 3, 999, "rules")
    with pytest.raises(ValueError, match="outside its document"):
        ledger.store(DOCUMENT, [CLAIM, CLAIM, outside], "second")
    assert ledger.fingerprint(DOCUMENT.source) == "first"
    assert len(ledger.claims(ledger.source("gout.md"))) == 1


def test_a_full_disk_is_named_and_loses_nothing(ledger):
    ledger._connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(KgqaError, match="disk is full"):
        ledger.store(Document(DOCUMENT.source, "x" * 1_000_000), [], "second")
    assert ledger.document(ledger.source("gout.md")) == DOCUMENT


def test_search_reads_through_markup_and_takes_no_syntax_from_the_user(ledger):
    assert [hit.quote for hit in ledger.search([["碱可治"]])] == [TEXT[3:]]
    assert ledger.search([["flare", "哮喘"], ["COLCHICINE"]], ['" OR *'])
    assert not ledger.search([["flare"], ["哮喘"]])
    assert not ledger.search([['"*(']])
    ledger.remove(ledger.source("gout.md"))
    assert not ledger.search([["flare"]])


def test_a_newer_format_is_refused(ledger, tmp_path):
    ledger._connection.execute(f"PRAGMA user_version = {migrations.FORMAT + 1}")
    with pytest.raises(KgqaError, match="upgrade"):
        Ledger(tmp_path)


def test_a_migration_runs_once_and_wholly_or_not_at_all(ledger, tmp_path, monkeypatch):
    def add_column(db):
        db["sources"].add_column("language", str)

    def fail(db):
        db.execute("SELECT * FROM missing")

    released = migrations.MIGRATIONS
    monkeypatch.setattr(migrations, "FORMAT", len(released) + 2)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, add_column, fail])
    with pytest.raises(KgqaError, match="missing"):
        Ledger(tmp_path)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, add_column, lambda db: None])
    Ledger(tmp_path)
    assert Ledger(tmp_path).document(ledger.source("gout.md")) == DOCUMENT
    assert sqlite3.connect(ledger.path).execute("SELECT language FROM sources").fetchall() == [(None,)]


def test_a_file_that_is_no_ledger_is_named(tmp_path):
    (tmp_path / "ledger.sqlite").write_text("not a database, just some text that is long enough")
    with pytest.raises(KgqaError, match="cannot open the ledger"):
        Ledger(tmp_path)


def test_sources_with_one_file_name_are_told_apart(ledger):
    ledger.store(Document("/other/gout.md", "text"), [], "first")
    assert label_sources(["/a/x/g.md", "/b/x/g.md", "/b/h.md"]) == {
        "/a/x/g.md": "a/x/g.md",
        "/b/x/g.md": "b/x/g.md",
        "/b/h.md": "h.md",
    }
    assert ledger.source("/other/../sources/gout.md").label == "sources/gout.md"
    with pytest.raises(KgqaError, match=r"any of: other/gout\.md, sources/gout\.md"):
        ledger.source("gout.md")


@given(st.text(min_size=1, max_size=30), st.data())
def test_every_character_of_a_passage_points_to_where_it_came_from(text, data):
    offsets = st.integers(0, len(text))
    cuts = sorted(data.draw(st.sets(offsets, max_size=8)))
    masks = tuple(Mask(*span, data.draw(st.text(max_size=2))) for span in zip(cuts[::2], cuts[1::2], strict=False))
    start, end = sorted(data.draw(st.tuples(offsets, offsets)))
    passage = Document("source", text, masks=masks).passage(start, end)
    assert len(passage.text) == len(passage.origins)
    for character, (first, last) in zip(passage.text, passage.origins, strict=True):
        assert start <= first <= last <= end
        masking = [mask for mask in masks if mask.start <= first and last <= mask.end]
        assert any(character in mask.replacement for mask in masking) if masking else text[first:last] == character
