# Model-written. The examples nearest to a question go into its prompt; one that needs a type or a relation that the
# graph lacks is left out. `names` gives each name's type, in English and in Chinese; $0 and $1 stand for them.
examples:
  - en: What are the symptoms of $0?
    zh: $0有什么症状？
    names: [[Disease, measles, 麻疹]]
    cypher: 'MATCH (:Disease {name: "$0"})-[:HAS_SYMPTOM]->(s) RETURN s.name'
  - en: Which drugs treat $0?
    zh: $0吃什么药？
    names: [[Disease, scabies, 疥疮]]
    cypher: 'MATCH (d:Drug)-[:TREATS]->(:Disease {name: "$0"}) RETURN d.name'
  - en: How is $0 managed?
    zh: $0怎么治疗？
    names: [[Disease, rickets, 佝偻病]]
    cypher: 'MATCH (t)-[:TREATS]->(:Disease {name: "$0"}) RETURN t.name'
  - en: What is $0 used for?
    zh: $0能治什么病？
    names: [[Drug, praziquantel, 吡喹酮]]
    cypher: 'MATCH (:Drug {name: "$0"})-[:TREATS]->(d) RETURN d.name'
  - en: Which tests diagnose $0?
    zh: $0要做什么检查？
    names: [[Disease, brucellosis, 布鲁氏菌病]]
    cypher: 'MATCH (:Disease {name: "$0"})-[:DIAGNOSED_BY]->(e) RETURN e.name'
  - en: Which department sees $0?
    zh: $0挂什么科？
    names: [[Disease, trachoma, 沙眼]]
    cypher: 'MATCH (:Disease {name: "$0"})-[:SEEN_IN]->(d) RETURN d.name'
  - en: What complications does $0 have?
    zh: $0有哪些并发症？
    names: [[Disease, mumps, 腮腺炎]]
    cypher: 'MATCH (:Disease {name: "$0"})-[:HAS_COMPLICATION]->(c) RETURN c.name'
  - en: What should a patient with $0 avoid?
    zh: $0患者不能用什么？
    names: [[Disease, porphyria, 卟啉病]]
    cypher: 'MATCH (t)-[:CONTRAINDICATED_IN]->(:Disease {name: "$0"}) RETURN t.name'
  - en: Which foods are good for $0?
    zh: $0宜吃什么食物？
    names: [[Disease, scurvy, 坏血病]]
    cypher: 'MATCH (f:Food)-[:RECOMMENDED_FOR]->(:Disease {name: "$0"}) RETURN f.name'
  - en: What is the dose of $0?
    zh: $0的剂量是多少？
    names: [[Drug, albendazole, 阿苯达唑]]
    cypher: 'MATCH (:Drug {name: "$0"})-[:HAS_DOSE]->(d) RETURN d.name'
  - en: Which diseases cause both $0 and $1?
    zh: 哪些病既有$0又有$1？
    names: [[Symptom, jaundice, 黄疸], [Symptom, itching, 瘙痒]]
    cypher: >-
      MATCH (d:Disease)-[:HAS_SYMPTOM]->(:Symptom {name: "$0"}), (d)-[:HAS_SYMPTOM]->(:Symptom {name: "$1"})
      RETURN d.name
  - en: Which drugs for $0 are not contraindicated in $1?
    zh: 治疗$0的药物中，哪些不禁用于$1？
    names: [[Disease, malaria, 疟疾], [Population, infants, 婴儿]]
    cypher: >-
      MATCH (d:Drug)-[:TREATS]->(:Disease {name: "$0"})
      WHERE NOT (d)-[:CONTRAINDICATED_IN]->(:Population {name: "$1"}) RETURN d.name
  - en: What side effects do the drugs for $0 have?
    zh: 治疗$0的药有哪些副作用？
    names: [[Disease, leprosy, 麻风]]
    cypher: 'MATCH (:Disease {name: "$0"})<-[:TREATS]-(:Drug)-[:HAS_ADVERSE_EFFECT]->(e) RETURN DISTINCT e.name'
  - en: Which drugs treat the complications of $0?
    zh: $0的并发症用什么药？
    names: [[Disease, scarlet fever, 猩红热]]
    cypher: 'MATCH (:Disease {name: "$0"})-[:HAS_COMPLICATION]->(:Disease)<-[:TREATS]-(d:Drug) RETURN DISTINCT d.name'
  - en: Which diseases share the most symptoms with $0?
    zh: 哪些病和$0的共同症状最多？
    names: [[Disease, typhoid, 伤寒]]
    cypher: >-
      MATCH (:Disease {name: "$0"})-[:HAS_SYMPTOM]->(s)<-[:HAS_SYMPTOM]-(d:Disease)
      RETURN d.name, count(s) AS shared ORDER BY shared DESC LIMIT 10
  - en: Which drug treats the most diseases?
    zh: 哪种药物治疗的疾病最多？
    names: []
    cypher: 'MATCH (d:Drug)-[:TREATS]->(x:Disease) RETURN d.name, count(x) AS n ORDER BY n DESC LIMIT 1'
  - en: Which diseases have at least three complications?
    zh: 哪些疾病至少有三种并发症？
    names: []
    cypher: 'MATCH (d:Disease)-[:HAS_COMPLICATION]->(c) WITH d, count(c) AS n WHERE n >= 3 RETURN d.name'
  - en: Which of the drugs for $0 interact with $1?
    zh: 治疗$0的药物中，哪些与$1有相互作用？
    names: [[Disease, ringworm, 体癣], [Drug, ciclosporin, 环孢素]]
    cypher: 'MATCH (:Disease {name: "$0"})<-[:TREATS]-(d:Drug)-[:INTERACTS_WITH]-(:Drug {name: "$1"}) RETURN d.name'
  - en: Which formulas contain $0 but not $1?
    zh: 哪些方剂含有$0但不含$1？
    names: [[Herb, poria, 茯苓], [Herb, rhubarb, 大黄]]
    cypher: >-
      MATCH (f:Formula)-[:CONTAINS]->(:Herb {name: "$0"}) WHERE NOT (f)-[:CONTAINS]->(:Herb {name: "$1"})
      RETURN f.name
  - en: How is $0 connected with $1?
    zh: $0和$1有什么关系？
    names: [[Drug, niacin, 烟酸], [Symptom, dermatitis, 皮炎]]
    cypher: 'MATCH p = shortestPath((:Drug {name: "$0"})-[*..3]-(:Symptom {name: "$1"})) RETURN p'
  - en: How much does it cost to cure $0?
    zh: 治好$0要花多少钱？
    names: [[Disease, tetanus, 破伤风]]
    cypher: NONE
