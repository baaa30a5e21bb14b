"""Sharing a photo out among its options in two steps, each a conditional logit.

The first step asks which option with references it would be. The second asks whether it is any of them,
against the options that have only words and against something else. So a sign that the photo is a stranger
lowers all the options with references together, and never changes their order.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from agronomist.matching.cues import Options

PRIOR_PHOTOS = 300
"""The starter's calibration counts for as much as so many photos of a user's library."""
_CLOSED = -50


class Trial(NamedTuple):
    """Photos with the same options. A truth of -1 is something else."""

    options: Options
    truth: np.ndarray
    hidden: np.ndarray
    """The option that each photo must do without, or -1."""
    weight: float = 1


class Logit(NamedTuple):
    """Each option's share grows with the weighted sum of its cues."""

    weights: np.ndarray
    firmness: np.ndarray
    """How sharply one photo's loss rises as the weights move, so that they can be another fit's prior."""


class Choice(NamedTuple):
    which: Logit
    whether: Logit

    def shares(self, options: Options, hidden: np.ndarray | None = None) -> np.ndarray:
        """By photo and option. What they leave of 1 is the share of something else."""
        among, cues = _joined(options, self.which)
        is_open = _open(options, np.full(len(cues), -1) if hidden is None else hidden)
        shares = _shares(np.where(is_open, np.einsum("poc,c->po", cues, self.whether.weights), _CLOSED))
        return np.hstack([among * shares[:, :1], shares[:, 1:]])


class _Block(NamedTuple):
    cues: np.ndarray
    is_open: np.ndarray
    truth: np.ndarray
    weight: float


def fit_choice(trials: Sequence[Trial], prior: Choice | None) -> Choice:
    blocks = []
    for options, truth, _, weight in trials:
        cues = options.likeness[known := (truth >= 0) & (truth < options.pictured)]
        blocks.append(_Block(cues, np.ones(cues.shape[:2], bool), truth[known], weight))
    which = _fit(blocks, prior.which if prior else None, outside=False)
    blocks = [
        _Block(_joined(options, which)[1], _open(options, hidden), _joined_place(options, truth), weight)
        for options, truth, hidden, weight in trials
    ]
    return Choice(which, _fit(blocks, prior.whether if prior else None, outside=True))


def _joined(options: Options, which: Logit) -> tuple[np.ndarray, np.ndarray]:
    """The shares among the options with references, and all the cues, with those joined as the first."""
    among = _shares(np.einsum("poc,c->po", options.likeness, which.weights), outside=False)
    clarity = np.log(among.max(axis=1, keepdims=True, initial=1e-3))
    joined = np.hstack([np.einsum("po,poc->pc", among, options.belonging), clarity])
    photos, leads, width = options.wording.shape
    cues = np.zeros((photos, 1 + leads, joined.shape[1] + width), np.float32)
    cues[:, 0, :-width], cues[:, 1:, -width:] = joined, options.wording
    return among, cues


def _joined_place(options: Options, places: np.ndarray) -> np.ndarray:
    return np.where(places < 0, -1, (places - options.pictured + 1).clip(0))


def _open(options: Options, hidden: np.ndarray) -> np.ndarray:
    is_open: np.ndarray = np.arange(1 + options.wording.shape[1]) != _joined_place(options, hidden)[:, None]
    is_open[:, 0] = options.pictured > 0
    return is_open


def _fit(blocks: Sequence[_Block], prior: Logit | None, *, outside: bool) -> Logit:
    from scipy.optimize import minimize

    truth = np.concatenate([block.truth for block in blocks])
    if prior and not len(truth):
        return prior
    weights = np.concatenate([np.full(len(block.truth), block.weight, np.float32) for block in blocks])
    size, start = blocks[0].cues.shape[2], 0
    cues = np.zeros((len(truth), max(block.cues.shape[1] for block in blocks), size), np.float32)
    is_open = np.zeros(cues.shape[:2], bool)
    for block in blocks:
        place = np.s_[start : start + len(block.truth), : block.cues.shape[1]]
        cues[place], is_open[place] = block.cues, block.is_open
        start += len(block.truth)

    flat, chosen = cues.reshape(-1, size), cues[np.arange(len(truth)), truth] * (truth >= 0)[:, None]
    centre, pull = (prior.weights, PRIOR_PHOTOS * prior.firmness) if prior else (np.zeros(size), 0)
    pull = pull + 0.5 * np.eye(size)

    def utilities(values: np.ndarray) -> np.ndarray:
        return np.where(is_open, (flat @ values.astype(np.float32)).reshape(is_open.shape), _CLOSED)

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        utility, moved = utilities(values), values - centre
        total = _log_total(utility, outside)
        slope = (np.exp(utility - total) * weights[:, None]).ravel() @ flat - weights @ chosen
        return weights @ (total[:, 0] - chosen @ values) + moved @ pull @ moved / 2, slope + pull @ moved

    def curvature(values: np.ndarray) -> np.ndarray:
        shares = _shares(utilities(values), outside=outside)
        mean = (shares[:, None] @ cues)[:, 0]
        spread = flat.T @ (flat * (shares * weights[:, None]).reshape(-1, 1))
        return np.asarray(spread - mean.T @ (mean * weights[:, None]), float)

    found = minimize(
        loss,
        centre,
        jac=True,
        hess=lambda x: curvature(x) + pull,
        method="trust-exact",
        options={"gtol": 0.5},
    ).x
    return Logit(found, curvature(found) / weights.sum())


def _shares(utility: np.ndarray, *, outside: bool = True) -> np.ndarray:
    shares: np.ndarray = np.exp(utility - _log_total(utility, outside))
    return shares


def _log_total(utility: np.ndarray, outside: bool) -> np.ndarray:
    """With `outside`, there is one more option, whose utility is 0."""
    floor = 0 if outside else 2 * _CLOSED
    top = utility.max(axis=1, keepdims=True, initial=floor)
    total: np.ndarray = top + np.log(np.exp(floor - top) + np.exp(utility - top).sum(axis=1, keepdims=True))
    return total
