# The findings that prescriptions are grouped by, in records and in questions alike. Model-written.

# Standard word → how it is written.
tongue_body:
  {淡红: [淡红, 粉红], 淡暗: [淡暗, 淡黯, 暗淡, 黯淡], 淡紫: [淡紫], 淡: [淡, 淡白], 暗红: [暗红, 黯红], 红绛: [红绛, 绛红, 深红, 绛],
   红: [红, 赤, 红赤, 鲜红], 紫暗: [紫暗, 紫黯, 暗紫], 暗: [暗, 黯, 晦], 紫: [紫, 青紫], 青: [青], 胖: [胖, 胖大], 瘦: [瘦, 瘦小, 瘦薄],
   嫩: [嫩], 有齿痕: [齿痕, 齿印], 有裂纹: [裂纹], 有瘀斑: [瘀斑, 瘀点, 紫斑], 有芒刺: [芒刺, 起刺, 点刺],
   尖红: [尖红, 尖赤, 尖微红, 尖微赤, 尖略红, 尖稍红], 边尖红: [边尖红, 尖边红], 边红: [边红],
   下络脉迂曲: [下脉络曲张, 下脉络迂曲, 下络脉迂曲, 下静脉曲张, 下静脉迂曲, 下脉络青紫]}
tongue_coating:
  {薄: [薄], 厚: [厚], 白: [白], 黄: [黄, 淡黄], 灰: [灰], 黑: [黑], 腻: [腻], 滑: [滑, 水滑], 润: [润], 腐: [腐], 少: [少, 少苔],
   燥: [燥, 干, 干燥, 糙, 少津, 乏津, 无津, 欠润], 剥: [剥, 剥脱, 花剥, 剥落], 无: [无苔, 光剥]}
pulse:
  {浮: [浮], 沉: [沉], 迟: [迟], 数: [数], 滑: [滑], 涩: [涩], 弦: [弦], 紧: [紧], 细: [细], 洪: [洪], 濡: [濡], 软: [软],
   缓: [缓], 弱: [弱], 虚: [虚], 实: [实], 微: [微], 结: [结], 代: [代], 促: [促], 芤: [芤], 革: [革], 牢: [牢], 伏: [伏],
   疾: [疾], 长: [长], 短: [短], 大: [大], 小: [小], 散: [散], 无力: [无力], 有力: [有力]}
# Words that may stand among those and add no sign.
tongue_links: [舌, 苔, 质, 体, 色, 象, 面, 根, 部, 中, 心, 边, 尖, 缘, 有, 见, 呈, 微, 略, 稍, 偏, 较, 仍, 转, 而, 且, 兼, 带, 夹, 伴, 及, 满布]
pulse_links: [脉, 象, 来, 息, 见, 呈, 为, 有, 虽, 仍, 转, 略, 稍, 偏, 较, 而, 且, 兼, 带, 和, 左, 右, 两, 双, 手, 六, 寸, 关, 尺, 部,
              俱, 皆, 均, 重按, 按之, 沉取, 浮取, 轻取, 意]
# In English questions.
english_signs:
  {pale tongue: 舌淡, red tongue: 舌红, dark tongue: 舌暗, purple tongue: 舌紫, swollen tongue: 舌胖, teeth marks: 舌有齿痕,
   white coating: 苔白, yellow coating: 苔黄, thin coating: 苔薄, thick coating: 苔厚, greasy coating: 苔腻,
   floating pulse: 脉浮, deep pulse: 脉沉, slow pulse: 脉迟, rapid pulse: 脉数, slippery pulse: 脉滑, wiry pulse: 脉弦,
   tight pulse: 脉紧, thin pulse: 脉细, thready pulse: 脉细, weak pulse: 脉弱}

degrees:
  轻: [轻, 轻度, 轻微, 较轻, 微, 稍, 略, 稍有, 略有, 微有, 不甚, 不重, 不严重, 不明显, 不剧, +, mild, slight, mildly]
  中: [中, 中度, 中等, ++, moderate]
  重: [重, 重度, 严重, 较重, 甚, 较甚, 尤甚, 剧, 剧烈, 难忍, 厉害, 明显, +++, ++++, severe, marked, intense, severely]
  频: [频作, 频发, 频频, 频繁, 连连, 连作, 不止, 不断, frequent]
  偶: [偶, 偶有, 偶作, 偶发, 偶尔, 偶见, 时作, 时有, occasional]
  减轻: [减轻, 好转, 大减, 已减, 渐减, 稍减, 略减, 减少, 缓解, 改善, 明显减轻, 明显好转, 减, improved]

# The outcome of a treatment → regular expressions. Where several match at one place, the first listed wins.
outcomes:
  无效: ["[不无未罔乏]效", 无功, "(?:未|不|无|没有?)(?:见|能|获|有)?(?:明显|显著|任何)?(?:好转|改善|效果|疗效|缓解|减轻|痊愈|治愈|愈|显效)",
         "(?:效果?|疗效)(?:仍|亦|均)?(?:不[显著佳彰]|不明显|欠佳)", "(?:诸[证症]|病情?|症状)(?:仍|亦)?(?:不见?减|如故|如前|同前|依然)",
         ineffective, "no (?:effect|change|improvement|response)", "not (?:improved|effective|cured)", failed, unchanged]
  加重: ["(?:诸[证症]|病情?|症状|反而?|反见)(?:日渐|反|更)?(?:加重|加剧|转剧)", "^加重$", 恶化, worse]
  痊愈: ["(?:临床|基本)?[痊治全]愈", "临床控制", "愈(?![加来甚益发演合重剧])", "诸[证症恙](?:均|皆|悉|俱|全|已|基本|全部)*(?:消失|除|失|平|消|瘥)",
         "[告全]瘥", cured, recovered, resolved]
  显效: [显效, "(?:明显|显著|大为|大见)(?:好转|改善|减轻|缓解)", 大减, "marked(?:ly)? (?:effective|improve\\w*)"]
  有效: [有效, 好转, 改善, 减轻, "(?:诸[证症]|症状)(?:均|皆|悉|俱|已|渐|稍)*(?:减|缓解)", 见效, improved, effective]
  死亡: [死亡, died]

sexes:
  男: [男, 男性, 男子, 男孩, male, m, man, men, boy, boys, males]
  女: [女, 女性, 女子, 女孩, female, f, woman, women, girl, girls, females]
