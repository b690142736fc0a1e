# Spellings that never change what a name means. Each is written `variant: standard`, in lower case and simplified
# characters, and is replaced wherever it occurs in a name. Model-written.

british:
  haem: hem
  aemi: emi
  aeti: eti
  anaes: anes
  aesth: esth
  paed: ped
  gynaec: gynec
  faec: fec
  caec: cec
  caesar: cesar
  naev: nev
  taenia: tenia
  oedem: edem
  oesoph: esoph
  oestr: estr
  rrhoe: rrhe
  pnoea: pnea
  foet: fet
  coeli: celi
  amoeb: ameb
  tumour: tumor
  colour: color
  behaviour: behavior
  labour: labor
  odour: odor
  sulph: sulf
  leuco: leuko
  fibre: fiber
  goitre: goiter
  isation: ization
  ralised: ralized
  calised: calized
  aluminium: aluminum
  hiccough: hiccup

# Plurals that the rule "a word of five letters or more loses its s" misses.
plurals:
  metastases: metastasis
  psychoses: psychosis
  thromboses: thrombosis
  stenoses: stenosis
  viruses: virus
  sinuses: sinus
  emboli: embolus
  calculi: calculus
  legs: leg
  arms: arm
  eyes: eye
  ears: ear
  eggs: egg
  nuts: nut
  lips: lip
  gums: gum
  tics: tic

greek: {α: alpha, β: beta, γ: gamma, δ: delta, κ: kappa, ω: omega}

chinese:
  综合症: 综合征
  症候群: 综合征
  综合病征: 综合征
  氏病: 病
  氏症: 病
  氏综合症: 综合征
  氏综合征: 综合征
  氏症候群: 综合征
  植物神经: 自主神经
  机能: 功能
  梗塞: 梗死
  返流: 反流
  纵膈: 纵隔
  横隔: 横膈
  黏: 粘
  硷: 碱
  甙: 苷
  祛痰: 去痰
  淋巴腺: 淋巴结
  扁桃腺: 扁桃体
  食道: 食管
  心率失常: 心律失常
  心率不齐: 心律不齐
  心原性: 心源性
  肺原性: 肺源性
  肾原性: 肾源性
  神经原性: 神经源性
  神经原病: 神经元病
  爱滋: 艾滋
  癫癎: 癫痫
  搔痒: 瘙痒
  烦燥: 烦躁
  侧枝: 侧支
  束枝: 束支
  分支杆菌: 分枝杆菌
  血色素: 血红蛋白
  白血球: 白细胞
  红血球: 红细胞
  何杰金: 霍奇金
  阿兹海默: 阿尔茨海默
  阿尔兹海默: 阿尔茨海默
  巴金森: 帕金森
  柏金森: 帕金森
  噁: 恶
  瘀血: 淤血
  瘀斑: 淤斑
  瘀点: 淤点
