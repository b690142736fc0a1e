"""Whether a fact is for the stated patient, and how much weight its source has."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from kgqa.facts import Fact
from kgqa.names import fold, name_key
from kgqa.parse.plan import Patient
from kgqa.parse.situation import Applies, belongs_to, compare, read_situation, without_details
from kgqa.parse.traits import wording
from kgqa.parse.wording import family_of, words

LIMITS = ("condition", "population", "stage", "biomarker", "line", "prior", "window", "range")
DOSE_TRAITS = ("role", "route")
# A drug that a source gives for one of these is for no other, though it be listed for the disease at large.
SELECTIVE = frozenset({"biomarker", "histology"})
UNLIMITING = r"\W|patients?|people|with|adults?|患者|成人|治疗|的"
SHORTEST_KEY = 8
KINDS = ("recommendation", "label", "", "description", "trial")
GRADES = (
    r"强|strong|(?<![a-zⅱⅲ0-9])(?:i|ⅰ|1|一)(?![iv0-9])|^(?:grade )?a级?(?![a-z])",
    r"(?:ii|ⅱ|2) ?a|^(?:grade )?b级?(?![a-z])|moderate",
    r"ii(?!i)|ⅱ|2|二|弱|考虑|weak|conditional|consider",
)


class Fit(NamedTuple):
    applies: Applies
    traits: frozenset[str] = frozenset()  # of the patient, that it speaks of and agrees with
    conflicts: frozenset[str] = frozenset()

    @property
    def matched(self) -> int:
        return len(self.traits)

    @property
    def is_for_this_patient(self) -> bool:
        """It speaks of who they are or what else they have, and not only of their disease's stage or line."""
        return not self.traits.isdisjoint({"condition", *wording().of_person})


def limits_of(fact: Fact) -> list[str]:
    """Its condition, and whatever else limits it that was not parsed out of that."""
    condition = fact.qualifiers.get("condition", "")
    parts = (part.strip() for key in LIMITS[1:] for part in fact.qualifiers.get(key, "").split(";"))
    return [*filter(None, [condition]), *(part for part in parts if part not in condition)]


def is_limited(fact: Fact) -> bool:
    return any(key in fact.qualifiers for key in LIMITS)


def fit(fact: Fact, patient: Patient) -> Fit:
    dose = fact.relation == "HAS_DOSE"
    stated = {trait for trait in patient.situation.traits if dose or trait not in DOSE_TRAITS}
    if not (stated or patient.conditions or patient.drugs):
        return Fit("yes")
    qualifiers = fact.qualifiers
    exception = qualifiers.get("exception", "")
    if exception and (belongs_to(patient.situation, exception) == "yes" or _names_condition(exception, patient)):
        return Fit("no")
    limits = limits_of(fact)
    if family_of(fact.tail.type) == "problem" and fact.relation != "CONTRAINDICATED_IN":
        limits.append(fact.tail.name)
    text = "; ".join(limits)
    limit = read_situation(text.replace(exception, " ") if exception else text)
    results = {trait: result for trait, result in compare(patient.situation, limit).items() if trait not in DOSE_TRAITS}
    for trait in DOSE_TRAITS if dose else ():
        if result := compare(patient.situation, read_situation(qualifiers.get(trait, ""))).get(trait):
            results[trait] = result
    if conflicts := frozenset(trait for trait, result in results.items() if result == "no"):
        return Fit("no", conflicts=conflicts)
    if _names_condition(f"{qualifiers.get('indication', '')}; {text}", patient):
        results["condition"] = "yes"
    matched = frozenset(trait for trait, result in results.items() if result == "yes")
    # Silence on pregnancy or age leaves it open; silence on the line of treatment sets no limit.
    needed = stated & (wording().of_person | set(DOSE_TRAITS))
    if stated - set(DOSE_TRAITS) or patient.conditions:
        needed |= limit.traits - set(DOSE_TRAITS)
    return Fit("yes" if matched and matched >= needed and len(matched) == len(results) else "unknown", matched)


def fits(facts: Collection[Fact], patient: Patient) -> dict[str, Fit]:
    """By id. Where some are stated for the asked indication or role of dose, the rest are for other cases."""
    each = {fact.id: fit(fact, patient) for fact in facts}
    found = {trait for one in each.values() for trait in one.traits}
    for fact in facts:
        traits = each[fact.id].traits
        other_use = "condition" in found - traits and "indication" in fact.qualifiers
        # A dose that names nobody is an adult's.
        by_weight = "weight" in found - traits and each[fact.id].applies != "yes"
        unsuited = by_weight or "role" in found - traits or (is_child(patient) and not _speaks_of_children(fact))
        if other_use or (fact.relation == "HAS_DOSE" and unsuited and each[fact.id].applies != "no"):
            each[fact.id] = Fit("no")
    return each


def is_child(patient: Patient) -> bool:
    return "age" in patient.situation.ranges and belongs_to(patient.situation, "children") == "yes"


def _speaks_of_children(fact: Fact) -> bool:
    return not read_situation("; ".join(limits_of(fact))).traits.isdisjoint(("age", "weight"))


def echoes(fact: Fact, hints: Iterable[str]) -> int:
    """How many of the question's other words stand in its qualifiers or its passages; in its tail, twice."""
    text = fold(" ".join((*fact.qualifiers.values(), *(place.quote for place in fact.evidence[:3]))))
    return sum((hint in text) + (hint in fold(fact.tail.name)) for hint in hints)


def year_of(fact: Fact) -> int:
    return max(place.year or 0 for place in fact.evidence)


def authority(fact: Fact) -> int:
    """Lower is stronger."""
    kind = fact.qualifiers.get("kind", "")
    return KINDS.index(kind if kind in KINDS else "")


def weight(fact: Fact) -> tuple[int, ...]:
    """Sorts recommendations before trials, first lines before later, and strong grades before weak."""
    grade = fold(fact.qualifiers.get("grade") or fact.qualifiers.get("strength", ""))
    rank = next((rank for rank, pattern in enumerate(GRADES) if grade and re.search(pattern, grade)), len(GRADES))
    lines = read_situation(fact.qualifiers["line"]).values.get("line") if "line" in fact.qualifiers else None
    return authority(fact), int(min(lines or "1")), rank


def is_special(fact: Fact) -> bool:
    """Whether it is for certain patients only, beyond the stage, line and biomarker of their disease."""
    limits = fold("; ".join(limits_of(fact))).replace(fold(fact.tail.name), "")
    return (
        len(re.sub(UNLIMITING, "", without_details(limits.upper(), wording().of_disease | {"line", "setting"}).lower()))
        > 1
    )


def grade_key(grade: str) -> str:
    """Equal for "Ⅱa级推荐", "class IIa" and "2A"."""
    folded = fold(grade).translate(str.maketrans("ⅰⅱⅲⅳ一二三", "1234123"))
    folded = re.sub(r"(?<![a-z])(i{1,3})(?=[abc]?(?![a-z]))", lambda match: str(len(match[1])), folded)
    return " ".join(
        re.findall(r"[1-4][abc]?(?![a-z])|(?<![a-z0-9])[a-d](?![a-z])|strong", folded.replace("强", "strong"))
    )


def names_any(text: str, names: Iterable[str]) -> bool:
    """Whether it holds one of them, and not as "without …"."""
    key, folded = name_key(text), fold(text)
    for name in names:
        # Keys have no spaces, so a short one is found inside other words: SCLC in NSCLC.
        short = name.isascii() and len(name) < SHORTEST_KEY
        found = re.search(rf"(?<![a-z]){re.escape(fold(name))}s?(?![a-z])", folded) if short else None
        before = folded[: found.start()] if found else key.partition(name_key(name))[0]
        if (found or (not short and name_key(name) in key)) and not re.search(words().denying, name_key(before)):
            return True
    return False


def _names_condition(text: str, patient: Patient) -> bool:
    return names_any(text, (name for mention in patient.conditions for name in mention.spellings))
