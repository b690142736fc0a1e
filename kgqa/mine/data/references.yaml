# Model-written, as are properties.tsv and formulas.tsv. Check them against your own authority before you publish.

# The columns of those two files, and of a user's own tables → the headings that they may have.
headings:
  herb: [herb, name, 药名, 中药, 药物, 名称, 中药名, 中药名称]
  nature: [nature, 四气, 药性, 性]
  flavours: [flavours, flavour, flavors, flavor, 五味, 药味, 味]
  meridians: [meridians, meridian, 归经]
  formula: [formula, name, 方名, 方剂, 方剂名称, 名称]
  herbs: [herbs, 组成, 药物组成, 处方]
  unit: [unit, 单位]
  grams: [grams, g, 克, 克数]

# Grams to an old unit. None is applied unless the user picks it.
units:
  modern: {en: rounded modern, zh: 现代约数, grams: {斤: 500, 两: 30, 钱: 3, 分: 0.3, 厘: 0.03}}
  market: {en: market system of 16 两 to the 斤, zh: 十六两市制, grams: {斤: 500, 两: 31.25, 钱: 3.125, 分: 0.3125, 厘: 0.03125}}
  qing: {en: Qing treasury scale, zh: 清代库平制, grams: {斤: 596.8, 两: 37.3, 钱: 3.73, 分: 0.373, 厘: 0.0373}}
  han: {en: Eastern Han, zh: 东汉衡制, grams: {斤: 220, 两: 13.75, 铢: 0.573}}
metric: {mg: 0.001, kg: 1000}

# Any herb of `first` with any of `second`.
incompatible:
  - {rule: 十八反, first: [甘草], second: [甘遂, 京大戟, 红大戟, 大戟, 海藻, 芫花]}
  - {rule: 十八反, first: [川乌, 草乌, 乌头, 附子, 天雄],
     second: [半夏, 半夏曲, 瓜蒌, 瓜蒌皮, 瓜蒌子, 天花粉, 贝母, 川贝母, 浙贝母, 平贝母, 伊贝母, 白蔹, 白及]}
  - {rule: 十八反, first: [藜芦],
     second: [人参, 红参, 西洋参, 党参, 丹参, 玄参, 沙参, 南沙参, 北沙参, 苦参, 细辛, 芍药, 赤芍, 白芍]}
  - {rule: 十九畏, first: [硫黄], second: [芒硝, 朴硝, 玄明粉]}
  - {rule: 十九畏, first: [水银], second: [砒霜, 砒石]}
  - {rule: 十九畏, first: [狼毒], second: [密陀僧]}
  - {rule: 十九畏, first: [巴豆, 巴豆霜], second: [牵牛子]}
  - {rule: 十九畏, first: [丁香, 母丁香], second: [郁金]}
  - {rule: 十九畏, first: [川乌, 草乌, 乌头], second: [犀角]}
  - {rule: 十九畏, first: [芒硝, 朴硝, 玄明粉], second: [三棱]}
  - {rule: 十九畏, first: [肉桂], second: [赤石脂]}
  - {rule: 十九畏, first: [人参, 红参], second: [五灵脂]}

# One herb when a prescription is matched to a classical formula, and nowhere else.
alike:
  - [人参, 党参, 红参]
  - [白芍, 芍药]
  - [川贝母, 浙贝母, 贝母]
  - [北沙参, 南沙参, 沙参]
  - [荆芥, 荆芥穗]
  - [犀角, 水牛角]
  - [牛膝, 川牛膝]
  - [茯苓, 赤茯苓]
  - [生地黄, 地黄]
