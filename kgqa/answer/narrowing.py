"""Keeps the findings that are of the wanted type and class."""

import re
from collections.abc import Sequence

from kgqa.answer.conditions import condition_keys
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.kinship import Relative, has_stem
from kgqa.answer.reaching import Reach
from kgqa.answer.resolving import UnknownNameError
from kgqa.answer.voice import Voice
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.link.akin import narrower, variants
from kgqa.link.mentions import thing_of
from kgqa.names import fold, name_key
from kgqa.parse.plan import Constraint, Query
from kgqa.parse.wording import Target, family_of, words

NAMES_IN_CAVEAT = 8
AGAINST = re.compile("抗(.{2,}?)药物?")


def narrowed(reach: Reach, found: Findings, query: Query, *, quietly: bool = False) -> Findings:
    """Those of the wanted type and class."""
    topic = query.main.topic
    kept = Findings((key, f) for key, f in found.items() if not query.target or _is_of(f, query.target))
    if query.without:
        unwanted = reach.family(query.without, topic)
        kept = Findings((key, finding) for key, finding in kept.items() if key not in unwanted)
    if not query.within:
        return kept
    members = _class_members(reach, query, kept, quietly)
    inside = Findings((key, finding) for key, finding in kept.items() if key in members)
    for key, finding in inside.items():
        finding.absorb(Finding(finding.concept, set(), links=list(members[key].links)))
    outside = [finding for key, finding in kept.items() if key not in members and finding.facts]
    if not outside or query.check or query.main.negated or quietly:
        return inside
    # A warning or a test is not dropped in silence just because no source has said what class it is of.
    voice, classes = reach.voice, reach.voice.join(mention.written for mention in query.within)
    unsorted = not any(relative.links for relative in members.values())
    if unsorted and (not inside if topic.warns else not _is_of_treatments(query)):
        reach.caveats.append(voice.say("class_unknown", classes))
        return kept
    if topic.warns:
        reach.caveats.append(voice.say("outside_class", classes, listed(voice, outside)))
    return inside


def _is_of_treatments(query: Query) -> bool:
    wanted = query.target.types if query.target else [name for mention in query.within for name in mention.types]
    return "treatment" in map(family_of, wanted)


def members_as_findings(reach: Reach, query: Query) -> Findings:
    found = _by_purpose(reach, query)
    for relative in reach.family(query.within, query.main.topic).values():
        if relative.links:
            found.add(Finding(relative.concept, {relative.concept.type}, list(relative.links)))
    return found


def listed(voice: Voice, findings: Sequence[Finding]) -> str:
    names = [voice.name(finding.concept) for finding in findings[:NAMES_IN_CAVEAT]]
    rest = len(findings) - len(names)
    return voice.join([*names, voice.say("more", rest)] if rest else names)


def _class_members(reach: Reach, query: Query, found: Findings, quietly: bool) -> dict[tuple[str, str], Relative]:
    topic = query.main.topic
    classes = [name for mention in query.within for name in mention.spellings]
    members = {key: Relative(f.concept, f.concept) for key, f in found.items() if has_stem(f.concept, classes)}
    # A source files a drug under 内分泌治疗 by a heading, which becomes its condition.
    headings = tuple(name_key(name) for m in query.within if "Procedure" in m.types for name in m.spellings)
    members |= {
        key: Relative(f.concept, f.concept)
        for key, f in found.items()
        if not query.check and any(part.endswith(headings) for fact in f.facts for part in condition_keys(fact))
    }
    for key, finding in () if query.check else _by_purpose(reach, query).items():
        members[key] = Relative(finding.concept, finding.concept, tuple(finding.facts[:1]))
    # "Does it cause liver disease?" is answered by severe liver disease.
    for mention in query.within if query.check else ():
        classed = "DrugClass" in mention.types
        kinds = narrower(reach.linker, mention) if classed else variants(reach.linker, mention, graded=True)
        members |= {thing_of(concept): Relative(concept, concept) for concept in kinds}
    members |= reach.family(query.within, topic)
    if not members and not quietly and (query.check or (not topic.warns and _is_of_treatments(query))):
        raise UnknownNameError(query.within[0])
    return members


def _by_purpose(reach: Reach, query: Query) -> Findings:
    """An antihypertensive, or a "hypertension drug", is also whatever drug treats hypertension."""
    purposes = {name_key(name): purpose for name, purpose in words().purposes.items()}
    named = {purposes.get(name_key(name)) for mention in query.within for name in mention.spellings}
    named |= {anti[1] for m in query.within for name in m.spellings if (anti := AGAINST.fullmatch(name))}
    treated = [problem for name in sorted(filter(None, named)) if (problem := reach.linker.lookup(name))]
    if query.target and family_of(query.target.types[0]) == "treatment":
        treated += [mention for mention in query.within if mention.families == {"problem"}]
    if not (treatment := reach.grammar.topics.get("treatment")):
        return Findings()
    concepts = [concept for problem in treated for concept in problem.concepts]
    found = reach.around(concepts, Constraint(treatment, "head", treatment.relations))
    return Findings((key, f) for key, f in found.items() if f.facts and f.types != {"Procedure"})


def _is_of(finding: Finding, target: Target) -> bool:
    types = finding.types
    if types == {"Procedure"}:
        # Extractors take many a drug for a procedure; the lexicon knows better.
        types = {entry.type for entry in default_lexicon().lookup(finding.concept.name)} or types
    names = f"{finding.concept.name} {finding.concept.en}"
    return not types.isdisjoint((*target.types, *target.also)) and re.search(target.named, fold(names)) is not None
