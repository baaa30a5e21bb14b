"""Whether a photo's distribution over conditions amounts to a diagnosis; see docs/matching.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from agronomist.library.twins import ALWAYS
from agronomist.matching.calibration import BEST_LEAD
from agronomist.matching.cues import condition_options, crop_options
from agronomist.matching.head import Head
from agronomist.matching.isotonic import FEWEST
from agronomist.matching.references import crop_of
from agronomist.matching.scores import Scores, average
from agronomist.vision.embeddings import product
from agronomist.vision.prompts import prompts
from agronomist.vision.specs import WIDTH

CONFIDENT = 0.5
"""More likely than not. No diagnosis stands below it, whatever the evidence."""
CONFIDENT_OF_PHOTO = 0.6
"""The least confidence of a diagnosis from photos alone."""
MOST_UNPICTURED = 0.09
"""The most chance that a diagnosis may leave to the crop's conditions without references.

In a field they come more often than in the calibration, and a class takes in whatever looks most like it.
"""
SURE_OF_CROP = 0.75
"""Below this, a crop that nobody stated is asked about and not assumed."""
WORTH_ASKING = 0.5
ELSEWHERE = 1.65
"""From so many times its references' spacing, a photo is from elsewhere, and may be of any similar crop."""
LOOKS_HEALTHY = 0.005
"""4% of the starter's sick references score more for health, and 2% score twice as much."""
_AGAINST_ITS_LOOK = 0.2
_OF_A_TWIN = 0.95
STRANGE = 0.35
"""Under 2% of PlantDoc's left-out references, the most varied, lie further than this from their class."""
_STRANGELY_FAR = 1.5
WORD_OF_THE_USER = 200
"""Stating a crop multiplies its odds by this."""
_CROPS_WEIGHED = 5
_MOSTLY = 0.4

Doubt = Literal[
    "not_a_plant",
    "too_far",
    "another_crop",
    "crop_in_doubt",
    "crop_mismatch",
    "photos_disagree",
    "no_cards",
    "description_only",
    "unfamiliar",
    "low_confidence",
]
WEIGHABLE: tuple[Doubt | None, ...] = (None, "low_confidence", "description_only")
"""After any other doubt, the distribution is no place for other evidence to start from."""


@dataclass(frozen=True)
class Decision:
    ranked: list[tuple[str, float]]
    """Conditions with their confidence, best first; only the stated crop's, if one was stated."""
    doubt: Doubt | None
    """Why the first is not a diagnosis."""
    crop: str
    """The stated crop, or else the likeliest."""
    healthy: bool
    other_crop: str | None = None
    """The crop with references that the photo clearly matches, when that is not the stated one."""
    unpictured: float = 0
    """The chance of a condition without references, if the photo is of the first's crop."""

    @property
    def condition(self) -> str:
        return self.ranked[0][0] if self.ranked else ""

    @property
    def confidence(self) -> float:
        return self.ranked[0][1] if self.ranked else 0

    @property
    def likely(self) -> bool:
        """More likely than not. That is enough to object to another photo, if not to be a diagnosis."""
        return self.doubt in (None, "low_confidence") and self.confidence >= CONFIDENT


def crop_chances(head: Head, scores: Scores) -> dict[str, float]:
    options = crop_options(head.classes, head.ridge, scores)
    return dict(zip(options.names, head.calibration.crop.shares(options)[0].tolist(), strict=True))


def condition_chances(head: Head, scores: Scores, crop: str) -> dict[str, float]:
    """If the photo is of this crop. What they leave of 1 is the chance of something else."""
    options = condition_options(head.classes, head.ridge, head.descriptions, scores, crop)
    shares = head.calibration.conditions(options, head.descriptions.healthy)
    own = [head.classes.ids.index(name) for name in options.names[: options.pictured]]
    # However unusual it looks, the twin of an approved reference shows a condition that has references.
    if (scores.closest[0, own] < ALWAYS).any():
        pictured = shares[: options.pictured].sum()
        if pictured < _OF_A_TWIN:
            shares[: options.pictured] *= _OF_A_TWIN / max(pictured, 1e-9)
            shares[options.pictured :] *= (1 - _OF_A_TWIN) / (1 - pictured)
        return dict(zip(options.names, shares.tolist(), strict=True))
    # With only healthy references, or only sick ones, the vote cannot object, so the leaf's look must agree.
    sides = {name in head.descriptions.healthy for name in options.names[: options.pictured]}
    health = scores.health[0]
    if (sides == {True} and health < LOOKS_HEALTHY) or (sides == {False} and health > 2 * LOOKS_HEALTHY):
        shares[: options.pictured] *= min(1, _AGAINST_ITS_LOOK / max(shares[: options.pictured].sum(), 1e-9))
    # The calibration sees too few photos so unlike the references to vouch for one.
    if own and ((scores.distance > STRANGE) & (scores.remoteness > _STRANGELY_FAR))[0, own].all():
        shares[: options.pictured] *= min(1, BEST_LEAD / max(shares[: options.pictured].max(), 1e-9))
    return dict(zip(options.names, shares.tolist(), strict=True))


def decide(head: Head, scores: Scores, crop: str | None = None) -> Decision:
    pictured = {name for name, count in zip(head.classes.ids, head.ridge.counts, strict=True) if count}
    crops, covered = crop_chances(head, scores), set(map(crop_of, pictured))
    likeliest = sorted(crops, key=crops.__getitem__, reverse=True)[:_CROPS_WEIGHED]
    best, other_crop, believed = likeliest[0], None, 1.0
    if crop:
        if crop in crops:
            believed = WORD_OF_THE_USER * crops[crop] / (WORD_OF_THE_USER * crops[crop] + 1 - crops[crop])
        if best != crop and best in covered and crops[best] >= SURE_OF_CROP:
            other_crop = best
        # Words alone tell crops apart too poorly to count against the user.
        chances = {crop: believed if crop in covered or other_crop else 1.0}
    else:
        chances = {name: crops[name] for name in likeliest}

    on_crop = {name: condition_chances(head, scores, name) for name in chances}
    shares = {one: chances[name] * share for name, own in on_crop.items() for one, share in own.items()}
    ranked = sorted(shares.items(), key=lambda pair: -pair[1])
    first, confidence = ranked[0] if ranked else ("", 0)
    at = head.classes.ids.index(first) if first in pictured else None
    unpictured = 1 - sum(share for one, share in on_crop.get(crop_of(first), {}).items() if one in pictured)

    doubt: Doubt | None = None
    if scores.plant[0] < 0:
        doubt = "not_a_plant"
    elif other_crop and believed < 0.5:
        doubt = "crop_mismatch"
    elif first in pictured and _too_far(head, scores, first):
        doubt = "too_far"
    elif not crop and crops[best] < SURE_OF_CROP:
        unsure: Doubt = "crop_in_doubt" if crops[best] >= WORTH_ASKING else "unfamiliar"
        doubt = unsure if best in covered else "another_crop"
    elif not crop and at is not None and scores.remoteness[0, at] > ELSEWHERE:
        doubt = "crop_in_doubt"
    elif not ranked:
        doubt = "no_cards" if crop else "another_crop"
    elif first not in pictured:
        doubt = "description_only"
    elif confidence < CONFIDENT_OF_PHOTO or unpictured > MOST_UNPICTURED or head.ridge.counts.sum() < FEWEST:
        doubt = "low_confidence"
    healthy = first in head.descriptions.healthy
    return Decision(ranked, doubt, crop or best, healthy, other_crop, unpictured)


def _too_far(head: Head, scores: Scores, condition: str) -> bool:
    """A whole plant or row hides its spots and looks healthy, unless the references were taken so too."""
    if scores.image[0] @ prompts().distant <= 0:
        return False
    own = head.references.vectors[head.references.conditions == condition]
    return bool(np.mean(product(prompts().distant[None], own[:, :WIDTH]) > 0) < _MOSTLY)


def decide_together(
    head: Head, photos: Sequence[Scores], crop: str | None = None
) -> tuple[Decision, list[int]]:
    """One decision for several photos of a case, and which of the photos it rests on."""
    alone = [decide(head, scores, crop) for scores in photos]
    used = [at for at, each in enumerate(alone) if each.doubt != "not_a_plant"] or list(range(len(photos)))
    clear = [index for index in used if alone[index].likely]
    # A sick plant still has healthy leaves, so these must not outvote a photo that shows the trouble.
    sick_crops = {alone[index].crop for index in clear if not alone[index].healthy}
    used = [index for index in used if not (alone[index].healthy and alone[index].crop in sick_crops)]

    together = average([photos[index] for index in used])
    decision = decide(head, together, crop)
    if decision.healthy and (unwell := [photos[index] for index in used if not alone[index].healthy]):
        decision = decide(head, average(unwell), crop)
        used = [index for index in used if not alone[index].healthy]
    # Without the stated crop, so that a photo of another crop is seen to disagree.
    apart = [alone[index] if alone[index].likely else decide(head, photos[index]) for index in used]
    votes = [each.condition for each in apart if each.likely]
    if len(set(votes)) > 1 and 2 * votes.count(decision.condition) <= len(votes):
        decision = replace(decision, doubt="photos_disagree")
    return decision, used
