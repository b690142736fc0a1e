# Written by `kgqa train-verifier`.
verifier:
  threshold: 0.74
  bias: 1.45
  weights:
    Anatomy tail from lexicon: -0.22
    Attribute tail from shape: 0.17
    Disease CAUSES Disease: 0.07
    Disease CAUSES Symptom: 0.07
    Disease COMMON_IN Population: 0.06
    Disease DIAGNOSED_BY Examination: 0.06
    Disease DIFFERENTIAL_OF Disease: 0.09
    Disease HAS_ATTRIBUTE Attribute: 0.1
    Disease HAS_COMPLICATION Disease: -0.1
    Disease HAS_SYMPTOM Symptom: -0.41
    Disease IS_A Disease: 0.32
    Disease RISK_FACTOR_FOR Disease: 0.13
    Disease SAME_AS Disease: -0.12
    Disease SPREADS_TO Anatomy: -0.22
    Disease head from document: 0.01
    Disease head from lexicon: 0.25
    Disease head from model: -0.31
    Disease head from shape: -0.2
    Disease tail from document: 0.32
    Disease tail from lexicon: 0.16
    Disease tail from model: 0.16
    Disease tail from shape: -0.01
    Dose tail from shape: -0.01
    Drug CONTRAINDICATED_IN Disease: 0.25
    Drug CONTRAINDICATED_IN Population: -0.05
    Drug HAS_ADVERSE_EFFECT Disease: 0.31
    Drug HAS_ADVERSE_EFFECT Symptom: 0.26
    Drug HAS_DOSE Dose: 0.02
    Drug HAS_WARNING Warning: 0.09
    Drug INTERACTS_WITH Drug: 0.23
    Drug INTERACTS_WITH DrugClass: 0.09
    Drug IS_A DrugClass: 0.12
    Drug MONITORED_BY Examination: 0.1
    Drug PREVENTS Disease: 0.22
    Drug SAME_AS Drug: 0.03
    Drug TARGETS Gene: 0.08
    Drug TREATS Disease: -0.47
    Drug TREATS Symptom: -0.31
    Drug head from document: 0.23
    Drug head from lexicon: 0.47
    Drug head from shape: -0.09
    Drug tail from document: 0.03
    Drug tail from lexicon: 0.43
    DrugClass CONTRAINDICATED_IN Disease: 0.09
    DrugClass CONTRAINDICATED_IN Population: -0.56
    DrugClass HAS_ADVERSE_EFFECT Disease: -0.09
    DrugClass HAS_ADVERSE_EFFECT Symptom: 0.05
    DrugClass IS_A DrugClass: -0.32
    DrugClass SAME_AS DrugClass: 0.07
    DrugClass TREATS Disease: -0.27
    DrugClass TREATS Symptom: 0.25
    DrugClass head from document: -0.53
    DrugClass head from lexicon: 0.11
    DrugClass head from model: -0.35
    DrugClass head from shape: -0.06
    DrugClass tail from document: 0.11
    DrugClass tail from lexicon: -0.06
    Examination SAME_AS Examination: -0.05
    Examination head from document: 0.05
    Examination head from lexicon: 0.11
    Examination tail from document: 0.25
    Examination tail from lexicon: -0.16
    Examination tail from model: 0.04
    Examination tail from shape: 0.06
    Factor CAUSES Disease: 0.13
    Factor RISK_FACTOR_FOR Disease: 0.05
    Factor head from lexicon: 0.34
    Factor head from model: 0.11
    Formula CONTAINS Herb: 0.18
    Formula TREATS Disease: 0.11
    Formula TREATS Symptom: 0.45
    Formula TREATS Syndrome: 0.29
    Formula head from lexicon: 0.47
    Formula head from model: 0.33
    Formula head from shape: 0.25
    Gene tail from lexicon: 0.05
    Herb HAS_PRINCIPLE Principle: 0.04
    Herb INTERACTS_WITH Herb: -0.33
    Herb TREATS Disease: -0.02
    Herb TREATS Symptom: -0.52
    Herb TREATS Syndrome: -0.21
    Herb head from document: -0.31
    Herb head from lexicon: -0.6
    Herb tail from lexicon: -0.18
    Population tail from lexicon: 0.03
    Population tail from shape: -0.45
    Principle TREATS Syndrome: 0.13
    Principle head from shape: 0.08
    Principle tail from model: 0.09
    Procedure HAS_ADVERSE_EFFECT Disease: -0.33
    Procedure HAS_ADVERSE_EFFECT Symptom: -0.13
    Procedure HAS_ATTRIBUTE Attribute: 0.04
    Procedure HAS_DOSE Dose: -0.03
    Procedure PREVENTS Disease: 0.05
    Procedure RISK_FACTOR_FOR Disease: -0.07
    Procedure SAME_AS Procedure: 0.05
    Procedure TREATS Disease: 0.07
    Procedure TREATS Symptom: -0.11
    Procedure head from document: 0.16
    Procedure head from lexicon: -0.19
    Procedure head from model: -0.15
    Procedure head from shape: -0.05
    Procedure tail from document: 0.05
    Procedure tail from lexicon: 0.02
    Regimen CONTAINS Drug: 0.11
    Regimen CONTAINS DrugClass: 0.05
    Regimen CONTAINS Procedure: 0.02
    Regimen HAS_ADVERSE_EFFECT Symptom: -0.14
    Regimen TREATS Disease: 0.26
    Regimen head from document: 0.03
    Regimen head from shape: 0.12
    Scale SAME_AS Scale: 0.05
    Scale head from lexicon: 0.05
    Scale tail from document: 0.16
    Symptom SAME_AS Symptom: 0.06
    Symptom head from lexicon: 0.11
    Symptom tail from document: -0.49
    Symptom tail from lexicon: 0.22
    Symptom tail from model: -0.34
    Symptom tail from place: -0.53
    Symptom tail from shape: 0.19
    Syndrome HAS_SYMPTOM Symptom: 0.08
    Syndrome HAS_TONGUE Tongue: 0.04
    Syndrome head from lexicon: 0.04
    Syndrome head from shape: 0.1
    Syndrome tail from lexicon: 0.16
    Syndrome tail from model: -0.16
    Syndrome tail from shape: 0.21
    Tongue tail from shape: 0.04
    Warning tail from shape: 0.11
    a name from document: 0.23
    a name from lexicon: 0.01
    a name from model: -0.7
    a name from place: -0.87
    a name from shape: -0.05
    adverse-effects: 0.09
    adverse-effects in en: -0.05
    adverse-effects in zh: 0.14
    'adverse-effects: HAS_ADVERSE_EFFECT': 0.09
    'after: (': 0.06
    'after: )': -0.31
    'after: ,': 0.23
    'after: .': 0.01
    'after: /': 0.17
    'after: 1': -0.07
    'after: 2': 0.12
    'after: :': -0.17
    'after: ;': 0.01
    'after: [': -0.05
    'after: alone': -0.06
    'after: and': -0.14
    'after: are': -0.25
    'after: as': 0.22
    'after: can': 0.01
    'after: causes': 0.02
    'after: drugs': -0.31
    'after: during': 0.1
    'after: followed': 0.08
    'after: for': -0.06
    'after: has': 0.11
    'after: in': 0.14
    'after: is': -0.16
    'after: iv': 0.15
    'after: may': -0.25
    'after: nothing': 0.3
    'after: occurred': -0.18
    'after: once': 0.24
    'after: or': 0.03
    'after: remains': -0.21
    'after: should': -0.04
    'after: such': -0.08
    'after: to': -0.03
    'after: which': 0.15
    'after: with': -0.02
    'after: |': -0.09
    'after: 、': 0.22
    'after: 。': -0.15
    'after: 与': -0.16
    'after: 为': 0.06
    'after: 主': -0.06
    'after: 也': 0.14
    'after: 以': 0.11
    'after: 作': -0.35
    'after: 包': 0.16
    'after: 单': 0.14
    'after: 及': 0.13
    'after: 可': 0.2
    'after: 同': -0.23
    'after: 和': -0.19
    'after: 引': 0.02
    'after: 患': 0.06
    'after: 或': -0.1
    'after: 是': 0.46
    'after: 有': 0.2
    'after: 检': 0.15
    'after: 每': 0.1
    'after: 片': 0.12
    'after: 的': -0.15
    'after: 等': 0.08
    'after: 者': 0.11
    'after: 联': 0.03
    'after: 药': -0.18
    'after: 被': 0.18
    'after: 通': 0.26
    'after: 静': 0.38
    'before: (': 0.11
    'before: )': -0.03
    'before: *': 0.05
    'before: +': 0.16
    'before: ,': 0.06
    'before: -': -0.02
    'before: /': 0.14
    'before: :': 0.21
    'before: ;': -0.19
    'before: a': 0.16
    'before: and': 0.33
    'before: are': -0.07
    'before: as': 0.18
    'before: by': -0.17
    'before: cause': 0.17
    'before: combination': 0.34
    'before: in': -0.06
    'before: include': 0.28
    'before: including': 0.17
    'before: is': 0.14
    'before: line': -0.01
    'before: monitor': 0.09
    'before: nothing': 0.29
    'before: of': -0.28
    'before: offer': 0.26
    'before: or': -0.14
    'before: that': -0.19
    'before: the': -0.21
    'before: to': 0.26
    'before: unexplained': 0.06
    'before: were': -0.18
    'before: with': 0.05
    'before: |': 0.09
    'before: 、': 0.3
    'before: 。': 0.15
    'before: 与': 0.14
    'before: 为': -0.08
    'before: 予': 0.04
    'before: 于': -0.23
    'before: 以': 0.09
    'before: 使': 0.14
    'before: 及': 0.23
    'before: 合': 0.16
    'before: 后': 0.16
    'before: 和': 0.4
    'before: 在': -0.42
    'before: 如': -0.13
    'before: 宜': -0.23
    'before: 性': -0.14
    'before: 或': 0.03
    'before: 择': -0.36
    'before: 括': 0.1
    'before: 施': 0.21
    'before: 是': -0.51
    'before: 有': -0.06
    'before: 测': -0.07
    'before: 现': -0.06
    'before: 用': -0.1
    'before: 由': -0.45
    'before: 的': 0.29
    'before: 等': 0.14
    'before: 者': 0.07
    'before: 致': 0.01
    'before: 荐': 0.02
    'before: 虑': -0.18
    'before: 行': 0.64
    'before: 见': 0.11
    'before: 起': 0.09
    'before: 过': 0.22
    'before: 选': -0.03
    'before: 酸': 0.03
    'before: 醇': 0.12
    'before: 铂': 0.17
    causes: 0.22
    causes in en: 0.15
    causes in zh: 0.07
    'causes: CAUSES': 0.22
    class-members: 0.05
    class-members in en: -0.24
    class-members in zh: 0.29
    'class-members: IS_A': 0.05
    combines: 0.07
    'combines: COMBINES_WITH': 0.07
    common-in: 0.06
    common-in in en: 0.05
    'common-in: COMMON_IN': 0.06
    complication: -0.19
    complication in en: -0.3
    complication in zh: 0.11
    'complication: HAS_COMPLICATION': -0.19
    contraindicated: 0.1
    contraindicated in en: 0.13
    contraindicated in zh: -0.03
    'contraindicated: CONTRAINDICATED_IN': 0.1
    definition: 0.17
    definition in en: 0.05
    definition in zh: 0.12
    'definition: HAS_ATTRIBUTE': 0.17
    differential: 0.1
    differential in zh: 0.07
    'differential: DIFFERENTIAL_OF': 0.1
    dose: -0.04
    dose in en: 0.11
    dose in zh: -0.15
    'dose: HAS_DOSE': -0.04
    drug-causes: -0.38
    drug-causes in en: -0.27
    drug-causes in zh: -0.11
    'drug-causes: HAS_ADVERSE_EFFECT': -0.38
    effects-in-section: 0.1
    effects-in-section in zh: 0.1
    'effects-in-section: HAS_ADVERSE_EFFECT': 0.1
    examined: 0.03
    examined in en: -0.02
    examined in zh: 0.05
    examined-in-section: -0.12
    examined-in-section in zh: -0.12
    'examined-in-section: DIAGNOSED_BY': -0.12
    'examined: DIAGNOSED_BY': 0.03
    gaps inside Chinese text: -0.8
    graded advice: 0.73
    guess: -0.23
    'guess: CAUSES, head here, tail here': 0.26
    'guess: CONTAINS, head here, tail here': 0.08
    'guess: DIAGNOSED_BY under examination': 0.16
    'guess: DIAGNOSED_BY under none': 0.12
    'guess: DIAGNOSED_BY under treatment': -0.12
    'guess: DIAGNOSED_BY, head above, tail here': -0.04
    'guess: DIAGNOSED_BY, head far, tail here': 0.04
    'guess: DIAGNOSED_BY, head here, tail here': 0.08
    'guess: HAS_ADVERSE_EFFECT under adverse': 0.25
    'guess: HAS_ADVERSE_EFFECT under none': -0.35
    'guess: HAS_ADVERSE_EFFECT under treatment': -0.28
    'guess: HAS_ADVERSE_EFFECT under trial': 0.12
    'guess: HAS_ADVERSE_EFFECT under warning': 0.15
    'guess: HAS_ADVERSE_EFFECT, head above, tail here': 0.11
    'guess: HAS_ADVERSE_EFFECT, head far, tail here': 0.11
    'guess: HAS_ADVERSE_EFFECT, head here, tail here': -0.28
    'guess: HAS_PRINCIPLE under none': 0.09
    'guess: HAS_PRINCIPLE, head above, tail here': 0.44
    'guess: HAS_PRINCIPLE, head here, tail here': -0.27
    'guess: HAS_SYMPTOM under differential': -0.09
    'guess: HAS_SYMPTOM under examination': 0.01
    'guess: HAS_SYMPTOM under none': 0.17
    'guess: HAS_SYMPTOM under other': 0.19
    'guess: HAS_SYMPTOM under symptom': 0.13
    'guess: HAS_SYMPTOM under treatment': 0.05
    'guess: HAS_SYMPTOM, head above, tail here': -0.4
    'guess: HAS_SYMPTOM, head far, tail here': -0.14
    'guess: HAS_SYMPTOM, head here, tail here': 0.47
    'guess: IS_A under none': -0.03
    'guess: IS_A under treatment': -0.21
    'guess: IS_A, head here, tail far': 0.11
    'guess: IS_A, head here, tail here': -0.06
    'guess: RISK_FACTOR_FOR under risk': 0.13
    'guess: RISK_FACTOR_FOR, head here, tail far': 0.03
    'guess: TREATS under examination': -0.6
    'guess: TREATS under indication': 0.01
    'guess: TREATS under none': -0.05
    'guess: TREATS under other': 0.09
    'guess: TREATS under treatment': 0.16
    'guess: TREATS, head above, tail here': -0.24
    'guess: TREATS, head here, tail above': -0.06
    'guess: TREATS, head here, tail far': -0.13
    'guess: TREATS, head here, tail here': 0.02
    'guess: a limit in the passage, none in the claim': 0.25
    'guess: claim has condition': -0.28
    'guess: claim has grade': -0.06
    'guess: claim has strength': 0.32
    'guess: clause has combining': 0.02
    'guess: clause has comparison': -0.04
    'guess: clause has harm': -0.22
    'guess: clause has negation': -0.3
    'guess: clause has possible': 0.23
    'guess: clause has recommending': 0.01
    'guess: clause has symptom_word': -0.27
    'guess: clause has use': -0.21
    'guess: clauses between the names': 0.11
    'guess: head above': -0.04
    'guess: head far': -0.27
    'guess: head here': 0.07
    'guess: in a table': 0.1
    'guess: kind description': -0.15
    'guess: kind label': -0.01
    'guess: kind none': -0.03
    'guess: kind recommendation': -0.08
    'guess: model''s confidence': 0.99
    'guess: passage has adverse': -0.27
    'guess: passage has comparison': -0.61
    'guess: passage has doubt': -0.26
    'guess: passage has no_benefit': -0.1
    'guess: passage has recommending': 0.05
    'guess: passage has trial': 0.4
    'guess: passage length': -0.41
    'guess: subject above, another Disease here': -0.11
    'guess: subject above, another Drug here': 0.23
    'guess: subject above, another Symptom here': 0.38
    'guess: tail above': -0.14
    'guess: tail far': 0.16
    'guess: tail here': -0.25
    'guess: the passage breaks off': -0.23
    interacts: -0.03
    interacts in en: 0.1
    interacts in zh: -0.13
    'interacts: INTERACTS_WITH': -0.03
    materia-medica: 0.22
    materia-medica in zh: 0.22
    'materia-medica: TREATS': 0.22
    model: -0.55
    model in en: -0.49
    model in zh: -0.06
    'model: CAUSES': 0.26
    'model: CONTAINS': 0.08
    'model: DIAGNOSED_BY': 0.21
    'model: HAS_ADVERSE_EFFECT': -0.16
    'model: HAS_PRINCIPLE': 0.09
    'model: HAS_SYMPTOM': -0.06
    'model: IS_A': -0.06
    'model: TREATS': -0.53
    monitor: 0.05
    monitor in en: -0.09
    monitor in zh: 0.14
    'monitor: MONITORED_BY': 0.05
    near-adverse: 0.1
    near-adverse in en: 0.51
    near-adverse in zh: -0.41
    'near-adverse: HAS_ADVERSE_EFFECT': 0.1
    near-dose: 0.32
    near-dose in zh: 0.24
    'near-dose: TREATS': 0.32
    near-indication: -0.09
    near-indication in zh: -0.09
    'near-indication: TREATS': -0.09
    near-risk: 0.14
    near-risk in en: 0.27
    near-risk in zh: -0.13
    'near-risk: RISK_FACTOR_FOR': 0.1
    near-symptom in en: 0.25
    near-symptom in zh: -0.25
    near-test: -0.13
    near-test in en: -0.17
    near-test in zh: 0.03
    'near-test: DIAGNOSED_BY': -0.13
    near-use: -0.12
    near-use in en: -0.04
    near-use in zh: -0.08
    'near-use: TREATS': -0.11
    negated: 0.06
    not-for: -0.1
    not-for in en: -0.1
    'not-for: CONTRAINDICATED_IN': -0.1
    prevents: -0.15
    prevents in en: 0.16
    prevents in zh: -0.31
    'prevents: PREVENTS': -0.15
    recommended: -0.31
    recommended in en: 0.09
    recommended in zh: -0.41
    'recommended: PREVENTS': 0.16
    'recommended: TREATS': -0.47
    regimen: 0.18
    regimen in en: 0.07
    regimen in zh: 0.11
    regimen-table: 0.07
    regimen-table in zh: 0.06
    'regimen-table: TREATS': 0.07
    'regimen: CONTAINS': 0.18
    risk: -0.37
    risk in en: -0.13
    risk in zh: -0.23
    'risk: RISK_FACTOR_FOR': -0.37
    rule: 0.25
    'rule: CAUSES under none': 0.05
    'rule: CAUSES under prevention': 0.02
    'rule: CAUSES under symptom': 0.03
    'rule: CAUSES under treatment': 0.07
    'rule: CAUSES, head here, tail here': 0.22
    'rule: COMBINES_WITH under treatment': 0.07
    'rule: COMBINES_WITH, head here, tail here': 0.07
    'rule: COMMON_IN, head here, tail here': 0.06
    'rule: CONTAINS under dose': 0.02
    'rule: CONTAINS under none': 0.12
    'rule: CONTAINS under treatment': 0.12
    'rule: CONTAINS, head above, tail here': 0.02
    'rule: CONTAINS, head here, tail here': 0.26
    'rule: CONTRAINDICATED_IN under contraindication': -0.16
    'rule: CONTRAINDICATED_IN under treatment': 0.14
    'rule: CONTRAINDICATED_IN, head above, tail here': -0.24
    'rule: CONTRAINDICATED_IN, head here, tail here': 0.28
    'rule: DIAGNOSED_BY under examination': 0.12
    'rule: DIAGNOSED_BY under none': -0.08
    'rule: DIAGNOSED_BY, head above, tail here': 0.05
    'rule: DIAGNOSED_BY, head far, tail here': -0.02
    'rule: DIAGNOSED_BY, head here, tail here': 0.06
    'rule: DIFFERENTIAL_OF under differential': 0.11
    'rule: DIFFERENTIAL_OF, head above, tail here': 0.02
    'rule: DIFFERENTIAL_OF, head far, tail here': 0.06
    'rule: DIFFERENTIAL_OF, head here, tail here': 0.06
    'rule: EXACERBATES under treatment': 0.05
    'rule: EXACERBATES, head here, tail here': 0.12
    'rule: HAS_ADVERSE_EFFECT under adverse': 0.29
    'rule: HAS_ADVERSE_EFFECT under none': 0.06
    'rule: HAS_ADVERSE_EFFECT under treatment': -0.06
    'rule: HAS_ADVERSE_EFFECT under trial': -0.3
    'rule: HAS_ADVERSE_EFFECT under warning': 0.21
    'rule: HAS_ADVERSE_EFFECT, head above, tail here': -0.09
    'rule: HAS_ADVERSE_EFFECT, head far, tail here': 0.2
    'rule: HAS_ADVERSE_EFFECT, head here, tail here': -0.09
    'rule: HAS_ATTRIBUTE under none': 0.05
    'rule: HAS_ATTRIBUTE under treatment': 0.06
    'rule: HAS_ATTRIBUTE, head here, tail here': 0.17
    'rule: HAS_COMPLICATION under complication': 0.05
    'rule: HAS_COMPLICATION under none': 0.08
    'rule: HAS_COMPLICATION under symptom': -0.16
    'rule: HAS_COMPLICATION, head above, tail here': 0.05
    'rule: HAS_COMPLICATION, head far, tail here': 0.04
    'rule: HAS_COMPLICATION, head here, tail here': -0.27
    'rule: HAS_DOSE under dose': 0.13
    'rule: HAS_DOSE under indication': 0.15
    'rule: HAS_DOSE under treatment': 0.48
    'rule: HAS_DOSE, head above, tail here': 0.11
    'rule: HAS_DOSE, head here, tail here': -0.12
    'rule: HAS_SYMPTOM under differential': -0.08
    'rule: HAS_SYMPTOM under examination': -0.09
    'rule: HAS_SYMPTOM under none': 0.25
    'rule: HAS_SYMPTOM under symptom': 0.28
    'rule: HAS_SYMPTOM under treatment': -0.67
    'rule: HAS_SYMPTOM, head above, tail here': 0.05
    'rule: HAS_SYMPTOM, head far, tail here': -0.17
    'rule: HAS_SYMPTOM, head here, tail here': -0.15
    'rule: HAS_TONGUE under treatment': 0.02
    'rule: HAS_TONGUE, head here, tail here': 0.04
    'rule: HAS_WARNING under warning': 0.09
    'rule: HAS_WARNING, head far, tail here': 0.06
    'rule: INTERACTS_WITH under none': -0.33
    'rule: INTERACTS_WITH under treatment': 0.24
    'rule: INTERACTS_WITH, head here, tail here': -0.12
    'rule: IS_A under none': -0.08
    'rule: IS_A under treatment': 0.18
    'rule: IS_A, head here, tail here': 0.16
    'rule: MONITORED_BY under treatment': 0.13
    'rule: MONITORED_BY under warning': -0.1
    'rule: MONITORED_BY, head far, tail here': -0.15
    'rule: MONITORED_BY, head here, tail here': 0.17
    'rule: PREVENTS under prevention': 0.23
    'rule: PREVENTS under treatment': -0.25
    'rule: PREVENTS, head here, tail far': 0.11
    'rule: PREVENTS, head here, tail here': -0.41
    'rule: RISK_FACTOR_FOR under cause': -0.07
    'rule: RISK_FACTOR_FOR under none': 0.13
    'rule: RISK_FACTOR_FOR under other': -0.38
    'rule: RISK_FACTOR_FOR under prevention': -0.1
    'rule: RISK_FACTOR_FOR under risk': 0.16
    'rule: RISK_FACTOR_FOR under treatment': -0.1
    'rule: RISK_FACTOR_FOR, head here, tail above': 0.02
    'rule: RISK_FACTOR_FOR, head here, tail far': 0.11
    'rule: RISK_FACTOR_FOR, head here, tail here': -0.38
    'rule: SAME_AS under examination': 0.06
    'rule: SAME_AS under none': -0.02
    'rule: SAME_AS under other': 0.05
    'rule: SAME_AS under treatment': 0.08
    'rule: SAME_AS, head here, tail here': 0.24
    'rule: SPREADS_TO under none': -0.13
    'rule: SPREADS_TO, head here, tail here': -0.25
    'rule: TARGETS under treatment': 0.05
    'rule: TARGETS, head here, tail here': 0.08
    'rule: TREATS under cause': -0.24
    'rule: TREATS under dose': -0.17
    'rule: TREATS under indication': 0.05
    'rule: TREATS under mechanism': -0.11
    'rule: TREATS under none': 0.55
    'rule: TREATS under other': -0.18
    'rule: TREATS under treatment': 0.37
    'rule: TREATS under trial': -0.2
    'rule: TREATS, head above, tail far': 0.07
    'rule: TREATS, head above, tail here': 0.1
    'rule: TREATS, head far, tail here': 0.13
    'rule: TREATS, head here, tail above': -0.06
    'rule: TREATS, head here, tail far': -0.16
    'rule: TREATS, head here, tail here': -0.18
    'rule: a limit in the passage, none in the claim': -0.29
    'rule: claim has condition': -0.53
    'rule: claim has grade': 0.38
    'rule: claim has strength': 0.33
    'rule: clause has combining': -0.28
    'rule: clause has comparison': -0.2
    'rule: clause has harm': 0.09
    'rule: clause has negation': -0.02
    'rule: clause has possible': 0.31
    'rule: clause has recommending': 0.02
    'rule: clause has symptom_word': 0.12
    'rule: clause has use': 0.12
    'rule: clauses between the names': -0.01
    'rule: head above': 0.17
    'rule: head far': 0.08
    'rule: in a table': 0.29
    'rule: kind description': -0.08
    'rule: kind label': -0.19
    'rule: kind none': 0.52
    'rule: kind recommendation': -0.01
    'rule: kind trial': 0.02
    'rule: model''s confidence': 0.7
    'rule: passage has adverse': -0.56
    'rule: passage has comparison': -0.19
    'rule: passage has doubt': 0.04
    'rule: passage has no_benefit': -0.66
    'rule: passage has recommending': 0.09
    'rule: passage has trial': -0.44
    'rule: passage length': -0.31
    'rule: subject above, another Disease here': -0.06
    'rule: subject above, another Drug here': 0.05
    'rule: subject above, another Symptom here': -0.1
    'rule: tail above': 0.08
    'rule: tail far': -0.1
    'rule: tail here': 0.27
    'rule: the passage breaks off': 0.39
    spreads: -0.22
    spreads in en: -0.22
    'spreads: SPREADS_TO': -0.22
    subtypes: 0.11
    subtypes in en: 0.04
    subtypes in zh: 0.07
    'subtypes: IS_A': 0.11
    symptoms: -0.06
    symptoms in en: 0.07
    symptoms in zh: -0.13
    symptoms-in-section: -0.05
    symptoms-in-section in zh: -0.05
    'symptoms-in-section: HAS_SYMPTOM': -0.05
    'symptoms: HAS_SYMPTOM': -0.06
    synonym: 0.24
    synonym in en: 0.26
    synonym in zh: -0.02
    'synonym: SAME_AS': 0.24
    targets: 0.07
    'targets: TARGETS': 0.07
    tcm: 0.52
    tcm in zh: 0.52
    'tcm: CONTAINS': 0.1
    'tcm: HAS_SYMPTOM': 0.08
    'tcm: HAS_TONGUE': 0.04
    'tcm: TREATS': 0.28
    treats: -0.38
    treats in en: -0.34
    treats in zh: -0.04
    'treats: TREATS': -0.03
    under-adverse: 0.22
    under-adverse in en: 0.09
    under-adverse in zh: 0.13
    'under-adverse: HAS_ADVERSE_EFFECT': 0.22
    under-class: 0.02
    'under-class: IS_A': 0.02
    under-complication: 0.01
    under-complication in en: 0.01
    'under-complication: HAS_COMPLICATION': 0.01
    under-contraindication: -0.03
    under-contraindication in en: 0.08
    under-contraindication in zh: -0.11
    'under-contraindication: CONTRAINDICATED_IN': -0.03
    under-differential: 0.04
    under-differential in en: 0.04
    'under-differential: DIFFERENTIAL_OF': 0.04
    under-examination: 0.17
    under-examination in en: 0.08
    under-examination in zh: 0.1
    'under-examination: DIAGNOSED_BY': 0.17
    under-indication: -0.01
    under-indication in zh: 0.22
    'under-indication: TREATS': -0.01
    under-risk: 0.11
    under-risk in en: 0.02
    under-risk in zh: 0.09
    'under-risk: RISK_FACTOR_FOR': 0.11
    under-symptom: -0.24
    under-symptom in en: -0.02
    under-symptom in zh: -0.21
    'under-symptom: HAS_SYMPTOM': -0.24
    under-treatment: -0.15
    under-treatment in en: -0.42
    under-treatment in zh: 0.27
    'under-treatment: TREATS': -0.15
    warning: 0.11
    warning in en: 0.07
    'warning: HAS_WARNING': 0.11
    worsens: 0.12
    worsens in en: 0.09
    'worsens: EXACERBATES': 0.12
