"""Writes a parsed query anew for Ladybug. The author's own text is never run, so the two cannot read it differently."""

from dataclasses import dataclass

from kgqa.graph.snapshot import Snapshot
from kgqa.guard.expressions import aggregates, integer_of
from kgqa.guard.patterns import Patterns, fact_ids
from kgqa.guard.syntax import RefusedError, Syntax, as_name, name_of, parse
from kgqa.guard.vocabulary import Binding


@dataclass(frozen=True)
class Translation:
    cypher: str
    columns: list[str]
    relations: frozenset[str]  # those that it names
    texts: list[str]  # its strings, with each concept's name as the graph has it
    skips_denials: bool  # whether its named relations leave their negated facts out
    excludes: bool  # whether it has a NOT or an IS NULL
    top: int | None  # its last LIMIT


def translate(
    snapshot: Snapshot, query: str, *, most_rows: int, traced: bool = False, denials: bool = False
) -> Translation:
    """`traced` adds a last column: the ids of the facts that each row was matched from, between spaces. It also
    leaves out a SKIP or LIMIT that follows no ORDER BY: models add them by habit, and they drop rows at random."""
    tree = parse(query)
    clauses = Clauses(snapshot, query, tree, traced=traced, denials=denials)
    parts = [clauses.visit(child) for child in tree.children]
    # With a limit the database stops early, instead of computing rows that nobody will see.
    if len(parts) == 1 and not clauses.limited:
        parts.append(f"LIMIT {most_rows}")
    skips_denials = not (denials or clauses.asks_for_denials)
    excludes = any(subtree.data in ("negated", "null_test") for subtree in tree.iter_subtrees())
    relations = frozenset(clauses.relations)
    return Translation(" ".join(parts), clauses.columns, relations, clauses.texts, skips_denials, excludes, clauses.top)


class Clauses(Patterns):
    """Each public method is named after a rule of the grammar."""

    def __init__(self, snapshot: Snapshot, query: str, tree: Syntax, *, traced: bool, denials: bool) -> None:
        names = {name_of(name).lower() for name in tree.find_data("name")}
        super().__init__(snapshot, traced=traced, asks_for_denials="negated" in names)
        self._query, self._denials = query, denials
        self._trace: list[str] = []  # expressions that give the ids of the facts matched so far
        self.columns: list[str] = []
        self.limited = False  # whether its last clause has a LIMIT
        self.top: int | None = None

    def union(self, tree: Syntax) -> str:
        return "UNION ALL" if tree.children[0] else "UNION"

    def part(self, tree: Syntax) -> str:
        self.scope, self._trace = {}, []
        return " ".join(map(self.visit, tree.children))

    def match(self, tree: Syntax) -> str:
        optional, patterns, where = tree.children
        if optional:
            self.check_outer_values(where)
            self.nodes_may_be_null = True
        matching = self.matching(patterns.children, where, denials=self._denials)
        self._trace += [
            f"{name}.id" if edge.kind == "edge" else f"list_to_string(' ', {fact_ids(name, edge)})"
            for name, edge in matching.edges
        ]
        return f"OPTIONAL {matching.text}" if optional else matching.text

    def unwind(self, tree: Syntax) -> str:
        members, name = tree.children
        return f"UNWIND {self.visit(members)} AS {self.declare(name_of(name), Binding())}"

    def with_clause(self, tree: Syntax) -> str:
        projection, where = tree.children
        written, _ = self._projection(projection, last=False)
        return f"WITH {written} WHERE {self.visit(where)}" if where else f"WITH {written}"

    def return_clause(self, tree: Syntax) -> str:
        written, columns = self._projection(tree.children[0], last=True)
        self.columns = self.columns or columns
        return f"RETURN {written}"

    def _projection(self, projection: Syntax, *, last: bool) -> tuple[str, list[str]]:
        distinct, items, order, skip, limit = projection.children
        written, columns, passed = self._items(items, last=last)
        if self.traced and not order:
            skip = limit = None
        self.limited = limit is not None
        if self.traced:
            written.append(self._carried_trace(grouped=bool(distinct) or aggregates(items)))
            distinct = None  # Collecting the facts groups the rows as DISTINCT would.
        parts = ["DISTINCT"] * bool(distinct) + [", ".join(written)]
        for name, binding in passed.items():
            self.declare(name, binding)
        if order:
            keys = (f"{self.visit(key.children[0])} {key.children[1] or ''}" for key in order.children)
            parts.append(f"ORDER BY {', '.join(keys)}")
        # Ladybug refuses to sort in a WITH that neither skips nor limits.
        if skip or (order and not limit and not last):
            parts.append(f"SKIP {integer_of(skip.children[0]) if skip else 0}")
        if limit:
            self.top = integer_of(limit.children[0])
            parts.append(f"LIMIT {self.top}")
        self.scope = passed
        return " ".join(parts), columns

    def _items(self, items: Syntax, *, last: bool) -> tuple[list[str], list[str], dict[str, Binding]]:
        """Their text, their columns' names, and the variables that they pass on."""
        written: list[str] = []
        columns: list[str] = []
        passed: dict[str, Binding] = {}
        for item in items.children:
            if item.data == "everything":
                if not self.scope:
                    raise RefusedError("* stands for the variables, and there are none")
                written += map(as_name, self.scope)
                columns += self.scope
                passed |= self.scope
                continue
            value, alias = item.children
            name = alias or (value.children[0] if value.data == "variable" else None)
            if name:
                passed[name_of(name)] = self.binding(value)
            elif not last:
                raise RefusedError("every expression in WITH needs a name: add AS")
            written.append(f"{self.visit(value)} AS {as_name(name_of(alias))}" if alias else self.visit(value))
            columns.append(name_of(name) if name else self._query[item.meta.start_pos : item.meta.end_pos])
        return written, columns, passed

    def _carried_trace(self, *, grouped: bool) -> str:
        ids = "concat(" + ", ' ', ".join(self._trace) + ", '')" if self._trace else "''"
        if grouped:
            ids = f"list_to_string(' ', collect({ids}))"
        self._trace = [self.hidden_name()]
        return f"{ids} AS {self._trace[0]}"
