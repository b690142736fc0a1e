import pytest

from builder.pipeline import build
from kgqa import KnowledgeBase


@pytest.fixture
def kb_of(tmp_path, write_triples):
    """Builds tables of triples, given by file name, with terminologies given as their files' text."""

    def make(tables, terms=None, db="db"):
        for name, text in (terms or {}).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        paths = [write_triples(tmp_path / name, rows) for name, rows in tables.items()]
        report = build(paths, tmp_path / db, terms=[tmp_path / name for name in terms or {}])
        assert not report.failures
        return KnowledgeBase(tmp_path / db)

    return make


@pytest.fixture(scope="session")
def described():
    """A row for each disease, with a symptom that tells which name it was stated of."""
    return lambda *names: [(name, "Disease", "HAS_SYMPTOM", f"sign of {name}", "Symptom") for name in names]


@pytest.fixture(scope="session")
def grouping():
    """The names of `described` rows, by the concept that they ended in."""

    def group(kb):
        by_concept = {}
        for fact in kb.facts():
            if fact.relation == "HAS_SYMPTOM":
                for evidence in fact.evidence:
                    by_concept.setdefault(fact.head.id, []).append(evidence.quote.split(",")[0])
        return sorted(sorted(names) for names in by_concept.values())

    return group
