# How the columns of a code table or thesaurus are recognised. Each is a regular expression for a whole heading, in
# lower case and with spaces for underscores. The first role that fits a heading takes it; other columns are ignored.
# Where several columns hold names (zh and en), the first is the term's name and the others are its synonyms.
roles:
  parents: '(parents?|broader|is a)( (id|code)s?)?|(父|上级|上位)(级|类|节点)?(编码|代码|id)?'
  xrefs: 'xrefs?|cross.references?|accession numbers?|cas|unii|alt ids?|附加编码'
  code: '(.+ )?(code|id|identifier)|icd.?1[01](.?cm)?|sctid|cui|doid|.*(编码|代码|编号)'
  synonyms: '(synonyms?|alias(es)?|abbreviations?|variants?|other names?|(brand|trade)s?( names?)?)( (zh|cn|en|\d+))?|(别名|别称|同义词|异名|简称|缩写|商品名|俗称)\d*'
  definition: 'def|definition|定义|释义'
  type: 'type|node type|类型'
  name: '(.+ )?(name|term|label|title)( (zh|cn|en))?|(generic|preferred|canonical|standard)( (zh|cn|en))?|zh|cn|en|english|chinese|disease|diagnosis|drug|herb|concept|.*(名称|术语)|(中文|英文|通用|标准|规范|疾病|正|药|病)名|中文|英文|标准词|疾病|诊断'
# It holds the name where no other column does, and the definition otherwise.
description: '((long|short) )?(description|desc)|描述|说明'

# SNOMED CT's semantic tags, as node types. A term with another tag matches no concept.
semantic_tags:
  disorder: Disease
  finding: Symptom
  substance: Drug
  product: Drug
  medicinal product: Drug
  clinical drug: Drug
  procedure: Procedure
  regime/therapy: Procedure
  observable entity: Examination
  assessment scale: Scale
  body structure: Anatomy
  organism: Factor
  person: Population
