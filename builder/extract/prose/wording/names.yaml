# How a name is recognised where the lexicon does not have it, and how it is trimmed. See README.md for the notation.

# A text that matches as a whole is a name of this type. The first type that fits wins.
shapes:
  Regimen: ['[a-z][a-z0-9-]{1,10} ?(方案| regimen)']
  DrugClass:
    - '[\w\-/ ]{1,16}(抑制剂|阻滞剂|阻断剂|拮抗剂|激动剂|利尿剂|类药物?|类抗生素|类抗菌药物?|类制剂)'
    - '抗[\w]{1,6}(药物?|剂)'
    - '([\w/-]+ ){1,4}(inhibitor|blocker|antagonist|agonist)s?'
  Drug: ['{drug_stem}({drug_form})?', '{han}{2,8}(注射液|胶囊|缓释片|控释片|口服液|滴丸|喷雾剂|疫苗)']
  Syndrome: ['{syndrome_name}']
  Formula: ['{han}{2,9}(汤|散|丸|饮|丹|煎|饮子|颗粒)']
  Scale: ['[\w\- ]{2,16}(量表|评分|问卷)', '([\w''-]+ ){1,6}(scale|score|questionnaire|inventory)']
  Examination:
    - '[\w\-/]{1,12}(检查|检测|测定|试验|造影|扫描|成像|超声|内镜|活检|培养|涂片|监测|显像|电图|镜|常规)'
    - '([\w/-]+ ){0,4}(tests?|testing|scans?|scanning|imaging|examinations?|x-rays?|biopsy|cultures?|counts?|\w+graphy|\w+scopy|\w+metry)'
  Procedure:
    - '[\w\-]{2,14}(?<!技)(术|疗法|移植|置换|透析|通气|训练|消融|放疗|化疗|氧疗)'
    - '([\w-]+ ){0,3}(\w+ectomy|\w+otomy|\w+plasty|transplantation|ablation|irradiation|resection|radiotherapy|chemotherapy)'
  Population: ['[\w<>≤≥~\-]{0,12}(儿童|婴儿|婴幼儿|新生儿|青少年|老年人|孕妇|妇女|女性|男性|运动员|人群)', '([\w-]+ ){0,2}{people_group}']
  Disease:
    - '[\w\-/]{1,14}((?<![疾发患致起治生])病|炎|癌|瘤|综合征|(?<![重轻对炎])症|疾病|衰竭|梗死|梗阻|栓塞|感染|中毒|溃疡|硬化|狭窄|损伤|不全|阻滞|结石|骨折|穿孔)'
    - '([\w''-]+ ){1,4}(disease|syndrome|cancer|carcinoma|disorder|failure|infection|deficiency|stenosis|injury)s?'
    - '([\w''-]+ ){0,3}[a-z]{3,}(itis|(?<!gn)osis|emia|aemia|pathy|oma|penia)'
  Symptom:
    - '[\w\-/]{0,10}{sign_ending}'
    - '([\w''-]+ ){0,3}(pain|ache|swelling|loss|weakness|problems?|changes?|disturbances?|impairments?|reactions?|toxicity|increased|decreased|elevations?|prolongation|\w+algia)'
    - '(difficulty|trouble|loss of|problems with|lack of|elevated|increased|decreased|impaired|reduced) [\w -]{3,30}'

words:
  han: ['[\u3400-\u9fff]']
  # Characters that spell foreign drug names by sound.
  sound:
    - '[阿埃艾安氨昂奥巴拜班贝倍苯比吡毕丙波泊铂伯博布雌达哒丹氮德迪地丁啶度多厄恩尔伐法凡非菲芬酚呋弗伏氟福甘戈格谷胍哈海环磺吉加甲卡坎康考可克奎喹拉来莱赖兰朗劳乐雷里立利林磷硫隆卢芦鲁仑伦罗洛氯马玛麦曼美门孟咪米莫姆那纳奈萘尼宁奴诺欧帕哌派泮培喷匹泼普齐羟嗪氢曲去瑞噻塞赛沙莎舍舒司斯丝索他坦特替酮图土托妥瓦万韦维伟文沃乌西昔烯硝辛溴亚氧伊依乙异吲英尤右左扎泽珠佐唑肟呐]'
  # Characters that writers use for one another in a drug's name.
  same_sound: [达哒, 米咪, 派哌, 塞噻, 定啶, 奎喹, 沙莎, 吡比, 氨胺]
  compound: ['复方']
  drug_stem:
    - '{sound}{2,6}(沙坦|地平|普利|洛尔|他汀|替尼|非尼|帕利|西利|单抗|西林|沙星|霉素|环素|拉唑|康唑|硝唑|替丁|列汀|列净|鲁肽|沙班|格雷|西泮|唑仑|西汀|卡因|司琼|司特|特罗|米松|他滨|替康|比星|膦酸|曲坦|韦|铂)'
    - '头孢{sound}{1,3}'
    - '\b[a-z]{2,}(tinib|rafenib|[a-z]nib|parib|ciclib|lisib|rasib|[uiaoe]mab|sartan|dipine|(?<!a)pril|olol|astatin|cillin|floxacin|mycin|cycline|prazole|conazole|gliptin|gliflozin|glutide|xaban|azepam|oxetine|triptan|setron|lukast|terol|platin|taxel|tecan|rubicin|[aeio]vir|dronate|tidine|semide|thiazide)\b'
  drug_form: ['[缓控常]释(制剂|剂型)|透皮贴[片剂]|缓释片|控释片|肠溶片|分散片|口崩片|贴片|贴剂|平片|缓释胶囊|胶囊|注射液|颗粒剂?|干混悬剂|雾化溶?液|混悬液|喷雾剂|气雾剂|片剂|片(?!段|状)']
  sign_ending:
    - '痛|胀|肿|痒|晕|咳|喘|泻|吐|汗|渴|疹|斑|闷|悸|颤|挛|麻木|无力|乏力|不适|困难|障碍|异常|紊乱|失调|升高|增高|降低|减低|下降|减少|增多'
    - '减退|减轻|增加|加快|过缓|过速|增生|出血|充血|损害|抑制|反应|毒性|模糊|丧失|不振|不良|不稳|不安|僵硬|迟缓|潮红|干燥|过敏|发育|延长|肿大|改变'
  syndrome_character:
    - '[疫风寒暑湿燥火热毒痰瘀饮气血阴阳津液精心肝脾肺肾胃肠胆经络脉表里营卫虚实亏损不足两俱郁滞阻结盛亢逆犯袭束壅蕴困伏扰动内外上下中闭脱陷固失宣降化生炽互凝衰弱伤耗蒙窍正邪未复恋髓海元神清浊食积浮越横乘侮感夹兼疫留停痹和调养运少太明厥蔽脑腑焦型,、]'
  syndrome_name: ['(?=.*[郁虚盛滞阻犯袭束热寒瘀亏足蕴结亢扰闭脱动])({syndrome_character}{3,14}证?|{syndrome_character}{2}[证型])', '([\w-]+ ){1,6}(deficiency|stagnation|stasis|heat|cold|dampness) (pattern|syndrome)']
  people_group:
    - 'adults?|child(ren)?|adolescents?|infants?|neonates?|newborns?|women|men|females|males|elderly|smokers|mothers|athletes'

  # Words in front of a name that narrow it.
  modifier:
    - '严重的?|[轻中重]{1,2}度|极重度|明显|显著|[急慢]性|亚急性|进行性|持续性?|反复|[双单]侧|[一二三ⅰⅱⅲi1-4]{1,3}度?[至~/、或-]?[一二三ⅰⅱⅲi1-4]{0,3}度|高度'
    - '(活动|难治|顽固|原发|继发|先天|遗传|特发|复发|转移|阵发|间歇|稳定|不稳定|快速|缓慢|缺血|出血|过敏|感染|细菌|病毒|药物|侵袭|播散|充血|阻塞|间质|坏死|症状|无症状|刺激|一过|迟发|自发|弥漫|体位|消化|迁延|室上|室|房|窦)性'
    - '(?:(?![的为是有和或及与在于可见发生致起并伴如者其他对疗]){han}){2}性(?<!特异性)(?<!敏感性)(?<!重要性)(?<!可能性)(?<!预防性)(?<!对称性)'
    - '(早发|晚发|中心|周围|闭角|开角|快速|[甲乙丙轻重]|危重)型|单纯|收缩期|(脚?踝|面|腹|胸|背|腰|颈|头|咽)部|[上下四]肢|皮肤|肌肉|关节|胸骨后'
    - '(non-?)?(severe|serious|moderate|mild|moderate[ -]to[ -]severe|mild[ -]to[ -]moderate|acute|chronic|active|uncontrolled|untreated|decompensated|unstable|persistent|resistant|refractory|symptomatic|asymptomatic|bilateral|congenital|primary|secondary|end-stage|fatal|juvenile|atypical|\w+-(induced|related|associated|responsive|onset)|(second|third)-degree|squamous|nonsquamous) '
  drug_modifier:
    - 'α[-、/]|(非|高)?(选择性|二氢吡啶类|麦角类|噻嗪类)|[长短中速]效|第[一二三]代|吸入性?|鼻用|复方|白蛋白结合型|低分子|单药'
    - '(non-?)?(selective|dihydropyridine|(long|short)-acting|(first|second|third)-generation|inhaled|intranasal|topical|systemic|single-agent|adjuvant|neoadjuvant|thoracic|live) '
  # Words behind a name that make it something else: 血压 is a test, 血压升高 a finding, 肺癌风险 neither.
  finding_after: ['(水平)?(明显|反跳性)?(升高|增高|降低|减低|下降|减少|增多|异常|延长|损害|受损|不全)', ' (increased|decreased|elevations?|prolongation|abnormalities)\b']
  spoils_after:
    - '(量|论$|重组|细胞|病毒(?!感染)|抗体|受体|基因|家族史|病史|指南|学会|协会|中心|门诊|专科|组织|样|耐药|抵抗|浓度|尿(?![量频急痛])|酚|酶|诱导|性(?![别质能功])|相关性?(?!的))'
    - '[ -](precursors?|derivatives?|deplet|analog|pills?|deficien|production|withdrawal|dose|dosage|allerg|requirement|metaboli|concentration|screening|risk|survivors?|deaths?|mortality|receptors?|cells?|virus|antibod|resistan|refractory|naive|free\b|induced|related|associated|responsive|like\b|sensitive|society|committee|staging|foundation|association|research|arm\b|group\b|levels?\b|plus"|treated\b)'
  # A name does not start at the second character of one of these.
  split_word: ['[降减]低|[升增提]高|治疗|[发产]生|引起|导致|[排切]除']
  drug_like:
    - '{sound}{2,6}[素酮胺嗪唑啶平定林芬酯苷酸醇钠宁星松龙特敏酚明因烷]|{sound}{3,7}'
    - '\b(?!{plain_word}\b)[a-z]{3,}(ine|ide|ium|ole|one|[^i]ate|il|ol|pam|[tr]an|[^a]in|[ae]nt(?<=p[ai]nt)|stat|cept|vec)\b'
  plain_word: ['(base|guide|out|dec|sa)line|routine|determine|(prov|dec|outs|bes)ide|alone|\w*(er|tr|qu|im|ar|lu|ul|ul|iz|sp|ip|ic|nd|in|al|ed|op|st|rm)ate|within|median|protocol|control|until|begin|(medic|vacc|exam|comb|ur)ine|hormone|protein|margin|origin|alcohol|medium|milligram']
  drug_list_gap: ['(单药)?(、|或|和|及|\+|联合)', ',? (and|or|plus) |, | ?\+ ?']
  after_listed_drug: ['$|[、,;。()+或和及等]|联合|治疗|单药', '[.,;)]| \(| (and|or|plus|are|is|may|can|for|should)\b']
  dosed: ['[ :(]?(每次|每日|每天)?{number}( ?[~-] ?{number})? ?(mg|[µu]g|mcg)(?! ?/ ?[dm]?l)']
  before_long_name: ['(?<![^、,;。:(和及或的行用予])(推荐|建议|[可应]?(使用|应用|采用|进行|给予|接受|选择)|常规|定期|早期|[行做])*+']
  long_name: ['(?:(?![和及或的行用予])[\w-]){2,10}?']
  long_procedure: ['{before_long_name}(?P<name>{long_name}(疗法|训练|[电磁]刺激|(切除|成形|置入|植入|引流|消融|吻合|减压|清除|修补|置换)术|移植))']
  long_scale: ['{before_long_name}(?P<name>{long_name}(量表|问卷))']
  long_examination: ['{before_long_name}(?P<name>{long_name}(镜检查|造影|激发试验|显像|活检))']
  idle_ending: ['症状|患者|发作', ' (symptoms?|attacks?|control|patients?)']
  due_to: ['后|(引起|导致)的|(所致|相关性?)的?']
  referring: ['\b(this|these) ']  # "this antiviral drug" is the drug before it
  action_after: ['作用|剂(?![量型末峰])']  # 镇静作用 and 脱水剂 name no complaint
  radical_before: ['二氢|去[甲氧]|[羟苯吩]']  # 二氢睾酮 is not 睾酮
  spoils_before: ['(非|抗|类|non-?|anti-?)']

  # Too general to be a name.
  generic:
    - '(其他|其它|上述|以下|下列|各种|多种|相关|一些|部分|全身|局部|常见|主要|严重|临床|基础|慢性|一般|常规|辅助|必要|典型|此类|该|本|这些)*的?(疾?病|症状|体征|表现|并发症|合并症|不良反应|副作用|反应|毒性|药物?|用药|治疗|药物治疗|疗法|方案|检查|检测|试验|监测|因素|危险因素|异常|障碍|改变|损伤|损害|患者|病人|人群|评分|量表|诊断|疗效|病变|预防|综合征|抑制剂|激动剂|拮抗剂|制剂|死亡|复发|转移|升高|增高|降低|下降|减少|增加|减轻|延长|抑制|临床试验|实验室检查|{drug_form}|起病|并发|原发病|基础病|慢性病|急症|重症|轻症|兼症|主症|禁忌症|适应症|[轻中重一二三]度|总分)'
    - '(blood and lymphatic( system)?|cardiac|eye|gastrointestinal|general|hepatobiliary|immune system|metabolism and nutrition|nervous system|psychiatric|vascular|renal and urinary|(skin and )?subcutaneous tissue|connective tissue|mediastinal) disorders|investigations|(grades? [\d≥-]+ )?aes?|[ivx]+[abc]?|risks?|due|exposed|(in)?frequent|persistent|continuous|occasional|rare|common|referrals?|(adjuvant|maintenance|palliative) (treatment|therapy)(?<!palliative therapy)|resectable disease|hours?|days?|exposure|comorbidit(y|ies)|(\w+ )?(collaboration|coordination|availability)|(primary|secondary|usual|routine) care|history( of)?|over|recommendations?|inability|living|workplace'
    - '((other|some|many|higher|greater|these|those|such|this|the|any|all|certain|various|common|serious|severe|general|further|additional|similar|several|medical|clinical|(non-?)?motor|significant|drug|standard|systemic|adverse|side|routine|specific|fatal|chronic|underlying|associated|primary|recurrent|following) )*(diseases?|disorders?|conditions?|symptoms?|signs?|problems?|changes?|complications?|(side[ -]|toxic )?effects?|events?|reactions?|toxicit(y|ies)|drugs?|medications?|medicines?|agents?|treatments?|therap(y|ies)|regimens?|tests?|testing|procedures?|factors?|patients?|people|syndromes?|inhibitors?|scores?|scale|loss|death|failure|placebo|history|others?|features?|options?|causes?|increased|decreased|none|impairments?|examinations?|observation|progression|recurrence|relapse)'
  # A text with one of these is a clause, not a name.
  not_in_name:
    - '[,;:。?!=%<>≤≥()|]|mmol|\bmg\b|的|了|是|在|为|与|对|将|把|被|从|而|但|且|则|即|均|也|都|较|更|很|最|其|该|此|这|那|等|者|如|若|于|以|及|或|和|时(?!间)|可(?![卡待的逆乐])|(?<![反适效供感])应(?!激|性)|需|须|宜|有|无(?![力汗尿痛创症])|未|没|已|仍|常(?<![异失正]常)(?!规)'
    - '^(舌[淡红胖质苔]|苔[白黄薄]|脉[弱细沉浮滑弦数])|一[种类些]|目标|包括|出现|发生|引起|导致|进行|使用|应用|给予|采用|建议|推荐|考虑|注意|避免|根据|通过|提示|显示|研究|患者|治疗后|表现|可能|影响|存在|认为|属于|作用|情况|方面|原则|方法|见表|详见|多见|少见|主要|一般|部分|少数|多数|什么|如何|怎么|诊断|预防|处理|评估|常用|定义|分类'
    - '\b(is|are|was|were|be|been|being|has|have|had|may|might|can|could|should|must|will|would|do|does|did|not|no|that|which|who|whose|when|where|while|whereas|if|because|although|but|than|as|they|it|its|their|he|she|we|you|your|this|these|those|there|also|includes?|including|such|and|or|for|from|by|at|per|see|what|how|why|patients?|people|study|studies|trials?|table|figure|more|most|some|occurs?|occurred|causes?|using|used|usually|often|however|especially|particularly|other|about|after|before|during|into|all|society|committee|division|institute|college|organi[sz]ation|network|group|increase[sd]? (the )?risk|exacerbates?|requires?|called|causing|producing|^(an?|the|of|in the|reduce)|^\w+ing (the|an?)|\w+ (condition|medication) \w+|nevertheless|therefore|moreover|furthermore|union|worsens?)\b|\b(of|in|to|with|on)$'

  # Dropped from the front and the end of a listed name.
  item_opening:
    - '(部分|少数|多数|个别|有些|有的)(患者|病人|病例)?|严重[者时]|重者|甚至|甚则|有时|偶尔|同时|此外|另外|其次[为是]?|以及|特别是|尤其是|例如|比如|如(?!厕)|包括|伴或不伴有?|其他|一些|各种|已知'
    - '(?:[也还亦并且又或常多偶可会能易均兼少罕]|可能|可以|常常|往往|主要|逐渐){0,4}(伴有|伴发|伴随|伴|出现|发生|表现为|引起|导致|合并|并发|患有|存在|见|有)|[或并及和与但故]|对于?(?!.*过敏)'
    - '(and|or|also|an?|the|some|any|other|even|possibly|sometimes|often|rarely|occasionally|usually|especially|particularly|mainly|known|new|both|either|worsening|unexplained|those with|(patients|people|individuals) with|in (rare|some|severe|extreme) cases|less (commonly|often)|such as|including|e\.g\.,?|for example|(prophylaxis and |the )?treatment of|thorough|routine|(increased )?risk of|(cause or )?exacerbate|(history of or )?current|a variety of|symptoms of|increased incidence of) '
  item_closing:
    - '等.*|三联[征症]$|的?(患者|病人|者)$|(为主|起病|多见|常见|明显|之一|为特征|为主要表现|的发生|的?(风险|危险)).*|(水平|变化|情况)+$'
    - ' (that|which|who|when|while|if|because|due to|caused by|resulting|leading|such as|including|especially|particularly|(?<!exposure )(?<!inability )(?<!sensitivity )to (?!\w+ (severe|moderate))|in (?!the (chest|limbs|urine|blood|sputum|stool))|at |during|after|before|from|for|with (?<!problems with )(?<!difficulty with )|as |may|can|is|are|were|was|has|have|occur|refers|results).*|,? (etc\.?|or|and)$'
  formula_stem: ['(?<![^》]){formula_letter}{2,9}(汤|丸|(?<![发消解外内涣耗布宣疏分辛能而])散)(?=,|方在)']
  class_stem: ['\bplatinum(-based)?\b', '\banti-[a-z]{2,5}[-()a-z\d]{0,6}(-targeting)? (agents?|therap(y|ies)|antibod(y|ies))', '(?<![a-z0-9-])[a-z][a-z0-9/-]{1,9} ?(抑制剂|拮抗剂|激动剂)', '\b(?!{function_word}\b)[a-z][a-z0-9/-]{1,5}(?<![a-z]{5}) (inhibitor|antagonist|agonist)s?\b']
  regimen_word: ['(?<=[a-z]) ?(方案|regimen)$']  # TC方案 is the TC of the dose table
  function_word: ['an?|the|and|or|of|with|this|that|new|oral|other|any|for|to|is|as|by|in|both|two|one|such']
  release_form: ['[缓控]释|贴|透皮|肠溶|口崩']
  release: ['(extended|sustained|controlled|modified|prolonged|immediate|slow)[ -]release']
  release_before: ['[缓控速]释|(雾化)?吸入性?|鼻用', '({release}|inhaled|intranasal|topical) ']
  idle_before_drug: ['单药|第[一二三]代', '(single-agent|(first|second|third)-generation) ']
  release_after: [' \(?{release}\)?| (er|xr|xl|sr|cr|patch(es)?)\b']
  between_names: [' ?\([^()]*\)|[()]|^(单药|方案|治疗|化疗|类药物?|类|药物)+|^( monotherapy| alone|([ -]based)? chemotherapy)|(?<=[、和或及])(口服|静脉|其他)']

  separator: ['[,;、]|和\(或\)|或\(和\)|和/或|以及|或者|甚至|(?!(?<=[度级期型])[和及或与](以[上下]|[二三四][度级期]))[和及或与]|(?<={han}{2})/|\n', ' (and/or|and|or|as well as|including|such as) |(?<=[a-z]{3})/(?=[a-z]{3})']
  # The list ends with the entry that holds one of these.
  list_end: ['等|为主|起病', '\b(that|which|who|when|while|because|due to|caused by|resulting|leading|but|although)\b']
  turning_away: ['但|然而|而(?!且)|对于']  # after a comma, these open a clause about something else
  # "A、B等检查异常": what follows 等 completes every entry.
  belongs_to_next: ['等.{0,3}(异常|升高|增高|降低|下降|感染|部位|处)']
  clause_word: ['\b(is|are|was|were|has|have|may|can|should|which|that|who|but|although|they|it|people|patients)\b']
  unchecked: ['未(控制|治疗|纠正|经)|无法']  # these name a state, not an absence
  no_list: [' to (?!(moderate|severe)\b)']  # "causes dopamine to rise and…"
  gain: ['(decreased?|reduc\w+|lower)( in)? (incidence|risk|mortality)|\b(improve\w*|superior|better|benefits?|longer survival)\b']
  no_patients: ['{exception}|{person}[应需须宜]']
  absent: ['(常|多|通常|一般|可)?(无(?![力汗尿])|未|没有|不伴|不会|不(?=恶|发|咳|渴|痛))', '(no|without|not|absence of|except|unless)\b']
  # An entry that only shares the last word of the next: "pelvic or abdominal pain", 白细胞和血小板减少.
  adjective: ['[a-z]{2,}(al|ic|ous|ive|ar|ary|ed|ent|ant)|m[ai][jn]or|mild|moderate|severe|acute|intense|new']
  half_before: [',? (and|or) |, ']
  # One English word that no lexicon has is a symptom only if it ends like one.
  clinical_ending: ['(ia|is|ism|ea|ing|ion|ity|cy|thy|gy|gie|ma|us|ache|pain|ness|rrhage|ence|ance|spasm|ure|cardia)s?$']
  before_entry: ['导致|引起|所致的?|出现|发生']
  # Narrows a contraindication, which is then kept whole.
  limit_after: ['的?(病史|史)', ' (is|are|of|below|above|with|who|that|due to|caused by|when|if|after|before|during|unless|receiving|taking|to|in the|requiring)\b']
  state: ['\d|过敏|者|{person}|{person_group}', 'hypersensitiv|allerg|pregnan|history|lactat|breast-?feed']
  name_break: ['[,;。:、)]|[和及或与的是为有如于因行用予]|包括|出现|发生|导致|引起|合并|通过|考虑|选择|注意|排除|警惕']
  tcm_name: ['中医|古代|祖国医学']
  not_a_definition: [':$|危险因素|原因|并发症|首选|最常见的', '\b(risk factor|cause of|complication|option|symptom of|contraindication|side effect|alternative|problem for)\b']
  after_herb: ['$|[\W\d]|[等和及与或可能为是有的具对用配主治味性煎禁忌慎不]']
