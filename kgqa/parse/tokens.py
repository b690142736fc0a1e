"""Cuts a question into names, phrases and words that were not understood."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from kgqa.link.linker import Candidate, Linker
from kgqa.link.mentions import Mention
from kgqa.link.stretches import ATOM
from kgqa.names import fold, is_abbreviation, language_of
from kgqa.parse.grammar import Cue, Grammar, Meaning, OutlineCue
from kgqa.parse.segmenting import words_over
from kgqa.parse.situation import Situation, read_situation
from kgqa.parse.traits import wording
from kgqa.parse.wording import Target, Word
from kgqa.schema import Language

Kind = Word | Literal["name", "cue", "target", "outline", "patient", "unread", "comma", "stop"]
# all: also names that are just words, such as 药物治疗. short: not those that are a phrase about another name.
Taken = Literal["usual", "all", "short"]
Phrase = tuple[int, int, Meaning]

PUNCTUATION: dict[str, Kind] = {
    **dict.fromkeys(",:", "comma"),
    **dict.fromkeys(".。?!;…", "stop"),
    **dict.fromkeys("、/+&", "and"),
}
DRUG_AND_PURPOSE = re.compile(r"药物?(?:来|可以|能)?(?=(?P<purpose>\w\w))")
UNREAD_COST = 2
LONGEST_LINK = 8
WHOLE_KINDS = frozenset({"patient", "which", "what", "how", "whether", "must_not"})
# A name made of nothing but these is no name here: 药物治疗, "all", 孕妇.
PLAIN_KINDS = frozenset({"severity", "modifier", "form", "complaint", "allergy", "source", "talk"})


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    mention: Mention | None = None
    cues: tuple[Cue, ...] = ()
    target: Target | None = None
    outline: str = ""
    detail: tuple[Situation, str] | None = None  # of a patient: the whole description, and this token's trait
    clause: int = 0
    sentence: int = 0
    earlier: bool = False  # from an earlier question of the conversation


def tokenise(text: str, grammar: Grammar, linker: Linker, taken: Taken = "usual") -> tuple[list[Token], Language]:
    folded = fold(text)
    candidates = [*linker.candidates(text), *_classes_by_purpose(text, linker)]
    language = _language(text, candidates)
    found = _with_links(grammar.phrases_in(folded, language), candidates)
    phrases = [*_patient_tokens(text), *_phrase_tokens(text, found)]
    names = [
        Token("name", text[start:end], start, end, mention)
        for start, end, mention in candidates
        if taken == "all" or not _is_just_words(start, end, text, mention, phrases)
    ]
    names = [name for name in names if not _is_phrase(name, names, phrases, always=taken == "short")]
    cut = _best_cut(text, folded, [*names, *phrases])
    cut = _without_glosses(_joined(_with_whole_words(cut, text) if language == "zh" else cut, text))
    return _numbered(_with_list_commas(cut, language)), language


def _classes_by_purpose(text: str, linker: Linker) -> Iterator[Candidate]:
    """胃癌用什么药止痛 asks for 止痛药, and not for what treats the cancer."""
    for found in DRUG_AND_PURPOSE.finditer(text):
        if (mention := linker.lookup(f"{found['purpose']}药")) and "DrugClass" in mention.types:
            yield Candidate(found.start(), found.end("purpose"), mention)


def _language(text: str, candidates: Iterable[Candidate]) -> Language:
    """That of the words around the names: "What treats 痛风?" is English."""
    rest = list(text)
    for start, end, _ in candidates:
        rest[start:end] = " " * (end - start)
    around = "".join(rest)
    return language_of(around if re.search(r"[a-z]{2}", around) and language_of(around) == "en" else text)


def _patient_tokens(text: str) -> Iterator[Token]:
    situation = read_situation(text)
    for start, end, trait in situation.details:
        group = Mention(text[start:end], frozenset({"Population"}), group=True)
        mention = group if trait in wording().of_person else None
        yield Token("patient", text[start:end], start, end, mention, detail=(situation, trait))


def _phrase_tokens(text: str, phrases: Iterable[Phrase]) -> Iterable[Token]:
    tokens: dict[tuple[int, int], Token] = {}
    for start, end, meaning in phrases:
        written, known = text[start:end], tokens.get((start, end))
        if isinstance(meaning, Cue):
            cues = dict.fromkeys((*(known.cues if known else ()), meaning))
            tokens[start, end] = Token("cue", written, start, end, cues=tuple(cues))
        elif known or start == end:
            continue
        elif isinstance(meaning, Target):
            tokens[start, end] = Token("target", written, start, end, target=meaning)
        elif isinstance(meaning, OutlineCue):
            tokens[start, end] = Token("outline", written, start, end, outline=meaning.name)
        else:
            tokens[start, end] = Token(meaning, written, start, end)
    return tokens.values()


def _is_just_words(start: int, end: int, text: str, mention: Mention, phrases: Sequence[Token]) -> bool:
    inside = sorted((t for t in phrases if start <= t.start and t.end <= end), key=lambda token: token.start)
    if is_abbreviation(text[start:end]) and not text.isupper():
        return any(
            token.kind == "patient" and (token.start, token.end) == (start, end) and len(token.text) > 5
            for token in inside
        )
    if not mention.concepts and any(
        token.kind == "allergy" and start < token.start < token.end == end for token in inside
    ):
        return True  # 青霉素过敏 is an allergy to a drug, where the graph has no such condition
    # Among drugs "heart" is a word; among diseases 长期用药 may well be a cause. Long names keep their rank.
    reached = {start}
    for token in inside:
        if token.start in reached and (
            token.kind not in PLAIN_KINDS or (not mention.concepts and token.kind not in ("complaint", "talk"))
        ):
            reached |= {token.end, token.end + (text[token.end : token.end + 1] in (" ", "-"))}
            reached |= {token.end + 2} if text[token.end : token.end + 2] == "'s" else set()
    if end not in reached:
        return False
    # 产妇过多 and "growth factor" could be cut into words, but a disease that the graph holds is meant as one.
    problem = any(concept.type in ("Disease", "Symptom") for concept in mention.concepts)
    return not problem or any((t.start, t.end) == (start, end) and t.kind not in PLAIN_KINDS for t in inside)


def _is_phrase(name: Token, names: Sequence[Token], phrases: Sequence[Token], *, always: bool) -> bool:
    """Sources give "ACEI和ARB" and "motor symptoms of Parkinson's disease" as names; a question means their parts."""
    assert name.mention
    if not always and not name.mention.types <= {"Population", "Regimen"}:
        return False
    inside = [token for token in (*names, *phrases) if name.start <= token.start and token.end <= name.end]
    known = [t for t in inside if t.text != name.text and t.kind == "name" and t.mention and t.mention.concepts]
    if always:
        worded = [token for token in inside if token.kind in ("cue", "having") and len(token.text) > 1]
        return any(known or (token.end == name.end and token.start > name.start) for token in worded)
    joints = (token for token in inside if token.kind in ("and", "or", "having") and token.text != "plus")
    return any(any(t.end <= j.start for t in known) and any(t.start >= j.end for t in known) for j in joints)


def _best_cut(text: str, folded: str, tokens: Sequence[Token]) -> list[Token]:
    """The cut that leaves least unread and prefers long pieces. Between equal pieces, the earlier in `tokens`."""
    atoms = [match.span() for match in ATOM.finditer(folded)]
    position = {end: index + 1 for index, (_, end) in enumerate(atoms)}
    starting: dict[int, list[Token]] = {}
    for token in tokens:
        # "what's" and "doctor's" are one atom.
        end = token.end + 2 * (folded[token.end : token.end + 2] == "'s" and token.end not in position)
        if end in position:
            starting.setdefault(token.start, []).append(token if end == token.end else replace(token, end=end))
    best: list[tuple[float, Token | None]] = [(0, None)] * (len(atoms) + 1)
    for index in reversed(range(len(atoms))):
        start, end = atoms[index]
        atom = folded[start:end]
        kind = PUNCTUATION.get(atom, "unread" if atom[0].isalnum() else "filler")
        if atom in ".," and folded[start - 1 : start].isdigit() and folded[end : end + 1].isdigit():
            kind = "unread"
        choices = [(_worth(token) + best[position[token.end]][0], token) for token in starting.get(start, ())]
        choices.append(
            (best[index + 1][0] - UNREAD_COST * (kind == "unread"), Token(kind, text[start:end], start, end))
        )
        best[index] = max(choices, key=lambda choice: choice[0])
    cut, index = [], 0
    while chosen := best[index][1]:
        cut.append(chosen)
        index = position[chosen.end]
    return cut


def _worth(token: Token) -> float:
    return len(token.text) ** 2 + (0.5 if token.mention and token.mention.concepts else 0)


def _joined(tokens: Iterable[Token], text: str) -> list[Token]:
    """Neighbouring unread words become one token."""
    joined: list[Token] = []
    for token in tokens:
        if token.kind == "unread" and joined and joined[-1].kind == "unread":
            start = joined.pop().start
            token = Token("unread", text[start : token.end], start, token.end)
        elif token.text == "-" and joined and joined[-1].end == token.start:
            continue
        joined.append(token)
    return joined


def _with_links(phrases: Sequence[Phrase], names: Sequence[Candidate]) -> Iterator[Phrase]:
    """The 会 of 吃阿司匹林会胃痛吗 is a verb only between a treatment and a problem."""
    problems = {start for start, _, mention in names if "problem" in mention.families}
    treatments = [end for _, end, mention in names if "treatment" in mention.families]
    treatments += [end for _, end, meaning in phrases if isinstance(meaning, Target) and "Drug" in meaning.types]
    for start, end, meaning in phrases:
        if not isinstance(meaning, Cue) or meaning.form != "link":
            yield start, end, meaning
        elif problems & {end, end + 1} and any(0 <= start - other <= LONGEST_LINK for other in treatments):
            yield start, end, Cue(meaning.topic, "verb")


def _with_whole_words(tokens: Sequence[Token], text: str) -> list[Token]:
    """A word that is partly unread is wholly so, unless a name or a topic's phrase lies in it."""
    unread = [(token.start, token.end) for token in tokens if token.kind == "unread" and not token.text.isascii()]
    result = list(tokens)
    for start, end, talk in words_over(fold(text), unread) if unread else ():
        inside = [token for token in result if token.start < end and start < token.end]
        kept = any(t.mention or t.kind in WHOLE_KINDS or any(cue.form != "weak" for cue in t.cues) for t in inside)
        if inside[0].start == start and inside[-1].end == end and not kept:
            at = result.index(inside[0])
            result[at : at + len(inside)] = [Token("talk" if talk else "unread", text[start:end], start, end)]
        elif talk:
            result = [replace(t, kind="talk") if t in inside and t.kind == "unread" else t for t in result]
    return result


def _without_glosses(tokens: Sequence[Token]) -> list[Token]:
    """In "olsalazine (Dipentum)", whichever of the two is known is the name, and the other is an aside."""
    result = list(tokens)
    for at, (before, opening) in enumerate(pairwise(tokens)):
        if fold(opening.text) != "(":
            continue
        closing = next((other for other in range(at + 2, len(tokens)) if fold(tokens[other].text) == ")"), at)
        inside = range(at + 2, closing)
        if before.kind == "unread" and [tokens[other].kind for other in inside] == ["name"]:
            result[at] = replace(before, kind="talk")
        for other in inside:
            if tokens[other].kind == "unread" or (tokens[other].cues and tokens[other].text.isascii()):
                result[other] = replace(tokens[other], kind="talk", cues=())
    return result


def _with_list_commas(tokens: Sequence[Token], language: Language) -> Iterator[Token]:
    """In "causes, symptoms, and treatment" the commas end no clause. Chinese lists have a comma of their own."""
    for at, token in enumerate(tokens):
        if token.kind == "comma" and 0 < at < len(tokens) - 1:
            following = next((other for other in tokens[at + 1 :] if other.kind not in ("and", "or")), token)
            if language == "en" and tokens[at - 1].kind == following.kind and following.kind in ("name", "cue"):
                token = replace(token, kind="and")
        yield token


def _numbered(tokens: Iterable[Token]) -> list[Token]:
    numbered, clause, sentence = [], 0, 0
    for token in tokens:
        numbered.append(replace(token, clause=clause, sentence=sentence))
        clause += token.kind in ("comma", "stop")
        sentence += token.kind == "stop"
    return numbered
