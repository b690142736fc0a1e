"""Checks and writes a query's patterns, and the subqueries made of them."""

from dataclasses import dataclass, field
from itertools import combinations, count

from kgqa.graph.snapshot import Snapshot
from kgqa.guard.expressions import Expressions, integer_of, pairs
from kgqa.guard.syntax import RefusedError, Syntax, as_name, name_of
from kgqa.guard.vocabulary import Binding, Direction, checked_direction, property_of, spelled

MOST_HOPS = 6
MOST_EDGES = 30
SEARCHES = {"shortestPath": "SHORTEST", "allShortestPaths": "ALL SHORTEST"}
ARROWS = {"right": "-[{}]->", "left": "<-[{}]-", "either": "-[{}]-"}


@dataclass
class Matching:
    """One MATCH, as it is being written."""

    denials: bool  # whether a named relation also matches its negated facts
    edges: list[tuple[str, Binding]] = field(default_factory=list)
    text: str = ""


class Patterns(Expressions):
    def __init__(self, snapshot: Snapshot, *, traced: bool, asks_for_denials: bool) -> None:
        super().__init__(snapshot)
        self.traced = traced
        self.asks_for_denials = asks_for_denials
        self.relations: set[str] = set()  # the named ones
        self.nodes_may_be_null = False  # after an OPTIONAL MATCH
        self._numbers = count()

    def hidden_name(self) -> str:
        return f"_{next(self._numbers)}"

    def matching(self, patterns: list[Syntax], where: Syntax | None, *, denials: bool = False) -> Matching:
        matching = Matching(denials or self.asks_for_denials)
        written = ", ".join(self._pattern(pattern, matching) for pattern in patterns)
        if len(matching.edges) > MOST_EDGES:
            raise RefusedError(f"one MATCH may have {MOST_EDGES} edges")
        # Ladybug lets one edge fill two places of a pattern, so a disease would share its symptoms with itself.
        tests = [apart(*pair) for pair in combinations(matching.edges, 2) if may_overlap(pair[0][1], pair[1][1])]
        tests += [self.visit(where)] if where else []
        matching.text = f"MATCH {written} WHERE {' AND '.join(tests)}" if tests else f"MATCH {written}"
        return matching

    def check_outer_values(self, where: Syntax | None) -> None:
        """Ladybug drops the rows of a subquery or an OPTIONAL MATCH for which a value from outside is null."""
        for test in filter(can_hold_for_null, where.iter_subtrees() if where else ()):
            for name in (name_of(variable.children[0]) for variable in test.find_data("variable")):
                if name in self.scope and (self.nodes_may_be_null or self.scope[name].kind != "node"):
                    raise RefusedError(
                        f"test {name} outside the subquery or OPTIONAL MATCH, which would lose its nulls"
                    )

    def subquery(self, tree: Syntax) -> str:
        kind, patterns, where = tree.children
        return self._nested(spelled(str(kind), ("EXISTS", "COUNT"), "kind of subquery"), patterns.children, where)

    def pattern_test(self, tree: Syntax) -> str:
        return self._nested("EXISTS", [Syntax("pattern", [None, tree])], None)

    def _nested(self, kind: str, patterns: list[Syntax], where: Syntax | None) -> str:
        self.check_outer_values(where)
        outer, self.scope = self.scope, dict(self.scope)
        written = self.matching(patterns, where).text
        self.scope = outer
        return f"{kind} {{ {written} }}"

    def _pattern(self, pattern: Syntax, matching: Matching) -> str:
        name, chain = pattern.children
        search = ""
        if chain.data == "shortest":
            function, chain = chain.children
            search = SEARCHES[spelled(str(function), SEARCHES, "path function")]
        nodes, texts = zip(*map(self._node, chain.children[::2]), strict=True)
        written = texts[0]
        for edge, left, right, text in zip(chain.children[1::2], nodes, nodes[1:], texts[1:], strict=False):
            written += self._edge(edge, left, right, search, matching) + text
        return f"{self.declare(name_of(name), Binding('path'))} = {written}" if name else written

    def _node(self, node: Syntax) -> tuple[Binding, str]:
        name, labels, properties = node.children
        types = self._labels(labels, tuple(self.schema.types), "label")
        binding, variable = Binding("node", types), ""
        if name:
            known = self.scope.get(name_of(name), binding)
            if types and known.labels and not set(known.labels) <= set(types):
                raise RefusedError(f"give the variable {name_of(name)} its label once")
            binding = Binding("node", known.labels or types)
            variable = self.declare(name_of(name), binding)
        written = "".join(f":{as_name(label)}" for label in types)
        return binding, f"({variable}{written}{braced(self._properties(binding, properties))})"

    def _edge(self, edge: Syntax, left: Binding, right: Binding, search: str, matching: Matching) -> str:
        points_left, detail, points_right = edge.children
        name, labels, hops, properties = detail.children if detail else [None] * 4
        binding = Binding("hops" if hops else "edge", self._labels(labels, self.schema.edges, "relation"))
        self.relations.update(binding.labels)
        drawn: Direction = "either" if bool(points_left) == bool(points_right) else "left" if points_left else "right"
        arrow = ARROWS[checked_direction(self.schema, left, binding, right, drawn)]
        variable = self.declare(name_of(name), binding) if name else self.hidden_name()
        matching.edges.append((variable, binding))
        tests = self._properties(binding, properties)
        # "X does not treat Y" is stored as a TREATS edge too, and must not pass for its opposite.
        if (binding.labels or self.traced) and not matching.denials:
            tests.append("negated: false")
        relations = ":" + "|".join(map(as_name, binding.labels)) if binding.labels else ""
        return arrow.format(f"{variable}{relations}{bounded(hops, search) if hops else ''}{braced(tests)}")

    def _labels(self, labels: Syntax | None, known: tuple[str, ...], what: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(spelled(name_of(name), known, what) for name in labels.children)) if labels else ()

    def _properties(self, owner: Binding, properties: Syntax | None) -> list[str]:
        keyed = [(property_of(owner, name_of(key)), value) for key, value in pairs(properties)] if properties else []
        return [f"{as_name(key)}: {self.value_for(owner, key, value)}" for key, value in keyed]


def can_hold_for_null(test: Syntax) -> bool:
    if test.data == "call":
        return str(test.children[0]).lower() in ("coalesce", "exists")
    # NOT (false AND null) is true, and so is 1 IN [null, 1].
    negates_and = test.data == "negated" and any(test.find_data("conjunction"))
    return negates_and or test.data in ("disjunction", "null_test", "cases", "sequence")


def may_overlap(one: Binding, other: Binding) -> bool:
    return not (one.labels and other.labels and set(one.labels).isdisjoint(other.labels))


def apart(one: tuple[str, Binding], other: tuple[str, Binding]) -> str:
    if one[1].kind == other[1].kind == "edge":
        return f"{one[0]}.id <> {other[0]}.id"
    both = f"list_concat({fact_ids(*one)}, {fact_ids(*other)})"
    return f"list_unique({both}) = size({both})"


def fact_ids(variable: str, edge: Binding) -> str:
    return f"[{variable}.id]" if edge.kind == "edge" else f"properties(rels({variable}), 'id')"


def braced(properties: list[str]) -> str:
    return f" {{{', '.join(properties)}}}" if properties else ""


def bounded(hops: Syntax, search: str) -> str:
    every, shortest, fewest, dots, most = hops.children
    most = most if dots else fewest
    if most is None or integer_of(most) > MOST_HOPS:
        raise RefusedError(f"a path needs an upper bound of at most {MOST_HOPS} hops, as in *1..3")
    if shortest:
        search = "ALL SHORTEST" if every else "SHORTEST"
    # A trail uses no edge twice, as Cypher's paths do.
    return f"* {search or 'TRAIL'} {fewest or 1}..{most}"
