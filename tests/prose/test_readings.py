from pathlib import Path

import pytest
import yaml

from builder.check.checks import DOUBTED

READINGS = yaml.safe_load((Path(__file__).parent / "readings.yaml").read_bytes())


def is_fact(claim, fact):
    head, relation, tail, *qualifiers = fact.removeprefix("NOT ").split(" | ")
    wanted = zip((head, relation, tail), (claim.head, claim.relation, claim.tail), strict=True)
    return (
        claim.negated == fact.startswith("NOT ")
        and all(want in ("*", have) for want, have in wanted)
        and all(part in claim.qualifiers.get(name, "") for name, part in (each.split("=", 1) for each in qualifiers))
    )


@pytest.mark.parametrize("reading", READINGS.values(), ids=READINGS)
def test_a_passage_keeps_its_meaning(read, reading):
    # The verifier's doubts change with its training; what the rules read must hold whatever it thinks.
    published = [claim for claim in read(reading["text"])[1] if claim.reason in ("", DOUBTED)]
    missing = [fact for fact in reading.get("says", ()) if not any(is_fact(claim, fact) for claim in published)]
    wrong = [fact for fact in reading.get("never", ()) if any(is_fact(claim, fact) for claim in published)]
    assert (missing, wrong) == ([], [])
