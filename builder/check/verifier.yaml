# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.81
  bias: 1.62
  weights:
    Anatomy tail from lexicon: -0.25
    Attribute tail from shape: -0.07
    Disease CAUSES Disease: 0.03
    Disease CAUSES Symptom: 0.06
    Disease DIAGNOSED_BY Examination: 0.14
    Disease DIFFERENTIAL_OF Disease: 0.1
    Disease HAS_ATTRIBUTE Attribute: 0.11
    Disease HAS_COMPLICATION Disease: 0.09
    Disease HAS_SYMPTOM Symptom: -0.07
    Disease IS_A Disease: 0.09
    Disease RISK_FACTOR_FOR Disease: 0.09
    Disease SPREADS_TO Anatomy: -0.25
    Disease head from lexicon: 0.39
    Disease head from model: -0.11
    Disease head from shape: 0.19
    Disease tail from document: 0.42
    Disease tail from lexicon: 0.14
    Disease tail from model: 0.09
    Disease tail from shape: -0.42
    Dose tail from shape: -0.07
    Drug CONTRAINDICATED_IN Disease: 0.15
    Drug CONTRAINDICATED_IN Population: -0.07
    Drug HAS_ADVERSE_EFFECT Disease: 0.21
    Drug HAS_ADVERSE_EFFECT Symptom: 0.12
    Drug HAS_DOSE Dose: 0.05
    Drug IS_A DrugClass: 0.06
    Drug MONITORED_BY Examination: 0.07
    Drug TARGETS Gene: 0.1
    Drug TREATS Disease: -0.18
    Drug TREATS Symptom: -0.05
    Drug head from document: 0.02
    Drug head from lexicon: 0.23
    Drug tail from lexicon: 0.11
    DrugClass CONTRAINDICATED_IN Population: -0.15
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.2
    DrugClass HAS_ADVERSE_EFFECT Symptom: -0.21
    DrugClass TREATS Disease: -0.15
    DrugClass TREATS Symptom: 0.09
    DrugClass head from document: -0.15
    DrugClass head from lexicon: -0.38
    DrugClass tail from document: 0.08
    Examination tail from lexicon: 0.06
    Examination tail from model: 0.17
    Examination tail from shape: 0.05
    Factor CAUSES Disease: 0.07
    Factor RISK_FACTOR_FOR Disease: 0.23
    Factor head from lexicon: 0.04
    Formula head from shape: 0.08
    Gene tail from lexicon: 0.08
    Population tail from lexicon: 0.01
    Population tail from shape: -0.14
    Procedure HAS_ADVERSE_EFFECT Symptom: -0.12
    Procedure PREVENTS Disease: -0.09
    Procedure TREATS Disease: -0.04
    Procedure TREATS Symptom: 0.16
    Procedure head from document: 0.06
    Procedure head from lexicon: -0.14
    Procedure head from model: -0.23
    Procedure head from shape: -0.01
    Regimen TREATS Disease: 0.04
    Regimen head from document: -0.17
    Symptom head from lexicon: 0.08
    Symptom tail from lexicon: 0.58
    Symptom tail from model: -0.41
    Symptom tail from place: -0.74
    Symptom tail from shape: 0.12
    a name from document: 0.21
    a name from lexicon: -0.2
    a name from model: -0.64
    a name from place: -0.72
    a name from shape: 0.01
    adverse-effects in en: 0.12
    adverse-effects in zh: -0.12
    'after: (': 0.53
    'after: )': -0.26
    'after: ,': 0.39
    'after: .': -0.18
    'after: 1': -0.14
    'after: :': 0.2
    'after: ;': -0.16
    'after: [': 0.04
    'after: and': -0.06
    'after: are': -0.03
    'after: can': 0.09
    'after: during': 0.09
    'after: in': -0.02
    'after: is': 0.25
    'after: may': -0.37
    'after: nothing': 0.02
    'after: once': 0.13
    'after: or': -0.07
    'after: to': 0.19
    'after: which': 0.13
    'after: with': 0.19
    'after: |': -0.31
    'after: 、': -0.08
    'after: 。': 0.03
    'after: 为': 0.11
    'after: 作': -0.23
    'after: 可': -0.09
    'after: 和': 0.19
    'after: 或': -0.25
    'after: 是': -0.05
    'after: 治': -0.07
    'after: 的': -0.02
    'after: 等': 0.07
    'after: 静': 0.26
    'before: (': -0.12
    'before: )': 0.01
    'before: ,': 0.36
    'before: -': -0.16
    'before: :': -0.21
    'before: ;': 0.18
    'before: a': 0.2
    'before: and': 0.1
    'before: are': -0.04
    'before: as': 0.2
    'before: cause': 0.09
    'before: in': 0.1
    'before: include': 0.08
    'before: monitor': 0.04
    'before: nothing': 0.02
    'before: of': -0.04
    'before: offer': 0.19
    'before: or': 0.16
    'before: that': -0.24
    'before: the': -0.11
    'before: with': 0.2
    'before: 、': 0.13
    'before: 与': -0.19
    'before: 为': -0.2
    'before: 于': -0.11
    'before: 及': 0.18
    'before: 和': 0.14
    'before: 如': -0.26
    'before: 括': 0.16
    'before: 是': -0.23
    'before: 有': -0.1
    'before: 用': -0.15
    'before: 的': 0.07
    'before: 荐': 0.16
    'before: 行': 0.12
    'before: 酸': -0.02
    causes: 0.16
    causes in en: 0.08
    causes in zh: 0.08
    'causes: CAUSES': 0.16
    claim has condition: -0.29
    claim has grade: 0.14
    claim has strength: 0.41
    class-members: 0.05
    class-members in en: 0.09
    class-members in zh: -0.04
    'class-members: IS_A': 0.05
    complication: 0.07
    complication in zh: 0.07
    'complication: HAS_COMPLICATION': 0.07
    contraindicated: -0.04
    contraindicated in en: 0.06
    contraindicated in zh: -0.1
    'contraindicated: CONTRAINDICATED_IN': -0.04
    definition: -0.07
    definition in en: -0.14
    definition in zh: 0.08
    'definition: HAS_ATTRIBUTE': -0.07
    differential: 0.08
    differential in zh: 0.07
    'differential: DIFFERENTIAL_OF': 0.08
    dose: -0.07
    dose in en: -0.13
    dose in zh: 0.05
    'dose: HAS_DOSE': -0.07
    drug-causes: -0.11
    drug-causes in en: 0.07
    drug-causes in zh: -0.18
    'drug-causes: HAS_ADVERSE_EFFECT': -0.11
    gaps inside Chinese text: -0.78
    guess: -0.04
    'guess: DIAGNOSED_BY under examination': 0.06
    'guess: DIAGNOSED_BY under other': 0.09
    'guess: DIAGNOSED_BY, head above, tail here': 0.14
    'guess: DIAGNOSED_BY, head far, tail here': -0.2
    'guess: DIAGNOSED_BY, head here, tail here': 0.02
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.22
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.36
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': 0.15
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.29
    'guess: HAS_SYMPTOM under none': 0.18
    'guess: HAS_SYMPTOM under symptom': -0.18
    'guess: HAS_SYMPTOM under treatment': 0.15
    'guess: HAS_SYMPTOM, head above, tail here': 0.07
    'guess: HAS_SYMPTOM, head far, tail here': -0.27
    'guess: HAS_SYMPTOM, head here, tail here': 0.33
    'guess: RISK_FACTOR_FOR under risk': 0.13
    'guess: TREATS under none': 0.18
    'guess: TREATS under treatment': -0.24
    'guess: TREATS, head here, tail above': 0.21
    'guess: TREATS, head here, tail far': -0.18
    'guess: TREATS, head here, tail here': 0.02
    'guess: a limit in the passage, none in the claim': 0.22
    'guess: clause has combining': -0.38
    'guess: clause has comparison': -0.22
    'guess: clause has harm': -0.31
    'guess: clause has negation': 0.03
    'guess: clause has recommending': 0.12
    'guess: clause has symptom_word': -0.36
    'guess: clause has use': 0.09
    'guess: clauses between the names': -0.23
    'guess: head above': 0.17
    'guess: head far': -0.28
    'guess: head here': 0.07
    'guess: kind description': -0.11
    'guess: kind recommendation': 0.03
    'guess: model''s confidence': 0.25
    'guess: passage has adverse': -0.1
    'guess: passage has comparison': -0.06
    'guess: passage has doubt': -0.11
    'guess: passage has no_benefit': 0.04
    'guess: passage has recommending': -0.2
    'guess: passage length': -0.33
    'guess: subject above, another Disease here': -0.17
    'guess: subject above, another Drug here': 0.29
    'guess: subject above, another Symptom here': 0.36
    'guess: tail above': 0.23
    'guess: tail far': -0.15
    'guess: tail here': -0.12
    'guess: the passage breaks off': 0.3
    model: -0.24
    model in en: -0.21
    model in zh: -0.02
    'model: DIAGNOSED_BY': -0.09
    'model: HAS_ADVERSE_EFFECT': -0.12
    'model: HAS_SYMPTOM': 0.27
    'model: TREATS': -0.18
    monitor: 0.16
    monitor in en: 0.07
    'monitor: MONITORED_BY': 0.16
    near-adverse: -0.08
    near-adverse in en: 0.3
    near-adverse in zh: -0.37
    'near-adverse: HAS_ADVERSE_EFFECT': -0.08
    near-risk: 0.02
    near-risk in en: 0.19
    'near-risk: RISK_FACTOR_FOR': 0.02
    near-symptom: -0.14
    near-symptom in en: -0.15
    near-symptom in zh: 0.01
    'near-symptom: HAS_SYMPTOM': -0.14
    near-test: 0.05
    near-test in en: 0.23
    near-test in zh: -0.19
    'near-test: DIAGNOSED_BY': 0.05
    near-use: 0.13
    near-use in en: 0.18
    near-use in zh: -0.05
    'near-use: TREATS': 0.09
    negated: -0.52
    recommended: -0.28
    recommended in en: -0.04
    recommended in zh: -0.24
    'recommended: TREATS': -0.28
    risk: -0.21
    risk in en: 0.08
    risk in zh: -0.29
    'risk: RISK_FACTOR_FOR': -0.21
    rule: 0.04
    'rule: CAUSES under none': 0.03
    'rule: CAUSES under prevention': 0.04
    'rule: CAUSES under treatment': 0.08
    'rule: CAUSES, head here, tail here': 0.16
    'rule: CONTRAINDICATED_IN under treatment': -0.13
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.33
    'rule: DIAGNOSED_BY under examination': 0.17
    'rule: DIAGNOSED_BY, head above, tail here': 0.04
    'rule: DIAGNOSED_BY, head far, tail here': 0.12
    'rule: DIFFERENTIAL_OF under differential': 0.09
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.02
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.06
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.04
    'rule: HAS_ADVERSE_EFFECT under treatment': 0.08
    'rule: HAS_ADVERSE_EFFECT under warning': 0.07
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': -0.14
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': 0.04
    'rule: HAS_ATTRIBUTE under none': -0.13
    'rule: HAS_ATTRIBUTE, head here, tail here': -0.07
    'rule: HAS_COMPLICATION under complication': 0.04
    'rule: HAS_COMPLICATION under symptom': 0.03
    'rule: HAS_COMPLICATION, head above, tail here': 0.04
    'rule: HAS_COMPLICATION, head here, tail here': 0.03
    'rule: HAS_DOSE under treatment': 0.36
    'rule: HAS_DOSE, head here, tail here': -0.07
    'rule: HAS_SYMPTOM under none': -0.01
    'rule: HAS_SYMPTOM under symptom': 0.14
    'rule: HAS_SYMPTOM under treatment': -0.4
    'rule: HAS_SYMPTOM, head above, tail here': 0.22
    'rule: HAS_SYMPTOM, head far, tail here': -0.01
    'rule: HAS_SYMPTOM, head here, tail here': -0.4
    'rule: IS_A under none': 0.08
    'rule: IS_A under treatment': 0.06
    'rule: IS_A, head here, tail here': 0.16
    'rule: MONITORED_BY under treatment': 0.12
    'rule: MONITORED_BY, head here, tail here': 0.12
    'rule: RISK_FACTOR_FOR under none': 0.1
    'rule: RISK_FACTOR_FOR under other': -0.1
    'rule: RISK_FACTOR_FOR under risk': 0.12
    'rule: RISK_FACTOR_FOR under treatment': -0.1
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.03
    'rule: RISK_FACTOR_FOR, head here, tail far': 0.11
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.21
    'rule: SAME_AS under none': -0.05
    'rule: SAME_AS under treatment': 0.13
    'rule: SAME_AS, head here, tail here': 0.11
    'rule: SPREADS_TO, head here, tail here': -0.29
    'rule: TARGETS under treatment': 0.08
    'rule: TARGETS, head here, tail here': 0.1
    'rule: TREATS under other': -0.27
    'rule: TREATS under treatment': 0.45
    'rule: TREATS, head here, tail above': -0.27
    'rule: TREATS, head here, tail far': -0.2
    'rule: TREATS, head here, tail here': 0.31
    'rule: a limit in the passage, none in the claim': -0.19
    'rule: clause has harm': 0.07
    'rule: clause has negation': -0.55
    'rule: clause has recommending': -0.21
    'rule: clause has symptom_word': -0.11
    'rule: clause has use': -0.54
    'rule: clauses between the names': 0.03
    'rule: head above': 0.03
    'rule: head far': -0.18
    'rule: head here': 0.19
    'rule: in a table': 0.21
    'rule: kind description': -0.09
    'rule: kind label': 0.13
    'rule: kind none': 0.39
    'rule: kind recommendation': -0.2
    'rule: kind trial': -0.18
    'rule: model''s confidence': 0.49
    'rule: passage has adverse': -0.01
    'rule: passage has comparison': 0.16
    'rule: passage has doubt': -0.04
    'rule: passage has no_benefit': -0.15
    'rule: passage has recommending': 0.1
    'rule: passage has trial': -0.44
    'rule: passage length': -0.48
    'rule: subject above, another Disease here': 0.05
    'rule: subject above, another Drug here': 0.09
    'rule: subject above, another Symptom here': 0.2
    'rule: tail above': -0.24
    'rule: tail far': -0.02
    'rule: tail here': 0.3
    'rule: the passage breaks off': -0.08
    spreads: -0.25
    spreads in en: -0.25
    'spreads: SPREADS_TO': -0.25
    subtypes: 0.09
    subtypes in en: 0.02
    subtypes in zh: 0.07
    'subtypes: IS_A': 0.09
    symptoms: -0.08
    symptoms in en: 0.07
    symptoms in zh: -0.16
    'symptoms: HAS_SYMPTOM': -0.08
    synonym: 0.11
    synonym in en: -0.02
    synonym in zh: 0.13
    'synonym: SAME_AS': 0.11
    targets: 0.08
    'targets: TARGETS': 0.08
    tcm: 0.1
    tcm in zh: 0.1
    treats: -0.23
    treats in en: 0.02
    treats in zh: -0.25
    'treats: TREATS': -0.05
    under-adverse: 0.01
    under-adverse in en: -0.09
    under-adverse in zh: 0.09
    'under-adverse: HAS_ADVERSE_EFFECT': 0.01
    under-complication: 0.02
    under-complication in en: 0.02
    'under-complication: HAS_COMPLICATION': 0.02
    under-differential: 0.02
    under-differential in en: 0.02
    'under-differential: DIFFERENTIAL_OF': 0.02
    under-examination: 0.12
    under-examination in en: 0.06
    under-examination in zh: 0.06
    'under-examination: DIAGNOSED_BY': 0.12
    under-risk: 0.14
    under-risk in en: 0.04
    under-risk in zh: 0.1
    'under-risk: RISK_FACTOR_FOR': 0.14
    under-symptom: 0.01
    under-symptom in en: 0.19
    'under-symptom: HAS_SYMPTOM': 0.01
    under-treatment: -0.04
    under-treatment in en: -0.1
    under-treatment in zh: 0.06
    'under-treatment: TREATS': -0.04
