"""One calibration: from cues to a distribution, fitted on references that the rounds left out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from agronomist.matching.choice import PRIOR_PHOTOS, Choice, Trial, fit_choice
from agronomist.matching.cues import Options, condition_options, crop_options
from agronomist.matching.descriptions import Descriptions
from agronomist.matching.isotonic import rising_curve
from agronomist.matching.references import References
from agronomist.matching.ridge import Ridge
from agronomist.matching.rounds import ROUNDS, TURNS, Round
from agronomist.matching.scores import score
from agronomist.vision.embeddings import unit

SHARES: dict[Round, float] = {
    "twins": 0.59,
    "few": 0.05,
    "source": 0.12,
    "condition": 0.09,
    "sick": 0.03,
    "crop": 0.12,
}
"""How often each sort of photo is taken to come. The confidence holds for this mixture."""
TRIED = 900
"""About the most references to try for each sort."""
NO_CARD = 3
"""One in so many of the conditions and crops that are left out loses its words too."""
BEST_LEAD = 0.45
"""The most that words alone can earn. The references show well-known diseases, which flatter the cards."""


@dataclass(frozen=True)
class Calibration:
    crop: Choice
    condition: Choice
    curve: np.ndarray
    """From the best condition's share to how often it was right."""

    def conditions(self, options: Options, healthy: Collection[str]) -> np.ndarray:
        """For one photo, if it is of the options' crop."""
        shares: np.ndarray = self.condition.shares(options)[0]
        if not len(shares):
            return shares
        leads = shares[options.pictured :]
        # On photos from elsewhere words are less sure than here, and early trouble reads as health.
        evened = np.sqrt(leads) * [
            0.5 if name in healthy else 1 for name in options.names[options.pictured :]
        ]
        leads[:] = evened * leads.sum() / max(evened.sum(), 1e-9)
        if (best := shares.argmax()) >= options.pictured:
            shares *= min(1, BEST_LEAD / float(shares[best]))
            return shares
        first = np.interp(shares[best], *self.curve)
        shares *= (1 - first) / max(1 - shares[best], 1e-9)
        np.minimum(shares, first * (1 - 1e-6), out=shares)
        shares[best] = first
        return shares


def fit_calibration(
    references: References,
    ridges: Sequence[Ridge],
    tried: np.ndarray,
    descriptions: Descriptions,
    prior: Calibration | None = None,
) -> Calibration:
    classes, generator = references.classes, np.random.default_rng(0)
    of_crops, of_conditions = [], []
    for (kind, _), ridge, mask in zip(ROUNDS, ridges, tried, strict=True):
        rows = np.flatnonzero(mask)
        if not len(rows) or not ridge.counts.any():
            continue
        most = TRIED if kind == "twins" else TRIED // TURNS[kind]
        rows = generator.permutation(rows)[:most]
        scores = score(ridge, references, unit(references.vectors[rows]))
        crops = classes.crop_index[classes.labels[rows]]
        options = crop_options(classes, ridge, scores)
        of_crops.append(_trial(kind, options, [classes.crops[crop] for crop in crops]))
        for crop in np.unique(crops):
            own = scores.of(crops == crop)
            options = condition_options(classes, ridge, descriptions, own, classes.crops[crop])
            if options.names:
                of_conditions.append(
                    _trial(kind, options, references.conditions[rows[crops == crop]].tolist())
                )
    if prior and not of_conditions:
        return prior
    trials = _weighted(of_conditions)
    condition = fit_choice(trials, prior.condition if prior else None)
    return Calibration(
        fit_choice(_weighted(of_crops), prior.crop if prior else None), condition, _curve(trials, condition)
    )


def _trial(kind: Round, options: Options, truths: list[str]) -> tuple[Round, Trial]:
    place = {name: at for at, name in enumerate(options.names)}
    truth = np.array([place.get(name, -1) for name in truths])
    lost = (truth >= options.pictured) & (np.arange(len(truth)) % NO_CARD == 1)
    return kind, Trial(options, np.where(lost, -1, truth), np.where(lost, truth, -1))


def _weighted(trials: Sequence[tuple[Round, Trial]]) -> list[Trial]:
    counts = Counter[Round]()
    for kind, trial in trials:
        counts[kind] += len(trial.truth)
    # The rounds try one photo several times, and a rare sort must not speak for many.
    weights = {kind: min(2, SHARES[kind] / count * counts.total() / 2) for kind, count in counts.items()}
    return [trial._replace(weight=weights[kind]) for kind, trial in trials]


def _curve(trials: Sequence[Trial], choice: Choice) -> np.ndarray:
    # Imaginary photos, right as often as their share says, carry a small library where it has no errors.
    grid = np.linspace(0, 1, 21)
    points = [np.stack([grid, grid, np.full(len(grid), PRIOR_PHOTOS / len(grid))])]
    for trial in trials:
        shares = choice.shares(trial.options, trial.hidden)
        best = shares.argmax(axis=1)
        found = np.stack([shares.max(axis=1), best == trial.truth, np.full(len(best), trial.weight)])
        points.append(found[:, best < trial.options.pictured])
    return rising_curve(*np.hstack(points))
