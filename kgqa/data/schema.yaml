# The vocabulary of the graph. It drives the extractor's labels, the checks, the graph's tables, the templates and the
# prompts. Pass a file of the same form to `kgqa build --schema` for another field.

# record:  belongs to one case record; never merged by name, never linked in a question, private on a public server
# literal: a piece of text as written, not a named thing; never aligned with another spelling
types:
  Disease: {en: disease, zh: 疾病}
  Symptom: {en: symptom, zh: 症状}
  Drug: {en: drug, zh: 药物}
  DrugClass: {en: drug class, zh: 药物类别}
  Regimen: {en: regimen, zh: 联合方案}
  Dose: {en: dose, zh: 剂量, literal: true}
  Warning: {en: warning, zh: 警示, literal: true}
  Procedure: {en: procedure, zh: 治疗措施}
  Examination: {en: examination, zh: 检查}
  Scale: {en: scale, zh: 量表}
  Gene: {en: gene, zh: 基因}
  Anatomy: {en: body site, zh: 部位}
  Factor: {en: factor, zh: 因素}
  Population: {en: population, zh: 人群}
  Food: {en: food, zh: 食物}
  Department: {en: department, zh: 科室}
  Herb: {en: herb, zh: 中药}
  Formula: {en: formula, zh: 方剂}
  Syndrome: {en: syndrome, zh: 证候}
  Principle: {en: treatment principle, zh: 治法}
  Pathogenesis: {en: pathogenesis, zh: 病机}
  Attribute: {en: attribute, zh: 属性, literal: true}
  Tongue: {en: tongue sign, zh: 舌象}
  Pulse: {en: pulse sign, zh: 脉象}
  CaseRecord: {en: case record, zh: 医案, record: true}
  Visit: {en: visit, zh: 诊次, record: true}
  Prescription: {en: prescription, zh: 处方, record: true}

# A group stands for its types in a relation's head or tail.
groups:
  treatment: [Drug, DrugClass, Regimen, Procedure, Herb, Formula, Principle]
  problem: [Disease, Symptom, Syndrome]
  test: [Examination, Scale]
  cause: [Disease, Symptom, Syndrome, Factor, Gene, Pathogenesis, Food, Drug, DrugClass, Regimen, Procedure, Herb, Formula]
  named: [Disease, Symptom, Syndrome, Drug, DrugClass, Regimen, Procedure, Herb, Formula, Principle, Examination, Scale,
          Gene, Anatomy, Factor, Population, Food, Department, Pathogenesis]

# `en` and `zh` read as "head <words> tail".
relations:
  HAS_SYMPTOM: {head: [Disease, Syndrome, Visit], tail: [Symptom], en: has the symptom, zh: 表现为}
  TREATS: {head: [treatment], tail: [problem], en: treats, zh: 治疗}
  PREVENTS: {head: [treatment], tail: [problem], en: prevents, zh: 预防}
  DIAGNOSED_BY: {head: [Disease], tail: [test], en: is diagnosed by, zh: 的检查包括}
  HAS_COMPLICATION: {head: [Disease], tail: [Disease], en: has the complication, zh: 可并发}
  DIFFERENTIAL_OF: {head: [Disease], tail: [Disease], symmetric: true, en: must be told apart from, zh: 需鉴别于}
  CAUSES: {head: [cause], tail: [problem], en: causes, zh: 可引起}
  RISK_FACTOR_FOR: {head: [cause, Population], tail: [problem], en: is a risk factor for, zh: 增加患病风险：}
  EXACERBATES: {head: [cause], tail: [problem], en: worsens, zh: 可加重}
  HAS_ADVERSE_EFFECT: {head: [treatment], tail: [Symptom, Disease], en: has the adverse effect, zh: 的不良反应有}
  CONTRAINDICATED_IN: {head: [treatment, Food], tail: [problem, Population], en: is contraindicated in, zh: 禁忌用于}
  INTERACTS_WITH: {head: [treatment, Food], tail: [treatment, Food], symmetric: true, en: interacts with, zh: 相互作用于}
  COMBINES_WITH: {head: [treatment, Food], tail: [treatment, Food], symmetric: true, en: is combined with, zh: 可联用}
  HAS_DOSE: {head: [Drug, DrugClass, Regimen, Procedure, Herb, Formula], tail: [Dose], en: is dosed at, zh: 的剂量为}
  HAS_WARNING: {head: [treatment], tail: [Warning], en: carries the warning, zh: 的警示：}
  MONITORED_BY: {head: [treatment, Disease], tail: [test], en: is monitored by, zh: 需监测}
  IS_A: {head: [named], tail: [named], en: is a kind of, zh: 属于}
  LOCATED_IN: {head: [Disease], tail: [Anatomy], en: is located in, zh: 发生于}
  SPREADS_TO: {head: [Disease], tail: [Anatomy], en: spreads to, zh: 可转移至}
  COMMON_IN: {head: [Disease], tail: [Population], en: is common in, zh: 多见于}
  SEEN_IN: {head: [Disease], tail: [Department], en: is seen in, zh: 就诊于}
  RECOMMENDED_FOR: {head: [Food], tail: [Disease, Syndrome], en: is recommended for, zh: 适宜于}
  TARGETS: {head: [Drug, DrugClass], tail: [Gene], en: targets, zh: 作用于}
  CONTAINS: {head: [Formula, Prescription, Regimen], tail: [Herb, Drug, DrugClass, Procedure], en: contains, zh: 含有}
  HAS_SYNDROME: {head: [Disease, Visit], tail: [Syndrome], en: has the syndrome, zh: 的证型有}
  HAS_TONGUE: {head: [Disease, Syndrome, Visit], tail: [Tongue], en: has the tongue sign, zh: 的舌象为}
  HAS_PULSE: {head: [Disease, Syndrome, Visit], tail: [Pulse], en: has the pulse sign, zh: 的脉象为}
  HAS_PATHOGENESIS: {head: [problem, Visit], tail: [Pathogenesis], en: has the pathogenesis, zh: 的病机为}
  HAS_PRINCIPLE: {head: [Herb, Formula, Visit], tail: [Principle], en: acts to, zh: 的功效为}
  HAS_ATTRIBUTE: {head: [named, CaseRecord, Visit], tail: [Attribute], en: is described as, zh: 的属性：}
  HAS_VISIT: {head: [CaseRecord], tail: [Visit], en: has the visit, zh: 包含诊次}
  PRESCRIBED: {head: [Visit], tail: [Prescription], en: was prescribed, zh: 的处方为}
  DIAGNOSED_WITH: {head: [Visit], tail: [Disease], en: was diagnosed with, zh: 诊断为}
  EXAMINED_BY: {head: [Visit], tail: [test], en: was examined by, zh: 做了检查}
  BASED_ON: {head: [Prescription], tail: [Formula], en: is based on, zh: 化裁自}
  # Input to alignment, never an edge.
  SAME_AS: {head: [named], tail: [named], symmetric: true, en: is also called, zh: 又称}

# What may travel with a fact. Values are text, as the source wrote them.
qualifiers:
  condition: {en: condition, zh: 条件}
  population: {en: population, zh: 人群}
  stage: {en: stage, zh: 分期}
  biomarker: {en: biomarker, zh: 标志物}
  line: {en: line of treatment, zh: 治疗线数}
  prior: {en: prior treatment, zh: 既往治疗}
  window: {en: time window, zh: 时间窗}
  range: {en: range, zh: 范围}
  exception: {en: except, zh: 除外}
  kind: {en: kind, zh: 类别}  # recommendation, label, description, trial or case
  grade: {en: grade, zh: 推荐等级}
  strength: {en: strength, zh: 强度}
  certainty: {en: certainty, zh: 确定性}
  amount: {en: amount, zh: 用量}
  unit: {en: unit, zh: 单位}
  basis: {en: per, zh: 计量基础}  # dose, day, kg, m² or AUC
  role: {en: role, zh: 用途}  # of a dose: start, usual or maximum; of a regimen's member: required or one of several
  frequency: {en: frequency, zh: 频次}
  route: {en: route, zh: 给药途径}
  duration: {en: duration, zh: 疗程}
  indication: {en: indication, zh: 适应证}
  modified: {en: modified formula, zh: 加减方}
  version: {en: version, zh: 出处}  # which of several formulas of one name: its book, or its number in a table
  preparation: {en: preparation, zh: 炮制与煎法}
  mechanism: {en: mechanism, zh: 机制}
  incidence: {en: incidence, zh: 发生率}
  severity: {en: severity, zh: 程度}
  attribute: {en: attribute, zh: 属性}  # what a HAS_ATTRIBUTE tail is: definition, prognosis, age, outcome...
  written: {en: written as, zh: 原文写法}
  result: {en: result, zh: 结果}
  outcome: {en: outcome, zh: 疗效}
  sequence: {en: number, zh: 序号}
  placed_by: {en: placed here by, zh: 归类者}  # of an IS_A that a reviewer chose
  inherited: {en: facts pass down, zh: 继承上位关系}  # "no" on an IS_A whose subtype inherits nothing
