# Sentences that state a fact. In a pattern:
#   <head> <tail>          one known name, or several joined by "and", "or", "plus"
#   <tail...> <...tail>    a list that starts or ends here; its entries need not be known
#   <head?> <tail?>        a name, or a pronoun or nothing in its place: the subject so far, else the topic
#   ~                      a few words of the same clause, with no name among them
# A side that the pattern leaves out is the subject so far. `head` and `tail` list the types that each side takes.
words:
  treatment: ['<treatment>']
  problem: ['<problem>']
  treatment_mark: ['\U000F0001']  # outside the cues: see MARKS in sentences.py
  pronoun:
    - '本品|本药|该药物?|此药|[此该这本]类药物?|这些药物|本病|该病|此病|其'
    - '(it|they|(this|these|the) (\w+ )?(drugs?|medications?|medicines?|agents?|class|disease|condition|disorder|procedure))\b'
  # zh: adverbs between a subject and its verb. en: auxiliaries and adverbs.
  ad: ['(?:[也还亦均都常多可会能易则即又仍仅较偶]|可以|可能|有可能|主要|通常|一般|往往|常常|有时|尤其|特别|大多|容易|显著|明显|有效|进一步|同时|甚至|临床上?|典型|首先|逐渐|不|并不|并|地|且|但|长期(应用|使用|服用)|大剂量时?){0,5}']
  aux: ['(?: (?:may|can|could|might|should|must|will|is|are|be|been|has|have|was|were|do|does|not|never|cannot|also|often|usually|sometimes|generally|\w+ly|most|very|still|now|then|therefore|only|help|helps|appears? to|tends? to|needs? to|known to|thought to|shown to|no longer|alone|further)\b){0,6}']
  who: ['((?!{problem})[^,;。:]){0,14}?(患者|病人|患儿|病例|者|{person_group}|{stage}|初期|后期|慢性期|时)']
  advise: ['推荐|建议|首选|次选|主张|提倡|考虑|优先|必须|应当|应该|(?<![反适效相])应(?!用)|可以?|宜|需要?|须|常|多|一般|通常|主要|尽早|尽快|及时|立即|避免|禁止|无需|不必']
  give: ['给予|予以?|使用|应用|选用|采用|选择|加用|改用|换用|(?<!避免)(?<!谨慎)(?<!禁止)[合联]用|服用|口服|采取|进行|实施|接受|开始|启动|行|用|选|接种|吸入|注射|滴注|静滴']
  manner: ['(?:{give}|{advise}|常规|重复|(分子)?靶向(治疗)?药物|[小大低高]剂量|短期|长期|早期|单独|单用|联合|静脉|皮下|局部|雾化|同时|积极|酌情|适当|合理|足量|规律|继续|预防性|经验性|根治性|姑息性|单纯|直接|首先|先|再|仍|均|也|常用的?){0,5}']
  aside: ['(?: ?\([^()]{0,90}\))?']
  includes: ['(?:{ad}(包括|有|为|是|如|可见|表现为)|:)+(以下|下列)?:?']
  include: ['{aux} (includes?|including|are|is|were|was|consists? of|such as|like|included)( the following)?:? ']
  relieve: ['治疗|控制|缓解|改善|减轻|纠正']
  relieves: ['(treats?|relieves?|improves?|reduces?|controls?|alleviates?|eases?|lessens?)']
  of_symptoms: ['(the |some |both )?((motor |non-motor )?(symptoms?|signs|severity|frequency|episodes|attacks) of )?']
  adverse: ['不良反应|副作用|副反应|不良事件|毒性反应', '(side[ -]effects?|adverse (drug )?(effects?|reactions?|events?)|toxicities|toxic effects|\baes\b)']
  # Joins two treatments into a regimen.
  combining:
    - ' ?[+﹢] ?|(方案|化疗|治疗|药物)*的?基础上(联合|加用)|([也还]?可以?)?联合(使用|应用)?|联用|合用|加用?|序贯|同步|配合|合'
    - '( chemotherapy| therapy)?,? (plus|with|(in combination|combined|together|along|concurrent(ly)?|given) with|followed by|added to)( (concurrent|maintenance|sequential|either|an?|consolidation))* '
  listing: [' ?(、|和\(或\)|或\(和\)|和/或|或者|以及|和|或|及|与|/) ?', ',? (and/or|and|or|as well as)( an?| the)? |, (an? )?']
  alternative: ['或|\bor\b']
  examples: ['[,(]?(例如|如|包括|尤其是?|特别是)', ',? \(?(such as|including|like|e\.g\.,?|for example,?|especially|particularly) ']
  # Beside treatments joined by "and", these make them one regimen.
  combination_before: ['(联合|联用|合用)(使用|应用)?', '(combination|regimen|doublet|cycles|combining|chemotherapy)( of| with)? ']
  combination_after: ['的?(联合|联用|合用|复方|[双两三][联药]|方案)', ' (combination|regimen|doublet|together|in combination(?! with)|is\b)']
  after_drugs: ['(方案|单药|联合)?(化疗|靶向治疗|(静脉)?溶栓(治疗)?|抗凝(治疗)?|抗病毒治疗|雾化(吸入)?(治疗)?)', '([ -]based)? chemotherapy']
  # Two treatments in these words are what must not be combined, and no regimen.
  pairing: ['[与和同]', ' (with|and) ']
  not_together_before: ['不(推荐|建议|宜|应)将?', '(concomitant|concurrent) use of |co-?administration of ']
  not_together_after: ['(两药|二者)?(不宜|不应|不可|不能|不建议|不推荐|禁止|避免)(联用|合用|同用|联合)']
  partner_before: ['[与和同]']  # "A与B、C合用" pairs A with each
  # Beside treatments joined by "and", these keep them apart.
  each_before: ['{examples}', '\b(both|between|of|than|for|agents are) ']
  each_after: ['(均|都|等|分别)', ',? (are(?! (most )?(commonly |often |usually )?(used|given))|were|have|both|each|provide|appear|achieved?|remain|represent|demonstrate|show)\b']
  # Medicines for these are combined wherever "and" joins them.
  combined_by_default: ['癌|瘤|白血病|结核', 'cancer|carcinoma|sclc|lymphoma|leuka?emia|myeloma|sarcoma|mesothelioma|melanoma|tuberculosis']
  # A name behind one of these is not what its sentence is about.
  oblique: ['(与|和|同|较|比|除|于|对|耐受|增加|增强|加用|改用|包括|如)', '\b(includes?|including|such as|with|than|to|of|from|by|unlike|without|on|like|for|in) (the |an? )?']
  also_called:
    - '[,(]?(以下)?(又称为?|也称为?|亦称为?|简称为?|俗称|又名|旧称|别名:?|商品名:?)"?'
    - ',? \(?(is |are )?((also|formerly|sometimes|commonly|previously) (called|known as|termed|referred to as)|abbreviated( as)?|brand name:?) "?'
  attribute: ['潜伏期(?={c}{0,8}\d)|传染源(?=[。,]|是|为|主要)|传播途径(?=[。,]|是|为|主要)|(?<=空气|飞沫|接触|血液|粪口)传播', 'incubation period(?= (is|of|ranges))']
  defines: ['{aside},?(是指|系指|指的是|定义为|是(?=[^。;]{0,80}(一种|一组|一类|疾病|综合征|肿瘤|传染病|炎症)))', '{aside}(, also [^.]{3,80}?,)? (is defined as|refers to|(is|are) (an?|movement) )']
  warning:
    - '(不[可能宜应得要]|避免|切勿|切忌|禁止|勿)(突然|骤然|擅自|自行|随意)(停|撤|减)|突然停[药用]|骤停(?<!心脏骤停)|逐渐(减量|停药)|黑框警告|停[药用].{0,12}[周天日](后|以上).{0,8}(方可|才能|才可|再)|应(立即|及时)?(停药|停用|暂停)|[需应]警惕|(避免|不[宜应得])(驾驶|饮酒)'
    - '\b((never|not)( be)? (stop|discontinu|withdraw)\w+|(never|not) stop|abrupt(ly)? (stop|discontinu|withdraw|cessation)\w*|(stopped|discontinued|withdrawn) (abruptly|suddenly)|taper\w*|wash-?out|boxed warning|f(o)?etal harm|effective contraception|(days|weeks) (should|must) elapse)\b|(^|, (and )?|: )(reduce or |permanently |immediately |temporarily )?(withhold|discontinue|interrupt|suspend)\b|\b(should|must) be (\w+ly )?(discontinued|stopped|withheld|interrupted)\b'
  cross_reference: ['(?<=\.) ?\( ?\d[\d., ]*\)$']  # "(5.2)" behind a warning in a label's highlights
  linking: ['associated with|due to|caused by|in (patients|people) with']  # a gap does not cross these
  connective: ['但是?|而且?|且|因此|故|并且?|同时|此外|另外|尤其']
  no_subject: ['(?<= and)|(?<= but)|(?<=which)']
  # Before a name, these make something else the subject: "stopping levodopa can cause…".
  governing:
    - '停用|停止|撤除|缺乏|与|除|不耐受|耐受|较|比|相对于'
    - '(?<!use )(?<!doses )(?<!treatment )(?<!therapy )(?<!combination )(?<!administration )(?<!course )(?<!history )(?<!exposure )\b(of|with|to|in|on|from|than|without|for|by|stopping|withdrawing|discontinuing|after) (the |an? )?'
  own_subject: ['{ad}[可会是为]', '{aux} ']
  # A problem behind one of these is not what a recommendation is for.
  not_treated: ['引起|导致|发生|避免|以免|防止|警惕|不伴|无|没有|排除|除外?|减少|增加', '\b(without|no|risk of|onset of|causes?|avoid|than|prevent|free of) ']
  listed_with_treatment: ['[、及和]{treatment_mark}']  # one measure among several, such as 镇静
  foreign_word: ['[a-z][a-z -]+']  # as written in Chinese text, it only glosses a term
  shows: ['(患者|病人)?(除了|{ad}(出现|表现|伴有|[可常多]见))']
  purpose: ['{relieve}|用于|针对', '\b(for|treat\w*|of|against|helps? with|reduc\w+|reliev\w+|control\w*|improv\w+) ([\w-]+ )?']
  # "Pneumonia is a common complication": the sentence is still about the topic.
  is_an_instance: ['{ad}[是为]{c}*(并发症|症状|表现|因素|原因|病因)', '{aux} (an?|the) [\w -]*(complication|symptom|sign|cause|factor)']
  preventing: ['预防|防止', 'prevent|prophyla']
  risk_after: ['的?(发生|复发|再发)?的?(风险|发生率)']
  other_drug: ['(?<![用服停给本该])药']
  vaccine: ['疫苗|接种', 'vaccin|immuni[sz]ation']
  taking: ['使用|应用|服用|给予|首选|选用|推荐|可用', '\b(taking|receiving|treated with|use of|given|{adverse} (of|with|from|to)) ']
  demonstrative: ['\bthis ([\w-]+ )?']
  apposition: ['{aside}(,| is) an? ([\w-]+ ){0,3}']
  list_goes_on: [',? (and|or) |, an? ']
  legend: ['^(注:)?[a-z][\w-]{1,9} ?:[^;:]{2,40}; ?[a-z][\w-]{1,9} ?:']  # "ARB: …; CCB: …" under a table
  likening: ['类似|相似', '\b(similar to|same as|as with|unlike)\b']
  instead: ['改用|换用|加用', 'switch|instead']

groups:
  treatment: [Drug, DrugClass, Regimen, Procedure, Formula, Herb]
  medicine: [Drug, DrugClass, Regimen, Formula, Herb]
  problem: [Disease, Symptom, Syndrome]
  effect: [Symptom, Disease]
  patient: [Disease, Symptom, Population, Syndrome]
  test: [Examination, Scale]
  cause: [Factor, Disease, Symptom, Gene, Food, Pathogenesis]
  risk: [Factor, Disease, Symptom, Gene, Food, Population, Drug, DrugClass, Procedure]

cues:
  - name: contraindicated
    relation: CONTRAINDICATED_IN
    head: [treatment]
    tail: [patient]
    denial_is_the_cue: true
    patterns:
      - '<head?>{ad}应?(禁用|慎用|忌用|禁止用|禁止使用|不宜用|不得用|不能用|不可用|不应用|避免用|禁忌用)于<tail...>'
      - '(?<![无有])禁忌[证症]{includes}<tail...>'
      - '(下列|以下)(情况|患者|人群)[者时]?[应需须]?(禁用|慎用):<tail...>'
      - '<...tail>(的?(患者|病人|者)|时|期间)?,?(均|则|一般|通常)?[应需须宜要]?(禁用|慎用|忌用|禁服|忌服|慎服|禁忌使用|禁止使用|不宜使用|不宜应用|不宜用|避免使用|避免应用|谨慎使用|不[能得可]使用|[为是属]?禁忌(?![证症]))(?<!可谨慎使用)(或[不停禁]用)?(<head>|本品|本药|该药|此类药物?|(?=[,;。(]|$))'
      - '不(推荐|建议)<tail...>(患者|者)(使用|应用|服用)<head>'
      - '<head?>{aux} (contraindicated|avoided|used (with (\w+ )?caution|cautiously)) (in|for|during|with|when|if) <tail...>'
      - '<head?> (should|must) (not|never) be (used|given|taken|prescribed|administered) (in|to|by|during) <tail...>'
      - '(avoid|do not (use|give|prescribe)) <head> (in|during|to) <tail...>'
      - 'contraindications?( (to|for|of) <head>)?{include}<tail...>'
      - '<...tail> (is|are) (an? )?(\w+ )?contraindications? (to|for) (the use of )?<head>'
      - '<...tail>(的?(患者|病人|者))?均?[是为](所有|使用|应用)?<head>(治疗)?{aside}的?(绝对|相对)?禁忌'
      - '(?<![^,;。:])({who}|{problem})?{ad}[应需]?(禁用|慎用|忌用|(禁止|避免|不宜|不应|不得|慎重|谨慎)(使用|应用|给予|选用))(<head>|本品|本药|该药)'
      - '\b(drugs|medications|medicines|agents) (which|that){aux} (avoided|contraindicated|used with (\w+ )?caution)(, if at all,)? (in|for) <tail...> (are|include) <head...>'
      - '^use (<head> )?(with caution|cautiously) in <tail...>'
      - '<head>{aside}{aux} used with (\w+ )?caution(?! (in|for|during|with|when|if))'
      - '(\w+ )?caution{aux} (required|needed|advised|warranted|exercised) (in|with|when) (the use of |using |prescribing )?<head>'
  - name: not-for
    relation: CONTRAINDICATED_IN
    head: [treatment]
    tail: [patient]
    denial_is_the_cue: true
    not_the_topic: true
    patterns:
      - '<head?>{ad}不(推荐|建议|适合?)应?用于<tail...>(?<=[者人童妇女性儿期年])(?=[,;。(]|$)'
      - '<head?>{aux} not recommended (for use )?(in|for|during) (?=([\w-]+ )?({person}|pregnan|lactat|breast))<tail...>'
  - name: food-to-avoid
    relation: CONTRAINDICATED_IN
    head: [Food]
    tail: [Disease]
    denial_is_the_cue: true
    patterns: ['(避免|忌|禁|不宜|少)(食用|进食|摄入|饮用|吃|食)<head>', 'avoid (eating |drinking )?<head>']
  - name: food
    relation: RECOMMENDED_FOR
    head: [Food]
    tail: [Disease, Syndrome]
    patterns: ['(多|宜|鼓励|建议|推荐)(食用|进食|摄入|饮用|吃|食)(新鲜)?<head>', '(eat|encourage) (more |plenty of )?<head>']
  - name: interacts
    relation: INTERACTS_WITH
    head: [medicine]
    tail: [medicine, Food]
    denial_is_the_cue: true
    patterns:
      - '<head?>{ad}应?(禁止|禁忌|避免|不宜|不可|不能|不应|不得|不建议|不推荐|慎)[与和同]<tail>等?(药物)?(联用|合用|同用|同服|联合|同时)'
      - '<head?>[与和]<tail>等?(药物)?(联用|合用|同用|同服|联合使用|联合应用|同时使用)时?,?[^,;。]{0,14}(风险|危险|毒性|血药浓度|导致|引起|慎|注意|禁|相互作用|不良反应增)'
      - '<head>[与和]<tail>(之间)?(存在|有|可发生)相互作用'
      - '<head>{ad}(升高|增加|降低|影响|减少)<tail>的?(血药浓度|吸收|代谢|毒性)'
      - '<head?>(?! (does|do) not){aux} interacts? with <tail>'
      - '<head?> (should|must) (not|never) be (used|given|taken|combined|(co-?)?administered)( together| concomitantly)? with <tail>'
      - '<head?>{aux} contraindicated (in combination )?with <tail>'
      - '(co-?administration|concomitant use|concurrent use) of <head> (with|and) <tail>~(not recommended|avoid|contraindicated|increase|decrease|reduce|cause)'
      - '(avoid|do not) (using |use |combine |combining |taking )<head> with <tail>'
      - '不(推荐|建议|宜|应)将?<head>[与和]<tail>(两药)?(联用|合用|同用|联合)'
      - '(避免|禁止|不宜)(同时|联合|合并)(使用|应用|服用)<tail>'
      - 'avoid (the )?(concomitant|concurrent|combined) use (of|with) <tail>'
      - 'avoid co-?administration (of|with) <tail>'
      - '<tail>{aside},?{aux} (increases?|decreases?|reduces?|raises?|lowers?|potentiates?) (the )?((effects?|levels?|concentrations?|exposure|clearance|absorption) of <head>|{treatment} (exposure|levels?|concentrations?))'
      - '^<head><tail>.{0,120}(避免|谨慎|禁止)合用'
      - '合用<head>(后|时)?[会可]?(使|导致)<tail>'
      - '<head>{ad}使<tail>的?(血药浓度|血浓度|浓度|毒性|作用|疗效)'
      - '<head>[与和同]<tail>{not_together_after}'
      - 'avoid (the )?(concomitant|concurrent) use of <tail> (with|and) <head>'
  - name: clashes
    relation: INTERACTS_WITH
    head: [Herb]
    tail: [medicine, Food]
    denial_is_the_cue: true
    of_the_topic: true
    patterns: ['(?<![^,;。])[反恶畏]<tail>']
  - name: combines
    relation: COMBINES_WITH
    head: [medicine]
    tail: [medicine]
    patterns:
      - '<head?>{ad}(可以?|常|宜|需|须|应)[与和同]<tail>等?(药物)?(联用|合用|同服|联合)'
      - '<head?>~(can|may|usually|often|is|are){aux} (used|given|combined|taken)( alone or| together| in combination)? with (an? )?<tail>'
  - name: adverse-effects
    relation: HAS_ADVERSE_EFFECT
    head: [treatment]
    tail: [effect]
    patterns:
      - '{adverse} [^;]{0,90}, including <tail...>'
      - '(<head>(治疗|在{c}{1,8}?)?的?|(?<![^,;。:])其?)(最?常见|主要|其他|严重|少见|罕见|常见的|的){0,3}{adverse}(少见|较少|轻微)?,?(偶有|偶见|{includes})<tail...>'
      - '<head?>{ad}(引起|导致|出现|发生|产生|有)<tail...>等{c}{0,4}{adverse}'
      - '{adverse}{aside} (of|with|from|to|associated with) ([\w-]+ ){0,4}?<head>( therapy| treatment| use)?{aside}{include}<tail...>'
      - '(<head>(''s)? |(^|[,:] +|although |but )((the|its|their|most|more|less|common|frequent|other|serious|possible|potential|main|initial|rare|reported|important|typical|fatal) )*){adverse}{aside}{include}<tail...>'
      - '{adverse}~(treated with|receiving|taking|observed with( treatment with)?) <head>{aside}{include}<tail...>'
      - '<tail> (is|are) (an? |the )?(\w+ ){0,3}{adverse} of <head>'
      - '<head>(治疗|术)?后?的?(最?常见|主要|严重|相关|的){0,3}并发症{includes}<tail...>'
      - '{adverse}((?! not )[^;:]){3,160}? (were|are|included?|including|consisting of):? <tail...>'
      - '<...tail>{aside} (is|are) (an? |the )?(\w+ ){0,3}{adverse}(?=\.?$)'
      - '<...tail>[是为](<head>|本品|其)的?(最?常见|主要|的){1,3}{adverse}'
  - name: effects-in-section
    relation: HAS_ADVERSE_EFFECT
    head: [treatment]
    tail: [effect]
    section: adverse
    patterns:
      - '(?<![^,;。:])({who})?{ad}(表现为|[可偶常少罕多]见|出现|发生|有|如)的?(有|为)?<tail...>'
  - name: drug-causes
    relation: HAS_ADVERSE_EFFECT
    head: [treatment]
    tail: [effect]
    patterns:
      - '<head?>(治疗)?后?{ad}(引起|导致|诱发|造成|致)<tail...>'
      - '(使用|应用|服用)<head>(治疗)?[后时]?{ad}(出现|发生)<tail...>'
      - '<head>(所致|引起|导致|诱发)的<tail>'
      - '<head?>( therapy| treatment| use)?{aux} (causes?|caused|induces?|leads? to|results? in) <tail...>'
      - '^<tail>{aside}{aux} (due to|caused by|induced by) ((drugs|medications|medicines) (such as|like|including) )?<head>'
      - '<tail>{aside}{aux} (occurred|occurs?|reported|observed) ((?!{treatment}|managed|resolved)[^;]){0,50}?(treated with|receiving|taking|who received|administration of|with) <head>'
      - '<head?>( therapy| treatment| use)?{aux} ((associated with|linked to)( an?)?( (increased|higher) (risk|incidence) of)?|(carry|carries) an? risk of) <tail...>'
  - name: monitor
    relation: MONITORED_BY
    head: [medicine]
    tail: [test]
    patterns:
      - '(^|should )monitor <tail> (during|with|while|in|before and during) ~<head>'
      - '((应|需要?|须|建议|注意|定期|密切|严密)(监测|复查)|(定期|经常)(检查|检测|测定?|查))(患者的?)?<tail...>'
      - '(requires?|needs?) (\w+ ){0,2}monitoring of (their |the )?<tail...>'
      - '(^|[,:] |should )monitor (with |for )?(periodic |regular )?<tail...>'
      - '<tail>( levels?)? (should|must) be (\w+ )?(monitored|checked|measured)'
      - '(requires?|needs?) (regular |periodic |close )?<tail> monitoring'
      - '(^|[,:] |should )(perform|obtain|determine|assess|check|measure|evaluate) (regular monitoring of |an? )?<tail...> (in all( \w+)? patients|before|prior to|during|periodically|every|regularly|at baseline)'
      - 'monitoring of <tail...> (should|must|is (recommended|required|advised|necessary))'
  - name: prevents
    relation: PREVENTS
    head: [treatment]
    tail: [problem]
    patterns:
      - '<head?>(治疗)?{ad}(用于|有助于|是|以|来)?(预防|防止)<tail>'
      - '<head>(治疗)?{ad}(降低|减少)~<tail>的?(发生|复发|再发|发病)?的?(风险|危险|发生率)'
      - '预防<tail>,?{advise}{manner}<head>'
      - '<head?>{aux}( (used|given|recommended|indicated|offered|effective))?( (to|for|in))?( the)? (prevents?|preventing|prevention of|prophylaxis of|protects? against|(reduces?|lowers?|decreases?) the (risk|incidence) of) <tail>'
  - name: treats
    relation: TREATS
    head: [treatment]
    tail: [problem]
    patterns:
      - '<head?>{aside}等?(单药|药物)?{ad}被?(推荐|批准)?(适用于|适合于?|用于|主治)(?!{c}*(伴|合并))({relieve})?<tail...>'
      - '<head?>{aside}等?(单药|药物)?(治疗)?{ad}(单药)?(有助于)?{relieve}(?![过期前后中时])(患者的?)?~<tail>'
      - '<head>治疗<tail>{ad}(有效(?![率性])|获益)'
      - '<head>对于?~<tail>(患者)?(治疗)?{ad}(有效|无效(?![的者时后或])|有~(疗效|效果|改善作用))'
      - '<head>{ad}(是|为|作为|成为|已经?成为)(目前)?(治疗)?~<tail>~(首选|一线|二线|标准|基础|主要|常用|有效|重要)~(药|治疗|方案|方法|手段|选择)'
      - '治疗<tail>的?~(药物?|方法|方案){includes}<head>'
      - '<tail>的?(常用|主要|首选|一线|二线|标准)*(治疗|用药|药物|化疗)+(方法|方案|手段|措施|选择)?{includes}<head>'
      - '<head?>{aside}(, [^,]{3,60},)?{aux}( (used|indicated|approved|recommended|effective|useful|helpful|beneficial|licensed|prescribed|given|appropriate|successful))( alone| primarily| mainly| widely)?( as ~)? (to {relieves}|to manage|(for|in|at) (the )?(\w+ )?(treatment|management|relief|control) of|(for|in|at) (treating|reducing|relieving|controlling|managing)|for|against|in) {of_symptoms}~<tail>'
      - '<head?>( is [^.]{3,80}?)?{aux} (indicated|approved) (for|in) [^;]{3,160}? for the treatment of ~<tail>'
      - '<head?>{aside}{aux} {relieves} {of_symptoms}<tail>'
      - '<head>{aside}{aux} (improves?|prolongs?) (the )?(overall |long-term )?survival (of|in|for) ~<tail>'
      - '<head>{aside}{aux} (is|are|remains?) (an? |the )~(treatments?|therapy|therapies|option|standard( of care)?|mainstay|cornerstone|drugs? of choice|chemotherapy) (for|of|in) ~<tail>'
      - '<tail>{aside}{aux} (treated|managed|controlled|relieved) (with|by|using) <head>'
      - '<tail>{aux} (responds?|improves?) (well )?(to|with) <head>'
      - '(treatments?|therapy|therapies|medications?|drugs?|options?) (used )?(for|of|to treat) ~<tail>{aside}{include}(the drug )?<head>'
  - name: materia-medica
    relation: TREATS
    head: [Herb, Formula]
    tail: [Symptom, Disease, Syndrome]
    patterns: ['(?<![^,;。])主治?(?![之要])<tail...>']
  - name: recommended
    relation: TREATS
    head: [treatment]
    tail: [problem]
    patterns:
      - '{advise}{manner}<head>(?!{c}{0,4}([前后时]|期间|过程中|者|的患者|治疗的))(等?(药物)?(进行|来|以)?{relieve}~<tail>)?'
      - '<head?>{aside}等?{ad}(适用于|用于)(?={c}+({person}|{person_group}|的治疗))'
      - '(推荐|建议){who}{manner}{give}<head>'
      - '(?<![^,;。:])({who}|{problem})?(给予|予以|选用|改用|加用|使用|应用|采用)<head>(?!{c}{0,4}([前后时]|期间|过程中|者|的|可|会|能))(等?(药物)?(进行|来|以)?{relieve}~<tail>)?'
      - '(?<![^,;。:])(目前|临床上?)?(常用|主要|首选|一线|二线|标准|推荐|可选|其他|的)+(治疗|用药|药物|化疗|方案)+(方法|手段|措施|选择)?{includes}<head>'
      - '<head>{aside}等?{ad}(作为|是|为)(首选|一线|二线|初始|标准)'
      - '<head?>~(可以?|应)作为(首选|一线|二线|初始)'
      - '不(推荐|建议|主张)~{give}(患者)?<head>'
      - '以<head>等?(治疗)?为(主|首选)'
      - '(^|[,:] |\b(should|may|can|we|not|must|also) )(routinely )?(offer|consider|recommend|suggest|give|start|prescribe|(?<!can )use|receive|initiate|administer)( against| not( routinely)?)?( (offering|using|standard-release|adding|starting|treatment with|the use of|either|an?|oral|intravenous|low-dose|high-dose|daily))* <head>( (to treat|for( the treatment of)?) <tail>)?'
      - '<head>{aside}( alone| monotherapy| therapy| with or without {treatment})?{aux} (?<=be |is |re |ot |ly |so )(offered|recommended|(?<=be )considered(?! (an?|the|to (be|have))\b)|considered(?= (for|in|if|when|as)\b)|preferred|(?<=be )(used|given|administered|started|tried|added))\b( (to treat|for( the treatment of)?) <tail>)?'
      - '\b(be (offered|given|prescribed|started on)|(be|are|is) (\w+ly )?(treated|managed) with|should consist of)( (?!(for|to|in|by|after|before)\b)[\w-]+){0,4}? <head>'
      - '(^|\b(preferred|recommended|standard|first-line|second-line|other|main) )(agents?|treatments?|therapy|therapies|regimens?|options?|medications?|drugs?)( options?)?{include}<head>'
      - '<head>{aside}{aux} (is|are|remains?) (an? |the |another )(\w+ ){0,3}(first-line|second-line|standard|preferred|option|mainstay|treatment of choice)'
      - '<head>{aside}( therapy| use| (is|are) \w+ and)?{aux} (?<=be |is |re )(avoided|discouraged|reasonable|beneficial)(?! (in|during|with|when|if))'
      - '<head>{aside}(治疗)?(可能)?是(合理|有效|有益|可行)的'
      - '<head>{aside}等?{ad}[是为]~(一线|二线|首选)(用药|药物|治疗|方案|选择)'
      - '(?<![^,;。])(但|故|因此|所以|目前|临床上?|一般|并)*不(推荐|建议|主张)(常规|单独|长期)?(使用|应用)(?=[,;。(\d\[]|$)'
  - name: differential
    relation: DIFFERENTIAL_OF
    head: [Disease]
    tail: [Disease]
    patterns:
      - '<head?>{ad}(应|需要?|须|要)?(注意)?[与和同]<tail...>(相|进行|作|加以)?(鉴别|区别)'
      - '鉴别诊断{includes}<tail...>'
      - '<head?>{aux} (distinguished|differentiated|confused|mistaken) (from|with|for) <tail...>'
      - 'differential diagnos[ie]s( (of|for) <head>)?{include}<tail...>'
  - name: complication
    not_in: [mechanism]
    relation: HAS_COMPLICATION
    head: [Disease]
    tail: [Disease]
    patterns:
      - '(<head>的?|(?<![^,;。:]))(最?常见|主要|其他|严重|的){0,3}并发症{includes}<tail...>'
      - '<head?>({who})?{ad}(?<=[可常易会能])(并发|合并|继发)<tail...>'
      - '<tail>{ad}[是为](<head>后?的?)?(最?常见|主要|严重|重要|的){1,3}并发症'
      - '(^|\b(serious|common|other|possible|long-term|chronic|acute|major|main|potential|the) )complications?( of <head>)?{include}<tail...>'
      - '<head?>{aux} complicated by <tail...>'
      - '<tail> (is|are) (an? |the )?(\w+ ){0,3}complications? of <head>'
      - '^<head>{aux} (leads? to|progress(es)? to) <tail...>'
  - name: symptoms
    not_in: [mechanism, examination, adverse]
    relation: HAS_SYMPTOM
    head: [Disease, Syndrome]
    tail: [Symptom]
    patterns:
      - '<head?>({who})?的?(最?常见|主要|典型|首发|早期|其他|核心|非?运动|全身|临床|的){0,4}(症状|表现|体征|特征)(和体征|及体征)?{includes}<tail...>'
      - '<head?>({who})?{ad}表现为<tail...>'
      - '<head>(?!发作时)({who})?{ad}(?<=[可常多会易])(见|有|出现|伴有?)<tail...>'
      - '^<head>是以~<tail>[^,;。]{0,30}为(主要|典型)?(临床)?(表现|特征)的'
      - '<head?>{ad}以<tail...>等?(症状)?(为(主要|典型|首发|突出)?(临床)?(表现|特征|症状)|起病)'
      - '<tail>{ad}[是为]<head>的?(最?常见|主要|典型|首发|核心|的){1,3}(临床)?(症状|表现)'
      - '(symptoms?|signs?|features|manifestations) (of|in) <head>{aside}{include}<tail...>'
      - '(^|, |<head> )((the|its|most|more|less|common|other|early|late|initial|main|typical|classic|cardinal|presenting|primary|motor|non-motor|respiratory|systemic|clinical|signs and) )*(symptoms?|signs|manifestations)( at presentation)?{include}<tail...>'
      - '<head?>{aside}{aux} (presents? with|manifests? as|characteri[sz]ed by) <tail...>'
      - '(people|patients|individuals|children|adults|those) with <head>{aux} (have|experience|develop|present with|notice|report) <tail>'
      - '<tail>{aside} (is|are) (an? |the )?(\w+ ){0,3}(symptoms?|signs?|features?|manifestations?) (of|in) <head>'
      - '(^|\b(typical|usual|clinical|classic) )presentation( of <head>)? (is|includes) (with )?<tail...>'
      - '<...tail> (is|are) the (\w+ ){0,3}(symptoms?|signs?|features?)(?=\.?$)'
      - '^(refer|consider|offer)\b.* (assess for|referral for) <head>[^;:]{0,70}? (have|with)( an?)?( unexplained)? <tail>'
      - '^(\w+ )?(people|patients){aux} (complain of|present with) <tail...>'
  - name: symptoms-in-section
    relation: HAS_SYMPTOM
    head: [Disease, Syndrome]
    tail: [Symptom]
    section: symptom
    patterns:
      - '(?<![^,;。:])({who})?{ad}(?<=[可常多会易])(见|有|出现|伴有?)<tail...>'
      - '^(people|patients|they|affected \w+){aux} (have|experience|develop|notice|report|feel) <tail>'
  - name: risk
    relation: RISK_FACTOR_FOR
    head: [risk]
    tail: [problem]
    patterns:
      - '<...head>等?{ad}[是为](导致|发生|引起)?<tail>(发生|发病)?的?~(危险|高危|风险)因素'
      - '(<tail>(发生|发病)?的?|(?<![^,;。:]))(最?常见|主要|其他|重要|相关|的){0,3}(危险|高危|风险)因素{includes}<head...>'
      - '<head>等?{ad}(增加|升高)(发生|患)?<tail>的?(发生|发病|患病)?的?(风险|危险)'
      - '(^|\b(other|main|major|known|important|common|strongest|greatest|biggest) )risk factors?( (for|of) (developing )?<tail>)?{include}<head...>'
      - '<head>{aside}{aux} (is|are) (an? |the )?(\w+ ){0,4}risk factors? (for|of) <tail>'
      - '<head>{aside}{aux} (increases?|raises?|associated with (an? )?(increased|higher|greater)) (the )?risk (of|for) (developing )?<tail>'
      - '<...head> (is|are) (an? |the )?(\w+ ){0,3}risk factors?( (for|of) (developing )?<tail>|(?=\.?$))'
      - '^<...head>{aux} (increases?|raises?) (the )?risk (of|for) (developing )?<tail>'
      - '<...head>等?{ad}[是为]~(危险|高危)因素(之一)?(?=[,;。]|$)'
      - '(<tail>的?|其|本病的?)(发病|发生)与(?!{c}{0,20}[无不]{c}{0,3}关)<head...>(密切|有一定)?(相关|有关)'
      - '(发病|发生)与{c}{2,20}(相关|有关),(包括|如)<head...>'
      - '<tail>的?(危险|高危)因素\(<head...>'
      - '<head>{aside}{aux} (associated with|linked to)( an?)?( \w+)? risk of (developing )?<tail>'
      - '<head>{aside}{aux} (found|identified|recogni[sz]ed) (to be|as) (an? )?(\w+ ){0,2}risk factors? for ~<tail>'
  - name: worsens
    relation: EXACERBATES
    head: [risk]
    tail: [problem]
    patterns:
      - '<head?>等?{ad}(诱发或|引起或)?(加重|恶化|加剧)<tail>'
      - '<head?>{aux}( cause or)? (worsens?|exacerbates?|aggravates?|triggers?) (symptoms (of|in patients with) )?((pre-?)?existing |underlying )?<tail>'
      - '(drugs|medications|medicines) that{aux} (worsen|exacerbate|aggravate|trigger) <tail>{include}<head>'
      - '<tail>{aux} (worsened|exacerbated|aggravated|triggered) by <head>'
      - '(<tail>的?|(?<![^,;。:]))(最?常见|主要|其他|的){0,3}(诱因|诱发因素|加重因素){includes}<head...>'
      - '(^|\b(common|other|known) )triggers( (of|for) <tail>)?{include}<head...>'
  - name: causes
    relation: CAUSES
    head: [cause]
    tail: [problem]
    patterns:
      - '<head>等?{ad}(引起|导致|造成|引发)(?!的)<tail>'
      - '<tail?>{aside}{ad}(是由|是|由|因)于?<head>等?(感染)?所?(引起|导致|所致|造成)'
      - '(<tail>的?|(?<![^,;。:]))(最?常见|主要|其他|的){0,3}(病因|原因){includes}<head>'
      - '<head>{ad}[是为](引起|导致)?<tail>的?(最?常见|主要|重要|的){1,3}(病因|原因)'
      - '<head>{aside}{aux} (causes?|leads? to|results? in) <tail>'
      - '<tail?>{aside}{aux} (caused by|results? from) <head>'
      - '<head>{aside}( (gene )?mutations?)? (is|are) (an? |the )?(\w+ ){0,3}causes? of <tail>'
      - '^mutations in (the )?<head>( gene)?{aux} (causes?|(\w+ )?(an? |the )(\w+ )?cause of) ~<tail>'
      - 'causes? of <tail>{include}<head>'
      - '^(the )?(most common|commonest|main|common|other|leading|principal) causes?{include}<head...>'
  - name: examined
    relation: DIAGNOSED_BY
    head: [Disease]
    tail: [test]
    patterns:
      - '<tail>(检查|检测)?{ad}(是|为|作为)(目前)?(诊断|确诊|筛查|评估)?<head>的?(诊断|确诊|筛查)?~(金标准|方法|手段|依据|检查|工具)'
      - '<tail>(检查|检测)?阳性{ad}(是|为)?(诊断|确诊)<head>'
      - '<tail>(检查|检测)?{ad}(用于|有助于)(早期)?(诊断|确诊|筛查|评估)<head>'
      - '<tail>(检查|检测)?{ad}(用于|有助于|对|在)<head>的?(早期)?(诊断|确诊|筛查)'
      - '<head?>的?(诊断|确诊){ad}(依靠|依据|依赖于?|需要?|根据|基于)<tail>'
      - '<head?>{aux} (diagnosed|confirmed|detected) (by|with|using|on) (an? )?<tail>'
      - 'diagnosis( of <head>)?{aux} (based on|confirmed (by|with)|made (by|with)|requires) (an? )?<tail>'
      - '<tail>{aside}{aux}( (used|recommended|performed|required|needed))? (to (diagnose|confirm|detect|screen for|assess for)|(for|in) (the )?diagnosis of) <head>'
      - '(offer|consider) [^;:]{0,40}?<tail>{aside}~{aside} to (assess for|diagnose|confirm|guide referral for) (suspected )?<head>'
      - 'screening for <head> with <tail>'
      - '<head?>{aux} diagnosed (based on|on the basis of) (an? )?<tail>'
      - '<tail>{aside}{aux} (confirms?|establish(es)?) the diagnosis( of <head>)?'
  - name: examined-in-section
    relation: DIAGNOSED_BY
    head: [Disease]
    tail: [test]
    section: examination
    patterns:
      - '{advise}{manner}(完善|做|通过)?<tail>'
      - '(?<![^,;。:])<tail>(检查|检测)?{ad}(是|为|作为)~(金标准|首选|常规|重要|主要|必要|基本)'
      - '^<tail>{aside}{aux} (recommended|performed|used|indicated|obtained)\b'
  - name: class-members
    relation: IS_A
    head: [Drug, DrugClass]
    tail: [DrugClass]
    patterns:
      - '<tail>类?(药物)?{aside},?(常用的?|代表|主要|药物)*(包括|有|如|例如|是(?={treatment}[和、]))<head>'
      - '(?<!药、)<tail>类?(药物)?\((如|包括|例如)<head>'
      - '<head>{ad}(属于|是一种|为一种|是|为(?!基础|主|首选))~<tail>(?=[,;。]|$)'
      - '<head>等<tail>'
      - '<tail?>( drugs| medications| agents)?{aside},?( which)?{aux} \(?(includes?|including|such as|like|e\.g\.,?) <head>'
      - '<head>{aside}(,| is| are) (an?) ([\w-]+ ){0,2}<tail>'
  - name: subtypes
    relation: IS_A
    head: [Disease]
    tail: [Disease]
    patterns:
      - '^<tail>(主要)?包括<head>(?!{c}*(所致|引起))'
      - '<tail>{ad}(分为|分型包括)<head>'
      - '<head>{ad}(属于|是一种)<tail>(?=[,;。]|$)'
      - '<head>{aside} is (an?|the most common) (type|form|subtype|kind) of <tail>'
      - '(types|forms|subtypes) of <tail>{include}<head>'
  - name: spreads
    relation: SPREADS_TO
    head: [Disease]
    tail: [Anatomy]
    patterns:
      - '<head?>{ad}转移[至到]<tail...>'
      - '(<head>的?|(?<![^,;。:]))(最?常见|的)*转移部位{includes}<tail...>'
      - '<head?>{aux} (spreads?|metastasi[sz]es?) to (the )?<tail>'
      - 'sites of (spread|metastas[ie]s){include}(the )?<tail>'
  - name: common-in
    relation: COMMON_IN
    head: [Disease]
    tail: [Population]
    patterns:
      - '<head?>{ad}(多见|好发|多发|常见|高发)于<tail...>'
      - '<head?>{aux} (more |most )?(common|frequent|prevalent) (in|among) <tail...>'
  - name: seen-in
    relation: SEEN_IN
    head: [Disease]
    tail: [Department]
    patterns: ['<head?>(患者)?{ad}应?(就诊于|到|至|转诊至)<tail>', '<head>{aux} (referred to|seen in|managed in) (an? |the )?<tail>']
  - name: targets
    relation: TARGETS
    head: [Drug, DrugClass]
    tail: [Gene]
    patterns:
      - '<head?>{ad}(靶向|作用于|抑制)<tail>'
      - '<head?>{aux} (targets?|inhibits?|blocks?) <tail>'
      - '<head>(,| is) an? ~(inhibitor of|antibody (against|targeting)) <tail>'
