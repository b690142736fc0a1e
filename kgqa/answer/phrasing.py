"""One fact in words, with every limit that its source put on it."""

import re
from collections.abc import Iterable

from kgqa.answer.voice import Voice, replies
from kgqa.facts import Fact
from kgqa.names import fold
from kgqa.parse.wording import words

# These are written in the name, or say nothing to a reader.
UNSPOKEN = frozenset({"written", "sequence", "unit", "amount", "attribute", "basis"})
SELF_EXPLAINING = frozenset(
    {"condition", "population", "biomarker", "range", "grade", "strength", "modified", "preparation", "kind", "role"}
)
OF_DOSE = ("frequency", "route", "duration")


def is_caution(fact: Fact) -> bool:
    """慎用, not 禁用."""
    strength = fold(fact.qualifiers.get("strength", ""))
    return fact.relation == "CONTRAINDICATED_IN" and re.search(words().caution, strength) is not None


def verdict_wording(verdict: str, against: Iterable[Fact]) -> str:
    """The reply that says it. A "no" says on what ground."""
    facts = [fact for fact in against if fact.relation not in ("IS_A", "CONTAINS")]
    if verdict != "no" or not facts:
        return verdict
    if all(is_caution(fact) or fact.relation in ("HAS_WARNING", "EXACERBATES") for fact in facts):
        return "with_caution"
    if all(fact.relation == "INTERACTS_WITH" and not fact.negated for fact in facts):
        return "interacting"
    if any(fact.relation == "CONTRAINDICATED_IN" and not (fact.negated or is_caution(fact)) for fact in facts):
        return "contraindicated"
    return "advised_against" if any(fact.relation in ("TREATS", "COMBINES_WITH") for fact in facts) else verdict


def label_of(fact: Fact, voice: Voice) -> str:
    """Stands before the fact's tail, under its head's name."""
    wording = voice.schema.wording(fact.relation, voice.language).strip("的：")
    key = f"label {'not ' * fact.negated}{'caution' if is_caution(fact) else fact.relation}"
    if key in replies():
        return voice.say(key)
    return voice.say("label not", wording) if fact.negated else wording[0].upper() + wording[1:]


def tail_phrase(fact: Fact, voice: Voice) -> str:
    tail = dose_phrase(fact, voice) if fact.relation == "HAS_DOSE" else voice.name(fact.tail)
    return tail + limits_phrase(fact, voice)


def statement(fact: Fact, voice: Voice) -> str:
    wording = voice.say("cautioned") if is_caution(fact) else voice.schema.wording(fact.relation, voice.language)
    text = voice.say("statement", voice.name(fact.head), wording, tail_phrase(fact, voice))
    return voice.say("denied", text) if fact.negated else text


def dose_phrase(fact: Fact, voice: Voice) -> str:
    """ "0.125 mg/dose, three times daily, orally"."""
    name, qualifiers = fact.tail.name, fact.qualifiers
    bases = [
        _translated(basis, voice)
        for basis in qualifiers.get("basis", "").split("/")
        if basis and not re.search(words().bases.get(basis, re.escape(fold(basis))), fold(name))
    ]
    parts = ["/".join((name, *bases)), *(qualifiers[key] for key in OF_DOSE if qualifiers.get(key, "") not in name)]
    return voice.say("pause").join(parts)


def limits_phrase(fact: Fact, voice: Voice) -> str:
    """In brackets; empty where the fact has none."""
    qualifiers, dose = fact.qualifiers, fact.relation == "HAS_DOSE"
    amount = f"{qualifiers.get('amount', '')}{qualifiers.get('unit', '')}"
    said = [amount] if amount and not dose else []
    for key in sorted(qualifiers, key=lambda key: (key != "role", key != "condition")):
        if key not in UNSPOKEN and not (dose and key in OF_DOSE) and not _goes_without_saying(key, fact):
            value = _translated(qualifiers[key], voice)
            name = voice.schema.wording(key, voice.language)
            said.append(value if key in SELF_EXPLAINING else voice.say("labelled", name, value))
    return voice.say("bracketed", "", voice.say("semicolon").join(dict.fromkeys(said))) if said else ""


def _goes_without_saying(key: str, fact: Fact) -> bool:
    value = fold(fact.qualifiers[key])
    if key == "kind":
        return value != "trial"
    if key == "strength":
        return value in words().plain_strengths
    # A limit that was parsed out of the condition, or out of the name, stands there already.
    written = fold(f"{fact.tail.name} {fact.qualifiers.get('condition', '') if key != 'condition' else ''}")
    return key not in ("exception", "grade") and all(part.strip() in written for part in value.split(";"))


def _translated(value: str, voice: Voice) -> str:
    return voice.say(f"value {value}") if f"value {value}" in replies() else value
