"""What the matcher says of a condition, a crop or a source once its references are taken away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from agronomist.evaluation.perception.sample import PhotoSample
from agronomist.matching.decision import Decision, decide
from agronomist.matching.head import Head
from agronomist.matching.matcher import fit_matcher, healthy_ids
from agronomist.matching.references import References, crop_of
from agronomist.schema import Card, PracticeCard

NAMED_AS_ANOTHER = "Leaf of a left-out condition, diagnosed as another"
SICK_READ_HEALTHY = "Sick leaf of a left-out condition, diagnosed healthy"
HEALTHY_READ_SICK = "Healthy leaf with its class left out, diagnosed sick"
ONE_SIDED = "Sick leaf of a crop left with only its healthy class, diagnosed healthy"
CROP_DIAGNOSED = "Leaf of a left-out crop, given a diagnosis"
SOURCE_MISREAD = "Leaf from a left-out source, diagnosed wrongly"
SOURCE_AND_CONDITION = "Leaf from a left-out source that alone showed its condition, given a diagnosis"
STATED = ", with the crop stated"
_CROP_TURNS = 5

_MISREAD: dict[str, Callable[[Decision], bool]] = {
    SICK_READ_HEALTHY: lambda decision: decision.healthy,
    ONE_SIDED: lambda decision: decision.healthy,
    HEALTHY_READ_SICK: lambda decision: not decision.healthy,
}
"""Where only some wrong diagnoses count."""


class Tested(NamedTuple):
    condition: str
    name: str
    group: str
    source: str
    """As its references give it."""
    vector: np.ndarray


class _Absence(NamedTuple):
    gone: np.ndarray
    """Which references. One refit serves several crops, each of which loses something."""
    trials: list[tuple[str, str, Tested]]
    """The error to look for, what was left out, and a photo."""


def left_out_jobs(
    references: References, cards: Mapping[str, Card | PracticeCard], photos: Sequence[Tested]
) -> dict[str, Callable[[], PhotoSample]]:
    absences = list(_absences(references, healthy_ids(cards), photos))

    @lru_cache(1)
    def head_without(number: int) -> Head | None:
        return fit_matcher(references[~absences[number].gone], cards).head

    def job(name: str, number: int, error: str, lacking: str, photo: Tested, stated: bool) -> PhotoSample:
        sample = PhotoSample(
            id=name,
            part="left_out",
            truth=photo.condition,
            group=photo.group,
            strata={"left out": lacking},
            change=error + (STATED if stated else ""),
            misread=False,
        )
        if head := head_without(number):
            decision = decide(head, head.score(photo.vector), crop_of(photo.condition) if stated else None)
            sample.ranked = [condition for condition, _ in decision.ranked[:3]]
            sample.confidence, sample.answered = round(decision.confidence, 3), decision.doubt is None
            sample.misread = sample.answered and not sample.right and _MISREAD.get(error, bool)(decision)
        return sample

    jobs: dict[str, Callable[[], PhotoSample]] = {}
    for number, absence in enumerate(absences):
        for error, lacking, photo in absence.trials:
            for stated in (False,) if error == CROP_DIAGNOSED else (False, True):
                name = f"left_out {error}{STATED if stated else ''} {photo.name}"
                jobs[name] = partial(job, name, number, error, lacking, photo, stated)
    return jobs


def _absences(references: References, healthy: set[str], photos: Sequence[Tested]) -> Iterator[_Absence]:
    classes = references.classes
    by_crop = {crop: classes.ids[classes.of_crop(at)] for at, crop in enumerate(classes.crops)}

    def without(conditions: list[str], errors: Callable[[str], list[tuple[str, str]]]) -> _Absence:
        own = [photo for photo in photos if photo.condition in conditions]
        trials = [(error, lacking, photo) for photo in own for error, lacking in errors(photo.condition)]
        return _Absence(np.isin(references.conditions, conditions), trials)

    def of_a_condition(name: str) -> list[tuple[str, str]]:
        return [(NAMED_AS_ANOTHER, name), (HEALTHY_READ_SICK if name in healthy else SICK_READ_HEALTHY, name)]

    # A crop's only condition cannot go without the crop.
    several = [own for own in by_crop.values() if len(own) > 1]
    for turn in range(max(map(len, several), default=0)):
        turns = [own[(turn + at) % len(own)] for at, own in enumerate(several) if turn < len(own)]
        yield without(turns, of_a_condition)
    for turn in range(_CROP_TURNS):
        crops = classes.crops[turn::_CROP_TURNS]
        yield without([n for c in crops for n in by_crop[c]], lambda name: [(CROP_DIAGNOSED, crop_of(name))])
    sick = [name for own in several if healthy.intersection(own) for name in own if name not in healthy]
    yield without(sick, lambda name: [(ONE_SIDED, crop_of(name))])
    for source in sorted({photo.source for photo in photos}.intersection(references.sources.tolist())):
        gone = references.sources == source
        kept = references[~gone].classes
        own = [photo for photo in photos if photo.source == source and crop_of(photo.condition) in kept.crops]
        errors = [SOURCE_MISREAD if photo.condition in kept.ids else SOURCE_AND_CONDITION for photo in own]
        yield _Absence(gone, [(error, source, photo) for error, photo in zip(errors, own, strict=True)])
