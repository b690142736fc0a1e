# The kinds of question. Adding one means adding an entry here.
#
# Phrases are regular expressions for lower-case, simplified text, separated by ";". The longest phrase wins; between
# equal ones, the first topic that fits the question's names. A topic whose relations the schema lacks is skipped, and
# every relation can also be asked by its wording in the schema.
#
#   relations  what the topic looks up; if_named adds to them where the question names the type of thing it wants or
#              asks yes or no; otherwise is tried where they give nothing; denied counts their negated facts in
#   opposed    the topic whose facts speak against this one; negated is the topic that "not" turns it into
#   verbs      "head VERB tail";  passives  "tail PASSIVE head";  weak  verbs that any other phrase overrules
#   links      words that are a verb only between a treatment and a problem
#   head, tail the two things to ask for: nouns that name them, the reply's title, and a question to suggest
#   main       the side that is usually asked for
#   several    "A and B" wants what holds for all, for any, or for all and failing that for each
#   gathers    every fitting name in the question counts, not just the nearest
#   offers     its answers are given to a patient, so contraindications are checked
#   warns      finding nothing is no reassurance
#   inherited  what holds for a class holds for its members
#   compares   with two names, it asks how they differ
#   attribute  keeps the attributes whose name matches, and other facts that have such a qualifier
#   priority   of two topics about one name in one clause the higher wins; the default is 1

topics:
  symptoms:
    relations: [HAS_SYMPTOM]
    main: tail
    several: all
    gathers: true
    verbs:
      en: presents? (with|as); manifests? (with|as); characteri[sz]ed by; looks? like; feels? like
      zh: 表现为; 表现出
    head:
      nouns:
        en: >-
          what (could|can|might) (it|this|that) be; what (does|could|might) (he|she|this patient|my patient) have;
          what is (wrong|going on); (?<=the )(likely |most likely |possible )?diagnosis(?= ?\??$)
        zh: 属于(什么|哪一?[种类])疾?病; (?<=什么)诊断; ^(什么|哪[些种])病症
      title: {en: "Conditions with {}", zh: "可出现{}的疾病"}
      question: {en: "Which diseases have the symptom {}?", zh: "哪些疾病会出现{}的症状？"}
    tail:
      nouns:
        en: >-
          (clinical |presenting |warning )?(symptoms?|signs?|manifestations?|features|presentations?); clinical picture;
          (physical|clinical|exam) findings; signs,? (and|or) symptoms; symptomatology; (present|manifest)(?= ?\??$)
        zh: >-
          (临床|症状)?(表现|症状|特征|特点|体征); 临床症状表现; 症见; 主症; 征兆; 前兆; 先兆; 症候; 病症; 病征; 病状; 征象; 迹象;
          表征; (?<=症)状; (?<=什么|何种|哪些)(感觉|感受|反应|不适|样子); (?<=啥)(感觉|感受|反应|不适); 什么样(子|的(不适|反应|感[觉受]))
      title: {en: "Symptoms of {}", zh: "{}的症状"}
      question: {en: "What are the symptoms of {}?", zh: "{}有哪些症状？"}

  diet:
    relations: [RECOMMENDED_FOR]
    main: head
    opposed: contraindications
    negated: contraindications
    offers: true
    weak:
      en: eat(en|ing)?; drink(ing)?; consumed?
      zh: 吃(?!.*治); 喝(?!.*治); 食用; 进食
    head:
      nouns:
        zh: 食疗; 食谱; 菜谱; 饮食(调理|建议|调养|指导); 饮食[上中]?(方面)?(应该?|需?要|有)?(哪些|什么)?注意(事项)?
      title: {en: "Foods recommended for {}", zh: "{}适宜的食物"}
      question: {en: "Which foods are recommended for {}?", zh: "{}适合吃什么食物？"}
    tail:
      title: {en: "Conditions for which {} is recommended", zh: "适合食用{}的疾病"}

  doses:
    relations: [HAS_DOSE]
    main: tail
    several: any
    offers: true
    priority: 2
    tail:
      nouns:
        en: >-
          dos(es?|ed|ing|ages?); posology; amount of; how much(?! does| is| will| would); (milligrams?|mgs?)(?<![0-9] mg)(?<![0-9]mg);
          (?<=how often )(do|should|can|is|to)(?!.* (check|monitor|test|measur|screen|scan));
          (?<=how )(to|(do|should|would|can) (i|you|we)) (take|give|use|administer|prescribe|start|titrate);
          how is(?= .{3,40} (taken|given|administered))
        zh: >-
          剂量; 用量; 用法(用量|与用量|和用量)?; 药量; 服法; 吃法; (使用|服用|给药|用药)(方法|方式|方案)(?<!的用药方案); 极量;
          (?<=怎么|如何|怎样)(吃|用|服用?|使用|给药|服药|打|注射); (吃|用|服用?|给|打|注射)(多少(?!钱|天)|多大量|几[片粒次颗袋包克支]|几毫克);
          多少(毫克|克|mg|g|毫升|ml|片|粒|量); [一每][天日次](吃|用|服用?)?(几[次片粒]|多少)
      title: {en: "Doses of {}", zh: "{}的剂量"}
      question: {en: "What is the dose of {}?", zh: "{}的剂量是多少？"}

  combinations:
    relations: [COMBINES_WITH]
    main: head
    several: all
    opposed: interactions
    negated: interactions
    verbs:
      en: >-
        combin(e|ed|es|ing|ations?)( with)?; in combination( with)?; together( with)?; concomitant(ly)?; concurrently;
        co-?(administered|prescribed); (taken?|used?|given?|mix(ed)?|paired|prescribed) (along )?with; mix; added to;
        at the same time; (?<!in)compatible
      zh: >-
        联用; (?<!适)合用; 同用; 同服; 同吃; 并用; 配伍; 搭配; 联合(使用|应用|用药|治疗)?; 配合(使用)?; 混[着合]?[吃用服];
        (一起|一块儿?|一同|同时)(吃|用|服用?|使用|喝|应用)
    weak: &using
      en: >-
        tak(e|es|en|ing); us(e|ed|ing); giv(e|en|ing); prescrib(e|ed|ing); receive; start(ed)?; continued?; try; recommend(ed)?;
        offer(ed)?; administer(ed)?; choose; eat(en)?; drink; advis(ed|able); appropriate; suitable; good; preferred;
        (taken?|used?|given?|prescribed?|eat) with
      zh: >-
        吃; 喝; 用; 服用?; 使用; 应用; 选用; 选择?; 接种; 换[用成]?; 采用; 口服; 外用; 食用; 擦; 涂; 抹; 输; 注射; 给予; 推荐; 建议; 适合; 适宜; 首选; 优选; 有好处; 有益
    head:
      title: {en: "Given together with {}", zh: "可与{}联用"}
      question: {en: "What can be combined with {}?", zh: "{}可以和什么药联用？"}

  treatment:
    relations: [TREATS]
    if_named: [RECOMMENDED_FOR]
    main: head
    opposed: contraindications
    negated: contraindications
    offers: true
    inherited: true
    verbs:
      en: >-
        treat(s|ed|ing|ments?|able)?; therap(y|ies); manag(e|ed|ing|ement); cures?; reliev(e|es|ed|ing); relief; alleviates?;
        remed(y|ies); (used?|given|prescribed|taken|indicated|approved|good|useful|helpful|effective|works?) (for|against);
        indicated; (helpful|effective|useful|beneficial)( in)?; helps?( with)?(?! (to )?(diagnos|prevent|detect|confirm)); controls?; get rid of; deal with; take care of;
        (?<=what )((should|can|do|would) (i|you|we|be) |to )(do|done)( now| next)? (about|for|with|if|when|in);
        (?<=what )(to|(should|can|do) (i|we|you)) do(?= ?\??$); (?<=the |are )options; next steps?; dealing with;
        (?<=be )used(?= ?\??$); works?(?= for| in| against); (drug|agent|medication)s? of choice
      zh: >-
        治疗?; 医治; 诊治; 根治; 根除; 治好; 治愈; 疗法; 缓解; 改善; 控制; 调理; 干预(措施|方法|手段)?; 处理; 处置; 解决;
        消除; 去除; 祛除?; 减轻; 矫正; 应对; 用于; 适用于?; 用来; (?<=怎么|如何|怎样)(办|是好|弄|医|止|才能?好|能好|恢复); 咋办; 咋整;
        (?<=么|何|啥|些|有|好|的)(办法|方法|法子|妙招); 有效; 有用; 管用; 有帮助; 克服; 调节; 调养; 康复(?=[吗么]); (?<=怎么|如何|怎样)康复; 愈合; 好起来; (?<=该|要)做些?(什么|啥)(?=[呢啊]?\??$); 良方; 秘方
    weak: *using
    head:
      nouns:
        zh: 治疗(方法|方案|方式|办法|手段|措施|原则); (?<=[和及与、])(方药|方剂|用药)
      title: {en: "Treatments for {}", zh: "{}的治疗"}
      question: {en: "How is {} treated?", zh: "{}怎么治疗？"}
    tail:
      nouns:
        en: indications?; uses; (?<=the )use of; purpose; benefits?; for(?= ?\??$)
        zh: 适应[症证]; 主治; 功能主治; 用途; 适用(范围|人群); (干|做)(什么|啥|嘛)(用|的)
      title: {en: "Uses of {}", zh: "{}的适应证"}
      question: {en: "What does {} treat?", zh: "{}治什么病？"}

  safety:  # a source never shows that something is safe: this asks for contraindications, and answers the opposite
    relations: [CONTRAINDICATED_IN]
    main: head
    opposite_of: contraindications
    priority: 3
    verbs:
      en: (is it )?(safe(ly|ty|r|st)?|ok(ay)?|all ?right|acceptable|harmless)( to (take|use|give|prescribe|eat|drink|continue))?
      zh: 安全性?; 放心

  interactions:
    relations: [INTERACTS_WITH]
    denied: [COMBINES_WITH]
    main: head
    several: any
    gathers: true
    warns: true
    inherited: true
    priority: 3
    verbs:
      en: >-
        (drug )?interact(s|ed|ing|ions?)?( with| between)?; interferes? with; incompatible;
        contra-?indicated (with|to (give|use|combine|take)); avoid(ed)?( with| (when|while) (taking|on|using))?
      zh: (药物)?相互(作用|影响); 交互作用; 冲突; 相克; 相冲; 相反; 配伍禁忌; 避免; 忌[口吃食]; (禁止|避免|禁|忌)(联用|合用|同用|同服)
    head:
      title: {en: "Interactions of {}", zh: "{}的相互作用"}
      question: {en: "What interacts with {}?", zh: "{}与哪些药有相互作用？"}

  contraindications:
    relations: [CONTRAINDICATED_IN]
    denied: [TREATS, PREVENTS, RECOMMENDED_FOR]
    main: head
    several: any
    gathers: true
    warns: true
    inherited: true
    priority: 3
    verbs:
      en: >-
        contra-?indicat(ed|ions?); contra-?indicated (with|to (give|use|take)); avoid(s|ed|ing|ance)?; unsafe; dangerous; harmful; risky; bad (for|in); (stay|keep) (away from|off);
        steer clear of; (with )?caution; cautious(ly)?; (advised?|recommend(s|ed)?) against; prohibited; forbidden; withh[eo]ld;
        discouraged; inappropriate; unsuitable; off limits; ineffective; useless; (of )?no (benefit|use|value); ruled out; no-no;
        (stopped|discontinued|held)(?= in)
      zh: >-
        禁用于?; 禁忌[症证]?(用于)?; 忌[用服吃食口嘴讳]?; 慎[用服食]于?; 禁[服食止吃]; 严禁; (?<!怎么|如何|怎样)避免; 少[吃喝用]; [吃用喝碰沾]不得; [吃用喝]不了; 避开; 回避; 慎重; 小心; 无效(?=的药); 停[用掉]?(?=哪|什么); 对(?=[^,，。]{1,12}(不好|不利)(?:的|\?|$));
        远离; 有害; 有(风险|危险); (?<=药|么|物)不(好|行|合适|适合|可以); 谨慎; 不安全; 不利; 戒
    head:
      title: {en: "To avoid in {}", zh: "{}应避免或慎用"}
      question: {en: "What should be avoided in {}?", zh: "{}有哪些禁忌？"}
    tail:
      title: {en: "Contraindications of {}", zh: "{}的禁忌"}
      question: {en: "What are the contraindications of {}?", zh: "{}的禁忌证有哪些？"}

  adverse_effects:
    relations: [HAS_ADVERSE_EFFECT]
    if_named: [CAUSES]
    main: tail
    several: any
    warns: true
    inherited: true
    priority: 2
    head:
      title: {en: "Treatments with the adverse effect {}", zh: "不良反应包括{}的治疗"}
    tail:
      also: [CAUSES]
      nouns:
        en: >-
          side[ -]?[ae]ffects?; (adverse|unwanted|undesirable|toxic)( drug)? (effects?|reactions?|events?); toxicit(y|ies); adrs?; harms;
          complications?
        zh: 不良(反应|事件|作用); 毒?[副负付]作用; 毒?副反应; 毒性(反应)?; 坏处; 害处; 并发症; 有(什么|哪些)(问题|风险|危害)
      title: {en: "Adverse effects of {}", zh: "{}的不良反应"}
      question: {en: "What are the side effects of {}?", zh: "{}有哪些不良反应？"}

  warnings:
    relations: [HAS_WARNING]
    main: tail
    several: any
    warns: true
    inherited: true
    tail:
      nouns:
        en: >-
          (black )?(box(ed)? )?warnings?; precautions?; (stop(ped|ping)?|discontinu(e|ed|ing)|taper(ed|ing)?|come off|wean off)( taking)?;
          abruptly; suddenly; washout; watch (out )?for; be careful
        zh: (黑框)?警[告示]; 注意(事项)?(?!.*(饮食|吃)); (突然|骤然)?停[药用服]; 骤停
      title: {en: "Warnings for {}", zh: "{}的警示"}
      question: {en: "What are the warnings for {}?", zh: "{}有哪些注意事项？"}

  monitoring:
    relations: [MONITORED_BY]
    main: tail
    several: any
    warns: true
    inherited: true
    priority: 2
    verbs:
      en: monitor(s|ed|ing)?( by| with| for)?; follow(ed)?([ -]up)?; surveillance; keep an eye on; track(ed)?
      zh: 监测; 监护; 随访; 定期(检查|复查|检测)
    head:
      title: {en: "What needs monitoring by {}", zh: "需监测{}的情况"}
    tail:
      title: {en: "Monitoring of {}", zh: "{}需监测"}
      question: {en: "What needs monitoring with {}?", zh: "{}需要监测什么？"}

  tests:
    relations: [DIAGNOSED_BY]
    otherwise: [MONITORED_BY]
    main: tail
    verbs:
      en: >-
        diagnos(e|es|ed|ing|is|tic)( by| with)?; work(ed)?[ -]?up; evaluat(e|ed|ing|ion); investigat(e|ed|ions?); confirm(s|ed)?;
        detect(s|ed)?; screen(ing|ed)?; (lab(oratory)? |blood |diagnostic )?test(s|ing|ed)?; labs; check(ed)?; rule out; (?<=to )stage; staged; staging; assess(ed|ment)?
      zh: >-
        (辅助|医学|实验室)?(检查|检测|检验|化验)(项目|科目|方法|手段|方式|指标)?; 诊断(方法|依据|方式)?; 确诊; 筛查; 排查; 复查; 测定; 评估;
        (检[查测]|查|测|看)出来?; 查; 判断; (?<=怎么|如何|怎样)知道; 确定; 确认
    weak: {en: used for}
    head:
      title: {en: "Conditions examined by {}", zh: "可用{}检查的疾病"}
      question: {en: "What does {} diagnose?", zh: "{}能检查什么病？"}
    tail:
      title: {en: "Tests for {}", zh: "{}的检查"}
      question: {en: "How is {} diagnosed?", zh: "{}需要做哪些检查？"}

  prevention:
    relations: [PREVENTS]
    main: head
    opposed: contraindications
    offers: true
    inherited: true
    priority: 2
    verbs:
      en: >-
        prevent(s|ed|ing|ion|ive|ative)?; prophyla(xis|ctic); protects? (against|from); (reduc|lower)(e|es|s|ing)? the risk;
        (?<=how )(to|(can|do) (i|you|we)) avoid
      zh: 预防(措施|方法)?; 防止; 防控; 防范; 防治; 防护; (?<=怎么|如何|怎样)(避免|防)
    head:
      title: {en: "Prevention of {}", zh: "{}的预防"}
      question: {en: "How is {} prevented?", zh: "如何预防{}？"}
    tail:
      title: {en: "What {} prevents", zh: "{}可预防"}

  complications:
    relations: [HAS_COMPLICATION]
    main: tail
    verbs:
      en: complicated by; progress(es)? (in)?to; develops? into; turns? into
      zh: 并发(?=什么|哪|[^，,。]*吗); 合并(?=什么|哪); (?<=会|可|易)并发; 发展[成为]; 演变[成为]; 转变[成为]
    passives:
      en: complicates?; secondary to
      zh: 继发于; 并发于
    head:
      title: {en: "Conditions complicated by {}", zh: "可并发{}的疾病"}
    tail:
      nouns:
        en: complications?; sequela[es]?; consequences
        zh: 并发症状?; 并发(疾病|病症); 合并症; 后遗症; (伴随|相关)(疾病|病症); 危害; 后果; 有(什么|哪些)(风险|危害)
      title: {en: "Complications of {}", zh: "{}的并发症"}
      question: {en: "What are the complications of {}?", zh: "{}有哪些并发症？"}

  accompaniments:
    relations: [HAS_SYMPTOM]
    otherwise: [HAS_COMPLICATION]
    main: tail
    several: all
    gathers: true
    weak:
      en: accompanied by; comes? with
      zh: 伴随着?; 伴发
    head:
      title: {en: "Conditions with {}", zh: "可伴随{}的疾病"}
    tail:
      title: {en: "What accompanies {}", zh: "{}可伴随"}

  differentials:
    relations: [DIFFERENTIAL_OF]
    otherwise: [HAS_SYMPTOM]
    main: head
    compares: true
    priority: 2
    verbs:
      en: >-
        differentials?( diagnos[ie]s)?; ddx; (distinguish|differentiate)(ed|d)?( from)?; (confused with|mistaken for|told apart from);
        mimics?; resembles?; looks? similar to; misdiagnosed( as)?
      zh: 相?鉴别(诊断)?; 混淆; 误诊[为成]?
    head:
      title: {en: "Differential diagnosis of {}", zh: "{}的鉴别诊断"}
      question: {en: "What is the differential diagnosis of {}?", zh: "{}需要和哪些病鉴别？"}

  causes:
    relations: [CAUSES, HAS_ADVERSE_EFFECT]
    if_named: [HAS_SYMPTOM, HAS_COMPLICATION, EXACERBATES, RISK_FACTOR_FOR]
    main: tail
    several: all
    inherited: true
    verbs:
      en: caus(e|es|ed|ing); leads? to; results? in; induces?; produces?; gives? rise to; brings? on; responsible for; explains?; contributes? to
      zh: 引起; 导致; 造成; 引发; 所致; 致使
    links:
      en: (gives?|makes?) (you|me|him|her|people|patients)
      zh: (会不会|会|容易|易|可能)(出现|发生|产生|有|得|使人|让人)?; (吃|用|服|打)[了后](?!.*(怎么|如何|什么药))
    passives:
      en: (caused|induced|brought on) by; due to; (be|coming|comes?) from; (a|the) result of; results? from; arises? from
      zh: 是因为; 是由于; 源于; 起因于
    head:
      also: [RISK_FACTOR_FOR]
      nouns:
        en: >-
          (?<=the )causes?; causes? (of|for); causes(?<!what causes)(?= ?\??$| and|,); a?etiolog(y|ies); reasons?;
          why(?!.* (use|used|useful|take|give|given|prescribed?|avoid|avoided|contraindicated|recommended)\b)
        zh: >-
          (发病|致病|形成|产生)?(病因|原因); 成因; 起因; 诱因; (?<=病)因; 病原体?(?!学); (为什么|为何|为啥)(?!要|不能|不宜|不可|可以|能|禁|慎|忌|用|推荐|不推荐); (怎么|咋)回事儿?;
          (?<=怎么|如何|怎样)(形成|得的|得上|来的|产生|发生|会得|会有|患上|染上)
      title: {en: "Causes of {}", zh: "{}的病因"}
      question: {en: "What causes {}?", zh: "{}是什么引起的？"}
    tail:
      also: [HAS_COMPLICATION]
      title: {en: "What {} can cause", zh: "{}可引起"}
      question: {en: "What does {} cause?", zh: "{}会引起什么？"}

  risk_factors:
    relations: [RISK_FACTOR_FOR]
    main: head
    several: any
    priority: 2
    verbs:
      en: (increas|rais)(e|es|ing) (the |your |my )?(risk|chances?|likelihood)( of| for)?; predisposes?( to)?
      zh: (增加|提高|升高)(?=.{1,20}(风险|几率|概率))
    head:
      also: [CAUSES]
      nouns:
        en: (risk|predisposing) factors?
        zh: (危险|风险|高危|易感|致病|发病|相关)因素
      title: {en: "Risk factors for {}", zh: "{}的危险因素"}
      question: {en: "What are the risk factors for {}?", zh: "{}的危险因素有哪些？"}
    tail:
      title: {en: "What {} raises the risk of", zh: "{}会增加患病风险的疾病"}

  aggravation:
    relations: [EXACERBATES]
    main: head
    several: any
    warns: true
    inherited: true
    priority: 2
    verbs:
      en: worsen(s|ing)?; exacerbat(e|es|ing); aggravat(e|es|ing); triggers?; precipitates?; provokes?
      zh: 加重; 加剧; 诱发; 恶化
    passives:
      en: worse; (worsened|exacerbated|aggravated|triggered|made worse) by
    head:
      nouns:
        en: (?<=the )triggers; triggers (of|for); triggers(?= ?\??$); (aggravating|exacerbating) factors
        zh: (加重|恶化|诱发)的?(因素|原因)
      title: {en: "What worsens {}", zh: "可加重{}的因素"}
      question: {en: "What worsens {}?", zh: "什么会加重{}？"}
    tail:
      title: {en: "What {} worsens", zh: "{}可加重"}

  kinds:
    relations: [IS_A]
    otherwise: [SEEN_IN]
    main: tail
    several: any
    verbs:
      en: belongs? to; (is |are )?classified (as|under); falls? (under|into); (kind|type|sort|class) of(?= \w+ is)
      zh: 属于(?!(什么|哪.{0,2})(疾?病|科|类?症)); 归属于?; 是(?=什么类|哪一?类)
    passives:
      en: includes?; (is |are )?divided into
      zh: 分为; 可分; (?<!中医)分(?=几|哪)
    head:
      nouns:
        en: subtypes?; members?; examples?; (?<=the )(kinds|types|forms); (kinds|types) of(?=.* (are there|exist)); classification
        zh: 亚型; 分型; 分类; 种类; 代表药物?; (?<=些|种)类型
      title: {en: "Kinds of {}", zh: "属于{}的有"}
      question: {en: "What belongs to {}?", zh: "哪些属于{}？"}
    tail:
      nouns:
        en: >-
          (?<=what )(drug )?class(?! of \w+s )(?!.* (treat|avoid|contra|use)); (?<=the )(drug )?class of;
          (?<=what )(class|kind|type) of (drug|medication|medicine)(?= is)
        zh: 类别; 属于(什么|哪一?[种类])(类型|系统)?的?疾?病
      title: {en: "What {} belongs to", zh: "{}所属的类别"}

  sites:
    relations: [LOCATED_IN]
    main: tail
    verbs:
      en: located( in)?; affects?(?= ?\??$| the \w+ ?\??$); (occurs?|arises?|originates?)(?= ?\??$)
      zh: 累及; 位于; 长在; 发生[在于](?=哪里|哪个部位|什么部位)
    head:
      title: {en: "Conditions located in {}", zh: "发生于{}的疾病"}
    tail:
      nouns:
        en: location; sites?
        zh: (发病|好发|病变|患病|病发)?(部位|位置); 病位
      title: {en: "Sites of {}", zh: "{}的发病部位"}

  spread:
    relations: [SPREADS_TO]
    main: tail
    priority: 2
    verbs:
      en: spreads? to; metastasi[sz]es?( to)?; spread(?<!is spread)(?= ?\??$); (sites? of metastas[ie]s|metastatic sites?)
      zh: (转移|扩散)[到至]; 转移的?(部位|途径); (?<=会|易|里|儿)(转移|扩散)
    head:
      title: {en: "Conditions that spread to {}", zh: "可转移至{}的疾病"}
    tail:
      title: {en: "Where {} spreads", zh: "{}的转移部位"}
      question: {en: "Where does {} spread to?", zh: "{}会转移到哪里？"}

  populations:
    relations: [COMMON_IN]
    main: tail
    priority: 2
    verbs:
      en: (common|prevalent|frequent) (in|among)
      zh: (多见|常见|好发|多发|高发)于; 多发生在
    passives:
      en: (?<=who )(gets|develops); (at (high )?risk (of|for)|prone to|susceptible to|likely to (get|develop))
      zh: 容?易[得患]; 易感染?
    head:
      title: {en: "Conditions common in {}", zh: "多见于{}的疾病"}
    tail:
      also: [RISK_FACTOR_FOR]
      nouns:
        en: risk groups?
        zh: (易感|易患|易得|好发|多发|高发|高危|发病)的?(人群|群体|年龄)
      title: {en: "Who gets {}", zh: "{}的多发人群"}

  departments:
    relations: [SEEN_IN]
    main: tail
    verbs:
      en: (seen|referred) (in|by|to); (?<=department )(sees|treats|handles)
      zh: 就诊于?; 就医; 挂号?; 看诊
    head:
      title: {en: "Conditions seen in {}", zh: "就诊于{}的疾病"}
    tail:
      nouns:
        en: departments?; special(ty|ity|ties|ists?); (?<=which )(doctor|clinic); (?<=what )(doctor|clinic); (kind|type) of doctor
        zh: (就诊|挂号|所属|治疗)?(科室|科别); (所属的?)?医学专科(?=是); (?<=么|个)部门; (?<=么|个|啥|些|种|哪|一)(专?科|门诊|医生)
      title: {en: "Departments for {}", zh: "{}的就诊科室"}
      question: {en: "Which department sees {}?", zh: "{}挂什么科？"}

  targets:
    relations: [TARGETS]
    main: tail
    inherited: true
    verbs:
      en: target(s|ing)?; inhibits?; acts? on
      zh: 作用于; 靶向(?!药|治疗); 抑制
    passives:
      en: (targeted|inhibited) by
    head:
      title: {en: "Drugs that target {}", zh: "作用于{}的药物"}
    tail:
      nouns:
        zh: (作用)?靶点
      title: {en: "Targets of {}", zh: "{}的靶点"}

  composition:
    relations: [CONTAINS]
    main: tail
    several: all
    verbs:
      en: contain(s|ing)?; (consists?|composed|made( up)?) of; (?<=what )is in; comprises?; how much
      zh: 含有?; 包含; [里中](含?有|用到?了?); 剂量; 用量; 用?多少克; 用多少
    head:
      title: {en: "What contains {}", zh: "含有{}的方剂或方案"}
      question: {en: "What contains {}?", zh: "什么含有{}？"}
    tail:
      nouns:
        en: what's in; ingredients?; composition; components?; constituents?
        zh: (药物)?(组成|构成); 成[分份]; 配方; 组方; 药味; 哪?几味药?
      title: {en: "Composition of {}", zh: "{}的组成"}
      question: {en: "What does {} contain?", zh: "{}的组成是什么？"}

  syndromes:
    relations: [HAS_SYNDROME]
    main: tail
    head:
      title: {en: "Conditions with the syndrome {}", zh: "可见{}的疾病"}
    tail:
      nouns:
        en: (tcm )?(patterns|syndrome types); tcm (syndromes?|patterns?)
        zh: (中医)?(证型|证候(类型)?); (中医)?(怎么|如何)?辨证(分型|论治)?; 中医分型; 中医分(?=几|哪)
      title: {en: "Syndromes of {}", zh: "{}的证型"}
      question: {en: "Which TCM syndromes does {} have?", zh: "{}有哪些证型？"}

  tongue:
    relations: [HAS_TONGUE]
    main: tail
    tail:
      nouns: {en: "tongue( signs?)?", zh: "舌象; 舌苔; 舌质; 舌(?=脉)"}
      title: {en: "Tongue signs of {}", zh: "{}的舌象"}

  pulse:
    relations: [HAS_PULSE]
    main: tail
    tail:
      nouns: {en: "pulse( signs?)?", zh: "脉象; (?<=舌)脉"}
      title: {en: "Pulse signs of {}", zh: "{}的脉象"}

  pathogenesis:
    relations: [HAS_PATHOGENESIS]
    main: tail
    tail:
      nouns: {en: pathogenesis; pathophysiology, zh: "(病因)?病机; 发病(机制|机理)"}
      title: {en: "Pathogenesis of {}", zh: "{}的病机"}

  actions:
    relations: [HAS_PRINCIPLE, TREATS]
    main: tail
    several: any
    head:
      title: {en: "What acts to {}", zh: "功效为{}的方药"}
    tail:
      nouns:
        en: actions?; functions?; (?<=the )effects? of; do(?= ?\??$)
        zh: 功效([与和及]?作用)?; 作用([与和及]功[效能])?; 功用; 功能; 药效; 好处
      title: {en: "Actions and uses of {}", zh: "{}的功效与主治"}

  # Attributes. Most graphs hold few of them; knowing the words keeps "what does treatment cost" from listing treatments.
  definition: &attribute
    relations: [HAS_ATTRIBUTE]
    main: tail
    several: any
    priority: 4
    attribute: defin|description|summary|定义|简介|概述|描述
    tail:
      nouns: {en: "definition; defined?", zh: "定义; 概念"}
      title: {en: "Definition of {}", zh: "{}的定义"}
  prognosis:
    <<: *attribute
    attribute: prognos|surviv|mortality|cure|预后|生存|治愈|死亡率
    tail:
      nouns:
        en: prognos[ie]s; survival( rates?)?; life expectancy; mortality; outlook; curable; fatal; (natural history|course); cure rate
        zh: >-
          预后; (治愈|死亡|生存|存活|复发)的?(率|概率|几率|期); 寿命; 能?活(多久|多少?年|几年|多长); 自愈; 严不严重; 严重(?=[吗么]);
          (?<=能|以|会)(完全|彻底)?(治得?好|治愈|根治|痊愈|好)(?=[吗么嘛]); 复发(?=[吗么])
      title: {en: "Prognosis of {}", zh: "{}的预后"}
  transmission:
    <<: *attribute
    attribute: transmi|contag|inherit|传染|传播|遗传
    tail:
      nouns:
        en: contagious; transmi(tted|ssion|ssible); hereditary(?= ?\??$); inherit(ed|ance); (?<=is )spread
        zh: 传染性?(?!病); 传播(途径|方式)?; 遗传(?!性)(方式)?
      title: {en: "Transmission of {}", zh: "{}的传播与遗传"}
  incubation:
    <<: *attribute
    priority: 5
    attribute: incubat|潜伏
    tail:
      nouns: {en: "incubation( period)?", zh: "潜伏期[是有]?(多[长久]|几天|多少天)?"}
      title: {en: "Incubation period of {}", zh: "{}的潜伏期"}
  frequency:
    <<: *attribute
    attribute: prevalen|inciden|epidemiol|发病率|患病|流行
    tail:
      nouns:
        en: prevalence; incidence; epidemiology; how (common|rare|likely); (percent(age)?|proportion) of
        zh: (发病|患病|得病|发生)的?(率|概率|几率|比例); 流行病学
      title: {en: "Frequency of {}", zh: "{}的发病率"}
  duration:
    <<: *attribute
    otherwise: [HAS_DOSE]
    attribute: duration|course|half.life|onset|周期|疗程|时长|半衰期
    tail:
      nouns:
        en: how (long|soon|quickly|fast); duration; half[ -]life; how many (days|weeks|months|hours|years)
        zh: 多久; 多长(时间)?; (?<=要|疗|吃|用)(几天|多少天); (几天|多少天)(才?能|可以|会)?好; 时长; (?<=疗)(周期|时间); 疗程(?=是|多|有|要|$|\?); 半衰期
      title: {en: "Duration for {}", zh: "{}的时长"}
  mechanism:
    <<: *attribute
    attribute: mechanism|pharmacol|机制|机理|药理
    tail:
      nouns:
        en: mechanism( of action)?; pharmaco(logy|kinetics); works?(?= ?\??$); metaboli[sz](ed|m)
        zh: (作用)?(机制|机理|原理); 药理(作用)?
      title: {en: "Mechanism of {}", zh: "{}的机制"}
  criteria:
    <<: *attribute
    attribute: criteri|staging|normal|标准|分期|分级|正常值
    tail:
      nouns:
        en: criteri(a|on); staging; goals?; target (range|level|value)s?; normal (range|values?|levels?); interpret(ation)?; sensitivity; specificity; equivalent
        zh: (诊断)?标准(?!治疗|剂量|方案); 分期; 正常(值|范围); (控制)?目标值?
      title: {en: "Criteria for {}", zh: "{}的标准"}
  availability:
    <<: *attribute
    attribute: cost|price|insur|storage|费用|价格|医保|贮藏
    tail:
      nouns:
        en: costs?; prices?; expensive; cheap(er|est)?; insurance; stor(ed?|age); manufactur(er|es); strengths; (?<=which )hospital
        zh: 费用; 多少钱; 价[格钱]; 花费; 医保; 报销; (哪[家个里些]|什么|好的|专科)的?医院; 医院(?=哪|最好|好); 哪里(?=治|看|买|能治); 保存; 贮藏; 厂家
      title: {en: "Cost and availability: {}", zh: "{}的费用与获取"}

# Where a question has no phrase of a topic ("drugs for gout"), the first of these whose types fit it.
implied:
  - {topic: kinds, head: [Drug, DrugClass], tail: [DrugClass]}
  - {topic: symptoms, tail: [Symptom]}
  - {topic: treatment}
  - {topic: diet}
  - {topic: tests}
  - {topic: composition, head: [Formula, Regimen]}
  - {topic: departments}
  - {topic: targets}
  - {topic: syndromes, tail: [Syndrome]}
  - {topic: sites, tail: [Anatomy]}
  - {topic: populations, tail: [Population]}
  - {topic: causes, head: [Factor, Gene]}

# Questions that want several topics at once. "a > b" asks b about the answers to a.
outlines:
  overview:
    words:
      en: >-
        tell me about; (general |all )?(information|info)( about| on)?; overview; summar(y|ise|ize); describe; means?; everything( about)?
      zh: 介绍; 简介; 概述; 概况; (所有|全部|相关)?的?(信息|资料); 什么意思; 什么叫; 啥叫; 何谓
    topics: [definition, kinds, symptoms, treatment, composition, actions, doses, contraindications, warnings, adverse_effects,
             interactions, tests, complications, syndromes, departments]
  pathway:
    words:
      en: (treatment|care|clinical|management) (pathways?|paths?|algorithm); pathway
      zh: (治疗|诊疗|临床|诊治|管理)(路径|流程|思路)
    topics: [tests, treatment, monitoring, complications, complications > treatment]
