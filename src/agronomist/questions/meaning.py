"""Sentences as vectors that lie close when they mean the same, in about fifty languages (not Swahili).

The encoder is fetched and converted on first use, and loaded only when a sentence is embedded.
"""

import sys
import threading
import time
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from agronomist.schema import SetupError
from agronomist.settings import load_settings
from agronomist.wording import quote, say

WIDTH = 384
MOST_TOKENS = 96
FOLDER = "minilm-e8f8c211226b-v1"
PIECES, SCORES, VECTORS, GRAPH = "pieces.npy", "scores.npy", "vectors.npy", "graph.onnx"
START, END, UNKNOWN = "<s>", "</s>", "<unk>"
_LONGEST_PIECE = 16
_MOST_CHARACTERS = 600
_UNKNOWN_SCORE = -30.0
_RETRY_SECONDS = 600

_lock = threading.Lock()
_encoders: dict[Path, "_Encoder"] = {}
_failures: dict[Path, tuple[float, SetupError]] = {}


def embed(texts: Sequence[str], cache: Path | None = None) -> np.ndarray:
    """One unit vector a text, so that `a @ b` is their cosine. `cache` is the setting of that name.

    Raises `SetupError` when the encoder is not in the cache and cannot be fetched.
    """
    encoder = _load(cache)
    return np.array([encoder.embed(text) for text in texts], np.float32).reshape(len(texts), WIDTH)


def embed_if_possible(texts: Sequence[str], cache: Path | None = None) -> np.ndarray | None:
    """Like `embed`, for a caller that can do without."""
    try:
        return embed(texts, cache)
    except SetupError:
        return None


class _Encoder:
    def __init__(self, folder: Path) -> None:
        from agronomist.vision.encoders import open_mapped

        self._pieces, self._scores, self._vectors = (
            np.load(folder / name, mmap_mode="r").view(np.ndarray) for name in (PIECES, SCORES, VECTORS)
        )
        # A sentence is too little work to share between threads.
        self._session = open_mapped(folder / GRAPH, threads=1)
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def _embed(self, text: str) -> np.ndarray:
        """Alone, since int8 scales are taken over a batch, and batching would change the result."""
        start, end = np.searchsorted(self._pieces, [START, END])
        tokens = self._vectors[[start, *self.split(text)[:MOST_TOKENS], end]].astype(np.float32)
        mean: np.ndarray = self._session.run(None, {"tokens": tokens[None]})[0][0].mean(axis=0)
        mean /= np.linalg.norm(mean)
        return mean

    def split(self, text: str) -> list[int]:
        """The likeliest run of pieces, as the model's tokenizer gives. That takes over a second to load."""
        text = "".join(f"▁{word}" for word in unicodedata.normalize("NFKC", text[:_MOST_CHARACTERS]).split())
        spans = [(a, b) for b in range(1, len(text) + 1) for a in range(max(0, b - _LONGEST_PIECE), b)]
        wanted = np.array([UNKNOWN, *(text[a:b] for a, b in spans)], self._pieces.dtype)
        rows = np.minimum(np.searchsorted(self._pieces, wanted), len(self._pieces) - 1)
        listed = self._pieces[rows] == wanted
        best: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}
        for (a, b), row, known in zip(spans, rows[1:].tolist(), listed[1:].tolist(), strict=True):
            if known or b - a == 1:
                score = best[a][0] + (float(self._scores[row]) if known else _UNKNOWN_SCORE)
                if b not in best or score > best[b][0]:
                    best[b] = (score, [*best[a][1], row if known else int(rows[0])])
        return best[len(text)][1]


def _load(cache: Path | None) -> _Encoder:
    folder = (cache or load_settings().cache) / "encoders" / FOLDER
    with _lock:
        if folder in _encoders:
            return _encoders[folder]
        # Offline, every question would otherwise wait for a download to fail.
        if folder in _failures and time.monotonic() < _failures[folder][0]:
            raise _failures[folder][1].with_traceback(None)
        try:
            if not (folder / GRAPH).exists():
                from agronomist.questions.conversion import prepare

                prepare(folder, (PIECES, SCORES, VECTORS), GRAPH)
            _encoders[folder] = _Encoder(folder)
        except Exception as error:  # The hub's and the runtime's errors share no base class.
            failure = SetupError(say("question-no-encoder", folder=folder, cause=quote(str(error))))
            _failures[folder] = (time.monotonic() + _RETRY_SECONDS, failure)
            print(failure, file=sys.stderr)
            raise failure from error
        return _encoders[folder]
