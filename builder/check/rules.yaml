# The second check. Copy this file, edit it, and pass it to `kgqa build --rules`; it is read anew by every build.
#
# A claim for which `when` is true goes to review (or, with `then: rejected`, is rejected) with the `reason`.
# `relations` limits a rule to those relations; `prose: true` keeps it off tables of triples and case records.
#
# `when` is a Python expression over:
#   head, tail, head_type, tail_type, relation, negated
#   any qualifier by its name (kind, condition, unit, basis, ...); "" where the claim has none
#   low, high                 the ends of a dose in mg (or in its own unit, if that is no weight); 0 without one
#   limit                     the entry of `limits` for the dosed drug or herb; 0 without one
#   head_known, tail_known    the types that the lexicon gives the name, as a list
#   head_origin, tail_origin  what vouches for a name read from prose: lexicon, document, shape, cue, model or place
#   grounded                  both names are written where the claim says they are
#   passage                   the cited text
# and the functions len(text) and matches(pattern, text).
rules:
  - reason: a name is not written in the source
    prose: true
    when: not grounded
    then: rejected

  - reason: a subtype and its class are of different kinds
    relations: [IS_A]
    prose: true
    when: head_type != tail_type and [head_type, tail_type] != ["Drug", "DrugClass"]
  - reason: a name and its synonym are of different kinds
    relations: [SAME_AS]
    prose: true
    when: head_type != tail_type
  - reason: a symptom is given as the cause of a disease
    relations: [CAUSES]
    prose: true
    when: head_type == "Symptom" and tail_type == "Disease"

  - reason: head and tail seem to be swapped
    relations: [TREATS, PREVENTS, HAS_ADVERSE_EFFECT, CONTRAINDICATED_IN]
    when: head_known == ["Disease"] and tail_known == ["Drug"]
  - reason: the class seems to be a member of its subtype
    relations: [IS_A]
    prose: true
    when: tail != head and tail.lower().endswith(head.lower())

  - reason: a kind of the disease is given as its symptom
    relations: [HAS_SYMPTOM]
    prose: true
    when: head_type == "Disease" and len(head) > 2 and tail.lower().endswith(head.lower())

  - reason: the wording advises against what the claim affirms
    relations: [TREATS, PREVENTS]
    prose: true
    when: not negated and matches("不[推建宜]|禁|避免|not |avoid|contraindicated", strength)

  - reason: raising the level of one of the body's own substances is a drug's action and no interaction
    relations: [INTERACTS_WITH]
    prose: true
    when: >-
      matches("^(dopamine|serotonin|acetylcholine|nor(epinephrine|adrenaline)|glucose|多巴胺|5-羟色胺|乙酰胆碱|去甲肾上腺素)$", tail)
      and matches("level|concentration|浓度|水平", passage)

  - reason: the passage speaks of harm to the unborn child and recommends nothing
    relations: [TREATS, PREVENTS]
    prose: true
    when: >-
      not negated and kind != "recommendation"
      and matches("分级为?[DX]|致畸|胎儿[^无]{0,20}(不良|毒性|损害|畸形)|category [DX]\\b|teratogen|f(o)?etal (harm|toxicity)", passage)
  - reason: a supportive drug eases a treatment's side effects and seldom treats the disease
    relations: [TREATS]
    prose: true
    when: >-
      matches("gm?-csf|colony.stimulating|grastim|gramostim|trilaciclib|poetin|poietin|anti-?emetic|setron|pitant|mesna|dexrazoxane|集落刺激|[格莫]司亭|曲拉西利|升白|红细胞生成素|促红素|血小板生成素|止吐|镇吐|司琼|匹坦|美司钠|右雷佐生", head)
      and not matches("penia|ana?emia|myelo(suppr|dys)|nausea|vomit|emesis|diarrh|bowel|cystitis|toxicity|减少|缺乏|贫血|骨髓抑制|骨髓增生异常|恶心|吐|腹泻|肠易激|膀胱炎|毒性", tail)
  - reason: supportive care is given beside a cancer's treatment and does not treat it
    relations: [TREATS]
    prose: true
    when: >-
      matches("(cancer|carcinoma|sarcoma|lymphoma|melanoma|mesothelioma|leuka?emia|sclc|癌|瘤|白血病)$", tail)
      and matches("analgesi|opioid|morphine|oxycodone|fentanyl|laxative|transfusion|nutrition|[镇止]痛|阿片|吗啡|羟考酮|芬太尼|输血|止血|抑酸|营养", head)

  - reason: no lexicon, definition, name stem or cue supports this drug name
    prose: true
    when: (head_type == "Drug" and head_origin in ["model", "place"]) or (tail_type == "Drug" and tail_origin in ["model", "place"])
  - reason: only the extractor takes this for a class of drugs or a regimen
    prose: true
    relations: [TREATS, PREVENTS]
    when: >-
      head_type in ["DrugClass", "Regimen"] and head_origin in ["model", "place"] and not
      matches(r"[药剂素类]|方案|疗|drug|medic|agent|regimen|therap|inhibitor|blocker|agonist|(ic|oid|ant|ive|ine?|ate)s?$", head)
  - reason: only the extractor takes this one word for a class of drugs, and it may be a brand
    prose: true
    relations: [IS_A]
    when: >-
      tail_type == "DrugClass" and tail_origin == "model" and matches("^[a-z]+$", tail)
      and not matches("(ic|oid|[ae]nt|ive|ine?|ate|[eo]r|ide|ole|an)s?$", tail)
  - reason: only the extractor takes this for a treatment that can do harm
    prose: true
    relations: [HAS_ADVERSE_EFFECT, HAS_DOSE]
    when: head_type == "Procedure" and head_origin == "model" and not matches("术$|疗|移植|therap|surgery|tomy$|plasty|tion$", head)
  - reason: no lexicon supports this herb name
    prose: true
    relations: [CONTAINS]
    when: tail_type == "Herb" and tail_origin == "place"

  - reason: the dose range runs backwards
    relations: [HAS_DOSE, CONTAINS]
    when: low > high
  - reason: the dose is zero
    relations: [HAS_DOSE]
    prose: true
    when: high == 0
  - reason: the dose is above the limit in the rules file
    relations: [HAS_DOSE, CONTAINS]
    prose: true
    when: limit > 0 and high > limit
  - reason: the dose is implausibly large
    relations: [HAS_DOSE, CONTAINS]
    prose: true
    when: unit in ["mg", "g", "克", "毫克"] and high > (500000 if "Herb" in [head_type, tail_type] else 50000)
  - reason: the dose is implausibly large for its weight or rate
    relations: [HAS_DOSE]
    prose: true
    when: unit in ["mg", "g", "克", "毫克"] and matches("kg", basis) and high > (100 if matches("min", basis) else 5000)

# The largest amount, in mg, that is published without review, as a dose or as a day's total. These catch a lost
# decimal point or a wrong unit. They are model-written and are no prescribing limits.
limits:
  amlodipine: 20
  clonidine: 3
  colchicine: 6
  digoxin: 2
  levothyroxine: 1
  metformin: 3000
  paracetamol: 4000
  pramipexole: 6
  rasagiline: 2
  selegiline: 20
  vincristine: 3
  warfarin: 20
  马钱子: 1000
  细辛: 15000
  朱砂: 3000
