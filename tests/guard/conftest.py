import pytest

from kgqa.guard.guarded import run_guarded

ROWS = [
    ("Lung Cancer", "Disease", "HAS_SYMPTOM", "cough", "Symptom"),
    ("Lung Cancer", "Disease", "HAS_SYMPTOM", "haemoptysis", "Symptom"),
    ("asthma", "Disease", "HAS_SYMPTOM", "cough", "Symptom"),
    ("asthma", "Disease", "HAS_SYMPTOM", "wheeze", "Symptom"),
    ("narcolepsy", "Disease", "HAS_SYMPTOM", "drop attack", "Symptom"),
    ("salbutamol", "Drug", "TREATS", "asthma", "Disease", {"grade": "A"}),
    ("budesonide", "Drug", "TREATS", "asthma", "Disease"),
    ("codeine", "Drug", "TREATS", "asthma", "Disease", {"negated": "true"}),
    ("budesonide", "Drug", "TREATS", "Crohn's disease", "Disease"),
    ("salbutamol", "Drug", "INTERACTS_WITH", "propranolol", "Drug"),
    ("salbutamol", "Drug", "CONTRAINDICATED_IN", "pregnancy", "Population"),
    ("胆汁淤积", "Disease", "DIAGNOSED_BY", "5'-核苷酸酶", "Examination"),
    ("case 7", "CaseRecord", "HAS_VISIT", "case 7 visit 1", "Visit"),
    ("case 7 visit 1", "Visit", "HAS_SYMPTOM", "cough", "Symptom"),
    ("case 7 visit 1", "Visit", "HAS_ATTRIBUTE", "a private history", "Attribute"),
]


@pytest.fixture(scope="session")
def guard_rows():
    return ROWS


@pytest.fixture(scope="session")
def guard_kb(make_kb):
    return make_kb(ROWS)


@pytest.fixture(scope="session")
def run(guard_kb):
    return lambda query, **options: run_guarded(guard_kb.snapshot(), query, **options)
