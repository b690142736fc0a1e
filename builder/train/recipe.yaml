# How the shipped adapter is trained. Files are relative to the data folder; docs/training.md describes them.
batch_tokens: 480

types: [Disease, Symptom, Drug, DrugClass, Regimen, Dose, Procedure, Examination, Scale, Gene, Anatomy, Factor, Population,
        Food, Department, Herb, Formula, Syndrome, Principle, Pathogenesis, Tongue, Pulse]
relations: [HAS_SYMPTOM, TREATS, PREVENTS, DIAGNOSED_BY, HAS_COMPLICATION, DIFFERENTIAL_OF, CAUSES, RISK_FACTOR_FOR,
            EXACERBATES, HAS_ADVERSE_EFFECT, CONTRAINDICATED_IN, INTERACTS_WITH, COMBINES_WITH, HAS_DOSE, MONITORED_BY, IS_A,
            LOCATED_IN, SPREADS_TO, COMMON_IN, SEEN_IN, RECOMMENDED_FOR, TARGETS, CONTAINS, HAS_SYNDROME, HAS_TONGUE,
            HAS_PULSE, HAS_PATHOGENESIS, HAS_PRINCIPLE, SAME_AS]

courses:
  zh:
    base_model: google-bert/bert-base-chinese
    layers: 8
    frozen_layers: 2
    rank: 24
    learning_rate: 0.0006
    precision: 0.79
    stages:
      - {rate: [1, 1], passes: {cmeie: 1, tcm-bio-ner: 0.2, diakg: 0.08, text2dt: 1}}
      - &partial {rate: [1, 1], passes: {cmeie: 1, cmeie-partial: 0.5, tcm-bio-ner: 0.1}}
      - *partial
      - {rate: [1, 0.9], passes: {cmeie: 1}, blend: 0.3}
      - &varied
        rate: [0.9, 0.9]
        blanks: 0.12
        swaps: {cmeie: 0.3}
        passes: {cmeie: 1, cmeie-partial: 0.33, written-zh: 6, tcm-bio-ner: 0.05, diakg: 0.02}
      - *varied
      - {<<: *varied, blend: 0.15}
      - &self-taught
        rate: [0.8, 0.6]
        blanks: 0.12
        swaps: {cmeie: 0.2}
        self_teaching: 1
        passes: {cmeie: 0.8, cmeie-partial: 0.6, written-zh: 5, tcm-bio-ner: 0.03, diakg: 0.02}
      - {<<: *self-taught, rate: [0.6, 0.4]}
      - {<<: *self-taught, rate: [0.4, 0.1], blend: 0.55}
      - from_blend: true  # the blend has half forgotten the written sentences
        rate: [0.2, 0.02]
        self_teaching: 1
        passes: {cmeie: 0.15, cmeie-partial: 0.15, written-zh: 7}
  en:
    base_model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    rank: 40
    learning_rate: 0.0008
    precision: 0.89
    stages:
      - rate: [1, 1]
        passes: {cmeie: 1.15, ade: 0.77, ade-negatives: 0.02, bc5cdr: 0.15, ddi2013: 0.08, tcm-bio-ner: 0.15, diakg: 0.05,
                 text2dt: 0.4}
      - rate: [1, 1]
        passes: {cmeie: 0.5, ade: 0.3, written-en: 5, written-zh: 5, ade-negatives: 0.01, bc5cdr: 0.08, ddi2013: 0.04,
                 tcm-bio-ner: 0.06}
      - rate: [1, 1]
        passes: &english {ade: 1, written-en: 1.5, ade-negatives: 0.02, bc5cdr: 0.1, ddi2013: 0.03}
      - {rate: [1, 0.9], passes: *english}
      - {rate: [0.9, 0.75], passes: *english}
      - {rate: [0.75, 0.6], passes: *english}
      - {rate: [0.6, 0.45], passes: *english}
      - {rate: [0.45, 0.3], passes: *english}
      - {rate: [0.3, 0.05], passes: *english}
      - &worded {rate: [0.6, 0.45], blanks: 0.08, passes: {ade: 0.7, written-en: 4, ade-negatives: 0.02, ddi2013: 0.02}}
      - {<<: *worded, rate: [0.45, 0.25]}
      - {<<: *worded, rate: [0.25, 0.02]}

corpora:
  written-en: {written: en}
  written-zh: {written: zh}
  cmeie:
    file: bench/cmeie.train.jsonl
    dev: bench/cmeie.dev.jsonl
    types: &cmeie-types
      疾病: [Disease]
      症状: [Symptom]
      药物: [Drug, DrugClass, Regimen]
      检查: [Examination, Scale]
      手术治疗: [Procedure]
      其他治疗: [Procedure, Regimen]
      部位: [Anatomy]
      社会学: [Factor, Gene, Pathogenesis]
    relations: &cmeie-relations
      临床表现: {relation: HAS_SYMPTOM}
      侵及周围组织转移的症状: {relation: HAS_SYMPTOM}
      药物治疗: {relation: TREATS, reversed: true}
      手术治疗: {relation: TREATS, reversed: true}
      辅助治疗: {relation: TREATS, reversed: true}
      放射治疗: {relation: TREATS, reversed: true}
      化疗: {relation: TREATS, reversed: true}
      实验室检查: {relation: DIAGNOSED_BY}
      影像学检查: {relation: DIAGNOSED_BY}
      辅助检查: {relation: DIAGNOSED_BY}
      组织学检查: {relation: DIAGNOSED_BY}
      内窥镜检查: {relation: DIAGNOSED_BY}
      筛查: {relation: DIAGNOSED_BY}
      并发症: {relation: HAS_COMPLICATION}
      病因: {relation: CAUSES, reversed: true}
      遗传因素: {relation: CAUSES, reversed: true, tail: [Gene, Factor]}
      高危因素: {relation: RISK_FACTOR_FOR, reversed: true}
      风险评估因素: {relation: RISK_FACTOR_FOR, reversed: true}
      预防: {relation: PREVENTS, reversed: true, tail: [Procedure, Drug, DrugClass]}
      病理分型: {relation: IS_A, reversed: true}
      发病部位: {relation: LOCATED_IN}
      转移部位: {relation: SPREADS_TO}
      外侵部位: {relation: SPREADS_TO}
      鉴别诊断: {relation: DIFFERENTIAL_OF}
      同义词: {relation: SAME_AS}
      多发群体: {relation: COMMON_IN, tail: [Population]}
      就诊科室: {relation: SEEN_IN, tail: [Department]}
      相关（导致）: {undecided: [CAUSES, HAS_COMPLICATION, RISK_FACTOR_FOR]}  # its direction is unreliable
      相关（症状）: {undecided: [HAS_SYMPTOM, HAS_COMPLICATION]}
      发病机制: {undecided: [CAUSES, HAS_PATHOGENESIS], tail: [Pathogenesis, Factor]}
      病理生理: {undecided: [CAUSES, HAS_PATHOGENESIS], tail: [Pathogenesis, Factor]}
    complete_types: &cmeie-complete-types
                    [Disease, Symptom, Drug, DrugClass, Regimen, Examination, Scale, Procedure, Anatomy, Factor, Gene,
                     Pathogenesis, Population, Department, Tongue, Pulse, Syndrome, Principle]
    complete_relations: &cmeie-complete-relations
                        [HAS_SYMPTOM, TREATS, DIAGNOSED_BY, HAS_COMPLICATION, CAUSES, RISK_FACTOR_FOR, PREVENTS, IS_A,
                         LOCATED_IN, SPREADS_TO, DIFFERENTIAL_OF, SAME_AS, COMMON_IN, SEEN_IN]
    scored: [HAS_SYMPTOM, TREATS, DIAGNOSED_BY, HAS_COMPLICATION, CAUSES, RISK_FACTOR_FOR, PREVENTS, IS_A, LOCATED_IN,
             SPREADS_TO, DIFFERENTIAL_OF, SAME_AS]
  cmeie-partial:
    file: labelled/cmeie-partial/train.jsonl
    types: *cmeie-types
    relations: *cmeie-relations
    complete_types: *cmeie-complete-types
    complete_relations: *cmeie-complete-relations
    labelled_share: 0.3
  ade:
    file: bench/ade.train.jsonl
    dev: bench/ade.dev.jsonl
    types: {Drug: [Drug], Symptom: [Symptom, Disease]}
    complete_types: []
    complete_relations: [HAS_ADVERSE_EFFECT]
  ade-negatives:
    file: labelled/ade-negatives/all.jsonl
    complete_types: []
    complete_relations: [HAS_ADVERSE_EFFECT]
  bc5cdr:  # its relations hold for a whole abstract, so only the names are used
    file: labelled/bc5cdr/train.jsonl
    window: 60
    types: {Chemical: [Drug, DrugClass], Disease: [Disease, Symptom]}
    relations: {}
    complete_types: [Drug, Disease, Symptom, Herb, Formula, Syndrome, Principle, Tongue, Pulse]
    complete_relations: []
  ddi2013:
    file: labelled/ddi2013/train.jsonl
    window: 100
    types: {drug: [Drug], brand: [Drug], drug_n: [Drug], group: [DrugClass]}
    relations:
      mechanism: {relation: INTERACTS_WITH}
      effect: {relation: INTERACTS_WITH}
      advise: {relation: INTERACTS_WITH}
      int: {relation: INTERACTS_WITH}
    complete_types: [Drug, DrugClass, Formula, Syndrome, Principle, Tongue, Pulse]
    complete_relations: [INTERACTS_WITH]
  diakg:  # most of its relations mark no more than two names in one sentence
    file: labelled/diakg/all.jsonl
    types:
      Disease: [Disease]
      Drug: [Drug, DrugClass]
      Test: [Examination]
      Test_items: [Examination]
      ADE: [Symptom, Disease]
      Symptom: [Symptom]
      Treatment: [Procedure, Regimen]
      Operation: [Procedure]
      Amount: [Dose]
    relations:
      Amount_Drug: {relation: HAS_DOSE, reversed: true}
    complete_types: [Disease, Drug, DrugClass, Dose, Herb, Formula, Syndrome, Principle, Tongue, Pulse]
    complete_relations: [HAS_DOSE]
  text2dt:
    file: labelled/text2dt/train.jsonl
    types: {}
    relations:
      治疗药物: {undecided: [TREATS], tail: [Drug, DrugClass]}
      治疗方案: {undecided: [TREATS], tail: [Procedure, Regimen]}
      禁用药物: {undecided: [CONTRAINDICATED_IN], tail: [Drug, DrugClass]}
    complete_types: [Drug, DrugClass]
    complete_relations: []
  tcm-bio-ner:
    file: labelled/tcm-bio-ner/train.jsonl
    types:
      临床表现: [Symptom]
      中药: [Herb]
      西医诊断: [Disease]
      中医诊断: [Disease]
      中医证候: [Syndrome]
      中医治疗: [Formula, Principle, Procedure]
      方剂: [Formula]
      西医治疗: [Drug, Procedure]
      中医治则: [Principle]
      其他治疗: [Procedure]
    complete_types: [Herb, Formula, Syndrome, Disease]
    complete_relations: []
