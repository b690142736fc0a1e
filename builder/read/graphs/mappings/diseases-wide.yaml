# Scraped from a consumer site: lists end in a link, and long names are cut short with dots.
name: 39健康网's table of diseases
facts:
  - head: &disease {column: name, type: Disease, skip: &cut '\.\.\.|…'}
    relation: HAS_SYMPTOM
    tail: &list {column: symptom, remove: '\[详细\]', split: '\s+', skip: *cut}
  - {head: *disease, relation: HAS_COMPLICATION, tail: {<<: *list, column: complication}}
  - {head: *disease, relation: DIAGNOSED_BY, tail: {<<: *list, column: checklist, type: Examination}}
  - {head: *disease, relation: SEEN_IN, tail: {<<: *list, column: department}}
  - {head: *disease, relation: LOCATED_IN, tail: {<<: *list, column: part}}
  - {head: *disease, relation: SAME_AS, tail: {<<: *list, column: alias, type: Disease, split: '[,，、;；]'}}
  - {head: {<<: *list, column: drug, type: Drug}, relation: TREATS, tail: *disease}
  - head: *disease
    relation: HAS_ATTRIBUTE
    tail: &text {column: treatment, remove: '\[详细\]', skip: *cut}
    qualifiers: {attribute: {value: 治疗方法}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: age}, qualifiers: {attribute: {value: 多发人群}}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: infection}, qualifiers: {attribute: {value: 传染性}}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: insurance}, qualifiers: {attribute: {value: 医保}}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: period}, qualifiers: {attribute: {value: 治疗周期}}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: rate}, qualifiers: {attribute: {value: 治愈率}}}
  - {head: *disease, relation: HAS_ATTRIBUTE, tail: {<<: *text, column: money}, qualifiers: {attribute: {value: 费用}}}
