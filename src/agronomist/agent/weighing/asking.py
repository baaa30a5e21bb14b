"""Choosing the questions that would tell the most."""

from collections.abc import Collection, Mapping

import numpy as np

from agronomist.agent.weighing.key import Key
from agronomist.agent.weighing.weights import weights
from agronomist.library.signs import vocabulary

QUESTIONS = 3
_LIKELY = 0.5


def best_questions(
    key: Key,
    chances: np.ndarray,
    signs: Mapping[str, bool],
    skipped: Collection[str] = (),
    most: int = QUESTIONS,
) -> list[str]:
    """Each is the one that adds most to those before it. The user could not tell those that are `skipped`."""
    open_signs = [sign for sign in _open(key, chances, signs) if sign not in skipped]
    chosen: list[str] = []
    # A row for each way that the questions so far may be answered.
    outcomes = chances[None]
    while open_signs and len(chosen) < most:
        yes = np.array([key.chance_of_yes(sign) for sign in open_signs])
        totals = outcomes.sum(axis=1)
        gains = _entropy(yes @ outcomes.T / totals) @ totals - _entropy(yes) @ chances
        if gains[best := int(gains.round(9).argmax())] < weights()["verdict"]["least_gain"]:
            break
        chosen.append(open_signs[best])
        outcomes = np.vstack([outcomes * yes[best], outcomes * (1 - yes[best])])
        open_signs = [sign for sign in open_signs if not _related(sign, chosen[-1])]
    return chosen


def shown_by_photo(key: Key, chances: np.ndarray) -> set[str]:
    """The broadest signs on leaves that a photo with these chances is likely to show already.

    Whatever is mistaken for a leaf spot has spots too, so a yes would count the photo twice.
    """
    broadest = {sign.implies[-1] for sign in vocabulary().values() if sign.implies}
    return {
        one for one in broadest if vocabulary()[one].part == "leaf" and key.shows[one] @ chances >= _LIKELY
    }


def _open(key: Key, chances: np.ndarray, signs: Mapping[str, bool]) -> list[str]:
    """Not what is known already, nor the shape of spots before it is likely that there are any."""
    known = vocabulary()
    implied = {broader for sign, seen in signs.items() if seen for broader in known[sign].implies}
    seen = implied | {sign for sign, yes in signs.items() if yes}
    return [
        sign.id
        for sign in known.values()
        if sign.id not in signs
        and sign.id not in implied
        and all(one in seen or one not in signs for one in sign.implies)
        and (
            "leaf-spots" not in sign.implies
            or "leaf-spots" in seen
            or key.shows["leaf-spots"] @ chances >= _LIKELY
        )
    ]


def _related(one: str, other: str) -> bool:
    first, second = vocabulary()[one], vocabulary()[other]
    return first.group == second.group or one in second.implies or other in first.implies


def _entropy(chance: np.ndarray) -> np.ndarray:
    return np.asarray(-chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance))
