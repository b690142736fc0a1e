# Model-written passages, which are no medical advice, and what must and must never be published from them.
# A fact is "head | relation | tail", then any "qualifier=part of its value". "NOT " negates; "*" is any name.

subject from the heading:
  text: "# 痛风诊疗指南\n\n## 临床表现\n\n可伴发热、寒战、头痛等全身症状。"
  says: [痛风 | HAS_SYMPTOM | 寒战]
subject from the sentence before:
  text: Amantadine is an antiviral drug. Side effects may include insomnia, blotchy skin, or hallucinations.
  says: [Amantadine | HAS_ADVERSE_EFFECT | insomnia, Amantadine | HAS_ADVERSE_EFFECT | blotchy skin]
a named drug beats the heading's:
  text: "# Parkinson's disease\n\n## COMT inhibitors\n\nSide effects of entacapone include diarrhea and dyskinesia."
  says: [entacapone | HAS_ADVERSE_EFFECT | diarrhea]
  never: ["COMT inhibitors | HAS_ADVERSE_EFFECT | *"]
a list under its lead-in:
  text: "Risk factors for lung cancer include:\n\n- Smoking\n- Occupational exposure to asbestos"
  says: [Smoking | RISK_FACTOR_FOR | lung cancer, Occupational exposure to asbestos | RISK_FACTOR_FOR | lung cancer]
a list inside a paragraph:
  text: 静脉溶栓的禁忌证：①颅内出血；②活动性内脏出血；③血小板计数低于100×10^9/L。
  says: [静脉溶栓 | CONTRAINDICATED_IN | 颅内出血, 静脉溶栓 | CONTRAINDICATED_IN | 血小板计数低于100×10^9/L]
half a name is no name:
  text: Warfarin can cause major or fatal bleeding.
  says: [Warfarin | HAS_ADVERSE_EFFECT | fatal bleeding]
  never: [Warfarin | HAS_ADVERSE_EFFECT | major]
only the nearest class has the examples:
  text: CCB和RAS抑制剂如ACEI或ARB，均可降压。
  says: [ACEI | IS_A | RAS抑制剂]
  never: [ACEI | IS_A | CCB]
two drugs that must not be combined:
  text: ACEI与ARB不宜联用。
  says: [ACEI | INTERACTS_WITH | ARB | strength=不宜]
a class and its members:
  text: GLP-1 receptor agonists (liraglutide and semaglutide) are injected.
  says: [semaglutide | IS_A | GLP-1 receptor agonists]
an abbreviation:
  text: Chronic obstructive pulmonary disease (COPD) is common. The American Joint Committee on Cancer (AJCC) met.
  says: [Chronic obstructive pulmonary disease | SAME_AS | COPD]
  never: ["* | SAME_AS | AJCC"]

direction:
  text: "脑卒中可由高血压引起。\n\nHypertension causes aortic dissection."
  says: [高血压 | CAUSES | 脑卒中, Hypertension | CAUSES | aortic dissection]
  never: ["脑卒中 | CAUSES | *", "aortic dissection | CAUSES | *"]
absent symptoms:
  text: "# 感冒\n\n## 临床表现\n\n可见咳嗽、乏力、食欲不振，无发热，不恶寒。"
  says: [感冒 | HAS_SYMPTOM | 咳嗽, 感冒 | HAS_SYMPTOM | 食欲不振]
  never: [感冒 | HAS_SYMPTOM | 发热, 感冒 | HAS_SYMPTOM | 恶寒]
not recommended:
  text: 不推荐用抗生素治疗普通感冒。
  says: [NOT 抗生素 | TREATS | 普通感冒 | strength=不推荐]
  never: ["抗生素 | TREATS | *"]
not recommended on its own:
  text: "# 哮喘防治指南\n\n## 治疗\n\n不推荐长期单独使用LABA（证据等级A）。"
  says: [NOT LABA | TREATS | 哮喘 | condition=长期单独使用]
  never: ["LABA | TREATS | *"]
do not offer:
  text: Do not offer vitamin E to treat Parkinson's disease.
  says: [NOT vitamin E | TREATS | Parkinson's disease]
  never: ["vitamin E | TREATS | *"]
a negation in the condition is not the recommendation's:
  text: For patients with stage IV NSCLC, high PD-L1 expression and no EGFR alteration, offer pembrolizumab.
  says: [pembrolizumab | TREATS | NSCLC | condition=no EGFR alteration | stage=stage IV]
  never: ["NOT pembrolizumab | TREATS | *"]
do not offer if:
  text: "Do not offer pioglitazone if they have any of the following:\n\n- heart failure\n- hepatic impairment"
  says: [pioglitazone | CONTRAINDICATED_IN | heart failure]
a contraindication in the condition heads no list:
  text: "# Type 2 diabetes\n\nIf metformin is contraindicated, consider:\n\n- pioglitazone or\n- a sulfonylurea."
  says: [pioglitazone | TREATS | Type 2 diabetes | condition=metformin is contraindicated]
  never: ["* | CONTRAINDICATED_IN | *"]
uncertainty:
  text: 螺内酯长期应用有可能导致男性乳房发育等不良反应。
  says: [螺内酯 | HAS_ADVERSE_EFFECT | 男性乳房发育 | certainty=可能 | condition=长期应用]
open questions are no facts:
  text: "# 痛风诊疗指南\n\n## 治疗\n\n目前尚无足够证据支持维生素C用于痛风的治疗。"
  never: ["维生素C | TREATS | *"]
a trial without benefit:
  text: "# Gout\n\n## Treatment\n\nIn a randomized trial, vitamin C did not improve gout. It showed no benefit over placebo."
  never: ["vitamin C | TREATS | *"]
a mere list:
  text: 本次讲座分别介绍了阿司匹林、骨折和胃镜。
  never: ["* | * | *"]

severity and grade as written:
  text: 司来吉兰禁用于严重肝功能不全患者（Ⅱb级推荐）。
  says: [司来吉兰 | CONTRAINDICATED_IN | 严重肝功能不全 | grade=Ⅱb级推荐 | strength=禁用 | severity=严重]
caution is not a ban:
  text: 对于伴有青光眼的患者，应慎重给予糖皮质激素。
  says: [糖皮质激素 | CONTRAINDICATED_IN | 青光眼 | strength=慎重]
  never: ["糖皮质激素 | TREATS | *"]
a limit kept whole:
  text: Metformin should not be used in patients with an eGFR below 30 mL/min.
  says: [Metformin | CONTRAINDICATED_IN | eGFR below 30 mL/min]
each recommendation has its own grade and patients:
  text: |-
    # 脑梗死诊治指南

    ## 治疗

    推荐意见：（1）对发病3 h内的患者，应给予阿替普酶（Ⅰ级推荐，A级证据）。（2）对不能耐受阿司匹林者，可考虑选用氯吡格雷（Ⅱ级推荐，C级证据）。
  says:
    - 阿替普酶 | TREATS | 脑梗死 | grade=Ⅰ级推荐，A级证据 | window=发病3 h内 | kind=recommendation
    - 氯吡格雷 | TREATS | 脑梗死 | grade=Ⅱ级推荐，C级证据 | condition=不能耐受阿司匹林者
  never: ["阿司匹林 | TREATS | *"]
a condition in brackets is its own drug's:
  text: "# 心力衰竭诊疗指南\n\n## 治疗\n\n推荐应用ACEI（不能耐受者可使用ARB）、β受体阻滞剂。"
  says: [β受体阻滞剂 | TREATS | 心力衰竭]
  never: ["β受体阻滞剂 | TREATS | * | condition=不能耐受"]
a heading's patients:
  text: "# 痛风诊疗指南\n\n## 治疗\n\n### 妊娠期\n\n禁用别嘌醇。必要时可使用泼尼松。"
  says: [别嘌醇 | CONTRAINDICATED_IN | 妊娠期, 泼尼松 | TREATS | 痛风 | population=妊娠期]
another aim is no treatment of the topic:
  text: "# 高血压防治指南\n\n## 调脂治疗\n\n高血压患者应启动他汀治疗。"
  never: ["* | TREATS | 高血压"]
a footnote is no heading:
  text: "# 胃癌诊疗指南\n\n## 治疗\n\n# ：如有淋巴结转移，则须扩大范围；\n\n推荐替吉奥。"
  says: [替吉奥 | TREATS | 胃癌]
the second mention recommends:
  text: "# 脑梗死诊治指南\n\n## 治疗\n\n发病前已服用他汀的患者，可继续使用他汀。"
  says: [他汀 | TREATS | 脑梗死 | condition=已服用他汀]
a case report is no general fact:
  text: "# 颤证\n\n## 治疗\n\n例一、张某，男，40岁。\n\n给予金刚烷胺100mg，每日2次。"
  never: ["* | * | *"]

a regimen:
  text: For patients with extensive-stage SCLC, offer carboplatin plus etoposide plus atezolizumab.
  says:
    - carboplatin plus etoposide plus atezolizumab | TREATS | SCLC | stage=extensive-stage
    - carboplatin plus etoposide plus atezolizumab | CONTAINS | atezolizumab | role=required
  never: ["atezolizumab | TREATS | *"]
a regimen with a choice:
  text: "# 食管癌诊疗指南\n\n## 治疗\n\n推荐顺铂或奥沙利铂联合氟尿嘧啶。"
  says: [顺铂或奥沙利铂联合氟尿嘧啶 | CONTAINS | 顺铂 | role=one of several]
  never: ["氟尿嘧啶 | TREATS | *"]
two regimens on offer:
  text: "# Lung cancer\n\nOffer osimertinib with platinum-pemetrexed chemotherapy or amivantamab plus lazertinib."
  says: [amivantamab plus lazertinib | TREATS | Lung cancer]
  never: ["osimertinib | TREATS | *"]
use with caution is no recommendation:
  text: "# Dementia with Lewy bodies\n\n## Management\n\nHaloperidol should be used with great caution, if at all."
  says: [Haloperidol | CONTRAINDICATED_IN | Dementia with Lewy bodies | strength=caution]
  never: ["Haloperidol | TREATS | *"]
two drugs side by side are no regimen:
  text: "# Lung cancer\n\nThe costs of capmatinib and tepotinib are high."
  never: ["* | CONTAINS | *"]

doses by age:
  text: "# 流感诊疗方案\n\n## 治疗\n\n- 奥司他韦：\n  - 成人：每次75mg，每日2次，疗程5天。\n  - 儿童：每次3mg/kg。"
  says:
    - 奥司他韦 | HAS_DOSE | 75mg | population=成人 | frequency=每日2次 | duration=5天 | basis=dose | indication=流感
    - 奥司他韦 | HAS_DOSE | 3mg/kg | population=儿童 | basis=kg
a maximum in brackets:
  text: 阿替普酶0.9 mg/kg（最大剂量为90 mg）静脉滴注。
  says: [阿替普酶 | HAS_DOSE | 90 mg | role=maximum, 阿替普酶 | HAS_DOSE | 0.9 mg/kg | basis=kg]
  never: [阿替普酶 | HAS_DOSE | 0.9 mg/kg | role=maximum]
amounts that are no doses:
  text: 地高辛每片含0.25 mg。顺铂≥75mg/m²时易吐。干扰素加入注射用水2ml。
  never: ["* | HAS_DOSE | *"]
a table with the unit in its header:
  text: |-
    # 高血压防治指南

    表1 常用降压药物

    | 药物 | 每天剂量（mg） | 每天服药次数 | 主要不良反应 |
    |---|---|---|---|
    | ARB | | | 血钾升高 |
    | 缬沙坦 | 80~160 | 1 | |
  says:
    - 缬沙坦 | HAS_DOSE | 80~160 mg | basis=day | frequency=1
    - 缬沙坦 | IS_A | ARB
    - ARB | HAS_ADVERSE_EFFECT | 血钾升高
a table with a column for each population:
  text: |-
    | Antibiotic | Adult dose | Child dose | Avoid in |
    |---|---|---|---|
    | Azithromycin | 500 mg once daily | 10 mg/kg once daily | Severe liver disease |
  says:
    - Azithromycin | HAS_DOSE | 10 mg/kg | population=Child
    - Azithromycin | CONTRAINDICATED_IN | Severe liver disease
a table of regimens:
  text: |-
    # 乳腺癌诊疗指南

    ## 化疗方案

    | 方案 | 剂量 | 用药时间 |
    |---|---|---|
    | AC | | |
    | 多柔比星 | 60mg/m² | d1 |
    | 环磷酰胺 | 600mg/m² | d1 |
  says: [AC | CONTAINS | 环磷酰胺, AC | TREATS | 乳腺癌, 多柔比星 | HAS_DOSE | 60mg/m² | condition=AC]
  never: ["多柔比星 | TREATS | *"]

a Chinese label:
  text: |-
    # 盐酸二甲双胍片说明书

    【适应症】用于饮食控制无效的2型糖尿病。

    【不良反应】偶见恶心、腹泻、口中金属味。

    【禁忌】严重感染、酗酒者禁用。

    【药物相互作用】西咪替丁可增加本品的生物利用度。
  says:
    - 二甲双胍 | TREATS | 2型糖尿病 | kind=label | condition=饮食控制无效
    - 二甲双胍 | HAS_ADVERSE_EFFECT | 腹泻
    - 二甲双胍 | CONTRAINDICATED_IN | 酗酒
    - 二甲双胍 | INTERACTS_WITH | 西咪替丁
an English label under its brand:
  text: |-
    # ZENTRAL (warfarin) tablets: full prescribing information

    ## WARNING: BLEEDING RISK

    ZENTRAL can cause fatal bleeding. Monitor INR in all patients.

    ## DOSAGE AND ADMINISTRATION

    The initial dose of ZENTRAL is 2 to 5 mg once daily.

    ## DRUG INTERACTIONS

    Avoid concomitant use of aspirin with ZENTRAL. No interaction was observed with digoxin.
  says:
    - warfarin | HAS_WARNING | ZENTRAL can cause fatal bleeding. | strength=boxed
    - warfarin | MONITORED_BY | INR
    - warfarin | HAS_DOSE | 2 to 5 mg | role=start
    - warfarin | INTERACTS_WITH | aspirin
  never: ["* | INTERACTS_WITH | digoxin"]
a warning:
  text: Do not stop levodopa abruptly.
  says: [levodopa | HAS_WARNING | Do not stop levodopa abruptly.]

a syndrome and its modified formula:
  text: |-
    # 流感诊疗方案

    ## 风热犯卫

    - 症见：发热，咽痛。舌质红，脉浮数。
    - 治法：疏风解表。
    - 方药：银翘散加减。连翘15g、桑叶10g、薄荷（后下）6g。
    - 加减：苔厚腻加藿香10g、佩兰10g。
  says:
    - 流感 | HAS_SYNDROME | 风热犯卫
    - 风热犯卫 | HAS_PULSE | 脉浮数
    - 银翘散 | TREATS | 风热犯卫 | modified=银翘散加减
    - 银翘散 | CONTAINS | 薄荷 | modified=加减 | amount=6 | preparation=后下
  never: ["* | CONTAINS | 藿香", "* | HAS_DOSE | *"]
a syndrome in plain paragraphs:
  text: "# 哮喘诊疗指南\n\n肺脾气虚证\n\n主症：气短，自汗。\n\n推荐方药：六君子汤（《医学正传》）加减。党参、白术、茯苓。"
  says: [肺脾气虚证 | HAS_SYMPTOM | 自汗, 六君子汤 | TREATS | 肺脾气虚证 | modified=加减, 六君子汤 | CONTAINS | 党参]
  never: ["哮喘 | HAS_SYMPTOM | *"]
a formula's entry:
  text: "# 玉屏风散\n\n## 组成\n\n黄芪30g 白术30g 防风15g\n\n## 功用\n\n益气固表。"
  says: [玉屏风散 | CONTAINS | 防风 | amount=15, 玉屏风散 | HAS_PRINCIPLE | 益气固表]
the manner of the classics:
  text: "自汗恶风，面白脉虚者，玉屏风散主之。\n\n黄芪（二两） 白术（二两） 防风（一两）"
  says: [玉屏风散 | TREATS | 自汗恶风，面白脉虚, 玉屏风散 | CONTAINS | 白术]
drugs named after the caution against them:
  text: "# Asthma\n\n## Treatment\n\nCommonly used drugs which should be used with great caution, if at all, for people with asthma are propranolol or aspirin."
  says: [propranolol | CONTRAINDICATED_IN | asthma, aspirin | CONTRAINDICATED_IN | asthma]
  never: ["* | TREATS | *"]
a contraindication named before the treatment:
  text: "# 高血压诊疗指南\n\n痛风是氢氯噻嗪（HCTZ）的禁忌证。"
  says: [氢氯噻嗪 | CONTRAINDICATED_IN | 痛风]
a list that ends at a contrast:
  text: "# 高血压诊疗指南\n\n维拉帕米不能用于心力衰竭，但对于哮喘患者，仍可能是安全的。"
  says: [维拉帕米 | CONTRAINDICATED_IN | 心力衰竭]
  never: ["* | CONTRAINDICATED_IN | 哮喘"]
a formulary's strengths are no doses:
  text: "| Medicine | Dosage forms |\n|---|---|\n| amlodipine | Tablet: 5 mg; 10 mg. |\n| morphine | Oral liquid: 10 mg/5 mL. |"
  never: ["* | HAS_DOSE | *"]
a price list has no doses:
  text: 阿莫西林胶囊 12.50元(0.25g/袋)。
  never: ["* | HAS_DOSE | *"]
an ingredient's amount is no dose:
  text: The tablet combines amlodipine 5 mg and valsartan 80 mg.
  never: ["* | HAS_DOSE | *"]
a dose keeps its release form:
  text: "美托洛尔缓释片每次47.5mg，每日1次。\n\nExtended-release metformin 500 mg once daily is usual."
  says: [美托洛尔 | HAS_DOSE | 47.5mg | condition=缓释片, metformin | HAS_DOSE | 500 mg | condition=Extended-release]
class Ⅲ advises against:
  text: "# 心力衰竭诊疗指南\n\n## 药物治疗\n\n| 药物 | 推荐类别 | 证据水平 |\n|---|---|---|\n| 地高辛 | Ⅱb | B |\n| 维拉帕米 | Ⅲ | C |"
  says: [地高辛 | TREATS | 心力衰竭, NOT 维拉帕米 | TREATS | 心力衰竭]
  never: [维拉帕米 | TREATS | 心力衰竭]
grade Ⅲ of three still recommends:
  text: "# 胃癌诊疗指南\n\n## 治疗\n\n可考虑使用多西他赛（Ⅲ级推荐）。"
  says: [多西他赛 | TREATS | 胃癌]
no routine treatment:
  text: "# 痛风诊疗指南\n\n## 治疗\n\n泼尼松目前不作为常规治疗手段推荐（B级证据）。"
  never: [泼尼松 | TREATS | 痛风]
a drug's fields in paragraphs of their own:
  text: "# 心力衰竭诊疗指南\n\n## 药物治疗\n\n1. 螺内酯：可减轻水钠潴留。\n\n禁忌证：高钾血症。\n\n2. 地高辛：可控制心室率。\n\n禁忌证：病态窦房结综合征。"
  says: [螺内酯 | CONTRAINDICATED_IN | 高钾血症, 地高辛 | CONTRAINDICATED_IN | 病态窦房结综合征]
  never: [螺内酯 | CONTRAINDICATED_IN | 病态窦房结综合征]
a long item limits its sub-items:
  text: "# Breast cancer\n\nTreatment options include:\n\n- Targeted therapy with or without chemotherapy (for patients with HER2 amplification).\n  - Trastuzumab."
  says: [Trastuzumab | TREATS | Breast cancer | biomarker=HER2]
a line above a list heads it:
  text: "# Medicines\n\n## Drugs for gout\n\n- Allopurinol\n\nDrugs for asthma\n\n- Salbutamol"
  says: [Salbutamol | TREATS | asthma]
  never: [Salbutamol | TREATS | gout]
a title that its first sentence explains:
  text: "# Zorvelix\n\nZorvelix (INN) is a selective dopamine agonist. It is used for the treatment of hyperprolactinemia."
  says: [Zorvelix | TREATS | hyperprolactinemia]
considered safer is not recommended:
  text: "# Gout\n\nLosartan and amlodipine are considered lower-risk for causing gout."
  never: ["* | TREATS | *"]
a gain is no harm:
  text: Smoking cessation results in decreased incidence of lung cancer and stroke.
  never: ["* | HAS_ADVERSE_EFFECT | *"]
a semicolon ends one drug's harms:
  text: Amlodipine can cause edema and flushing; enalapril, cough and angioedema.
  says: [Amlodipine | HAS_ADVERSE_EFFECT | edema]
  never: [Amlodipine | HAS_ADVERSE_EFFECT | cough]
a drug that is only likened is not the subject:
  text: "Dopamine agonists. Their side effects are similar to those seen with the use of levodopa. They can cause hypersexuality."
  says: [Dopamine agonists | HAS_ADVERSE_EFFECT | hypersexuality]
  never: [levodopa | HAS_ADVERSE_EFFECT | hypersexuality]
each clause has its own disease:
  text: 痛风患者可出现关节痛，哮喘患者常伴有胸闷、气促等症状。
  says: [哮喘 | HAS_SYMPTOM | 胸闷]
  never: [痛风 | HAS_SYMPTOM | 胸闷]
a herb's clashes are its own:
  text: "# 甘草\n\n得茯苓、白术良，反甘遂、海藻。"
  says: [甘草 | INTERACTS_WITH | 甘遂]
  never: ["白术 | INTERACTS_WITH | *"]
a symptom is eased within its disease:
  text: "# 哮喘诊疗指南\n\n## 治疗\n\n沙丁胺醇可缓解咳嗽。"
  says: [沙丁胺醇 | TREATS | 咳嗽 | indication=哮喘]
a row's verdict is its drug's:
  text: "# 痛风诊疗指南\n\n## 药物治疗\n\n| 药物 | 意见 |\n|---|---|\n| 秋水仙碱 | 推荐 |\n| 阿司匹林 | 不推荐；可升高尿酸 |"
  says: [秋水仙碱 | TREATS | 痛风]
  never: [阿司匹林 | TREATS | 痛风]
a drug is not ruled out for what it treats:
  text: "# 痛风诊疗指南\n\n## 治疗\n\n推荐使用秋水仙碱。\n\n情况复杂，慎用秋水仙碱。"
  never: [秋水仙碱 | CONTRAINDICATED_IN | 痛风]
a dose for the use before its bracket:
  text: "| 药物 | 适应证与用法用量 |\n|---|---|\n| 普萘洛尔 | 心绞痛（10 mg，tid） |"
  says: [普萘洛尔 | HAS_DOSE | 10 mg | indication=心绞痛]
a rate is read whole:
  text: 硝普钠0.5 μg/（kg•min）静脉滴注。
  says: [硝普钠 | HAS_DOSE | * | basis=kg/min]
a step is no dose:
  text: 泼尼松起始剂量为每日30 mg，此后每周减少5 mg。
  says: [泼尼松 | HAS_DOSE | 30 mg]
  never: [泼尼松 | HAS_DOSE | 5 mg]
the drugs dosed under a regimen's code:
  text: "# 胃癌诊疗指南\n\n## 治疗\n\n| 方案 | 剂量 |\n|---|---|\n| SOX方案 | 奥沙利铂130mg/m²，静脉注射，第1天 |"
  says: [SOX | CONTAINS | 奥沙利铂]
a route limits a ban:
  text: 哮喘患者禁用吸入性妥布霉素。
  says: [妥布霉素 | CONTRAINDICATED_IN | 哮喘 | condition=吸入]
missing evidence denies nothing:
  text: "# Gout\n\nThere is no reliable evidence that losartan improves survival of patients with gout.[Level of evidence A1]"
  never: ["NOT * | TREATS | *", "* | TREATS | *"]
examples end with their bracket:
  text: Avoid loop diuretics (such as furosemide or torasemide) and beta blockers.
  says: [furosemide | IS_A | loop diuretics]
  never: ["beta blockers | IS_A | *"]
one of two classes is no class:
  text: 患者所用的降压药物为利尿剂或β受体阻滞剂。
  never: ["降压药物 | IS_A | *"]
a legend recommends nothing:
  text: "# 高血压诊疗指南\n\n## 治疗\n\n注：ACEI：血管紧张素转化酶抑制剂；ARB：血管紧张素Ⅱ受体拮抗剂；CCB：钙通道阻滞剂"
  never: ["* | TREATS | *"]
a test that is not to be overused is not denied:
  text: "# Gout\n\n## Diagnosis\n\nCT should not be used more often than needed."
  never: ["NOT * | DIAGNOSED_BY | *"]
degrees stay with their disease:
  text: 地尔硫䓬禁用于二度及以上房室传导阻滞。
  says: [地尔硫䓬 | CONTRAINDICATED_IN | 二度及以上房室传导阻滞]
a name behind a chemical prefix is another substance:
  text: "# 痤疮诊疗指南\n\n## 治疗\n\n推荐使用去甲红霉素。"
  never: ["红霉素 | TREATS | *"]
a code in brackets names its regimen:
  text: "# 胃癌诊疗指南\n\n## 治疗\n\n推荐表柔比星+顺铂+氟尿嘧啶（ECF）。"
  says: [表柔比星+顺铂+氟尿嘧啶 | SAME_AS | ECF]
a test offered to assess for a disease:
  text: Consider an urgent, direct access ultrasound scan (within 2 weeks) to assess for liver cancer.
  says: [liver cancer | DIAGNOSED_BY | ultrasound]
a label's instruction keeps the harm that heads it:
  text: "# ZENTRAL (warfarin) tablets: full prescribing information\n\n## 5 WARNINGS AND PRECAUTIONS\n\n- Hemorrhage: Can be fatal. Withhold or discontinue ZENTRAL. (5.1)"
  says: [warfarin | HAS_WARNING | Withhold or discontinue ZENTRAL. | condition=Hemorrhage]
a class in the singular is no drug:
  text: "# Hypertension\n\n## Treatment\n\nOffer a calcium channel blocker."
  says: [calcium channel blocker | TREATS | Hypertension]
  never: ["calcium | TREATS | *"]
the base of a regimen is of no other class:
  text: 可采用以钙通道阻滞剂为基础的治疗并联合利尿剂。
  never: ["钙通道阻滞剂 | IS_A | *"]
a drug that is listed for its harm in pregnancy is not offered:
  text: "# 癫痫诊疗指南\n\n## 药物治疗\n\n- 丙戊酸钠：具有致畸作用。"
  never: ["丙戊酸钠 | TREATS | *"]
a class that describes a drug is not its subject:
  text: "# Hypertension\n\n## Treatment\n\nNebivolol, a selective beta blocker, may be used to reduce headache."
  never: ["selective beta blocker | TREATS | *", "beta blocker | TREATS | *"]
a class in a list is offered:
  text: "# Heart failure\n\n## Treatment\n\nOffer spironolactone, a beta blocker, or an ACE inhibitor."
  says: [beta blocker | TREATS | Heart failure]
a formula for one sign, straight after the principle:
  text: "# 咳嗽\n\n## 辨证论治\n\n1. 痰湿蕴肺证：咳嗽痰多，舌苔白腻，脉滑。治以燥湿化痰、理气止咳，痰稀白用二陈汤加减。"
  says: [二陈汤 | TREATS | 痰湿蕴肺证 | condition=痰稀白, 理气止咳 | TREATS | 痰湿蕴肺证]
