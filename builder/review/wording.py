"""A fact on one line, exactly as it is stored."""

from kgqa.facts import Fact


def describe(fact: Fact) -> str:
    qualifiers = "; ".join(f"{name}: {value}" for name, value in fact.qualifiers.items())
    statement = f"{fact.head.name} —{'NOT ' * fact.negated}{fact.relation}→ {fact.tail.name}"
    return f"{statement} ({qualifiers})" if qualifiers else statement
