# What limits, weakens or reverses a statement.
words:
  c: ['[^,;。:]']  # one character of the same clause
  negation:
    - '不(推荐|建议|主张|提倡|支持|宜|应该?|能|可以?|得|要|需要?|必|予|再|作为(?!首选|一线)|常规(?=推荐|使用|应用|给予)|会|适[合宜用]|增加|引起|导致|影响|属于|是)(常规)?|(?<![有])无(需|须|效(?![的者时后或])|益|助于)|避免|禁止|禁用|忌用|切忌|勿|不[用取做]|不进行|没有|并[不未非]|未(见|能|发现|显示|证实)|停用|停止'
    - '\b((should|must|do|does|did|can|could|may|will|is|are|was|were|has|have) (not|never)( routinely)?( be)?( (offer|use|give|recommend|prescribe)(e?d|n)?)?|cannot|\w+n''t|not( routinely)?( recommended)?|never|no longer|(recommends?|suggests?|advises?) (against|not)|discouraged|against (the )?us\w+|avoid(ed)?|ineffective|neither|nor|no|fail(s|ed) to)\b'
  lacking: ['(?<!有)(?<!或)(无|没有|不伴有?)(明显的?)?', '(?<!or )\b(without|absence of) ']
  advising_against: ['不(推荐|建议|主张|宜|应)|避免|禁止', '\b((do|should|must) not( be)?( (offer|use|give))?|not recommended|avoid|ineffective)\b']
  # With one of these a sentence neither affirms nor denies a treatment.
  doubt:
    - '证据(尚|仍)?(不足|有限|不充分)|缺乏.{0,12}(证据|依据|研究)|[尚暂]?无.{0,8}(证据|依据|定论)|尚[不未待需]|有待|争议|仍需.{0,12}(研究|验证|证实)|是否|能否|不(完全|十分|甚|能)?(明确|确定|确切|清楚|肯定)|不(作为?|是)?.{0,8}首选|正在(进行|研究|开展)|未获?批准|曾经?用|过去|疗效(不佳|有限|欠佳)$|难以|在研'
    - '(insufficient|no|little|limited|lack of|not enough|weak|poor|conflicting)( \w+){0,2} (evidence|data)|evidence( \w+){0,5} (is|are|was) (insufficient|lacking|limited|weak|poor|mixed)|unclear|uncertain|unknown|unproven|controversial|whether|investigational|experimental|(being|been|was|were) (stud|investigat|evaluat|test|explor|examin)\w+|under (study|investigation|evaluation)|not (yet )?(been )?(established|approved|known|certain|clear|studied)|historically|formerly|was once|in the past|not (the )?first[ -](line|choice)|\?'
  no_benefit:
    - '未(能|见|显示|发现|达到|改善|降低|延长)|无(显著|明显|统计学)?(性?差异|获益|改善|意义)|差异无|不优于|并[不未]|阴性结果|失败$'
    - '\bno (\w+ ){0,3}(benefit|difference|improvement|advantage|effect)|not (\w+ ){0,2}(improve|superior|significant|differ|reduce|prolong|show|demonstrate)|fail(s|ed) to|similar|inferior|worse'
  trial:
    - '研究|(?<!激发)(?<!舒张)(?<!皮肤)(?<!点刺)试验|荟萃|meta分析|系统评价|随机|安慰剂|对照组|治疗组|报道|入组|纳入'
    - '\b(trials?|stud(y|ies)|meta-analys[ie]s|randomi[sz]ed|randomly|placebo|cohorts?|phase (i{1,3}|[123])|enrolled|arms?|rcts?|series|participants|investigators|researchers|(patients|who) (were|received))\b'
  # Describes who took part, so its diseases are no harms.
  baseline: ['基线特征|中位年龄', 'baseline characteristics|demographic|(median|mean) age|caucasian|population characteristics']
  statistics: ['\b(hr|rr|or|ci)\b ?[,=:]? ?\d\.\d|95% ?(ci|confidence)|\bp ?[=<>≤] ?0?\.\d|\bn ?= ?\d|hazard ratio|median (os|pfs|overall|progression|survival|follow)|中位|\bet al\b|\bdoi\b|\[[jzmsr](/ol)?\]|\d{4}[,;] ?\d+ ?\(\d+\)']
  comparison: ['相比|相较|优于|劣于|对比|比较|相当|类似|代替|替代(?!治疗)', '\b(versus|vs|compared?|comparing|comparison|than|instead of|replaced)\b']
  possible: ['可能|或许|也许|有望|提示', '\b(might|possibly|perhaps|appears? to|seems? to|(?<!we )(?<!panel )suggests? that|probably|thought to|believed to|suspected to)\b']
  strength:
    - '[绝相]对禁忌|慎重|禁用|慎用|忌用|禁忌(?![证症])|禁止|不推荐|不建议|强烈推荐|首选|优先|次选|备选|可以?考虑|酌情|必要时|推荐|建议|必须|应当|(?<![反适效相])应(?![用激])|不宜|避免|谨慎'
    - '\b((should|may|can|must)( also)?( be)? (offer|consider|use|give|administer)\w*|(strongly )?recommend(ed|s)?|do not (offer|use)|not recommended|offer|consider|suggests?|preferred|contraindicated|(with )?caution|avoid\w*)\b'
  recommending: ['推荐|建议|(?<![反适效相])应(?![用激])|首选|宜|必须|可以?考虑|可给予|可选|优先', '\b(should|must|recommend\w*|offer\w*|consider(ed)?|preferred|we suggest)\b']
  level: ['[ⅰⅱⅲⅳi1-4一二三]{1,3} ?[abc]?']
  grade:
    - '({level}|[a-d]) ?[级类] ?(推荐|证据)([,、;] ?({level}|[a-d]) ?[级类] ?(证据|推荐))?'
    - '(推荐|证据)(等级|级别|强度|类别|质量|水平):? ?({level}|[a-d]|[强弱高中低])[级类]?([,;、] ?(推荐|证据)(等级|级别|强度|类别|质量|水平):? ?({level}|[a-d]|[强弱高中低])[级类]?)?'
    - '([高中低]|极低|中等)(质量|等级)?证据[,、;][强弱]推荐|[强弱]推荐([,、;](.{1,4}证据|证据.{1,6}?(?=\))))?'
    - '(?<=\()({level}[级类]? ?[,、/] ?[a-d]级?|[1-3] ?[a-d]|[12][ab]?类)(?=\))'
    - 'evidence quality: [\w ]+; strength of recom-? ?mendations?: \w+|level of evidence:? [a-d1-4]\w{0,3}|\b(strong|weak|conditional) recommendation([,;] [\w -]{3,25}(evidence|certainty))?'
    - '\bclass (i{1,3}|[123])[ab]?[,;] (level( of evidence)?|loe):? [a-c](-\w+)?|\bgrade [a-d]\b|\b[a-d] recommendation(?=\))|\b(evidence|level) [a-d](?=\))'
  split_class: ['(ⅱ|\bii) ?b ?(类推荐|级推荐|[,/|] ?[a-c]\b)', '\bclass (ii|2)b\b']
  third_class: ['(推荐(等级|级别|强度|类别):? ?|class )?(ⅲ|iii|3(?=:))(?![a-d期]| ?级证据)']
  incidence: ['(罕|偶|少|常|多)见', '\brare(ly)?\b|\buncommon\b|\b(most )?common(ly)?\b']
  # In such a sentence a percentage is not how often the effect occurs.
  partial_rate: ['导致(停药|减量)|[3-4]级|严重', 'le(d|ading) to|serious|fatal|grades? [3-5]']
  percentage: [' ?\( ?(?P<share>[<>≥≤]?=? ?\d+(\.\d+)?%)']
  severity: ['严重|极?[轻中重]{1,2}度', '\b(severe|moderate|mild)\b']

  # Conditions. Each is kept as written.
  person: ['患者|病人|患儿|病例|人群|(?<![或作学笔前后二两三记])者|(?<=发作)者', '\b(patients?|people|persons|individuals|those|anyone|{people_group})\b']
  person_group: ['成年?人|儿童|小儿|婴幼儿|婴儿|新生儿|青少年|老年人?|高龄|孕妇|妊娠期?|哺乳期|妇女|女性|男性']
  verb:
    - ' (?<!who )(?<!that )(?<!which )(should|may|must|can|could|might|will|(?<!who )(?<!that )(?<!which )(?<!and )(?<!or )(?<!to )(is|are|have|has|need|needs|require|requires|benefit|experience|develop)|we|clinicians|offer|consider|often|usually|typically|commonly|includes?)\b'
  condition:
    - '(?<![^,;。:])(但|而|且|因此)?(?P<kept>(如果|如(?=[有无果需不出发合患存为已未仍能病经])|若|当(?!归|前)|一旦|除非|假如){c}{2,50})'
    - '(?P<kept>(仅限于|只限于|仅用于|仅适用于|仅在|只有|前提是){c}{2,50}|(?<![切排清消摘去解])除{c}{2,30}外(?![科周源])(?!,?{c}{0,10}[还也亦尚])|[^,;。:(]{2,20}除外)'
    - '((?<![^,;。:(])(但|而|且|或者?|因此|其中|尤其是?|特别是|推荐|建议|[①-⑳])?(对于|针对|对(?!症)|在)?|(?<=用于)|(?<=对于)|(?<=推荐)|(?<=建议)|(?<=考虑)(?=在))(?P<kept>((?!{condition_break})[^,;。:()]|\([^()]*\)){1,70}({person}(?!{condition_break_after})|(?<![小同及有暂按定随临要])时(?![间期机长差相])|情况下|基础上|(无效|失败|不佳|耐药|进展|复发|术|化疗|放疗|治疗)后|{person_group}(?=[,;。:)]|$|的(临床|症状|表现|剂量|用量)|{advise}|禁|慎|忌|剂量|每|用量|使用|起始|初始|开始|常用|最大|一次|口服)))'
    - '(?<![^,;。:])(对于|针对)(?P<kept>{c}{2,60})'
    - '(?<![^,;。:])在?(?P<kept>((?!{condition_break}){c}){0,20}(初期|期间|过程中|阶段|{stage}|{window}({c}{1,24})?|(?<![之然最此随预前以])后))(?=,)'
    - '(?<=用于)(?P<kept>{c}{2,40}(无效|不佳|失败|不耐受|不能耐受))(?=的)'
    - '(?<![^,;。:])(?P<kept>{c}{0,30}(无效|不佳|欠佳|不理想|不满意|失败|不耐受|不能耐受|未达标|不达标|禁忌))(?=,|可|应)'
    - '(?P<kept>(长期|大剂量|过量|突然|短期)(单独|大量)?(应用|使用|服用|口服|用药|停药)|单独(使用|应用)|(作为)?(添加|新?辅助|维持|挽救)治疗|(?<=\()推荐[^()]{0,6}[癌瘤](?=\)))'
    - '(?P<kept>\b(if|when|where(?= (other|\w+ (is|are) (not|un)))|unless|provided that|as long as|only (if|when|in|for|after)|except|despite|in (settings|cases|situations) where|in case of|in the (setting|absence|presence|event) of)\b(\([^()]*\)|[^,;:()]|, (?=([\w-]+, )*(or|and) )){3,220}?)(?=,(?! ([\w-]+, )*(or|and) )|[;:]|\.?$|\.[ \[]| \((type|evidence|grade|level|strong|weak|conditional|class|see| ?\d)\b| \[)'
    - '(^|\b(for|in|to|among|by|of|offer|advise|treat) (all )?)(?P<kept>((?!(for|in|to|of|by|if|when|and|or|that|the|some|most|many|all|helps?|allows?)\b)[\w/-]+ ){0,3}{person}( and (\w+ )?{person})?( (with|whose|who|without|aged?|not|on|\d|under|over|older|younger|at|receiving|taking|undergoing|requiring|weighing|unable|previously|treated|harbou?ring|presenting|diagnosed|in(?! (whom|the (united|study|trial)))|experiencing|for whom|in whom|(?<!those )of|that)(\([^()]*\)|(?<=whose)( [\w-]+){1,3} (is|are|has|have)|[^;:()]){1,220}?)??)(?={verb}|,(?! ([\w -]{1,25}, )*(or|and|who) )|[;:]|\.?$|\.[ \[]| (if|when|unless|because)\b| \((type|evidence|grade|level|strong|weak|conditional|class)\b| \[|\)\.?$| for the treatment| to (reduce|prevent|improve|treat|relieve|decrease|lower|control)\b)'
    - '^(for|in) (?P<kept>([\w-]+ ){0,4}{person}[^;:]{3,250}?), (?=(offer|consider|we|clinicians|use|give|start|do not|recommend|treat)\b)'
    - '^(for|in|after|following|during|at|before|once) (?!(addition|practice|stud(y|ies)|the (united|uk|us)|contrast|both|recent|\d{4}|general|contrast|fact|summary|particular|example|instance|this|that|these|present|most|some|many|a few|rare)\b)(?P<kept>(\([^()]*\)|[^,;:()]){3,120})(?=,)'
    - '(?P<kept>\b(after|following|during|before|prior to|outside of) (?!(table|are|is|post-?marketing)\b)(?<!the following )[^,;:.()]{3,70}?)(?={verb}|[,;:.(]|$)'
    - '(?P<kept>\b(long-term|prolonged|extended|chronic|high-dose|at high doses|in overdose|abrupt)( or \w+)? (use|treatment|therapy|withdrawal)|\bas (an? )?(adjunct|add-on|adjuvant|maintenance|alternative)[^,;:.()]{0,50}|\b(added to|in addition to|(in combination|combined|concurrent(ly)?|together) with) [^,;:.()]{3,60})'
  condition_filler: ['的|患者|病人', '\b(patients?|people|with|the|of)\b']
  # A condition that limits nothing.
  empty_condition:
    - '除(上述|此|以上).*外|.{0,6}(下列|以下|如下).*|.*\bthe following|(when|if|where) (present|possible|at all)|(用药|治疗|使用)(期间|过程中)|when considering \w+'
    - '(所有|全部|多数|大多数|部分|少数|一些|有些|某些|结合|个别|许多|一般|通常|上述|此类|这类|这些|该|本病|的|其他|约|多|\d+%|\s)*(患者|病人|病例|人群|者|情况下|时)?'
    - '((all|most|many|some|these|such|the|other|affected|a|an|few|with|who|have|of|half|about|diagnosed|disease|this|condition|patients?|people|persons|individuals|those|for|in|\d+%|[()])\s*)*'
  idle_condition: ['[此这有]时', 'if you (have|notice|experience)|(\w+ )?(19|20)\d\d']  # these do end a clause

  # Parts of a condition that a question can be compared with.
  population:
    - '([<>≤≥⩾⩽]=?)?\d+([~-]\d+)?(周?岁|月龄|周龄)(及?以[上下])?(年龄)?的?({person_group})?|{person_group}'
    - '\b((older|younger|pregnant|breastfeeding|postmenopausal|pediatric|paediatric) (patients?|people|{people_group})|{people_group}|pregnancy)\b( (aged? |over |under )+\d+( (to|and) \w+)?( years)?( (or|and) (older|over|younger|under))?)?|\baged? \d+( (to|and|or) \w+)?( years)?|\d+ years (of age )?(and|or) (older|over|younger)'
  stage:
    - '(局部|中|早中)?晚期|早中?期|中期|进展期|局限期|广泛期|急性(发作|加重)?期|恢复期|缓解期|稳定期|(?<![a-z])[cp]?t[0-4][ab]?([~-][0-4][ab]?)?(n[0-3+x])?(m[01])?期|[ⅰⅱⅲⅳiv0-4]{1,3}[abc]?([~、和或/-][ⅰⅱⅲⅳiv1-4]{1,3}[abc]?)*期|非?转移性|(?<!反)复发(?!作)性?|危?重[型症]|轻型|(?<!减)轻症(?!状)|中型|普通型|不?可(手术)?切除'
    - '\b((limited|extensive|early|late|advanced)[ -]stages?|stages? [0-4iv]{1,3}[abc]?\d?((,| to| and| or|, and|-) ?(stage )?[0-4iv]{1,3}[abc]?\d?\b)*|locally advanced|advanced|(early/)?(non-?)?metastatic|recurrent|relapsed|(un)?resectable|resected|[le]s(?=-sclc)|[le]d(?= sclc))\b'
  gene: ['(?<![a-z])(egfr|alk|ros-?1|braf|kras|nras|ret|met|ntrk|nrg1|her-?2|erbb2|pd-l1|brca[12]?|msi-h|dmmr|pik3ca|hr|er)']
  biomarker:
    - '{gene} ?(基因)?(敏感)?(突变|融合|重排|扩增|过表达|高表达|阳性|阴性|野生型)+|三阴性'
    - '{gene}[ -]?(v600e?|g12c|t790m|(exon \d+ )?(\w+ )?(mutat\w+|mutant|alterations?|rearrange\w+|fusions?|positive|negative|amplif\w+|overexpress\w+|insertions?|deletions?))|(^|(?<=; )){gene}(?=;|$)'
    - '{variant}'
  variant: ['(\d+ ?号?外显子|外显子 ?\d+)(缺失|插入|跳跃|点)?(突变)?', '\bexon \d+ \w+|\b[a-z]\d{2,4}[a-z]\b']
  line:
    - '[一二三四后末]线(及以[后上]|及后线)?|新辅助|术后辅助|初治|初始治疗|维持治疗|围手术期'
    - '\b((first|second|third|later|subsequent|front)[ -]?line|neoadjuvant|adjuvant|maintenance|previously untreated|treatment-naive)\b'
  prior:
    - '(既往|曾经?|已)(接受|使用|用)[^,;。]{1,25}|[^,;。]{2,20}(无效|失败|耐药|不耐受|后进展)'
    - '\b(previously (treated|received)|(who )?(had|have|has) (received|progress\w+)|progress\w+ (on|after|while)|after (failure|progression)|refractory to|intolerant)[^,;]{0,70}'
  window: ['(发病|起病|暴露|症状出现|术|最后正常)(时间)?[后在]{0,2}[<>≤]?[\d.~-]+ ?(小时|h|天|d|周|分钟)(以?内|之内|以上)?', '\bwithin [\d.]+( to [\d.]+)? (minutes|hours?|days?|weeks?)( (of|from|after) (symptom )?\w+)?']
  range:
    - '(\d[\d.]* ?[a-z]* ?[<≤⩽] ?)?([a-z][a-z0-9/]{1,10}|体重|体表面积|年龄|血压|收缩压|舒张压|肌酐清除率|血[钾糖]|评分) ?([<>≤≥⩾⩽]=?|[大小高低]于|超过) ?\d[\d./]*( ?(kg|mmhg|ml/min|mmol/l|%|岁|分))?'
    - '\b([\w-]+|creatinine clearance) (is |of )?(below|above|under|over|(less|greater|more) than|at least) \d[\d.]*( ?(kg|mm ?hg|ml/min|mmol/l|%|days|years))?|\b(ecog )?ps ?[<>]? ?\d(-\d)?'
  exception: ['(?<![切排清消摘去解])除[^,;。]{2,30}外(?![科周源])|[^,;。(]{2,20}除外', '\b(except|unless|excluding|other than)\b[^;]{3,80}']
  # A heading or label with one of these limits what stands under it.
  limiting_heading: ['{setting}|{stage}|{line}|{biomarker}|{population}|{range}|合并|伴|难治|围术期|术[前后]|^[轻中重]{1,2}度|[^患]者|[肝肾]功能(不全|损害)', '\b(patients|people) (with|who)|exacerbations?|impairment|refractory|resistant|(long-term|extended) use']

  # Doses.
  number: ['\d+(,\d{3})*(\.\d+)?']
  dose_unit: ['mg|mcg|[µu]g|ng|g|万?(iu|u|单位)|units?|ml|gy|毫克|微克|克|毫升|milligrams?|micrograms?|grams?|片|粒|袋|喷|揿|吸(?![入收氧])|puffs?|sprays?|tablets?']
  count_unit: ['片|粒|袋', 'tablets?']
  per_unit: ['(kg|m\^? ?[2²]|day|dose|d|h|min|hour|week|次|日|天|周)([-−⁻][1¹])?']
  dose_per: [' ?(/|[·•]|\bper ) ?(\({per_unit}( ?[·•./] ?{per_unit})?\)|{per_unit})(?![a-z])']
  dose: ['((?<![a-z\d.])|(?<=dt))(?<!\d[,~-])(?<!\d \. )(?<!mg/)(?P<amount>{number}( ?({dose_unit})? ?([~-]|to|至|或|or) ?{number})?) ?(?P<unit>{dose_unit})(?![a-z])(?! ?/ ?\d* ?[dm]?l\b)(?!/(min|mmol|g\b|24))(?P<per>({dose_per})*+)(?!/ ?[a-z(]|/\d+ ?mg)|\bauc ?=? ?(?P<auc>{number}([~-]{number})?)']
  not_a_dose:
    - '规格|每[片粒支瓶袋]含|含有|摄入|食盐|钠盐|饮酒|酒精|尿量|出血量|血肿|稀释|加入|注射用水|每[片粒支]\)|溶于|溶解|生理盐水|氯化钠|葡萄糖注射液|等效|相当于|中毒|致死|体积|蛋白尿|尿蛋白'
    - '\d% (with|at)\b|\b(vials?|contains?|containing|supplied|dilut\w+|reconstitut\w+|sodium chloride|saline|intake|equivalent|overdose|lethal|rats?|mice|rabbits?|monkeys?|exposures?|sterile water|bag)\b'
  # A sentence on what is sold: a formulary's "Tablet: 40 mg", a price, a pack.
  product:
    - '\d元|\d ?(mg|g|ml) ?/ ?[袋瓶支盒](?!.*[次日天])|按[^;]{1,30}计\)'
    - '(^|[.:] )([\w-]+ ){0,4}(tablets?|capsules?|injections?|liquid|solution|suspension|powder|granules|(dosage|oral) forms?|suppository|cream|ointment|drops|patch(es)?|inhalation|infusion|lozenges?|gum|implants?)( \([^()]*\))?( \w+){0,3}: ?[\d(]|\b(ampoules?|sachets?|pre-filled|co-package\w*|blister)\b'
  dosing: ['予|服用|使用|应用|加用|推荐|建议|可用|第[\d~、,-]+ ?天', '\b(give|given|offer|receive|start|prescribe|recommend)\w*\b']
  above_a_dose: ['[>≥⩾<≤⩽](?<!量[≤⩽]) ?|(?<![不宜应得能])(超过|大于|低于|小于)|减少|增加|递[增减]', '(?<!no )(?<!not )\b(more|greater|less) than |\b(above|below|over|by|increments? of) ']
  frequency:
    - '每(日|天|晚|周|月|晨)(服用?|口服|给药)?[\d一二两三四]([~或-]\d)?次|[\d一](日|天)[\d一二两三四]([~-]\d)?次|\d([~-]\d)?次/(d|日|天|周)|每?[\d~-]+ ?(小时|h|周|天)[1一]次|每[\d~-]+[周天]重复|分[\d两二三]([~-]\d)?次|单剂?次|顿服|睡前|隔日[1一]次|[qbt]i?d[~-][qbt]i?d'
    - '\b((once or twice|once|twice|(two|three|four|\d)( to \w+)? times)[ -](daily|weekly|nightly|(a|per|each) (day|week|month))|every (other |[\w-]+( to \d+)? )?(hours?|days?|weeks?|months?)|in (\w+ (to|or) )?\w+ divided doses|at (bedtime|night)|single dose|[qbt]\.?i?\.?d|o\.?d|q\d+[hw]|(?<!maximum )daily(?! dos)|weekly)\b'
  route:
    - '口服|(持续)?静脉(滴注|注射|推注|输注|泵入)|静[滴注推]|皮下(注射)?|肌[内肉]注射|肌注|雾化吸入|吸入|舌下(含服)?|外用|鼻喷|喷鼻|滴鼻'
    - '\b(oral(ly)?|by mouth|intravenous(ly)?( infusion)?|iv|subcutaneous(ly)?|intramuscular(ly)?|inhaled|sublingual(ly)?|topical(ly)?|intranasal(ly)?|transdermal)\b'
  duration: ['(疗程|连用|连服|持续|共|治疗)[为约]?[\d~-]+ ?个?(天|d|日|周期|周|月|年)', '\bfor (up to |at least )?\w+( (to|or) \d+|-\d+)? (days?|weeks?|months?|years?|cycles?)']
  dose_day: ['第[\d~、,-]+ ?天', '\b(on |from )?days? \d+( ?(-|to|and|through) ?\d+)?']
  dose_start: ['起始|初始|开始|首剂', '\b(start\w*|initial\w*|initiate\w*|begin)\b']
  dose_maximum: ['总量可?达|最大|最高|最多|上限|极量|不(宜|应|得|能)?超过', '\b(max(imum|imal)?|up to|not (to )?exceed\w*|no more than)\b']
  dose_loading: ['负荷', '\bloading\b']
  dose_maintenance: ['维持', '\bmaintenance\b']
  dose_target: ['目标|靶剂量', '\btarget\b']
  dose_usual: ['常用|常规|一般|通常|推荐|有效', '\b(usual(ly)?|recommended|typical|standard)\b']
  per_day: ['/(d|日|天)|·d|每[日天](?![\d一二两三四]([~-]\d)?次)|日剂量', '(/|per |a )day\b(?<!once a day)(?<!twice a day)(?<!times a day)|daily dos']
  per_dose: ['/次|每次|单次给药|一次(?=\d)', '(/|per |each )dose']
  amount: ['{number}( ?[~-] ?{number})?']
  dose_word: ['剂量|用量|用法|每次|每[日天]|口服|静脉|起始|给予|/d|/次', '\b(dos(e|es|age|ing)|daily|orally|administer\w*|take)\b']
  dose_of: [' of ( ?(oral|intravenous|inhaled) )?| (oral |intravenous )?|的']
  beside_dose: ['[ :(,]*(\([^()]*\))?[ :(,]*({route}|{dose_word}|的|为|at|an?|of| )*']
  # Words that may be a drug that nothing has recognised, so that the dose behind them is not the topic's.
  unknown_drug: ['{sound}{3,}|[加改换]用|联合', '\b(?!{dose_prose}\b)[a-z]{7,} $']
  dose_prose: ['approximately|administer\w*|initially|maximum|receive\w*|exceed\w*|recommended|usually|typically|between|children|prescribe']
  dose_break: ['[,;。]|\((?=[^()]*{dose_maximum})| followed by | then | and ']
  dose_detail: ['滴注时间|饭[前后]|餐[前后]|^[^\d]{0,4}$', 'with food|infused']
  dose_limit:
    - '{population}|{range}|(\d[\d.]* ?kg ?[<≤⩽])?(体重|体表面积)|[<>≤≥⩾⩽] ?\d[\d.]* ?kg|\d+周[~-]\d+月龄|增[加至量]至?|加[至量]|减[至量少]至?|递[增减]|\d+ ?(h|小时|天|d|周)后(追加|改为)?|之后|随后|以后|继以|[缓控]释(片|胶囊|制剂)|肾功能不全|肝功能不全'
    - '\b(increas\w+|reduc\w+|decreas\w+|titrat\w+)( \w+){0,3} (by|to|of)\b|\bincrements? of\b|\b(then|thereafter|followed by)\b'
  per_after: ['^ ?(a|per) day|^ ?(per|each) dose']
  role_after: ['( ?\([^()\d]{0,14}\))?']
  for_all_doses: ['(上述|以上)?均为|每[\d~-]+[周天]重复(?=[。.]?$)']

  # The cue of a contraindication or interaction is itself denied.
  cue_denied: ['(无|没有|并非|不是|非|不存在|未见).{0,4}(禁忌|相互作用)|不(增加|引起|影响)', '\b(not|no|without)( \w+){0,2} (contraindicat|interact)']
  # Denies something about a treatment, not the treatment.
  partial_denial: ['不仅|[不未]能(完全|根治|治愈|阻止)|不宜(长期|过|大)|避免(长期|过|大|盲目|突然)|停用|停止', 'not only|(longer|more \w+) than|not (always|all|completely|fully|be (delayed|deferred|withheld|stopped))|\bcure\b|no longer (sufficient|respond)']
  withdrawn: ['不(主张|推荐|建议|宜)(使用|应用|作为|常规)|已.{0,4}(停用|撤市|淘汰)|(效果|疗效)(不佳|差|有限)(?!时|者|的)', '\bbut (is|are) not recommended|withdrawn from|not recommended']
  design: ['比较|观察|评[估价]|探讨|接受', '\b(evaluat|assess|investigat|assign|receiv|compar|examin)\w+']
  degree: ['({stage})-?', '严重的?|[轻中重]{1,2}度|危?重型|轻型|复发性|转移性|活动性', 'severe|moderate|mild|moderate.to.severe|mild.to.moderate|active|untreated|symptomatic']
  restricting: ['仅|只[限有]|除|前提|但.{0,4}(限|需|须)']
  other_predicate: [', (with more|while|whereas|although) ']
  contrast: ['而|;|对于']
  open_condition: ['(以下|下列|如下)', '\b(if|when|who|with|following)\b[^,]*:$']
  # The only conditions that an adverse effect keeps: a trial's patients and a heading's disease are no limit on it.
  harm_limit: ['剂量|长期|过量|突然|停药|合用|联合|联用|首次|初期|{person_group}|[肝肾]功能|易感', 'dos(e|es|age)|long-term|prolonged|extended|chronic|abrupt|withdraw|stop|pregnan|susceptible|combin|concomitant|together|used with|older|impairment|{people_group}']
  on_the_drug: ['(in combination|combined|together|concurrent\w*) with.*', '.{0,25}\b(treated with|receiving|taking|who received|administration of|treatment with)\b.*|(during|following|after)( and following)? (treatment|administration|therapy).*']
  loose_limit: ['术[前中后]|{stage}|{line}|{biomarker}|{window}|{range}|{population}']
  # What a treatment is combined with, where that is no known name.
  partner_after: ['(联合|\+|加用)(?!使用|应用|治疗|用药|方案)[^,;。(]{2,20}', ' (plus|\+|with or without) [^,;.(]{3,50}']
  # A treatment behind one of these may be added to another, and is not offered alone.
  optional_partner: ['± ?|(联合或不联合|加或不加|联用或不联用)', '(with or without|\+/-) (concurrent |maintenance )?']
  narrowing_after:
    - '(伴|合并)((?!的|患?者|{recommending})[^,;。(]){2,20}'
    - ' (requiring|with(?! or without)|without|that|who|whose|not|refractory|resistant|unresponsive|associated with|due to|caused by|harbou?ring)\b[^,;.(]{3,100}'
  narrowing_before: ['(伴有?|合并)[^,;。]{2,24}的|[^,;。于疗]{2,16}(引起|所致|导致|相关)的|(?<=用于)[^,;。]{2,24}的']
  title_limit: ['{stage}|{population}|{biomarker}']
  header_unit: ['(?<![a-z])(?P<unit>{dose_unit})({dose_per})*(?![a-z])']
  from_start_to_full: ['起始.{0,3}[~-]', '(start|initial)\w* ?(-|to) ']
  # The next sentence keeps, or drops, the conditions of this one.
  same_patients: ['[也亦还]可|此时|(对于?)?(这[类些]|此类|该类|上述)(患者|人群|病人)', '(for |in )?(these|such) (patients|people|cases)|alternatively']
  other_matter: ['此外|另外|同时', 'in addition|however']
  idle_after_denial: ['(等.*|进行|治疗|药物|用于|来|方案|\(.*\)|[ .。]|\b(for|to|treat|the|treatment|of|in|use|routinely)\b)*']
  # A negation before one of these does not reach past it.
  new_predicate: ['而|但', ' (but|and (can|may|is|are|should|will)|although|whereas|while|because) ']
  mechanism: ['(增加|升高|降低|减少|影响|导致|引起)[^,;。]{2,30}', '\b(increas|decreas|reduc|rais|caus|because|due to)[^,;.]{5,100}']
  results: ['结果|其中|该|与|两组|亚组|随访|进一步|.*%', '.*(\b(was|were|had|showed|found|did|led|resulted|improved|reduced|received)\b|%)']
  condition_break:
    - '[见发]于|用于|对于|推荐|建议|可(?![手切能耐])|首选|给予|监测|观察|改善|减轻|缓解|降低|减少|提高|评估|延长|使(?!用)|(?<![反适效相])应(?![用激])|指导|帮助|询问|告知|鼓励|导致|是|显示|表明|发现|提示|(?<!诊断)(?<!表现)(?<!确诊)(?<!评分)(?<!年龄)(?<![行分])为(?!主)'
  condition_break_after: ['意愿|教育']
  indicated: ['适用|用于|推荐|仅', '\b(indicated|recommended|used|for|only)\b']
  caution: ['慎', 'cautio']
