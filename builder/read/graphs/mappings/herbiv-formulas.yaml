# Many formulas share a name, so each fact keeps its book and its number. Indications are sentences, and stay whole.
name: HerbiV's formulas
facts:
  - head: &formula {column: name, type: Formula}
    relation: CONTAINS
    tail: {column: Prescription Composition, type: Herb, prescription: true}
    qualifiers:
      version: &version {column: [Source Document, HVPID], remove: '(?s)。.*'}
  - head: *formula
    relation: HAS_ATTRIBUTE
    tail: {column: Treatment Symptoms, remove: '(?s)^No Data.*|\[[^\[\]]*\(Machine translation\.\)\]'}
    qualifiers: {attribute: {value: 主治}, version: *version}
  - head: *formula
    relation: HAS_ATTRIBUTE
    tail: {column: Source Document, match: '功效[:：](.+)'}
    qualifiers: {attribute: {value: 功效}, version: *version}
  - head: *formula
    relation: HAS_ATTRIBUTE
    tail: {column: Instructions}
    qualifiers: {attribute: {value: 用法}, version: *version}
