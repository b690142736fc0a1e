# What an answer says when a language model wrote its query.
reading: {en: "Looked up: {}", zh: "查询内容：{}"}
generated:
  en: A language model wrote this query, so check that it asks what you meant.
  zh: 此查询由语言模型生成，请核对是否符合您的问题。
interpreted:
  en: "Only the model read {}, and it may have left that out."
  zh: "{}仅由语言模型解读，可能未被考虑。"
limited: {en: "The query kept only the first {} of a ranking.", zh: "查询只保留了排序中的前 {} 项。"}
truncated:
  en: The query found more than can be shown, so this list is incomplete.
  zh: 查询结果过多，此列表不完整。
