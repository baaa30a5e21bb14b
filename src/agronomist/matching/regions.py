"""A second look at the parts of a large photo, for a leaf that the whole frame shrinks away."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

import numpy as np
from PIL import Image

from agronomist.matching.decision import WEIGHABLE, Decision, decide
from agronomist.matching.head import Head
from agronomist.matching.scores import Scores, average
from agronomist.vision.embeddings import unit
from agronomist.vision.specs import SIDE

SHORTEST_SIDE = 3 * SIDE
"""A smaller photo holds little that the first look missed."""
FRAMED = 1.25
"""A photo within so many times its nearest references' spacing is framed as they are."""
NEARING, NEARER = 0.92, 0.7
"""Shares of the whole frame's distance from the references: to go on looking, and to take its place."""

_by_distance = attrgetter("distance")

Box = tuple[float, float, float, float]
WHOLE: Box = (0, 0, 1, 1)


@dataclass(frozen=True)
class View:
    """A part of a photo, and what it scored."""

    box: Box
    vector: np.ndarray
    scores: Scores

    @property
    def distance(self) -> float:
        return float(self.scores.distance.min())


def look_again(
    image: Image.Image,
    whole: View,
    head: Head,
    embed: Callable[[Image.Image], np.ndarray],
    crop: str | None = None,
) -> View:
    """The region that is much more like the references than `whole` is; or else `whole`.

    It is chosen by distance and never by confidence, since the most confident of many tries would flatter.
    """
    framed = whole.scores.remoteness[0, whole.scores.distance.argmin()] < FRAMED
    if framed or min(image.size) < SHORTEST_SIDE or decide(head, whole.scores, crop).doubt is None:
        return whole

    def view(box: Box) -> View:
        left, top, right, bottom = (
            round(edge * side) for edge, side in zip(box, image.size * 2, strict=True)
        )
        vector = embed(image.crop((left, top, right, bottom)))
        return View(box, vector, head.score(vector))

    views = [view(box) for box in _halves(WHOLE)]
    best = min(views, key=_by_distance)
    if best.distance > NEARING * whole.distance:
        return whole
    views += [view(box) for box in _halves(best.box)]
    # Two regions must bear it out together.
    best, second = sorted(views, key=_by_distance)[:2]
    pair = View(best.box, unit(best.vector + second.vector), average([best.scores, second.scores]))
    if pair.distance > NEARER * whole.distance:
        return whole
    # A healthy corner says nothing of the rest.
    decision = decide(head, pair.scores, crop)
    others = (decide(head, seen.scores, decision.crop) for seen in (whole, *views))
    return whole if decision.healthy and any(map(_shows_trouble, others)) else pair


def _shows_trouble(decision: Decision) -> bool:
    return decision.doubt in WEIGHABLE and not decision.healthy


def _halves(box: Box) -> list[Box]:
    """Nine windows of half the width and height, each overlapping its neighbours by half."""
    left, top, right, bottom = box
    step_x, step_y = (right - left) / 4, (bottom - top) / 4
    corners = [(left + column * step_x, top + row * step_y) for row in range(3) for column in range(3)]
    return [(x, y, x + 2 * step_x, y + 2 * step_y) for x, y in corners]
