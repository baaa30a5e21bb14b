"""The options that a photo is shared out among, and the cues that speak for each.

There are two choices: which crop, and which condition if it is that crop. An option has references or only
words, and the two sorts weigh their cues apart. "Something else" is one more option, whose cues are all 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from agronomist.matching.descriptions import Descriptions
from agronomist.matching.references import Classes, crop_of
from agronomist.matching.ridge import Ridge
from agronomist.matching.scores import Scores
from agronomist.vision.embeddings import product
from agronomist.vision.prompts import prompts

_TEXT_SCALE = 50
"""Brings differences between SigLIP2's cosines to about 1."""
_ENOUGH = 40
"""More references than this do not make a class more trusted."""
_USUAL_DISTANCE = 0.15
_FARTHEST = 0.8
"""Few references are more remote, so a slope fitted on them must not be carried further."""

Cues = Sequence[np.ndarray | float]


class Options(NamedTuple):
    """Those with references come first. Each array is by photo, option and cue."""

    names: list[str]
    likeness: np.ndarray
    """What tells the options with references from each other."""
    belonging: np.ndarray
    """What tells whether the photo is truly one of those."""
    wording: np.ndarray
    """What speaks for each of the other options."""

    @property
    def pictured(self) -> int:
        return int(self.likeness.shape[1])


def condition_options(
    classes: Classes, ridge: Ridge, descriptions: Descriptions, scores: Scores, crop: str
) -> Options:
    own = [at for at, name in enumerate(classes.ids) if crop_of(name) == crop and ridge.counts[at]]
    names = list(dict.fromkeys([*(classes.ids[at] for at in own), *descriptions.by_crop.get(crop, ())]))
    count, typical = len(own), ridge.profiles.typical[own]
    cards = descriptions.centred(names) * _TEXT_SCALE
    fits = product(scores.image, cards)
    text, lead_text = np.split(fits, [count], axis=1)
    healthy, lead_healthy = np.split(
        np.array([name in descriptions.healthy for name in names], bool), [count]
    )
    looks = _TEXT_SCALE * scores.health[:, None]
    looks_sick, looks_well = looks.clip(-3, 0), looks.clip(0, 3)
    # By photo, class and card: how much better the card fits the photo than it fits the class's references.
    shift = fits[:, None] - np.einsum("cd,nd->cn", typical, cards)

    votes, distance = scores.votes[:, own], scores.distance[:, own]
    remoteness, oddness = _logged(scores.remoteness[:, own]), scores.oddness[:, own].clip(-1, 2)
    surprise = scores.surprise[:, own].clip(-1.5, 2)
    # A class with no rival on its crop gets the whole vote whatever the photo shows.
    lead = (votes - 1 / max(count, 1)).clip(-1, 1)
    outdone = (fits.max(axis=1, keepdims=True, initial=0) - text).clip(max=1)
    size = np.log(ridge.counts[own].clip(max=_ENOUGH) / _ENOUGH)
    # Far from every class, as another farm's photo is, the votes count for less and the words for more.
    far = (remoteness.min(axis=1, keepdims=True, initial=2) - 0.2).clip(0)
    apart = remoteness.clip(0, _FARTHEST)

    likeness = [lead, lead * far, np.log(distance) * far, oddness, surprise, size, text * far]
    belonging: Cues = [
        1,
        lead,
        lead * apart,
        remoteness.clip(max=_FARTHEST),
        np.log(scores.spacing[:, own] / _USUAL_DISTANCE),
        oddness,
        oddness * apart,
        surprise,
        surprise * apart,
        size,
        ridge.sources[own] > 1,
        text,
        outdone,
        outdone * apart,
        shift[:, range(count), range(count)],
        shift[..., count:].max(axis=2, initial=0),
        healthy,
        healthy * looks_sick,
        healthy * looks_well,
        healthy * (_TEXT_SCALE * typical @ prompts().health).clip(-2, 2),
    ]
    wording: Cues = [
        1,
        np.log(max(len(names) - count, 1)),
        lead_text,
        shift[range(len(text)), votes.argmax(axis=1), count:] if count else 0,
        lead_healthy,
        lead_healthy * looks_sick,
        lead_healthy * looks_well,
        ~lead_healthy * looks.clip(-1, 3),
    ]
    return Options(names, _table(text, likeness), _table(text, belonging), _table(lead_text, wording))


def crop_options(classes: Classes, ridge: Ridge, scores: Scores) -> Options:
    own = sorted(set(classes.crop_index[ridge.counts > 0].tolist()))
    names = list(dict.fromkeys([*(classes.crops[at] for at in own), *prompts().crop_names]))
    text, other_text = np.split(_crop_fits(scores.image, names), [len(own)], axis=1)

    # Each crop is judged by its class that lies nearest the photo.
    nearest, oddness = np.zeros(text.shape, int), np.zeros_like(text)
    for at, crop in enumerate(own):
        held = np.flatnonzero((classes.crop_index == crop) & (ridge.counts > 0))
        nearest[:, at] = held[scores.distance[:, held].argmin(axis=1)]
        oddness[:, at] = scores.oddness[:, held].min(axis=1).clip(-1, 2)
    distance, remoteness = (
        np.take_along_axis(each, nearest, axis=1) for each in (scores.distance, scores.remoteness)
    )
    needed, row = np.unique(nearest, return_inverse=True)
    usual = _crop_fits(ridge.profiles.typical[needed], names)[row.reshape(nearest.shape), range(len(own))]

    likeness = [scores.crop_votes[:, own].clip(-0.2, 1), np.log(distance / _USUAL_DISTANCE), text, oddness]
    belonging: Cues = [1, *likeness, _logged(remoteness), text - usual]
    return Options(
        names, _table(text, likeness), _table(text, belonging), _table(other_text, [1, other_text])
    )


def _crop_fits(images: np.ndarray, names: list[str]) -> np.ndarray:
    """How well each crop's name fits each image, against the name that fits best."""
    text = prompts()
    fits = _TEXT_SCALE * np.einsum("pd,cd->pc", images, text.crops)
    fits -= fits.max(axis=1, keepdims=True)
    # A crop that the package has no name for gets the third best, which neither favours nor buries it.
    fits = np.hstack([fits, np.sort(fits, axis=1)[:, [-3]]])
    column = {name: at for at, name in enumerate(text.crop_names)}
    return fits[:, [column.get(name, -1) for name in names]]


def _logged(remoteness: np.ndarray) -> np.ndarray:
    return np.asarray(np.log(remoteness).clip(-0.5, 2))


def _table(like: np.ndarray, cues: Cues) -> np.ndarray:
    """The cues side by side, each spread to the photos and options of `like`."""
    table = np.empty((*like.shape, len(cues)), np.float32)
    for column, cue in enumerate(cues):
        table[..., column] = cue
    return table
