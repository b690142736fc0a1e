# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.76
  bias: 1.37
  weights:
    Anatomy tail from lexicon: -0.27
    Attribute tail from shape: 0.09
    Disease CAUSES Disease: 0.1
    Disease CAUSES Symptom: 0.03
    Disease COMMON_IN Population: 0.03
    Disease DIAGNOSED_BY Examination: 0.07
    Disease DIFFERENTIAL_OF Disease: 0.03
    Disease HAS_ATTRIBUTE Attribute: 0.05
    Disease HAS_COMPLICATION Disease: 0.13
    Disease HAS_SYMPTOM Symptom: -0.15
    Disease IS_A Disease: 0.28
    Disease RISK_FACTOR_FOR Disease: 0.11
    Disease SAME_AS Disease: -0.14
    Disease SPREADS_TO Anatomy: -0.27
    Disease head from document: -0.02
    Disease head from lexicon: 0.02
    Disease head from model: -0.21
    Disease head from shape: 0.19
    Disease tail from document: 0.26
    Disease tail from lexicon: -0.01
    Disease tail from model: -0.23
    Disease tail from shape: -0.05
    Dose tail from shape: -0.04
    Drug CONTRAINDICATED_IN Disease: 0.2
    Drug CONTRAINDICATED_IN Population: -0.16
    Drug HAS_ADVERSE_EFFECT Disease: 0.06
    Drug HAS_ADVERSE_EFFECT Symptom: 0.23
    Drug HAS_DOSE Dose: 0.13
    Drug HAS_WARNING Warning: 0.04
    Drug INTERACTS_WITH Drug: 0.1
    Drug INTERACTS_WITH DrugClass: 0.05
    Drug IS_A DrugClass: 0.14
    Drug MONITORED_BY Examination: 0.08
    Drug TARGETS Gene: 0.06
    Drug TREATS Disease: -0.48
    Drug TREATS Symptom: -0.01
    Drug head from document: -0.14
    Drug head from lexicon: 0.47
    Drug tail from lexicon: 0.2
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.21
    DrugClass HAS_ADVERSE_EFFECT Symptom: -0.14
    DrugClass TREATS Disease: -0.35
    DrugClass TREATS Symptom: 0.1
    DrugClass head from document: -0.16
    DrugClass head from lexicon: -0.36
    DrugClass head from model: -0.23
    DrugClass tail from document: 0.08
    DrugClass tail from lexicon: 0.2
    DrugClass tail from model: 0.04
    Examination SAME_AS Examination: -0.1
    Examination head from lexicon: 0.03
    Examination tail from document: 0.11
    Examination tail from lexicon: -0.15
    Examination tail from model: 0.12
    Examination tail from shape: 0.04
    Factor CAUSES Disease: 0.04
    Factor RISK_FACTOR_FOR Disease: 0.13
    Factor head from lexicon: 0.22
    Factor head from model: -0.04
    Formula head from shape: 0.08
    Gene tail from lexicon: 0.05
    Population tail from lexicon: -0.07
    Population tail from shape: -0.15
    Procedure HAS_ADVERSE_EFFECT Disease: 0.08
    Procedure HAS_ADVERSE_EFFECT Symptom: 0.02
    Procedure TREATS Disease: -0.17
    Procedure TREATS Symptom: 0.01
    Procedure head from document: 0.06
    Procedure head from lexicon: -0.08
    Procedure head from model: 0.03
    Procedure head from shape: -0.21
    Regimen CONTAINS Drug: 0.07
    Regimen TREATS Disease: 0.24
    Regimen head from document: 0.17
    Regimen head from shape: -0.03
    Symptom SAME_AS Symptom: 0.04
    Symptom head from lexicon: 0.07
    Symptom tail from document: -0.13
    Symptom tail from lexicon: 0.69
    Symptom tail from model: -0.22
    Symptom tail from place: -0.62
    Symptom tail from shape: 0.11
    Warning tail from shape: 0.04
    a name from document: 0.07
    a name from lexicon: 0.04
    a name from model: -0.65
    a name from place: -0.56
    a name from shape: 0.05
    adverse-effects in en: 0.09
    adverse-effects in zh: -0.09
    'after: (': 0.32
    'after: )': -0.33
    'after: ,': 0.3
    'after: .': 0.01
    'after: /': 0.05
    'after: 1': -0.16
    'after: :': -0.02
    'after: ;': 0.01
    'after: [': 0.06
    'after: and': -0.14
    'after: are': 0.14
    'after: can': 0.09
    'after: during': 0.09
    'after: in': 0.03
    'after: is': -0.05
    'after: iv': 0.11
    'after: may': -0.21
    'after: nothing': 0.31
    'after: once': 0.21
    'after: or': 0.15
    'after: should': -0.08
    'after: to': 0.13
    'after: which': 0.13
    'after: with': -0.18
    'after: |': -0.47
    'after: 、': -0.1
    'after: 。': -0.12
    'after: 为': -0.03
    'after: 作': -0.26
    'after: 及': 0.2
    'after: 可': 0.16
    'after: 和': -0.02
    'after: 或': -0.09
    'after: 是': 0.18
    'after: 治': -0.02
    'after: 的': -0.04
    'after: 等': 0.39
    'after: 者': 0.07
    'after: 联': -0.16
    'after: 静': 0.2
    'before: (': 0.33
    'before: )': -0.01
    'before: +': 0.04
    'before: ,': 0.33
    'before: -': -0.06
    'before: .': 0.09
    'before: /': 0.12
    'before: :': 0.08
    'before: ;': 0.31
    'before: a': 0.25
    'before: an': 0.17
    'before: and': 0.55
    'before: are': -0.1
    'before: as': 0.04
    'before: cause': -0.05
    'before: in': 0.07
    'before: include': 0.23
    'before: monitor': 0.02
    'before: nothing': 0.54
    'before: of': -0.22
    'before: offer': 0.14
    'before: or': -0.13
    'before: that': -0.21
    'before: the': -0.19
    'before: to': 0.07
    'before: with': 0.36
    'before: |': 0.02
    'before: 、': 0.11
    'before: 与': 0.1
    'before: 为': -0.17
    'before: 予': -0.09
    'before: 于': -0.37
    'before: 以': -0.06
    'before: 及': 0.29
    'before: 和': 0.3
    'before: 如': -0.13
    'before: 性': -0.2
    'before: 或': -0.14
    'before: 括': 0.01
    'before: 是': -0.28
    'before: 有': -0.03
    'before: 次': 0.09
    'before: 用': -0.03
    'before: 的': 0.09
    'before: 荐': 0.01
    'before: 行': 0.38
    'before: 酸': -0.11
    'before: 铂': 0.1
    causes: 0.17
    causes in en: 0.12
    causes in zh: 0.05
    'causes: CAUSES': 0.17
    class-members: 0.15
    class-members in en: 0.04
    class-members in zh: 0.11
    'class-members: IS_A': 0.15
    combines: 0.05
    'combines: COMBINES_WITH': 0.05
    common-in: 0.03
    'common-in: COMMON_IN': 0.03
    complication: 0.12
    complication in en: 0.04
    complication in zh: 0.08
    'complication: HAS_COMPLICATION': 0.12
    contraindicated: 0.12
    contraindicated in en: 0.08
    contraindicated in zh: 0.04
    'contraindicated: CONTRAINDICATED_IN': 0.12
    definition: 0.09
    definition in en: 0.03
    definition in zh: 0.06
    'definition: HAS_ATTRIBUTE': 0.09
    differential: 0.13
    differential in zh: 0.11
    'differential: DIFFERENTIAL_OF': 0.13
    dose: -0.04
    dose in en: -0.16
    dose in zh: 0.12
    'dose: HAS_DOSE': -0.04
    drug-causes: 0.07
    drug-causes in en: 0.17
    drug-causes in zh: -0.09
    'drug-causes: HAS_ADVERSE_EFFECT': 0.07
    effects-in-section: 0.05
    effects-in-section in zh: 0.05
    'effects-in-section: HAS_ADVERSE_EFFECT': 0.05
    examined: -0.02
    examined in en: -0.06
    examined in zh: 0.04
    examined-in-section: -0.1
    examined-in-section in zh: -0.1
    'examined-in-section: DIAGNOSED_BY': -0.1
    'examined: DIAGNOSED_BY': -0.02
    gaps inside Chinese text: -0.61
    graded advice: 0.68
    guess: -0.22
    'guess: DIAGNOSED_BY under examination': 0.27
    'guess: DIAGNOSED_BY under none': 0.15
    'guess: DIAGNOSED_BY under other': -0.04
    'guess: DIAGNOSED_BY, head above, tail here': 0.14
    'guess: DIAGNOSED_BY, head far, tail here': -0.17
    'guess: DIAGNOSED_BY, head here, tail here': 0.08
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.16
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.33
    'guess: HAS_ADVERSE_EFFECT under warning': 0.13
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': -0.06
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.16
    'guess: HAS_SYMPTOM under examination': -0.03
    'guess: HAS_SYMPTOM under none': 0.14
    'guess: HAS_SYMPTOM under other': 0.14
    'guess: HAS_SYMPTOM under symptom': -0.03
    'guess: HAS_SYMPTOM, head above, tail here': -0.13
    'guess: HAS_SYMPTOM, head far, tail here': -0.08
    'guess: HAS_SYMPTOM, head here, tail here': 0.46
    'guess: RISK_FACTOR_FOR under risk': 0.11
    'guess: RISK_FACTOR_FOR, head here, tail far': -0.02
    'guess: TREATS under indication': -0.03
    'guess: TREATS under none': -0.18
    'guess: TREATS under other': 0.18
    'guess: TREATS under treatment': -0.1
    'guess: TREATS, head here, tail above': 0.01
    'guess: TREATS, head here, tail far': -0.28
    'guess: TREATS, head here, tail here': 0.16
    'guess: a limit in the passage, none in the claim': 0.08
    'guess: claim has condition': -0.2
    'guess: claim has grade': 0.15
    'guess: claim has strength': 0.18
    'guess: clause has combining': 0.43
    'guess: clause has comparison': -0.13
    'guess: clause has harm': -0.36
    'guess: clause has negation': -0.12
    'guess: clause has possible': 0.11
    'guess: clause has recommending': 0.09
    'guess: clause has symptom_word': 0.19
    'guess: clause has use': 0.08
    'guess: clauses between the names': -0.06
    'guess: head far': -0.58
    'guess: head here': 0.35
    'guess: in a table': -0.03
    'guess: kind description': 0.01
    'guess: kind label': -0.08
    'guess: kind none': -0.11
    'guess: kind recommendation': -0.04
    'guess: model''s confidence': 0.79
    'guess: passage has adverse': -0.22
    'guess: passage has comparison': -0.32
    'guess: passage has no_benefit': -0.03
    'guess: passage has recommending': -0.02
    'guess: passage has trial': 0.22
    'guess: passage length': -0.32
    'guess: subject above, another Disease here': -0.01
    'guess: subject above, another Drug here': 0.16
    'guess: subject above, another Symptom here': 0.45
    'guess: tail above': 0.09
    'guess: tail far': -0.2
    'guess: tail here': -0.11
    'guess: the passage breaks off': -0.17
    interacts: 0.12
    interacts in en: 0.09
    'interacts: INTERACTS_WITH': 0.12
    model: -0.47
    model in en: -0.41
    model in zh: -0.06
    'model: DIAGNOSED_BY': -0.04
    'model: HAS_ADVERSE_EFFECT': -0.08
    'model: HAS_SYMPTOM': 0.29
    'model: IS_A': 0.21
    'model: TREATS': -0.29
    monitor: 0.15
    monitor in en: 0.05
    monitor in zh: 0.1
    'monitor: MONITORED_BY': 0.15
    near-adverse: -0.08
    near-adverse in en: 0.32
    near-adverse in zh: -0.4
    'near-adverse: HAS_ADVERSE_EFFECT': -0.08
    near-dose: 0.12
    near-dose in zh: 0.12
    'near-dose: TREATS': 0.12
    near-indication: -0.03
    near-indication in zh: -0.03
    'near-indication: TREATS': -0.03
    near-risk: 0.1
    near-risk in en: 0.19
    near-risk in zh: -0.1
    'near-risk: RISK_FACTOR_FOR': 0.1
    near-symptom: -0.04
    near-symptom in en: -0.01
    near-symptom in zh: -0.03
    'near-symptom: HAS_SYMPTOM': -0.04
    near-test: 0.09
    near-test in en: -0.09
    near-test in zh: 0.19
    'near-test: DIAGNOSED_BY': 0.09
    near-use: 0.03
    near-use in en: 0.3
    near-use in zh: -0.28
    negated: 0.01
    not-for: -0.12
    not-for in en: -0.12
    'not-for: CONTRAINDICATED_IN': -0.12
    recommended: -0.11
    recommended in en: 0.11
    recommended in zh: -0.23
    'recommended: TREATS': -0.18
    regimen: 0.09
    regimen in zh: 0.09
    regimen-table: -0.04
    regimen-table in zh: -0.04
    'regimen-table: TREATS': -0.04
    'regimen: CONTAINS': 0.09
    risk: -0.31
    risk in en: 0.02
    risk in zh: -0.33
    'risk: RISK_FACTOR_FOR': -0.31
    rule: 0.24
    'rule: CAUSES under none': 0.03
    'rule: CAUSES under prevention': 0.02
    'rule: CAUSES under treatment': 0.06
    'rule: CAUSES, head here, tail here': 0.17
    'rule: COMBINES_WITH under treatment': 0.05
    'rule: COMBINES_WITH, head here, tail here': 0.05
    'rule: COMMON_IN, head here, tail here': 0.03
    'rule: CONTAINS under none': 0.08
    'rule: CONTAINS under treatment': 0.04
    'rule: CONTAINS, head here, tail here': 0.12
    'rule: CONTRAINDICATED_IN under contraindication': -0.09
    'rule: CONTRAINDICATED_IN under treatment': 0.06
    'rule: CONTRAINDICATED_IN, head above, tail here': -0.27
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.34
    'rule: DIAGNOSED_BY under examination': 0.12
    'rule: DIAGNOSED_BY under none': -0.12
    'rule: DIAGNOSED_BY, head above, tail here': 0.05
    'rule: DIAGNOSED_BY, head far, tail here': -0.06
    'rule: DIAGNOSED_BY, head here, tail here': 0.02
    'rule: DIFFERENTIAL_OF under differential': 0.13
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.01
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.06
    'rule: DIFFERENTIAL_OF, head here, tail here': 0.09
    'rule: EXACERBATES, head here, tail here': 0.06
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.16
    'rule: HAS_ADVERSE_EFFECT under treatment': 0.09
    'rule: HAS_ADVERSE_EFFECT under warning': 0.07
    'rule: HAS_ADVERSE_EFFECT, head above, tail here': 0.03
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': 0.07
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': 0.11
    'rule: HAS_ATTRIBUTE under none': 0.03
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.09
    'rule: HAS_COMPLICATION under complication': 0.06
    'rule: HAS_COMPLICATION under none': 0.03
    'rule: HAS_COMPLICATION under symptom': 0.04
    'rule: HAS_COMPLICATION, head above, tail here': 0.06
    'rule: HAS_COMPLICATION, head here, tail here': 0.05
    'rule: HAS_DOSE under dose': -0.04
    'rule: HAS_DOSE under treatment': 0.39
    'rule: HAS_DOSE, head above, tail here': 0.09
    'rule: HAS_DOSE, head here, tail here': -0.13
    'rule: HAS_SYMPTOM under differential': -0.13
    'rule: HAS_SYMPTOM under none': 0.03
    'rule: HAS_SYMPTOM under symptom': 0.09
    'rule: HAS_SYMPTOM under treatment': -0.41
    'rule: HAS_SYMPTOM, head above, tail here': 0.11
    'rule: HAS_SYMPTOM, head here, tail here': -0.49
    'rule: HAS_WARNING under warning': 0.04
    'rule: HAS_WARNING, head far, tail here': 0.02
    'rule: INTERACTS_WITH under treatment': 0.05
    'rule: INTERACTS_WITH, head here, tail here': 0.11
    'rule: IS_A under none': 0.06
    'rule: IS_A under treatment': 0.14
    'rule: IS_A, head here, tail here': 0.24
    'rule: MONITORED_BY under treatment': 0.11
    'rule: MONITORED_BY under warning': 0.04
    'rule: MONITORED_BY, head here, tail here': 0.12
    'rule: PREVENTS, head here, tail here': -0.15
    'rule: RISK_FACTOR_FOR under none': 0.07
    'rule: RISK_FACTOR_FOR under other': -0.29
    'rule: RISK_FACTOR_FOR under risk': 0.1
    'rule: RISK_FACTOR_FOR under treatment': -0.14
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.02
    'rule: RISK_FACTOR_FOR, head here, tail far': 0.12
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.32
    'rule: SAME_AS under treatment': -0.03
    'rule: SAME_AS, head here, tail here': 0.09
    'rule: SPREADS_TO, head here, tail here': -0.3
    'rule: TARGETS under treatment': 0.05
    'rule: TARGETS, head here, tail here': 0.06
    'rule: TREATS under none': 0.08
    'rule: TREATS under other': -0.18
    'rule: TREATS under treatment': 0.14
    'rule: TREATS, head above, tail far': -0.04
    'rule: TREATS, head here, tail above': -0.01
    'rule: TREATS, head here, tail far': -0.28
    'rule: TREATS, head here, tail here': -0.11
    'rule: a limit in the passage, none in the claim': -0.08
    'rule: claim has condition': -0.53
    'rule: claim has grade': 0.43
    'rule: claim has strength': 0.29
    'rule: clause has combining': -0.16
    'rule: clause has harm': 0.27
    'rule: clause has negation': -0.25
    'rule: clause has possible': 0.18
    'rule: clause has recommending': 0.1
    'rule: clause has symptom_word': 0.1
    'rule: clause has use': -0.12
    'rule: clauses between the names': -0.14
    'rule: head above': -0.08
    'rule: head far': 0.17
    'rule: head here': 0.16
    'rule: in a table': 0.12
    'rule: kind description': -0.05
    'rule: kind label': -0.08
    'rule: kind none': 0.45
    'rule: kind recommendation': -0.03
    'rule: kind trial': -0.05
    'rule: model''s confidence': 0.8
    'rule: passage has adverse': -0.01
    'rule: passage has comparison': 0.13
    'rule: passage has doubt': 0.02
    'rule: passage has no_benefit': -0.22
    'rule: passage has recommending': -0.14
    'rule: passage has trial': -0.38
    'rule: passage length': -0.38
    'rule: subject above, another Disease here': 0.04
    'rule: subject above, another Drug here': 0.03
    'rule: subject above, another Symptom here': 0.03
    'rule: tail above': 0.01
    'rule: tail far': -0.17
    'rule: tail here': 0.4
    'rule: the passage breaks off': -0.17
    spreads: -0.27
    spreads in en: -0.27
    'spreads: SPREADS_TO': -0.27
    subtypes: 0.07
    subtypes in en: 0.02
    subtypes in zh: 0.06
    'subtypes: IS_A': 0.07
    symptoms: -0.22
    symptoms in en: -0.04
    symptoms in zh: -0.18
    symptoms-in-section: -0.07
    symptoms-in-section in zh: -0.07
    'symptoms-in-section: HAS_SYMPTOM': -0.07
    'symptoms: HAS_SYMPTOM': -0.22
    synonym: 0.09
    synonym in en: 0.16
    synonym in zh: -0.07
    'synonym: SAME_AS': 0.09
    targets: 0.05
    'targets: TARGETS': 0.05
    tcm: 0.1
    tcm in zh: 0.1
    treats: -0.11
    treats in en: -0.03
    treats in zh: -0.08
    'treats: TREATS': -0.11
    under-adverse: 0.09
    under-adverse in en: 0.06
    under-adverse in zh: 0.03
    'under-adverse: HAS_ADVERSE_EFFECT': 0.09
    under-complication: 0.02
    under-complication in en: 0.02
    'under-complication: HAS_COMPLICATION': 0.02
    under-contraindication: 0.07
    under-contraindication in en: 0.09
    under-contraindication in zh: -0.02
    'under-contraindication: CONTRAINDICATED_IN': 0.07
    under-differential: 0.04
    under-differential in en: 0.03
    'under-differential: DIFFERENTIAL_OF': 0.04
    under-examination: 0.14
    under-examination in en: 0.05
    under-examination in zh: 0.08
    'under-examination: DIAGNOSED_BY': 0.14
    under-risk: 0.13
    under-risk in en: 0.02
    under-risk in zh: 0.11
    'under-risk: RISK_FACTOR_FOR': 0.13
    under-symptom: -0.1
    under-symptom in en: 0.07
    'under-symptom: HAS_SYMPTOM': -0.1
    under-treatment: -0.11
    under-treatment in zh: -0.11
    'under-treatment: TREATS': -0.11
    warning: 0.04
    warning in en: 0.03
    'warning: HAS_WARNING': 0.04
    worsens: 0.06
    'worsens: EXACERBATES': 0.06
