# The words of a question that name no topic. Phrases are written as in topics.yaml.

# Types whose same-named concepts are one thing to the asker, since extractors confuse them.
families:
  problem: [Disease, Symptom, Syndrome, Factor, Population, Pathogenesis]
  treatment: [Drug, DrugClass, Regimen, Procedure, Herb, Formula, Principle, Food]
  test: [Examination, Scale]

# Words for the type of thing that is wanted. `types` choose the relations; things of the `also` types are kept too;
# `named` keeps only the things whose name matches.
targets:
  - types: [Drug, DrugClass, Regimen, Herb, Formula]
    title: {en: drugs, zh: 药物}
    words:
      en: drugs?; medications?; medicines?; meds?; agents?; pills?; pharmacotherapy
      zh: (特效|西|好|口服|外用|治疗用)?药[物品]?; 药膏; 药水; (?<=么|啥)[针液]
  - types: [DrugClass, Drug, Regimen]
    title: {en: drugs, zh: 药物}
    words: {en: "(drug )?class(es)?( of (drugs?|medications?))?", zh: 药物类别}
  - types: [Drug, DrugClass, Regimen, Procedure]
    title: {en: targeted drugs, zh: 靶向药}
    named: 替尼|单抗|靶向|tki|nib\b|mab\b|targeted
    words: {en: "targeted (drugs?|agents?)", zh: "靶向药物?"}
  - types: [Syndrome]
    words: {zh: "(?<=么|何|啥|个|些|种)证"}
  - types: [Herb]
    words: {en: "herbs?; herbal( medicines?)?", zh: "草药; 中草药; 药材; 中药材"}
  - types: [Herb, Formula]
    title: {en: Chinese medicines, zh: 中药}
    words: {en: "chinese (patent )?medicines?", zh: "中药; 中成药; 方药"}
  - types: [Herb, Formula, Principle]
    title: {en: Chinese medicine, zh: 中医}
    words: {en: "tcm", zh: "中医药?"}
  - types: [Formula]
    words: {en: "formul(a|as|ae); decoctions?", zh: "方剂; 方子; 药方; 主方; 经方; 汤药; 处方; 偏方; (?<=么|何|啥|个|些|选|用)方(?![法案式面])"}
  - types: [Principle]
    words: {en: "(treatment|therapeutic) principles?", zh: "治法; 治则"}
  - types: [Regimen]
    also: [Drug, DrugClass]
    words: {en: "regimens?", zh: "(联合|化疗)方案"}
  - types: [Procedure]
    title: {en: non-drug treatment, zh: 非药物治疗}
    words:
      en: procedures?; non-?(drug|pharmacologic(al)?); without (drugs|medications?|medicines?)
      zh: 非药物; 不(想|用)?[吃用服]药; 除了?[吃用]?药物?([以之]?外)?
  - types: [Procedure, Food]
    title: {en: lifestyle, zh: 生活方式}
    named: >-
      生活方式|运动|锻炼|[戒限控][烟酒盐]|饮食|膳食|体重|减[重肥]|钠盐|作息|休息|lifestyle|exercise|activity|diet|smoking|alcohol|weight|salt|sleep hygiene
    words: {en: "life-?style( (changes?|measures?|modifications?))?", zh: 生活方式}
  - types: [Procedure]
    title: {en: surgery, zh: 手术}
    named: 术|切除|移植|外科|surg|ectomy|otomy|plasty|resect|transplant|stimulation|operation|ablation
    words: {en: "surg(ery|eries|ical(ly)?); operations?", zh: "(外科|动)?手术; 开刀"}
  - types: [Drug, DrugClass, Regimen, Procedure, Herb, Formula]
    title: {en: non-surgical treatment, zh: 非手术治疗}
    named: ^(?!.*(手术|切除|移植|外科|surg|ectomy|otomy|plasty|resect|transplant))
    words: {en: "non-?(surgical|operative); without (surgery|an operation)", zh: "(不(想|用|愿)?[做动]?|非)手术; 保守(?=治疗)"}
  - types: [Disease]
    also: [Symptom, Syndrome]
    words:
      en: diseases?; illness(es)?; disorders?; diagnoses
      zh: 疾?病; 毛病; 疾患; 病种
  - types: [Disease, Symptom, Syndrome, Population]
    words:
      en: conditions?; problems?; situations?; circumstances; (?<=which )patients; (?<=what )patients
      zh: (?<=么|些|种)(情况|患者|病人|问题)
  - types: [Disease, Symptom, Syndrome, Population]
    asks: true
    words:
      en: who(?= (should|can|cannot|can't|must|shouldn't|needs|is|gets|develops)); whom; when(?= (is|are|should|to|do|can|would|not))
      zh: (什么|啥)时候; 何时; 谁; (什么|哪些|哪种|哪类)样?的?人群?
  - types: [Population]
    words: {en: "populations?; groups", zh: 人群; 群体}
  - types: [Food]
    words:
      en: foods?; diet(ary)?; fruits?; drinks
      zh: 食物; 食品; 饮食; 水果; 蔬菜; 食材; (?<=么|啥|些)(东西|菜|茶|汤|粥)
  - types: [Scale]
    words: {en: "(rating )?scales?; scores?", zh: 量表}
  - types: [Gene]
    words: {en: "genes?", zh: 基因}
  - types: [Factor]
    also: [Disease, Symptom, Gene, Food, Drug, DrugClass, Procedure, Population, Pathogenesis]
    words: {en: "factors?", zh: 因素}
  - types: [Anatomy]
    words: {en: "organs?; body parts?", zh: 器官; 脏器}

# A class that is named for what it treats also holds whatever treats that.
purposes:
  antihypertensives: hypertension
  antipyretics: fever
  analgesics: pain
  antitussives: cough
  hypnotics: insomnia
  antiepileptic drugs: epilepsy
  antidiabetic drugs: diabetes
  antidepressants: depression
  antiemetics: vomiting
  laxatives: constipation

# Kinds of cancer that many organs have: what one source says of them is not about another source's organ.
histologies: (adeno|(squamous|large|small)[ -]cell )?carcinomas?|(腺|鳞状?(细胞)?|[大小]细胞)?癌

# Members of a class that can be told by their names. These narrow an answer or rule a drug out; they never add a fact.
stems:
  antibiotics: 西林|头孢|霉素|沙星|环素|培南|硝唑|磺胺|cillin|cef|ceph|mycin|micin|floxacin|cycline|penem|nidazole
  penicillin: 西林|青霉素|cillin
  penicillins: 西林|青霉素|cillin
  cephalosporins: 头孢|cef|cepha
  thiazide diuretics: 噻嗪|thiazide
  NSAIDs: 布洛芬|洛芬|芬酸|昔康|昔布|萘普生|吲哚美辛|profen|fenac|oxicam|coxib|naproxen|indomet
  benzodiazepines: 西泮|唑仑|azepam|azolam
  aminoglycosides: 米星|庆大霉素|链霉素|阿米卡星|gentamicin|tobramycin|amikacin|streptomycin
  tetracyclines: 环素|cycline
  quinolones: 沙星|floxacin
  fluoroquinolones: 沙星|floxacin
  sulfonamides: 磺胺|sulfa(?!te)
  antivirals: 韦|比多尔|vir\b
  corticosteroids: 泼尼|米松|可的松|奈德|卡松|sone\b|solone|sonide
  statins: 伐他汀|vastatin
  ACE inhibitors: 普利|pril\b
  angiotensin receptor blockers: 沙坦|sartan
  beta blockers: 洛尔|维地洛|olol\b|vedilol
  calcium channel blockers: 地平|维拉帕米|地尔硫|dipine|verapamil|diltiazem
  proton pump inhibitors: 拉唑|prazole\b(?<!piprazole)
  tyrosine kinase inhibitors: 替尼|tinib\b
  targeted therapy: 替尼|单抗|靶向|nib\b|mab\b|targeted

# How people say a name in a question, though no source would write it so. These are plain text.
spoken:
  hypertension: hypertensive; hypertensives; 血压高; 血压偏高
  diabetes: diabetic; diabetics
  asthma: asthmatic; asthmatics
  epilepsy: epileptic; epileptics
  cirrhosis: cirrhotic
  Parkinson's disease: parkinsonian
  hyperglycemia: 血糖高; 血糖偏高
  hyperlipidemia: 血脂高; 血脂偏高
  hyperuricemia: 尿酸高; 尿酸偏高
  hypotension: 血压低; 血压偏低
  renal impairment: 肾不好; 肾功能不好; 肾功能差; bad kidneys; poor kidney function; kidney problems; renal problems
  hepatic impairment: 肝不好; 肝功能不好; 肝功能差; poor liver function; liver problems
  somnolence: 犯困; 发困; 想睡觉; sleepy; drowsy
  dizziness: dizzy
  nausea: nauseous; nauseated
  constipation: constipated
  内痔: 内痔疮
  外痔: 外痔疮
  cephalosporins: 头孢
  common cold: a cold; the cold; colds
  corticosteroids: 激素; steroids; steroid

# The fillers that a bare 不 reaches across to its verb.
negated_across: 再|太|会|能|可以?|是|被|有|出现|发生|产生|容?易|需要?|随便|长期|经?常|常规|首选|对于?|在|为|所|些|点|一[种些个]|做|进行

# How the name of a whole kind of treatment ends.
therapies: (治疗|化疗|疗法|干预|therapy|rehabilitation)$

# What, at the end of the text before a name, says that it is not that thing.
denying: (?:[非无未不]|没有|假性?|without|non|no|pseudo)(?:伴有?|合并)?$

# What a pronoun holds that stands for one family only.
pronouns: {problem: disease|condition|病, treatment: drug|medic|药|方}

# After a disease these make the name of another thing: "hepatitis A vaccine".
heads: vaccin(es?|ation)|shots?|virus|antibod(y|ies)|疫苗|病毒|抗体

# Words that cite a source, and are no part of its name.
citing: according to|as per|based on|guidelines?|label|protocol|根据|按照|依据|参考|参照|指南|共识|说明书|[年版《》的]

# How a source words a contraindication that is only a caution, and the strengths that add nothing to a fact's label.
caution: 慎|相对|caution|relative|with care
plain_strengths: [contraindicated, contraindication, contraindications, caution, with caution, 禁用, 禁忌, 禁忌证, 禁忌症, 慎用]
# How a dose's own name may give its basis already.
bases: {dose: 'dose|次', day: 'day|daily|/ ?d|[日天]', m²: 'm ?[2²]', kg: 'kg|公斤|千克'}

# How names end. Unknown words that end so are taken for a name that the sources lack.
endings:
  Disease:
    en: (\w{3,}(itis|osis|emia|oma|pathy|algia|plasia|penia|uria|iasis)|\bsyndrome|disease|disorder|overdose|poisoning|deficiency|infection|palsy|aneurysm|fracture|abscess|injury|cancer|tumor)
    zh: (病|症|炎|癌|瘤|疮|疹|癣|疝|瘘|综合征|损害|损伤|病变|衰竭|危象|中毒|感染|不全|硬化|穿孔|梗阻|状态|过量)
  Drug:
    en: \w{2,}(mab|nib|pril|sartan|olol|statin|cillin|mycin|floxacin|azole|dipine|vir|azepam|oxetine|afil|tidine|gliptin)
    zh: (片|丸|散|汤|胶囊|颗粒|口服液|注射液|糖浆|软膏|疫苗|单抗|替尼|普利|沙坦|洛尔|他汀|西林|霉素|沙星|地平)

# One of these in a name is meant, even if a character of the same sound would give a known name: 混合痣 is not 混合痔.
telling: 痣痔癌炎瘤疽疖疝瘫痰瘘漏颈胫睛肩睑腱肌脊指趾肢脂腹副附腓肺肝肛睾骨股臂鼻脾皮胸心腺眼咽舌膝脐脑尿卵阴阳高低亚非无氯铝钠镁钾甲乙丙

words:
  which:
    en: which( ones?| (kinds?|types?) of)?; what (kinds?|types?|sorts?) of; how many; list; name(?= (the|all|some|a|three)); number of
    zh: 哪一?[些种个类项样]?的?; 哪几大?[种个类项型]; (?<=有)那些; 多少[种个类项]?; 几大?[种个类项型]; 列[出举]; 找出?; 查找
  what:
    en: what('s)?; whats; where; ^who
    zh: 什么样?的?; 啥; 何种; 怎样的; 哪[里儿]; 有何; 是何
  how:
    en: how; why
    zh: 为什么; 为何; 为啥; 怎么样?; 如何; 怎样; 咋样?
  whether:
    en: >-
      (?<![a-z] )(is|are|can|could|does|do|should|would|will|may|has|must|did)(?= \w); whether; (?<=wondering )if; (?<=know )if; or not
    zh: >-
      吗; 么; 嘛; 能不能够?; 可不可以; 是不是; 有[没木]有; 会不会; 要不要; 用不用; 该不该; 需不需要; 应不应该; 适不适合; 行不行; 好不好;
      能否; 是否; 有无; 可否; 不(?= ?\?|$)
  must_not:
    en: >-
      (should|must|can|may) not; never; cannot; (can|shouldn|mustn)'?t; rarely; seldom; hardly; barely; sparingly; wrongly;
      (fails?|failed|unable|unlikely) to
    zh: 不(能够?|可以?|宜|应[该当]?|要|得|准|允?许|该|敢|主张|提倡|赞成|鼓励); 切勿; 勿; 别
  not:
    en: "no; not; (don|doesn|didn|isn|aren|won|wouldn|couldn)'?t; no longer; nor; without; denies; free of; lacks?"
    zh: 不(再|会|必|需要?|太)?; 没有?; 无; 未; 不伴有?; 否认
  and:
    en: and; as well as; plus; along with; but; yet; while also
    zh: 和; 与; 及; 以及; 跟; 同; 且; 并且?; 而且; 又; 但是?; 却; 兼; 加上; (?<![他她我人者])还有(?!什么|哪|啥)
  or:
    en: or; and/or; either
    zh: 或者?; 或是; 还是(?!会|不|没|很|有)
  both:
    en: both; in common; shared?; all (of|three|four|these)
    zh: 共同; 共有; 同时; 都(?=[会能可禁不要需有适])(?!有(哪|什么|啥)); 均; 既
  having:  # the name after it is the patient's condition
    en: >-
      (patients?|people|persons?|someone|somebody|those|anyone|individuals) (with|who (has|have|had)|having|suffering from);
      (with |has |have )?(a )?history of; comorbid; coexisting; concurrent; in the (setting|presence) of;
      if (he|she|they|i|the patient) (also )?ha(s|ve); (also|already) ha(s|ve); (?<=what about )with
    zh: 合并有?; 伴有?; 并发; 既往有?; 兼有; (如果|要是|假如)(还|同时)?患?有; (?<=[他她我人者])[还也]患?有; 同时患有
  patient_of:  # the name before it is the patient's condition
    en: patients?
    zh: 的?(患者|病人|病患|人群?|者); 的?病?史; 的?患儿; 期间; 的?(术|治疗)?[以之]?后; (引起|导致|所致|造成|引发)的(?![吗么呢啊呀?])(?!什么|哪|原因|病|症状|疾病|因素|药|不良|并发|$)
  allergic_to:
    en: allerg(ic|y|ies) to; intolerant (of|to); (cannot|can't) tolerate
  allergy:
    en: allerg(y|ies|ic)
    zh: 过敏史?者?; 不耐受
  except:
    en: other than; besides; apart from; aside from; except( for)?; excluding; instead of; alternatives? (to|for)
    zh: 除了?; 排除; 不包括; 代替; 替代
  failed:  # the treatment beside it has been tried
    en: (after )?(progress(ion|ed|ing)( on| after)?|resistance( to)?|failure( of)?|fail(s|ed)(?! to)|failing|refractory to|despite)
    zh: (耐药|进展|失败|无效|效果不[好佳]|控制不[住好佳])(了|[以之]?后)
  of:
    en: of; for; from
    zh: 的; 之
  pronoun:
    en: >-
      it; its; they; them; their; (this|that|the) (drug|disease|condition|medication|medicine|one)(?! (of|for|class)); (this|that)(?= ?\??$)
    zh: 它们?; 其; [这那该此本][个种些]?(药物?|疾?病|方子?)(?!人); 两者; 二者
  those:  # the last question's answers
    en: (of|among) (those|these|them); (those|these) (drugs|medications|ones|diseases|treatments)
    zh: 其中; 这些(药物?|疾?病|方剂?)?[里中]面?; 上述(药物?|疾?病)?; 这些(药物?|疾?病|方剂?)
  also:
    en: (what|how) about; and (for|in|with); what if; same for; then
    zh: 那么?; 呢; 换成; 如果是; 要是
  more:
    en: (show|list|give)( me)? (them )?(all|more|the rest|everything); more(?= ?\??$); the rest; what else; anything else
    zh: (显示|列出|查看|看看?)(全部|所有|更多|其余); 全部(显示|列出); 还有(吗|呢); 更多; 其余的?; 继续(?=$)
  compare:
    en: compar(e|ed|es|ing|ison)( to| with)?; (have|has) in common; differences?; differs?( from)?; different from; versus; vs; better than; the same as
    zh: 区别; 共同点; 区分; 差别; 差异; 异同; 有?(什么|何|啥|哪些)不同; 对比; 相比; 比较(?![好快大小多少严轻重难有明常厉])(?=一下|\?|$|.{2,20}[和与跟]); 哪个更?好; vs
  relate:
    en: relat(ed?|es|ion|ionship)( to| between)?; (connect|link|associat)(ed|ion)( to| with| between)?; link between; path (from|between)
    zh: 关系; 关联; 联系; 有关系?; 相关联?
  most:
    en: (the )?most; (the )?(largest|highest|greatest) number of; top \d+
    zh: 最多; 最常见; 最常用; 排名; 排行; 前(\d+|十|五|三)[个种名位]?
  grade:
    en: (grade|class|level|category) ([a-d]|(i{1,3}|iv|[1-4])[abc]?)(?= recommend| evidence); grade [a-d]; strong(ly)?(?= recommend)
    zh: (([ⅰⅱⅲⅳ1-4一二三]|i{1,3})[abc]?|[a-d]) ?[级类](?=推荐|证据); 强烈?(?=推荐)
  source:
    en: >-
      (?<=does )(?!the |it |this )[\w.-]+( \d{4})?(?= (recommend|say|advise));
      (according to|as per|based on) (the )?[\w.-]+( \d{4})?( guidelines?| label| protocol)?;
      (in|from|per|by|under|does|do) (the )?(?!the )[\w.-]+( \d{4})? guidelines?; (in|from) [\w-]+\.(pdf|md|txt|csv|docx|html)
    zh: >-
      (根据|按照|依据|参考|参照)[^，,。?]{1,24}?(指南|共识|诊疗方案|说明书|规范|\.(pdf|md|txt|csv|docx)); 《[^》]{1,60}》;
      \d{4} ?年?版的?(指南|共识|方案)?; (\d{4} ?年的?|[a-z]{2,8} ?)指南
  # The answer for "severe asthma" is that for asthma, and says so.
  severity:
    en: >-
      (very )?(severe(ly)?|serious|mild|moderate|bad|slight|significant|marked|active|uncontrolled|known|symptomatic|decompensated)
    zh: 严重的?; [轻中重]度; [一二三123ⅰⅱⅲ]度; [轻中][至~-]?[中重]度; 轻微; 重[症型]; 轻[症型]; 活动性; 活动期; 失代偿期?; 明显
  modifier:
    en: >-
      acute; chronic; primary; recurrent; untreated; unexplained; underlying; long[ -](term|standing); ongoing; worsening; (?<=[a-z)] )(exacerbations?|flares?|flare-ups?);
      intermittent; uncomplicated; simple; mild to moderate; moderate to severe; stable; established; confirmed; presumed; probable;
      late(?= [a-z]); persistent; frequent; new(ly diagnosed|[ -]onset)?; suspected; possible; left; right; bilateral
    zh: >-
      急性期?; 慢性; (经常|习惯|反复|顽固|持续|间歇|多发|阵发|突发|原发|弥漫)性; 普通(?!感冒); 长年; 多年; 急性(发作|加重)期?; (反复|连续|频繁)?发作期?; 复发; 初期; 后期; [左右双两单]侧; [左右]边?; 双(?=[下上]肢|[眼耳手脚腿肺肾膝]);
      [脸面头颈胸腹背腰腿手足脚臀眼耳鼻唇]部; [脸身手腿头背脚]上;
      [髋膝踝肩肘腕]关节; [颈胸腰]椎; 膝盖; 手[臂指掌心腕]; 胳膊; [大小]腿; 脚[趾底踝跟]; 足[底跟]; 头皮; 眼睛; 屁股; 肛[门周]; 外阴; 阴[茎囊部]; 全身;
      皮肤; 产后; 生产后; 术后; 夜间; 转移
  form:
    en: generic; ophthalmic; nasal spray; liquid; topical; patch(es)?; inhalers?; tablets?; capsules?; caps; tabs?; injections?; syrup; cream; ointment; drops; hydrochloride; hcl; sodium; sulfate; [\d.]+ ?(mg|mcg|g|ml|milligrams?)
    zh: >-
      (缓释|控释|肠溶|分散|咀嚼)?(片|胶囊); 颗粒; 注射[液剂]; 口服(溶)?液; 糖浆; [软乳]膏; 滴[剂丸]; 混悬[液剂]; (气雾|喷雾|喷|吸入)剂; 盐酸; 硫酸;
      注射用; 加减; 雾化(吸入)?; 静脉(?=用|的|剂量); [\d.]+ ?(mg|毫克|g|克|ml)
  # These are reported as not understood, but are no part of the name beside them.
  complaint:
    en: for (\d+|a|an|two|three|several|a few) (days?|weeks?|months?|years?)
    zh: >-
      (不止|不停|不断|不退|不见好转?|不好|不适(?![合宜用])|不舒服|没好|没治好|没效果?|没用|无效|没什么\w\w|睡不[着好]觉?|治不好|好不了|不消|不愈);
      (不见效|不管用|没有?见效|没有好转?|没有效果?|不通畅?|不畅|不规律|不正常|不成形|不能(入睡|睡觉|走路|动));
      (肿|刺|胀|隐|很|好|特别)?(疼痛?|痛|痒|肿|胀)([得的]厉害|难忍|死了)?; 难受; 厉害; 出血; 流血;
      [\d一二两三四五六七八九十几半好多]+个?多?(天|周|星期|礼拜|月|年|小时|日|次)[多半]?; 很久; 好久; 很多年
  filler:
    en: >-
      helps?( to)?(?= (diagnos|prevent|detect|confirm)); a; an; the; i('m|'ve|'d)?; you; we; me; my; our; your; he; she; his; her; him; us; this; that; these; those; there; here; who; one;
      is; are; was; were; be; been; being; am; do; does; did; can; could; should; would; will; shall; may; might; must; ought;
      has; have; had; having; get(s|ting)?; got; need(s|ed)?; requir(e|es|ed); want(s|ed)?; like; know; tell; find; show(s|n)?; see; seen;
      go; goes; make(s)?; made; order(ed)?; consider(ed)?; expect(ed)?; look(ing)?( up| for)?; wonder(ing)?; think; ask(ed|s)?; say; says;
      (occur|appear|happen|exist)s?; suffer(s|ing)?; develop(s|ed|ing)?; experienc(e|es|ing); diagnosed with; comes? in; came in; done; perform(ed)?;
      to; in; on; at; by; with; about; as; into; among; between; during; while; when; if; so; than; up; out; per; against; regarding; since; because;
      all; any; anything; some; something; every; each; other; else; also; too; just; only; really; still; now; currently; today; again; ever; even;
      please; thanks?( you)?; hi; hello; doctor; kindly; exactly; actually; well; very; more; many; much; such;
      most(?= at risk); (most )?(common(ly)?|important|likely|often|frequently|effective(?= \w+s? for)); usual(ly)?; typical(ly)?; main(ly)?; major; general(ly)?;
      normal(ly)?; standard; classic; key; best; better; good; right(?= dos| drug| treat); correct; proper; current; latest; available; possible;
      potential; preferred; (of )?choice; options?; ways?; methods?; approach(es)?; means of; kinds?; types?; things?; question; case;
      someone; somebody; people; person; lady; guy; gentleman; young; coverage; ranges?; guidelines?; evidence; sources?; recommendations?; reported; recorded; listed; daily;
      (a|per|each) day; is it(?= (possible|true|necessary|better)); true; necessary; count; total; aids?(?= (in|with)); mg; ml; oral(ly)?
    zh: >-
      你好; 您好; 医生; 大夫; 专家; 请问; 请教; 请; 问问?; 咨询; 了解; 知道; 不知道?; 不太?清楚; 告诉; 帮[我忙助]?; 麻烦; 谢谢你?; 感谢; 解答; 回答; 求助?; 急+(?![性诊]);
      想要?; 一下; 问下; 说说?; 讲讲; 看看?; 查看; 查询; 给我?; 我们?; 你们?; 您; 他们?; 她; 自己; 本人; 家人; 家长; 家里; 朋友; 大家; 有人; 我家;
      爸爸?; 妈妈?; 父亲; 母亲; 老公; 老婆; 爷爷; 奶奶; 外公; 外婆; 哥哥?; 姐姐?; 弟弟?; 妹妹?; 姑姑; 儿子; 女儿; 侄子; 今年;
      是; 为; 有; 有点儿?; 有些; 有时候?; 具有; 带有; 存在; 了; 着; 过; 得; 地; 所; 啊; 呀; 吧; 哦; 啦; 哈; 呐; 哇; 喔; 嗯; 等等?; 之类;
      能够?; 可以?; 可能; 会; 要; 需要?; 须; 必须; 必要; 应该?; 应当; 该; 宜; 才; 就; 都; 还; 也; 再; 只; 总是?; 老是?(?![年人]); 一直; 经常; 常常?; 时常; 偶尔; 容易; 易;
      在; 于; 对于?; 关于; 针对; 从; 由; 被; 把; 让; 使; 令; 向; 往; 以; 因为; 由于; 所以; 如果; 假如; 若; 当; 而; 则; 然后; 可是; 不过; 另外; 此外; 通过; 经过;
      这[个种些样么]?; 那[个种些样]; 此; 一[个种些项点类般]; 某些?; 各种; 所有; 全部; 其[他它]; 别的; 很; 太; 挺; 更; 最; 比?较; 非常; 特别; 十分; 尤其; 到底; 究竟; 具体;
      患有?; 患上; 得[了上]; 染上; 换有; 犯; 长; 起; 出现; 发生; 发现; 产生; 发病前?; 感觉; 觉得; 感到; 诊断为; 确诊为; (检查|查)出(?=有|了|患|是);
      做; 做出; 进行; 接受; 去; 到; 来; 打; 开; 买; 涉及到?; 包括; 涵盖; 属于; 叫做?; 称为; 算; 考虑; 怀疑; 提示; 预示; 意味着; 表明; 说明;
      最近; 近来; 近期; 现在; 目前; 今天; 昨天; 昨晚; 以前; 之前; 平时; 平常; 日常; 生活; 早上; 晚上; 白天; 半夜; 每[天日次晚年]; 一天; 一次; 突然; 已经; 刚刚?; 开始; 长期; 反复;
      [前这近]?一?段(时间|日子); 的?时候; 时; 中(?![毒风暑耳枢央心性间段]);
      里面?; 内(?=有); 上(?=[有的也长起]);
      下(?=[有的怎应该可用会不能禁慎,，]); [以之]外; 方面; 角度讲?; 来[说讲]; 的话;
      情况; 病情; 问题; 现象; 样子; 项目; 方法; 办法; 方式; 方案; 措施; 手段; 内容; 医学; 专科; 临床上?; 指南; 名称; 风险; 数量; 一共; 总共; 分别;
      常见; 多见; 最多见; 常用; 常规; 主要; 通常; 典型; 基本; 首选; 首先; 标准; 正确; 合适; 恰当; 合理; 科学; 有效(?=的|地|预|治|检|缓|控); 最佳; 好一?[点些]?; 快一?[点些]?; 快速; 迅速; 尽快; 彻底; 见效; 效果; 疗效; 恢复;
      状态(?<!持续状态); 处于; 才好; 为好; 好呢; 好; 快; 比较好; 最快; 得快; 医学上; 领域; 人体; 身体; 抗(?=.{2,10}药); 带来; 给; 才能; 能否; 正在; 会有; 可见; 见于; 常见于(?=哪|什么); 有哪; 上(?=应|要|需|该); 越来越\w; 一(?=[^\d]{2,4}就);
      一旦; 希望; 意见; 专业; 已; 归(?=哪|什么|啥); 负责; [两二三四][种个项](?=疾?病|症状); 状况; 一定; 很多; 范围; 因(?=[^素为子]); 出(?=水痘|[麻风]疹); 药店; 跪求; 先进; 保守; 西医; 对症; 千万; 绝对; 尽量; 最好; 随便; 点; 些; 个; 种; 项; 类; 行
  # Everyday words: reported as not understood, but no name and no part of one. Most Chinese ones come from a dictionary.
  talk:
    en: >-
      (?!in|im|un|mis|wrong|bad)[a-z]{3,}ly(?<!megaly)(?<!dactyly)(?<!anomaly)(?<!cephaly)(?<!family)(?<!poorly); before; after; until; though; although; however;
      yet; already; always; sometimes; soon; later; ago; once; twice; over; under; off; through(out)?; within; across; around; upon; toward;
      another; same; certain; several; few; various; whole; entire; extra; next; last; first; past; previous; prior; further; quite; rather;
      maybe; perhaps; probable; sure; great; basic; specific; special; particular; routine; new; newer; newest; older; old; different; real; actual;
      said; told; saw; showed; found; came; comes; went; going; doing; gave; took; put(s|ting)?; keep(s|ing)?; kept; let; run; ran;
      feel(s|ing)?; felt; seem(s|ed)?; thought; knew; known; heard; read; called; meet(s)?; met; happened; occurred; noticed?; mention(ed)?;
      complain(s|ed|ing|ts?)?; describ(ed|ing); reveal(s|ed)?; suggest(s|ed|ive)?; wish; worr(y|ied); concern(s|ed|ing)?; remember; forgot;
      understand; believe; suppos(e|ed); handle[ds]?; proceed; decide; determine; figure; pick; bring; send; sent; refer(ral)?; admit(ted)?;
      call(ing)?; visit(ing)?; wait; plan(s|ned|ning)?; hope; mom; mother; dad; father; wife; husband; son; daughter; sister; brother; friend;
      physician; dr; nurse; investigator; colleague; office; clinic; time; times; today; yesterday; morning; night; weeks?; months?; years?; days?;
      episodes?; stud(y|ies); articles?; literature; data; reviews?; idea; role; place; regard; terms; point; part; course of; use of; given that
    zh: 消[肿炎]; 止[痛痒血咳泻吐]; 退[烧热]; 化痰; 着凉; 受凉
