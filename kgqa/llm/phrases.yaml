# What an answer says when a language model wrote its query.
en:
  reading: "Looked up: {}"
  generated: a language model wrote this query, so check that it asks what you meant
  unused: “{}” was not taken into account
  truncated: the query found more than can be shown, so this list is incomplete
  unrecorded: what is excluded is only what the sources record; nothing recorded does not mean safe
  contraindicated: contraindicated in {}
zh:
  reading: 查询内容：{}
  generated: 此查询由语言模型生成，请核对是否符合您的问题
  unused: 未考虑“{}”
  truncated: 查询结果过多，此列表不完整
  unrecorded: 仅排除了资料中有记录的情况；没有记录不等于安全
  contraindicated: 禁忌用于{}
