# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.61
  bias: 1.79
  weights:
    Anatomy tail from lexicon: -0.27
    Attribute tail from shape: 0.07
    Disease CAUSES Disease: 0.08
    Disease CAUSES Symptom: 0.07
    Disease DIAGNOSED_BY Examination: 0.08
    Disease DIFFERENTIAL_OF Disease: -0.07
    Disease HAS_ATTRIBUTE Attribute: 0.04
    Disease HAS_COMPLICATION Disease: 0.09
    Disease HAS_SYMPTOM Symptom: -0.24
    Disease IS_A Disease: 0.2
    Disease RISK_FACTOR_FOR Disease: 0.09
    Disease SAME_AS Disease: 0.18
    Disease SPREADS_TO Anatomy: -0.27
    Disease head from document: 0.09
    Disease head from lexicon: 0.11
    Disease head from model: -0.13
    Disease head from shape: 0.13
    Disease tail from document: 0.37
    Disease tail from lexicon: -0.02
    Disease tail from model: -0.1
    Disease tail from shape: -0.12
    Dose tail from shape: -0.12
    Drug CONTRAINDICATED_IN Disease: 0.11
    Drug CONTRAINDICATED_IN Population: -0.15
    Drug HAS_ADVERSE_EFFECT Disease: -0.02
    Drug HAS_ADVERSE_EFFECT Symptom: 0.29
    Drug HAS_DOSE Dose: 0.04
    Drug IS_A DrugClass: 0.15
    Drug MONITORED_BY Examination: 0.04
    Drug TARGETS Gene: 0.09
    Drug TREATS Disease: -0.25
    Drug head from document: 0.02
    Drug head from lexicon: 0.25
    Drug tail from lexicon: 0.06
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.21
    DrugClass HAS_ADVERSE_EFFECT Symptom: -0.19
    DrugClass TREATS Disease: -0.34
    DrugClass TREATS Symptom: 0.23
    DrugClass head from document: -0.26
    DrugClass head from lexicon: -0.16
    DrugClass tail from document: 0.05
    DrugClass tail from lexicon: 0.12
    Examination tail from lexicon: -0.03
    Examination tail from model: 0.18
    Examination tail from shape: 0.01
    Factor CAUSES Disease: -0.09
    Factor RISK_FACTOR_FOR Disease: 0.12
    Factor head from lexicon: 0.26
    Factor head from model: -0.22
    Formula head from shape: 0.09
    Gene tail from lexicon: 0.07
    Population tail from lexicon: -0.1
    Population tail from shape: -0.14
    Procedure HAS_ADVERSE_EFFECT Symptom: -0.12
    Procedure TREATS Disease: -0.12
    Procedure TREATS Symptom: -0.08
    Procedure head from document: 0.01
    Procedure head from lexicon: -0.14
    Procedure head from model: -0.12
    Procedure head from shape: -0.12
    Regimen TREATS Disease: 0.25
    Regimen head from document: 0.03
    Symptom head from lexicon: 0.05
    Symptom tail from document: -0.12
    Symptom tail from lexicon: 0.51
    Symptom tail from model: -0.28
    Symptom tail from place: -0.51
    Symptom tail from shape: 0.12
    a name from document: 0.16
    a name from lexicon: -0.16
    a name from model: -0.76
    a name from place: -0.49
    a name from shape: 0.14
    adverse-effects in en: 0.09
    adverse-effects in zh: -0.09
    'after: (': 0.36
    'after: )': -0.24
    'after: ,': 0.29
    'after: .': 0.03
    'after: 1': -0.16
    'after: :': 0.01
    'after: ;': -0.04
    'after: [': 0.01
    'after: and': -0.16
    'after: are': -0.08
    'after: can': 0.07
    'after: during': 0.1
    'after: in': -0.1
    'after: is': 0.03
    'after: may': -0.23
    'after: nothing': 0.06
    'after: once': 0.12
    'after: or': -0.02
    'after: that': 0.02
    'after: to': 0.14
    'after: which': 0.15
    'after: with': -0.14
    'after: |': -0.31
    'after: 、': -0.03
    'after: 。': -0.03
    'after: 为': 0.13
    'after: 作': -0.27
    'after: 可': 0.08
    'after: 和': 0.22
    'after: 或': -0.17
    'after: 是': 0.03
    'after: 治': 0.06
    'after: 的': -0.09
    'after: 等': 0.31
    'after: 静': 0.24
    'before: (': -0.06
    'before: )': 0.13
    'before: ,': 0.19
    'before: -': -0.1
    'before: :': 0.01
    'before: ;': 0.26
    'before: a': 0.15
    'before: and': 0.47
    'before: are': -0.06
    'before: as': 0.32
    'before: cause': -0.01
    'before: in': 0.07
    'before: include': 0.21
    'before: monitor': 0.02
    'before: nothing': 0.5
    'before: of': -0.3
    'before: offer': 0.13
    'before: or': 0.05
    'before: that': -0.2
    'before: the': -0.1
    'before: to': 0.05
    'before: with': 0.31
    'before: |': -0.02
    'before: 、': -0.08
    'before: 为': -0.18
    'before: 于': -0.2
    'before: 及': 0.14
    'before: 和': 0.17
    'before: 如': -0.22
    'before: 性': -0.02
    'before: 括': 0.04
    'before: 是': -0.27
    'before: 有': -0.05
    'before: 用': -0.13
    'before: 的': 0.08
    'before: 荐': 0.18
    'before: 行': 0.03
    'before: 酸': -0.07
    causes: 0.06
    causes in en: -0.04
    causes in zh: 0.1
    'causes: CAUSES': 0.06
    claim has condition: -0.34
    claim has grade: 0.31
    claim has strength: 0.46
    class-members: 0.15
    class-members in en: 0.02
    class-members in zh: 0.12
    'class-members: IS_A': 0.15
    combines: 0.08
    'combines: COMBINES_WITH': 0.08
    complication: 0.07
    complication in zh: 0.07
    'complication: HAS_COMPLICATION': 0.07
    contraindicated: 0.06
    contraindicated in en: 0.05
    contraindicated in zh: 0.01
    'contraindicated: CONTRAINDICATED_IN': 0.06
    definition: 0.07
    definition in en: 0.02
    definition in zh: 0.04
    'definition: HAS_ATTRIBUTE': 0.07
    differential: 0.09
    differential in zh: 0.07
    'differential: DIFFERENTIAL_OF': 0.09
    dose: -0.12
    dose in en: -0.14
    dose in zh: 0.01
    'dose: HAS_DOSE': -0.12
    drug-causes: -0.05
    drug-causes in en: 0.06
    'drug-causes: HAS_ADVERSE_EFFECT': -0.05
    examined-in-section: 0.04
    examined-in-section in zh: 0.04
    'examined-in-section: DIAGNOSED_BY': 0.04
    gaps inside Chinese text: -0.69
    guess: -0.11
    'guess: DIAGNOSED_BY under examination': 0.28
    'guess: DIAGNOSED_BY under other': -0.03
    'guess: DIAGNOSED_BY, head above, tail here': 0.12
    'guess: DIAGNOSED_BY, head far, tail here': -0.29
    'guess: DIAGNOSED_BY, head here, tail here': 0.12
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.26
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.34
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': 0.08
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.23
    'guess: HAS_SYMPTOM under none': 0.15
    'guess: HAS_SYMPTOM under other': 0.16
    'guess: HAS_SYMPTOM under symptom': -0.08
    'guess: HAS_SYMPTOM under treatment': -0.02
    'guess: HAS_SYMPTOM, head above, tail here': -0.09
    'guess: HAS_SYMPTOM, head far, tail here': -0.14
    'guess: HAS_SYMPTOM, head here, tail here': 0.37
    'guess: RISK_FACTOR_FOR under risk': 0.1
    'guess: RISK_FACTOR_FOR, head here, tail far': -0.03
    'guess: TREATS under none': -0.02
    'guess: TREATS under treatment': -0.22
    'guess: TREATS, head here, tail above': 0.07
    'guess: TREATS, head here, tail far': -0.22
    'guess: TREATS, head here, tail here': 0.07
    'guess: a limit in the passage, none in the claim': 0.05
    'guess: clause has combining': 0.17
    'guess: clause has comparison': -0.23
    'guess: clause has harm': -0.39
    'guess: clause has negation': 0.01
    'guess: clause has possible': -0.04
    'guess: clause has recommending': 0.18
    'guess: clause has symptom_word': 0.09
    'guess: clause has use': 0.16
    'guess: clauses between the names': -0.05
    'guess: head above': 0.05
    'guess: head far': -0.47
    'guess: head here': 0.3
    'guess: kind description': 0.01
    'guess: kind none': -0.09
    'guess: kind recommendation': -0.03
    'guess: model''s confidence': 0.74
    'guess: passage has adverse': -0.04
    'guess: passage has comparison': -0.21
    'guess: passage has doubt': -0.07
    'guess: passage has no_benefit': 0.05
    'guess: passage has recommending': -0.17
    'guess: passage has trial': 0.14
    'guess: passage length': -0.46
    'guess: subject above, another Disease here': -0.15
    'guess: subject above, another Drug here': 0.26
    'guess: subject above, another Symptom here': 0.36
    'guess: tail above': 0.13
    'guess: tail far': -0.17
    'guess: tail here': -0.08
    'guess: the passage breaks off': -0.05
    interacts: 0.05
    'interacts: INTERACTS_WITH': 0.05
    model: -0.26
    model in en: -0.1
    model in zh: -0.16
    'model: DIAGNOSED_BY': -0.13
    'model: HAS_ADVERSE_EFFECT': -0.13
    'model: HAS_SYMPTOM': 0.21
    'model: TREATS': -0.11
    monitor: 0.1
    monitor in en: 0.04
    'monitor: MONITORED_BY': 0.1
    near-adverse: -0.02
    near-adverse in en: 0.38
    near-adverse in zh: -0.39
    'near-adverse: HAS_ADVERSE_EFFECT': -0.02
    near-risk: 0.05
    near-risk in en: 0.16
    'near-risk: RISK_FACTOR_FOR': 0.05
    near-symptom: -0.07
    near-symptom in en: 0.02
    near-symptom in zh: -0.09
    'near-symptom: HAS_SYMPTOM': -0.07
    near-test: 0.08
    near-test in en: 0.09
    'near-test: DIAGNOSED_BY': 0.08
    near-use: -0.05
    near-use in en: 0.18
    near-use in zh: -0.23
    'near-use: TREATS': -0.08
    negated: -0.1
    recommended: -0.32
    recommended in en: -0.09
    recommended in zh: -0.23
    'recommended: TREATS': -0.32
    risk: -0.3
    risk in en: -0.01
    risk in zh: -0.29
    'risk: RISK_FACTOR_FOR': -0.3
    rule: 0.11
    'rule: CAUSES under none': 0.05
    'rule: CAUSES under prevention': 0.05
    'rule: CAUSES under treatment': 0.1
    'rule: CAUSES, head here, tail here': 0.23
    'rule: COMBINES_WITH under treatment': 0.08
    'rule: COMBINES_WITH, head here, tail here': 0.08
    'rule: CONTRAINDICATED_IN under treatment': 0.07
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.15
    'rule: DIAGNOSED_BY under examination': 0.13
    'rule: DIAGNOSED_BY, head above, tail here': 0.03
    'rule: DIAGNOSED_BY, head far, tail here': 0.07
    'rule: DIAGNOSED_BY, head here, tail here': 0.03
    'rule: DIFFERENTIAL_OF under differential': 0.11
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.01
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.08
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.11
    'rule: HAS_ADVERSE_EFFECT under treatment': -0.03
    'rule: HAS_ADVERSE_EFFECT under warning': 0.03
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': 0.06
    'rule: HAS_ATTRIBUTE under none': 0.03
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.07
    'rule: HAS_COMPLICATION under complication': 0.05
    'rule: HAS_COMPLICATION under symptom': 0.01
    'rule: HAS_COMPLICATION, head above, tail here': 0.05
    'rule: HAS_COMPLICATION, head here, tail here': 0.01
    'rule: HAS_DOSE under dose': -0.01
    'rule: HAS_DOSE under treatment': 0.33
    'rule: HAS_DOSE, head here, tail here': -0.12
    'rule: HAS_SYMPTOM under differential': -0.12
    'rule: HAS_SYMPTOM under none': 0.02
    'rule: HAS_SYMPTOM under symptom': 0.12
    'rule: HAS_SYMPTOM under treatment': -0.44
    'rule: HAS_SYMPTOM, head above, tail here': 0.24
    'rule: HAS_SYMPTOM, head far, tail here': -0.08
    'rule: HAS_SYMPTOM, head here, tail here': -0.53
    'rule: INTERACTS_WITH, head here, tail here': 0.05
    'rule: IS_A under none': 0.06
    'rule: IS_A under treatment': 0.16
    'rule: IS_A, head here, tail here': 0.24
    'rule: MONITORED_BY under treatment': 0.08
    'rule: MONITORED_BY, head here, tail here': 0.08
    'rule: RISK_FACTOR_FOR under none': 0.1
    'rule: RISK_FACTOR_FOR under other': -0.26
    'rule: RISK_FACTOR_FOR under risk': 0.13
    'rule: RISK_FACTOR_FOR under treatment': -0.09
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.02
    'rule: RISK_FACTOR_FOR, head here, tail far': 0.12
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.31
    'rule: SAME_AS under none': 0.11
    'rule: SAME_AS under treatment': 0.09
    'rule: SAME_AS, head here, tail here': 0.22
    'rule: SPREADS_TO, head here, tail here': -0.29
    'rule: TARGETS under treatment': 0.07
    'rule: TARGETS, head here, tail here': 0.09
    'rule: TREATS under none': 0.04
    'rule: TREATS under other': -0.18
    'rule: TREATS under treatment': -0.02
    'rule: TREATS, head here, tail above': -0.25
    'rule: TREATS, head here, tail far': -0.08
    'rule: TREATS, head here, tail here': 0.04
    'rule: a limit in the passage, none in the claim': -0.27
    'rule: clause has combining': -0.23
    'rule: clause has harm': 0.01
    'rule: clause has negation': -0.37
    'rule: clause has possible': 0.12
    'rule: clause has recommending': -0.01
    'rule: clause has symptom_word': 0.06
    'rule: clause has use': -0.24
    'rule: clauses between the names': -0.08
    'rule: head far': 0.21
    'rule: head here': -0.1
    'rule: in a table': 0.16
    'rule: kind label': 0.08
    'rule: kind none': 0.37
    'rule: kind recommendation': -0.21
    'rule: kind trial': -0.14
    'rule: model''s confidence': 0.93
    'rule: passage has adverse': -0.17
    'rule: passage has comparison': 0.12
    'rule: passage has doubt': 0.03
    'rule: passage has no_benefit': -0.19
    'rule: passage has recommending': 0.3
    'rule: passage has trial': -0.48
    'rule: passage length': -0.51
    'rule: subject above, another Disease here': 0.03
    'rule: subject above, another Drug here': 0.04
    'rule: subject above, another Symptom here': 0.09
    'rule: tail above': -0.22
    'rule: tail far': -0.07
    'rule: tail here': 0.4
    'rule: the passage breaks off': -0.08
    spreads: -0.27
    spreads in en: -0.27
    'spreads: SPREADS_TO': -0.27
    subtypes: 0.08
    subtypes in en: 0.02
    subtypes in zh: 0.06
    'subtypes: IS_A': 0.08
    symptoms: -0.25
    symptoms in en: -0.09
    symptoms in zh: -0.17
    'symptoms: HAS_SYMPTOM': -0.25
    synonym: 0.22
    synonym in en: 0.11
    synonym in zh: 0.11
    'synonym: SAME_AS': 0.22
    targets: 0.08
    'targets: TARGETS': 0.08
    tcm: 0.12
    tcm in zh: 0.12
    treats: -0.17
    treats in en: -0.04
    treats in zh: -0.13
    'treats: TREATS': -0.17
    under-adverse: 0.1
    under-adverse in en: 0.03
    under-adverse in zh: 0.08
    'under-adverse: HAS_ADVERSE_EFFECT': 0.1
    under-complication: 0.01
    under-complication in en: 0.01
    'under-complication: HAS_COMPLICATION': 0.01
    under-differential: 0.03
    under-differential in en: 0.03
    'under-differential: DIFFERENTIAL_OF': 0.03
    under-examination: 0.08
    under-examination in en: 0.04
    under-examination in zh: 0.04
    'under-examination: DIAGNOSED_BY': 0.08
    under-risk: 0.13
    under-risk in en: 0.03
    under-risk in zh: 0.11
    'under-risk: RISK_FACTOR_FOR': 0.13
    under-symptom: -0.04
    under-symptom in en: 0.17
    'under-symptom: HAS_SYMPTOM': -0.04
    under-treatment: -0.01
    under-treatment in en: -0.07
    under-treatment in zh: 0.06
    'under-treatment: TREATS': -0.01
