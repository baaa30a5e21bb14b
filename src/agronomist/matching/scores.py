"""Everything that is measured about a photo before anything is decided."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from agronomist.matching.references import References
from agronomist.matching.ridge import Ridge
from agronomist.vision.embeddings import product, siglip_part
from agronomist.vision.prompts import prompts


class Scores(NamedTuple):
    """A row for each photo. The first seven are the ridge's `Measures`."""

    votes: np.ndarray
    distance: np.ndarray
    closest: np.ndarray
    spacing: np.ndarray
    oddness: np.ndarray
    surprise: np.ndarray
    crop_votes: np.ndarray
    image: np.ndarray
    """The half of the embedding that can be compared with text."""
    plant: np.ndarray
    """Above 0 when it is more like a plant than anything else."""
    health: np.ndarray
    """Above 0 when it is more like a healthy leaf than a sick one. Text only, so no crop can bias it."""

    @property
    def remoteness(self) -> np.ndarray:
        """The distance to each class, in multiples of its references' own spacing."""
        return np.asarray(self.distance / self.spacing)

    def of(self, photos: np.ndarray) -> "Scores":
        return Scores(*(values[photos] for values in self))


def score(ridge: Ridge, references: References, vectors: np.ndarray) -> Scores:
    text, image = prompts(), siglip_part(vectors)
    return Scores(
        *ridge.measure(references.classes, references.vectors, vectors),
        image=image,
        plant=product(image, text.plant).max(axis=1) - product(image, text.other).max(axis=1),
        health=product(image, text.health[None])[:, 0],
    )


def average(photos: Sequence[Scores]) -> Scores:
    """Photos of one plant are not independent, so they are averaged: more of them never adds certainty."""
    return Scores(*(np.mean(values, axis=0) for values in zip(*photos, strict=True)))
