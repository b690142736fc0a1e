# One column holds three things: what a drug treats, what it prevents, and uses that are neither.
name: DrugCentral's indications
ignore: [DRUG_ID, UMLS_CUI, SNOMEDCT_CUI, DOID]
facts:
  - head: &drug {column: DRUG_NAME, type: Drug}
    relation: PREVENTS
    tail: {column: INDICATION_FDB, otherwise: Disease, remove: '(?i)^prevent(ion of)? | (prevention|prophylaxis)\b'}
    when: &prevention {INDICATION_FDB: '(?i)prevent(ion of)? .+|(?!primary|secondary).+ (prevention|prophylaxis)\b.*'}
  - head: *drug
    relation: HAS_ATTRIBUTE
    tail: {column: INDICATION_FDB}
    qualifiers: {attribute: {value: use}}
    when:
      INDICATION_FDB: &no_disease >-
        (?ix).*\b(prevent\w*|prophylaxis|adjunct\w*|synergy|diagnos\w+|imaging|\w+graphy|\w+scopy|test|anesthe\w+
        |sedation|nerve.block|contracepti\w+|agent|supplement\w*|induce|induction|administration|risk.reduction)\b.*
    unless: *prevention
  - head: *drug
    relation: TREATS
    tail: {column: INDICATION_FDB, otherwise: Disease}
    unless: {INDICATION_FDB: *no_disease}
