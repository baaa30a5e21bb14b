"""How a model's work may change what was decided without it."""

from collections.abc import Callable, Sequence

from agronomist.agent.diagnosis import Diagnosis
from agronomist.agent.harness.dissent import overruled, rated_choice
from agronomist.agent.harness.tasks import Briefing
from agronomist.agent.weighing.observing import model_sees
from agronomist.matching.model_calibration import ModelCalibration
from agronomist.schema import Card, Findings
from agronomist.schema.draft import Draft
from agronomist.schema.protocol import Transcript

_OPEN = ("low_confidence", "description_only")


def with_models_choice(
    briefing: Briefing,
    transcripts: Sequence[Transcript],
    calibration: ModelCalibration,
    redraft: Callable[[Diagnosis], Draft] | None,
) -> Draft:
    """The draft with a calibrated model's choice, if that is another. With no `redraft`, as a suggestion."""
    gathered, draft, cards = briefing.gathered, briefing.draft, briefing.cards
    choice = rated_choice(gathered, transcripts, calibration, cards)
    if not choice or not isinstance(card := cards[choice.condition_id], Card):
        return draft
    if redraft and (diagnosis := overruled(gathered, choice, card)):
        draft = redraft(diagnosis)
    else:
        draft.suggestion = choice
    draft.produced_by = {"calibration": f"{calibration.dissent.n} validation photos"}
    return draft


def with_models_signs(
    draft: Draft, transcripts: Sequence[Transcript], redraft: Callable[[str], Draft]
) -> Draft:
    """What a model sees may reorder leads. It neither makes nor unmakes a diagnosis."""
    if draft.reason not in _OPEN or draft.suggestion or not (sees := model_sees(transcripts)):
        return draft
    if (again := redraft(sees)).reason not in _OPEN:
        return draft
    # Its claims may cite the card of a lead that has now dropped out.
    return again + Findings(evidence=[one for one in draft.evidence if one.kind == "card"])
