"""A name without what qualifies it."""

import re

from kgqa.names import fold
from kgqa.parse.situation import without_details
from kgqa.parse.traits import wording
from kgqa.parse.wording import whole, words


def bare_name(name: str) -> str:
    """Without stage, severity, dosage form and "patients with"."""
    name = fold(without_stage(name))
    for kind in ("having", "severity", "form", "patient_of"):
        phrases = words().words[kind]
        name = whole(f"{phrases.en}; {phrases.zh}").sub(" ", name)
    return name.strip()


def without_stage(name: str) -> str:
    return without_details(name, wording().of_disease).strip(" -") if may_be_qualified(name) else name


def may_be_qualified(name: str) -> bool:
    """A quick test that spares most names the reading: every qualifier in Chinese holds one of these."""
    return re.search(r"[a-zA-Z期重度性鳞者人史片囊粒液剂浆膏丸酸显微]", name) is not None
