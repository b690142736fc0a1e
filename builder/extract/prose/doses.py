"""Doses: the amount as written, with whom it is for, how often, by which route and for how long."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.extract.prose.conditions import condition_fields
from builder.extract.prose.entries import required_member
from builder.extract.prose.names import Name, name_at
from builder.extract.prose.provenance import NEARBY
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.text import Text, overlap
from builder.extract.prose.topics import is_subject
from builder.extract.prose.wording.loading import word, word_before
from kgqa.claims import Qualifiers
from kgqa.documents import Span

ROLES = ("maximum", "loading", "start", "maintenance", "target", "usual")
SCHEDULE = ("frequency", "route", "duration")
_BASES = {"kg": "kg", "m²": r"m\^?[2²]", "h": r"\bh(our)?\b", "min": "min", "week": "week|周"}
LONGEST_LIMIT = 40
PERHAPS_A_STRENGTH = "nothing says that this amount is given, so it may be a product's strength"


def dose_statements(sentence: Sentence) -> Iterator[Statement]:
    text = sentence.text
    if word("product").search(text.folded):
        return
    yield from _bare_dose(sentence)
    doses = [found for found in word("dose").finditer(text.folded) if _is_dose(sentence, found)]
    if len(doses) > 1 and sum(name.fits(["Herb"]) for name in sentence.names) > 1:
        return  # the amounts of one prescription are no herb's general dose
    for index, found in enumerate(doses):
        owner = _owner(sentence, found)
        if owner is None:
            continue
        start, end = text.around(found.start(), ";。")
        if index:
            start = max(start, _opening(sentence, doses[index - 1].end(), found.start()))
        if index + 1 < len(doses):
            end = min(end, _opening(sentence, found.end(), doses[index + 1].start()))
        others = [name.at for name in sentence.names if name.is_a("medicine") and not name.same_as(owner)]
        end = min([end, *(at[0] for at in others if at[0] >= found.end())])
        start = max([start, *(at[1] for at in others if at[1] <= found.start())])
        qualifiers = dose_fields(text, found, (start, end)) | _limits(sentence, found, (start, end), owner)
        if shared := word("for_all_doses").search(text.folded + (sentence.after.folded if sentence.after else "")):
            source = text if shared.start() < len(text) or not sentence.after else sentence.after
            qualifiers = schedule_in(source, (shared.start() if source is text else 0, len(source))) | qualifiers
        qualifiers = _from_above(sentence) | _use_before(sentence, found) | qualifiers
        dose = name_at(text, *found.span(), ("Dose",), "shape")
        doubt = "" if _is_taken(sentence, qualifiers) else PERHAPS_A_STRENGTH
        yield Statement(owner, "HAS_DOSE", dose, sentence, found.span(), "dose", qualifiers, final=True, doubt=doubt)
        yield from _as_member(sentence, owner)
        problem = sentence.scope.problem
        if problem and sentence.holds(owner) and not _regimens(sentence, owner) and not others:
            yield Statement(owner, "TREATS", problem, sentence, owner.at, NEARBY + "dose")


def _as_member(sentence: Sentence, drug: Name) -> Iterator[Statement]:
    """The drugs that are dosed under a regimen's code make it up."""
    regimen, *others = sentence.scope.treatments or [drug]
    if regimen.fits(["Regimen"]) and not (others or regimen.members) and sentence.holds(drug) and drug.fits(["Drug"]):
        yield required_member(sentence, regimen, drug)


def _is_taken(sentence: Sentence, qualifiers: Qualifiers) -> bool:
    """A name and an amount alone may be a tablet's strength, a threshold or an ingredient."""
    scheduled = any(qualifiers.get(name) for name in (*SCHEDULE, "basis", "role"))
    return scheduled or sentence.in_role("dose") or sentence.says("dose_word") or sentence.says("dosing")


def _from_above(sentence: Sentence) -> Qualifiers:
    """What the topic, the label or header, and the row's other cells say of a dose."""
    label = sentence.label.folded if sentence.label else ""
    roles = [role for role in ROLES if word(f"dose_{role}").search(label)]
    is_range = word("from_start_to_full").search(label)
    qualifiers = {"basis": "/".join(basis_in(label)), "role": roles[0] if roles and not is_range else ""}
    problem = sentence.scope.problem
    return qualifiers | {"indication": problem.text if problem else ""} | (sentence.schedule or {})


def _use_before(sentence: Sentence, found: re.Match[str]) -> Qualifiers:
    """In "心绞痛（10 mg，tid）" the dose is for what stands before its bracket."""
    text = sentence.text
    bracket = text.bracket_around(found.start())
    uses = [p for p in sentence.phrases if bracket and p.family == "problem" and text.bracket_after(p.at[1]) == bracket]
    return {"indication": text.written[slice(*uses[0].at)]} if uses else {}


def _bare_dose(sentence: Sentence) -> Iterator[Statement]:
    """A cell of numbers whose unit stands in the header."""
    text, header, owners = sentence.text, sentence.label, sentence.scope.treatments
    if header and len(owners) == 1 and sentence.in_role("dose") and word("amount").fullmatch(text.folded):
        units = list(word("header_unit").finditer(header.folded))
        if len(units) == 1:
            unit = header.written[slice(*units[0].span("unit"))]
            dose = name_at(text, 0, len(text), ("Dose",), "shape")
            dose = replace(dose, text=f"{text.written} {header.written[slice(*units[0].span())]}")
            qualifiers = _from_above(sentence) | {"amount": text.written, "unit": unit}
            bases = [base for base, sign in _BASES.items() if re.search(sign, units[0][0])]
            qualifiers["basis"] = "/".join(filter(None, (*bases, qualifiers["basis"])))
            qualifiers |= condition_fields(
                [owners[0].form, *sentence.scope.conditions, *(n.text for n in _regimens(sentence, owners[0]))]
            )
            yield Statement(owners[0], "HAS_DOSE", dose, sentence, dose.at, "dose-column", qualifiers, final=True)


def _is_dose(sentence: Sentence, found: re.Match[str]) -> bool:
    text = sentence.text
    bracket = text.bracket_around(found.start())
    if sentence.schedule is not None and bracket and not word("frequency").search(text.folded, *bracket):
        return False  # the strength of a tablet
    if bracket and found["unit"] == "ml" and word_before("dose", text.folded, bracket[0]):
        return False  # the volume that holds the dose before it
    if word_before("above_a_dose", text.folded, found.start()):
        return False
    if not text.chinese and sentence.in_condition(found.span()):
        return bool(word("dose_word").search(text.folded))
    return not word("not_a_dose").search(text.folded, *text.around(found.start()))


def _owner(sentence: Sentence, found: re.Match[str]) -> Name | None:
    text = sentence.text
    wanted = ["Procedure"] if found["unit"] == "gy" else ["Drug", "DrugClass", "Formula", "Herb"]
    names = [name for name in sentence.names if name.fits(wanted)]
    for name in names:
        if (
            word("dose_of").fullmatch(text.folded, found.end(), max(name.at[0], found.end()))
            and name.at[0] >= found.end()
        ):
            return name
    for name in reversed([name for name in names if name.at[1] <= found.start()]):
        between = text.folded[name.at[1] : found.start()]
        phrase = next((phrase for phrase in sentence.phrases if overlap(phrase.at, name.at)), None)
        if word("beside_dose").fullmatch(between):
            if not (phrase and text.folded[name.at[0] - 1] in "/-" and phrase.names[0].members):
                return name
            # A count of tablets is the fixed combination's dose; an amount may be either drug's.
            return phrase.names[0] if word("count_unit").fullmatch(found["unit"] or "") else None
        if name.fits(["DrugClass"]):
            return None
        if phrase and is_subject(sentence, phrase) and not text.in_brackets(name.at[0]):
            alone = len(phrase.names) == 1 and not phrase.names[0].members
            return name if alone and not word("unknown_drug").search(between) else None
    topics = sentence.scope.treatments
    speaks_of_dose = sentence.in_role("dose") or word("dose_word").search(text.folded) or sentence.entry
    named_here = word("unknown_drug").search(text.folded, text.around(found.start())[0], found.start())
    if (
        len(topics) == 1
        and topics[0].fits(wanted)
        and not topics[0].fits(["DrugClass"])
        and speaks_of_dose
        and not named_here
    ):
        return topics[0]
    return None


def _opening(sentence: Sentence, start: int, end: int) -> int:
    """Where, between two doses, the words of the second begin."""
    folded = sentence.text.folded
    marks = list(word("dose_break").finditer(folded, start, end))
    for mark in marks:
        if mark[0] in ";。":
            return mark.end()
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        clause = folded[mark.end() : following.start() if following else end]
        if following is None or not any(word(name).search(clause) for name in (*SCHEDULE, "dose_day", "dose_detail")):
            return mark.end()
    return start if marks or not sentence.text.chinese else end


def schedule_in(text: Text, at: Span) -> Qualifiers:
    found = {name: word(name).search(text.folded, *at) for name in SCHEDULE}
    return {name: text.written[match.start() : match.end()] for name, match in found.items() if match}


def dose_fields(text: Text, found: re.Match[str], at: Span) -> Qualifiers:
    amount = "auc" if found["auc"] else "amount"
    qualifiers = {"amount": text.written[slice(*found.span(amount))]}
    if found["unit"]:
        qualifiers["unit"] = text.written[slice(*found.span("unit"))]
    near = max(at[0], text.around(found.start(), ",;。")[0]), found.end()
    bases = ["AUC"] if found["auc"] else [base for base, sign in _BASES.items() if re.search(sign, found["per"])]
    bases += basis_in(text.folded[near[0] : near[1]] + "".join(word("per_after").findall(text.folded[near[1] :][:8])))
    if bases:
        qualifiers["basis"] = "/".join(bases)
    if role := role_in(text.folded[near[0] : near[1]]) or role_in(word("role_after").match(text.folded, near[1])[0]):  # type: ignore[index]
        qualifiers["role"] = role
    return qualifiers | schedule_in(text, (at[0], found.start())) | schedule_in(text, (found.end(), at[1]))


def basis_in(folded: str) -> list[str]:
    return ["dose"] if word("per_dose").search(folded) else ["day"] if word("per_day").search(folded) else []


def role_in(folded: str) -> str:
    return next((role for role in ROLES if word(f"dose_{role}").search(folded)), "")


def _limits(sentence: Sentence, found: re.Match[str], at: Span, owner: Name) -> Qualifiers:
    """Everything that says whom or when this dose is for."""
    text, scope = sentence.text, sentence.scope
    stated = [condition for condition in sentence.conditions if not overlap(condition.at, found.span())]
    own = [condition.text for condition in stated if overlap(condition.at, at)]
    first_dose = word("dose").search(text.folded) or found
    opening_end = text.folded.rfind(":", 0, first_dose.start())
    opening = [c.text for c in stated if c.at[1] <= first_dose.start() and (c.at[1] <= opening_end or not own)]
    days = [text.written[slice(*day.span())] for day in word("dose_day").finditer(text.folded, *at)]
    regimens = [name.text for name in _regimens(sentence, owner)]
    leftovers = _leftovers(sentence, (at[0], found.start()))
    uses = [
        text.written[start + 1 : end - 1]
        for start, end in text.brackets
        if found.end() <= start < text.around(found.end(), ";。")[1]
        and any(name.is_a("problem") and start < name.at[0] < end for name in sentence.names)
    ]
    above = opening or scope.carried
    return condition_fields([owner.form, *scope.conditions, *regimens, *above, *own, *leftovers, *days, *uses[:1]])


def _regimens(sentence: Sentence, owner: Name) -> Sequence[Name]:
    names = (*sentence.scope.treatments, *(name for phrase in sentence.phrases for name in phrase.names))
    return [
        name for name in (*names, sentence.scope.regimen) if name and name.fits(["Regimen"]) and not name.same_as(owner)
    ]


def _leftovers(sentence: Sentence, at: Span) -> Iterator[str]:
    """The clauses before a dose that hold an age, a weight or a change of dose."""
    text = sentence.text
    for clause in re.finditer(r"[^,;:。]+", text.folded[at[0] : at[1]]):
        start, end = at[0] + clause.start(), at[0] + clause.end()
        limits = [found.span() for found in word("dose_limit").finditer(text.folded, start, end)]
        if limits and limits[-1][1] - limits[0][0] <= LONGEST_LIMIT:
            yield text.written[limits[0][0] : limits[-1][1]]
