"""Writes openCypher's expressions in Ladybug's dialect. Each public method is named after a rule of the grammar."""

from typing import Any

from lark import Token
from lark.visitors import Interpreter

from kgqa.graph.snapshot import Snapshot
from kgqa.guard.syntax import RefusedError, Syntax, as_name, as_string, name_of, text_of
from kgqa.guard.vocabulary import Binding, property_of, spelled
from kgqa.names import name_key

AGGREGATES = ("count", "collect", "min", "max", "sum", "avg")
UNCHANGED = (
    *("abs", "ceil", "floor", "sqrt", "size", "length", "nodes", "rels", "label", "keys", "coalesce"),
    *("lower", "upper", "trim", "ltrim", "rtrim", "left", "right", "replace", "concat", "contains", "range"),
)
# The allow-list of functions. Others read files or crash the database.
FUNCTIONS = {name: name + "({all})" for name in (*AGGREGATES, *UNCHANGED)} | {
    "sum": "coalesce(sum({all}), 0)",
    "labels": "[label({0})]",
    "type": "label({0})",
    "toLower": "lower({all})",
    "toUpper": "upper({all})",
    "toString": "cast({0} AS STRING)",
    "toFloat": "cast({0} AS DOUBLE)",
    "round": "round({0}, {1})",
    "split": "string_split({all})",
    "substring": "substring({0}, {1} + 1, {2})",
    "head": "list_extract({0}, 1)",
    "last": "list_extract({0}, -1)",
    "relationships": "rels({all})",
    "startNode": "start_node({all})",
    "endNode": "end_node({all})",
    "id": "{0}.id",
    "elementId": "{0}.id",
    "exists": "({0} IS NOT NULL)",
}
LAST_ARGUMENT = {"round": "0", "substring": "2000000000"}
QUANTIFIERS = ("all", "any", "none", "single")


class Expressions(Interpreter[Any, str]):
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.schema = snapshot.schema
        self.scope: dict[str, Binding] = {}
        self.texts: list[str] = []  # every string in the query

    def declare(self, name: str, binding: Binding) -> str:
        if clash := [known for known in self.scope if known != name and known.casefold() == name.casefold()]:
            raise RefusedError(f"the variables {clash[0]} and {name} must differ in more than letter case")
        self.scope[name] = binding
        return as_name(name)

    def binding(self, tree: Syntax) -> Binding:
        return self.scope.get(name_of(tree.children[0]), Binding()) if tree.data == "variable" else Binding()

    def variable(self, tree: Syntax) -> str:
        if (name := name_of(tree.children[0])) not in self.scope:
            raise RefusedError(f"the variable {name} is not defined")
        return as_name(name)

    def constant(self, tree: Syntax) -> str:
        return str(tree.children[0])

    def string(self, tree: Syntax) -> str:
        self.texts.append(text_of(tree))
        return as_string(self.texts[-1])

    def value_for(self, owner: Binding, key: str, value: Syntax) -> str:
        """A node has only its preferred name, so any other of the concept's names is replaced by that one."""
        if owner.kind != "node" or key != "name" or value.data not in ("string", "sequence"):
            return self.visit(value)
        if value.data == "sequence":
            return f"[{', '.join(self.value_for(owner, key, member) for member in value.children)}]"
        written, catalog = text_of(value), self.snapshot.catalog
        concepts = catalog.concepts(name.concept for name in catalog.named([name_key(written)])).values()
        names = {concept.name for concept in concepts if not owner.labels or concept.type in owner.labels}
        self.texts.append(names.pop() if len(names) == 1 else written)
        return as_string(self.texts[-1])

    def compared_with(self, left: Syntax, right: Syntax) -> str:
        if left.data != "property":
            return self.visit(right)
        owner, key = left.children
        return self.value_for(self.binding(owner), name_of(key).lower(), right)

    def operation(self, tree: Syntax) -> str:
        return f"({' '.join(part if isinstance(part, Token) else self.visit(part) for part in tree.children)})"

    disjunction = exclusion = conjunction = sum = product = text_test = operation

    def comparison(self, tree: Syntax) -> str:
        left, operator, right = tree.children
        if operator in ("=", "<>", "!="):
            sign = "=" if operator == "=" else "<>"
            return f"({self.compared_with(right, left)} {sign} {self.compared_with(left, right)})"
        return self.operation(tree)

    def membership(self, tree: Syntax) -> str:
        member, members = tree.children
        return f"({self.visit(member)} IN {self.compared_with(member, members)})"

    def negated(self, tree: Syntax) -> str:
        return f"(NOT {self.visit(tree.children[0])})"

    def negative(self, tree: Syntax) -> str:
        return f"(-{self.visit(tree.children[0])})"

    def null_test(self, tree: Syntax) -> str:
        value, negated = tree.children
        if self.binding(value).kind == "path":
            raise RefusedError("an unmatched path is not null here: test one of its nodes")
        return f"({self.visit(value)} IS {'NOT ' if negated else ''}NULL)"

    def label_test(self, tree: Syntax) -> str:
        value, name = tree.children
        label = spelled(name_of(name), [*self.schema.types, *self.schema.edges], "label")
        return f"(label({self.visit(value)}) = {as_string(label)})"

    def property(self, tree: Syntax) -> str:
        owner, key = tree.children
        return f"{self.visit(owner)}.{as_name(property_of(self.binding(owner), name_of(key)))}"

    def index(self, tree: Syntax) -> str:
        members, position = tree.children
        return f"list_extract({self.visit(members)}, {from_one(number_of(position))})"

    def slice(self, tree: Syntax) -> str:
        members, start, end = tree.children
        first = from_one(number_of(start)) if start else 1
        last = from_one(number_of(end)) - 1 if end else -1
        return f"list_slice({self.visit(members)}, {first}, {last})"

    def sequence(self, tree: Syntax) -> str:
        return f"[{', '.join(map(self.visit, tree.children))}]"

    def map(self, tree: Syntax) -> str:
        return "{" + ", ".join(f"{as_name(name_of(key))}: {self.visit(value)}" for key, value in pairs(tree)) + "}"

    def cases(self, tree: Syntax) -> str:
        subject, branches, otherwise = tree.children
        parts = ["CASE", self.visit(subject)] if subject else ["CASE"]
        parts += [f"WHEN {self.visit(test)} THEN {self.visit(value)}" for test, value in pairs(branches)]
        parts += ["ELSE", self.visit(otherwise)] if otherwise else []
        return f"({' '.join(parts)} END)"

    def call(self, tree: Syntax) -> str:
        written, distinct, *arguments = tree.children
        name = spelled(str(written), FUNCTIONS, "allowed function")
        values = [self.visit(argument) for argument in arguments]
        if arguments and arguments[0].data == "pattern_test":
            if name not in ("exists", "size") or len(arguments) > 1:
                raise RefusedError(f"{name}() takes no pattern; COUNT {{ … }} counts its matches")
            return values[0] if name == "exists" else values[0].replace("EXISTS", "COUNT", 1)
        if name == "size" and len(values) == 1 and self.binding(arguments[0]).kind == "hops":
            name = "length"
        everything = ("DISTINCT " if distinct else "") + ", ".join(values)
        if name in LAST_ARGUMENT:
            values.append(LAST_ARGUMENT[name])
        try:
            return FUNCTIONS[name].format(*values, all=everything)
        except IndexError:
            raise RefusedError(f"{name}() needs more arguments") from None

    def count_rows(self, tree: Syntax) -> str:
        return f"{spelled(str(tree.children[0]), ['count'], 'function of *')}(*)"

    def quantified(self, tree: Syntax) -> str:
        written, _, source, test = tree.children
        member, members, (condition,) = self._for_each(source, test)
        return f"{spelled(str(written), QUANTIFIERS, 'quantifier')}({member} IN {members} WHERE {condition})"

    def filtered(self, tree: Syntax) -> str:
        member, members, (condition, *value) = self._for_each(*filter(None, tree.children))
        kept = f"list_filter({members}, {member} -> {condition})"
        return f"list_transform({kept}, {member} -> {value[0]})" if value else kept

    def mapped(self, tree: Syntax) -> str:
        member, members, (value,) = self._for_each(*tree.children)
        return f"list_transform({members}, {member} -> {value})"

    def _for_each(self, source: Syntax, *bodies: Syntax) -> tuple[str, str, list[str]]:
        if source.data != "membership" or source.children[0].data != "variable":
            raise RefusedError("a comprehension starts with `x IN list`")
        variable, collection = source.children
        members = self.visit(collection)
        if self.binding(collection).kind == "hops":
            members = f"rels({members})"
        outer, self.scope = self.scope, dict(self.scope)
        member = self.declare(name_of(variable.children[0]), Binding())
        written = [self.visit(body) for body in bodies]
        self.scope = outer
        return member, members, written


def pairs(tree: Syntax) -> list[tuple[Any, Any]]:
    return list(zip(tree.children[::2], tree.children[1::2], strict=True))


def number_of(position: Syntax) -> int:
    return integer_of(position.children[1]) * (-1 if position.children[0] else 1)


def integer_of(token: object) -> int:
    if len(digits := str(token)) > 18:
        raise RefusedError("a number in it is too large")
    return int(digits)


def from_one(position: int) -> int:
    """Cypher counts from 0 and Ladybug from 1; both count back from -1."""
    return position + 1 if position >= 0 else position


def aggregates(expression: Syntax) -> bool:
    return any(
        tree.data in ("call", "count_rows") and str(tree.children[0]).lower() in AGGREGATES
        for tree in expression.iter_subtrees()
    )
