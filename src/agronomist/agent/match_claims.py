"""What may be said of a match. The matcher sees no symptom, so a card's signs are things to check."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from agronomist.agent.card_claims import check_findings, crop_name, label, report_step, title
from agronomist.library.store import Library
from agronomist.matching.decision import CONFIDENT, MOST_UNPICTURED
from agronomist.matching.matcher import Matcher
from agronomist.schema import Candidate, Card, Evidence, Findings
from agronomist.wording import Message, say

CITED = 3
PLAUSIBLE = 0.02
"""A runner-up below this confidence is listed but not discussed."""


def diagnosed(
    candidates: Sequence[Candidate[Message]], vectors: np.ndarray, matcher: Matcher, library: Library
) -> Findings:
    card, warnings = matcher.card(candidates[0].condition_id), []
    found = _nearest(candidates, vectors, matcher, library, clear=True) + confirming(candidates, matcher.card)
    same_crop = [
        other for other in matcher.cards.values() if isinstance(other, Card) and other.crop == card.crop
    ]
    sides = {other.kind == "healthy" for other in same_crop if matcher.count(other.id)}
    if len(sides) == 1:
        crop = crop_name(card.crop)
        warnings.append(
            say("match-no-sick-photos", crop=crop)
            if card.kind == "healthy"
            else say("match-no-healthy-photos", crop=crop)
        )
    return found + Findings(warnings=warnings)


def confirming(candidates: Sequence[Candidate[Message]], cards: Callable[[str], Card]) -> Findings:
    """What to check before acting on the first candidate."""
    best, card = candidates[0], cards(candidates[0].condition_id)
    thin = [say("match-screening-only", count=best.references)] * (best.support == "screening_only")
    step = say("match-seems-unwell") if card.kind == "healthy" else say("match-confirm")
    return check_findings(card) + _differences(candidates, cards) + Findings(warnings=thin, next_steps=[step])


def undecided(
    candidates: Sequence[Candidate[Message]], vectors: np.ndarray, matcher: Matcher, library: Library
) -> Findings:
    return _nearest(candidates, vectors, matcher, library, clear=False) + following_up(
        candidates, matcher.card
    )


def following_up(candidates: Sequence[Candidate[Message]], cards: Callable[[str], Card]) -> Findings:
    """What to check of leads."""
    found = Findings()
    for candidate in candidates:
        card = cards(candidate.condition_id)
        if candidate.basis == "description":
            worth_checking = candidate is candidates[0] or candidate.confidence >= PLAUSIBLE
        else:
            worth_checking = candidate.confidence >= CONFIDENT
        if worth_checking:
            # A weak lead must not send anyone to a laboratory or an authority.
            found += check_findings(card).model_copy(update={"next_steps": []})
    found += _differences(candidates, cards, bases=("photos",))
    # Even a suspicion of a notifiable condition calls for a report.
    likely = [cards(candidate.condition_id) for candidate in candidates if candidate.confidence >= 0.2]
    return found + Findings(next_steps=[report_step(c) for c in likely if c.notifiable and c.notifiable_note])


def maybe_unpictured(confidence: float, unpictured: float) -> list[Message]:
    """Why a likely condition is no diagnosis, if those without references are the cause."""
    if confidence < CONFIDENT or unpictured <= MOST_UNPICTURED:
        return []
    return [say("match-maybe-unpictured", percent=math.ceil(100 * unpictured))]


def leads_note(candidates: Sequence[Candidate[Message]], matcher: Matcher) -> Message:
    cards = [matcher.card(one.condition_id) for one in candidates]
    names = [label(card) for card in cards if card.kind != "healthy"]
    if cards[0].kind == "healthy":
        return say("match-leads-healthy", crop=crop_name(cards[0].crop))
    return say("match-leads", crop=crop_name(cards[0].crop), conditions=names)


def set_aside(
    candidates: Sequence[Candidate[Message]], vectors: np.ndarray, matcher: Matcher, library: Library
) -> Findings:
    """A match that is not to be trusted: its evidence is kept, and nothing is claimed from it."""
    if not candidates:
        return Findings()
    return Findings(evidence=_nearest(candidates, vectors, matcher, library, clear=False).evidence)


def _nearest(
    candidates: Sequence[Candidate[Message]],
    vectors: np.ndarray,
    matcher: Matcher,
    library: Library,
    *,
    clear: bool,
) -> Findings:
    figures = [
        c.model_dump(include={"condition_id", "confidence", "calibrated", "basis", "support", "references"})
        for c in candidates
    ]
    evidence = [Evidence(id="match", kind="match", source="Reference library", data={"candidates": figures})]
    cited = {}
    for rank, candidate in enumerate(candidates):
        pictured = library.pictured(candidate.condition_id)
        nearest = dict(matcher.nearest(vectors, candidate.condition_id, 1 if rank else CITED))
        # Few of the starter's references have a picture, so the nearest that do are there to be shown.
        shown = {} if rank else dict(matcher.nearest(vectors, candidate.condition_id, CITED, pictured))
        for reference_id, similarity in (nearest | shown).items():
            if (entry := library.entry(reference_id)) and entry.reference.state == "approved":
                data = entry.reference.model_dump() | {
                    "similarity": round(similarity, 3),
                    "has_photo": bool(entry.jpeg),
                    "thumbnail": pictured.get(reference_id, False),
                }
                evidence.append(
                    Evidence(id=f"ref:{reference_id}", kind="reference", source=data["source"], data=data)
                )
                if not rank and reference_id in nearest:
                    cited[evidence[-1].id] = similarity
    card = matcher.card(candidates[0].condition_id)
    ids = [*cited, "match"]
    match = {
        "condition": title(card),
        "crop": crop_name(card.crop),
        "healthy": card.kind == "healthy",
        "similarity": round(float(max(cited.values(), default=0)), 2),
    }
    claim = say("match-best", *ids, **match) if clear else say("match-unclear", *ids, **match)
    return Findings(evidence=evidence, claims=[claim] if cited else [])


def _differences(
    candidates: Sequence[Candidate[Message]],
    cards: Callable[[str], Card],
    bases: Sequence[str] = ("photos", "description"),
) -> Findings:
    first = cards(candidates[0].condition_id)
    found = Findings(evidence=[cards(candidate.condition_id).as_evidence() for candidate in candidates])
    for runner in candidates[1:]:
        other = cards(runner.condition_id)
        plausible = runner.confidence >= PLAUSIBLE and runner.basis in bases
        if runner.difference and plausible and other.crop == first.crop:
            rival = {"condition": label(other), "healthy": other.kind == "healthy"}
            ids = (first.evidence_id, other.evidence_id)
            found.claims.append(say("match-rule-out", *ids, difference=runner.difference, **rival))
    return found
