"""Statements made by position: a name under "Contraindications", in a list of symptoms, in a table's column."""

from collections.abc import Iterator, Sequence
from itertools import product

from builder.extract.prose.cues import fitting
from builder.extract.prose.headings import whole_name
from builder.extract.prose.listing import listed_names
from builder.extract.prose.names import Name
from builder.extract.prose.phrases import REQUIRED
from builder.extract.prose.provenance import REGIMEN
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.wording.loading import Role, role_of, word

LONGEST_BARE = {True: 20, False: 70}  # in Chinese, in English: a longer item is read with the care of running text
SEQUEL_READ = 300  # characters below a heading that may take back what the heading suggests


def entry_statements(sentence: Sentence) -> Iterator[Statement]:
    yield from _class_members(sentence)
    scope, role = sentence.scope, sentence.scope.role
    if sentence.in_role("warning") and sentence.entry and scope.kind == "label":
        role = role_of("adverse reactions")  # a label's warnings are headed by the harm they warn of
    if scope.regimen:
        yield from _regimen_row(sentence, scope.regimen)
        return
    if not role or not role.relation or (sentence.text.folded.endswith(":") and not sentence.title):
        return
    topics = scope.treatments if role.topic == "treatment" else [topic for topic in [scope.problem] if topic]
    for topic, name in product(topics, _entries(sentence, role) if topics else ()):
        head, tail = (name, topic) if role.reverse else (topic, name)
        at = (0, name.at[1]) if role.reverse else name.at
        harm = not role.reverse and role.relation != "TREATS"
        yield Statement(head, role.relation, tail, sentence, at, f"under-{role.name}", denial_is_the_cue=harm)


def required_member(sentence: Sentence, regimen: Name, drug: Name) -> Statement:
    return Statement(regimen, "CONTAINS", drug, sentence, drug.at, REGIMEN, {"role": REQUIRED}, final=True)


def _regimen_row(sentence: Sentence, regimen: Name) -> Iterator[Statement]:
    problem = sentence.scope.problem
    for drug in fitting(sentence.names, ["Drug"])[:1] if sentence.entry and not sentence.in_role("dose") else ():
        yield required_member(sentence, regimen, drug)
        if problem and sentence.scope.section in ("treatment", "dose"):
            yield Statement(regimen, "TREATS", problem, sentence, drug.at, "regimen-table")


def _entries(sentence: Sentence, role: Role) -> Sequence[Name]:
    text = sentence.text
    if role.entry[0] in ("Drug", "Examination"):
        return _opening_names(sentence, role) if sentence.entry else []
    if (
        sentence.title
        and not whole_name(sentence)
        and (role_of(text.folded) or word("grouping").fullmatch(text.folded))
    ):
        return []
    if role.relation == "CONTRAINDICATED_IN" and word("forbidding").search(text.folded, 1):
        return []  # the sentence says so itself
    if role.name == "adverse" and (row := word("row_of_rates").fullmatch(text.folded)):
        return listed_names(sentence, row.span("name"), role.entry, bare=True)
    if word("sentence_word").search(sentence.skeleton):
        # A sentence is no list, but an item of a list may open with its name: "Multiple system atrophy is…".
        listed = sentence.entry and sentence.scope.lead_in is not None
        if not (listed and role.relation == "CONTRAINDICATED_IN"):
            return _opening_names(sentence, role) if listed else []
    bare_list = sentence.first and (word("separator").search(text.folded) or role.relation == "CONTRAINDICATED_IN")
    if not sentence.entry and not bare_list:
        return []
    as_written = role.relation == "CONTRAINDICATED_IN" and not sentence.title
    open_ended = role.open and not (sentence.title and sentence.scope.lead_in is None)
    bare = sentence.entry and (len(text) <= LONGEST_BARE[text.chinese] or sentence.schedule is not None)
    return listed_names(sentence, (0, len(text)), role.entry, open_ended=open_ended, as_written=as_written, bare=bare)


def _opening_names(sentence: Sentence, role: Role) -> Sequence[Name]:
    if sentence.title and sentence.sequel and role.reverse:
        sequel = sentence.sequel.folded[:SEQUEL_READ]
        if word("taken_back").search(sequel):
            return []
    for phrase in sentence.phrases[:1]:
        opens = word("before_opening_name").fullmatch(sentence.skeleton, 0, phrase.at[0])
        closes = word("after_opening_name").match(sentence.skeleton, phrase.at[1])
        if opens and (closes or role.open) and (names := fitting(phrase.names, role.entry)):
            return names
    name = whole_name(sentence)
    return fitting([name], role.entry) if name else []


def _class_members(sentence: Sentence) -> Iterator[Statement]:
    """A drug in brackets behind its class, or one that heads a part of its class's section."""
    for first, *others in (phrase.names for phrase in sentence.phrases):
        _, close = sentence.text.bracket_after(first.at[1]) or (0, 0)
        for drug in fitting(others, ["Drug"]) if first.fits(["DrugClass"]) else ():
            if drug.at[1] < close:
                yield Statement(drug, "IS_A", fitting([first], ["DrugClass"])[0], sentence, drug.at, "class-members")
    classes = fitting(sentence.scope.treatments, ["DrugClass"])
    if sentence.title and len(classes) == 1 and (name := whole_name(sentence)) and name.fits(["Drug"]):
        yield Statement(fitting([name], ["Drug"])[0], "IS_A", classes[0], sentence, name.at, "under-class", final=True)
