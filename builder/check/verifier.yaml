# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.66
  bias: 1.58
  weights:
    Attribute tail from shape: 0.05
    Disease DIAGNOSED_BY Examination: 0.03
    Disease DIFFERENTIAL_OF Disease: 0.06
    Disease HAS_ATTRIBUTE Attribute: 0.05
    Disease IS_A Disease: 0.09
    Disease SAME_AS Disease: 0.17
    Disease head from document: 0.13
    Disease head from lexicon: 0.36
    Disease head from model: -0.17
    Disease head from shape: 0.1
    Disease tail from document: 0.38
    Disease tail from lexicon: 0.17
    Disease tail from model: 0.08
    Dose tail from shape: -0.09
    Drug HAS_ADVERSE_EFFECT Disease: 0.13
    Drug HAS_ADVERSE_EFFECT Symptom: -0.02
    Drug HAS_DOSE Dose: 0.05
    Drug IS_A DrugClass: 0.13
    Drug TREATS Disease: 0.1
    Drug head from document: -0.07
    Drug head from lexicon: 0.23
    DrugClass CONTRAINDICATED_IN Population: -0.17
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.07
    DrugClass HAS_ADVERSE_EFFECT Symptom: 0.05
    DrugClass TREATS Disease: -0.13
    DrugClass head from document: -0.02
    DrugClass head from lexicon: -0.17
    DrugClass tail from lexicon: 0.07
    Examination tail from lexicon: -0.03
    Examination tail from model: 0.18
    Factor RISK_FACTOR_FOR Disease: -0.06
    Factor head from lexicon: -0.02
    Population tail from lexicon: -0.03
    Population tail from shape: -0.04
    Procedure TREATS Disease: 0.02
    Procedure TREATS Symptom: 0.16
    Procedure head from lexicon: 0.04
    Procedure head from model: -0.23
    Regimen TREATS Disease: 0.04
    Regimen head from document: -0.19
    Symptom tail from lexicon: 0.35
    Symptom tail from model: -0.38
    Symptom tail from place: -0.66
    Symptom tail from shape: 0.09
    a name from document: 0.05
    a name from lexicon: -0.25
    a name from model: -0.65
    a name from place: -0.66
    a name from shape: 0.2
    adverse-effects: 0.1
    adverse-effects in en: 0.07
    'adverse-effects: HAS_ADVERSE_EFFECT': 0.1
    'after: (': 0.45
    'after: )': -0.17
    'after: ,': 0.17
    'after: .': -0.19
    'after: 1': -0.13
    'after: :': 0.15
    'after: ;': -0.1
    'after: [': 0.05
    'after: and': 0.05
    'after: can': 0.11
    'after: in': -0.04
    'after: is': 0.25
    'after: may': -0.43
    'after: nothing': 0.11
    'after: or': 0.06
    'after: with': 0.15
    'after: |': -0.02
    'after: 、': -0.03
    'after: 。': -0.19
    'after: 可': -0.13
    'after: 和': 0.26
    'after: 是': -0.13
    'after: 的': -0.05
    'after: 等': 0.08
    'after: 静': 0.24
    'before: (': 0.03
    'before: ,': 0.44
    'before: -': -0.08
    'before: :': -0.31
    'before: ;': 0.2
    'before: a': 0.23
    'before: and': 0.16
    'before: include': 0.07
    'before: nothing': 0.03
    'before: of': 0.11
    'before: or': 0.14
    'before: the': -0.04
    'before: with': 0.01
    'before: |': -0.1
    'before: 、': 0.1
    'before: 和': 0.21
    'before: 如': -0.12
    'before: 是': -0.26
    'before: 用': -0.13
    'before: 行': 0.11
    causes: 0.09
    causes in en: 0.06
    'causes: CAUSES': 0.09
    claim has condition: -0.11
    claim has grade: 0.17
    claim has strength: 0.19
    class-members: 0.13
    class-members in zh: 0.13
    'class-members: IS_A': 0.13
    contraindicated: -0.14
    contraindicated in zh: -0.16
    'contraindicated: CONTRAINDICATED_IN': -0.14
    definition: 0.05
    definition in zh: 0.04
    'definition: HAS_ATTRIBUTE': 0.05
    differential: 0.06
    differential in zh: 0.06
    'differential: DIFFERENTIAL_OF': 0.06
    dose: -0.09
    dose in zh: -0.09
    'dose: HAS_DOSE': -0.09
    drug-causes: -0.04
    drug-causes in en: 0.08
    'drug-causes: HAS_ADVERSE_EFFECT': -0.04
    gaps inside Chinese text: -0.86
    guess: -0.14
    'guess: DIAGNOSED_BY under examination': -0.01
    'guess: DIAGNOSED_BY under other': 0.1
    'guess: DIAGNOSED_BY, head far, tail here': -0.18
    'guess: DIAGNOSED_BY, head here, tail here': 0.05
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.23
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.32
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': 0.19
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.07
    'guess: HAS_SYMPTOM under none': 0.22
    'guess: HAS_SYMPTOM under symptom': -0.13
    'guess: HAS_SYMPTOM, head above, tail here': 0.3
    'guess: HAS_SYMPTOM, head far, tail here': -0.27
    'guess: HAS_SYMPTOM, head here, tail here': 0.1
    'guess: TREATS under none': 0.05
    'guess: TREATS under treatment': -0.2
    'guess: TREATS, head here, tail far': 0.08
    'guess: TREATS, head here, tail here': -0.12
    'guess: a limit in the passage, none in the claim': 0.01
    'guess: clause has combining': -0.24
    'guess: clause has comparison': -0.19
    'guess: clause has harm': -0.56
    'guess: clause has negation': 0.02
    'guess: clause has possible': -0.14
    'guess: clause has recommending': 0.25
    'guess: clause has symptom_word': -0.41
    'guess: clause has use': 0.21
    'guess: clauses between the names': -0.03
    'guess: head above': 0.27
    'guess: head far': -0.22
    'guess: head here': -0.19
    'guess: kind description': -0.29
    'guess: kind none': -0.09
    'guess: kind recommendation': 0.19
    'guess: model''s confidence': 0.2
    'guess: passage has comparison': -0.07
    'guess: passage has recommending': -0.08
    'guess: passage length': -0.37
    'guess: subject above, another Disease here': -0.03
    'guess: subject above, another Drug here': 0.31
    'guess: subject above, another Symptom here': 0.27
    'guess: tail far': -0.19
    'guess: tail here': -0.02
    'guess: the passage breaks off': 0.28
    model: -0.24
    model in en: -0.2
    model in zh: -0.04
    'model: DIAGNOSED_BY': -0.08
    'model: HAS_ADVERSE_EFFECT': -0.11
    'model: HAS_SYMPTOM': 0.21
    'model: TREATS': -0.22
    near-adverse: 0.03
    near-adverse in en: 0.3
    near-adverse in zh: -0.28
    'near-adverse: HAS_ADVERSE_EFFECT': 0.03
    near-symptom: -0.09
    near-symptom in en: -0.17
    'near-symptom: HAS_SYMPTOM': -0.09
    near-test: -0.02
    near-test in en: 0.25
    near-test in zh: -0.27
    'near-test: DIAGNOSED_BY': -0.02
    near-use: 0.1
    near-use in en: 0.12
    near-use in zh: -0.02
    'near-use: TREATS': 0.06
    recommended: -0.25
    recommended in en: -0.03
    recommended in zh: -0.21
    'recommended: TREATS': -0.25
    risk: -0.18
    risk in en: 0.11
    risk in zh: -0.29
    'risk: RISK_FACTOR_FOR': -0.18
    rule: 0.14
    'rule: CAUSES, head here, tail here': 0.09
    'rule: CONTRAINDICATED_IN under treatment': -0.14
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.34
    'rule: DIAGNOSED_BY under examination': 0.12
    'rule: DIAGNOSED_BY, head far, tail here': 0.12
    'rule: DIFFERENTIAL_OF under differential': 0.06
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.06
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.03
    'rule: HAS_ADVERSE_EFFECT under treatment': 0.03
    'rule: HAS_ADVERSE_EFFECT under warning': 0.1
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': -0.01
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': 0.05
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.05
    'rule: HAS_DOSE under dose': -0.18
    'rule: HAS_DOSE under treatment': 0.31
    'rule: HAS_DOSE, head here, tail here': -0.09
    'rule: HAS_SYMPTOM under none': -0.02
    'rule: HAS_SYMPTOM under symptom': 0.02
    'rule: HAS_SYMPTOM under treatment': -0.21
    'rule: HAS_SYMPTOM, head above, tail here': 0.18
    'rule: HAS_SYMPTOM, head far, tail here': 0.13
    'rule: HAS_SYMPTOM, head here, tail here': -0.43
    'rule: IS_A under none': 0.06
    'rule: IS_A under treatment': 0.16
    'rule: IS_A, head here, tail here': 0.23
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.18
    'rule: SAME_AS under none': 0.06
    'rule: SAME_AS, head here, tail here': 0.09
    'rule: TREATS under other': -0.29
    'rule: TREATS under treatment': 0.45
    'rule: TREATS, head here, tail above': -0.09
    'rule: TREATS, head here, tail far': -0.08
    'rule: TREATS, head here, tail here': -0.07
    'rule: a limit in the passage, none in the claim': -0.12
    'rule: clause has combining': -0.22
    'rule: clause has harm': -0.15
    'rule: clause has negation': -0.19
    'rule: clause has recommending': -0.18
    'rule: clause has symptom_word': -0.05
    'rule: clause has use': -0.17
    'rule: clauses between the names': 0.06
    'rule: head above': 0.06
    'rule: head far': 0.05
    'rule: head here': 0.04
    'rule: in a table': 0.27
    'rule: kind description': -0.04
    'rule: kind label': 0.14
    'rule: kind none': 0.43
    'rule: kind recommendation': -0.43
    'rule: model''s confidence': 0.28
    'rule: passage has adverse': -0.15
    'rule: passage has no_benefit': -0.21
    'rule: passage has recommending': 0.11
    'rule: passage has trial': -0.13
    'rule: passage length': -0.29
    'rule: subject above, another Disease here': 0.13
    'rule: subject above, another Drug here': 0.07
    'rule: subject above, another Symptom here': 0.25
    'rule: tail above': -0.07
    'rule: tail far': -0.03
    'rule: tail here': 0.25
    subtypes: 0.09
    subtypes in zh: 0.07
    'subtypes: IS_A': 0.09
    symptoms: -0.09
    symptoms in en: 0.07
    symptoms in zh: -0.15
    'symptoms: HAS_SYMPTOM': -0.09
    synonym: 0.09
    synonym in zh: 0.05
    'synonym: SAME_AS': 0.09
    treats: 0.01
    'treats: TREATS': 0.01
    under-adverse: -0.02
    under-adverse in en: -0.07
    under-adverse in zh: 0.05
    'under-adverse: HAS_ADVERSE_EFFECT': -0.02
    under-examination: 0.09
    under-examination in en: 0.06
    'under-examination: DIAGNOSED_BY': 0.09
    under-symptom: 0.1
    under-symptom in en: 0.08
    'under-symptom: HAS_SYMPTOM': 0.1
    under-treatment: -0.02
    under-treatment in en: -0.11
    under-treatment in zh: 0.09
    'under-treatment: TREATS': -0.02
