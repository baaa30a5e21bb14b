"""Cards as SigLIP2 reads them, so that a condition can take part in a match without any photo."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from filelock import FileLock

from agronomist.files import drafting
from agronomist.matching.references import crop_of
from agronomist.schema import Card, PracticeCard
from agronomist.vision.embeddings import to_bytes, unit
from agronomist.vision.prompts import caption
from agronomist.vision.specs import WIDTH

SHIPPED = Path(__file__).parent / "data" / "descriptions.npz"
"""The shipped cards' vectors, from `scripts/embed_text.py`."""


@dataclass(frozen=True)
class Descriptions:
    healthy: frozenset[str]
    vectors: Mapping[str, np.ndarray]
    """By condition, for each card that has been read."""
    unread: tuple[Card, ...] = ()
    """Cards that give symptoms and have no vector yet."""

    @cached_property
    def by_crop(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for condition in sorted(self.vectors):
            found.setdefault(crop_of(condition), []).append(condition)
        return found

    def centred(self, conditions: Sequence[str]) -> np.ndarray:
        """Their vectors, less what they have in common. One that has none gets zeros."""
        found = np.zeros((len(conditions), WIDTH), np.float32)
        if worded := [at for at, name in enumerate(conditions) if name in self.vectors]:
            found[worded] = [self.vectors[conditions[at]] for at in worded]
            found[worded] -= found[worded].mean(axis=0)
        return found


def sentences(card: Card) -> list[str]:
    crop, sign = caption(card.crop), card.symptoms[0]
    if card.kind == "healthy":
        return [f"a photo of a healthy {crop} leaf", f"healthy {crop}. {sign}".lower()]
    return [f"a photo of a {crop} leaf with {card.name}".lower(), f"{crop} with {card.name}. {sign}".lower()]


def key_of(card: Card) -> str:
    return hashlib.sha256("\n".join(sentences(card)).encode()).hexdigest()[:16]


def embed_card(card: Card, embed: Callable[[str], np.ndarray]) -> np.ndarray:
    return np.frombuffer(to_bytes(np.sum([embed(text) for text in sentences(card)], axis=0)), np.int8)


def descriptions_of(cards: Mapping[str, Card | PracticeCard], folder: Path | None = None) -> Descriptions:
    """`folder` holds what `read_cards` stored. An edited card keeps the shipped one's vector."""
    conditions = [card for card in cards.values() if isinstance(card, Card)]
    vectors, unread = {}, []
    for card in conditions:
        if card.id in _shipped():
            vectors[card.id] = _shipped()[card.id]
        elif card.symptoms and folder and (path := folder / f"{key_of(card)}.npy").exists():
            vectors[card.id] = unit(np.load(path))
        elif card.symptoms:
            unread.append(card)
    return Descriptions(frozenset(c.id for c in conditions if c.kind == "healthy"), vectors, tuple(unread))


def read_cards(cards: Iterable[Card], folder: Path, load: Callable[[], Callable[[str], np.ndarray]]) -> None:
    """Store each card's vector in `folder`. The encoder is loaded only if one is missing."""
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        missing = {path: card for card in cards if not (path := folder / f"{key_of(card)}.npy").exists()}
        if not missing:
            return
        embed = load()
        for path, card in missing.items():
            with drafting(path) as stream:
                np.save(stream, embed_card(card, embed))


@cache
def _shipped() -> dict[str, np.ndarray]:
    with np.load(SHIPPED) as stored:
        return dict(zip(stored["ids"].tolist(), unit(stored["vectors"]), strict=True))
