# A question that names nothing goes to the LLM only if it counts or ranks, in these words. Any other unknown word in
# it may be a name that the graph lacks. Regular expressions, between semicolons.
counting:
  en: >-
    most; least; fewest; more; fewer; less; than; over; under; exactly; only; top; many; number; [0-9]+;
    one; two; three; four; five; six; seven; eight; nine; ten; twenty; fifty; hundred
  zh: 最多; 最少; 至少; 至多; 以上; 以下; 超过; 多于; 少于; 不少于; 只有; 多少; [一二两三四五六七八九十百]+[种个项条]
