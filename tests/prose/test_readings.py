from collections import Counter
from pathlib import Path

import pytest
import yaml

from builder.check.checks import DOUBTED
from builder.extract.prose.wording import loading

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


def test_no_two_wording_files_define_the_same_word():
    files = Path(loading.__file__).parent.glob("*.yaml")
    names = Counter(name for file in files for name in yaml.safe_load(file.read_bytes()).get("words", ()))
    assert [name for name, count in names.items() if count > 1] == []
