"""One run: match each photo once, then weigh it under each kind of further evidence."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from random import Random

from agronomist.agent.weighing.key import crop_key
from agronomist.evaluation.log import Header, Sample, Stages, default_path, open_log, quietly
from agronomist.evaluation.photos import Labelled, PhotoSet, sample_of
from agronomist.evaluation.references import held_out
from agronomist.evaluation.system import system_of
from agronomist.evaluation.trial import Trial
from agronomist.evaluation.weighing.observer import plants_of
from agronomist.evaluation.weighing.simulation import Simulation, Verdict
from agronomist.matching.match import match_photos
from agronomist.matching.matcher import Matcher
from agronomist.schema import InputError
from agronomist.vision.photos import load_photo
from agronomist.wording import say

VISITS = 5
"""Each photo gets this many draws of a plant and its errors, and each condition four times that."""


class WeighingSample(Sample):
    truth: str
    group: str
    verdicts: dict[str, list[Verdict]]
    """By the kind of evidence, one for each visit."""


def run_weighing(
    trial: Trial,
    photos: PhotoSet,
    *,
    split: str = "test",
    sample: int | None = None,
    seed: int = 0,
    out: Path | None = None,
    stage: Stages = quietly,
) -> Path:
    known = trial.cards()
    plants = {condition: found for condition, found in plants_of(split).items() if condition in known}
    counts = trial.library.approved_counts()
    described = [one for one in photos.of(split) if one.condition in plants and one.condition in counts]
    if not (chosen := sample_of(described, sample, seed)):
        crops = sorted({condition.partition("/")[0] for condition in plants})
        raise InputError(say("weigh-no-described-photo", manifest=photos.manifest, split=split, crops=crops))
    with stage("Embedding") as report:
        trial.references, twins = held_out(trial, chosen, report)
    scales = trial.fitted_weights().scales
    simulation = cache(lambda crop: Simulation(trial.key(crop), plants, scales))

    @lru_cache(2)  # A manifest's photos of one condition mostly lie together.
    def lacking(truth: str) -> tuple[Matcher, Simulation]:
        matcher = trial.matcher().without_condition(truth)
        key = crop_key(truth.partition("/")[0], known.values(), matcher.count)
        return matcher, Simulation(key, plants, scales)

    def of_photo(photo: Labelled, group: str) -> WeighingSample:
        truth, image = str(photo.condition), load_photo(photo.path).image
        alone, told = (
            match_photos([image], crop, trial.matcher(), trial.encoders) for crop in (None, photo.crop)
        )
        found = [("photo", Verdict.of_photo(alone.decision if alone else None))]
        matcher, of_stranger = lacking(truth)
        stranger = match_photos([image], photo.crop, matcher, trial.encoders)
        if told:
            found.append(("crop", Verdict.of_photo(told.decision)))
            for visit in range(VISITS):
                draws = Random(f"{seed} {photo.path.name} {visit}")
                found += simulation(photo.crop).with_photo(truth, told.decision, draws)
                found += of_stranger.with_stranger(truth, stranger.decision, draws) if stranger else ()
        return WeighingSample(id=photo.name, truth=truth, group=group, verdicts=_by_kind(found))

    def of_condition(truth: str) -> WeighingSample:
        visit = partial(simulation(truth.partition("/")[0]).without_photo, truth)
        found = [each for n in range(4 * VISITS) for each in visit(Random(f"{seed} {truth} {n}"))]
        return WeighingSample(id=f"no photo: {truth}", truth=truth, group=truth, verdicts=_by_kind(found))

    jobs: dict[str, Callable[[], WeighingSample]] = {
        photo.name: partial(of_photo, photo, group) for photo, group in zip(chosen, twins.groups, strict=True)
    }
    jobs |= {f"no photo: {truth}": partial(of_condition, truth) for truth in sorted(plants)[:sample]}
    configuration = {"photos": photos.identity, "split": split, "sample": sample, "scales": scales}
    header = Header(kind="weighing", system=system_of(trial), seed=seed, configuration=configuration)
    path = out or default_path(trial.settings.home, header)
    with open_log(path, header, WeighingSample) as log, stage("Weighing") as report:
        log.complete(jobs, report)
    return path


def _by_kind(verdicts: Iterable[tuple[str, Verdict]]) -> dict[str, list[Verdict]]:
    found: dict[str, list[Verdict]] = {}
    for kind, verdict in verdicts:
        found.setdefault(kind, []).append(verdict)
    return found
