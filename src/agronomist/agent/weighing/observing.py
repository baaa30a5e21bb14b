"""What a case holds that can be weighed: its photo's figures, signs, tests and circumstances."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from agronomist.agent.gather import Gathered
from agronomist.agent.weighing.balance import LabTest, Observed
from agronomist.agent.weighing.circumstances import circumstances
from agronomist.agent.weighing.key import Key
from agronomist.agent.weighing.typed import read_signs
from agronomist.agent.weighing.weights import weights
from agronomist.library.signs import vocabulary
from agronomist.library.words import words
from agronomist.matching.decision import WEIGHABLE
from agronomist.questions.search import CardIndex
from agronomist.schema import Assessment, Case, InputError
from agronomist.wording import say

if TYPE_CHECKING:
    from agronomist.schema.protocol import Transcript


def check_answers(case: Case) -> None:
    for sign in case.signs:
        if sign not in vocabulary():
            from rapidfuzz import process

            nearest = process.extractOne(sign, list(vocabulary()), score_cutoff=80)
            raise InputError(say("weigh-no-such-sign", sign=sign[:60], nearest=nearest and nearest[0]))


def added_to(case: Case, facts: Mapping[str, Any]) -> dict[str, Any]:
    """These facts, with their answers and tests added to those that the case has."""
    return {
        name: getattr(case, name) | fact if name in ("signs", "tests") else fact
        for name, fact in facts.items()
    }


def of_this_crop(case: Case, earlier: Sequence[Assessment]) -> Case:
    """With no photo, talk of another crop is of another plant, and the answers so far are not about it."""
    before = next((turn.weighing.crop for turn in reversed(earlier) if turn.weighing), None)
    moved_on = not case.photos and before and case.crop != before and earlier[-1].crop == before
    return case.model_copy(update={"signs": {}, "tests": {}}) if moved_on else case


def model_sees(transcripts: "Sequence[Transcript]") -> str:
    """The symptoms that a model last reported in the photos."""
    reports = [one.answer.symptoms for one in transcripts if one.answer and one.task.pictures]
    return ". ".join(next(filter(None, reversed(reports)), []))


def crop_to_weigh(gathered: Gathered, index: Callable[[], CardIndex]) -> str | None:
    """The stated crop, else the photo's if that is sure enough, else that of a tested condition."""
    decision = gathered.diagnosis and gathered.diagnosis.decision
    if crop := gathered.likely_crop:
        return crop
    if decision and decision.doubt in WEIGHABLE:
        return decision.crop
    return next((card.crop for name in gathered.case.tests if (card := index().resolve(name, None))), None)


def observed_in(
    gathered: Gathered,
    key: Key,
    index: Callable[[], CardIndex],
    earlier: Sequence[Assessment],
) -> Observed:
    case, diagnosis = gathered.case, gathered.diagnosis
    decision = diagnosis and diagnosis.decision
    photo = dict(decision.ranked) if decision and decision.doubt in WEIGHABLE else None
    found = circumstances(key, case, gathered.context, gathered.history)
    if photo is None and gathered.answer and gathered.answer.leads:
        leads = [lead.condition_id for lead in gathered.answer.leads]
        found = {"words": _of_leads(key, leads), **found}
    return Observed(
        photo=photo,
        photo_diagnosis=diagnosis.card.id if diagnosis and diagnosis.card else None,
        typed=_typed(gathered, key, earlier),
        answered={sign: answer == "yes" for sign, answer in case.signs.items() if answer != "unknown"},
        skipped={sign for sign, answer in case.signs.items() if answer == "unknown"},
        circumstances=found,
        tests=[
            LabTest(_tested(name, key, index()), result == "positive") for name, result in case.tests.items()
        ],
        named=gathered.named.id if gathered.named else None,
    )


def signs_in(text: str, key: Key) -> dict[str, bool]:
    """The "yellow" of "yellow leaf curl" reports nothing, but many a synonym, such as "wilting", does."""
    return read_signs(text, [card.name for card in key.cards if card.kind in ("disease", "deficiency")])


def _typed(gathered: Gathered, key: Key, earlier: Sequence[Assessment]) -> dict[str, bool]:
    """What was said of a photographed plant holds through the case; with no photo, for one enquiry."""
    weighings = [turn.weighing for turn in earlier[None if gathered.photos else -1 :] if turn.weighing]
    moved_on = not gathered.photos and gathered.named
    before = weighings[-1].typed if weighings and weighings[-1].crop == key.crop and not moved_on else {}
    known = {sign: seen for sign, seen in before.items() if sign in vocabulary()}
    question, subject = gathered.question, gathered.subject
    # What is said of a neighbour's crop, or of a trouble to be prevented, was not seen on this plant.
    if not question or (subject and (subject.aside or question.stance == "mention")):
        return known
    return known | signs_in(question.text, key)


def _of_leads(key: Key, leads: Sequence[str]) -> np.ndarray:
    found = {condition: weights()["start"]["words"] / rank for rank, condition in enumerate(leads, 1)}
    return np.array([found.get(condition, 0) for condition in (*key.ids, "")], float)


def _tested(name: str, key: Key, index: CardIndex) -> list[str]:
    """The conditions that a test is for. A pathogen's genus may be that of several."""
    wanted = set(words(name)) - {"sp", "spp"}
    if (card := index.resolve(name, key.crop)) and card.kind != "healthy" and not _is_genus(wanted, key):
        return [card.id]
    if found := [card.id for card in key.cards if wanted and wanted <= set(words(card.pathogen or ""))]:
        return found
    raise InputError(say("weigh-no-such-test", name=name[:60], crop=key.crop))


def _is_genus(wanted: set[str], key: Key) -> bool:
    return any(wanted == set(words(card.pathogen or "")[:1]) for card in key.cards if card.pathogen)
