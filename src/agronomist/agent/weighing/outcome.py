"""A case after the weighing: its diagnosis or the reason for none, its candidates and its questions."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from agronomist.agent import match_claims
from agronomist.agent.card_claims import check_findings, label, lead_findings, report_step
from agronomist.agent.diagnosis import CANDIDATES, Diagnosis, telling_apart
from agronomist.agent.gather import Gathered
from agronomist.agent.weighing.account import account_of, asking
from agronomist.agent.weighing.balance import Balance, Observed, weigh
from agronomist.agent.weighing.fitting import Fit
from agronomist.agent.weighing.key import Key
from agronomist.library.signs import vocabulary
from agronomist.library.store import support_of
from agronomist.schema import Candidate, Findings, InputError, Reason
from agronomist.schema.weighing import question_on
from agronomist.wording import Message, say

_PHOTO_CLAIMS = ("match-best", "match-unclear")
_ASKING_IS_IDLE = ("not_a_plant", "crop_mismatch", "photos_disagree")
"""The user must first sort out the photos."""
_UNDERNEATH = ("white-down", "dark-mould", "pustules-underneath")


def weighed(gathered: Gathered, key: Key, observed: Observed, fit: Fit) -> Gathered:
    """A case with nothing to weigh comes back as it was, but for its questions."""
    balance, before = weigh(key, observed, fit.scales), gathered.diagnosis
    columns = _columns(observed, balance)
    account = account_of(gathered, key, observed, balance, columns, fit)
    questions = balance.questions if _may_ask(gathered, balance) else []
    revises = _revises(gathered, observed, balance)
    if not revises and not questions:
        return gathered
    asked = Findings(evidence=[asking(questions)] if questions else [])
    if not revises:
        # What the words reported is kept for the next turn, though it has moved nothing in this one.
        start = account.weighing.model_copy(
            update={"steps": account.weighing.steps[:1], "consistent_with": None}
        )
        kept = start if observed.typed or gathered.case.signs else None
        return replace(gathered, weighing=kept, questions=questions, of_weighing=asked)

    candidates = _candidates(key, observed, balance, columns, account.weighing.calibrated)
    leader, conflict = key.cards[balance.leader], balance.outcome == "conflict"
    # The answer is then about the named condition, and needs no leads.
    as_named = gathered.named and balance.outcome == "unclear"
    found = _of_photos(before, observed, candidates)
    found += Findings() if as_named else _to_check(key, observed, balance, candidates)
    notes = _conflict(key, observed, balance) if conflict else account.summary
    if balance.outcome == "diagnosed" and before and before.card == leader:
        found += Findings(warnings=before.findings.warnings)
    elif balance.outcome != "diagnosed" and not as_named:
        found += Findings(next_steps=[*_photo_to_take(questions), say("match-show-sample")])
        if balance.outcome == "unclear" and observed.photo is None:
            leads = [label(key.cards[column]) for column in columns if key.cards[column].kind != "healthy"]
            notes = [say("question-leads", conditions=leads[:CANDIDATES])]
        elif balance.outcome == "unclear" and key.references[balance.leader]:
            chances = balance.chances
            notes = [*notes, *match_claims.maybe_unpictured(chances[balance.leader], key.unpictured(chances))]

    named, confirmed = gathered.named, balance.confirmed
    if named and balance.outcome in ("diagnosed", "consistent") and named.id not in (leader.id, *confirmed):
        notes, named = [say("weigh-not-as-named", named=label(named)), *notes], None
    diagnosis = Diagnosis(
        before.photos if before else [],
        leader if balance.outcome == "diagnosed" else None,
        _reason(before, key, observed, balance),
        notes,
        candidates,
        account.findings + found,
        before.of_photos if before else Findings(),
    )
    # The cards' answer was about a condition that is now in doubt, or about leads that these replace.
    stale = conflict or (gathered.answer and gathered.answer.leads) or named != gathered.named
    return replace(
        gathered,
        diagnosis=diagnosis,
        named=named,
        answer=None if stale else gathered.answer,
        weighing=account.weighing if len(balance.steps) > 1 or gathered.case.signs else None,
        questions=questions,
        of_weighing=asked,
        confirmed=confirmed,
    )


def unweighable(gathered: Gathered, crop: str | None) -> Gathered:
    """A case whose crop is not known, or has no cards. Answers and tests are never dropped in silence."""
    if not (gathered.case.signs or gathered.case.tests):
        return gathered
    if not (gathered.photos or gathered.question):
        raise InputError(say("weigh-no-key") if crop else say("weigh-crop-needed"))
    return replace(gathered, of_weighing=Findings(warnings=[say("weigh-crop-first")]))


def _revises(gathered: Gathered, observed: Observed, balance: Balance) -> bool:
    """With no photo, words alone leave the cards' answer as it is, unless they fit one condition well."""
    if _is_about_something_else(gathered):
        return False
    if balance.outcome == "conflict" or observed.answered or observed.tests:
        return True
    if observed.photo is not None:
        return len(balance.steps) > 1
    return balance.outcome == "consistent" and gathered.intent == "diagnosis" and not gathered.named


def _is_about_something_else(gathered: Gathered) -> bool:
    """A later question, such as when to harvest, that the cards answer whatever the plant has."""
    answer = gathered.answer
    settled = answer and not answer.reason and not answer.leads and gathered.intent == "management"
    return bool(settled) and not gathered.photos and not gathered.named


def _may_ask(gathered: Gathered, balance: Balance) -> bool:
    diagnosis, answer = gathered.diagnosis, gathered.answer
    if _is_about_something_else(gathered):
        return False
    if balance.outcome == "conflict" or gathered.case.signs:
        return True
    if gathered.named or (diagnosis and diagnosis.reason in _ASKING_IS_IDLE):
        return False
    open_question = gathered.intent == "diagnosis" and answer and answer.reason == "no_evidence"
    return bool(diagnosis or gathered.case.tests or open_question or (answer and answer.leads))


def _columns(observed: Observed, balance: Balance) -> list[int]:
    """The candidates, likeliest first, and then any other condition that led at some step."""
    order = np.argsort(-balance.chances[:-1], kind="stable").tolist()
    sides = [column for column in (balance.doubted, balance.rival) if column is not None]
    candidates = list(dict.fromkeys([balance.leader, *sides, *order]))[:CANDIDATES]
    leaders = [int(step.chances[:-1].argmax()) for step in balance.steps if step.kind != "cards"]
    return list(dict.fromkeys([*sorted(candidates, key=order.index), *leaders]))


def _candidates(
    key: Key, observed: Observed, balance: Balance, columns: Sequence[int], calibrated: bool
) -> list[Candidate[Message]]:
    def floored(chance: float) -> float:
        return math.floor(1000 * chance) / 1000

    first, photo = key.cards[columns[0]], observed.photo
    return [
        Candidate[Message](
            condition_id=(card := key.cards[column]).id,
            name=card.name,
            kind=card.kind,
            confidence=floored(
                photo.get(card.id, 0) if photo and len(balance.steps) == 1 else balance.chances[column]
            ),
            photo_confidence=None if photo is None else floored(photo.get(card.id, 0)),
            calibrated=calibrated,
            support=support_of(key.references[column]),
            references=key.references[column],
            difference=None if card is first else telling_apart(first, card),
        )
        for column in columns[:CANDIDATES]
    ]


def _of_photos(
    before: Diagnosis | None, observed: Observed, candidates: Sequence[Candidate[Message]]
) -> Findings:
    """What the photo matched, which stays true, with the nearest references of the new candidates."""
    if before is None:
        return Findings()
    nearest = before.nearest(candidates) if before.nearest and observed.photo is not None else Findings()
    claims = [claim for claim in before.findings.claims if claim.code in _PHOTO_CLAIMS]
    return nearest + Findings(evidence=before.findings.evidence, claims=claims) + before.of_photos


def _to_check(
    key: Key, observed: Observed, balance: Balance, candidates: Sequence[Candidate[Message]]
) -> Findings:
    cards, leader = dict(zip(key.ids, key.cards, strict=True)), key.cards[balance.leader]
    if balance.outcome == "diagnosed":
        if leader.id in balance.confirmed:
            return Findings()
        return match_claims.confirming(candidates, cards.__getitem__)
    found = match_claims.following_up(candidates, cards.__getitem__)
    # Even a suspicion of a notifiable condition calls for a report.
    sides = [key.cards[column] for column in (balance.doubted, balance.rival) if column is not None]
    found += Findings(next_steps=[report_step(card) for card in sides if card.notifiable])
    if balance.outcome == "consistent":
        return lead_findings(leader, with_measures=True) + found
    return (
        found
        if observed.photo is not None
        else check_findings(leader).model_copy(update={"next_steps": []}) + found
    )


def _reason(before: Diagnosis | None, key: Key, observed: Observed, balance: Balance) -> Reason | None:
    if balance.outcome == "diagnosed":
        return None
    if balance.outcome == "conflict":
        return "conflicting_evidence"
    if observed.photo is not None:
        return "low_confidence" if key.references[balance.leader] else "description_only"
    return before.reason if before and balance.outcome == "unclear" else "description_only"


def _conflict(key: Key, observed: Observed, balance: Balance) -> list[Message]:
    def called(column: int | None) -> Message:
        card = key.cards[column or 0]
        return say("weigh-condition", condition=label(card), healthy=card.kind == "healthy")

    sides = {key.ids[balance.doubted or 0], key.ids[balance.rival or 0]}
    if any(observed.named in test.conditions and not test.positive for test in observed.tests):
        return [say("weigh-named-negative", named=called(key.ids.index(observed.named or "")))]
    if sides == {observed.named, observed.photo_diagnosis}:
        seen, named = (called(key.ids.index(one or "")) for one in (observed.photo_diagnosis, observed.named))
        said = say("weigh-photo-or-named", seen=seen, named=named)
    else:
        by_photo = key.ids[balance.doubted or 0] == observed.photo_diagnosis
        said = say(
            "weigh-points-elsewhere",
            photo=by_photo,
            doubted=called(balance.doubted),
            rival=called(balance.rival),
        )
    check = question_on(balance.questions[0]) if balance.questions else None
    return [said, say("weigh-settle", check=check)]


def _photo_to_take(questions: Sequence[str]) -> list[Message]:
    """The matcher knows leaves from above, so this photo is for a person to judge."""
    parts = ["underside" if sign in _UNDERNEATH else vocabulary()[sign].part for sign in questions]
    wanted = [part for part in parts if part in ("underside", "stem", "root", "fruit", "field")]
    return [say("weigh-photograph", part=part) for part in wanted[:1]]
