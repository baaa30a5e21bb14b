"""One photo under each kind of further evidence, through the product's own weighing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from agronomist.agent.weighing.balance import Balance, Observed, weigh
from agronomist.agent.weighing.circumstances import circumstances
from agronomist.agent.weighing.key import Key
from agronomist.agent.weighing.observing import signs_in
from agronomist.evaluation.weighing.observer import DAY, WEATHERS, Plant, weather_of
from agronomist.matching.decision import WEIGHABLE, Decision
from agronomist.schema import Case, Record
from agronomist.schema.weighing import StepKind

ERRORS = (0, 15, 30)
"""In percent."""


class Verdict(Record):
    first: str | None
    answered: bool
    """Diagnosed; or with no photo, called consistent."""

    @classmethod
    def of_photo(cls, decision: Decision | None) -> "Verdict":
        return cls(
            first=decision.condition if decision else None, answered=bool(decision and not decision.doubt)
        )


@dataclass(frozen=True)
class Simulation:
    key: Key
    plants: Mapping[str, list[Plant]]
    scales: Mapping[str, float] | None = None

    @cached_property
    def weathers(self) -> dict[str, dict[StepKind, np.ndarray]]:
        return {kind: circumstances(self.key, Case(date=DAY), weather_of(kind)) for kind in WEATHERS}

    def with_photo(self, truth: str, decision: Decision, draws: Random) -> Iterator[tuple[str, Verdict]]:
        plant, rival = draws.choice(self.plants[truth]), self._rival(truth, decision, draws)
        start = _start(decision)

        def verdict(**evidence: Any) -> Verdict:
            return self._verdict(weigh(self.key, replace(start, **evidence), self.scales), "diagnosed")

        true = plant.weather if plant.weather in WEATHERS else draws.choice(list(WEATHERS))
        false = [kind for kind in WEATHERS if kind != true]
        misleading = rival.weather if rival.weather in false else draws.choice(false)
        for error in ERRORS:
            said = rival if draws.random() < error / 100 else plant
            yield f"typed {error}", verdict(typed=signs_in(said.words, self.key))
            yield f"questions {error}", self._verdict(self._asked(start, plant, 3, error, draws), "diagnosed")
            weather = misleading if draws.random() < error / 100 else true
            yield f"weather {error}", verdict(circumstances=self.weathers[weather])
        if decision.doubt is None and decision.condition == truth and decision.confidence >= 0.8:
            column, other = self.key.ids.index(truth), self.key.ids.index(rival.condition)
            worst = max(
                sorted(rival.signs),
                key=lambda sign: self.key.shows[sign][other] / self.key.shows[sign][column],
            )
            yield "false sign", verdict(answered={worst: True})
            yield "false sentence", verdict(typed=signs_in(rival.words, self.key))
            yield "false weather", verdict(circumstances=self.weathers[misleading])

    def with_stranger(self, truth: str, decision: Decision, draws: Random) -> Iterator[tuple[str, Verdict]]:
        """The key and the decision are those of a library that has no references of the truth."""
        plant, start = draws.choice(self.plants[truth]), _start(decision)
        said = weigh(self.key, replace(start, typed=signs_in(plant.words, self.key)), self.scales)
        yield "stranger", Verdict.of_photo(decision)
        yield "stranger typed", self._verdict(said, "diagnosed")
        for error in ERRORS:
            asked = self._asked(start, plant, 3, error, draws)
            yield f"stranger questions {error}", self._verdict(asked, "diagnosed")

    def without_photo(self, truth: str, draws: Random) -> Iterator[tuple[str, Verdict]]:
        plant = draws.choice(self.plants[truth])
        for error in ERRORS:
            for name, start in (
                ("key", Observed()),
                ("described", Observed(typed=signs_in(plant.words, self.key))),
            ):
                yield (
                    f"{name} {error}",
                    self._verdict(self._asked(start, plant, 5, error, draws), "consistent"),
                )

    def _asked(self, observed: Observed, plant: Plant, most: int, error: int, draws: Random) -> Balance:
        """The best question each time, for as long as the product has one."""
        balance = weigh(self.key, observed, self.scales)
        while balance.questions and len(observed.answered) < most:
            sign = balance.questions[0]
            observed = replace(
                observed, answered={**observed.answered, sign: plant.answer(sign, error / 100, draws)}
            )
            balance = weigh(self.key, observed, self.scales)
        return balance

    def _rival(self, truth: str, decision: Decision, draws: Random) -> Plant:
        """A plant with the sickness that the photo is most easily taken for."""
        chances = dict(decision.ranked)
        others = [
            card.id
            for card in self.key.cards
            if card.id != truth and card.id in self.plants and card.kind != "healthy"
        ]
        return draws.choice(self.plants[max(others, key=lambda one: chances.get(one, 0))])

    def _verdict(self, balance: Balance, outcome: str) -> Verdict:
        return Verdict(first=self.key.ids[balance.leader], answered=balance.outcome == outcome)


def _start(decision: Decision) -> Observed:
    if decision.doubt not in WEIGHABLE:
        return Observed()
    return Observed(dict(decision.ranked), None if decision.doubt else decision.condition)
