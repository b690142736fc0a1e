"""How two things relate, and which things have most facts."""

from collections.abc import Iterable, Sequence

from kgqa.answer.model import Item
from kgqa.answer.voice import Voice
from kgqa.answer.walking import Walker
from kgqa.facts import Concept
from kgqa.graph.catalog import IN_LIST, as_list
from kgqa.graph.snapshot import Snapshot
from kgqa.parse.plan import Query

MOST_PATHS = 50
WIDEST_FRONTIER = 200


def paths_between(
    first: Sequence[Concept], second: Sequence[Concept], snapshot: Snapshot, walker: Walker, voice: Voice
) -> tuple[list[Item], list[str]]:
    """Paths of up to two steps, or failing those of three, with any caveat. Hubs explain least and go last."""
    ends = {concept.id for concept in (*first, *second)}
    near, far = (_neighbours(walker.links(concepts)) for concepts in (first, second))
    paths: list[tuple[tuple[str, ...], list[str]]] = [((end.id,), near[end.id]) for end in second if end.id in near]
    degrees = _degrees(snapshot, near.keys() - ends)
    middles = sorted(degrees, key=lambda identity: (degrees[identity], identity))
    paths += [((middle,), near[middle] + far[middle]) for middle in middles if middle in far]
    if not paths:
        frontier = snapshot.catalog.concepts(middles[:WIDEST_FRONTIER]).values()
        rows = [row for row in walker.links(frontier) if row[2] in far and row[2] not in ends]
        degrees |= _degrees(snapshot, {row[2] for row in rows})
        rows = sorted(
            (row for row in rows if row[2] in degrees), key=lambda row: (degrees[row[0]] * degrees[row[2]], row)
        )
        paths = [((one, other), [near[one][0], fact, far[other][0]]) for one, fact, other in rows]
    kept = paths[:MOST_PATHS]
    facts = {fact.id: fact for fact in walker.facts({identity for _, ids in kept for identity in ids})}
    concepts = snapshot.catalog.concepts(identity for through, _ in kept for identity in through)
    items = []
    for through, ids in kept:
        standing = [facts[identity] for identity in ids if identity in facts]
        touched = {end.id for fact in standing for end in (fact.head, fact.tail)}
        # A rejected fact may have broken the path.
        if len(standing) >= len(through) + (through[0] not in ends) and all(
            touched & {c.id for c in side} for side in (first, second)
        ):
            items.append(Item.of(concepts[through[0]], standing, voice.language))
            items[-1].name = " → ".join(voice.name(concepts[identity]) for identity in through)
    return items, [voice.say("more_paths", len(kept), len(paths))] if len(paths) > len(kept) else []


def busiest(query: Query, top: int, snapshot: Snapshot, walker: Walker, voice: Voice) -> list[Item]:
    (relation,), side = query.main.relations, query.main.side
    schema = snapshot.schema
    types = query.target.types if query.target else schema.types.keys() - schema.record_types
    items, counts = [], {}
    for concept in snapshot.catalog.concepts(walker.busiest(relation, side, types, top)).values():
        facts = [
            fact for fact in walker.step([concept], relation, "tail" if side == "head" else "head") if not fact.negated
        ]
        if facts:
            counts[concept.id] = len({(fact.head.id, fact.tail.id) for fact in facts})
            items.append(Item.of(concept, facts, voice.language))
            items[-1].notes.append(voice.say("facts", counts[concept.id]))
    return sorted(items, key=lambda item: (-counts[item.concept.id if item.concept else ""], item.name))


def _neighbours(links: Iterable[list[str]]) -> dict[str, list[str]]:
    facts: dict[str, list[str]] = {}
    for _, fact, neighbour in sorted(links):
        facts.setdefault(neighbour, []).append(fact)
    return facts


def _degrees(snapshot: Snapshot, ids: Iterable[str]) -> dict[str, int]:
    """Of those that can stand in a path: two drugs are not related by both being dosed at 10 mg."""
    rows = snapshot.catalog.select(f"SELECT id, type, degree FROM concepts WHERE id {IN_LIST}", as_list(ids))
    types = snapshot.schema.types
    return {identity: degree for identity, name, degree in rows if not (types[name].record or types[name].literal)}
