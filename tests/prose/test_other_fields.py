import re

import pytest

from builder.extract.extractor import Extraction, Mention, Triple
from builder.extract.prose.other_fields import PERHAPS_DENIED
from kgqa.datafiles import load_data
from kgqa.schema import Schema

PUMPS = """
types: {Pump: {en: pump}, Part: {en: part}}
relations:
  HAS_PART: {head: [Pump], tail: [Part], en: has part}
  CONTAINS: {head: [Pump], tail: [Part], en: contains}
"""


class PumpExtractor:
    version = "pumps"

    def __init__(self, relation):
        self.relation = relation

    def extract(self, texts, advance=None):
        return [Extraction(triples=list(self.triples(text))) for text in texts]

    def triples(self, text):
        if found := re.search(r"(P-\d+).*(rotor|gasket)", text):
            head, tail = Mention(found[1], "Pump", *found.span(1)), Mention(found[2], "Part", *found.span(2))
            yield Triple(head, self.relation, tail, 0.9, True)


@pytest.mark.parametrize("relation", ["HAS_PART", "CONTAINS"])
def test_prose_with_no_clinical_name_is_read_under_its_own_schema(read, tmp_path, relation):
    (tmp_path / "pumps.yaml").write_text(PUMPS)
    text = "# Methods\n\nThe P-42 has a **rotor**. The P-43 does not have a gasket."
    document, claims = read(text, PumpExtractor(relation), load_data(tmp_path / "pumps.yaml", Schema))
    assert [(c.head, c.tail, c.status, c.reason) for c in claims] == [
        ("P-42", "rotor", "published", ""),
        ("P-43", "gasket", "review", PERHAPS_DENIED),
    ]
    assert document.text[slice(*claims[0].tail_span)] == "rotor"
