"""A case kept across turns. Only the user's own facts carry over from one turn to the next."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from agronomist.agent.first_aid import first_aid
from agronomist.agent.subject import Subject, follow
from agronomist.questions import CardIndex, Question
from agronomist.schema import MAX_PHOTOS, Assessment, Card, Case, InputError, PracticeCard, faults
from agronomist.schema.case import SUBJECTS
from agronomist.schema.understood import Understood
from agronomist.wording import languages, say

Wanted = Literal["photo", "crop", "condition", "country", "weather"]

_WAITING = ("crop_needed", "crop_in_doubt", "no_condition", "country_needed")
_WANTED: dict[str | None, Wanted] = {
    "crop_needed": "crop",
    "crop_mismatch": "crop",
    "crop_in_doubt": "crop",
    "too_far": "photo",
    "no_condition": "condition",
    "country_needed": "country",
    "not_a_plant": "photo",
    "low_confidence": "photo",
    "unfamiliar": "photo",
    "description_only": "photo",
}


class Turn(NamedTuple):
    """What a follow-up brings. A case's first assessment has none of it."""

    words: Question | None = None
    subject: Subject | None = None
    given: tuple[str, ...] = ()
    """The fields that it sets."""


@dataclass
class Conversation:
    """`Agronomist.reply` adds to it. A turn that raises `InputError` leaves the case as it was."""

    case: Case = field(default_factory=Case)
    turns: list[Assessment] = field(default_factory=list)
    """Oldest first."""
    said: list[str] = field(default_factory=list)
    """All the user's words so far, since a poisoning may be told over several turns."""
    visit: Case | None = None
    """The case as it was added to its plot. Later answers and tests revise that visit."""
    matched: bool = False
    """The photos were matched before, and that match is to stand."""

    def __post_init__(self) -> None:
        if self.case.ask and self.case.ask not in self.said:
            self.said = [self.case.ask, *self.said]

    def first_aid(self, *words: str | None) -> Assessment | None:
        """The emergency answer, if these words call for one after those before them."""
        return first_aid(*words, before=". ".join(self.said), earlier=self.turns)

    @property
    def answers(self) -> list[Assessment]:
        """The turns that were about the crop. First aid leaves the case as it was."""
        return [turn for turn in self.turns if turn.reason != "emergency"]

    @property
    def named(self) -> str | None:
        """The condition that the user named. One that a model suggested never counts."""
        return next((turn.named_condition for turn in self.answers[-1:]), None)

    @property
    def understood(self) -> Understood | None:
        return next((turn.understood for turn in self.answers[-1:]), None)

    def language(self, question: Question | None) -> str | None:
        """The chosen one, else the question's, else that of the last answer, since "ok" is in none."""
        asked = question.language if question else None
        earlier = self.turns[-1].language if self.turns else None
        return self.case.language or (asked if asked in languages() else earlier)

    @property
    def wanted(self) -> Wanted | None:
        """What the last answer lacked."""
        if not self.turns:
            return None
        last = self.turns[-1]
        if last.intent == "field" and last.reason == "no_evidence" and not self.case.weather:
            return "weather"
        if last.intent == "diagnosis" and last.reason == "no_evidence":
            return "photo"
        return _WANTED.get(last.reason) or _WANTED.get(last.treatment.reason)

    @property
    def has_subject(self) -> bool:
        return any(getattr(self.case, name) for name in SUBJECTS)

    def with_facts(self, facts: Mapping[str, Any]) -> Case:
        if facts.get("photos"):
            # A retake replaces photos that gave nothing, which would only blur the next match.
            kept = [] if self.wanted == "photo" else self.case.photos
            facts = {**facts, "photos": [*kept, *facts["photos"]][-MAX_PHOTOS:]}
        try:
            return Case.model_validate({**dict(self.case), **facts})
        except ValidationError as error:
            raise InputError(say("agent-bad-facts", cause=faults(error))) from error

    def after(
        self,
        question: Question,
        reviewed: Card | None,
        cards: Mapping[str, Card | PracticeCard],
        index: CardIndex,
        *,
        crop: str | None,
        given: Collection[str],
    ) -> tuple[Case, Subject | None]:
        """The case after the user's latest words. `crop` is its slug, and `given` names fields just set."""
        if not question.text.strip():
            raise InputError(say("agent-empty-question"))
        case, turns, subject = self.case, self.answers, None
        changes: dict[str, object] = {"ask": question.text}
        if turns:
            crop = crop if "crop" in given else turns[-1].crop or crop
            subject = follow(question, case, turns, cards, index, crop=crop, wants_crop=self.wanted == "crop")
            changes |= {"crop": subject.crop} | self._asked(question, subject, index)
            if "condition" not in given and any(turn.named_condition for turn in turns):
                changes["condition"] = None  # The subject carries it, until another is named.
        elif question.crop and question.stance != "mention":
            changes["crop"] = question.crop
        if reviewed:
            changes |= {"crop": reviewed.crop, "condition": None}
        try:
            return Case.model_validate(dict(case) | changes), subject
        except ValidationError as error:
            raise InputError(say("agent-bad-question", cause=faults(error))) from error

    def _asked(self, reply: Question, subject: Subject, index: CardIndex) -> dict[str, object]:
        """The last question again, where these words only complete or correct it."""
        last, pending = self.answers[-1], self.understood and self.understood.unclear
        waiting = reply.short_reply and (last.reason in _WAITING or last.treatment.reason in _WAITING)
        adds = reply.remark and (reply.stated or (pending and reply.stated.times) or subject.question)
        if not (waiting or adds or subject.answers_back) or reply.intent == "treatment" or reply.topics:
            return {}
        for text in reversed(self.said):
            asked = index.read(text, has_photos=bool(self.case.photos))
            if asked.intent != last.intent or asked.remark or asked.stance == "mention":
                continue
            if adds or subject.answers_back:
                return {"ask": text}
            if last.treatment.reason == "country_needed":
                return {"ask": text} | ({} if reply.stated else {"country": reply.text.strip(" .")[:60]})
            return {"ask": f"{text} {reply.text}"}
        return {}
