"""A linear ridge regression that gives a photo a vote for every class of every crop: its profile.

Summed by crop, the votes tell the crop. Taken whole, they tell a stranger from a member of a class: a rust
that the library has only on other crops still draws their votes, as its nearest class's references do not.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from agronomist.matching.references import References
from agronomist.vision.embeddings import DIMENSIONS, product, siglip_part, unit

RIDGE = 0.1
SAMPLE = 32
"""So many references of each class show how much its profiles vary."""
_CLOSEST = 0.1
_CHUNK = 4096
_STEADYING = 4
"""The library's average spread counts for so many references of each class."""


class Profiles(NamedTuple):
    crop_weights: np.ndarray
    axes: np.ndarray
    """From an embedding to its profile, scaled so that a class varies about equally in every direction."""
    centres: np.ndarray
    reach: np.ndarray
    """By class: the usual logarithm of the squared distance from a new photo of it to its centre."""
    typical: np.ndarray
    """By class: the mean of the half of the embeddings that can be compared with text."""

    def oddness(self, photos: np.ndarray) -> np.ndarray:
        """By photo and class: the logarithm of the squared distance to the centre, less the reach."""
        profile = product(photos, self.axes)
        lengths = (profile**2).sum(axis=1)[:, None] + (self.centres**2).sum(axis=1)
        return np.asarray(np.log((lengths - 2 * product(profile, self.centres)).clip(_CLOSEST)) - self.reach)


def fit_profiles(references: References, masks: np.ndarray) -> Iterator[Profiles]:
    """One fit for each mask of the references."""
    classes, size = references.classes, len(references)
    everything = _moments(references, np.ones(size, bool)) if size >= DIMENSIONS else None
    shuffled = np.lexsort([np.random.default_rng(0).permutation(size), classes.labels])
    by_crop = np.eye(len(classes.crops), dtype=np.float32)[classes.crop_index]
    for mask in masks:
        kept = shuffled[mask[shuffled]]
        place = np.arange(len(kept)) - np.searchsorted(classes.labels[kept], classes.labels[kept])
        sample = kept[place < SAMPLE]
        weights, sums, leverage = _regression(references, mask, sample, everything)
        targets = _targets(references, sample)
        # Exactly the votes that each would get from a fit without it.
        votes = unit(references.vectors[sample]) @ weights - leverage[:, None] * targets
        even, centres, reach = _spread(votes / (1 - leverage[:, None]), targets)
        yield Profiles(weights @ by_crop, even @ weights.T, centres, reach, siglip_part(sums))


def _spread(votes: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The matrix that evens out how profiles vary within a class; and in its terms, the centres and reach."""
    counts, total = targets.sum(axis=0), max(len(votes), 1)
    centres = targets.T @ votes / counts.clip(1)[:, None]
    apart = (votes - targets @ centres) * np.sqrt(targets @ (counts / (counts - 1).clip(1)))[:, None]
    spread = apart.T @ apart / total
    spread += (_STEADYING * np.trace(spread) / total + 1e-6) * np.eye(len(counts), dtype=np.float32)
    even = np.linalg.inv(np.linalg.cholesky(spread))
    distance = np.log(((apart @ even.T) ** 2).sum(axis=1).clip(_CLOSEST))
    reach = (distance @ targets + _STEADYING * distance.sum() / total) / (counts + _STEADYING)
    return even, centres @ even.T, reach


def _targets(references: References, rows: np.ndarray) -> np.ndarray:
    classes = references.classes
    return np.asarray(np.eye(len(classes.ids), dtype=np.float32)[classes.labels[rows]])


def _regression(
    references: References, mask: np.ndarray, rows: np.ndarray, moments: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The weights, each class's summed vectors, and the leverage of `rows`. `moments` are those of all."""
    from scipy.linalg import cho_solve, cholesky, solve_triangular

    if moments is None or mask.sum() < DIMENSIONS:
        # With fewer references than dimensions, the same ridge has a smaller form.
        directions, targets = unit(references.vectors[mask]), _targets(references, mask)
        inverse = np.linalg.inv(directions @ directions.T + RIDGE * np.eye(len(directions), dtype=np.float32))
        leverage = 1 - RIDGE * np.diag(inverse)[np.searchsorted(np.flatnonzero(mask), rows)]
        return directions.T @ (inverse @ targets), targets.T @ directions, leverage
    moments = (moments - _moments(references, ~mask)).astype(np.float32)
    system, sums = (
        moments[:, :DIMENSIONS] + RIDGE * np.eye(DIMENSIONS, dtype=np.float32),
        moments[:, DIMENSIONS:],
    )
    factor = cholesky(system.T, lower=True, overwrite_a=True, check_finite=False)
    halves = solve_triangular(factor, unit(references.vectors[rows]).T, lower=True, check_finite=False)
    return cho_solve((factor, True), sums, check_finite=False), sums.T, (halves**2).sum(axis=0)


def _moments(references: References, mask: np.ndarray) -> np.ndarray:
    """The products of the chosen vectors with themselves, and beside them their sums by class."""
    classes, chosen = references.classes, np.flatnonzero(mask)
    total = np.zeros((DIMENSIONS, DIMENSIONS + len(classes.ids)))
    for start in range(0, len(chosen), _CHUNK):
        rows = chosen[start : start + _CHUNK]
        directions = unit(references.vectors[rows])
        total[:, :DIMENSIONS] += directions.T @ directions
        total[:, DIMENSIONS:] += directions.T @ _targets(references, rows)
    return total
