# How the rows of an encyclopaedia's infobox are read. Labels match without regard to case or spaces.

# The subject's type where the lexicon does not know its name: the first type with one of these labels in the box.
subjects:
  Formula: [方剂组成, 组成, 方解, 方剂类别]
  Herb: [性味, 归经, 性味归经, 入药部位, 药用部位, 采收加工]
  Drug: [ATC code, Routes of administration, Trade names, Legal status, Drug class, Pregnancy category, Bioavailability,
         药品名称, 药品类型, 是否处方药, 主要适用症, 剂型, 用法用量, 给药途径]
  Disease: [ICD-10, ICD-9, ICD-9-CM, DiseasesDB, Specialty, Symptoms, Complications, eMedicine,
            就诊科室, 常见症状, 常见病因, 常见发病部位, 发病部位, 多发群体, 多发人群, 传染性, 症状, 西医学名]

# Rows that list names. `type` is that of a name that the lexicon lacks; with none given, such a name is not linked.
# `reverse` makes the name the head. Every other row becomes an attribute.
relations:
  - {relation: HAS_SYMPTOM, type: Symptom, labels: [Symptoms, Signs and symptoms, 常见症状, 主要症状, 症状]}
  - {relation: HAS_COMPLICATION, type: Disease, labels: [Complications, 并发症, 并发疾病]}
  - {relation: DIFFERENTIAL_OF, type: Disease, labels: [Differential diagnosis, 鉴别诊断, 相似疾病或共病]}
  - {relation: DIAGNOSED_BY, labels: [Diagnostic method, 常见检查, 检查项目, 诊断方法]}
  - {relation: SEEN_IN, type: Department, labels: [Specialty, 就诊科室, 所属科室, 挂号科室]}
  - {relation: LOCATED_IN, type: Anatomy, labels: [常见发病部位, 发病部位]}
  - {relation: COMMON_IN, type: Population, labels: [多发群体, 多发人群, 好发人群]}
  - {relation: CAUSES, reverse: true, labels: [Causes, 常见病因, 主要病因, 病因]}
  - {relation: RISK_FACTOR_FOR, reverse: true, type: Factor, labels: [Risk factors, 危险因素, 风险因素]}
  - {relation: TREATS, reverse: true, labels: [Treatment, Medication, 治疗, 治疗方法, 常用药物, 相关药物]}
  - {relation: PREVENTS, reverse: true, labels: [Prevention, 预防]}
  - {relation: TREATS, labels: [主要适用症, 适应症, 适应证, 主治]}
  - {relation: HAS_ADVERSE_EFFECT, labels: [不良反应]}
  - {relation: CONTRAINDICATED_IN, labels: [主要用药禁忌, 禁忌]}
  - {relation: IS_A, type: DrugClass, labels: [Drug class]}

synonyms: [Other names, Synonyms, 别名, 别称, 外文名, 英文名称, 英文名, 西医学名, 中文名, 药品名称]

# An entry with one of these is a statement and not a name; its whole row stays an attribute.
not_a_name: '\b(no|not|none|never|unknown|unclear|without|rarely|if|unless|except|avoid\w*|usually|often|may)\b|^无$|不[明详宜可能]|没有|未知|避免|[禁慎忌]|除外|[。:：]'
