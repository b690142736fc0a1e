"""Gives each group its id, its preferred names and its aliases."""

from builder.align.groups import Group, Groups, TypedName
from kgqa.claims import content_id
from kgqa.facts import Concept
from kgqa.names import is_abbreviation, language_of, name_key


def name_concepts(groups: Groups) -> tuple[dict[TypedName, Concept], dict[tuple[str, str, str], Concept]]:
    """By type and name; then by type, name and source, where a source has its own meaning."""
    concepts = {group: _as_concept(group, groups) for group in groups}
    by_source = {
        (node_type, name, source): concepts[groups.by_name[node_type, meaning.label]]
        for (node_type, key, source), meaning in groups.scoped.items()
        for name, own_key in groups.by_key[node_type, key].names.items()
        if own_key == key
    }
    return {typed: concepts[group] for typed, group in groups.by_name.items()}, by_source


def _as_concept(group: Group, groups: Groups) -> Concept:
    def is_ours(name: str) -> bool:
        key = name_key(name)
        return groups.by_key.get((group.type, key), group) is group and not groups.is_apart(group, [key])

    def plainness(name: str) -> tuple[bool, int, int, str]:
        # Of one name's spellings the commonest is shown, so a stray comma or capital does not win by being short.
        return is_abbreviation(name), len(group.names[name]), -groups.uses[group.type, name], name

    written = sorted(group.names, key=plainness) if len(group.names) > 1 else list(group.names)
    standard = [name for entry in group.entries for name in (entry.zh, entry.en) if name]
    preferred = list(filter(is_ours, standard + [name for name in group.preferred if not is_abbreviation(name)]))
    name = next((own for best in preferred for own in written if group.names[own] == name_key(best)), written[0])
    listed = [alias for entry in group.entries for alias in entry.aliases if alias not in entry.ambiguous]
    names = dict.fromkeys(
        (*preferred, *written, *filter(is_ours, listed + group.preferred + group.listed), *group.aliases)
    )
    shown = sorted(names, key=lambda other: other not in preferred and is_abbreviation(other))
    en, zh = (next((other for other in shown if language_of(other) == language), "") for language in ("en", "zh"))
    del names[name]
    return Concept(
        content_id(group.type, _identity(group)),
        *(group.type, name, en, zh, tuple(names)),
        *(tuple(dict.fromkeys(group.codes)), tuple(dict.fromkeys(group.reasons))),
    )


def _identity(group: Group) -> str:
    """A known thing keeps its id whichever of its names the sources use."""
    return min(f"{entry.en}|{entry.zh}" for entry in group.entries) if group.entries else min(group.names.values())
