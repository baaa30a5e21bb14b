"""A crop's key: what each answer about a sign weighs for each of its conditions.

A row of weights or chances has a column for each card, and a last one for something else.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from agronomist.agent.weighing.typed import read_signs
from agronomist.agent.weighing.weights import weights
from agronomist.library.signs import vocabulary
from agronomist.schema import BaseCard, Card
from agronomist.schema.cards import Frequency
from agronomist.wording import ENGLISH, Wording

KEY_FORMAT = 1


@dataclass(frozen=True)
class Key:
    crop: str
    cards: Sequence[Card]
    references: Sequence[int]
    """How many reference photos each card has."""
    shows: dict[str, np.ndarray]
    """For each sign, how often each condition shows it."""

    @cached_property
    def ids(self) -> list[str]:
        return [card.id for card in self.cards]

    def unpictured(self, chances: np.ndarray) -> float:
        """The share of the cards without references, and of something else."""
        return float(1 - chances[np.flatnonzero(self.references)].sum())

    def chance_of_yes(self, sign: str) -> np.ndarray:
        error: float = weights()["signs"]["observer_error"]
        return np.asarray(self.shows[sign] * (1 - 2 * error) + error)

    def weight(self, sign: str, seen: bool) -> np.ndarray:
        """Against something else, which is taken to show each sign as often as the crop's average card."""
        chances = self.chance_of_yes(sign) if seen else 1 - self.chance_of_yes(sign)
        most = weights()["signs"]["most"]
        return np.asarray(np.clip(np.log(chances / chances[-1]), -most, most))

    def by_group(self, signs: Mapping[str, bool], shares: Mapping[str, float] | None = None) -> np.ndarray:
        """A row for each group of signs, in which only the strongest for and the strongest against count."""
        groups: dict[str, list[np.ndarray]] = {}
        for sign, seen in telling(signs).items():
            share = shares[sign] if shares else 1
            groups.setdefault(vocabulary()[sign].group, []).append(share * self.weight(sign, seen))
        rows = [
            np.max(each, axis=0).clip(min=0) + np.min(each, axis=0).clip(max=0) for each in groups.values()
        ]
        return np.array(rows).reshape(len(rows), len(self.cards) + 1)

    def start(self, photo: Mapping[str, float] | None = None) -> np.ndarray:
        """The chances before any other evidence: the photo's, or else much the same for every card."""
        figures = weights()["start"]
        if photo is None:
            odds = np.where(self.references, figures["pictured"], 1)
            return np.append(odds / odds.sum() * (1 - figures["something_else"]), figures["something_else"])
        chances = np.array([photo.get(one, 0) for one in self.ids])
        floored = np.append(chances, 1 - chances.sum()).clip(min=figures["floor"])
        # The photo's first choice keeps its figure, and the floors come out of the rest.
        first = int(chances.argmax())
        kept = min(floored[first], 1 - figures["floor"])
        floored *= (1 - kept) / (floored.sum() - floored[first])
        floored[first] = kept
        return floored


def telling(signs: Mapping[str, bool]) -> dict[str, bool]:
    """Without what another answer already says: rings imply spots, and no spots means no rings."""
    known = vocabulary()
    implied = {broader for sign, seen in signs.items() if seen for broader in known[sign].implies}
    return {
        sign: seen
        for sign, seen in signs.items()
        if sign not in implied
        and (seen or all(signs.get(one, True) or one in implied for one in known[sign].implies))
    }


def crop_key(crop: str, cards: Iterable[BaseCard], references: Callable[[str], int]) -> Key:
    own = sorted((card for card in cards if isinstance(card, Card) and card.crop == crop), key=lambda c: c.id)
    marks, figures, known = [signs_of(card) for card in own], weights()["shows"], vocabulary()
    table = np.array([_shows(each, figures) for each in marks]).reshape(len(own), len(known))
    described = np.array([bool(each) for each in marks], bool)
    average = table[described].mean(axis=0) if described.any() else np.full(len(known), figures["unlisted"])
    # No answer can speak for or against a card that gives no signs.
    table[~described] = average
    columns = np.vstack([table, average]).T
    return Key(crop, own, [references(card.id) for card in own], dict(zip(known, columns, strict=True)))


def signs_of(card: Card) -> dict[str, Frequency]:
    """A card that lists none is taken to show usually what its symptoms say."""
    if card.signs or card.kind == "healthy":
        return {sign: mark for sign, mark in card.signs.items() if sign in vocabulary()}
    return {sign: "usually" for sign, seen in read_signs(" ".join(card.symptoms)).items() if seen}


def _shows(marks: Mapping[str, Frequency], figures: Mapping[str, float]) -> list[float]:
    shows = {sign: figures[mark] for sign, mark in marks.items()}
    for sign, mark in marks.items():
        for broader in vocabulary()[sign].implies if mark != "never" else ():
            shows[broader] = max(shows.get(broader, 0), figures[mark])
    return [
        shows.get(sign.id) or figures["never" if "never" in map(marks.get, sign.implies) else "unlisted"]
        for sign in vocabulary().values()
    ]


def key_as_json(key: Key, wording: Wording = ENGLISH) -> dict[str, Any]:
    """All that another program needs to run the key with no photo; docs/weighing.md gives the arithmetic."""

    def row(values: np.ndarray) -> list[float]:
        return [round(value, 4) for value in values.tolist()]

    return {
        "format": KEY_FORMAT,
        "crop": key.crop,
        "conditions": [{"id": c.id, "name": wording.phrase(c.name), "kind": c.kind} for c in key.cards],
        "start": row(key.start()),
        "signs": [
            {
                "id": sign.id,
                "part": sign.part,
                "group": sign.group,
                "implies": list(sign.implies),
                "name": wording(sign.name),
                "question": wording(sign.question),
                "chance_of_yes": row(key.chance_of_yes(sign.id)),
                "yes": row(key.weight(sign.id, True)),
                "no": row(key.weight(sign.id, False)),
            }
            for sign in vocabulary().values()
            if np.ptp(key.shows[sign.id]) > 1e-9
        ],
        "limits": {
            name: weights()["verdict"][name]
            for name in ("consistent", "consistent_signs", "speaks", "clear", "least_gain")
        },
    }
