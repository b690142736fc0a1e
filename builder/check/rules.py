"""The second check: the rules of an editable file."""

import ast
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from simpleeval import EvalWithCompoundTypes, InvalidExpression

from builder.check.grounding import is_grounded
from builder.check.verifier import Verifier, shipped_verifier
from builder.extract.prose.provenance import provenance_of
from kgqa.claims import Claim
from kgqa.datafiles import DataModel, load_data
from kgqa.documents import Document
from kgqa.errors import InputError
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold, name_key
from kgqa.schema import Schema, default_schema

DEFAULT_RULES = Path(__file__).parent / "rules.yaml"
TYPE_VARIABLES = frozenset(("head_type", "relation", "tail_type"))
CLAIM_VARIABLES = frozenset(("head", "tail", "negated")) | TYPE_VARIABLES
DERIVED_VARIABLES = frozenset(
    ("low", "high", "limit", "head_known", "tail_known", "head_origin", "tail_origin", "grounded", "passage")
)
FUNCTIONS = {"len": len, "matches": lambda pattern, text: re.search(pattern, text, re.IGNORECASE) is not None}
_MILLIGRAMS = {"g": 1000.0, "克": 1000.0, "µg": 0.001, "μg": 0.001, "ug": 0.001, "mcg": 0.001, "微克": 0.001}


class Rule(DataModel):
    reason: str
    when: str
    then: Literal["review", "rejected"] = "review"
    relations: tuple[str, ...] = ()
    prose: bool = False

    @cached_property
    def tree(self) -> ast.expr:
        return ast.parse(self.when.strip(), mode="eval").body

    @cached_property
    def variables(self) -> tuple[str, ...]:
        return tuple(sorted({node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)} - FUNCTIONS.keys()))


class RulesFile(DataModel):
    """What a user's file leaves out is taken from the shipped one."""

    rules: tuple[Rule, ...] = ()
    limits: dict[str, float] = {}
    verifier: Verifier | None = None


class Rules:
    """Evaluates a rule once for each distinct set of the values that it reads, which for most rules is few."""

    def __init__(self, path: Path | None, schema: Schema, document: Document) -> None:
        self._path = path or DEFAULT_RULES
        own = load_data(self._path, RulesFile)
        self._file = load_data(DEFAULT_RULES, RulesFile).model_copy(
            update={name: getattr(own, name) for name in own.model_fields_set}
        )
        self._document = document
        self._evaluator = EvalWithCompoundTypes(functions=FUNCTIONS)
        self._verdicts: dict[tuple[object, ...], bool] = {}
        self._known: dict[str, tuple[str, ...]] = {}
        known = CLAIM_VARIABLES | DERIVED_VARIABLES | schema.qualifiers.keys() | default_schema().qualifiers.keys()
        for rule in self._file.rules:
            try:
                unknown = set(rule.variables) - known
            except SyntaxError as error:
                raise InputError(f"{self._path}: the rule “{rule.reason}” is no expression: {error.msg}") from error
            if unknown:
                raise InputError(f"{self._path}: the rule “{rule.reason}” uses the unknown name {min(unknown)}")

    @property
    def verifier(self) -> Verifier:
        return self._file.verifier or shipped_verifier()

    def applying_to(self, relation: str, prose: bool) -> list[Rule]:
        rules = self._file.rules
        return [rule for rule in rules if (prose or not rule.prose) and relation in (rule.relations or (relation,))]

    def first_broken(self, claim: Claim, rules: Iterable[Rule]) -> Rule | None:
        for rule in rules:
            key = (rule.when, *(self._value(claim, variable) for variable in rule.variables))
            if key not in self._verdicts:
                self._verdicts[key] = self._holds(rule, key[1:])
            if self._verdicts[key]:
                return rule
        return None

    def _holds(self, rule: Rule, values: tuple[object, ...]) -> bool:
        listed = (list(value) if isinstance(value, tuple) else value for value in values)
        self._evaluator.names = dict(zip(rule.variables, listed, strict=True))
        try:
            return bool(self._evaluator.eval(rule.when, previously_parsed=rule.tree))
        except (InvalidExpression, TypeError, ValueError, ArithmeticError, LookupError, re.error) as error:
            raise InputError(f"{self._path}: the rule “{rule.reason}” failed: {error}") from error

    def _value(self, claim: Claim, variable: str) -> Any:
        if variable in CLAIM_VARIABLES:
            return getattr(claim, variable)
        match variable:
            case "head_known" | "tail_known":
                return self._types_of(getattr(claim, variable[:4]))
            case "head_origin" | "tail_origin":
                return getattr(provenance_of(claim.extractor), variable[:4], "")
            case "low" | "high":
                return _milligrams(claim)[variable == "high"]
            case "limit":
                return self._limit(claim.head if claim.relation == "HAS_DOSE" else claim.tail)
            case "grounded":
                return is_grounded(claim, self._document)
            case "passage":
                return self._document.text[claim.start : claim.end]
        return claim.qualifiers.get(variable, "")

    def _types_of(self, name: str) -> tuple[str, ...]:
        if name not in self._known:
            self._known[name] = tuple(sorted({entry.type for entry in default_lexicon().lookup(name)}))
        return self._known[name]

    @cached_property
    def _limits(self) -> dict[str, float]:
        """Under every name that the lexicon has for the drug."""
        return {
            name_key(alias): limit
            for name, limit in self._file.limits.items()
            for alias in (name, *(alias for entry in default_lexicon().lookup(name) for alias in entry.names))
        }

    def _limit(self, name: str) -> float:
        return self._limits.get(name_key(name), 0)


def _milligrams(claim: Claim) -> tuple[float, float]:
    amounts = re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", fold(claim.qualifiers.get("amount", "")))
    if not amounts:
        return 0, 0
    factor = _MILLIGRAMS.get(claim.qualifiers.get("unit", "").lower(), 1.0)
    return float(amounts[0].replace(",", "")) * factor, float(amounts[-1].replace(",", "")) * factor
