"""What is said and offered when there is no answer. Another concept is offered as a question, never answered for."""

from collections.abc import Iterable

from kgqa.answer.model import Answer
from kgqa.answer.voice import Voice
from kgqa.facts import Concept
from kgqa.link.akin import longer_names
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention
from kgqa.names import name_key
from kgqa.parse.conversation import Reading
from kgqa.parse.plan import Plan, Unclear

OFFERS = 4


class Declining:
    """Each method sets the answer's status and suggestions, and returns the reply's opening sentence."""

    def __init__(self, answer: Answer, reading: Reading, linker: Linker, voice: Voice) -> None:
        self._answer = answer
        self._reading = reading
        self._linker = linker
        self._voice = voice

    def unclear(self, unclear: Unclear) -> str:
        answer, voice = self._answer, self._voice
        answer.route, answer.status = "none", "clarify"
        if unknown := next((mention for mention in unclear.names if not mention.concepts), None):
            return self.unknown(unknown)
        if unclear.lacks == "topic" or (unclear.names and not unclear.unread):
            answer.caveats += [voice.say("unread", voice.quoted(unclear.unread))] if unclear.unread else []
            return voice.say("which_topic", voice.join((mention.written for mention in unclear.names), "and"))
        if unclear.lacks == "subject" or not unclear.unread:
            return voice.say("which_subject")
        answer.status = "not_found"
        self._warn()
        offers = [(near.written, near.name) for near in self._reading.near]
        return voice.say("unknown_words", voice.quoted(unclear.unread)) + self._offer(offers)

    def unknown(self, mention: Mention) -> str:
        self._answer.status = "not_found"
        self._warn()
        names = [near.name for near in self._reading.near if near.written == mention.written]
        inside = self._linker.candidates(mention.written)
        known = [part for part in (*mention.parts, *(found.mention for found in inside)) if part.concepts]
        names += sorted((part.written for part in known if part.families & mention.families), key=len, reverse=True)[:1]
        names += longer_names(self._linker, mention, OFFERS)
        offer = self._offer((mention.written, name) for name in names)
        return self._voice.say("unknown_name", self._voice.quoted([mention.written])) + offer

    def ambiguous(self, mention: Mention, options: list[Concept]) -> str:
        voice = self._voice
        self._answer.status = "clarify"
        names = [self._telling_name(option, options, mention) for option in options]
        self._answer.suggestions = [self._reworded(mention.written, name) for name in names]
        return voice.say("which_meaning", voice.quoted([mention.written]), voice.join(names, "or"))

    def _warn(self) -> None:
        plan = self._reading.plan
        topics = [query.main.topic for query in plan.queries] if isinstance(plan, Plan) else [plan.topic]
        for_patient = any(token.kind in ("patient", "whether") for token in self._reading.tokens)
        if any(topic and (topic.warns or (topic.opposed and for_patient)) for topic in topics):
            self._answer.caveats.append(self._voice.say("not_safe"))

    def _offer(self, offers: Iterable[tuple[str, str]]) -> str:
        kept = list(dict.fromkeys(offers))[:OFFERS]
        if not kept:
            return ""
        self._answer.status = "clarify"
        self._answer.suggestions = [self._reworded(written, name) for written, name in kept]
        gap = " " * (self._voice.language == "en")
        return gap + self._voice.say("other_names", self._voice.quoted(name for _, name in kept))

    def _reworded(self, written: str, name: str) -> str:
        """The name alone will do where the question is a follow-up: it takes the old one's place."""
        question = self._answer.question
        return question.replace(written, name) if written in question else name

    def _telling_name(self, option: Concept, options: list[Concept], mention: Mention) -> str:
        """A name that only this meaning has, or else its name with its type."""
        others = {name_key(name) for o in options if o is not option for name in (o.name, o.en, o.zh, *o.aliases)}
        names = [
            name for name in (self._voice.name(option), option.name, *option.aliases) if name_key(name) not in others
        ]
        type_name = self._voice.schema.wording(option.type, self._voice.language)
        return names[0] if names else self._voice.say("bracketed", mention.written, type_name)
