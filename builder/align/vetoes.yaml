# What makes two similar names different things. Each dimension has values, and each value has cues: regular expressions
# over the name in lower case and simplified characters. Numbers and type letters are compared in the code. Model-written.
#
# Names that carry different values of one dimension never merge. Where only one of two similar names carries a value,
# they do not merge either: 严重肝功能不全 is not 肝功能不全.
dimensions:
  negation:
    negated: '非(?!洲)|无(?!力)|不伴|未(?!特指)|\bnon|\bno\b|\bnot\b(?! (otherwise|elsewhere))|\bwithout\b|\ba(?=typical|symptomatic)|\bun(?=stable|controlled|resectable|complicated|differentiated|treated)|不(?=稳定|典型|完全|可切除)'
  side:
    left: '左(?!旋)|\bleft\b'
    right: '右(?!旋)|\bright\b'
    both: '双侧|两侧|\bbilateral'
    one: '单侧|\bunilateral'
  severity:
    mild: '轻[度型症微]|\bmild\b'
    moderate: '中度|\bmoderate\b'
    severe: '重[度型症]|严重|\bsevere\b'
    critical: '危重|\bcritical\b'
  direction:
    up: '高|亢进|增[多加大快强]|过[多速快]|延长|\bhyper|\btachy|\bhigh\b|\bincreas|\belevat|\braised\b|\bgain\b|\bprolong|\bexcess'
    down: '低|减[少退轻慢弱]|下降|过[少缓慢]|缩短|缺乏|\bhypo|\bbrady|\blow\b|\bdecreas|\breduc|\bloss\b|\bdeficien|penia\b'
  action:
    stimulates: '激动|诱导剂|\bagonist|\binducer'
    blocks: '拮抗|阻[滞断][剂药]|抑制[剂药]|\bantagonist|\bblocker|\binhibitor'
  result:
    positive: '阳性|\bpositive\b|\+(?!\w)'
    negative: '阴性|\bnegative\b|(?<=\w)-(?![\w ])'
  course:
    acute: '(?<!亚)急性|\bacute\b'
    subacute: '亚急性|\bsubacute\b'
    chronic: '慢性|\bchronic\b'
    old: '陈旧'
  stage:
    early: '早期|\bearly\b'
    late: '晚期|\badvanced\b|\blate\b'
    limited: '局限期|\blimited.stage'
    extensive: '广泛期|\bextensive.stage'
  origin:
    primary: '原发|特发|\bprimary\b|\bidiopathic\b'
    secondary: '继发|转移|\bsecondary\b|\bmetasta'
  onset:
    congenital: '先天|\bcongenital\b'
    acquired: '后天|获得性|\bacquired\b'
  behaviour:
    benign: '良性|\bbenign\b'
    malignant: '恶性|癌|肉瘤|\bmalignan|cancer|carcinoma|sarcoma'
  height:
    upper: '上(?!皮|腺)|\bupper\b|\bsuperior\b'
    lower: '下(?!降)|\blower\b|\binferior\b'
  depth:
    front: '前(?!列)|\banterior\b|\bpre(?=natal|operative|menopaus)'
    back: '后(?!天)|\bposterior\b|\bpost(?=natal|operative|menopaus|partum)'
  layer:
    inner: '内|\binternal\b|\bmedial\b|\bintra'
    outer: '外(?!伤|周)|\bexternal\b|\blateral\b|\bextra'
  size:
    large: '大(?!便|脑|腿)|\blarge\b|\bmacro|\bmajor\b'
    small: '小(?!便|儿|腿)|\bsmall\b|\bmicro|\bminor\b'
  opening:
    open: '开[放角]|\bopen\b'
    closed: '闭[合角]|\bclos(ed|ure)\b'
  vessel:
    artery: '动脉|\barter'
    vein: '静脉|\bvein|\bvenous\b'
  stroke:
    ischaemic: '缺血|\bischa?emi'
    haemorrhagic: '出血|\bha?emorrhag'
  sex:
    male: '男|\bmales?\b|\bm[ae]n\b'
    female: '女|\bfemales?\b|\bwom[ae]n\b'
  age:
    newborn: '新生儿|\bneonat|\bnewborn'
    child: '小儿|儿童|\bchild|\bpa?ediatric|\bjuvenile'
    adult: '成[人年]|\badult'
    old: '老年|\belderly\b|\bsenile\b'
  duration:
    short: '短效|速效|\bshort.acting|\bimmediate.release'
    long: '长效|[缓控]释|\blong.acting|\b(extended|sustained|controlled).release'
  processing:
    raw: '^生(?!长|殖|理|物|素|化)'
    prepared: '^[熟炙炒焦煅]|^制(?!剂)|炭$'
  yin and yang:
    yin: '阴(?=[虚亏])'
    yang: '阳(?=[虚亏亢])'
  temperature:
    cold: '寒(?!战)'
    heat: '(?<![发高低])热'

# A name may be coded to a term that says less than it does, but not to one that adds one of these.
never_added: [negation, number, letter, side, severity, direction, action, result]

# A new name for a known thing may not bring in one of these: 老年高血压 is a kind of "hypertension", whatever a text says.
narrowing: [severity, course, stage, origin, onset, age, sex]
