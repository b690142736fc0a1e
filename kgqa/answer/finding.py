"""Runs a Query. Each constraint is a step through the graph; AND, OR and NOT are taken over the things found,
because same-named concepts, class members and facts rejected since the last publication all take part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from kgqa.answer.conditions import under_condition
from kgqa.answer.entries import cell_name, other_entries
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.formulas import in_one_version
from kgqa.answer.narrowing import listed, members_as_findings, narrowed
from kgqa.answer.reaching import Reach
from kgqa.answer.resolving import UnknownNameError
from kgqa.link.akin import twins
from kgqa.link.mentions import Mention, thing_of
from kgqa.parse.plan import Constraint, Query
from kgqa.parse.wording import Topic, opposite


@dataclass
class Result:
    found: Findings
    excluded: Findings = field(default_factory=Findings)  # by a NOT, with the facts that exclude them


def run(reach: Reach, query: Query) -> Result:
    wanted = [group for group in query.groups if not all(constraint.negated for constraint in group)]
    unwanted = [constraint for group in query.groups if group not in wanted for constraint in group]
    # "Can it be used in glaucoma?" has an answer where only narrow-angle glaucoma is recorded.
    lenient = query.check and query.main.topic.offers and any(map(reach.akin, query.main.anchors))
    parts = [Findings.union(_sought(reach, c, lenient=lenient) for c in group if not c.negated) for group in wanted]
    ruling_out = Findings.union(_sought(reach, c, lenient=bool(wanted), regimens=True) for c in unwanted)
    if wanted:
        found = Findings.intersection(parts)
    elif query.within:
        found = members_as_findings(reach, query)
    else:
        # With nothing to choose among, only a source that says "not" can answer.
        denied = (f for f in ruling_out.values() if f.denials and not f.facts)
        found = Findings((thing_of(f.concept), replace(f, facts=f.denials, denials=[])) for f in denied)
    excluded = Findings((key, f) for key, f in ruling_out.items() if f.facts and (key in found or not wanted))
    found = Findings((key, finding) for key, finding in found.items() if key not in excluded)
    return Result(narrowed(reach, found, query), narrowed(reach, excluded, query, quietly=True))


def _sought(reach: Reach, constraint: Constraint, *, lenient: bool = False, regimens: bool = False) -> Findings:
    """If `lenient`, it is no failure that the graph lacks every anchor."""
    if constraint.through:
        return _hop(reach, constraint, constraint.through)
    types = reach.grammar.side_types(constraint.relations, opposite(constraint.side))
    resolved = {
        mention: reach.concepts(mention, constraint.topic, types) + reach.also_warned(mention, constraint)
        for mention in constraint.anchors
    }
    limited = {mention: under_condition(reach, mention, constraint) for mention in constraint.anchors}
    unknown = [m for m, concepts in resolved.items() if not (concepts or m.group or limited[m])]
    if unknown and len(unknown) == len(resolved) and not lenient:
        raise UnknownNameError(unknown[0])
    if absent := [m.written for m in unknown if not (lenient and reach.akin(m))]:
        reach.caveats.append(reach.voice.say("left_out", reach.voice.quoted(absent)))
    parts = []
    for mention in (mention for mention in resolved if mention not in unknown):
        own = reach.around(resolved[mention], constraint, regimens=regimens)
        parts.append(_of_own_entry(reach, own, mention, constraint.topic))
        for finding in limited[mention].values():
            parts[-1].add(finding)
    if constraint.several == "any" or not parts:
        return Findings.union(parts)
    found = Findings.intersection(parts)
    if len(parts) > 1 and "CONTAINS" in constraint.relations:
        found = in_one_version(found, parts)
    if len(parts) > 1 and constraint.several == "all, else each":
        each = Findings.union(parts)
        names = reach.voice.join((mention.written for mention in resolved if mention not in unknown), "and")
        if rest := len(each.affirmed) - len(found):
            reach.caveats.append(reach.voice.say("only_for_all" if found else "none_for_all", names, rest))
        found = found or each
    elif len(parts) > 2 and not found:
        reach.caveats += _nearest(reach, parts)
    return found


def _nearest(reach: Reach, parts: Sequence[Findings]) -> Iterator[str]:
    """Nothing has all five symptoms; what has four of them is worth a word."""
    joined = Findings.union(parts)
    counts = {key: sum(key in part and bool(part[key].facts) for part in parts) for key in joined}
    if (most := max(counts.values(), default=0)) > 1:
        yield reach.voice.say(
            "nearest", most, len(parts), listed(reach.voice, [joined[k] for k in counts if counts[k] == most])
        )


def _hop(reach: Reach, constraint: Constraint, through: Query) -> Findings:
    steps = {thing_of(finding.concept): finding for finding in run(reach, through).found.affirmed}
    found = reach.around(twins(reach.linker, [step.concept for step in steps.values()]), constraint)
    for finding in found.values():
        facts = (*finding.facts, *(link for links in finding.notes.values() for link in links))
        ends = (thing_of(end) for fact in facts for end in (fact.head, fact.tail))
        links = [
            fact for end in ends if end in steps and end != thing_of(finding.concept) for fact in steps[end].facts[:1]
        ]
        finding.absorb(Finding(finding.concept, set(), links=links))
    return found


def _of_own_entry(reach: Reach, found: Findings, mention: Mention, topic: Topic) -> Findings:
    """Where a table has an entry for 痔 and another for 痔疮, the one that was named. Warnings come from both."""
    places = [place for finding in found.values() for fact in finding.facts for place in fact.evidence]
    for concept in () if topic.warns else mention.concepts:
        if len({cell_name(concept, place) for place in places} - {None}) < 2:
            continue
        others = other_entries(concept, mention.written, reach.walker.facts_about(concept))
        own = Findings()
        for finding in found.values():
            facts = [
                replace(fact, evidence=evidence)
                for fact in finding.facts
                if (evidence := [p for p in fact.evidence if (p.source, cell_name(concept, p)) not in others])
            ]
            if facts or finding.denials:
                own.add(replace(finding, facts=facts))
        if len(own) < len(found):
            names = reach.voice.quoted(sorted(name for _, name in others))
            reach.caveats.append(reach.voice.say("other_entry", names, len(found) - len(own)))
        found = own
    return found
