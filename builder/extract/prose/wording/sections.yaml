# What the entries under a heading, label, list lead-in or table column are. The first role that matches wins.
#   relation  what ties each entry to the topic; without one, the role only stops the roles above it
#   topic     problem or treatment: what the entries are said of
#   entry     the types an entry may have; one that no lexicon knows takes the first
#   reverse   the entry is the head and the topic the tail
#   open      an entry counts even if nothing but its place says what it is
roles:
  - name: skipped
    match:
      - '^(参考文献|目录|志谢|致谢|利益冲突|作者|执笔|专家组|编写|起草|关键词|应用例案|医案|验案|病案举例|方法学|检索策略)|(委员会|专家组)(成员|名单|$)'
      - '^(references?|bibliography|further reading|external links|see also|notes|(table of )?contents|acknowledge?ments?|authors?|affiliations?|disclosures?|funding|methods|history$|society and culture|other animals|veterinary|research( directions)?$|what research|about this|latest updates|changes to this|current clinical trials|nonclinical|animal (data|toxicology)|how supplied|dosage forms|(in)?active ingredients|(dose )?preparation|reconstitution|overdos|storage)|under (clinical )?(evaluation|investigation)|conflicts? of interest|being (tested|studied)'
  - name: trial
    match: ['临床试验|临床研究|研究进展|循证|证据$', '^evidence\b|clinical (studies|trials?)(?! experience)|literature review|^results$|study (characteristics|quality)']
  - name: mechanism
    match: ['病[理原](?!学?(检[查测]|诊断))|机制|(影像学?|镜下)(表现|特征)', 'pathophysiolog|pathology|pathogenesis|mechanism|pharmacolog(y|ical properties)|pharmacokinetics|histolog']
  - name: other
    match:
      - '指征|入组|排除标准|转诊|标准$|标准[(:]|符合|分期$|分级|分型|分层|目标|预后|流行病学|(不良反应|副作用|并发症|毒性|因素).{0,3}(处理|防治|管理|预防|控制|干预)|病史|随访|护理|停药|减量'
      - 'criteria|\bif (they|you|the)|eligib|prognos|epidemiolog|depends? on|questions?\b|follow-up|factors (influencing|affecting)|(management|treatment) of (side|adverse)|modification|discontinu'
  - name: differential
    match: ['鉴别', 'differential|resembl|mimic(ked|s)\b|similar to those of|distinguish|confused with']
    relation: DIFFERENTIAL_OF
    topic: problem
    entry: [Disease]
    open: true
  - name: contraindication
    match: ['禁忌|禁用|慎用|忌用', 'contra-?indicat|^avoid (in|if)|(must|should) not be (used|taken|given) (in|by)']
    relation: CONTRAINDICATED_IN
    topic: treatment
    entry: [Disease, Symptom, Population, Syndrome]
    open: true
  - name: adverse
    match: ['不良反应|副作用|副反应|毒副|不良事件', 'side[ -]effects?|adverse (drug )?(effects?|reactions?|events?)|undesirable effects']
    relation: HAS_ADVERSE_EFFECT
    topic: treatment
    entry: [Symptom, Disease]
    open: true
  - name: warning
    match: ['警告|警示|注意事项', 'warnings?\b|precautions']
  - name: interaction
    match: ['相互作用|配伍禁忌', 'interactions?\b|interacts? with']
    relation: INTERACTS_WITH
    topic: treatment
    entry: [Drug, DrugClass, Food, Herb]
  - name: target
    match: ['^(作用)?靶点$', '^targets?$']
    relation: TARGETS
    topic: treatment
    entry: [Gene]
  - name: dose
    match: ['剂量|用量|用法', '\bdos(e|es|age|ing)\b(?! forms?)|posology']
  - name: indication
    match: ['适应[证症]|主治|适用于', 'indications?\b|indicated (for|in)|^(medical )?uses$|used (to treat|for):']
    relation: TREATS
    topic: treatment
    entry: [Disease, Symptom, Syndrome]
  - name: complication
    match: ['并发症', 'complications?\b']
    relation: HAS_COMPLICATION
    topic: problem
    entry: [Disease]
    open: true
  - name: risk
    match: ['(危险|高危|风险|易感)因素|高危人群$', 'risk factors?|increases? (the|your) risk']
    relation: RISK_FACTOR_FOR
    topic: problem
    entry: [Factor, Disease, Symptom, Population, Gene, Food, Drug, DrugClass, Procedure]
    reverse: true
    open: true
  - name: trigger
    match: ['诱因|诱发因素|加重因素', '\btriggers\b']
    relation: EXACERBATES
    topic: problem
    entry: [Factor, Disease, Food, Drug, DrugClass]
    reverse: true
    open: true
  - name: monitoring
    match: ['监测(指标|项目)?$', '^monitoring']
    relation: MONITORED_BY
    topic: treatment
    entry: [Examination, Scale]
  - name: prevention
    match: ['预防', 'prevent|prophylaxis']
    relation: PREVENTS
    topic: problem
    entry: [Drug, DrugClass, Regimen, Procedure]
    reverse: true
  - name: treatment
    match:
      - '治疗|用药|药物|疗法|方案|处理|干预|[降抗平止].{1,3}药|首选|备选|其他选择|(级|类)推荐|基本策略|可选策略'
      - 'treat(ment|ed|ing|s)?\b|therap(y|ies)|management|medications?|medicines|\bdrugs\b|regimens?|surgery|approaches|(first|second)[ -](choice|line)|^alternatives?$|^antibiotics?\b'
    relation: TREATS
    topic: problem
    entry: [Drug, DrugClass, Regimen, Procedure, Formula, Herb]
    reverse: true
  - name: cause
    match: ['病因(?!病机)|原因', '^(common |other )?(causes?|a?etiology)\b|caused by|causes (of .{3,40})?(include|are)']
    relation: CAUSES
    topic: problem
    entry: [Factor, Disease, Gene, Drug, DrugClass]
    reverse: true
  - name: symptom
    match: ['(?<!影像学)(?<!影像)(?<!镜下)表现|症状|体征', 'symptoms?\b|\bsigns\b|clinical (features|presentation|manifestations)|presents? with|(changes|problems) may (occur|accompany)']
    relation: HAS_SYMPTOM
    topic: problem
    entry: [Symptom]
    open: true
  - name: examination
    match: ['检查|检测|诊断|筛查|评估', 'diagnos|investigations?|work-?up|\btests\b|testing|screening|evaluation|(staging )?procedures']
    relation: DIAGNOSED_BY
    topic: problem
    entry: [Examination, Scale]

# Under a heading that matches, treatment is for something other than the topic, unless the topic matches `own`.
aims:
  - {match: ['调脂|降脂|血脂(管理|控制)', 'lipid[ -](lowering|management)'], own: ['脂|胆固醇|粥样', 'lipid|cholesterol|atheroscl']}
  - {match: ['降糖|血糖(的)?(管理|控制)', 'glucose[ -]lowering|glyca?emic (control|management)'], own: ['糖', 'diabet|glyc|t[12]dm']}
  - {match: ['降压|血压(的)?(管理|控制|处理)', 'blood pressure (lowering|control|management)'], own: ['血压|子痫', 'hypertens|blood pressure|eclampsia']}
  - {match: ['抗血小板|抗凝|抗栓', 'antiplatelet|anticoagul|antithromb'], own: ['卒中|梗|冠|缺血|栓|颤|动脉|心绞痛|脑血管', 'stroke|infarct|coronary|ischa?em|thromb|embol|fibrillation|arter|angina']}
  - {match: ['抗菌药|抗生素|抗感染', 'antibiotic|antimicrobial'], own: ['感|炎|咳|脓|痢|结核|菌|热|肺[病疾]|溃疡', 'infect|itis|pneumon|sepsis|cough|cold|tubercul|pulmonary|copd|abscess|fever|acne']}
  - {match: ['气道管理', 'airway management'], own: ['呼吸|肺|哮喘|气道', 'respirat|pulmonary|asthma|airway']}
  - {match: ['止吐', 'antiemetic'], own: ['吐|恶心', 'vomit|nausea|emesis']}
  - {match: ['镇痛|止痛|疼痛(的)?(管理|控制)', 'analgesi|pain (control|management|relief)'], own: ['痛|炎', 'pain|ache|migraine|itis|gout']}
  - {match: ['戒烟|精神压力|心理(平衡|支持)|麻醉|镇静', 'smoking cessation|ana?esthesia|sedation'], own: ['烟|抑郁|焦虑|肺', 'tobacco|smok|depress|anxi|pulmonary|copd']}

words:
  # A footnote marked with # only looks like a heading.
  no_heading: ['^[:,;)]|;$']
  resembling: ['类似于?', '\b(like|resembl\w+|mimic\w*) ']
  setting: ['姑息|新?辅助(化疗|放疗|治疗)|转化治疗', 'palliative chemotherapy|(neo)?adjuvant']
  vague_problem: ['(恶性|原发性?|主体)?(肿瘤|癌症?)|感染|炎症|损伤', 'cancers?|tumou?rs?|infections?|malignancy|inflammation']
  vague_treatment: ['(降[压糖脂]|抗高血压|镇静催眠|化疗)药物?', 'antihypertensives?( (drugs|agents|medications))?']
  # These only point elsewhere.
  pointer: ['(详见|参见|附[录件][一二三四五六七八九十\d]*:)', '(learn|read|find out) more\b|for (more|further|additional) information|see (also|the|table|figure|section)\b']
  no_disease: ['用药|药物|疗法|技术|应用|管理|护理|干预|安全|检查|检测|操作|质量|使用']
  combined_heading: ['^(?!.*(单药|[图表]\d)).{0,12}联合.{0,12}$', '^.{0,50}\b(and|with) combination\b']
  empty_heading_limit: ['术[前中].*术[中后]|特殊|^我国|^影响|^高危人群$|一般人群|适宜人群|^合并症$|=', '(special|specific) populations|^(select(ed)? )?patients$']
  the_following: ['以下|下列|following ']
  # Opens the story of one patient, which runs to the next heading and supports no general fact.
  case_opening: ['(病?例|案|医案|验案)[一二三四五六七八九十\d]+[、:. ]|初诊:|.{1,6},[男女]性?,\d+岁', 'case (report )?\d*[:.]|an? \d+-year-old (wo)?man']
  # A lead-in that says nothing of its own, so that the heading's role goes on.
  plain_lead_in: ['.{0,8}(包括|如下|以下几.|有)', '(these|they|examples|options|others)?( may| can)? ?(include|are)( the following)?']
  # What is left of a title once these are gone may be its disease.
  title_filler:
    - '\(.*?\)|【.*?】|\d{4}年?|第.版|修订版|中国|中华|国家|基层|临床|中西医结合|中医|规范化?|(诊断|诊疗|诊治|治疗|防治|管理|康复|合理用药|实践|指导|的|与|和|及)*(指南|共识|方案|规范|路径|建议|原则|说明书).*|专家'
    - '\b(clinical|practice|guidelines?|management|diagnosis|treatment|prevention|of|and|the|for|in adults|recommendations?)\b|[-–:|] .*'
  drug_label: ['说明书|【(药品名称|适应症|用法用量)】', 'prescribing information|summary of product characteristics|adverse[ _]reactions|warnings[ _]and[ _]precautions|boxed[ _]warning|indications[ _]and[ _]usage|drug label']
  boxed: ['黑框', 'boxed[ _]warning|^warning:']
  caption: ['(续?表|图|table|figure|fig\.) ?[a-z]?\d+([-.]\d+)*[.:]?']
  # Labels that only introduce a recommendation.
  recommendation_label: ['(推荐(意见)?|建议|共识)[ \d一二三四五六七八九十:]*$', 'recommendations?']

  # Table columns, besides the roles above.
  column_treatment: ['药物|药品|药名|名称|通用名|组分|制剂|分类|种类|类别|[降抗].{1,3}药', '\b(drugs?|generic|medicines?|medications?|agents?|regimens?|class|category|name)\b']
  column_class: ['分类|种类|类别', '\b(class|category)\b']
  column_brand: ['商品名', 'brand|trade']
  column_frequency: ['次数|频次|频率|间隔|周期|用药时间|给药时间', 'frequency|times|interval|schedule']
  column_route: ['途径', 'route']
  column_duration: ['疗程|时间', 'duration']
  column_grade: ['推荐(等级|级别|强度|类别)|证据', 'grade of|^grade$|strength|evidence|class of rec']
  column_ignored: ['代谢|排泄|英文|起效|持续时间|作用时间|换算|等效|规格|半衰期|达峰|片数|价格|参考文献|研究|试验|样本|编号|备注', 'onset|duration of action|equivalen|half-life|strengths|cost|reference|\bstudy\b|\btrial\b|\barms?\b|comparator|outcome|no\. of|\bhr\b']

  # Fields of a TCM syndrome.
  tcm_symptoms: ['症见|证见|证候(表现)?|主症|次症|兼症|主证|临床表现|症状|舌脉象?|舌象|脉象', 'symptoms|manifestations|signs|tongue( and pulse)?|pulse']
  tcm_principle: ['功[效用能]|治法|治则|治疗原则|治以|治宜|治拟', '(treatment |therapeutic )?principle( of treatment)?|treatment method']
  tcm_formula: ['(基本|推荐|代表|常用|参考)?(方药|方剂|处方)|代表方|主方|方例|选方|方用|方选|常用(?!药)|(推荐)?中成药', '(recommended |representative )?(formula|prescription)']
  tcm_herbs: ['(药物|方剂|处方)?组成|(现代|古代)剂量|药有|常用药物?|药用|基本方', 'ingredients|composition|herbs']
  tcm_pathogenesis: ['病机|证机概要', 'pathogenesis']
  tcm_other: ['(随[证症])?加减|煎服法|服法|用法|方解|针灸|按', 'modifications?|administration']
  tcm_modified: ['加减|加味|化裁', 'modified|with modifications?']
  tongue: ['舌|[少无薄白黄光]?.?苔', '.*\b(tongue|coating)\b']
  pulse: ['脉', '.*\bpulse\b']
  tcm_field: ['{tcm_symptoms}|{tcm_principle}|{tcm_formula}|{tcm_herbs}|{tcm_pathogenesis}']
  tongue_and_pulse: ['[舌苔][^。]*脉']
  any_syndrome: ['(?!{tcm_field}$|.*(辨证|分型|适应|禁忌)){han}{2,8}[证型]']
  tcm_opening: ['{tcm_field} ?:']
  tcm_marker: ['(?<![^,;。 ])(({tcm_field}|{tcm_other}) ?:|治以|治宜|治拟|方用|方选|症见|证见|药用|常用药物?(?=[有为])|常用(?!药))']
  tcm_opening_word: ['([或常可多并也还又]*(兼见|兼有|伴有|伴见|兼以|佐以|兼|伴|见)|或|甚则|甚或|甚者|宜|以|有|为| |and |with |an? |or )*']
  tcm_closing_word: ['(等症?|为主|之品|法| +|\(.*)$']
  tcm_phrase: ['(?!.*[用方服的])[^\W\d]{2,10}', '[a-z][a-z ''-]{5,70}']
  tcm_sign: ['.+?(?=(?<![舌静动经筋络血])脉| and |$)']
  tcm_not_a_sign: ['误诊|起病|初期|后期|日久|多见于|病人|转移|发病|较重']
  tcm_change: ['(\(《.{2,12}》\))?({tcm_modified})|\(({tcm_modified})\)', ',? \(?({tcm_modified})\)?']
  tcm_addition: ['[加去](?![减味皮心核节毛尖芦])(?<!五加)', '\b(add|remove)\b']
  tcm_if: ['(?P<sign>[^或可]{2,12}?)者?[可宜]?(用|选用|予)']
  # The classics: "signs, X主之", and "X方" above its herbs.
  tcm_governs: ['主之']
  tcm_suits: [',(宜|可与|当与|与)服?']
  tcm_announces: ['(主之|方)?[∶:。]?']
  tcm_clause_number: ['第\d+条']
  tcm_numbering: ['方[一二三四五六七八九十]+。']
  tcm_formula_sign: ['[汤散丸饮丹](主之|方|[∶:。]?$)']
  tcm_formula_heading: ['[汤散丸饮丹]方[∶:]?$']
  tcm_joining: ['合|和|加|\+|合用', ' (plus|with) ']
  formula_letter: ['(?![用选予以或合和加及可宜方如为者拟服与])\w']
  formula_name: ['{formula_letter}{1,9}((?<![汤散丸饮])加{formula_letter}{1,8})?(汤|散|丸|饮子|饮|丹|颗粒|胶囊)(?<!煎汤)(?<!为丸)(?<!蜜丸)(?<!每丸)(?<!\d丸)', '\b(?!modified)([a-z]+ ){1,6}(tang|san|wan|yin|decoction|powder)\b']

  trial_column: ['研究|试验|样本|例数', '\b(study|studies|trials?|comparator|no\. of|hr|median|response rate|outcomes?|authors?)\b']
  column_problem: ['(可能的?)?(疾病|病种|病名|诊断|适应[证症])(名称|类型|分类)?|症状', '(possible |suspected )?(disease|condition|diagnosis|cancer|symptom)s?']
  column_condition: ['人群|分层|分期|患者|年龄|体重|情况|条件|类型|功能', 'population|patients?|stage|age\b|weight|setting|group|line\b|function|clearance|alteration|biomarker']
  column_dose: ['剂量|用量', '\bdos(e|es|age)\b']
  verdict_against: ['(不推荐|不建议|避免)(使用)?(?=[;。]|$)', '(not recommended|avoid|do not use)(?=[;.]|$)']  # a cell about its row's drug
  schedule_cell: ['1/\d+d.*|q\d*[dwh].*|[bt]id']
  # A row of its own that names the regimen of the rows below, and one that only joins its parts.
  regimen_row: ['([a-z]{1,10}\d?([-+→/][a-z]{1,6}){0,3})(方案| regimen)? ?(\(.*\))?']
  joining_row: ['序贯|联合|或', 'followed by|then|plus|or|and']
  # Rows that narrow those below them, and cells that go on from the one above.
  remainder: ['(其他|其它|其余)(情况|患者|人群|类型|突变)?:?', '(all )?others?( patients| mutations| alterations| cases)?:?']
  note_opening: ['备?注\d?:', '(general )?notes?\b|abbreviations?\b|qualifying statement']
  continuation: ['(\d+(\.\d+)*\.? ?)?或', '(\d+(\.\d+)*\.? )?or\b']
  whole_gene: ['{gene}(?![a-z])']
  times_header: ['(?P<period>每[日天周月]){han}{0,4}(?P<times>次)数']
  phase: ['.{2,6}期|[轻中重]{1,2}度', '(mild|moderate|severe|acute|chronic)( \w+)?']
  column_offering: ['选择|推荐|首选|治疗|策略|备选|替代', 'treatment|therapy|option|recommend|first|second|preferred|alternative|choice']

  # An article's first sentence says what its title is, after the title and any asides.
  is_a_drug: ['[^。]{0,80}?[是为属][^。,]{0,40}(药物?|[动抗制滞断]剂|抗生素|单克隆抗体)[,。]', '[^.]{0,120}? is an? ([\w/-]+ ){0,6}(drug|medication|medicine|(ant)?agonist|inhibitor|blocker|suppressant|antibiotic|analgesic|monoclonal antibody)\b']
  is_a_disease: ['[^。]{0,80}?[是为指][^。]{0,80}(疾病|综合征|传染病|肿瘤|炎症)[,。]', '[^.]{0,120}? is an? ([\w/,-]+ ){0,6}(disease|disorder|condition|syndrome|infection|cancer)\b']
  drug_field: ['(适应[证症]|禁忌[证症]?|注意事项|不良反应|用法(与?用量)?|剂量|药物相互作用):', '(indications?|contraindications?|precautions|(side|adverse) effects|dos(e|age|ing)|interactions):']
  label_opening: ['【药品名称】|通用名称', 'prescribing information|summary of product characteristics']
  guideline: ['指南|共识|诊疗|诊治']
  # Below these, a disease is the patient's other illness.
  comorbidity: ['特殊人群|合并(?!症的处理)|伴(?!随症状)', 'comorbid|special populations|specific populations|\bin (patients|people|adults) with']
  # Below these, the topic is some problem other than the document's.
  other_problem: ['(不良反应|副作用|并发症|毒性|因素).{0,3}(处理|防治|管理|治疗|控制|干预)', '(management|treatment) of (side|adverse|complications)']
  therapy: ['治疗|处理', 'treat|therapy|management']
  harm: ['引起|导致|诱发|所致|升高|影响|相关|病因', '\b(caus\w+|induc\w+|worsen\w*|rais\w+|associated|affect\w*|interfer\w+)\b']
  # A heading that only groups the entries of the role above it.
  grouping: ['(其他|其它|一般|常见|少见|罕见|主要|严重|典型|全身|局部|绝对|相对)(方面|情况|的)?|.{2,4}系统|上市后.{0,4}|临床试验经验', 'others?|(very |most |less )?(common|uncommon|rare|serious)|general|absolute|relative|major|minor|.{3,25} experience|excerpt|.{3,45} (disorders|conditions)|investigations']
  # The words that finish a limit: 合并 + an unknown disease, "patients with" + anything.
  heading_rest: ['(?<=[并伴治])[^的(:]+?(?=的|治疗|[(:]|$)|(患者|人群)', '(?<=with|.who)[^:(]+| (disease|patients)']
  after_title_name: ['类?(药物?|治疗|单药|方案|的应用|检查|的?治疗)?', '( (drugs?|agents?|therapy|treatment|alone))?']
  aside_limit: ['\((推荐|用于|适用于|for )[^()]{1,120}\)']
  referral_lead_in: ['^(refer|consider|offer)\b.* (assess for|referral for) .*\b(with|have)\b.*:$']
  offering_lead_in: ['(推荐|建议|可|应)(选|用|使用|给予|采用)', '\b(offer|prescribe|give|consider|recommend|use)( one of| either)?( the following)?:$']
  forbidding_lead_in: ['(禁用|不得使用|不应使用)[^,;。]{0,12}:$', '\b(do not|never) (offer|use|give|prescribe)\b.* (if|in|to)\b.*:$']
  # With one of these a text is a sentence, not a label or a bare list.
  sentence_word:
    - '用于|是|为(?!主)|(?<![反适效])应(?![激用答])|可(?![卡待的逆乐选])|需|须|建议|包括|如下|以下|下列|进行|具有|属于|导致|引起|认为|询问|有无|了解|显示|研究|详见|参见|较|主要[与由]'
    - '\b(is|are|was|were|has|have|had|may|might|can|could|should|must|will|includes?|including|occurs?|occurred|refers?|results?|see|they|we|offer|consider|following)\b'
  # In the text below a treatment's heading, these mean that the heading recommends nothing.
  taken_back: ['{doubt}|不(推荐|建议|主张|宜|应|作为)|避免|禁止使用|无效(?!或|时|者|的)|无获益|{no_benefit}', 'not (routinely )?(be )?(recommended|used|offered|effective|indicated)|do not|^evidence|\btrials?\b']
  before_opening_name: ['(口服|静脉|常规|首选|单药|单纯|按需|[小大低中高]剂量|\d\. ?|\(\d\))*', '((an?|the|thorough|routine|oral|(low|medium|high)-dose|as-needed|intravenous|chest|brain|combination|thoracic|radionuclide|medical history and) )*']
  after_opening_name: ['(治疗|方案|单药|检查|化疗)?等?([,;。:.(]|$)', '( (alone|therapy|monotherapy|scans?|scanning|tests?))?([,;.:]|$| \(| (for|to|in|if|after|with|using|or)\b)']
  # A table's row that was flattened into a line: "Nausea 25 1 12 0".
  row_of_rates: ['(?P<name>[^\d(]{2,50}?)( <?\d+(\.\d)?%?( \(<?[\d.]+%?\))?){2,8}']
  forbidding: ['禁用|慎用|忌用']
