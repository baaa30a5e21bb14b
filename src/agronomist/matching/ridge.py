"""A kernel ridge regression for each crop tells the condition, beside the profiles that tell the crop.

Neither grows with the square of the library, so every reference counts however many there are.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from agronomist.library.neighbours import highest
from agronomist.library.twins import twin_groups
from agronomist.matching.profiles import Profiles, fit_profiles
from agronomist.matching.references import Classes, References
from agronomist.matching.rounds import ROUNDS, kept_in_rounds
from agronomist.vision.embeddings import product, unit
from agronomist.vision.prompts import prompts
from agronomist.vision.specs import WIDTH

SHARPNESS = 2.0
RIDGE = 0.07
EXACT_UP_TO = 4000
"""The kernel fit is cubic. A crop with more references is dealt into parts, and their votes are averaged."""
NEAREST = 3
COMPARED = 10
"""A photo's signs are compared with the mean of so many of a class's nearest references."""
_CHUNKS = 32
_CLOSEST = 0.02
_LONE_SPACING = 0.1
_LEAST_MISFIT, _LONE_MISFIT = 1e-4, 3e-3


class Measures(NamedTuple):
    """A row for each photo, and a column for each class or, in the last, each crop."""

    votes: np.ndarray
    """About 0 to 1, and about 1 over the classes of one crop."""
    distance: np.ndarray
    """To the class's nearest references."""
    closest: np.ndarray
    """To the very nearest of them."""
    spacing: np.ndarray
    """How far those references lie from their own nearest: the class's spread, near this photo."""
    oddness: np.ndarray
    """Above 0 when its profile is further from the class's than a photo of that class usually is."""
    surprise: np.ndarray
    """Above 0 when its signs differ from its nearest references' by more than theirs do from each other."""
    crop_votes: np.ndarray


class Ridge(NamedTuple):
    weights: np.ndarray
    """A row for each reference, and a column for each class of its crop."""
    spacing: np.ndarray
    """By reference. It is 0 for one that this fit left out."""
    misfit: np.ndarray
    """By reference: how far its signs are from those of its nearest in its class."""
    signs: np.ndarray
    """By reference: what `signs_of` gives."""
    scale: np.ndarray
    """By reference: what brings its stored vector to unit length."""
    counts: np.ndarray
    sources: np.ndarray
    """By class: how many references, and from how many sources, this fit has."""
    profiles: Profiles

    def measure(self, classes: Classes, references: np.ndarray, photos: np.ndarray) -> Measures:
        votes, distance, closest, spacing, surprise = np.ones((5, len(photos), len(classes.ids)), np.float32)
        signs = signs_of(photos)
        for crop in range(len(classes.crops)):
            own = classes.of_crop(crop)
            rows = classes.rows(own)
            parts = _part_count(rows)
            cosines = product(photos, references[rows]) * self.scale[rows]
            votes[:, own] = product(kernel(cosines), self.weights[rows, : own.stop - own.start].T)
            for label in own.start + np.flatnonzero(self.counts[own]):
                kept = np.flatnonzero((classes.labels[rows] == label) & (self.spacing[rows] > 0))
                # The spacing was measured within a part, so the photo must be too.
                part = kept[(kept - kept[0]) % parts == 0]
                around = part[highest(cosines[:, part], COMPARED)]
                near = around[:, :NEAREST]
                distance[:, label] = 1 - np.take_along_axis(cosines, near, axis=1).mean(axis=1)
                closest[:, label] = 1 - cosines[:, kept].max(axis=1)
                spacing[:, label] = self.spacing[rows][near].mean(axis=1)
                misfit = _misfit(signs, self.signs[rows][around].mean(axis=1, dtype=np.float32))
                surprise[:, label] = np.log(misfit / self.misfit[rows][around].mean(axis=1))
        oddness, crop_votes = self.profiles.oddness(photos), product(photos, self.profiles.crop_weights.T)
        return Measures(votes, distance.clip(_CLOSEST), closest, spacing, oddness, surprise, crop_votes)


def signs_of(directions: np.ndarray) -> np.ndarray:
    """Where each embedding lies along the directions in which the names of signs differ."""
    return product(directions[:, :WIDTH], prompts().signs)


def kernel(cosines: np.ndarray) -> np.ndarray:
    values: np.ndarray = np.exp(SHARPNESS * (cosines - 1))
    return values


def fit_ridges(
    references: References, healthy: Collection[str], rounds: int = len(ROUNDS)
) -> tuple[list[Ridge], np.ndarray]:
    """A fit for each round, the first on all the references; and by round, those to try it on."""
    classes, vectors = references.classes, references.vectors
    labels, widest = classes.labels, np.bincount(classes.crop_index).max()
    is_healthy = np.array([condition in healthy for condition in classes.ids])[labels]
    sources = references.source_numbers
    weights = np.zeros((rounds, len(labels), widest), np.float32)
    spacing, misfit = np.zeros((2, rounds, len(labels)), np.float32)
    signs = np.zeros((len(labels), len(prompts().signs)), np.float16)
    tried = np.zeros((len(ROUNDS), len(labels)), bool)
    for crop, rows, parts in _parts(classes):
        directions, own = unit(vectors[rows]), labels[rows] - classes.of_crop(crop).start
        cosines, signs[rows] = directions @ directions.T, signs_of(directions)
        twins, system = twin_groups(cosines), kernel(cosines) + RIDGE * np.eye(len(rows), dtype=np.float32)
        cosines[twins[:, None] == twins] = -1
        kept, tried[:, rows] = kept_in_rounds(crop, own, is_healthy[rows], sources[rows], twins)
        for number, mask in enumerate(kept[:rounds]):
            if number and mask.all():
                for fitted in (weights, spacing, misfit):
                    fitted[number, rows] = fitted[0, rows]
            elif mask.any():
                targets = np.eye(widest, dtype=np.float32)[own[mask]] / parts
                weights[number, rows[mask]] = _solved(system[np.ix_(mask, mask)], targets)
                for label in np.unique(own[mask]):
                    members = mask & (own == label)
                    spacing[number, rows[members]], misfit[number, rows[members]] = _spread(
                        cosines[np.ix_(members, members)], signs[rows[members]].astype(np.float32)
                    )

    scale = np.concatenate(
        [1 / np.linalg.norm(part.astype(np.float32), axis=1) for part in np.array_split(vectors, _CHUNKS)]
    )
    ridges, masks = [], spacing > 0
    for number, (mask, profiles) in enumerate(zip(masks, fit_profiles(references, masks), strict=True)):
        pairs = np.unique(np.stack([labels[mask], sources[mask]]), axis=1)
        counts, spread = (np.bincount(each, minlength=len(classes.ids)) for each in (labels[mask], pairs[0]))
        by_reference = weights[number].copy(), spacing[number], misfit[number]
        ridges.append(Ridge(*by_reference, signs, scale, counts, spread, profiles))
    return ridges, tried


def _solved(system: np.ndarray, targets: np.ndarray) -> np.ndarray:
    from scipy.linalg import cho_factor, cho_solve

    factor = cho_factor(system.T, overwrite_a=True, check_finite=False)
    return np.asarray(cho_solve(factor, targets, check_finite=False), np.float32)


def _parts(classes: Classes) -> Iterator[tuple[int, np.ndarray, int]]:
    """A crop, some of its references, and the number of parts that it was dealt into."""
    for crop in range(len(classes.crops)):
        span = classes.rows(classes.of_crop(crop))
        rows = np.arange(span.start, span.stop)
        parts = _part_count(span)
        for part in range(parts):
            yield crop, rows[part::parts], parts


def _part_count(rows: slice) -> int:
    return int(-((rows.start - rows.stop) // EXACT_UP_TO))


def _spread(cosines: np.ndarray, signs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The spacing and misfit of each reference of one class. The cosine of twins is given as -1."""
    around = highest(cosines, COMPARED)
    near = np.take_along_axis(cosines, around, axis=1)
    others = near > -1
    count = others.sum(axis=1)
    spacing = (1 - near[:, :NEAREST]).sum(axis=1, where=others[:, :NEAREST]) / count.clip(1, NEAREST)
    expected = signs[around].sum(axis=1, where=others[..., None]) / count.clip(1)[:, None]
    return (
        np.where(count, spacing.clip(_CLOSEST), _LONE_SPACING),
        np.where(count, _misfit(signs, expected), _LONE_MISFIT),
    )


def _misfit(signs: np.ndarray, expected: np.ndarray) -> np.ndarray:
    return np.asarray(((signs - expected) ** 2).sum(axis=1).clip(_LEAST_MISFIT))
