# Other words for the same thing, within a name. In lower case and simplified characters. Model-written.
#
# modifiers        words of one meaning on each line. They count wherever they stand, in either language, so that
#                  "advanced NSCLC" is 晚期非小细胞肺癌, and neither is 非小细胞肺癌.
# alike            any word of a line may stand for any other
# idle             regular expressions for what adds nothing
# inverts          "cancer of the lung" is read as "lung cancer"
# known_core_only  the rules hold only where the rest of the name is in the lexicon
rules:
  - types: [Disease, Symptom]
    inverts: true
    modifiers:
      - 急性 | acute
      - 亚急性 | subacute
      - 慢性 | chronic
      - 轻度 | mild
      - 中度 | moderate
      - 重度 | 严重 | severe
      - 早期 | early | early-stage | early stage
      - 晚期 | advanced | advanced-stage
      - 局部晚期 | locally advanced
      - 局限期 | limited-stage | limited stage
      - 广泛期 | extensive-stage | extensive stage
      - 原发性 | primary
      - 继发性 | secondary
      - 特发性 | idiopathic
      - 先天性 | congenital
      - 遗传性 | hereditary | inherited
      - 家族性 | familial
      - 获得性 | 后天性 | acquired
      - 复发性 | recurrent
      - 难治性 | 顽固性 | refractory | intractable
      - 活动性 | active
      - 持续性 | persistent
      - 间歇性 | intermittent
      - 阵发性 | paroxysmal
      - 一过性 | 短暂性 | 暂时性 | transient
      - 进行性 | progressive
      - 季节性 | seasonal
      - 常年性 | perennial
      - 夜间 | nocturnal | nighttime
      - 病毒性 | viral
      - 细菌性 | bacterial
      - 真菌性 | 霉菌性 | fungal
      - 结核性 | tuberculous
      - 化脓性 | suppurative | purulent
      - 过敏性 | 变应性 | 变态反应性 | allergic
      - 自身免疫性 | autoimmune
      - 药物性 | 药源性 | drug-induced | drug induced
      - 放射性 | radiation-induced
      - 酒精性 | alcoholic
      - 创伤性 | 外伤性 | traumatic
      - 术后 | 手术后 | postoperative | post-operative
      - 产后 | postpartum
      - 妊娠期 | gestational
      - 新生儿 | neonatal
      - 儿童 | 小儿 | childhood | pediatric | paediatric
      - 老年性 | 老年人 | 老年 | senile
      - 双侧 | 两侧 | bilateral
      - 单侧 | unilateral
    alike:
      - 癌 | 恶性肿瘤
      - 心肌梗死 | 心肌梗塞 | 心梗
      - 脑梗死 | 脑梗塞 | 脑梗
      - 心力衰竭 | 心功能衰竭 | 心衰
      - 肾衰竭 | 肾功能衰竭 | 肾衰
      - 肝衰竭 | 肝功能衰竭
      - 呼吸衰竭 | 呼衰
      - 心房颤动 | 心房纤颤 | 房颤
      - 期前收缩 | 过早搏动 | 早搏
      - 冠状动脉 | 冠脉
      - 鳞状细胞癌 | 鳞状上皮癌 | 鳞癌
      - 甲状腺功能亢进 | 甲亢
      - 甲状腺功能减退 | 甲状腺功能低下 | 甲减
      - 功能减退 | 功能低下
      - 脑卒中 | 脑中风 | 卒中 | 中风
      - 支气管哮喘 | 哮喘
      - 子宫颈 | 宫颈
      - 子宫内膜 | 宫内膜
      - 尿路 | 泌尿道 | 泌尿系统 | 泌尿系
      - 周围神经 | 外周神经
      - 周围血管 | 外周血管
      - 周围动脉 | 外周动脉
      - 鼻窦 | 副鼻窦 | 鼻旁窦
      - 唾液腺 | 涎腺
      - 垂体 | 脑垂体
      - 硬膜 | 硬脑膜
      - 脑桥 | 桥脑
      - 皮质 | 皮层
      - 晶状体 | 晶体
      - 左心室 | 左室
      - 右心室 | 右室
      - 左心房 | 左房
      - 右心房 | 右房
      - 念珠菌 | 假丝酵母菌
      - 曲霉 | 曲霉菌 | 曲菌
      - 假膜 | 伪膜
      - 体位性 | 直立性
      - 弥漫性 | 弥散性
      - 动脉粥样硬化 | 动脉粥样硬化性病变
      - 椎间盘突出 | 间盘突出 | 椎间盘脱出
      - 脱位 | 脱臼
      - 水肿 | 浮肿
      - 瘢痕 | 疤痕
      - 痛 | 疼痛 | 疼
      - 瘙痒 | 发痒
      - 发热 | 发烧
      - 升高 | 增高
      - 降低 | 减低
      - 啰音 | 罗音
      - 疾病 | 疾患
      - cancer | cancers | carcinoma | carcinomas | malignancy | malignant neoplasm | malignant tumor | malignant tumour
      - tumor | tumors | tumour | tumours | neoplasm | neoplasms
      - kidney | renal
      - liver | hepatic
      - lung | pulmonary
      - heart | cardiac
      - stomach | gastric
      - skin | cutaneous
      - colon | colonic
      - rectum | rectal
      - pancreas | pancreatic
      - prostate | prostatic
      - ovary | ovarian
      - uterus | uterine
      - testis | testicular | testicle
      - esophagus | esophageal | oesophagus | oesophageal
      - duodenum | duodenal
      - larynx | laryngeal
      - retina | retinal
      - cornea | corneal
      - aorta | aortic
      - abdomen | abdominal
      - muscle | muscular
      - vein | venous
      - artery | arterial
      - hemorrhage | haemorrhage | bleeding | bleed
      - stone | stones | calculus | calculi
      - elevated | increased | raised
      - decreased | reduced
      - gastrointestinal | gi
    idle:
      - '(?<=\w\w)(?<![男女阴阳])性(?=\w)(?![功欲交早病激腺行传])'
      - '(?<=\w{3})症$'
      - '(?<=\w)的(?=\w)'
      - '(?<=[头颈胸腹腰背面肩手足膝眼耳鼻咽肺胃])部(?=\w)'
      - '(?<=[肝肾脾])脏(?=\w)'

  # Salts that do not change what a drug is. Those that can (tartrate, succinate, the esters) are not listed.
  - types: [Drug]
    known_core_only: true
    idle:
      - '^(盐酸|氢溴酸|甲磺酸|苯磺酸|马来酸|枸橼酸|硫酸|磷酸)(?=\w{3})'
      - '(?<=\w{3})盐酸盐$'
      - '(?<=\w{4})(?<!酸氢)[钠钙]$'
      - '(?<=\w{6})(?<!ium)(?<!ous)(?<!ric) (hydrochloride|dihydrochloride|hcl|hydrobromide|mes[iy]late|bes[iy]late|maleate|citrate|sul(f|ph)ate|phosphate|sodium|calcium)$'

  - types: [DrugClass]
    alike:
      - 药 | 药物 | 类药物 | 类药 | 剂 | 制剂
      - 阻滞 | 阻断 | 拮抗
      - drug | drugs | agent | agents | medication | medications | medicine | medicines
      - antagonist | antagonists | blocker | blockers
    idle: ['类$']

  - types: [Examination, Scale]
    inverts: true
    alike:
      - 超声 | b超
      - mri | 磁共振成像 | 核磁共振成像 | 核磁共振 | 磁共振 | magnetic resonance imaging
      - ct | 计算机断层扫描 | computed tomography
      - 头颅 | 颅脑 | 头部
      - 活检 | 活组织检查
      - ultrasound | ultrasonography | sonography
    idle: ['(?<=\w\w)(检查|检测|测定)$', '(?<=\w) (test|testing|scan|examination|exam|measurement)$']

  - types: [Procedure]
    alike:
      - 放疗 | 放射治疗
      - 化疗 | 化学治疗
      - 治疗 | 疗法
      - 切除 | 切除术 | 切除手术
      - 移植 | 移植术
      - 置换 | 置换术
      - 植入 | 植入术 | 置入 | 置入术
      - therapy | treatment
      - transplant | transplantation
      - radiotherapy | radiation therapy

  - types: [Population]
    alike:
      - 患者 | 病人
      - 妇女 | 女性

  - types: [Syndrome]
    idle: ['(?<=\w\w)(证型|[证型])$', '(?<=\w) (syndrome|pattern)$']
