import json

import pytest
from typer.testing import CliRunner

from app import cli
from builder.check import checks, consistency
from builder.check.checks import check
from builder.check.rules import Rules
from builder.check.training import reviewed_examples, shipped_examples, train
from builder.check.verifier import shipped_verifier
from builder.extract.prose.provenance import Provenance
from kgqa.claims import Claim
from kgqa.documents import Document, Line
from kgqa.errors import InputError
from kgqa.ledger.ledger import Ledger
from kgqa.schema import default_schema

TEXT = "Amlodipine is used to treat hypertension. The dose is 5 mg, not 50 mg or 10-5 mg."
DOCUMENT = Document("/notes.md", TEXT)


def claim_of(head, relation, tail, types=("Drug", "Disease"), source="treats", origin="lexicon", **fields):
    spans = {
        f"{side}_span": (TEXT.find(name), TEXT.find(name) + len(name)) if name in TEXT else None
        for side, name in (("head", head), ("tail", tail))
    }
    extractor = str(Provenance(source, "treatment", origin, "lexicon", 0))
    return Claim(head, types[0], relation, tail, types[1], 0, len(TEXT), extractor, **spans, **fields)


def treats(**fields):
    return claim_of("Amlodipine", "TREATS", "hypertension", **fields)


def dose(amount):
    qualifiers = {"amount": amount, "unit": "mg"}
    return claim_of("Amlodipine", "HAS_DOSE", f"{amount} mg", ("Drug", "Dose"), "dose", qualifiers=qualifiers)


def verdict(claim, rules=None, document=DOCUMENT):
    check([claim], document, default_schema(), rules)
    return claim.status, claim.reason


@pytest.mark.parametrize(
    ("claim", "status", "reason"),
    [
        (treats(), "published", ""),
        (dose("5"), "published", ""),
        (claim_of("Amlodipine", "CURES", "hypertension"), "rejected", "no relation CURES"),
        (treats(types=("Gene", "Disease")), "rejected", "does not run from Gene"),
        (treats(qualifiers={"colour": "red"}), "rejected", "no qualifier colour"),
        (claim_of("Losartan", "TREATS", "hypertension"), "rejected", "not written in the source"),
        (claim_of("hypertension", "TREATS", "Amlodipine"), "review", "swapped"),
        (treats(origin="model"), "review", "supports this drug name"),
        (dose("50"), "review", "above the limit"),
        (dose("10-5"), "review", "runs backwards"),
    ],
)
def test_a_claim_gets_its_status_and_reason(claim, status, reason):
    found = verdict(claim)
    assert found[0] == status
    assert reason in found[1]


def test_a_line_that_ocr_could_hardly_read_goes_to_review():
    scan = Document("/scan.pdf", TEXT, lines=(Line(0, len(TEXT), 1, 1, (0, 0, 1, 1), 0.6),))
    assert verdict(treats(), document=scan) == ("review", checks.HARD_TO_READ)


def test_rows_of_a_table_get_no_verifier_and_keep_unknown_names(tmp_path):
    (tmp_path / "rules.yaml").write_text("verifier: {threshold: 1, bias: 0, weights: {}}")
    row = Claim("青岚宁片", "Drug", "TREATS", "痛风", "Disease", 0, 5, "table")
    assert verdict(row, tmp_path / "rules.yaml") == ("published", "")
    assert verdict(treats(), tmp_path / "rules.yaml") == ("review", checks.DOUBTED)


def test_an_edited_rules_file_counts_without_a_restart(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("limits: {amlodipine: 2}")
    assert verdict(dose("5"), rules)[0] == "review"
    rules.write_text("rules: [{reason: no small doses, when: high < 10, then: rejected}]")
    assert verdict(dose("5"), rules) == ("rejected", "no small doses")


@pytest.mark.parametrize(
    ("when", "message"),
    [("high >", "is no expression"), ("hieght > 1", "unknown name hieght"), ("head.__class__", "failed")],
)
def test_a_faulty_rule_is_named(tmp_path, when, message):
    (tmp_path / "rules.yaml").write_text(json.dumps({"rules": [{"reason": "mine", "when": when}]}))
    with pytest.raises(InputError, match=f"“mine” .*{message}"):
        verdict(dose("5"), tmp_path / "rules.yaml")


def test_a_restatement_without_the_recommendations_biomarker_is_held_back():
    graded, bare = treats(qualifiers={"grade": "A", "biomarker": "EGFR mutation"}), treats()
    consistency.hold_back_inconsistent([graded, bare])
    assert (graded.status, bare.reason) == ("published", consistency.NO_MARKER)


def test_the_shipped_verifier_is_what_its_examples_train():
    trained, figures = train(shipped_examples())
    shipped = shipped_verifier()
    assert trained.weights == pytest.approx(shipped.weights, abs=0.03)
    assert figures["precision"] > figures["supported"]


def test_reviewers_decisions_train_a_verifier_that_a_build_can_use(tmp_path):
    ledger = Ledger(tmp_path / "db", create=True)
    ledger.store(DOCUMENT, [treats(), dose("5")], "fingerprint")
    first, second = ledger.claims(ledger.source("notes.md"))
    ledger.decide("someone", [("accept", first.id, {}), ("reject", second.id, {})])
    assert sorted(example.supported for example in reviewed_examples(ledger)) == [False, True]

    result = CliRunner().invoke(cli, ["train-verifier", str(tmp_path / "mine.yaml"), "--db", str(tmp_path / "db")])
    assert json.loads(result.stdout)["reviewed"] == 2
    assert Rules(tmp_path / "mine.yaml", default_schema(), DOCUMENT).verifier != shipped_verifier()
    assert verdict(dose("50"), tmp_path / "mine.yaml")[0] == "review"
