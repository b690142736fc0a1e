# Words that the readers recognise. Patterns are regular expressions, matched without regard to case.

# Headings whose sections are not content.
back_matter:
  - (主要)?参考(文献|资料|来源|书目)(\(略\)|（略）)?
  - 引用文献|外部链接|扩展阅读|延伸阅读|参见|致谢|志谢
  - references?( and notes)?|notes and references|bibliography|works cited|literature cited|footnotes
  - external links|further reading|see also|acknowledge?ments?|affiliations|author contributions
  - authors?.{0,2} disclosures of potential conflicts of interest

# How a note on the publication or its authors begins. Such a paragraph is not content.
imprint:
  - '[\[［【]?(通[信讯]作者|作者(简介|单位|贡献声明)|基金项目|(收稿|修回)日期|本文编辑|责任编辑|中图分类号|文章编号|文献标[识志]码|利益冲突|执笔)'
  - '.{0,20}(专家|成员|委员会?)(名单)?\s?[(（]按(姓|拼音|汉语)'
  - '[\[［【]?doi\b|corresponding authors?\b|correspondence to\b|conflicts? of interest:|fund program'

# A line under the title that names the authors, and is no heading however it is set.
byline: ['.*(学会|协会|分会|学组|委员会|编写组|专家组|工作组|研究会|出版社|编著)']

# Headings of a box or of one recommendation. They head their own text and never another heading.
asides: ['(要点|推荐意见|共识意见|推荐|专家共识|注释)\s*(\d\w*([:：\s].*)?)?[:：]?', '(recommendations?|box|statement) \d.{0,20}', 'key points']

# What marks an entry of a reference list, wherever it stands.
reference: ['[\[［] ?([JMC]|(J|M|EB|DB)/OL) ?[\]］]', '\bet al\b.{0,300}\b(19|20)\d\d\s?[;,，；]\s?\d+[^:：]{0,15}[:：]\s?\w?\d', '\b\d+:\w?\d+(-\w?\d+)?, (19|20)\d\d$']

# Lines that are headings wherever they stand alone, even with no number or emphasis.
sections:
  - 摘要|前言|概述|定义|背景|病因(病机)?|病机|发病机制|流行病学|危险因素|临床表现|症状|体征|并发症|辅助检查|检查
  - 诊断(标准|要点)?|(诊断[与和及])?鉴别诊断|概念|转归|处理|治疗(原则|方案)?|药物治疗|辨证论治|预防|预后|随访|推荐意见|附录
  - 适应[证症]|禁忌[证症]?|用法(与|和)?用量|不良反应|注意事项|药物相互作用|功能主治|成[分份]|组成
  - abstract|introduction|background|overview|definition|causes?|etiology|epidemiology|risk factors
  - (signs and )?symptoms|complications|(differential )?diagnosis|treatments?|management|prevention|prognosis
  - recommendations?|indications?( and usage)?|contraindications?|dosage( and administration)?|dosing
  - (boxed )?warnings?( and precautions)?|precautions|adverse (reactions|effects|events)|side effects|(drug )?interactions

# How a table's or a figure's caption begins, and how a table's continuation on another page is marked.
table_caption: ['(续|附)?表\s*[\dA-Z一二三四五六七八九十]', '续\s*([上附]\s*)?表', 'e?table\s*[A-Z]?[\dIVX]', 'table\. ']
figure_caption: ['附?图\s*[\d一二三四五六七八九十]', 'e?fig(ure|\.)?\s*[A-Z]?\d']
continued: ['续\s*([上附]\s*)?表', '[(（]续[)）]', '\(?\bcont(inued|\.|.d)\b\)?']

# How a note under a table begins.
note: ['备?注\s*\d?[:：.]', '(notes?|abbreviations?)\s*[:.]']

# What follows a number that is an amount, and so is neither a section's number nor a citation.
units:
  - (?:[mμµunk]?g|mcg|[mdμµ]?l|[mμµu]?mol|meq|i?u|mmhg|[cm]m|c?gy|h|d|min|times|hours?|days?|weeks?|months?|years?)(?![a-z])
  - '[%％~～℃×]'
  - 毫[克升米]|微克|[千公][克斤]|克(?![罗拉林唑雷])|倍|岁|万|亿|小时|分钟|个月|[片粒袋支滴次天周年钱两](?![龄期疗围要剂持气然])

# Other names of the standard columns of a table of triples.
columns:
  head: [subject, head_entity, head_name, entity1, 头实体, 实体1, 主语, 主体]
  head_type: [subject_type, head_label, entity1_type, 头实体类型, 实体1类型, 主语类型, 主体类型]
  relation: [predicate, relationship, rel, 关系, 谓语, 关系类型]
  tail: [object, tail_entity, tail_name, entity2, 尾实体, 实体2, 宾语, 客体]
  tail_type: [object_type, tail_label, entity2_type, 尾实体类型, 实体2类型, 宾语类型, 客体类型]
  negated: [negation, negative, is_negated, not, 否定, 是否否定]

# The spellings of a `negated` cell. An empty cell affirms.
negated: ["true", "t", "yes", "y", "1", "1.0", "not", "neg", "negated", "negative", "是", "真", "否定", "阴性"]
affirmed: ["false", "f", "no", "n", "0", "0.0", "affirmed", "positive", "否", "假", "肯定", "阳性"]

# Cells that hold no value.
empty_cells: ["-", "--", "—", "——", "/", "?", "n/a", "#n/a", "nan", "null", "none", '\n', "无", "暂无", "不详"]
