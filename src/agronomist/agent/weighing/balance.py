"""The one weighing step: from where a case starts, through each kind of evidence, to what it comes to."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from agronomist.agent.weighing.asking import best_questions, shown_by_photo
from agronomist.agent.weighing.key import Key
from agronomist.agent.weighing.weights import weights
from agronomist.matching.decision import CONFIDENT, MOST_UNPICTURED
from agronomist.schema.weighing import StepKind

Outcome = Literal["diagnosed", "consistent", "conflict", "unclear"]


class LabTest(NamedTuple):
    conditions: Sequence[str]
    """Several, when it names a pathogen that several share."""
    positive: bool


@dataclass(frozen=True)
class Observed:
    photo: Mapping[str, float] | None = None
    photo_diagnosis: str | None = None
    """What the photo alone was diagnosed as."""
    typed: Mapping[str, bool] = field(default_factory=dict)
    answered: Mapping[str, bool] = field(default_factory=dict)
    model: Mapping[str, bool] = field(default_factory=dict)
    skipped: Collection[str] = ()
    """Signs that are not to be asked about."""
    circumstances: Mapping[StepKind, np.ndarray] = field(default_factory=dict)
    """The weights of evidence that never makes a diagnosis, such as the weather."""
    tests: Sequence[LabTest] = ()
    named: str | None = None

    @property
    def signs(self) -> dict[str, bool]:
        """An answer to a question outranks what the words were taken to say."""
        return {**self.typed, **self.answered}


class Step(NamedTuple):
    kind: StepKind
    chances: np.ndarray


@dataclass(frozen=True)
class Balance:
    steps: list[Step]
    outcome: Outcome
    leader: int
    """The column of the likeliest card."""
    doubted: int | None = None
    """In a conflict: the condition that the photo showed, or that the user named."""
    rival: int | None = None
    """In a conflict: the condition that the other evidence points to."""
    questions: list[str] = field(default_factory=list)
    confirmed: Sequence[str] = ()
    """The conditions that a test has confirmed."""

    @property
    def chances(self) -> np.ndarray:
        return self.steps[-1].chances


def weigh(key: Key, observed: Observed, scales: Mapping[str, float] | None = None) -> Balance:
    """`scales` multiply each kind's weights, where a library's reviewed cases have fitted them."""
    steps = [Step("cards" if observed.photo is None else "photo", key.start(observed.photo))]
    of_plant = steps[0].chances
    for kind, weight in _weights(key, observed):
        after = _normal(steps[-1].chances * np.exp(weight * (scales or {}).get(kind, 1)))
        moved = np.abs(after - steps[-1].chances).max() >= weights()["field"]["least_move"]
        if moved or kind not in observed.circumstances:
            steps.append(Step(kind, after))
        if kind in ("typed", "answered"):
            of_plant = steps[-1].chances
    if observed.tests:
        steps.append(Step("test", _tested(key, steps[-1].chances, observed.tests)))
    chances = steps[-1].chances
    leader = int(chances[:-1].argmax())

    outcome = _outcome(key, observed, chances, of_plant, leader)
    if sides := _conflict(key, observed, chances, leader, outcome):
        return Balance(steps, "conflict", leader, *sides, _settling(key, observed, chances, *sides))
    clear = outcome != "unclear" and chances[leader] >= weights()["verdict"]["clear"]
    shown = shown_by_photo(key, steps[0].chances) if observed.photo else ()
    questions = [] if clear else best_questions(key, chances, observed.signs, {*observed.skipped, *shown})
    # A test for a pathogen of several conditions confirms only the one that is diagnosed.
    own = {test.conditions[0] for test in observed.tests if len(test.conditions) == 1}
    own |= {key.ids[leader]} if outcome == "diagnosed" else set()
    positive = _columns(key, observed.tests, True)
    confirmed = [one for column, one in enumerate(key.ids) if positive[column] and one in own]
    return Balance(steps, outcome, leader, questions=questions, confirmed=confirmed)


def _weights(key: Key, observed: Observed) -> list[tuple[StepKind, np.ndarray]]:
    """Each source of signs adds only what the more trusted ones have not already told."""
    figures, found = weights()["signs"], list[tuple[StepKind, np.ndarray]]()
    typed = {sign: seen for sign, seen in observed.typed.items() if sign not in observed.answered}
    shares = dict.fromkeys(observed.model, figures["model"]) | dict.fromkeys(typed, figures["typed"])
    shares |= dict.fromkeys(observed.answered, figures["answered"])
    of_words = key.by_group(typed, shares).sum(axis=0)
    of_user = key.by_group(observed.signs, shares).sum(axis=0)
    if typed:
        found.append(("typed", of_words))
    if observed.answered:
        found.append(("answered", of_user - of_words))
    if observed.model.keys() - observed.signs.keys():
        added = key.by_group({**observed.model, **observed.signs}, shares).sum(axis=0) - of_user
        found.append(("model", added * min(1, figures["most_of_model"] / max(np.ptp(added), 1e-9))))
    return found + [(kind, weight) for kind, weight in observed.circumstances.items() if weight.any()]


def _tested(key: Key, chances: np.ndarray, tests: Sequence[LabTest]) -> np.ndarray:
    figures, positive, negative = weights()["test"], _columns(key, tests, True), _columns(key, tests, False)
    if negative.any():
        chances = _with_share(chances, negative, min(figures["negative"], chances[negative].sum()))
    if positive.any():
        chances = _with_share(chances, positive, max(figures["positive"], chances[positive].sum()))
    return chances


def _columns(key: Key, tests: Sequence[LabTest], positive: bool) -> np.ndarray:
    """A test for one condition outranks one for a pathogen of several; of two alike, the negative stands."""
    results: dict[str, bool] = {}
    for test in sorted(tests, key=lambda test: (-len(test.conditions), not test.positive)):
        results |= dict.fromkeys(test.conditions, test.positive)
    return np.array([results.get(one) is positive for one in (*key.ids, "")])


def _with_share(chances: np.ndarray, columns: np.ndarray, share: float) -> np.ndarray:
    inside, outside = chances[columns].sum(), chances[~columns].sum()
    return np.asarray(chances * np.where(columns, share / inside, (1 - share) / outside))


def _outcome(key: Key, observed: Observed, chances: np.ndarray, of_plant: np.ndarray, leader: int) -> Outcome:
    """`of_plant` is what the photo and the user's signs come to, without the field, a model or a test."""
    limits, chance = weights()["verdict"], chances[leader]
    if _columns(key, observed.tests, True)[leader]:
        return "diagnosed" if chance >= limits["diagnosis"] else "unclear"
    if observed.photo is not None and key.references[leader]:
        start = key.start(observed.photo)
        # Any other than the photo's first choice needs a sign in its favour.
        backed = start[:-1].argmax() == leader or _speaking(key, observed, leader, -1)
        # A look-alike without references shares many signs, so it is held to the photo's own limit.
        alone = key.unpictured(of_plant) <= MOST_UNPICTURED
        if observed.signs and backed and alone and min(chance, of_plant[leader]) >= limits["diagnosis"]:
            return "diagnosed"
        # A photo's own diagnosis stands unless the signs have told against it.
        stands = key.ids[leader] == observed.photo_diagnosis and of_plant[leader] >= start[leader]
        return "diagnosed" if stands and chance >= CONFIDENT else "unclear"
    fits = _speaking(key, observed, leader, -1) >= limits["consistent_signs"]
    likely = chance >= limits["consistent"] and of_plant[leader] >= CONFIDENT
    return "consistent" if fits and likely and key.cards[leader].kind != "healthy" else "unclear"


def _conflict(
    key: Key, observed: Observed, chances: np.ndarray, leader: int, outcome: Outcome
) -> tuple[int, int] | None:
    """The condition in doubt, and its rival."""
    limits, shown, named = weights()["verdict"], observed.photo_diagnosis, observed.named
    positive, negative = _columns(key, observed.tests, True), _columns(key, observed.tests, False)
    if positive[leader] and outcome == "diagnosed":
        return None

    def is_settled_against(doubted: int) -> bool:
        witnesses = _speaking(key, observed, leader, doubted) + (key.ids[leader] in (shown, named))
        return (
            outcome != "unclear"
            and witnesses >= limits["settling_signs"]
            and chances[leader] >= limits["settled"]
        )

    def rival_of(doubted: int) -> int:
        return max(set(range(len(key.cards))) - {doubted}, key=chances.__getitem__, default=doubted)

    if named in key.ids and not positive[column := key.ids.index(named)]:
        against_photo = shown not in (None, named) and not negative[key.ids.index(shown)]
        against_signs = outcome != "unclear" and _speaking(key, observed, leader, column) > (
            outcome == "consistent"
        )
        opposed = negative[column] or (leader != column and (against_photo or against_signs))
        if opposed and not is_settled_against(column):
            return column, rival_of(column)
    if observed.photo and shown in key.ids and observed.photo[shown] >= limits["sure_photo"]:
        column = key.ids.index(shown)
        # However sure a photo is, it does not outvote several signs that agree with each other.
        favoured = _favoured(key, observed, column)
        rival = max(favoured, key=chances.__getitem__) if favoured and leader == column else rival_of(column)
        shaken = outcome != "diagnosed" and _speaking(key, observed, rival, column)
        # A sick plant still has healthy leaves, so such a photo contradicts no sign.
        outranked = positive.any() or negative[column] or key.cards[column].kind == "healthy"
        if (leader != column or favoured or shaken) and not outranked and not is_settled_against(column):
            return column, rival
    return None


def _favoured(key: Key, observed: Observed, over: int) -> list[int]:
    """The conditions that the user's signs, taken alone, clearly put above this one."""
    limits, rows = weights()["verdict"], key.by_group(observed.signs)
    margins = rows[:, :-1] - rows[:, [over]]
    several = (margins >= limits["speaks"]).sum(axis=0) >= limits["opposing_signs"]
    return [int(column) for column in np.flatnonzero(several & (margins.sum(axis=0) >= limits["opposing"]))]


def _speaking(key: Key, observed: Observed, column: int, against: int) -> int:
    """How many groups of the user's signs favour one condition over another."""
    rows = key.by_group(observed.signs)
    return int((rows[:, column] - rows[:, against] >= weights()["verdict"]["speaks"]).sum())


def _settling(key: Key, observed: Observed, chances: np.ndarray, doubted: int, rival: int) -> list[str]:
    """The questions that tell these two apart, unless a test has ruled one out."""
    between = np.zeros(len(key.cards) + 1)
    between[[doubted, rival]] = 0.5
    ruled_out = _columns(key, observed.tests, False)[doubted]
    return best_questions(key, chances if ruled_out else _normal(between), observed.signs, observed.skipped)


def _normal(odds: np.ndarray) -> np.ndarray:
    return np.asarray(odds / odds.sum())
