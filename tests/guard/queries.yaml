# The grammar of the generated queries: each <part> is replaced by one of its forms.
query:
  - <match> RETURN b.name AS n, <value>
  - <match> RETURN DISTINCT <value>
  - <match> WHERE <test> RETURN a.name, b.name
  - <match> WHERE <test> RETURN count(*), sum(r.support), min(r.grade), size(collect(b.name))
  - <match><step>(c) RETURN a.name, b.name, c.name
  - <match>, (a)<step>(c) RETURN c.name, count(*)
  - <match><step>(c)<step>(d) RETURN d.name, count(*)
  - <match> MATCH (b)<step>(c) WHERE <test> RETURN count(DISTINCT c), count(c)
  - <match> MATCH p = (b)<step>(c) RETURN length(p), [n IN nodes(p) | n.name]
  - "<match> OPTIONAL MATCH (b)<step>(c {name: <name>}) RETURN b.name, c.name"
  - <match> OPTIONAL MATCH (b)<step>(c) WHERE <test> RETURN a.name, count(c), size(collect(c.name))
  - <match> WITH a, count(b) AS n WHERE n > 1 RETURN a.name, n
  - <match> RETURN DISTINCT <text> AS t ORDER BY t <way> SKIP 1 LIMIT 2
  - <match> WITH DISTINCT <text> AS t ORDER BY t <way> LIMIT 1 RETURN t
  - <match> UNWIND <list> AS n RETURN b.name, sum(n)
  - <match> RETURN a.name AS n UNION <match> RETURN b.name AS n
match:
  - MATCH (a:Drug)-[r:TREATS]->(b)
  - MATCH (a:Disease)-[r]-(b)
  - "MATCH (a:Disease {name: <name>})-[r]->(b)"
  - MATCH (a:Disease)-[r:HAS_COMPLICATION]->(b:Disease)
step: [<edge>, <edge>, "-[*1..2]->", "-[*2]-", "-[:HAS_COMPLICATION*1..3]->", "<-[*0..2]-"]
edge: ["-->", "<--", "--", "-[:TREATS]-", "-[:HAS_SYMPTOM]->", "<-[:HAS_COMPLICATION]-", "-[:TREATS|HAS_SYMPTOM]-"]
value: [<text>, <number>, <list>, "CASE WHEN <test> THEN <text> ELSE 'no' END"]
test:
  - NOT (<test>)
  - (<test> AND <test>)
  - (<test> OR <test>)
  - (<test> XOR <test>)
  - <text> <compared> <text>
  - <text> CONTAINS <name>
  - <text> =~ <pattern>
  - <text> IN [<text>, <text>]
  - <text> IS NULL
  - <number> < <number>
  - <number> IN <list>
  - b:Symptom
  - a = b
  - (a)<edge>(b)
  - "(a)<edge>({name: <name>})"
  - "EXISTS { MATCH (b)<edge>(z) WHERE z <> a }"
  - "EXISTS { MATCH (b)<edge>(z) WHERE z.name = <name> OR <text> <compared> <text> }"
  - <quantifier>(x IN <list> WHERE x > 2)
text: [<name>, a.name, b.name, r.grade, type(r), "'帕金森'", "' a '", "''", (a.name + <name>), toUpper(<text>),
       trim(<text>), "coalesce(<text>, <text>)", "left(<text>, 2)", "right(<text>, 2)", "substring(<text>, 1)",
       "substring(<text>, 2, 3)", "replace(<text>, 'a', 'b')"]
number: ["0", "2", "7", "2.5", r.support, size(<text>), size(<list>), "<list>[<at>]", head(<list>), last(<list>),
         "COUNT { (a)--() }", (<number> + <number>), (<number> - <number>), (<number> / 2), (<number> % 2),
         (-<number>), abs(<number>), round(<number>), floor(<number>)]
list: ["[1, 2, 3]", "range(1, 4)", "range(3, 1)", "[r.support, 2]", "<list>[<at>..]", "<list>[..<at>]",
       "<list>[<at>..<at>]", "[x IN <list> WHERE x > 1 | x * 2]"]
name: ["'asthma'", "'cough'", "'salbutamol'", "'pneumonia'", "'x'"]
compared: ["=", "<>", STARTS WITH, ENDS WITH]
pattern: ["'a.*'", "'a'"]
quantifier: [all, any, none, single]
at: ["-4", "-2", "-1", "0", "1", "2", "4"]
way: [ASC, DESC]
