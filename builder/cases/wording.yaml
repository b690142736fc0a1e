# How case records are worded. Model-written; in simplified characters and lower case.

# A spreadsheet's column, a JSON key or a label in running text (症状：) → what it holds. A heading that is not listed
# takes the role of the last listed word of two or more characters inside it.
roles:
  name: [姓名, 名字, 患者, 病人, 患儿, 患者名, 患者名称, 联系人, 家属, 家长, 监护人, 陪同人, 医生, 医师, 大夫, name, patient, patient name, full name,
         first name, last name, surname, contact, doctor, physician]
  private: [电话, 手机, 联系方式, 身份证, 证件, 护照, 地址, 住址, 住所, 居住地, 现住, 籍贯, 户籍, 出生, 生日, 单位, 公司, 学校, 工作地, 邮箱, 邮编, 微信,
            qq, 医保, 社保, phone, tel, telephone, mobile, address, email, e-mail, employer, workplace, company, birth, dob,
            passport, ssn, id card, id number, national id]
  # Tells which rows are one patient's, and is not stored.
  chart: [住院号, 门诊号, 病历号, 病案号, 就诊号, 卡号, 登记号, mrn, medical record number]
  number: [编号, 序号, 编码, 案号, 病例号, 医案号, 病例编号, 医案编号, 患者编号, 病人编号, 患者id, 病例id, id, "no", number, case, case id, case no, patient id]
  visit: [诊次, 就诊次数, 就诊次序, 第几诊, 初复诊, 初诊/复诊, 就诊类型, visit, visit number, visit no]
  date: [日期, 就诊日期, 就诊时间, 初诊日期, 初诊时间, date, visit date]
  sex: [性别, 患者性别, sex, gender]
  age: [年龄, 患者年龄, age]
  symptoms: [症状, 主症, 主证, 次症, 兼症, 兼证, 刻下症, 刻下, 现症, 症见, 主治, 主治症状, 临床表现, 症状体征, 伴随症状, symptom, symptoms, signs]
  history: [现病史, 病史, history, present illness]
  story: [主诉, 主诉及病史, 诊查, 诊治, 四诊, 四诊信息, 望闻切诊, 望诊, 问诊, 闻诊, 舌脉, 舌脉象, 舌象脉象, 病情, question, complaint,
          chief complaint]
  tongue: [舌象, 舌诊, 舌质, 舌, 舌体, 舌色, tongue]
  coating: [舌苔, 苔, 苔色, 苔质, coating, tongue coating]
  pulse: [脉象, 脉诊, 脉, 切诊, pulse]
  examination: [检查, 辅助检查, 实验室检查, 理化检查, 体格检查, 查体, 体检, 专科检查, 化验, examination, examinations, tests]
  disease: [诊断, 中医诊断, 西医诊断, 病名, 疾病, 中医病名, 西医病名, 西医病名标准, 中医病名标准, 辨病, 印象, diagnosis, disease]
  syndrome: [证型, 证候, 辨证, 证名, 中医证型, 辨证分型, 证候诊断, 证型诊断, 主治证候, syndrome, pattern]
  principle: [治法, 治则, 治则治法, 治疗原则, 立法, principle, treatment principle]
  formula: [方剂, 方名, 主方, 方剂名, 方剂名称, 处方名称, 处方名, 基础方, formula]
  prescription: [处方, 方药, 药方, 中药, 用药, 药物, 组成, 药物组成, 方剂组成, 中药处方, 药名, 药味, 药物名称, 中药名称, 药用, 拟方, prescription, herbs, herb,
                 rx]
  dose: [剂量, 用量, 药量, 克数, dose, dosage, amount]
  unit: [剂量单位, 用量单位, unit]
  outcome: [疗效, 效果, 转归, 结局, 治疗效果, 治疗结果, 疗效评价, 随访, outcome, result, effect]
  # A whole record in one cell.
  record: [医案, 病案, 病历, 原文, 正文, 内容, 医案内容, 全文, text, record, content]
  # Kept in the text, and not read.
  other: [既往史, 家族史, 个人史, 过敏史, 婚育史, 月经史, 既往病史, 既往用药, 西药, 西药处方, 备注, 医嘱, 用法, 服法, 煎服法, 剂数, 剂型, 服药方式, 病程, 婚姻,
          发病节气, 医案名称, 病史陈述者, 鉴别诊断, notes, remarks, past history, family history]

# In a column that is headed by a symptom or a herb.
absent_marks: ["0", 无, 否, "-", "—", 阴性, ×, "no", "n", none, absent, "false", f]
present_marks: ["1", 有, 是, √, ✓, 阳性, "yes", "y", present, "true", t]
# A cell that says nothing.
blanks: ["", "-", "—", "--", /, "?", 无, 暂无, 不详, 未知, 未记录, 未查, 缺, 略, 空, "null", none, nan, n/a, na, "#n/a", unknown]

# The rest are regular expressions.
patterns:
  # Starts a visit.
  visit: ["第?(?:[初首复再末]|[一二三四五六七八九十]{1,3}|[0-9]{1,2})次?复?诊(?![断查治察见为脉得视室所法合而])", "visit [0-9]+", "follow-up(?= ?:)"]
  # Ends a case: the author's remarks follow.
  remarks: ["[^\\s,。;:\\[(【]{0,2}按(?:语|[\\])】:])", "某医[云问]", "(?:体会|讨论|评析|评按|点评|评语|方解|解析|分析|原按)[\\])】:]"]
  # The findings end here, and the physician's reasoning begins.
  reasoning: ["综合?[观上]?(?:脉|舌)[证症]", 思之, "(?:脉[证症]|[证症]脉|四诊|舌脉)[合相]参", 合而论之, "[证症]属", "此[为乃系属即]", "辨证?[为属]",
              "治[宜以当拟则法]", "法[宜当拟]", "(?:^|(?<=[,。;]))(?:乃|系(?!统)|此(?![次时后前外间际])|宜|拟|急拟|余曰|予曰|方用|方选|药用|续用|改用)"]
  # The reasoning ends here, and findings are told again.
  observing: ["细?[审察查询]其", "[症证诊现]见", "刻[下诊]", "[诊检]查(?=[\\]):])", "现[症在]", "诊[得时]"]
  # A syndrome's name holds one of these, and a principle's one of the next.
  in_a_syndrome: ["[虚实寒热湿痰瘀郁滞亏衰盛亢逆陷阻结蕴困犯扰袭侵伤损风火燥暑毒饮积厥脱]|不[足和调固交振化通升降畅宣]|失[调和养司宣降运]|[证型]$"]
  in_a_principle: ["[补益养滋温清泻泄散祛除化疏理调和宣降利渗通活行消解止平安健固敛润燥开镇熄息凉扶回救育潜攻逐软豁涤透发]"]
  # And neither holds one of these.
  in_neither: ["[之者也耳矣的故而其]|[汤丸丹方](?:加|$)|[服剂药]|加[减味]|[0-9]"]
  not_a_disease: ["^(?:[此又延询因盖其乃是故]|不免)|[之也矣]|^[舌苔][质苔红淡白黄薄]|^脉[洪弦浮沉细滑数]"]
  # A later visit repeats the prescription before it.
  repeating: ["效不更方|守[上前原]?方|(?:[上前原]方)(?:继|续|再|连)(?:服|进|予|投|用)(?!.{0,6}后)|(?:继|续|再|仍)(?:服|进|予|投|用)[上前原]方(?!.{0,6}后)|[方药]同[上前]"]
  # What follows is the syndrome, the principle or the disease.
  syndrome: ["[证症]属", "辨证?[为属]", "此[为乃系属]", "(?<=[,:])乃", "(?<=[证症],)诊为"]
  principle: ["治[宜以当拟从]", "法[宜当拟]", "(?<=[,。;])(?:[急因为]?拟|宜)(?![方用下])"]
  disease: ["(?:诊断|确诊|拟诊|诊)为", "医诊(?![治查察视])断?", "diagnosed (?:with|as)"]
  # A treatment before the author's own.
  earlier: ["[前他某]医", 外院, 曾, "先[以用予服]", "始[以用予]", 自服, 此前, 既往, previously]
  # A clause about treatment, other people or the past: it holds no present symptom.
  not_findings: ["治疗|诊治|医治|治之|服(?![从装])|用药|药后$|[中西]药|配合|注射|输液|手术|医院|[住入出]院|[就求来会转往]诊|求治|处方|汤|剂|加减",
                 "病史|其[父母妻夫子女兄弟姐妹]|父亲|母亲|家族|家属|█|[0-9]{4}年|嘱|[追随]访|以防|防止|以免|[若如]有|如果|者也|也$",
                 "(?:正常|如常|尚可|一般|自调|无异常|未见异常|良好|尚好|尚佳)$", "^(?:纳|眠|寐|纳眠|纳食|饮食|睡眠|食欲|精神|[二大小]便)+均?[可调安佳好畅常]$",
                 "^(?:神志?清楚?|已婚|未婚)$", "treat|took|mother|father|family|normal"]
  # A clause that reports a test.
  examination: ["体温", "血压", "心率", "[血尿便]常规", "[肝肾肺]功能?", "心电图", "脑电图", "胸[片透]", "x[线光]", "b超", "彩超", "超声", "ct", "mri",
                "(?:鼻内|鼻|胃|肠|喉)镜", "白细胞", "红细胞", "血[沉糖脂]", "血小板", "血色素", "血红蛋白", "尿蛋白", "转氨酶", "过敏原", "变应原", "ige",
                "皮肤点刺", "嗜酸性?粒细胞"]
  # Leads into a symptom.
  lead_in: ["无(?:明显|任何)?(?:诱因|原因)[下的]?|[继随][则后之而]|先是|以后|其后|此后|渐[至见觉]?|起初|开始|有时|时[感觉见]|总[觉感]", "患[者儿]|病[人员]|自[觉感诉述]|[并且又兼伴而亦仍尚惟唯即则遂继除]|但(?![热寒欲])|[症证诊可]?见|诊得|出现|发生|发现|伴?有|感到?|觉|诉|现在?|目前|刻[下诊]症?",
            "细?[审察]其[证症]?|查|素来?|平[素时日]|经?常|反复|突然|逐渐|日渐|时常|时时|[持间阵交发][续断歇发替作]性|之?后",
            "最?近?[0-9一二两三四五六七八九十半数几]{1,6}[余多]?个?[余多]?(?:年|月|周|天|日|小时)[余多]?[来前后]|近[日来期年]来?|[晨早]起|夜[间里]|入夜|午后|[饭食餐]后|活动后|动则",
            "[遇受感][风冷寒热凉]+[则即后时]?", "with|and|but|has|had|also"]
  # Trails a symptom.
  trailing: ["[已约近达]?[0-9一二两三四五六七八九十半数几][0-9一二两三四五六七八九十几~-]{0,8}[余多]?个?[余多半]?(?:年|月|周|天|日|小时|载)[余多半来]?", "[多数年月]年?余|多年",
             "之?外|等(?:[症证]状?)?|不适|为主|感|发作|加重|均|皆|俱|亦|仍|也|不通(?<=鼻塞不通)", "for [0-9]+ \\w+"]
  negation: ["并?(?:无(?![名力端故法])|[未不])(?:明显|见|有|伴有?|觉|诉|出现|发现|再)*", "否认有?", "没有?", "(?:no|denies|without|not)\\b"]
  # After a symptom: it is still there.
  unchanged: ["仍?[未不无](?:见|有|能)?(?:明显)?(?:减轻?|好转|缓解|改善|消失|消退)|依[旧然]|如[前故]|同前"]
  # Opens a clause about earlier illness.
  past: ["既往|曾[患有经]|幼[年时]|history of"]
  # After a symptom: it is not there, or no longer.
  gone: ["(?:均|皆|俱|悉|已|亦|全|基本|完全|全部|渐)*(?:消失|消除|消退|未作|未发|未再发作|[止除退消解愈罢平瘥无])", "阴性", "\\(-\\)", "absent|resolved"]
  # A symptom that the lexicon lacks is a site followed by what is wrong with it.
  site: ["大便|小便|小溲|二便|月经|月事|经[量色期血行]|恶露|白带|带下|面色|精神|形体|神[志识情态色]|睡眠|夜寐|食欲|饮食|纳[食谷]|胃纳|视[力物]|听力|呼吸|皮肤|关节|骨节|肌肉|全身|周身|一身",
         "步[履态]|行走|言语|语言|吞咽|屈伸|转侧|活动|性[情欲]|情绪|记忆力?|嗅觉|指纹|巩膜|下?鼻甲|鼻[黏粘]膜|甲状腺|扁桃体|淋巴结|阴[部道囊茎]|睾丸",
         "[左右两双]?侧?(?:[少小上下]腹|胃脘|咽喉|[四上下]肢|[头额颧面目眼睑耳鼻口唇齿牙龈咽喉颈项肩背胸胁肋脘腹胃腰膝腿踝足脚手指趾臂肢身体心肤乳脐肛骨筋]{1,2})[部中内间下房]?",
         "[便尿溲溺痰涕汗纳眠寐神气声梦咳呕]"]
  quality: ["不[振佳畅利安宁通爽温舒香清实调足寐思能欲便下行潮净止语用仁灵馨化解开闻泽禁]|[欠乏少无][佳安畅温清泽华味力神]|困难|艰难|减[退少]|下降|增多|稀[溏薄]|频[数繁]|[苍淡㿠恍]白|萎黄|晦[暗滞]|黏稠|粘稠",
            "[委萎]靡|恍惚|憔悴|羸弱|失[常禁调]|障碍|受限|淋[漓沥]|如[坐针刀蒙裹堵]|未[行解潮净至]",
            "(?:隐|刺|绞|灼|作|发)?[痛疼胀闷满痞干燥苦痒酸楚麻木冷凉热肿塞堵晕昏眩鸣聋烦躁悸慌怯倦疲软沉紧僵赤红黄紫青黑稠稀溏秘结黏粘涩短差呆少多促喘哑渴淡暗瘦胖颤抖搐挛瘫痿厥逆恶吐泻遗血脓臭疹斑块垂突闭难迟]"]
  # Ends a remark that all is well.
  well: ["(?<![不欠失未])(?:正常|如常|红润|[可调]|通畅|自然|清楚|清晰|良好|有力|转[佳好]|[尚较颇][佳好安]|一般|自如|平稳|normal)"]
  # Looks like a symptom, and is a cause, a test, a diagnosis or a judgement.
  not_a_symptom: ["[因由致故乃系属者之的了则故而是为已曾被让使将把于后前时年月日次天]|[病炎癌症证型素药院医剂诊查检验术]$|检查|化验|细胞|蛋白|血[压糖脂沉型象清小]|[阴阳]虚|[肝脾肾肺][气阴阳血经火郁虚]|湿热|风[寒热邪]|受[凉寒]|[舌苔脉]|^质|常规|处理|疗|敷|试|培养|如期|尚准|菌|邪|伤[阴阳络]|禀赋|痛苦"]

# Text that identifies a person. What a group named `value` matches is removed, or else the whole match.
privacy:
  numbers: ["(?<![0-9.])[0-9]{6}[ -]?(?:19|20)[0-9]{6}[ -]?[0-9]{3}[0-9x]", "(?<![0-9.])[0-9*]{11,}x?",
            "(?<![0-9.])(?:\\+?86[ -]?)?1[3-9][0-9][ -]?[0-9]{4}[ -]?[0-9]{4}(?![0-9])",
            "(?<![0-9.])\\(?0[0-9]{2,3}[) -]{1,2}[0-9]{3,4}[ -]?[0-9]{4}(?![0-9])",
            "(?<![0-9.])(?:\\+[0-9]{1,3}[ -]?)?\\(?[0-9]{3}[) -]{1,2}[0-9]{2,3}[ -][0-9]{4}(?![0-9])",
            "(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\\.[a-z0-9-]+)+",
            "(?:电话|手机|座机|联系方式|身份证|证件|护照|医保卡?|社保卡?|住院|门诊|病[历案]|就诊卡?|微信|qq|tel|phone|mrn)(?:号码?)?[为是]?[ :]*(?P<value>[a-z_]*[0-9][0-9a-z_-]{4,})",
            "(?:微信|wechat)号?[为是]?[ :]*(?P<value>[a-z][0-9a-z_-]{4,})", "(?<![0-9.])1(?:[ .-]?[0-9]){10}(?![0-9])",
            "(?:电话|手机|座机|tel|phone)(?:号码?)?[为是]?[ :]*(?P<value>[0-9(+][0-9 ().-]{5,}[0-9])"]
  # REST stands for the rest of a clause; a space ends it unless more of an address follows.
  places: ["(?:(?:家庭|现|联系|通讯|工作)?(?:住址|地址|单位(?<![0-9万际]单位))|籍贯|户籍|出生地|出生日期|生日|学校)[为是 ]*:\\s*(?P<value>REST)",
           "(?:家住|现住址?|现居|[居定]住[在于]?|定居|居于|住在|住址[为是]?|地址[为是]?|家在|来自|工作单位[为是]?|(?:就职|任职|供职|就读|任教)[于在]?|工作[于在]) ?(?P<value>REST)",
           "(?<=[,。; ])住(?![院了])(?P<value>REST)",
           "(?:address|employer|workplace|date of birth|dob) ?:\\s*(?P<value>[^;|\\n]{1,80})",
           "(?P<value>[0-9]{4}[年./-][0-9]{1,2}(?:[月./-][0-9]{1,2}日?|月)?)出?生(?![产病育])", "[出]?生于(?P<value>[^,。;|\\n]{2,20})",
           "(?P<value>[^\\W在于系是为的]{2,16}(?:[中小]学|大学|学院|学校|幼儿园))(?=[一二三四五六七八九高初大0-9]{1,2}(?:年级|班)|[大中小]班)",
           "[在于](?P<value>[^,。;|\\n在于]{2,24})(?:上班|任职|任教|就读|打工|务工|上学|读书)",
           "[在于](?P<value>[^,。;|\\n在于]{1,24}(?:公司|集团|厂|校|大学|学院|[中小]学|银行|局|所|院|站|店|厅|部|队|矿|社|中心|科技))(?:工作|[当做任])",
           "(?P<value>[^\\W在于系是为的]{1,20}(?:公司|集团|厂|学校|大学|学院|[中小]学|银行|局|研究[所院]|医院|机关|矿))的?(?:退休)?(?:职[工员]|员工|工人|干部|教师|老师|学生|会计|经理|司机|护士|工程师|家属)",
           "[^\\W在于到住往至赴经系是]{2,16}(?:有限公司|公司|集团)",
           "[^\\W在于到住往至赴经]{2,7}(?:省(?<!不省)(?![头人])|市(?![售场])|县|自治[区州])(?:[^\\W在于因]{1,8}?[市县区镇乡村街路巷弄道]){0,4}(?:[^\\W在于因]{0,10}?[0-9]+(?:号楼?|栋|幢|单元|室|组)){0,4}",
           "[^\\W在于到住]{2,12}(?:[街路巷弄村]|大道|胡同|小区|花园|公寓|大厦)(?:[0-9一二三四五六七八九十-]{1,12}(?:号楼?|栋|幢|单元|室|弄|组)){1,4}",
           "(?:lives|resides|works|employed) (?:at|in|for|by) (?P<value>[^,.;\\n]{2,60})",
           "(?<![0-9])[0-9]{1,5} (?:[a-z]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|drive)\\b(?:, [a-z]+(?: [a-z]+)?(?=[,.]| [0-9]))?"]
# A clause of a case's opening sentence (张某，男，35岁，某厂工人) that names a place or an employer.
opening_places: "[省市县区镇乡村街巷厂局校院所站店矿队社]|公司|集团|银行|大学|[中小]学|机关|部队|住|人$"
surnames: 王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭肖萧田董潘袁蔡蒋杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖贾韦夏付傅邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵钱严覃武戴莫孔汤温康施牛樊葛邢齐乔伍庞颜倪庄聂章鲁岳翟殷詹申耿兰焦俞柳祝尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简项褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池邝
# Surnames that are also everyday words: they start a name only before a sex or an age.
word_surnames: 于曾常时白余方全平易左石向应金任万文安关包宁欧甘成路解农连车阳查明商麻索乐师单代
double_surnames: [欧阳, 司马, 上官, 诸葛, 东方, 皇甫, 尉迟, 公孙, 慕容, 司徒, 令狐, 夏侯, 宇文, 长孙]
# A name may follow these.
persons: [患者, 病人, 患儿, 病员, 家属, 家长, 联系人, 陪同人, 丈夫, 妻子, 爱人, 母亲, 父亲, 儿子, 女儿, 哥哥, 姐姐, 弟弟, 妹妹, 其父, 其母, 其妻, 其夫, 其子,
          其女, 其兄, 其姐, 其弟, 其妹, 名叫, 同学, 同事, 朋友, 邻居, 友人, 孙子, 孙女, 奶奶, 爷爷, 外婆, 外公, 姥姥, 妈妈, 爸爸, 老伴, 儿媳, 女婿, 侄子, 侄女, 介绍人, 监护人]
titles: [先生, 女士, 小姐, 同志, 太太, 老师, 大夫, 医生, 医师, 主任, 教授, 阿姨, 大爷]
# These begin like a name and are none.
not_names: [周身, 高热, 高烧, 高度, 高龄, 黄昏, 黄痰, 黄涕, 严重, 尚可, 尚有, 尚能, 冷汗, 毛发, 温度, 程度, 夏季, 夏天, 张口, 屈伸, 舒适, 焦虑, 颜面, 项背, 项强, 游走,
            尤甚, 尤其, 马上, 史, 许多, 陈述, 陈旧, 顾虑, 纪, 盛, 舒, 施, 康复, 祝]
