# A node is its type, a tab and its name. A herb's dose is a triple of its own, and means something only in its place.
name: fengxi177's triples on formulas
attach: {relation: dose}
facts:
  - when: {relation: composition}
    head: &formula {column: node_1, type: Formula, match: '\t(.+?)(?:_\d+)?$'}
    relation: CONTAINS
    tail: {column: [node_2, attached.node_2], remove: &type '^.*\t', type: Herb, prescription: true}
    qualifiers:
      version: &version {column: node_1, match: '\t(.+_\d+)$'}
  # These are pieces of a sentence, cut at its commas: none can stand alone as what the formula treats.
  - when: {relation: functions}
    head: *formula
    relation: HAS_ATTRIBUTE
    tail: &text {column: node_2, remove: *type}
    qualifiers: {attribute: {value: 功能主治}, version: *version}
  - {when: {relation: from}, head: *formula, relation: HAS_ATTRIBUTE, tail: *text, qualifiers: {attribute: {value: 来源}}}
  # Another name belongs to one version only, so it merges nothing.
  - when: {relation: another name}
    head: *formula
    relation: HAS_ATTRIBUTE
    tail: *text
    qualifiers: {attribute: {value: 别名}}
