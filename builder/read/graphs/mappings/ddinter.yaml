name: DDInter's drug interactions
ignore: [DDInterID_A, DDInterID_B]
facts:
  - head: {column: Drug_A, type: Drug}
    relation: INTERACTS_WITH
    tail: {column: Drug_B, type: Drug}
    qualifiers: {severity: Level}
