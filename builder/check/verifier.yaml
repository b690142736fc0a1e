# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.52
  bias: 1.83
  weights:
    Attribute tail from shape: 0.05
    Disease DIAGNOSED_BY Examination: 0.05
    Disease DIFFERENTIAL_OF Disease: 0.06
    Disease HAS_ATTRIBUTE Attribute: 0.05
    Disease HAS_COMPLICATION Disease: 0.06
    Disease HAS_SYMPTOM Symptom: -0.08
    Disease IS_A Disease: 0.08
    Disease SAME_AS Disease: 0.16
    Disease head from document: 0.15
    Disease head from lexicon: 0.25
    Disease head from model: -0.18
    Disease head from shape: 0.09
    Disease tail from document: 0.32
    Disease tail from lexicon: 0.01
    Disease tail from model: 0.03
    Dose tail from shape: -0.1
    Drug CONTRAINDICATED_IN Disease: 0.1
    Drug CONTRAINDICATED_IN Population: 0.03
    Drug HAS_ADVERSE_EFFECT Disease: 0.12
    Drug HAS_ADVERSE_EFFECT Symptom: 0.05
    Drug HAS_DOSE Dose: 0.08
    Drug IS_A DrugClass: 0.14
    Drug MONITORED_BY Examination: 0.05
    Drug TARGETS Gene: 0.08
    Drug TREATS Disease: -0.16
    Drug TREATS Symptom: -0.19
    Drug head from document: -0.03
    Drug head from lexicon: 0.14
    Drug tail from lexicon: 0.09
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.12
    DrugClass TREATS Disease: -0.15
    DrugClass head from document: -0.08
    DrugClass head from lexicon: -0.06
    DrugClass tail from lexicon: 0.12
    Examination tail from lexicon: -0.04
    Examination tail from model: 0.18
    Factor CAUSES Disease: 0.03
    Factor RISK_FACTOR_FOR Disease: -0.02
    Formula head from shape: 0.07
    Gene tail from lexicon: 0.06
    Population tail from lexicon: -0.13
    Population tail from shape: 0.03
    Procedure TREATS Disease: -0.01
    Procedure TREATS Symptom: 0.13
    Procedure head from lexicon: -0.05
    Procedure head from model: -0.24
    Regimen TREATS Disease: 0.05
    Regimen head from document: -0.06
    Symptom tail from lexicon: 0.55
    Symptom tail from model: -0.32
    Symptom tail from place: -0.56
    Symptom tail from shape: 0.07
    a name from document: 0.12
    a name from lexicon: -0.21
    a name from model: -0.64
    a name from place: -0.56
    a name from shape: 0.21
    adverse-effects: 0.09
    adverse-effects in en: 0.07
    adverse-effects in zh: 0.03
    'adverse-effects: HAS_ADVERSE_EFFECT': 0.09
    'after: (': 0.37
    'after: )': -0.16
    'after: ,': 0.29
    'after: .': -0.17
    'after: 1': -0.15
    'after: :': 0.18
    'after: ;': -0.14
    'after: [': 0.04
    'after: and': 0.06
    'after: can': 0.09
    'after: during': 0.09
    'after: in': -0.08
    'after: is': 0.09
    'after: may': -0.44
    'after: nothing': 0.13
    'after: once': 0.09
    'after: or': 0.05
    'after: to': 0.16
    'after: with': 0.15
    'after: |': -0.2
    'after: 、': 0.15
    'after: 。': -0.06
    'after: 可': -0.14
    'after: 和': 0.26
    'after: 或': -0.32
    'after: 是': -0.16
    'after: 治': 0.16
    'after: 的': -0.07
    'after: 等': 0.03
    'after: 静': 0.21
    'before: (': 0.11
    'before: ,': 0.48
    'before: -': -0.05
    'before: :': -0.31
    'before: ;': 0.17
    'before: a': 0.2
    'before: and': 0.17
    'before: cause': 0.04
    'before: in': 0.08
    'before: include': 0.08
    'before: monitor': 0.03
    'before: nothing': -0.02
    'before: of': -0.05
    'before: offer': 0.16
    'before: or': 0.14
    'before: the': -0.03
    'before: with': 0.09
    'before: |': -0.09
    'before: 、': 0.07
    'before: 与': -0.23
    'before: 为': -0.13
    'before: 于': -0.07
    'before: 和': 0.24
    'before: 如': -0.13
    'before: 括': 0.15
    'before: 用': -0.28
    'before: 荐': 0.15
    'before: 行': 0.11
    causes: 0.08
    causes in en: 0.05
    causes in zh: 0.03
    'causes: CAUSES': 0.08
    claim has condition: -0.17
    claim has grade: 0.13
    claim has strength: 0.26
    class-members: 0.13
    class-members in en: 0.04
    class-members in zh: 0.1
    'class-members: IS_A': 0.13
    complication: 0.05
    complication in zh: 0.05
    'complication: HAS_COMPLICATION': 0.05
    contraindicated: -0.02
    contraindicated in en: 0.04
    contraindicated in zh: -0.06
    'contraindicated: CONTRAINDICATED_IN': -0.02
    definition: 0.05
    definition in zh: 0.04
    'definition: HAS_ATTRIBUTE': 0.05
    differential: 0.06
    differential in zh: 0.06
    'differential: DIFFERENTIAL_OF': 0.06
    dose: -0.1
    dose in en: 0.04
    dose in zh: -0.14
    'dose: HAS_DOSE': -0.1
    drug-causes: -0.01
    drug-causes in en: 0.13
    'drug-causes: HAS_ADVERSE_EFFECT': -0.01
    gaps inside Chinese text: -0.32
    guess: -0.16
    'guess: DIAGNOSED_BY under examination': 0.03
    'guess: DIAGNOSED_BY under other': 0.1
    'guess: DIAGNOSED_BY, head far, tail here': -0.2
    'guess: DIAGNOSED_BY, head here, tail here': 0.1
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.22
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.3
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': 0.15
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.22
    'guess: HAS_SYMPTOM under none': 0.2
    'guess: HAS_SYMPTOM under symptom': -0.12
    'guess: HAS_SYMPTOM, head above, tail here': 0.26
    'guess: HAS_SYMPTOM, head far, tail here': -0.25
    'guess: HAS_SYMPTOM, head here, tail here': 0.08
    'guess: TREATS under none': 0.06
    'guess: TREATS under treatment': -0.13
    'guess: TREATS, head here, tail above': 0.13
    'guess: TREATS, head here, tail far': -0.06
    'guess: TREATS, head here, tail here': -0.02
    'guess: a limit in the passage, none in the claim': -0.03
    'guess: clause has combining': -0.27
    'guess: clause has comparison': -0.2
    'guess: clause has harm': -0.57
    'guess: clause has negation': -0.01
    'guess: clause has possible': -0.16
    'guess: clause has recommending': 0.23
    'guess: clause has symptom_word': -0.39
    'guess: clause has use': 0.15
    'guess: clauses between the names': -0.1
    'guess: head above': 0.24
    'guess: head far': -0.25
    'guess: head here': -0.14
    'guess: kind description': -0.1
    'guess: kind none': -0.14
    'guess: kind recommendation': 0.04
    'guess: model''s confidence': 0.3
    'guess: passage has adverse': -0.05
    'guess: passage has comparison': -0.04
    'guess: passage has doubt': -0.11
    'guess: passage has recommending': -0.2
    'guess: passage length': -0.32
    'guess: subject above, another Disease here': -0.07
    'guess: subject above, another Drug here': 0.3
    'guess: subject above, another Symptom here': 0.25
    'guess: tail above': 0.15
    'guess: tail far': -0.18
    'guess: tail here': -0.13
    'guess: the passage breaks off': 0.22
    model: -0.24
    model in en: -0.18
    model in zh: -0.06
    'model: DIAGNOSED_BY': -0.08
    'model: HAS_ADVERSE_EFFECT': -0.1
    'model: HAS_SYMPTOM': 0.18
    'model: TREATS': -0.15
    monitor: 0.09
    monitor in en: 0.05
    'monitor: MONITORED_BY': 0.09
    near-adverse: -0.02
    near-adverse in en: 0.31
    near-adverse in zh: -0.33
    'near-adverse: HAS_ADVERSE_EFFECT': -0.02
    near-symptom: -0.09
    near-symptom in en: -0.16
    'near-symptom: HAS_SYMPTOM': -0.09
    near-test: 0.01
    near-test in en: 0.31
    near-test in zh: -0.3
    'near-test: DIAGNOSED_BY': 0.01
    near-use: 0.1
    near-use in zh: 0.11
    'near-use: TREATS': 0.06
    recommended: -0.29
    recommended in en: 0.02
    recommended in zh: -0.3
    'recommended: TREATS': -0.29
    risk: -0.2
    risk in en: 0.1
    risk in zh: -0.3
    'risk: RISK_FACTOR_FOR': -0.2
    rule: 0.16
    'rule: CAUSES under none': 0.05
    'rule: CAUSES, head here, tail here': 0.08
    'rule: CONTRAINDICATED_IN under treatment': 0.18
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.25
    'rule: DIAGNOSED_BY under examination': 0.11
    'rule: DIAGNOSED_BY, head above, tail here': 0.02
    'rule: DIAGNOSED_BY, head far, tail here': 0.07
    'rule: DIFFERENTIAL_OF under differential': 0.06
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.01
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.05
    'rule: HAS_ADVERSE_EFFECT under adverse': -0.05
    'rule: HAS_ADVERSE_EFFECT under treatment': 0.17
    'rule: HAS_ADVERSE_EFFECT under warning': 0.04
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': -0.11
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': 0.14
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.05
    'rule: HAS_COMPLICATION under complication': 0.02
    'rule: HAS_COMPLICATION under symptom': 0.02
    'rule: HAS_COMPLICATION, head above, tail here': 0.02
    'rule: HAS_COMPLICATION, head here, tail here': 0.02
    'rule: HAS_DOSE under dose': -0.1
    'rule: HAS_DOSE under treatment': 0.24
    'rule: HAS_DOSE, head here, tail here': -0.1
    'rule: HAS_SYMPTOM under none': -0.04
    'rule: HAS_SYMPTOM under symptom': 0.02
    'rule: HAS_SYMPTOM under treatment': -0.22
    'rule: HAS_SYMPTOM, head above, tail here': 0.2
    'rule: HAS_SYMPTOM, head far, tail here': 0.08
    'rule: HAS_SYMPTOM, head here, tail here': -0.45
    'rule: IS_A under none': 0.06
    'rule: IS_A under treatment': 0.16
    'rule: IS_A, head here, tail here': 0.23
    'rule: MONITORED_BY under treatment': 0.07
    'rule: MONITORED_BY, head here, tail here': 0.07
    'rule: RISK_FACTOR_FOR under none': 0.08
    'rule: RISK_FACTOR_FOR under risk': 0.05
    'rule: RISK_FACTOR_FOR under treatment': -0.12
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.02
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.19
    'rule: SAME_AS under none': 0.06
    'rule: SAME_AS, head here, tail here': 0.08
    'rule: TARGETS under treatment': 0.06
    'rule: TARGETS, head here, tail here': 0.08
    'rule: TREATS under other': -0.29
    'rule: TREATS under treatment': 0.41
    'rule: TREATS, head here, tail above': -0.26
    'rule: TREATS, head here, tail far': -0.07
    'rule: TREATS, head here, tail here': -0.04
    'rule: a limit in the passage, none in the claim': -0.12
    'rule: clause has combining': -0.16
    'rule: clause has harm': -0.09
    'rule: clause has negation': -0.27
    'rule: clause has recommending': -0.15
    'rule: clause has symptom_word': -0.03
    'rule: clause has use': -0.06
    'rule: clauses between the names': 0.03
    'rule: head above': 0.05
    'rule: head far': 0.16
    'rule: head here': -0.05
    'rule: in a table': 0.08
    'rule: kind description': 0.1
    'rule: kind label': 0.07
    'rule: kind none': 0.32
    'rule: kind recommendation': -0.36
    'rule: model''s confidence': 0.26
    'rule: passage has adverse': 0.05
    'rule: passage has no_benefit': -0.08
    'rule: passage has recommending': 0.16
    'rule: passage has trial': -0.2
    'rule: passage length': -0.73
    'rule: subject above, another Disease here': 0.11
    'rule: subject above, another Drug here': 0.06
    'rule: subject above, another Symptom here': 0.06
    'rule: tail above': -0.24
    'rule: tail far': -0.03
    'rule: tail here': 0.44
    'rule: the passage breaks off': -0.05
    subtypes: 0.08
    subtypes in en: 0.02
    subtypes in zh: 0.07
    'subtypes: IS_A': 0.08
    symptoms: -0.13
    symptoms in en: 0.02
    symptoms in zh: -0.15
    'symptoms: HAS_SYMPTOM': -0.13
    synonym: 0.08
    synonym in en: 0.03
    synonym in zh: 0.05
    'synonym: SAME_AS': 0.08
    targets: 0.07
    'targets: TARGETS': 0.07
    tcm: 0.08
    tcm in zh: 0.08
    treats: 0.02
    treats in en: 0.1
    treats in zh: -0.08
    'treats: TREATS': 0.02
    under-adverse: -0.07
    under-adverse in en: -0.16
    under-adverse in zh: 0.09
    'under-adverse: HAS_ADVERSE_EFFECT': -0.07
    under-complication: 0.01
    under-complication in en: 0.01
    'under-complication: HAS_COMPLICATION': 0.01
    under-differential: 0.01
    under-differential in en: 0.01
    'under-differential: DIFFERENTIAL_OF': 0.01
    under-examination: 0.08
    under-examination in en: 0.04
    under-examination in zh: 0.04
    'under-examination: DIAGNOSED_BY': 0.08
    under-risk: 0.03
    under-risk in en: 0.03
    'under-risk: RISK_FACTOR_FOR': 0.03
    under-symptom: 0.07
    under-symptom in en: 0.07
    'under-symptom: HAS_SYMPTOM': 0.07
    under-treatment: -0.15
    under-treatment in en: -0.1
    under-treatment in zh: -0.04
    'under-treatment: TREATS': -0.15
