# What a question says of the patient, and what a source says of whom a fact is for. Both are read with these phrases
# (written as in topics.yaml), and then compared.

# Two descriptions conflict on a trait where they share no value. Within a trait, the longest phrase wins.
traits:
  pregnancy:
    - values: ["no"]
      words: (not|non-?) ?pregnant; (没有?|未|非|不是)(怀孕|妊娠期?|孕妇|孕期)
    - values: ["yes"]
      words: >-
        (\d+ (weeks|months) )?pregnan(t|cy|cies)( wom[ae]n| patients?)?; (first|second|third) trimester; expectant mothers?;
        (怀孕|妊娠|孕)(了?[\d一二三四五六七八九十两]+个?多?[周月]|[早中晚后初]期|期间?)(妇女|女性)?; (怀孕|妊娠)(妇女|女性)?; 孕产?妇; 孕妈妈?; 准妈妈; 有身孕
  lactation:
    - values: ["yes"]
      words: (breast[ -]?feed(ing)?|lactating|nursing)( wom[ae]n| mothers?)?; lactation; 哺乳期?(妇女|女性)?; 喂奶; 母乳喂养; 乳母
  sex:
    - {values: [female], words: "wom[ae]n; females?; 女性; 妇女; 女人; 女士; 女生; 产妇"}
    - {values: [male], words: "m[ae]n; males?; 男性; 男人; 男士; 男生"}
  stage:
    - {values: ["1", "2"], words: "early([ -]stage)?; 早期"}
    - {values: ["3"], words: "locally advanced; 局部晚期"}
    - {values: ["3", "4"], words: "advanced([ -]stage)?; late[ -]stage; 中?晚期; 进展期"}
    - {values: ["4"], words: "metastatic; 转移性"}
    - {values: ["1", "2", "3"], words: "non-?metastatic; 非转移性"}
  extent:
    - {values: [limited], words: "limited[ -](stage|disease); ls(?=-sclc); 局限期"}
    - {values: [extensive], words: "extensive[ -](stage|disease); e[sd](?=-sclc); 广泛期"}
  histology:
    - {values: [nonsquamous], words: "non-?squamous; 非鳞状?(细胞)?癌?"}
    - {values: [squamous], words: "squamous(?! cell carcinoma)( cell)?; 鳞状(?!细胞癌)"}
  line:
    - {values: ["1"], words: "(first|1st|front)[ -]?line; previously untreated; treatment[ -]na[iï]ve; 一线; 初治"}
    - {values: ["2"], words: "(second|2nd)[ -]line; 二线"}
    - {values: ["3"], words: "(third|3rd)[ -]line; 三线"}
    - values: ["2", "3"]
      words: >-
        (second|2nd)[ -]line (or|and) (later|beyond|subsequent); (later|subsequent)[ -]line; relapsed; previously treated;
        (after|following|completi(on of|ng)|progress(ion|ed) on|fail(ure of|ed)) (first|front)[ -]?line;
        (who|that) (have|has|had) (previously |already )?(progressed|received prior); 既往[^,。]{1,20}(失败|进展);
        二线及?以上; 后线; 经治; 一线(治疗|化疗)?(失败|进展|耐药)?后; 一线(治疗|化疗)?(失败|进展|耐药)
  setting:
    - {values: [neoadjuvant], words: "neo-?adjuvant; (术前)?新辅助"}
    - {values: [adjuvant], words: "adjuvant; (术后)?辅助(?=治疗|化疗|放疗|内分泌|靶向|用药); 术后辅助"}
  role:  # of a dose
    - {values: [start], words: "(start(ing)?|initial)(?= (daily )?dos|$); (起始|初始|开始)(?=剂?量|用量|$)"}
    - {values: [maximum], words: "max(imum|imal)?; highest(?= (daily )?dos); 最[大高](?=日?剂?量|用量|$); 最多(?=能|可|吃|用|服); 上限"}
    - {values: [loading], words: "loading; 负荷(?=剂?量|$)"}
    - {values: [maintenance], words: "maintenance(?= dos|$); 维持(?=剂?量|$)"}
    - {values: [usual, maintenance], words: "^usual$"}
  route:
    - {values: [intravenous], words: "intravenous(ly)?; (?<!stage )(?<!-)iv(?= dos| route|$); 静脉(注射|滴注|给药|输注); 静滴; 静注"}
    - {values: [oral], words: "by mouth; oral(?= dos|$); orally; 口服(?=的?剂量|的?用量|$)"}

# Those of a disease: "stage IV lung cancer" is lung cancer, for a patient of that stage.
of_disease: [stage, extent, histology, biomarker]
# Those of a person, which can be a contraindication.
of_person: [pregnancy, lactation, sex, age, eGFR, creatinine clearance, weight]

# In years: from, and below.
ages:
  - {range: [0, 0.08], words: "newborns?; neonat(es?|al); 新生儿; 新生(宝宝|婴儿); 早产儿"}
  - {range: [0, 1], words: "infants?; bab(y|ies); 婴儿"}
  - {range: [0, 6], words: "toddlers?; young children; 婴幼儿; 幼儿; 宝宝"}
  - {range: [0, 18], words: "child(ren|hood)?; kids?; pa?ediatrics?( patients?)?; boys?; girls?; 儿童; 小儿; 小?孩子; 小孩; 患儿; 小朋友; [男女]孩; 未成年人?"}
  - {range: [12, 18], words: "adolescents?; teen(ager)?s?; 青少年; 少[年女]"}
  - {range: [18, 150], words: "adults?; 成年?人; 大人; 成年"}
  - {range: [65, 150], words: "elderly; older (adults?|people|patients?|persons?); geriatric; seniors?; 老年人?; 老人; 高龄"}

measures:
  eGFR: e?gfr; 肾小球滤过率
  creatinine clearance: creatinine clearance; crcl; clcr; ccr; (内生)?肌酐清除率
  weight: (body )?weigh(t|s|ing); 体重; 体质量
  PD-L1: pd-?l1( expression| tps| 表达|表达)?( \(?tps\)?)?; tps
  performance status: (ecog )?(performance status|ps); ecog

bounds:
  above: ">; over; above; (older|more|greater|higher) than; 大于; 超过; 高于"
  from: "≥; >=; ⩾; at least; 不[低小少]于; 大于等于; 年?满"
  below: "<; under; below; (younger|less|lower) than; 小于; 低于; 不[足满到]; 未满"
  to: "≤; <=; ⩽; up to; at most; 不[超高大][过于]; 小于等于"
  and_above: "(or|and) (older|over|above|more|higher); [及或]?以上"
  and_below: "(or|and) (younger|under|below|less|lower); [及或]?以[下内]"

biomarkers:
  # A tumour with one of these seldom has another.
  drivers: [EGFR, ALK, ROS1, BRAF, KRAS, MET, RET, NTRK, NRG1, HER2, ERBB2]
  others: [BRCA1, BRCA2, BRCA, PIK3CA, ER, PR, HR]
  variants: '[a-z]\d{3}[a-z]?; exon ?\d+; \d+ ?号?外显子; 外显子 ?\d+; 19 ?del'
  present: (gene )?(positive|mutat(ions?|ed)|mutant|rearrange(d|ments?)|fusions?|alterations?|amplifi(ed|cation)|deletions?|insertions?|skipping); \+; (基因|敏感)?(阳性|突变|融合|重排|扩增|缺失|插入)
  absent: (mutation[ -])?negative; wild[ -]?type; -(?!\w); (基因|突变)*均?为?(阴性|野生型)
  without: >-
    (without|no|neither|absence of|lack(s|ing)?( of)?|negative for|not (found to )?(have|having|harbou?r(ing)?|carry(ing)?))( (either|an?|any|known|sensiti[sz]ing|activating|actionable))*;
    (无|没有|不伴有?|不携带|未(见|检出|发现))(已知的?|敏感性?)?
