# The words that an LLM may use when it words an answer, besides the facts' own names, relations and conditions.
# A sentence with any other word is dropped. Nothing here may deny, rank, advise or count. Write in lower case.
joining: [a, an, the, and, is, are, be, of, for, with, in, by, to, as, at, that, which, its, also, can, may, include,
          includes, including, such as, according to, sources, recorded, listed, patients,
          的, 是, 有, 和, 与, 及, 以及, 等, 为, 可, 可以, 可能, 也, 还, 包括, 根据, 资料, 记录, 患者, 在, 于, 时]

# Other ways to say a relation. A sentence needs one of its facts' relation, and may have no other.
relations:
  HAS_SYMPTOM: [has, have, presents, present, sign, signs, symptom, symptoms, 症状, 表现, 出现]
  TREATS: [treat, treated, treating, treatment, treatments, used, 使用, 用于, 用]
  PREVENTS: [prevent, prevented, prevention, used, 用于]
  DIAGNOSED_BY: [diagnose, diagnosed, diagnosis, test, tests, used, 诊断, 检查]
  CAUSES: [cause, caused, 引起, 导致, 病因]
  RISK_FACTOR_FOR: [risk factor, risk factors, 危险因素]
  EXACERBATES: [worsen, worsened, 加重]
  HAS_ADVERSE_EFFECT: [has, cause, causes, adverse effect, adverse effects, side effect, side effects, 不良反应, 副作用, 引起]
  CONTRAINDICATED_IN: [contraindicated, 禁忌]
  INTERACTS_WITH: [interact, 相互作用]
  HAS_DOSE: [dose, doses, dosed, dosage, 剂量]
  MONITORED_BY: [monitored, monitoring, 监测]
  SEEN_IN: [seen, 就诊]
  RECOMMENDED_FOR: [recommended, 适宜, 宜吃]
  CONTAINS: [contain, consists, 含, 组成, 由]

# A sentence about a fact must repeat these of its qualifiers.
limits: [condition, population, stage, biomarker, line, prior, window, range, exception, strength, certainty, indication,
         role, basis, frequency, route, duration, modified]
