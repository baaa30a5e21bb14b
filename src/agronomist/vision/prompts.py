"""What SigLIP2 can say of a photo with no references: text embeddings that ship with the package."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

PROMPTS = Path(__file__).parent / "data" / "prompts.npz"
_CAPTIONS = {
    "bean": "common bean",
    "chilli": "chili pepper",
    "citrus": "citrus tree",
    "coffee": "coffee plant",
    "maize": "corn",
    "pepper": "bell pepper",
}


def caption(crop: str) -> str:
    """The crop as a photo's caption would name it."""
    return _CAPTIONS.get(crop, crop.replace("-", " "))


@dataclass(frozen=True)
class Prompts:
    plant: np.ndarray
    other: np.ndarray
    health: np.ndarray
    """The direction from sick to healthy."""
    distant: np.ndarray
    """The direction from a close-up to a distant view."""
    signs: np.ndarray
    """The few directions in which the names of signs, such as spots, holes and curling, differ most."""
    crops: np.ndarray
    crop_names: list[str]


@cache
def prompts() -> Prompts:
    with np.load(PROMPTS) as stored:
        return Prompts(
            plant=stored["plant"].astype(np.float32),
            other=stored["other"].astype(np.float32),
            health=stored["health"].astype(np.float32),
            distant=stored["distant"].astype(np.float32),
            signs=stored["signs"].astype(np.float32),
            crops=stored["crops"].astype(np.float32),
            crop_names=stored["crop_names"].tolist(),
        )
