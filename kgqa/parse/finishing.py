"""What the queries leave of a question: its patient, its filters, and the words that play no part."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kgqa.link.mentions import Mention, distinct
from kgqa.names import fold
from kgqa.parse.plan import Patient, Plan
from kgqa.parse.sentence import ATTACHED, NEGATIONS, Sentence
from kgqa.parse.situation import combined, read_situation

LATER_LINE = "previously treated"
STRESS = re.compile("common|main|常见|主要|典型")
PURPOSE = re.compile("screen|筛查|stag(?=e|ing)|确诊")  # of a test, which one relation holds for all
HINT = re.compile(r"[a-z]+\d[a-z0-9]*|[a-z-]{4,}|[\u3400-\u9fff]{2,}")


class Finisher:
    def __init__(self, sentence: Sentence, used: set[int]) -> None:
        """`used` holds the positions of the tokens that the queries heed."""
        self._sentence = sentence
        self._used = used

    def finished(self, plan: Plan) -> Plan:
        sentence = self._sentence
        subjects = plan.mentions() + [mention for query in plan.queries for mention in query.without]
        others = [
            (names, mention)
            for names in sentence.names
            for mention in names.mentions
            if not mention.group and not any(mention.is_same(subject) for subject in subjects)
        ]
        offers = any(constraint.topic.offers for query in plan.queries for constraint in query.constraints)
        present = [mention for names, mention in others if names.role in ("free", "condition")]
        conditions = distinct(m for m in present if "problem" in m.families and offers)
        drugs = distinct(m for m in present if "treatment" in m.families and offers)
        allergies = distinct(mention for names, mention in others if names.role == "allergy")
        described = [token.text for token in sentence.tokens if token.kind == "patient"]
        genes = [m for m in present if m.types == {"Gene"} and offers and read_situation(m.written).genes]
        described += [mention.written for mention in genes]
        in_names = [
            read_situation(m.written)
            for m in (*subjects, *conditions, *genes)
            if ("problem" in m.families or m in genes) and not m.group
        ]
        if any(token.kind == "failed" for token in sentence.tokens) and any(q.without for q in plan.queries):
            in_names.append(read_situation(LATER_LINE))
        details = [(situation, trait) for situation in in_names for trait in situation.traits]
        patient = Patient(
            combined(details + [token.detail for token in sentence.tokens if token.detail]),
            tuple(dict.fromkeys(described)),
            tuple(conditions),
            tuple(drugs),
            tuple(allergies),
        )
        heeded = (*conditions, *drugs, *allergies, *genes)
        idle = {mention for names, mention in others if mention not in heeded and names.role != "absent"}
        return replace(
            plan,
            patient=patient,
            grade=self._first("grade"),
            source=self._first("source"),
            unread=self.unread(range(len(sentence.tokens)), idle),
            narrowed=tuple(self._narrowed(subjects)),
            hints=tuple(self._hints(plan.mentions())),
            complete=bool(self._first("more")),
        )

    def _hints(self, subjects: Sequence[Mention]) -> Iterator[str]:
        for token in self._sentence.tokens:
            taken = token.mention and token.mention.types <= {"Drug", "Anatomy"} and token.mention not in subjects
            stressed = token.kind in ("filler", "most") and STRESS.search(fold(token.text))
            if token.kind == "cue":
                yield from PURPOSE.findall(fold(token.text))
            if taken or stressed or token.kind in ("unread", "severity", "modifier", "form"):
                yield from HINT.findall(fold(token.text))

    def _first(self, kind: str) -> str:
        return next((token.text for token in self._sentence.tokens if token.kind == kind), "")

    def _narrowed(self, subjects: Sequence[Mention]) -> Iterator[tuple[str, str]]:
        tokens, gap = self._sentence.tokens, " " * (self._sentence.language == "en")
        for at, token in enumerate(tokens):
            if token.kind == "name" and token.mention in subjects:
                first, last = at, at
                while first and tokens[first - 1].kind in ATTACHED:
                    first -= 1
                while last + 1 < len(tokens) and tokens[last + 1].kind in ATTACHED:
                    last += 1
                if first < last:
                    yield gap.join(word.text for word in tokens[first : last + 1]), token.text

    def unread(self, positions: Iterable[int], idle: set[Mention] | None = None) -> tuple[str, ...]:
        """Without `idle`, the words that were not understood. With it, also whatever the plan leaves unused."""
        sentence, runs = self._sentence, list[list[int]]()
        for at in positions:
            if self._is_left_over(at, idle) and not sentence.tokens[at].earlier:
                if (
                    runs
                    and len(gap := sentence.between(runs[-1][-1], at)) < 3
                    and all(t.kind in ("filler", "of", "and", *ATTACHED) for t in gap)
                ):
                    runs[-1].append(at)
                else:
                    runs.append([at])
        gap_text = " " * (sentence.language == "en")
        return tuple(
            dict.fromkeys(gap_text.join(t.text for t in sentence.tokens[run[0] : run[-1] + 1]) for run in runs)
        )

    def _is_left_over(self, at: int, idle: set[Mention] | None) -> bool:
        sentence, token = self._sentence, self._sentence.tokens[at]
        if idle is None or token.kind in ("unread", "complaint", "talk"):
            return token.kind == "unread" or idle is not None
        if token.kind == "name":
            return token.mention in idle
        if token.kind == "failed":
            return all(names.role != "excluded" for names in sentence.names)
        if token.kind in ("most", "compare") and token.clause in sentence.asking:
            return at not in self._used
        if at in self._used or token.clause not in sentence.asking:
            return False
        if token.kind in NEGATIONS:
            return not any(
                names.role == "absent" and sentence.neighbour(names.first, -1) == at for names in sentence.names
            )
        if token.target:
            joined = (
                sentence.beside(at, -1) in ("and", "or") and at - 2 in self._used and sentence.tokens[at - 2].target
            )
            return not joined and not any(set(token.target.types) & names.types for names in sentence.names)
        return any(cue.form != "weak" for cue in token.cues) and not re.fullmatch(r"for|do", fold(token.text))
