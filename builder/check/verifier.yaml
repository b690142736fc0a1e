# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.73
  bias: 1.57
  weights:
    Anatomy tail from lexicon: -0.28
    Attribute tail from shape: 0.06
    Disease CAUSES Disease: 0.08
    Disease CAUSES Symptom: 0.04
    Disease COMMON_IN Population: 0.02
    Disease DIAGNOSED_BY Examination: -0.01
    Disease HAS_ATTRIBUTE Attribute: 0.04
    Disease HAS_COMPLICATION Disease: 0.12
    Disease HAS_SYMPTOM Symptom: -0.24
    Disease IS_A Disease: 0.23
    Disease RISK_FACTOR_FOR Disease: 0.09
    Disease SAME_AS Disease: 0.13
    Disease SPREADS_TO Anatomy: -0.28
    Disease head from document: 0.09
    Disease head from lexicon: 0.18
    Disease head from model: -0.32
    Disease head from shape: 0.15
    Disease tail from document: 0.44
    Disease tail from lexicon: -0.07
    Disease tail from model: -0.26
    Disease tail from shape: -0.07
    Dose tail from shape: -0.05
    Drug CONTRAINDICATED_IN Disease: 0.22
    Drug CONTRAINDICATED_IN Population: -0.17
    Drug HAS_ADVERSE_EFFECT Disease: -0.03
    Drug HAS_ADVERSE_EFFECT Symptom: 0.24
    Drug HAS_DOSE Dose: 0.12
    Drug HAS_WARNING Warning: 0.04
    Drug INTERACTS_WITH Drug: 0.1
    Drug INTERACTS_WITH DrugClass: 0.05
    Drug IS_A DrugClass: 0.14
    Drug MONITORED_BY Examination: 0.07
    Drug TARGETS Gene: 0.07
    Drug TREATS Disease: -0.42
    Drug TREATS Symptom: -0.04
    Drug head from document: -0.18
    Drug head from lexicon: 0.39
    Drug tail from lexicon: 0.17
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.18
    DrugClass HAS_ADVERSE_EFFECT Symptom: -0.15
    DrugClass TREATS Disease: -0.29
    DrugClass TREATS Symptom: 0.26
    DrugClass head from document: -0.18
    DrugClass head from lexicon: -0.28
    DrugClass tail from document: 0.04
    DrugClass tail from lexicon: 0.16
    Examination tail from lexicon: -0.12
    Examination tail from model: 0.23
    Examination tail from shape: 0.02
    Factor CAUSES Disease: 0.04
    Factor RISK_FACTOR_FOR Disease: 0.11
    Factor head from lexicon: 0.27
    Factor head from model: -0.1
    Formula head from shape: 0.08
    Gene tail from lexicon: 0.06
    Population tail from lexicon: -0.08
    Population tail from shape: -0.15
    Procedure HAS_ADVERSE_EFFECT Disease: 0.07
    Procedure TREATS Disease: -0.14
    Procedure TREATS Symptom: -0.13
    Procedure head from document: 0.01
    Procedure head from lexicon: -0.17
    Procedure head from model: 0.04
    Procedure head from shape: -0.23
    Regimen CONTAINS Drug: 0.04
    Regimen TREATS Disease: 0.19
    Regimen head from document: 0.07
    Regimen head from shape: -0.03
    Symptom head from lexicon: 0.05
    Symptom tail from document: -0.13
    Symptom tail from lexicon: 0.62
    Symptom tail from model: -0.26
    Symptom tail from place: -0.64
    Symptom tail from shape: 0.11
    Warning tail from shape: 0.04
    a name from document: 0.14
    a name from lexicon: -0.01
    a name from model: -0.65
    a name from place: -0.57
    a name from shape: 0.1
    adverse-effects: -0.02
    adverse-effects in en: 0.07
    adverse-effects in zh: -0.1
    'adverse-effects: HAS_ADVERSE_EFFECT': -0.02
    'after: (': 0.3
    'after: )': -0.19
    'after: ,': 0.43
    'after: .': -0.04
    'after: 1': -0.16
    'after: :': 0.12
    'after: ;': 0.04
    'after: [': 0.04
    'after: and': -0.14
    'after: are': 0.03
    'after: can': 0.07
    'after: during': 0.11
    'after: in': 0.01
    'after: is': -0.04
    'after: may': -0.19
    'after: nothing': 0.15
    'after: once': 0.23
    'after: or': 0.13
    'after: should': -0.09
    'after: to': 0.14
    'after: which': 0.15
    'after: with': -0.14
    'after: |': -0.44
    'after: 、': -0.06
    'after: 。': -0.14
    'after: 为': 0.13
    'after: 作': -0.3
    'after: 及': 0.13
    'after: 可': 0.19
    'after: 和': -0.03
    'after: 或': -0.21
    'after: 是': 0.12
    'after: 治': 0.14
    'after: 的': -0.05
    'after: 等': 0.37
    'after: 者': 0.09
    'after: 静': 0.25
    'before: (': 0.05
    'before: )': 0.15
    'before: ,': 0.22
    'before: -': -0.03
    'before: .': 0.05
    'before: :': 0.06
    'before: ;': 0.28
    'before: a': 0.23
    'before: an': 0.17
    'before: and': 0.54
    'before: are': -0.09
    'before: as': 0.13
    'before: cause': -0.05
    'before: in': 0.07
    'before: include': 0.23
    'before: monitor': 0.02
    'before: nothing': 0.43
    'before: of': -0.32
    'before: offer': 0.15
    'before: or': -0.03
    'before: that': -0.18
    'before: the': -0.21
    'before: to': 0.07
    'before: with': 0.29
    'before: |': 0.01
    'before: 、': 0.04
    'before: 与': 0.07
    'before: 为': -0.14
    'before: 于': -0.38
    'before: 及': 0.16
    'before: 和': 0.17
    'before: 如': -0.19
    'before: 或': -0.14
    'before: 括': -0.08
    'before: 是': -0.28
    'before: 有': -0.04
    'before: 次': 0.1
    'before: 用': -0.2
    'before: 的': 0.07
    'before: 荐': 0.16
    'before: 行': 0.25
    'before: 酸': -0.09
    'before: 铂': 0.08
    causes: 0.16
    causes in en: 0.1
    causes in zh: 0.06
    'causes: CAUSES': 0.16
    class-members: 0.14
    class-members in en: 0.02
    class-members in zh: 0.12
    'class-members: IS_A': 0.14
    combines: 0.06
    'combines: COMBINES_WITH': 0.06
    common-in: 0.02
    'common-in: COMMON_IN': 0.02
    complication: 0.1
    complication in en: 0.04
    complication in zh: 0.06
    'complication: HAS_COMPLICATION': 0.1
    contraindicated: 0.11
    contraindicated in en: 0.08
    contraindicated in zh: 0.03
    'contraindicated: CONTRAINDICATED_IN': 0.11
    definition: 0.06
    definition in en: 0.03
    definition in zh: 0.04
    'definition: HAS_ATTRIBUTE': 0.06
    differential: 0.12
    differential in zh: 0.09
    'differential: DIFFERENTIAL_OF': 0.12
    dose: -0.05
    dose in en: -0.13
    dose in zh: 0.08
    'dose: HAS_DOSE': -0.05
    drug-causes: 0.09
    drug-causes in en: 0.17
    drug-causes in zh: -0.08
    'drug-causes: HAS_ADVERSE_EFFECT': 0.09
    effects-in-section: 0.05
    effects-in-section in zh: 0.05
    'effects-in-section: HAS_ADVERSE_EFFECT': 0.05
    examined: -0.11
    examined in en: -0.12
    examined-in-section: 0.05
    examined-in-section in zh: 0.05
    'examined-in-section: DIAGNOSED_BY': 0.05
    'examined: DIAGNOSED_BY': -0.11
    gaps inside Chinese text: -0.66
    graded advice: 0.51
    guess: -0.2
    'guess: DIAGNOSED_BY under examination': 0.28
    'guess: DIAGNOSED_BY under other': -0.07
    'guess: DIAGNOSED_BY, head above, tail here': 0.14
    'guess: DIAGNOSED_BY, head far, tail here': -0.32
    'guess: DIAGNOSED_BY, head here, tail here': 0.14
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.24
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.38
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': -0.04
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.24
    'guess: HAS_SYMPTOM under examination': -0.05
    'guess: HAS_SYMPTOM under none': 0.13
    'guess: HAS_SYMPTOM under other': 0.14
    'guess: HAS_SYMPTOM under symptom': -0.04
    'guess: HAS_SYMPTOM under treatment': -0.03
    'guess: HAS_SYMPTOM, head above, tail here': -0.12
    'guess: HAS_SYMPTOM, head far, tail here': -0.12
    'guess: HAS_SYMPTOM, head here, tail here': 0.41
    'guess: RISK_FACTOR_FOR under risk': 0.11
    'guess: RISK_FACTOR_FOR, head here, tail far': -0.03
    'guess: TREATS under indication': -0.06
    'guess: TREATS under none': 0.05
    'guess: TREATS under treatment': -0.27
    'guess: TREATS, head here, tail above': 0.1
    'guess: TREATS, head here, tail far': -0.35
    'guess: TREATS, head here, tail here': 0.2
    'guess: a limit in the passage, none in the claim': 0.12
    'guess: claim has condition': -0.24
    'guess: claim has grade': 0.01
    'guess: claim has strength': 0.48
    'guess: clause has combining': 0.42
    'guess: clause has comparison': -0.22
    'guess: clause has harm': -0.4
    'guess: clause has negation': -0.14
    'guess: clause has possible': 0.05
    'guess: clause has recommending': 0.19
    'guess: clause has symptom_word': 0.16
    'guess: clause has use': 0.1
    'guess: clauses between the names': -0.24
    'guess: head above': -0.03
    'guess: head far': -0.59
    'guess: head here': 0.41
    'guess: in a table': -0.08
    'guess: kind description': 0.11
    'guess: kind label': -0.09
    'guess: kind none': -0.12
    'guess: kind recommendation': -0.1
    'guess: model''s confidence': 0.74
    'guess: passage has adverse': -0.15
    'guess: passage has comparison': -0.22
    'guess: passage has doubt': -0.06
    'guess: passage has no_benefit': -0.07
    'guess: passage has recommending': -0.03
    'guess: passage has trial': 0.15
    'guess: passage length': -0.38
    'guess: subject above, another Disease here': -0.08
    'guess: subject above, another Drug here': 0.15
    'guess: subject above, another Symptom here': 0.4
    'guess: tail above': 0.17
    'guess: tail far': -0.28
    'guess: tail here': -0.09
    'guess: the passage breaks off': -0.09
    interacts: 0.12
    interacts in en: 0.09
    'interacts: INTERACTS_WITH': 0.12
    model: -0.32
    model in en: -0.15
    model in zh: -0.17
    'model: DIAGNOSED_BY': -0.12
    'model: HAS_ADVERSE_EFFECT': -0.2
    'model: HAS_SYMPTOM': 0.25
    'model: TREATS': -0.17
    monitor: 0.16
    monitor in en: 0.05
    'monitor: MONITORED_BY': 0.16
    near-adverse: -0.03
    near-adverse in en: 0.38
    near-adverse in zh: -0.41
    'near-adverse: HAS_ADVERSE_EFFECT': -0.03
    near-dose: 0.12
    near-dose in zh: 0.12
    'near-dose: TREATS': 0.12
    near-indication: -0.06
    near-indication in zh: -0.06
    'near-indication: TREATS': -0.06
    near-risk: 0.05
    near-risk in en: 0.18
    'near-risk: RISK_FACTOR_FOR': 0.05
    near-symptom: -0.07
    near-symptom in en: -0.03
    near-symptom in zh: -0.04
    'near-symptom: HAS_SYMPTOM': -0.07
    near-test: 0.09
    near-test in en: 0.05
    near-test in zh: 0.04
    'near-test: DIAGNOSED_BY': 0.09
    near-use: -0.03
    near-use in en: 0.18
    near-use in zh: -0.21
    'near-use: TREATS': -0.06
    negated: 0.09
    not-for: -0.12
    not-for in en: -0.12
    'not-for: CONTRAINDICATED_IN': -0.12
    recommended: -0.16
    recommended in en: 0.09
    recommended in zh: -0.25
    'recommended: TREATS': -0.23
    regimen: 0.04
    regimen in zh: 0.03
    regimen-table: -0.05
    regimen-table in zh: -0.05
    'regimen-table: TREATS': -0.05
    'regimen: CONTAINS': 0.04
    risk: -0.36
    risk in en: -0.06
    risk in zh: -0.3
    'risk: RISK_FACTOR_FOR': -0.36
    rule: 0.21
    'rule: CAUSES under none': 0.03
    'rule: CAUSES under prevention': 0.03
    'rule: CAUSES under treatment': 0.08
    'rule: CAUSES, head here, tail here': 0.16
    'rule: COMBINES_WITH under treatment': 0.06
    'rule: COMBINES_WITH, head here, tail here': 0.06
    'rule: COMMON_IN, head here, tail here': 0.02
    'rule: CONTAINS under treatment': 0.05
    'rule: CONTAINS, head here, tail here': 0.06
    'rule: CONTRAINDICATED_IN under contraindication': -0.12
    'rule: CONTRAINDICATED_IN under treatment': 0.08
    'rule: CONTRAINDICATED_IN, head above, tail here': -0.28
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.34
    'rule: DIAGNOSED_BY under examination': 0.15
    'rule: DIAGNOSED_BY under none': -0.15
    'rule: DIAGNOSED_BY, head above, tail here': 0.04
    'rule: DIAGNOSED_BY, head far, tail here': 0.07
    'rule: DIAGNOSED_BY, head here, tail here': -0.08
    'rule: DIFFERENTIAL_OF under differential': 0.11
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.01
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.05
    'rule: DIFFERENTIAL_OF, head here, tail here': 0.08
    'rule: EXACERBATES, head here, tail here': 0.07
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.15
    'rule: HAS_ADVERSE_EFFECT under treatment': 0.13
    'rule: HAS_ADVERSE_EFFECT under warning': 0.02
    'rule: HAS_ADVERSE_EFFECT, head above, tail here': 0.03
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': 0.05
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': 0.13
    'rule: HAS_ATTRIBUTE under none': 0.02
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.06
    'rule: HAS_COMPLICATION under complication': 0.05
    'rule: HAS_COMPLICATION under none': 0.03
    'rule: HAS_COMPLICATION under symptom': 0.04
    'rule: HAS_COMPLICATION, head above, tail here': 0.05
    'rule: HAS_COMPLICATION, head here, tail here': 0.05
    'rule: HAS_DOSE under dose': -0.09
    'rule: HAS_DOSE under treatment': 0.41
    'rule: HAS_DOSE, head above, tail here': 0.1
    'rule: HAS_DOSE, head here, tail here': -0.16
    'rule: HAS_SYMPTOM under differential': -0.14
    'rule: HAS_SYMPTOM under none': 0.02
    'rule: HAS_SYMPTOM under symptom': 0.08
    'rule: HAS_SYMPTOM under treatment': -0.41
    'rule: HAS_SYMPTOM, head above, tail here': 0.1
    'rule: HAS_SYMPTOM, head far, tail here': -0.03
    'rule: HAS_SYMPTOM, head here, tail here': -0.47
    'rule: HAS_WARNING under warning': 0.04
    'rule: INTERACTS_WITH under treatment': 0.05
    'rule: INTERACTS_WITH, head here, tail here': 0.11
    'rule: IS_A under none': 0.07
    'rule: IS_A under treatment': 0.13
    'rule: IS_A, head here, tail here': 0.23
    'rule: MONITORED_BY under treatment': 0.12
    'rule: MONITORED_BY under warning': 0.04
    'rule: MONITORED_BY, head here, tail here': 0.12
    'rule: PREVENTS, head here, tail here': -0.13
    'rule: RISK_FACTOR_FOR under none': 0.07
    'rule: RISK_FACTOR_FOR under other': -0.27
    'rule: RISK_FACTOR_FOR under risk': 0.13
    'rule: RISK_FACTOR_FOR under treatment': -0.1
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.01
    'rule: RISK_FACTOR_FOR, head here, tail far': 0.12
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.36
    'rule: SAME_AS under none': 0.09
    'rule: SAME_AS under treatment': 0.09
    'rule: SAME_AS, head here, tail here': 0.2
    'rule: SPREADS_TO, head here, tail here': -0.31
    'rule: TARGETS under treatment': 0.06
    'rule: TARGETS, head here, tail here': 0.07
    'rule: TREATS under none': 0.01
    'rule: TREATS under other': -0.13
    'rule: TREATS under treatment': 0.17
    'rule: TREATS, head above, tail far': -0.05
    'rule: TREATS, head here, tail above': 0.01
    'rule: TREATS, head here, tail far': -0.2
    'rule: TREATS, head here, tail here': -0.15
    'rule: a limit in the passage, none in the claim': -0.14
    'rule: claim has condition': -0.59
    'rule: claim has grade': 0.4
    'rule: claim has strength': 0.3
    'rule: clause has combining': -0.19
    'rule: clause has harm': 0.17
    'rule: clause has negation': -0.2
    'rule: clause has possible': 0.17
    'rule: clause has recommending': 0.12
    'rule: clause has symptom_word': 0.06
    'rule: clause has use': -0.3
    'rule: clauses between the names': -0.06
    'rule: head above': -0.11
    'rule: head far': 0.23
    'rule: head here': 0.09
    'rule: in a table': 0.06
    'rule: kind description': -0.09
    'rule: kind label': -0.07
    'rule: kind none': 0.46
    'rule: kind recommendation': 0.05
    'rule: kind trial': -0.15
    'rule: model''s confidence': 0.83
    'rule: passage has adverse': -0.04
    'rule: passage has comparison': 0.14
    'rule: passage has doubt': 0.03
    'rule: passage has no_benefit': -0.19
    'rule: passage has recommending': 0.09
    'rule: passage has trial': -0.52
    'rule: passage length': -0.57
    'rule: subject above, another Disease here': 0.14
    'rule: subject above, another Drug here': 0.04
    'rule: subject above, another Symptom here': 0.03
    'rule: tail above': 0.02
    'rule: tail far': -0.1
    'rule: tail here': 0.28
    'rule: the passage breaks off': -0.22
    spreads: -0.28
    spreads in en: -0.28
    'spreads: SPREADS_TO': -0.28
    subtypes: 0.08
    subtypes in en: 0.01
    subtypes in zh: 0.06
    'subtypes: IS_A': 0.08
    symptoms: -0.24
    symptoms in en: -0.05
    symptoms in zh: -0.19
    symptoms-in-section: -0.07
    symptoms-in-section in zh: -0.07
    'symptoms-in-section: HAS_SYMPTOM': -0.07
    'symptoms: HAS_SYMPTOM': -0.24
    synonym: 0.2
    synonym in en: 0.09
    synonym in zh: 0.11
    'synonym: SAME_AS': 0.2
    targets: 0.06
    'targets: TARGETS': 0.06
    tcm: 0.1
    tcm in zh: 0.1
    treats: -0.06
    treats in zh: -0.06
    'treats: TREATS': -0.06
    under-adverse: 0.09
    under-adverse in en: 0.04
    under-adverse in zh: 0.04
    'under-adverse: HAS_ADVERSE_EFFECT': 0.09
    under-complication: 0.01
    under-complication in en: 0.01
    'under-complication: HAS_COMPLICATION': 0.01
    under-contraindication: 0.07
    under-contraindication in en: 0.1
    under-contraindication in zh: -0.03
    'under-contraindication: CONTRAINDICATED_IN': 0.07
    under-differential: 0.03
    under-differential in en: 0.03
    'under-differential: DIFFERENTIAL_OF': 0.03
    under-examination: 0.09
    under-examination in en: 0.04
    under-examination in zh: 0.05
    'under-examination: DIAGNOSED_BY': 0.09
    under-risk: 0.12
    under-risk in en: 0.02
    under-risk in zh: 0.1
    'under-risk: RISK_FACTOR_FOR': 0.12
    under-symptom: -0.11
    under-symptom in en: 0.09
    'under-symptom: HAS_SYMPTOM': -0.11
    under-treatment: -0.07
    under-treatment in en: -0.04
    under-treatment in zh: -0.03
    'under-treatment: TREATS': -0.07
    warning: 0.04
    warning in en: 0.02
    'warning: HAS_WARNING': 0.04
    worsens: 0.07
    'worsens: EXACERBATES': 0.07
