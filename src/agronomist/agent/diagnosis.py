"""From a case's photos to candidates, and a diagnosis or the reason for none."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from agronomist.agent import match_claims
from agronomist.agent.card_claims import crop_name, difference, title
from agronomist.library.store import Library, support_of
from agronomist.matching.decision import Decision, Doubt, decide
from agronomist.matching.match import Match
from agronomist.matching.matcher import Matcher
from agronomist.matching.regions import WHOLE
from agronomist.schema import Candidate, Card, Findings, PhotoReport, Reason
from agronomist.vision.photos import Photo
from agronomist.vision.quality import inspect_photo, retake
from agronomist.wording import Message, quote, say

CANDIDATES = 3
_LEAST_LEAD = 0.02
"""Beside a diagnosis, a card without photos, or of another crop, is worth checking from this chance."""

_ASK, _CLOSER, _ADD = say("match-show-sample"), say("match-photograph-closer"), say("match-add-photos")
_NAME = say("match-name-crop")
# For each doubt: the reason code, sentences for the summary, and the next steps.
_ABSTENTIONS: dict[Doubt, tuple[Reason, list[Message], list[Message]]] = {
    "not_a_plant": ("not_a_plant", [], [say("match-photograph-leaf")]),
    "too_far": ("too_far", [], [_CLOSER, _ASK]),
    "no_cards": ("crop_not_covered", [], [_ASK, _ADD]),
    "another_crop": ("unfamiliar", [say("match-another-crop")], [_NAME, _CLOSER, _ASK]),
    "unfamiliar": ("unfamiliar", [], [_NAME, _CLOSER, _ASK]),
    "crop_in_doubt": ("crop_in_doubt", [], [_NAME]),
    "description_only": ("description_only", [], [say("match-check-leads"), _ASK]),
    "low_confidence": ("low_confidence", [], [_CLOSER, _ASK]),
    "crop_mismatch": ("crop_mismatch", [], [say("match-check-crop"), _ASK]),
    "photos_disagree": ("photos_disagree", [], [say("match-separate-cases")]),
}
_WITH_LEADS = ("crop_in_doubt", "description_only", "low_confidence")
"""After any other doubt, the candidates are only what lay nearest."""


@dataclass(frozen=True)
class Diagnosis:
    photos: list[PhotoReport]
    card: Card | None = None
    """The diagnosed condition; None when abstaining."""
    reason: Reason | None = None
    notes: list[Message] = field(default_factory=list)
    """Sentences to follow the verdict."""
    candidates: list[Candidate[Message]] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    of_photos: Findings = field(default_factory=Findings)
    """The part of `findings` that holds whatever the condition is."""
    decision: Decision | None = None
    """The photos' whole distribution, for the weighing to start from."""
    nearest: Callable[[Sequence[Candidate[Message]]], Findings] | None = None
    """The evidence of the references nearest the photos, for other candidates than these."""


def diagnose(
    photos: Sequence[Photo], crop: str | None, match: Match | None, matcher: Matcher, library: Library
) -> Diagnosis:
    """`crop` is the stated crop's slug, whether the library covers it or not."""
    reports = [inspect_photo(photo) for photo in photos]
    retakes = [
        retake(issue, _number(reports, index))
        for index, report in enumerate(reports)
        for issue in report.issues
    ]
    findings = Findings(next_steps=retakes)
    if match is None:
        return Diagnosis(
            reports, reason="crop_not_covered", findings=findings + Findings(next_steps=[_ASK, _ADD])
        )

    decision, doubt = match.decision, match.decision.doubt
    for index, (report, view) in enumerate(zip(reports, match.views, strict=True)):
        report.used = index in match.used and doubt != "not_a_plant"
        report.region = None if view.box == WHOLE else view.box
    reason, notes, steps = _ABSTENTIONS[doubt] if doubt else (None, [], [])
    if doubt == "not_a_plant":
        return Diagnosis(reports, reason=reason, findings=Findings(next_steps=steps + retakes))

    candidates = _candidates(decision, matcher)
    unread = [say("match-cards-unread", cause=match.unread)] if match.unread else []
    of_photos = findings + Findings(warnings=_photo_warnings(reports, match, matcher, crop) + unread)
    nearest = partial(match_claims.set_aside, vectors=match.vectors, matcher=matcher, library=library)
    if doubt is None:
        findings = match_claims.diagnosed(candidates, match.vectors, matcher, library) + of_photos
        card = matcher.card(decision.condition)
        return Diagnosis(reports, card, None, [], candidates, findings, of_photos, decision, nearest)
    if doubt in _WITH_LEADS:
        findings = match_claims.undecided(candidates, match.vectors, matcher, library) + of_photos
    else:
        findings = of_photos + match_claims.set_aside(candidates, match.vectors, matcher, library)
    if doubt == "crop_in_doubt":
        notes = [say("match-is-this", crop=crop_name(decision.crop))]
    elif doubt == "description_only":
        notes = [match_claims.leads_note(candidates, matcher)]
        steps = [*steps, *[_ADD] * (decision.crop not in matcher.crops)]
    elif doubt == "low_confidence":
        notes = [*notes, *match_claims.maybe_unpictured(decision.confidence, decision.unpictured)]
    findings += Findings(next_steps=steps)
    return Diagnosis(reports, None, reason, notes, candidates, findings, of_photos, decision, nearest)


def _candidates(decision: Decision, matcher: Matcher) -> list[Candidate[Message]]:
    cards = [(matcher.card(condition_id), confidence) for condition_id, confidence in decision.ranked]
    if decision.doubt == "crop_in_doubt":
        cards = [(card, confidence) for card, confidence in cards if card.crop == decision.crop]
    elif decision.doubt is None:
        cards = [
            (card, chance)
            for card, chance in cards
            if chance >= _LEAST_LEAD or (matcher.count(card.id) and card.crop == decision.crop)
        ]
    calibrated = decision.doubt in (None, *_WITH_LEADS)
    return [
        Candidate[Message](
            condition_id=card.id,
            name=card.name,
            kind=card.kind,
            confidence=math.floor(1000 * confidence) / 1000,
            photo_confidence=math.floor(1000 * confidence) / 1000 if calibrated else None,
            calibrated=calibrated,
            support=support_of(matcher.count(card.id)),
            references=matcher.count(card.id),
            difference=telling_apart(cards[0][0], card) if rank else None,
        )
        for rank, (card, confidence) in enumerate(cards[:CANDIDATES])
    ]


def telling_apart(first: Card, other: Card) -> Message | None:
    if written := difference(first, other) or difference(other, first):
        return quote(written)
    if first.crop != other.crop:
        return say("match-other-crop", crop=crop_name(other.crop))
    return say("match-other-sign", line=other.symptoms[0]) if other.symptoms else None


def _photo_warnings(
    reports: Sequence[PhotoReport], match: Match, matcher: Matcher, crop: str | None
) -> list[Message]:
    warnings, together = [], match.decision
    for index, view in enumerate(match.views):
        alone, number = decide(match.head, view.scores, crop), _number(reports, index)
        if alone.doubt == "not_a_plant":
            warnings.append(say("match-photo-not-a-plant", number=number))
        elif crop and alone.other_crop:
            seen = crop_name(alone.other_crop)
            warnings.append(say("match-photo-other-crop", number=number, seen=seen, crop=crop_name(crop)))
        elif alone.doubt is None and (alone.condition != together.condition or together.doubt):
            card = matcher.card(alone.condition)
            found = {"condition": title(card), "crop": crop_name(card.crop), "healthy": alone.healthy}
            warnings.append(say("match-photo-alone", number=number, used=reports[index].used, **found))
        if view.box != WHOLE:
            warnings.append(say("match-photo-part", number=number))
    return warnings


def _number(reports: Sequence[PhotoReport], index: int) -> int | None:
    """A case's only photo needs none."""
    return None if len(reports) == 1 else index + 1
