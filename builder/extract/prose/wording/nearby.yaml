# Words that make a name in the same clause a candidate for a fact. See README.md for the notation.
words:
  use:
    - '推荐|建议|首选|次选|优先|选[用择]|可(以)?(使用|应用|用|给予|予|考虑|采[用取]|行|加用|改用|作为|试用|尝试|联合)|[应宜需须]{c}{0,10}?(使用|应用|给予|予以|考虑|采[用取]|进行|加用|启动|开始|接受)|[应宜需须][用行予]|合理的|给予|有效|获益|适用|常用|为主|主要(药物|方法|手段|措施)|(治疗|药物|方案|方法|措施|手段)(主要)?(包括|有)|[一二三]线|更换为|被批准|标准(治疗|方案)|改善|缓解|有助|有益'
    - '\b(recommend\w*|offer\w*|used|useful|of use|options?|alternatives?|effective|benefits?|beneficial|preferred|(first|second|third)[ -]line|of choice|mainstay|standard (of care|treatment|therapy)|treated|treatments?( \w+)? (includes?|are|is|consists?)|approved|indicated|appropriate|prescribed|(should|may|can)( also)? be (given|considered|started|tried|added)|improves?|relieves?|helps?|helpful|reasonable|(drugs|medications|agents) (are|include))\b'
  graded_use: ['{use}|使用|应用|进行|采用|可|应']  # where the sentence carries a grade
  no_interaction: ['无|未见|没有|不影响|不明显', '\b(no|not(?! (recommended|be used|use))|without|unlikely)\b']
  # Before a name, these make it a comparator, a past treatment or an exception.
  aside_from:
    - '[与较比除对]|控制|限制|减少|优于|劣于|不如|代替|替代|停用|停止|耐受|接受过|既往|经|不适合|拒绝|排除|无|没有|不伴?'
    - '\b(than|to|versus|vs\.?|unlike|without|despite|instead of|compared with|not|no|after|before|on|prior|previous|failed|stopping|from|due to|by|except|eligible for|candidates for|feature of|division of|(role|effects?|activity|action|levels?|loss|lack|production|breakdown|release) of) (the |an? )?'
  not_offered: ['(治疗)?([前后时]|期间|过程|无效|失败|耐药|相关|引起|导致|所致|者|的患者|相比|禁忌|史|的?(使用)?指征|剂量|的疗效)', '[ -](induced|related|resistan|refractory|failure|toxicit|use\b|naive|pretreated|exposure|levels?)']
  relieving: ['{relieve}|用于|预防', '\b({relieves}|treating|prevents?|requires?) ']
  occurring: ['出现|发生|可见|引起|导致|偶|常见|少见|罕见|报道', '\b(occur\w*|reported|observed|caus\w+|develop\w*|incidence|experienced?)\b|\d%']
  symptom_word: ['症状|表现|体征', '\b(symptoms?|signs|manifest\w*|presents? with)\b']
  testing: ['推荐|建议|应|可|需|首选|有助|用于|常用|必要|重要|包括|进行|行|方法|价值', '\b(recommend\w*|used|useful|perform\w*|should|includes?|confirm\w*|shows?|helps?|detect\w*|done|required|obtain\w*|offer|consider)\b']
  diagnosing: ['确诊|金标准|(有助于?|用于|明确|协助)(早期)?(诊断|筛查)|诊断.{0,8}(方法|依据|手段|价值)', 'to (diagnose|confirm)|gold standard|diagnosed (by|with an?)|diagnosis (is|can be) (made|confirmed|established)']
  # Behind a test, these make it a result.
  reading: [' ?([<>≤≥=\d]|正常|阴性|阳性|[达在为]\d|水平|控制|目标)', ' (of|below|above|less|greater|under|over)\b']
  ordering: ['\b(offer|consider|carry out|measure) (an? )?((very )?urgent,? |direct access |serum )*']
  cause_word: ['病因|病原|致病|引起|导致|所致', '\b(caus\w+|implicated|responsible)\b']
  provoking: ['诱发|诱因|对比剂|造影剂', '\b(triggers?|allergens?|screening)\b']
  telling_apart: ['鉴别|区[别分]|混淆|误诊', '\b(considered|distinguish\w*|differentiat\w+|similar|mimic\w*|confused|ruled? out)\b']
  risk_word: ['风险|危险', '\brisk\b']
  risk_factor: ['(危险|高危|风险)因素', 'risk factors?']

  # For the verifier.
  sentence_end: ['[。.;:!?)\]]"?$']
  garble: ['[∞¨㈣‘]|{han}[a-z]{han}[a-z]{han}|{han}\d{3,}[\]|j]']
  # For the extractor's triples.
  drug_event: ['{adverse}', '\b(events|toxicit(y|ies))\b']
  ruling_out: ['[禁慎忌勿]|{negation}', 'contra-?indicat|caution|unsafe|danger']
  added_herb: ['[同加得去佐合]以?{treatment_mark}']
