# How questions about the case records are worded: regular expressions over lower-case, simplified, half-width text.

# The first that matches decides. `always`: only case records could answer it. `ranked`: it asks what is commonest, and
# is theirs if they know all its names. `plain`: a guideline could answer it too, so the question must point to them.
analyses:
  - analysis: compare
    always: ["(?:用药|处方|遣方)上?(?:有何|有什么|有无|的)?(?:差异|区别|不同|比较|对比)(?=.*(?:医案|病例))"]
    plain: [比较(?!多|常), 对比, 差异, 区别, 不同, "compared?(?: with| to)?", "versus|\\bvs\\b", "differ\\w*"]
  - analysis: similar
    always: ["(?:相似|类似|相近|接近)的?(?:医案|病案|病例|案例)", "similar (?:cases|records)", "cases (?:similar to|like)"]
  - analysis: incompatible
    plain: ["十八反|十九畏|配伍禁忌|反药", "incompatible(?: herbs| pairs)?"]
  - analysis: symptom-rules
    always: ["症状?[-与和]?中?药物?(?:之间)?的?(?:关联|对应)(?:规则|关系|分析)?", "symptom[- ](?:to[- ])?herb (?:association )?(?:rules|associations)"]
  - analysis: rules
    always: ["关联(?:规则|分析)|配伍规律", "(?:association|herb-herb) rules"]
  - analysis: pairs
    always: ["药对|对药(?![物品])", "herb(?:al)? pairs?|pairs? of herbs"]
    plain: ["pairs?"]
  - analysis: itemsets
    always: ["角药|药组|频繁项集", "itemsets?"]
    ranked: ["中药组合", "herb(?:al)? combinations?|combinations? of herbs"]
    plain: ["药物组合|组合", "combinations?"]
  - analysis: clusters
    always: ["聚类(?:分析)?", "herb clusters?|clusters? of herbs|cluster the herbs"]
  - analysis: network
    always: ["核心(?:处方|方药?|药物?|用药|组方)|共现网络", "core (?:formula|prescription|herbs)|co-occurrence network"]
  - analysis: profile
    ranked: ["(?:用药的?)(?:四气|(?<!前)五味(?![子中药常最高])|性味|归经|药性)+", "(?:四气|五味|性味|归经|药性)+的?(?:分布|统计|特点)"]
    plain: ["(?:四气|(?<!前)五味(?![子中药常最高])|性味|归经|药性)+", "(?:natures?|flavou?rs?|meridians?)(?: profiles?)?"]
  - analysis: doses
    always: ["(?:剂量|用量)分布", "dos(?:e|age) distributions?"]
    plain: ["剂量|用量|多少克|多大量", "dos(?:e|age)s?"]
  - analysis: formulas
    always: ["(?:相近|接近|相似|类似)的?(?:哪个|哪些|什么)?(?:经典方剂?|经方|名方)", "(?:nearest|closest) (?:classical )?formulae?s?"]
    plain: ["经典方剂?|经方|方剂|(?:什么|哪些|哪个)方", "formulae?s?"]
  - analysis: herbs
    always: ["(?:用药|组方|遣方|处方)(?:规律|频次|频率)|高频(?:用药|中?药物?)|中?药物?的?(?:使用)?频[次率数]", "herb frequenc(?:y|ies)|prescri\\w+ patterns?"]
    ranked: ["中药|草药|味药物?|药味|药材", "herbs?"]
    plain: ["药物?", "drugs|medicines"]
  - {analysis: findings, kind: syndrome, always: ["证[型候]的?分布"], plain: ["证[型候]", "syndromes?"]}
  - {analysis: findings, kind: tongue, plain: ["舌象", "tongue signs?"]}
  - {analysis: findings, kind: pulse, plain: ["脉象", "pulse signs?|pulses"]}
  - {analysis: findings, kind: symptom, plain: ["症状", "symptoms?"]}
  - {analysis: findings, kind: disease, plain: ["疾病|病种", "diseases|diagnoses"]}
  - {analysis: findings, kind: outcome, plain: ["疗效", "outcomes"]}
  - {analysis: findings, kind: age, plain: ["年龄(?:分布|段)", "age (?:distribution|groups)"]}
  - {analysis: findings, kind: sex, plain: ["性别|男女比例", "sex ratio"]}
  - analysis: cases
    always: ["多少[例个张份]?(?:医案|病案|处方)", "how many (?:case records|prescriptions)"]
    plain: ["多少[例个张次人名位份]?|几[例个张次]|哪些(?=医案|病案|病例|患者|病人|处方)", "how (?:many(?: times)?|often)", "(?:which|list|show)(?= (?:the )?(?:cases|patients))"]

patterns:
  # Points to the case records.
  records: ["医案|病案|病历|病例|案例|处方[中里]|验案", "case records?|\\bcases\\b|\\brecords\\b|\\bprescriptions\\b"]
  commonest: ["最(?:常|多|高|频繁)|常用|常见|频[次率]|排名|前[0-9一二两三四五六七八九十]", "\\btop\\b|\\bmost\\b|commonest|common|frequent"]
  superlative: ["最|排名|前[0-9一二两三四五六七八九十]", "\\btop\\b|\\bmost\\b|commonest"]
  patients: ["患者|病人", "\\bpatients\\b"]
  # Goes on from the question before.
  follows: ["^那么?|呢[?]?$|这些|其中|[他她]们|上述", "^(?:what|how) about|^and\\b|\\b(?:these|those|them|their)\\b"]
  narrows: [其中, "\\bamong\\b"]
  first_visits: ["[初首]诊", "(?:first|initial) visits?"]
  distinct: ["去重|去[除掉]重复|不含重复", "without (?:duplicates|repeats)"]
  apart: ["区分炮制品?|不合并炮制品?", "processed forms apart"]
  # A group holds the number.
  top: ["(?:前|top) ?(NUMBER)(?![0-9岁])[个味位名对组条种]?", "(NUMBER)[个味对组条种](?!月)", "([0-9]+)(?= (?:most|commonest))"]
  age_between: ["(NUMBER)岁?[-~至到](NUMBER)岁(?:之间)?", "(?:aged?|between) ([0-9]+) ?(?:-|to|and) ?([0-9]+)"]
  age_from: ["(NUMBER)岁[及或]?以上", "(?:>=|≥|不小于)(NUMBER)岁?", "([0-9]+) (?:and|or) (?:over|older|above)"]
  age_above: ["(?:大于|超过|>)(NUMBER)岁?", "(?:over|above|older than) (?:the age of |age )?([0-9]+)"]
  age_to: ["(NUMBER)岁[及或]?以[下内]", "(?:<=|≤|不大于|不超过)(NUMBER)岁?", "([0-9]+) (?:and|or) (?:under|younger|below)"]
  age_below: ["(?:小于|不满|未满|<)(NUMBER)岁?", "(?:under|below|younger than) (?:the age of |age )?([0-9]+)"]
  support: ["(?:最小)?支持度[^0-9]{0,4}([0-9.]+%?)(?:以上)?", "support\\D{0,14}([0-9.]+%?)", "([0-9.]+%) support"]
  confidence: ["(?:最小)?置信度[^0-9]{0,4}([0-9.]+%?)(?:以上)?", "confidence\\D{0,14}([0-9.]+%?)", "([0-9.]+%) confidence"]
  # Before a name.
  denies: ["(?:无|没有|不伴有?|不含|未用|不用|没用|未见|without|\\bno|not given) ?$"]
  # Between two names.
  either: ["或者?|\\bor\\b"]
  # Adds nothing to the meaning.
  idle: ["患者|病人|医案|病案|病历|病例|案例|验案|处方|记录|数据|人群|最|常用|常见|使用|应用|出现|用到|用了|用过|用得|频率|频次|次数|频繁|排名|排行|统计|分析|列出|给出|显示|查看|看看|请问|一下",
         "哪些|哪几|哪个|什么|怎样|如何|多少|分别|一共|总共|所有|全部|以及|并且|同时|伴有|合并|兼有|属于|诊断|辨证|治疗|疗效|证型|症状|中药|药物|配伍|搭配|一起|同用|合用|这些|其中|[他她]们|上述|那么|存在|有没有|是否|分布|情况|程度|年龄|帮我|含有|包含|只看|仅",
         "[的地得中里内有是为且和与及跟同伴兼见并又而但者用药多高常都各在于对给含被了吗呢那请哪证型时组找]",
         "\\b(?:what|which|how|are|is|was|were|do|does|did|the|an?|of|for|in|to|with|and|but|both|by|among|at|on|from|who|that|have|has|had|having|me|show|list|give|find|there|any|all|only|about|these|those|them|their|please|between|top|most|common|commonly|commonest|frequent|frequently|often|usual|used?|given|prescribed|occur|appear|together|patients?|people|cases?|records?|prescriptions?|herbs?|chinese|tcm|treat|treating|treatment|aged?|years?|old|diagnosed|syndrome|contain|containing|paired|combined)\\b"]

# Words for an age group → its lowest and highest age.
ages: {儿童: [0, 17], 小儿: [0, 17], 患儿: [0, 17], 未成年人: [0, 17], 成人: [18, null], 成年人: [18, null], 老年人: [60, null], 老年: [60, null],
       老人: [60, null], children: [0, 17], adults: [18, null], adult: [18, null], elderly: [60, null]}
# Words for how it went → the outcomes that they cover.
outcomes: {有效: [痊愈, 显效, 有效], 好转: [痊愈, 显效, 有效], 显效: [显效], 痊愈: [痊愈], 治愈: [痊愈], 无效: [无效], 不效: [无效],
           effective: [痊愈, 显效, 有效], improved: [痊愈, 显效, 有效], cured: [痊愈], ineffective: [无效], failed: [无效]}
