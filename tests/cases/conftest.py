import pytest

from builder.cases.reading import read_cases
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.schema import default_schema


class Read:
    """What the readers made of one file, visit by visit."""

    def __init__(self, reading):
        self.text, self.claims, self.notes = reading.document.text, reading.claims, reading.notes
        self.visits = [claim for claim in self.claims if claim.relation == "HAS_VISIT"]

    def of(self, visit, relation, status="published"):
        name = self.visits[visit].tail
        return [
            claim
            for claim in self.claims
            if (claim.head + "/").startswith(name + "/") and (claim.relation, claim.status) == (relation, status)
        ]

    def names(self, visit, relation):
        return ["no " * claim.negated + claim.tail for claim in self.of(visit, relation)]

    def herbs(self, visit):
        parts = (
            (c.tail, c.qualifiers.get("amount", ""), c.qualifiers.get("unit", "")) for c in self.of(visit, "CONTAINS")
        )
        return " ".join(map("".join, parts))

    def attribute(self, visit, name):
        return [claim.tail for claim in self.of(visit, "HAS_ATTRIBUTE") if claim.qualifiers["attribute"] == name]

    @property
    def visits_by_case(self):
        cases = {}
        for claim in self.visits:
            cases.setdefault(claim.head, []).append(int(claim.qualifiers["sequence"]))
        return list(cases.values())

    @property
    def content(self):
        """Without what depends on the file's layout."""
        relations = "HAS_SYMPTOM", "HAS_TONGUE", "HAS_SYNDROME", "HAS_ATTRIBUTE"
        visits = [(self.herbs(at), [sorted(self.names(at, r)) for r in relations]) for at in range(len(self.visits))]
        return self.visits_by_case, visits


@pytest.fixture(scope="session")
def read():
    def read(content, name="cases.csv", extractor=None):
        source = RawSource(f"/records/{name}", name, content if isinstance(content, bytes) else content.encode())
        return Read(read_cases(source, default_schema(), extractor, ReadOptions()))

    return read
