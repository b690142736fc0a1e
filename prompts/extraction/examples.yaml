# Model-written, and no medical advice. The extractor shows a model the examples nearest to each passage.
# A triple is [head, head's type, relation, tail, tail's type]; `entities` are the names that are in no triple.
examples:
  - text: The panel met twice and voted on each statement.
  - text: These pages are revised every three years.
  - text: 本共识由专家组讨论后定稿。
  - text: 具体内容参见附录。
  - text: Scabies is seen all over the world.
    entities: [[Scabies, Disease]]
  - text: Ivermectin was first marketed decades ago.
    entities: [[Ivermectin, Drug]]
  - text: 近年来布鲁氏菌病的报告数有所上升。
    entities: [[布鲁氏菌病, Disease]]
  - text: The index lists dapsone, tetanus and lumbar puncture.
    entities: [[dapsone, Drug], [tetanus, Disease], [lumbar puncture, Examination]]
  - text: 本章依次介绍阿苯达唑、沙眼和血培养。
    entities: [[阿苯达唑, Drug], [沙眼, Disease], [血培养, Examination]]
  - text: Permethrin is the first choice for scabies.
    triples: [[Permethrin, Drug, TREATS, scabies, Disease]]
  - text: A man developed haemolysis two weeks after starting dapsone.
    triples: [[dapsone, Drug, HAS_ADVERSE_EFFECT, haemolysis, Symptom]]
  - text: Quinine-induced tinnitus and blurred vision resolved within days.
    triples:
      - [Quinine, Drug, HAS_ADVERSE_EFFECT, tinnitus, Symptom]
      - [Quinine, Drug, HAS_ADVERSE_EFFECT, blurred vision, Symptom]
  - text: Measles presents with fever and a rash, and may be complicated by encephalitis.
    triples:
      - [Measles, Disease, HAS_SYMPTOM, fever, Symptom]
      - [Measles, Disease, HAS_SYMPTOM, rash, Symptom]
      - [Measles, Disease, HAS_COMPLICATION, encephalitis, Disease]
  - text: For hookworm infection give albendazole 400 mg once, or mebendazole 500 mg once.
    triples:
      - [albendazole, Drug, TREATS, hookworm infection, Disease]
      - [albendazole, Drug, HAS_DOSE, 400 mg, Dose]
      - [mebendazole, Drug, TREATS, hookworm infection, Disease]
      - [mebendazole, Drug, HAS_DOSE, 500 mg, Dose]
  - text: Primaquine must not be given to pregnant women.
    triples: [[Primaquine, Drug, CONTRAINDICATED_IN, pregnant women, Population]]
  - text: malaria@The diagnosis rests on a blood film.
    triples: [[malaria, Disease, DIAGNOSED_BY, blood film, Examination]]
  - text: Rickets results from vitamin D deficiency.
    triples: [[vitamin D deficiency, Disease, CAUSES, Rickets, Disease]]
  - text: Rifampicin lowers the level of praziquantel.
    triples: [[Rifampicin, Drug, INTERACTS_WITH, praziquantel, Drug]]
  - text: 血吸虫病首选吡喹酮。
    triples: [[吡喹酮, Drug, TREATS, 血吸虫病, Disease]]
  - text: 猩红热@患儿多有咽痛和皮疹，确诊需做咽拭子培养。
    triples:
      - [猩红热, Disease, HAS_SYMPTOM, 咽痛, Symptom]
      - [猩红热, Disease, HAS_SYMPTOM, 皮疹, Symptom]
      - [猩红热, Disease, DIAGNOSED_BY, 咽拭子培养, Examination]
  - text: 治疗布鲁氏菌病可用多西环素100 mg，联合利福平600 mg。
    triples:
      - [多西环素, Drug, TREATS, 布鲁氏菌病, Disease]
      - [多西环素, Drug, HAS_DOSE, 100 mg, Dose]
      - [利福平, Drug, TREATS, 布鲁氏菌病, Disease]
      - [利福平, Drug, HAS_DOSE, 600 mg, Dose]
      - [多西环素, Drug, COMBINES_WITH, 利福平, Drug]
  - text: 氯喹可致视物模糊，银屑病患者禁用。
    triples:
      - [氯喹, Drug, HAS_ADVERSE_EFFECT, 视物模糊, Symptom]
      - [氯喹, Drug, CONTRAINDICATED_IN, 银屑病, Disease]
  - text: 坏血病由维生素C缺乏引起。
    triples: [[维生素C缺乏, Disease, CAUSES, 坏血病, Disease]]
  - text: 脾气虚证治宜益气健脾，方用四君子汤：人参、白术等。
    triples:
      - [益气健脾, Principle, TREATS, 脾气虚证, Syndrome]
      - [四君子汤, Formula, TREATS, 脾气虚证, Syndrome]
      - [四君子汤, Formula, CONTAINS, 人参, Herb]
      - [四君子汤, Formula, CONTAINS, 白术, Herb]
