name: DrugCentral's pharmacological classes
ignore: [DRUG_ID, CLASS_SOURCE_ID, SOURCE]
facts:
  - head: &drug {column: DRUG_NAME, type: Drug}
    relation: IS_A
    tail: {column: CLASS, type: DrugClass}
    unless: {TYPE: PE}
  - head: *drug
    relation: HAS_ATTRIBUTE
    tail: {column: CLASS}
    qualifiers: {attribute: {value: pharmacological effect}}
    when: {TYPE: PE}
