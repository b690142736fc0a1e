# What results say: [English, Chinese]. {0}, {1}... are filled in.

titles:
  findings: [Patients and findings, 一般资料与证候]
  herbs: [Herb frequency, 药物频次]
  doses: [Doses, 药物剂量]
  profile: ["Nature, flavour and meridian", 四气五味与归经]
  pairs: [Herb pairs, 常用药对]
  itemsets: [Herb combinations, 药物组合]
  rules: [Herb–herb rules, 药物关联规则]
  symptom-rules: [Symptom–herb rules, 症状–药物关联规则]
  clusters: [Clusters, 聚类分析]
  network: [Core formula, 核心处方网络]
  formulas: [Nearest classical formulas, 相近经典方]
  incompatible: [十八反 and 十九畏 pairs, 十八反与十九畏]
  compare: [Two cohorts compared, 两组比较]
  similar: [Similar cases, 相似医案]
  cases: [Case list, 医案列表]

methods:
  findings:
    - A finding recorded as absent is not counted. A visit that states no disease or syndrome keeps the last stated.
    - 记录为“无”的症状不计入；未写明疾病或证型的诊次沿用此前最近一次的诊断。
  herbs:
    - A herb counts once for each record that holds it; its share is that count over the denominator.
    - 每味药在一条记录中只计一次；频率为频次除以分母。
  doses:
    - Each written dose counts once, by herb and unit; a range counts as its middle. Quartiles are interpolated linearly.
    - 按药物与单位分别统计每个写明的剂量，剂量范围取中值；四分位数采用线性插值。
  profile:
    - "Each use of a herb counts once for each of its properties, taken from {0}. Shares are within nature, flavour or meridian; 微 and 大 are ignored."
    - 每味药每出现一次，其各项性味归经各计一次（依据{0}）；构成比在四气、五味、归经内分别计算，“微”“大”并入本类。
  pairs:
    - "Pairs with a support of at least {0}. Support is the share of records that hold both herbs; confidence is that of first → second."
    - 支持度不低于 {0} 的药对。支持度为同时含两药的记录占比；置信度指“前药→后药”。
  itemsets:
    - "Sets of herbs with a support of at least {0}, {1}, found by Eclat. Support is the share of records that hold them all."
    - 用 Eclat 算法求支持度不低于 {0} 的药物组合，{1}。支持度为同时含全部药物的记录占比。
  rules:
    - "Rules with a support of at least {0} and a confidence of at least {1}, {2}, found by Eclat. Support is the share of records that hold both sides; antecedent support, which SPSS Modeler calls support, is the share that hold the left side."
    - 用 Eclat 算法求支持度不低于 {0}、置信度不低于 {1} 的规则，{2}。支持度为同时含前项与后项的记录占比；前项支持度（SPSS Modeler 称之为“支持度”）为含前项的记录占比。
  symptom-rules:
    - "Rules from symptoms and signs to one herb, with a support of at least {0} and a confidence of at least {1}, {2}. Support is the share of records that hold both sides. A lift near 1 means that the herb is as common without the symptom."
    - 症状、舌脉指向单味药的规则，支持度不低于 {0}，置信度不低于 {1}，{2}。支持度为同时含前项与后项的记录占比；提升度接近 1 表示该药的使用与此症状无关。
  clusters:
    - "The {0} commonest herbs, clustered by average (between-groups) linkage on 1 − phi and cut into {1} clusters. The count is of records that hold more than half of a cluster."
    - 对频次最高的 {0} 味药作系统聚类（组间平均连接，距离为 1 − phi 系数），分为 {1} 类。频次为含该类半数以上药物的记录数。
  network:
    - "Among the {0} commonest herbs, two are linked where at least {1} records ({2}) hold both. The core formula is the largest set in which every two herbs are linked."
    - 在频次最高的 {0} 味药中，共现不少于 {1} 次（{2}）的两味药相连；核心处方为两两相连的最大药物集合。
  formulas:
    - "Each record goes to the nearest of {0} formulas in {1}, by the Dice coefficient of their herbs. It must hold two thirds of the formula and reach {2}. Doses are not compared, and 党参 stands for 人参."
    - 按药物组成的 Dice 系数，将每条记录归入 {0} 首方剂（依据{1}）中最相近的一首；须含该方三分之二以上的药物且系数不低于 {2}。不比较剂量，党参视同人参。
  incompatible:
    - Pairs that 十八反 or 十九畏 advise against, within one prescription.
    - 同一处方中属于十八反或十九畏的药对。
  compare:
    - "Two-sided Fisher's exact tests on the {0} herbs used at least {1} times; q is p after the Benjamini–Hochberg correction. The odds ratio is of A to B, with Woolf's 95% interval."
    - 对出现不少于 {1} 次的 {0} 味药作双侧 Fisher 精确检验；q 为经 Benjamini–Hochberg 法校正的 P 值。比值比为 A 组对 B 组，95% 置信区间用 Woolf 法。
  similar:
    - "The {1} records with the highest Jaccard coefficient to: {0}."
    - 与以下内容的 Jaccard 系数最高的 {1} 条记录：{0}。
  cases: [Every record of the cohort., 队列中的全部记录。]

columns:
  herb: [Herb, 药物]
  herbs: [Herbs, 药物]
  count: [Count, 频次]
  share: [Share, 频率]
  nature: [Nature, 四气]
  flavours: [Flavour, 五味]
  meridians: [Meridian, 归经]
  unit: [Unit, 单位]
  min: [Least, 最小值]
  q1: [Q1, 下四分位]
  median: [Median, 中位数]
  q3: [Q3, 上四分位]
  max: [Most, 最大值]
  mean: [Mean, 均数]
  sd: [SD, 标准差]
  mode: [Commonest, 常用量]
  aspect: [Property, 类别]
  value: [Value, 属性]
  kinds: [Herbs, 药味数]
  kind: [Kind, 类别]
  finding: [Finding, 项目]
  findings: [Findings, 证候]
  antecedent: [Antecedent, 前项]
  consequent: [Consequent, 后项]
  support: [Support, 支持度]
  antecedent_support: [Antecedent support, 前项支持度]
  confidence: [Confidence, 置信度]
  lift: [Lift, 提升度]
  phi: [Phi, phi 系数]
  caution: [Caution, 配伍禁忌]
  size: [Size, 味数]
  cluster: [Cluster, 类]
  formula: [Formula, 方剂]
  similarity: [Similarity, 相似度]
  rule: [Rule, 禁忌]
  count_a: [Count in A, A 组频次]
  share_a: [Share of A, A 组频率]
  count_b: [Count in B, B 组频次]
  share_b: [Share of B, B 组频率]
  odds_ratio: [Odds ratio, 比值比]
  low: [95% from, 95% 下限]
  high: [95% to, 95% 上限]
  p: [p, P 值]
  q: [q, q 值]
  case: [Case, 编号]
  source: [Source, 来源]
  visits: [Visits, 诊次]
  shared: [In common, 相同之处]
  distance: [Distance (1 − phi), 距离（1 − phi）]
  dose: [Dose, 剂量]
  sex: [Sex, 性别]
  age: [Age, 年龄]
  disease: [Disease, 疾病]
  syndrome: [Syndrome, 证型]
  symptom: [Symptom, 症状]
  tongue: [Tongue, 舌象]
  pulse: [Pulse, 脉象]
  principle: [Principle, 治法]
  outcome: [Outcome, 疗效]
  en: [In English, 英文名]
  轻: [mild, 轻]
  中: [moderate, 中]
  重: [severe, 重]
  频: [frequent, 频]
  偶: [occasional, 偶]
  减轻: [improved, 减轻]

phrases:
  graded: ["{0} ({1})", "{0}（{1}）"]
  comma: [", ", 、]
  semicolon: ["; ", ；]
  space: [" ", ""]
  or: [" or ", 或]
  # The denominator and the filters.
  of_prescriptions: ["Denominator: {0:,} prescriptions, from {1:,} cases.", "分母：{0:,} 张处方，来自 {1:,} 例医案。"]
  of_visits: ["Denominator: {0:,} visits, from {1:,} cases.", "分母：{0:,} 诊次，来自 {1:,} 例医案。"]
  of_cases: ["Denominator: {0:,} cases.", "分母：{0:,} 例医案。"]
  step: ["{0}: {1:,} excluded, {2:,} left", "{0}：排除 {1:,}，余 {2:,}"]
  with_herbs: [with herbs written out, 写有药物]
  first_visits: [first visits only, 仅初诊]
  distinct: [without duplicates, 去除重复]
  source: ["from {0}", "来源为 {0}"]
  disease: ["diagnosed with {0}", "诊断为{0}"]
  syndrome: ["syndrome {0}", "证型为{0}"]
  outcome: ["outcome {0}", "疗效为{0}"]
  sex: ["sex {0}", "性别为{0}"]
  age_from: ["recorded age {0:g} or over", "年龄不小于 {0:g} 岁"]
  age_to: ["recorded age {1:g} or under", "年龄不大于 {1:g} 岁"]
  age_between: ["recorded age {0:g} to {1:g}", "年龄 {0:g}～{1:g} 岁"]
  with: ["with {0}", "有{0}"]
  without: ["{0} absent or not recorded", "无{0}或未记录"]
  given: ["given {0}", "处方含{0}"]
  not_given: ["not given {0}", "处方不含{0}"]
  not_in_a: [not in A, 不属于 A 组]
  not_in_b: [not in B, 不属于 B 组]
  cohort_size: ["Cohort {0}: {1:,} ({2}).", "{0} 组：{1:,}（{2}）。"]
  # Methods.
  pooled: [Processed forms of a herb are pooled., 同一药物的不同炮制品合并统计。]
  apart: [Processed forms of a herb are counted apart., 同一药物的不同炮制品分别统计。]
  per_case: [A case holds every herb of its selected prescriptions., 每例医案取其入选处方所用药物的并集。]
  at_most_items: ["of at most {0} items", "至多 {0} 项"]
  any_size: [of any size, 项数不限]
  shipped_table: [the built-in model-written table, 内置的模型编写的对照表]
  # Notes.
  herb_totals: ["{0:,} herbs were used {1:,} times in all, {2:.1f} to a record.", "共 {0:,} 味药，总频次 {1:,}，每条记录平均 {2:.1f} 味。"]
  undosed: ["{0:,} of {1:,} uses of a herb have no dose and are left out.", "{1:,} 次用药中有 {0:,} 次未写剂量，未计入。"]
  converted: ["Old units were converted by the table “{0}”: {1}.", "旧制单位按“{0}”换算：{1}。"]
  unconverted: [Old units stand as written. Pick a conversion table to count them as grams., 旧制单位保持原样；选择换算表后可按克合并统计。]
  no_properties: ["{0:,} herbs ({1:.1%} of uses) are not in the table and are left out, such as {2}.", "{0:,} 味药（占总频次 {1:.1%}）不在对照表中，未计入，如{2}。"]
  core: ["Core formula: {0}. {1:,} of {2:,} records hold all of it.", "核心处方：{0}。{2:,} 条记录中有 {1:,} 条含其全部药物。"]
  core_formula: ["The nearest classical formula is {0} (Dice {1:.2f}); of its {3} herbs it shares {2}.", "最相近的经典方为{0}（Dice 系数 {1:.2f}），其 {3} 味药中相同的有{2}。"]
  no_formula: ["{0:,} records are near none of the formulas.", "{0:,} 条记录与各方均不相近。"]
  no_incompatible: [No such pair was found. That does not show that the prescriptions are safe., 未发现此类药对；这并不说明处方安全。]
  flagged: ["{0:,} records hold a 十八反 or 十九畏 pair.", "{0:,} 条记录含十八反或十九畏药对。"]
  dependent: ["Some patients have several prescriptions, which makes p-values too small. Count first visits or cases instead.", 部分患者有多张处方，P 值会偏小；建议仅取初诊或按医案统计。]
  narrower: ["These are recorded under other names than {0}, and were not included: {1}.", "以下名称与“{0}”不同，未纳入：{1}。"]
  partial: ["{0:,} prescriptions name a formula or a change without writing out all herbs; only the written herbs count.", "{0:,} 张处方只写了方名或加减，仅统计写明的药物。"]
  unread: ["{0:,} prescriptions have a part that could not be read and awaits review.", "{0:,} 张处方有未能识别的部分，待审核。"]
  earlier: ["{0:,} prescriptions are earlier treatments that failed; “first visits only” leaves them out.", "{0:,} 张处方为此前无效的治疗；选择“仅初诊”可排除。"]
  few: [So few records allow no general conclusion., 记录数很少，不宜据此作一般性结论。]
  synthetic: [The sample's cases are synthetic. They are no evidence of clinical practice., 示例医案为合成数据，不代表真实临床用药。]
  empty: [No record passes the filters., 没有符合条件的记录。]
  none_reaches: [Nothing reaches the thresholds. Lower the least support or confidence., 没有达到阈值的结果；请降低最小支持度或置信度。]
  # Errors.
  unrecorded: ["No case record has “{0}”.", "医案中没有“{0}”的记录。"]
  recorded: [" Recorded names like it: {0}.", "相近的名称有：{0}。"]
  unknown_source: ["“{0}” is no source of case records; these are: {1}.", "“{0}”不是医案来源；现有来源：{1}。"]
  too_many: ["These thresholds give more than {0:,} itemsets or {1:,} rules. Raise the least support, or limit the number of items.", "该阈值下的组合超过 {0:,} 个或规则超过 {1:,} 条；请提高最小支持度或限制项数。"]
  nothing_to_compare: [A comparison needs two cohorts that each have records of their own. Set a filter for each., 比较需要两组各有不重叠的记录；请为两组设置筛选条件。]
  like_what: ["Give a case's number, or symptoms and herbs, to find cases like it.", 请输入医案编号，或若干症状、药物。]
  which_case: ["Several cases have the number {0}. Write it with its source, or list its symptoms: {1}.", "编号 {0} 对应多例医案；请写明来源或改为输入症状：{1}。"]
  no_row: ["The result has {0:,} rows, and that is none of them.", "结果共 {0:,} 行，没有该行。"]
  # Saved files.
  method: [Method, 方法]
  notes: [Notes, 说明]
  filters: [Filters, 筛选]
  parameters: [Parameters, 参数]
  sources: [Sources, 数据来源]
  report: [Prescription patterns, 处方用药规律分析]
  made: ["Made by Clinical KGQA on {0}, from snapshot {1}.", "由 Clinical KGQA 于 {0} 生成，数据快照 {1}。"]
  table: ["Table {0}. {1}", "表 {0}　{1}"]
  figure: ["Figure {0}. {1}", "图 {0}　{1}"]
  showing: ["Showing {0:,} of {1:,} rows.", "显示前 {0:,} 行，共 {1:,} 行。"]
  no_font: ["no Chinese font is installed, so a PNG would show boxes; install one (such as Noto Sans CJK), or save as SVG", 未安装中文字体，PNG 无法显示汉字；请安装字体（如 Noto Sans CJK）或保存为 SVG]
  no_figure: [this result has no figure, 该结果没有图]
  # The chat.
  counted: ["{0:,} ({1:.1%})", "{0:,} 次（{1:.1%}）"]
  no_rows: [The records do not say., 医案中没有相应的记录。]
  colon: [": ", ：]
  matching: ["{0:,} of the {2:,} cases match, in {1:,} visits.", "{2:,} 例医案中有 {0:,} 例符合，共 {1:,} 诊次。"]
  in_records: ["{0} in the case records", "医案中的{0}"]
  not_understood: ["I did not count, as “{0}” is no finding, herb or filter that the case records have.", "未作统计：“{0}”不是医案中记录的证候、药物或可用的筛选条件。"]
  contradictory: ["No patient can meet both conditions. To set two groups side by side, ask to compare them.", 两个条件不能同时成立；如需对照两组，请改问“比较……”。]
  no_advice: ["This counts what the case records hold. It is no recommendation, and no evidence that a treatment works.", 以上是对医案记录的统计，不是用药建议，也不能证明疗效。]
