"""A Plan in words, so that the user can see how the question was understood."""

from kgqa.answer.voice import Voice
from kgqa.link.mentions import Mention
from kgqa.names import name_key
from kgqa.parse.plan import Constraint, Plan, Query
from kgqa.parse.wording import Target, family_of


def describe_plan(plan: Plan, voice: Voice) -> str:
    names = [_named(mention, voice) for mention in plan.names]
    if plan.form == "relate":
        asked = voice.say("relation", *names)
    elif plan.form == "rank":
        asked = voice.say("ranking", plan.top, voice.schema.wording(plan.queries[0].main.relations[0], voice.language))
    elif plan.form == "find":
        asked = voice.say("semicolon").join(describe_query(query, voice) for query in plan.queries)
    else:
        asked = voice.say("comparison" if plan.form == "compare" else plan.outline, voice.join(names, "and"))
    patient = describe_patient(plan, voice)
    limits = [
        voice.say(kind, value)
        for kind, value in (("patient", patient), ("grade", plan.grade), ("source", plan.source))
        if value
    ]
    return voice.say("semicolon").join([asked, *limits])


def describe_patient(plan: Plan, voice: Voice) -> str:
    patient = plan.patient
    return voice.join(
        [
            *patient.described,
            *(mention.written for mention in patient.conditions),
            *(voice.say("taking", mention.written) for mention in patient.drugs),
            *(voice.say("allergic", mention.written) for mention in patient.allergies),
        ]
    )


def describe_query(query: Query, voice: Voice) -> str:
    main = query.main
    within = voice.join((_named(mention, voice) for mention in query.within), "or")
    if query.check:
        anchors = _anchors(main, voice)
        if main.topic.offers and main.topic.negated:
            return voice.say("usable", within, anchors)
        if main.topic.opposed and not main.topic.offers:
            return voice.say("combinable", within, anchors)
        ends = (within, anchors) if main.side == "head" else (anchors, within)
        wording = voice.schema.wording(main.topic.relations[0], voice.language)
        return voice.say("whether", voice.say("statement", ends[0], wording, ends[1]))
    text = ""
    for group in query.groups:
        options = _constraint(group[0], voice)
        for constraint in group[1:]:
            options = voice.say("either", options, _constraint(constraint, voice))
        text = voice.say("also", text, options) if text else options
    if within and query.target and all(mention.families == {"problem"} for mention in query.within):
        within = voice.say("kind_for", _target_title(query.target, voice), within)
    limits = [voice.say("only", within)] if within else []
    if query.target and not within and _narrows(query, voice):
        limits.append(voice.say("only", _target_title(query.target, voice)))
    if query.without:
        limits.append(voice.say("except", voice.join(mention.written for mention in query.without)))
    return voice.say("bracketed", text, voice.join(limits)) if limits else text


def _target_title(target: Target, voice: Voice) -> str:
    return voice.fill(target.title) or voice.join(voice.schema.wording(name, voice.language) for name in target.types)


def _narrows(query: Query, voice: Voice) -> bool:
    assert query.target
    ends = voice.schema.head_types if query.main.side == "head" else voice.schema.tail_types
    types = set(ends.get(query.main.topic.relations[0], ())) - voice.schema.record_types
    return bool(types - {*query.target.types, *query.target.also}) and family_of(query.target.types[0]) != "problem"


def _constraint(constraint: Constraint, voice: Voice) -> str:
    topic, anchors = constraint.topic, _anchors(constraint, voice)
    asked = topic.asked(constraint.side)
    if asked.title.en:
        text = voice.fill(asked.title, anchors)
    elif voice.schema.relations[constraint.relations[0]].symmetric:
        text = voice.fill(topic.asked(topic.main).title, anchors)
    else:
        ends = ("?", anchors) if constraint.side == "head" else (anchors, "?")
        text = voice.say("statement", ends[0], voice.schema.wording(constraint.relations[0], voice.language), ends[1])
    return voice.say("not", text) if constraint.negated else text


def _anchors(constraint: Constraint, voice: Voice) -> str:
    if constraint.through:
        return voice.say("answers_to", describe_query(constraint.through, voice))
    names = [_named(mention, voice) for mention in constraint.anchors]
    return voice.join(names, "or" if constraint.several == "any" else "and")


def _named(mention: Mention, voice: Voice) -> str:
    """As written, with the graph's name where that is another."""
    written = (
        mention.written.removesuffix("'s")
        if mention.concepts and not any("'" in name for name in mention.spellings[1:])
        else mention.written
    )
    names = {voice.name(concept) for concept in mention.concepts}
    usual = names.union(*((concept.en, concept.zh) for concept in mention.concepts))
    if len(names) != 1 or any(name_key(name).startswith(name_key(written)) for name in usual):
        return written
    return voice.say("bracketed", written, *names)
