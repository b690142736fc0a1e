"""How case records stand in the graph. The builder writes this form and mining reads it."""

from kgqa.names import name_key

# A visit's kind of finding → its relation and its type. Any other kind is an attribute of that name.
EDGES = {
    "symptom": ("HAS_SYMPTOM", "Symptom"),
    "tongue": ("HAS_TONGUE", "Tongue"),
    "pulse": ("HAS_PULSE", "Pulse"),
    "examination": ("EXAMINED_BY", "Examination"),
    "disease": ("DIAGNOSED_WITH", "Disease"),
    "syndrome": ("HAS_SYNDROME", "Syndrome"),
    "principle": ("HAS_PRINCIPLE", "Principle"),
}
# The `modified` qualifier of a prescription that names a formula, or changes a list, whose herbs are not written out.
PARTIAL = "not all herbs are written"
_MARK = "#"


def record_name(label: str, digest: str) -> str:
    """The user's own case number, made unique."""
    return f"{label[:40]}{_MARK}{digest[:12]}"


def label_of(record: str) -> str:
    return record.rpartition(_MARK)[0]


def term_key(kind: str, name: str) -> str:
    key = name_key(name)
    return key[:-1] if kind == "syndrome" and len(key) > 2 and key[-1] in "证型" else key
