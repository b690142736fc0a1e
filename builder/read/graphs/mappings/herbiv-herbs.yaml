# Names in pinyin, English and Latin stay attributes: several herbs, such as the parts of one plant, share them.
name: HerbiV's herbs
ignore: [HVMID, Therapeutic_en_class, HERB_id, TCMID_id, TCM_ID_id, SymMap_id, TCMSP_id]
facts:
  - head: &herb {column: cn_name, type: Herb}
    relation: IS_A
    tail: {column: Therapeutic_cn_class, type: DrugClass, split: '\s*;\s*'}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Properties}, qualifiers: {attribute: {value: 性味}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Meridians}, qualifiers: {attribute: {value: 归经}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: UsePart}, qualifiers: {attribute: {value: 药用部位}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Function}, qualifiers: {attribute: {value: 功效}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Indication}, qualifiers: {attribute: {value: 主治}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Toxicity}, qualifiers: {attribute: {value: 毒性}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: Clinical_manifestations}, qualifiers: {attribute: {value: 药理}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: pinyin_name}, qualifiers: {attribute: {value: 拼音}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: en_name}, qualifiers: {attribute: {value: 英文名}}}
  - {head: *herb, relation: HAS_ATTRIBUTE, tail: {column: latin_name}, qualifiers: {attribute: {value: 拉丁名}}}
