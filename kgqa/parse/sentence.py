"""The shape of a question: its lists of names and the part each plays, its asking clauses and its negations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from kgqa.link.mentions import Mention
from kgqa.names import fold
from kgqa.parse.tokens import Kind, Token
from kgqa.parse.wording import words
from kgqa.schema import Language

# class: "which antibiotics". condition: the patient's. absent: "no fever". excluded: "other than aspirin".
Role = Literal["free", "class", "condition", "absent", "excluded", "allergy"]

WH: frozenset[Kind] = frozenset({"which", "what", "how"})
NEGATIONS: frozenset[Kind] = frozenset({"not", "must_not"})
ATTACHED: frozenset[Kind] = frozenset({"severity", "modifier", "form"})
IDLE: frozenset[Kind] = ATTACHED | {"filler", "talk", "both", "grade", "source", "also", "whether"}
ASKING: frozenset[Kind] = WH | {"whether", "those", "also", "outline", "compare", "more"}
CLAUSE_DISTANCE = 10


@dataclass(frozen=True)
class Names:
    """Names that stand in one list, as positions in the tokens."""

    first: int
    last: int
    mentions: tuple[Mention, ...]
    role: Role = "free"
    either: bool = False

    @property
    def types(self) -> frozenset[str]:
        return frozenset(node_type for mention in self.mentions for node_type in mention.types)

    @property
    def is_group(self) -> bool:
        return all(mention.group for mention in self.mentions)


class Sentence:
    def __init__(self, tokens: Sequence[Token], language: Language) -> None:
        self.tokens = list(tokens)
        self.language = language
        self.names = [replace(names, role=self._role(names)) for names in self._lists()]
        self.asking = self._asking_clauses()

    def clause(self, index: int) -> list[int]:
        number = self.tokens[index].clause
        return [other for other, token in enumerate(self.tokens) if token.clause == number]

    def has(self, index: int, *kinds: Kind) -> bool:
        """Whether the clause around `index` holds a token of one of these kinds."""
        return any(self.tokens[other].kind in kinds for other in self.clause(index))

    def seeks(self, index: int) -> bool:
        """Whether the clause asks for things, rather than yes or no."""
        tokens = (self.tokens[other] for other in self.clause(index))
        return any(token.kind in WH or (token.target and token.target.asks) for token in tokens)

    def neighbour(self, index: int, step: int, skip: frozenset[Kind] = IDLE) -> int | None:
        """The next position in that direction, within the clause, that is not skipped."""
        other = index + step
        while 0 <= other < len(self.tokens) and self.tokens[other].clause == self.tokens[index].clause:
            if self.tokens[other].kind not in skip:
                return other
            other += step
        return None

    def beside(self, index: int, step: int, skip: frozenset[Kind] = IDLE) -> Kind | None:
        other = self.neighbour(index, step, skip)
        return None if other is None else self.tokens[other].kind

    def between(self, one: int, other: int) -> list[Token]:
        return self.tokens[min(one, other) + 1 : max(one, other)]

    def asked_by(self, index: int) -> Kind | None:
        """The question word that points at this noun or verb: "which drugs", 怎么治."""
        token = self.tokens[index]
        if token.target and token.target.asks:
            return "what"
        kind = self.beside(index, -1, IDLE | {"of", "patient", "unread"} if token.target else IDLE | {"of", "patient"})
        return kind if kind in WH else None

    def distance(self, index: int, names: Names) -> int:
        near = names.first if names.first > index else names.last
        words = sum(token.kind not in IDLE | {"of", "patient_of", "having"} for token in self.between(index, near))
        return words + CLAUSE_DISTANCE * abs(self.tokens[near].clause - self.tokens[index].clause)

    def owns(self, names: Names, noun: int) -> bool:
        """ "X's side effects", "side effects of X", X的不良反应."""
        if names.last < noun:
            gap = self.between(names.last, noun)
            return all(
                token.kind in ATTACHED | {"of", "patient_of", "patient"}
                or (len(token.text) > 1 and token.kind == "filler" and self.language == "zh")
                for token in gap
            )
        gap = self.between(noun, names.first)
        linked = fold(self.tokens[noun].text).endswith((" of", " for")) or any(token.kind == "of" for token in gap)
        return self.language == "en" and linked and all(token.kind in IDLE | {"of", "patient"} for token in gap)

    def negation_of(self, index: int) -> int | None:
        """The position of the "not" that reaches this cue."""
        crossed: list[Token] = []
        for other in reversed([position for position in self.clause(index) if position < index]):
            token = self.tokens[other]
            if token.kind in NEGATIONS:
                if any(names.role == "absent" and other < names.first <= index for names in self.names):
                    return None
                return other if self.language == "en" or all(_lets_through(token, t) for t in crossed) else None
            if any(cue.form != "weak" for cue in token.cues):
                return None
            named = any(t.kind == "name" for t in crossed)
            if self.language == "en" and (token.kind in WH or (token.kind == "and" and not named)):
                return None
            crossed.append(token)
        return None

    def _lists(self) -> Iterator[Names]:
        current: Names | None = None
        for index, token in enumerate(self.tokens):
            if not token.mention:
                continue
            if current and (kinds := self._link(current, index)) is not None:
                known = any(token.mention.is_same(mention) for mention in current.mentions)
                mentions = current.mentions if known else (*current.mentions, token.mention)
                current = Names(current.first, index, mentions, either=current.either or "or" in kinds)
                continue
            if current:
                yield current
            current = Names(index, index, (token.mention,))
        if current:
            yield current

    def _link(self, names: Names, index: int) -> set[Kind] | None:
        """The kinds of word that join this name to the list before it; None if it is not of that list."""
        mention, previous = self.tokens[index].mention, names.mentions[-1]
        assert mention
        kinds = {token.kind for token in self.between(names.last, index)}
        joined = bool(kinds & {"and", "or"})
        if mention.group != previous.group and not joined:
            return None
        if not mention.families & previous.families or self.tokens[index].earlier != self.tokens[names.last].earlier:
            return None
        if ("Syndrome" in mention.types) != ("Syndrome" in previous.types) and not joined:
            return None
        if joined:
            return kinds if kinds <= ATTACHED | {"and", "or", "filler", "both", "patient_of"} else None
        # 哪些降压药|氨氯地平 and "asthma (bronchial asthma)" do not differ here; a class and a drug are two things.
        return kinds if kinds <= ATTACHED or (mention.is_same(previous) and kinds <= IDLE) else None

    def _role(self, names: Names) -> Role:
        if names.is_group:
            return "free"
        before, after = self.beside(names.first, -1), self.beside(names.last, 1, ATTACHED)
        families = {family for mention in names.mentions for family in mention.families}
        refused = before in NEGATIONS and self.beside(names.last, 1) in (None, "comma", "stop")
        if before == "except" or ("treatment" in families and (refused or self._has_failed(names))):
            return "excluded"
        if "treatment" in families and (before == "allergic_to" or after == "allergy"):
            return "allergy"
        if "problem" in families and before == "not":
            return "absent"
        if self._is_class(names):
            return "class"
        if after == "patient_of" and self.beside(names.last + 1, 1) == "having":
            return "free"  # 高血压患者合并痛风
        described = before == "having" or after == "patient_of" or self._describes_someone(names)
        return "condition" if "problem" in families and described else "free"

    def _has_failed(self, names: Names) -> bool:
        """ "After osimertinib progression" asks for something else."""
        around = (self.neighbour(names.first, -1), self.neighbour(names.last, 1, IDLE | {"cue"}))
        return any(at is not None and self.tokens[at].kind == "failed" for at in around)

    def _describes_someone(self, names: Names) -> bool:
        """ "A pregnant woman with gout", 有哮喘的高血压病人."""
        before = self.tokens[max(names.first - 2, 0) : names.first]
        after = self.tokens[names.last + 1 : names.last + 3]
        if [token.kind for token in after] == ["of", "name"] and self.language == "zh":
            return bool(after[1].mention and "Disease" in after[1].mention.types)
        return len(before) == 2 and before[0].kind in ("patient", "name") and fold(before[1].text) == "with"

    def _is_class(self, names: Names) -> bool:
        if len({token.mention for token in self.tokens if token.mention}) <= len(names.mentions):
            return False
        following = self.tokens[names.last + 1 : names.last + 2]
        if following and following[0].target and "Drug" in following[0].target.types and "Disease" in names.types:
            # "Which gout drugs cause nausea". In 哮喘痛风药 nothing says what is asked of them.
            return any(cue.form in ("verb", "passive") for t in self.tokens[names.last :] for cue in t.cues)
        before = self.neighbour(names.first, -1, frozenset({"patient"}))
        if before is not None and self.tokens[before].kind in ("which", "what"):
            plain = not any(mention.symptom or mention.types == {"Anatomy"} for mention in names.mentions)
            return plain and "'" not in self.tokens[before].text
        if self._is_kind_of_therapy(names):
            return True
        if "DrugClass" not in names.types:
            return False
        if (
            self.language == "zh"
            and self.beside(names.last, 1) in ("which", "how")
            and not self.has(names.last, "whether")
        ):
            # 降压药怎么选, but not 降压药有哪些副作用
            return all(
                cue.form == "weak" for at in self.clause(names.last) for cue in self.tokens[at].cues if at > names.last
            )
        if following and fold(following[0].text) in ("中", "里", "里面", "that", "which"):
            return True
        # 能和金刚烷胺联用的抗胆碱药, and "list all antibiotics for ..."
        relative = before is not None and self.tokens[before].kind == "of" and self.language == "zh"
        return relative or self.beside(names.first, -1) == "which"

    def _is_kind_of_therapy(self, names: Names) -> bool:
        """乳腺癌的内分泌治疗 asks what that consists of."""
        cues = (cue for at in self.clause(names.first) for cue in self.tokens[at].cues)
        named = all(re.search(words().therapies, fold(mention.written)) for mention in names.mentions)
        return (
            named
            and not self.has(names.first, "whether", "compare", "relate", *NEGATIONS)
            and all(cue.form == "weak" for cue in cues)
        )

    def _asking_clauses(self) -> set[int]:
        own = [token for token in self.tokens if not token.earlier]
        asking = {
            token.clause
            for token in own
            if token.kind in ASKING or fold(token.text) == "?" or (token.target and token.target.asks)
        }
        # "…，该怎么办？" asks for itself; "…，可以吗？" leaves the asking to the clauses before it.
        if any(
            token.clause in asking and token.kind in ("cue", "target", "outline", "name", "unread") for token in own
        ):
            return asking
        return {token.clause for token in own}


def _lets_through(negation: Token, token: Token) -> bool:
    """In 咳不出痰吃什么药 and 不严重的话吃什么药, the 不 belongs to the words after it, not to the verb."""
    if negation.kind == "must_not":
        return token.kind != "complaint" and (token.kind != "unread" or len(token.text) == 1)
    if token.kind == "filler":
        return re.fullmatch(words().negated_across, fold(token.text)) is not None
    return token.kind in ("which", "what", "and", "name", "of", "cue", "both")
