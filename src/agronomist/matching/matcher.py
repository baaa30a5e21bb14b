"""The approved references, fitted and ready to match. Only a change of references renews the fit."""

import hashlib
import logging
import shutil
import sqlite3
import threading
import zipfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import numpy as np
from filelock import FileLock

from agronomist.library.database import get_meta
from agronomist.library.records import IN_FORCE, TUNED, read_vectors, select_cards
from agronomist.library.store import Library
from agronomist.matching.descriptions import descriptions_of, read_cards
from agronomist.matching.head import SHIPPED_FIT, Head, fit_head, read_fit
from agronomist.matching.references import References
from agronomist.schema import AgronomistError, Card, PracticeCard
from agronomist.vision.embeddings import encoder_id, product
from agronomist.vision.encoders import Encoders

FIT_VERSION = 4
"""Raise it with any change to the ridge, the cues or the prompts, and run `scripts/fit_starter.py`."""
PATIENCE = 1.0
"""Seconds to wait for a fit that runs behind, before the last one is used."""

Cards = Mapping[str, Card | PracticeCard]


@dataclass(frozen=True)
class Matcher:
    revision: str
    cards: dict[str, Card | PracticeCard]
    head: Head | None
    """None when no reference is approved."""
    folder: Path | None = None
    """Where the vectors of the user's own cards are kept."""
    tuned: str = ""

    @property
    def crops(self) -> list[str]:
        """Those with references."""
        return self.head.classes.crops if self.head else []

    def card(self, condition_id: str) -> Card:
        card = self.cards[condition_id]
        if not isinstance(card, Card):
            raise KeyError(condition_id)
        return card

    def count(self, condition_id: str) -> int:
        return len(self._rows(condition_id))

    def nearest(
        self, vectors: np.ndarray, condition_id: str, count: int, among: Collection[str] | None = None
    ) -> list[tuple[str, float]]:
        """The ids and cosines of a condition's references that lie closest to any of `vectors`."""
        if self.head is None or not (rows := self._rows(condition_id)):
            return []
        references, span = self.head.references, slice(rows.start, rows.stop)
        products = np.max([product(vector[None], references.vectors[span])[0] for vector in vectors], axis=0)
        cosines = products * self.head.ridge.scale[span]
        ranked = ((references.ids[rows[at]].decode(), float(cosines[at])) for at in np.argsort(-cosines))
        return list(islice((pair for pair in ranked if among is None or pair[0] in among), count))

    def with_cards_read(self, crop: str, encoders: Encoders) -> "Matcher":
        """With the user's own cards of this crop taking part, where they have no photos.

        The first such card fetches the text encoder, and raises `SetupError` if that fails.
        """
        if self.head is None or self.folder is None:
            return self
        if not (
            waiting := [c for c in self.head.descriptions.unread if c.crop == crop and not self.count(c.id)]
        ):
            return self
        read_cards(waiting, self.folder, encoders.text_encoder)
        return replace(self, head=replace(self.head, descriptions=descriptions_of(self.cards, self.folder)))

    def without(self, ids: Collection[str]) -> "Matcher":
        """Refitted without these references, but for those that would take over a fifth of a condition's."""
        if self.head is None:
            return self
        references, kept = self.head.references, np.ones(len(self.head.references), bool)
        for rows in map(self._rows, self.head.classes.ids):
            kept[[row for row in rows if references.ids[row].decode() in ids][: len(rows) // 5]] = False
        return self._keeping(kept)

    def without_condition(self, condition_id: str) -> "Matcher":
        """Refitted as if the condition had only its card."""
        return self._keeping(self.head.references.conditions != condition_id) if self.head else self

    def _keeping(self, kept: np.ndarray) -> "Matcher":
        if (head := self.head) is None or kept.all():
            return self
        references = head.references[kept]
        fitted = fit_head(references, head.descriptions, head.calibration) if len(references) else None
        return replace(self, head=fitted)

    def _rows(self, condition_id: str) -> range:
        if self.head is None or condition_id not in self.head.classes.ids:
            return range(0)
        index = self.head.classes.ids.index(condition_id)
        rows = self.head.classes.rows(slice(index, index + 1))
        return range(rows.start, rows.stop)


@dataclass
class CurrentMatcher:
    """Follows a library's changes. Safe to share between threads."""

    behind: bool = False
    """Whether cases go on with the last fit while a new one is made, as a server's must."""
    _held: Matcher | None = None
    _fitting: threading.Thread | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def of(self, library: Library) -> Matcher:
        with self._lock:
            held = self._held
            if held and held.revision == library.revision:
                return held
            usable = held and held.head and held.tuned == library.tuned()
            if not (self.behind and held and usable and held.cards.keys() <= library.cards().keys()):
                self._held = load_matcher(library)
                return self._held
            if not (self._fitting and self._fitting.is_alive()):
                self._fitting = threading.Thread(target=self._refit, args=[library], daemon=True)
                self._fitting.start()
                self._fitting.join(PATIENCE)
            return self._held or load_matcher(library)

    def _refit(self, library: Library) -> None:
        try:
            self._held = load_matcher(library)
        except (AgronomistError, OSError, MemoryError):
            logging.getLogger(__name__).exception("The library could not be fitted again.")
            # The next case then meets the error itself, and no old fit hides it.
            self._held = None


def healthy_ids(cards: Cards) -> set[str]:
    return {card.id for card in cards.values() if isinstance(card, Card) and card.kind == "healthy"}


def fit_matcher(references: References, cards: Cards) -> Matcher:
    """For references that are in no library."""
    head = fit_head(references, descriptions_of(cards)) if len(references) else None
    return Matcher("trial", dict(cards), head)


def approved_references(library: Library) -> References:
    with library.database.reading() as db:
        return References(*_labels(db), read_vectors(db, "approved")[2])


def fit_key(ids: np.ndarray, conditions: np.ndarray, sources: np.ndarray, tuned: str = "") -> str:
    """Names the fit of these references. An id follows from the pixels, so it stands for the vector."""
    labels = "\n".join([encoder_id(tuned), *conditions.tolist(), *sources.tolist()]).encode()
    return f"{hashlib.sha256(ids.tobytes() + labels).hexdigest()[:16]}-v{FIT_VERSION}"


def load_matcher(library: Library) -> Matcher:
    """Fits first if the approved references have changed, unless they are just the starter's."""
    root = library.home / "fit"
    root.mkdir(exist_ok=True)
    with FileLock(root / "lock"), library.database.reading() as db:
        revision, cards, tuned = get_meta(db, "revision"), select_cards(db, *IN_FORCE), get_meta(db, TUNED)
        matcher = Matcher(revision, cards, None, library.home / "descriptions", tuned)
        if not len((labels := _labels(db))[0]):
            return matcher
        folder, descriptions = root / fit_key(*labels, tuned), descriptions_of(cards, matcher.folder)

        def stored() -> Matcher:
            fit = read_fit(folder / "head.npz")
            # Mapped from disk, so that a large library costs little memory.
            references = References(*labels, np.asarray(np.load(folder / "vectors.npy", mmap_mode="r")))
            return replace(matcher, head=Head(references, *fit, descriptions))

        with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):  # Not fitted, or cut off.
            return stored()
        references = References(*labels, read_vectors(db, "approved")[2])
        with np.load(SHIPPED_FIT) as shipped:
            is_starter = shipped["key"] == folder.name
            arrays = dict(shipped) if is_starter else fit_head(references, descriptions).arrays()
        for old in root.glob("*-v*"):
            shutil.rmtree(old, ignore_errors=True)
        folder.mkdir(exist_ok=True)
        np.save(folder / "vectors.npy", references.vectors)
        # Last, and a zip, which cannot be read unless it is whole.
        np.savez(folder / "head.npz", allow_pickle=False, **arrays)
        return stored()


def _labels(db: sqlite3.Connection) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Ids, conditions and sources, in the order of `read_vectors`."""
    rows = db.execute(
        "SELECT id, condition_id, source FROM refs JOIN embeddings ON ref = id AND encoder = ? "
        "WHERE state = 'approved' ORDER BY condition_id, id",
        (encoder_id(get_meta(db, TUNED)),),
    ).fetchall()
    ids, conditions, sources = ([row[column] for row in rows] for column in range(3))
    return np.array(ids, "S"), np.array(conditions, str), np.array(sources, object)
