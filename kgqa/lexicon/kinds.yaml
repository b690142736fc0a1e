# Types that sources confuse. A name that the lexicon lacks under its own type is looked up under these.
kin:
  Disease: [Symptom]
  Symptom: [Disease]
  Drug: [DrugClass, Herb, Formula]
  DrugClass: [Drug]
  Herb: [Food]
  Formula: [Drug]
  Examination: [Scale, Procedure, Gene]
  Scale: [Examination]
  Procedure: [Examination]
  Factor: [Disease, Food, Population]
  Food: [Herb, Factor]
  Population: [Disease]
