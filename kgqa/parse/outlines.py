"""Questions that want several topics at once: "what is X", a treatment pathway, a comparison."""

from collections.abc import Sequence

from kgqa.link.mentions import Mention
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Constraint, Query
from kgqa.parse.wording import Side, Topic, opposite, topics


def outline_queries(
    outline: str, mentions: Sequence[Mention], grammar: Grammar, only: Sequence[Topic] = ()
) -> tuple[Query, ...]:
    """One query for each of its topics that fits the names. `only` replaces the outline's own topics."""
    steps = [step.split(" > ") for step in (*topics().outlines[outline].topics, *grammar.unworded)]
    chains = [[grammar.topics[name] for name in step] for step in steps if set(step) <= grammar.topics.keys()]
    types = frozenset(node_type for mention in mentions for node_type in mention.types)
    queries: list[Query] = []
    for first, *further in [[topic] for topic in only] or chains:
        for side in sides_for(first, types, grammar):
            # Actions take in what a drug treats, which the treatment topic has listed already.
            relations = first.relations if only else first.relations[:1]
            query = Query.of(Constraint(first, side, relations, tuple(mentions)))
            for topic in further:
                query = Query.of(Constraint(topic, topic.main, topic.relations, through=query))
            queries.append(query)
    return tuple(queries)


def sides_for(topic: Topic, types: frozenset[str], grammar: Grammar) -> list[Side]:
    """The sides that can be asked for about a thing of these types, in this graph."""
    sides = [topic.main] if grammar.is_symmetric(topic) else [topic.main, opposite(topic.main)]
    return [side for side in sides if grammar.fit(types, topic.relations[:1], opposite(side)) == 3]
