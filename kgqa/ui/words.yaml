# How a relation reads from its tail: "tail <words> head". The picture needs it for a line that arrives at a name.
# A relation that is not listed keeps its own wording, behind an arrow.
backwards:
  HAS_SYMPTOM: {en: is a symptom of, zh: 可见于}
  TREATS: {en: is treated with, zh: 治疗可用}
  PREVENTS: {en: is prevented by, zh: 预防可用}
  DIAGNOSED_BY: {en: helps diagnose, zh: 用于诊断}
  HAS_COMPLICATION: {en: is a complication of, zh: 可并发于}
  CAUSES: {en: is caused by, zh: 的病因有}
  RISK_FACTOR_FOR: {en: has the risk factor, zh: 的危险因素有}
  EXACERBATES: {en: is worsened by, zh: 的加重因素有}
  HAS_ADVERSE_EFFECT: {en: is an adverse effect of, zh: 作为不良反应见于}
  CONTRAINDICATED_IN: {en: is a reason to avoid, zh: 应禁用}
  HAS_DOSE: {en: is a dose of, zh: 剂量用于}
  HAS_WARNING: {en: is a warning for, zh: 警示针对}
  MONITORED_BY: {en: monitors, zh: 用于监测}
  IS_A: {en: includes, zh: 包括}
  LOCATED_IN: {en: is the site of, zh: 可发生}
  SPREADS_TO: {en: is a site of spread for, zh: 的转移灶可来自}
  COMMON_IN: {en: often have, zh: 易患}
  SEEN_IN: {en: sees, zh: 诊治}
  RECOMMENDED_FOR: {en: calls for, zh: 宜食}
  TARGETS: {en: is targeted by, zh: 的靶向药有}
  CONTAINS: {en: is part of, zh: 见于}
  HAS_SYNDROME: {en: is a syndrome of, zh: 可见于}
  HAS_TONGUE: {en: is a sign of, zh: 可见于}
  HAS_PULSE: {en: is a sign of, zh: 可见于}
  HAS_PATHOGENESIS: {en: underlies, zh: 可致}
  HAS_PRINCIPLE: {en: is the action of, zh: 体现于}
  HAS_ATTRIBUTE: {en: describes, zh: 描述}
  HAS_VISIT: {en: is a visit of, zh: 属于医案}
  PRESCRIBED: {en: was prescribed at, zh: 开具于}
  DIAGNOSED_WITH: {en: was diagnosed at, zh: 诊断于}
  EXAMINED_BY: {en: was done at, zh: 检查于}
  BASED_ON: {en: is the basis of, zh: 化裁为}
  caution: {en: calls for caution with, zh: 应慎用}

# The values of the qualifiers kind, role and basis.
values:
  recommendation: {en: recommendation, zh: 推荐意见}
  label: {en: drug label, zh: 说明书}
  trial: {en: trial, zh: 临床试验}
  case: {en: case record, zh: 医案}
  start: {en: starting dose, zh: 起始剂量}
  usual: {en: usual dose, zh: 常用剂量}
  maximum: {en: maximum, zh: 最大剂量}
  required: {en: required, zh: 必选}
  one of several: {en: one of several, zh: 任选其一}
  dose: {en: dose, zh: 每次}
  day: {en: day, zh: 每日}
