"""Groups the names in claims into concepts."""

from collections.abc import Sequence
from dataclasses import dataclass

from kgqa.claims import StoredClaim, content_id
from kgqa.facts import Concept
from kgqa.ledger.ledger import Ledger
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import language_of, name_keys
from kgqa.schema import Schema


@dataclass(frozen=True)
class Alignment:
    by_name: dict[tuple[str, str], Concept]
    candidates: tuple[()] = ()
    hierarchy: tuple[()] = ()

    def concept_of(self, name: str, node_type: str, source: str) -> Concept:
        return self.by_name[node_type, name]


def align(claims: Sequence[StoredClaim], ledger: Ledger, schema: Schema) -> Alignment:
    typed = sorted({(c.head_type, c.head) for c in claims} | {(c.tail_type, c.tail) for c in claims})
    groups: dict[tuple[str, str], list[str]] = {}
    entries = {}
    for (node_type, name), key in zip(typed, name_keys([name for _, name in typed]), strict=True):
        if schema.types[node_type].record or schema.types[node_type].literal:
            key = name
        elif len(found := [e for e in default_lexicon().by_key.get(key, ()) if e.type == node_type]) == 1:
            key = found[0].en or found[0].zh
            entries[node_type, key] = found[0]
        groups.setdefault((node_type, key), []).append(name)
    by_name = {}
    for (node_type, key), names in groups.items():
        name = min(names, key=len)
        known = [*(entries[node_type, key].names if (node_type, key) in entries else ()), *names]
        en, zh = (next((n for n in known if language_of(n) == language), "") for language in ("en", "zh"))
        aliases = tuple(dict.fromkeys(n for n in known if n != name))
        concept = Concept(content_id(node_type, key), node_type, name, en, zh, aliases, (), ())
        by_name.update({(node_type, written): concept for written in names})
    return Alignment(by_name)
