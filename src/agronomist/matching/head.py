"""The fitted head: all that turns an embedding into scores and confidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from agronomist.matching.calibration import Calibration, fit_calibration
from agronomist.matching.choice import Choice, Logit
from agronomist.matching.descriptions import Descriptions
from agronomist.matching.profiles import Profiles
from agronomist.matching.references import Classes, References
from agronomist.matching.ridge import Ridge, fit_ridges
from agronomist.matching.rounds import ROUNDS
from agronomist.matching.scores import Scores, score

SHIPPED_FIT = Path(__file__).parent / "data" / "starter-fit.npz"
"""The starter's fit, from `scripts/fit_starter.py`. Its calibration is where every other one starts."""


@dataclass(frozen=True)
class Head:
    references: References
    ridge: Ridge
    calibration: Calibration
    descriptions: Descriptions

    @property
    def classes(self) -> Classes:
        return self.references.classes

    def score(self, vector: np.ndarray) -> Scores:
        return score(self.ridge, self.references, vector[None])

    def vote(self, scores: Scores, condition_id: str) -> float:
        """The uncalibrated score, from about 0 to 1."""
        at = self.classes.ids.index(condition_id)
        return float(scores.votes[0, at].clip(0) * scores.crop_votes[0, self.classes.crop_index[at]].clip(0))

    def arrays(self) -> dict[str, np.ndarray]:
        """What `read_fit` reads, once `np.savez` has stored it."""
        ridge = self.ridge._asdict()
        arrays = ridge.pop("profiles")._asdict() | ridge | {"curve": self.calibration.curve}
        for name, choice in (("crop", self.calibration.crop), ("condition", self.calibration.condition)):
            for step, logit in choice._asdict().items():
                arrays |= {f"{name}_{step}_{field}": values for field, values in logit._asdict().items()}
        return dict(arrays)


def fit_head(
    references: References, descriptions: Descriptions, calibration: Calibration | None = None
) -> Head:
    """Giving the `calibration` of nearly the same references saves most of the time."""
    references = references.ordered()
    ridges, tried = fit_ridges(references, descriptions.healthy, rounds=1 if calibration else len(ROUNDS))
    if calibration is None:
        calibration = fit_calibration(references, ridges, tried, descriptions, starter_calibration())
    return Head(references, ridges[0], calibration, descriptions)


def read_fit(path: Path) -> tuple[Ridge, Calibration]:
    with np.load(path) as stored:

        def read(fields: Sequence[str], prefix: str = "") -> list[np.ndarray]:
            return [stored[prefix + field] for field in fields]

        crop, condition = (
            Choice(*(Logit(*read(Logit._fields, f"{name}_{step}_")) for step in Choice._fields))
            for name in ("crop", "condition")
        )
        ridge = Ridge._make([*read(Ridge._fields[:-1]), Profiles(*read(Profiles._fields))])
        return ridge, Calibration(crop, condition, stored["curve"])


@cache
def starter_calibration() -> Calibration:
    return read_fit(SHIPPED_FIT)[1]
