# The sentences of a reply. {} takes a name or a number; the topics' own titles are in ../parse/topics.yaml.

# Joining
and: {en: " and ", zh: 和}
or: {en: " or ", zh: 或}
comma: {en: ", ", zh: 、}
pause: {en: ", ", zh: ，}
counted: {en: "{} — {}:", zh: "{}，{}："}
semicolon: {en: "; ", zh: ；}
labelled: {en: "{}: {}", zh: "{}：{}"}
bracketed: {en: "{} ({})", zh: "{}（{}）"}
quoted: {en: "“{}”", zh: "“{}”"}
statement: {en: "{} {} {}", zh: "{} {} {}"}
heading: {en: "{}:", zh: "{}："}
also: {en: "{} AND {}", zh: "{}，且：{}"}
either: {en: "{} OR {}", zh: "{}，或：{}"}
not: {en: "not among “{}”", zh: "不属于“{}”"}
answers_to: {en: "[{}]", zh: "「{}」"}

# Readings and headings
only: {en: "only {}", zh: "限于{}"}
kind_for: {en: "{} for {}", zh: "治疗{1}的{0}"}
except: {en: "except {}", zh: "除{}外"}
whether: {en: "Whether {}", zh: "是否：{}"}
usable: {en: "Whether {} can be used in {}", zh: "{}能否用于{}"}
comparison: {en: "Comparison of {}", zh: "比较{}"}
overview: {en: "About {}", zh: "关于{}"}
relation: {en: "How {} relates to {}", zh: "{}与{}的关系"}
ranking: {en: "Top {} by number of facts “{}”", zh: "按“{1}”的条数排名前 {0}"}
patient: {en: "for: {}", zh: "针对：{}"}
allergic: {en: "allergic to {}", zh: "对{}过敏"}
taking: {en: "taking {}", zh: "正在使用{}"}
grade: {en: "grade: {}", zh: "推荐等级：{}"}
source: {en: "source: {}", zh: "来源：{}"}
shared: {en: "{}, shared", zh: "{}，共有"}
alone: {en: "{}, not shared", zh: "{}，非共有"}
count: {en: "{} found", zh: "共 {} 项"}
showing: {en: "showing {} of {}", zh: "显示 {} 项，共 {} 项"}
versions: {en: "showing {} of {} versions", zh: "共 {1} 个版本，显示 {0} 个"}
more: {en: "{} more", zh: "另有 {} 条"}
against: {en: "Denied, advised against or ruled out", zh: "来源否定、不建议或不适用"}
others: {en: "Not for the case asked about", zh: "不针对所问情形"}
precautions: {en: "Precautions", zh: "用药注意"}
with_caution: {en: "The sources advise caution", zh: "来源提示慎用"}
interacting: {en: "The sources record an interaction", zh: "来源记载有相互作用"}
cautioned: {en: "calls for caution in", zh: "慎用于"}
combinable: {en: "Whether {} can be given with {}", zh: "{}能否与{}合用"}
pathway: {en: "Care pathway for {}", zh: "{}的诊疗路径"}
"yes": {en: "Yes, the sources say so", zh: "是，来源有记载"}
"no": {en: "No, the sources deny it", zh: "否，来源予以否定"}
contraindicated: {en: "No, it is contraindicated", zh: "不能，属禁忌"}
advised_against: {en: "No, it is not recommended", zh: "来源不推荐"}
unknown: {en: "The sources give this use, but do not say that it holds for this patient", zh: "来源记载有此用途，但未说明是否适用于该患者"}
mixed: {en: "The sources speak both for and against it", zh: "来源中既有支持也有反对"}
denied: {en: "Not so, or not recommended: {}", zh: "否定或不推荐：{}"}
as_written: {en: "As written", zh: "原文"}

# When there is no answer
nothing: {en: "{}: nothing is recorded in the sources.", zh: "{}：来源中没有记载。"}
nothing_for: {en: "{}: the sources give nothing that applies.", zh: "{}：来源中没有适用的记载。"}
unknown_name: {en: "{} is not in the knowledge graph, so there is no answer about it.", zh: "知识图谱中没有{}，无法回答。"}
unknown_words: {en: "I do not recognise {}, so I cannot answer this from the sources.", zh: "无法识别{}，不能根据来源回答。"}
unknown_source: {en: "No source matches {}.", zh: "没有与{}相符的来源。"}
other_names: {en: "It has {}, which may be something else. Did you mean that?", zh: "图谱中有{}，但未必是同一概念。是否要问这个？"}
which_subject: {en: "Which disease, drug or other name is the question about?", zh: "请问是关于哪种疾病或药物？"}
which_topic: {en: "I could not tell what to look up about {}.", zh: "未能理解想了解{}的哪方面。"}
which_meaning: {en: "{} can mean {}. Which do you mean?", zh: "{}可以指{}。请问是哪一个？"}
passages: {en: "Passages found by text search (not checked facts, and perhaps no answer)", zh: "全文检索到的段落（未经核对，未必是答案）"}

# Notes on an item
inherited: {en: "Inherited from the class {}", zh: "继承自所属类别{}"}
by_name: {en: "By its name, one of the {}", zh: "从药名看属于{}"}
in_regimen: {en: "Only as part of {}", zh: "仅作为{}的一部分"}
better_in_regimen: {en: "Recommended as part of {}, not on its own", zh: "推荐的是联合方案{}，而非单药"}
from_member: {en: "Stated for its component {}", zh: "针对其成分{}"}
ruled_out: {en: "Ruled out for this patient: {}", zh: "不适用于该患者：{}"}
needs_care: {en: "Calls for caution in this patient: {}", zh: "该患者须慎用：{}"}
other_case: {en: "Stated for another case", zh: "针对其他情形"}
excluded: {en: "Excluded by the question", zh: "已按问题的条件排除"}
superseded: {en: "The newer source ({}) overrides the older ({})", zh: "较新的来源（{}）与较早的来源（{}）不一致，以较新者为先"}
facts: {en: "{} facts", zh: "{} 条"}

# Caveats
regardless: {en: "{}, regardless of {}", zh: "{}（未按{}筛选）"}
unread: {en: "{} was not understood or not taken into account.", zh: "未理解或未考虑：{}。"}
narrowed: {en: "The answer is for {1} in general, not specifically for {0}.", zh: "回答针对一般的{1}，并非专门针对{0}。"}
respelt: {en: "{} was read as {}.", zh: "已将{}理解为{}。"}
left_out: {en: "{} is not in the knowledge graph and was not taken into account.", zh: "知识图谱中没有{}，未予考虑。"}
not_a_name: {en: "{} is not in the knowledge graph; it was compared only with the conditions that sources wrote.", zh: "知识图谱中没有{}，仅与来源所写的适用条件作了比对。"}
none_for_all: {en: "Nothing is recorded for all of {}; each is answered on its own.", zh: "没有同时适用于{}的记载，以下分别列出。"}
only_for_all: {en: "This is what is recorded for all of {}; {} more are recorded for only some.", zh: "以上同时适用于{}；另有 {} 项只适用于其中一部分，可分别提问。"}
nearest: {en: "Recorded with {} of the {}: {}.", zh: "符合 {1} 项中 {0} 项的有：{2}。"}
not_safe: {en: "That no contraindication, interaction or adverse effect is recorded does not mean that there is none.", zh: "未记载禁忌、相互作用或不良反应，不等于没有，也不等于安全。"}
incomplete: {en: "The list may be incomplete: what is not on it is not thereby safe.", zh: "以上未必完整：未列出的，不等于没有，也不等于安全。"}
unchecked: {en: "Where a source does not speak of {}, it is unknown whether its statement applies.", zh: "来源未提及{}时，无法判断其是否适用。"}
conflict: {en: "The sources disagree about {}.", zh: "各来源对{}的说法不一致。"}
outside_class: {en: "Also recorded, but not known to be {}: {}.", zh: "另有记载，但未记载属于{}：{}。"}
class_unknown: {en: "The sources do not say which of these are {}.", zh: "来源未说明其中哪些属于{}。"}
other_entry: {en: "The table has a separate entry for the synonym {}, with {} more; ask by that name to see them.", zh: "来源表中另有同义条目{}，其中还有 {} 项，可用该名称提问。"}
broader: {en: "The sources do speak of the broader concept {}; that may not hold for {}.", zh: "来源对其上位概念{}有记载，但未必适用于{}。"}
filtered: {en: "{} more did not meet the filter.", zh: "另有 {} 项不符合筛选条件。"}
more_paths: {en: "Only the {} most specific of {} paths are kept.", zh: "共 {1} 条路径，只保留最具特异性的 {0} 条。"}
llm_failed: {en: "The language model could not help: {}", zh: "语言模型未能作答：{}"}

# Suggestions
show_all: {en: "Show all", zh: "显示全部"}
what_is: {en: "What is {}?", zh: "什么是{}？"}

# Labels of an item's details. Any other relation is labelled with its wording in the schema.
label also: {en: Also stated for, zh: 其他情形}
label followers: {en: Likewise, zh: 同此}
label TREATS: {en: For, zh: 用于}
label not TREATS: {en: Not recommended for, zh: 不推荐用于}
label HAS_DOSE: {en: Dose, zh: 剂量}
label HAS_WARNING: {en: Warning, zh: 警示}
label CONTRAINDICATED_IN: {en: Contraindicated, zh: 禁忌}
label caution: {en: Caution, zh: 慎用}
label HAS_ADVERSE_EFFECT: {en: Adverse effect, zh: 不良反应}
label HAS_SYMPTOM: {en: Symptom, zh: 症状}
label DIAGNOSED_BY: {en: Test, zh: 检查}
label IS_A: {en: Class, zh: 类别}
label not: {en: "Denied ({})", zh: "否定（{}）"}

# Values of qualifiers that the builder writes in English
value start: {en: starting dose, zh: 起始}
value usual: {en: usual dose, zh: 常用}
value maximum: {en: maximum, zh: 最大}
value loading: {en: loading dose, zh: 负荷}
value maintenance: {en: maintenance, zh: 维持}
value required: {en: required, zh: 必选}
value one of several: {en: one of several, zh: 可选其一}
value dose: {en: dose, zh: 次}
value day: {en: day, zh: 日}
value trial: {en: in a trial, zh: 临床试验}
