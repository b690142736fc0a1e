"""The first check: is this a well-formed claim of the schema?"""

from kgqa.claims import Claim
from kgqa.schema import SYNONYM, Schema

LONGEST_NAME = 200  # text as written (a dose, a warning, an attribute) may be longer


def type_fault(head_type: str, relation: str, tail_type: str, schema: Schema) -> str:
    if relation not in schema.relations:
        return f"the schema has no relation {relation}"
    if unknown := [node_type for node_type in (head_type, tail_type) if node_type not in schema.types]:
        return f"the schema has no type {unknown[0]}"
    if not schema.allows(head_type, relation, tail_type):
        return f"{relation} does not run from {head_type} to {tail_type}"
    return ""


def claim_fault(claim: Claim, text_length: int, schema: Schema) -> str:
    if not claim.head.strip() or not claim.tail.strip():
        return "a name is empty"
    if claim.head == claim.tail and (claim.head_type == claim.tail_type or claim.relation == SYNONYM):
        return "head and tail are the same"
    if len(claim.head) > LONGEST_NAME or (len(claim.tail) > LONGEST_NAME and not schema.types[claim.tail_type].literal):
        return f"a name is longer than {LONGEST_NAME} characters"
    if not 0 <= claim.start < claim.end <= text_length:
        return "its passage lies outside the text"
    if claim.qualifiers and (unknown := claim.qualifiers.keys() - schema.qualifiers.keys()):
        return f"the schema has no qualifier {min(unknown)}"
    return ""
