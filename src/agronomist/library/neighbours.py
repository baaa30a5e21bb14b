"""Each embedding's nearest others, without comparing every pair.

The embeddings are clustered into about 2√n cells, and each is compared with the members of its few nearest
cells. The work grows as n√n, and no more than one block is ever held in float.
"""

from dataclasses import dataclass

import numpy as np

from agronomist.vision.embeddings import unit

EXACT_UP_TO = 5000
KEPT = 24
PROBES = 6
_BLOCK = 2048
_ROUNDS = 3
_SAMPLE_PER_CELL = 12


@dataclass(frozen=True)
class Neighbours:
    """A row for each embedding, nearest first and itself among them."""

    rows: np.ndarray
    similarity: np.ndarray
    """-1 where fewer were found than there are columns."""
    comparisons: int


def nearest(vectors: np.ndarray, *, exact_up_to: int = EXACT_UP_TO) -> Neighbours:
    """`vectors` may be int8 or float, of any length."""
    count = len(vectors)
    centres = _centres(vectors) if count > exact_up_to else unit(vectors[:1])
    probes = _nearest_cells(vectors, centres, min(PROBES, len(centres)))
    rows = np.zeros((count, min(KEPT, count)), np.int32)
    similarity = np.full(rows.shape, -1, np.float32)
    comparisons = count * len(centres)
    cells = zip(_by_cell(probes[:, :1], len(centres)), _by_cell(probes, len(centres)), strict=True)
    for members, visitors in cells:
        comparisons += len(members) * len(visitors)
        for block in _blocks(members):
            others = unit(vectors[block]).T
            for queries in _blocks(visitors):
                found = unit(vectors[queries]) @ others
                cosines = np.hstack([similarity[queries], found])
                candidates = np.hstack([rows[queries], np.broadcast_to(block, found.shape)])
                best = highest(cosines, rows.shape[1])
                similarity[queries] = np.take_along_axis(cosines, best, axis=1)
                rows[queries] = np.take_along_axis(candidates, best, axis=1)
    return Neighbours(rows, similarity, comparisons)


def _centres(vectors: np.ndarray) -> np.ndarray:
    """A few rounds of k-means on a sample. Starting from the data puts more cells where it is dense."""
    cells = min(len(vectors), int(2 * len(vectors) ** 0.5))
    sample = unit(vectors[np.random.default_rng(0).permutation(len(vectors))[: cells * _SAMPLE_PER_CELL]])
    centres = sample[:cells].copy()
    for _ in range(_ROUNDS):
        for cell, members in enumerate(_by_cell(_nearest_cells(sample, centres, 1), cells)):
            if len(members):
                centres[cell] = unit(sample[members].sum(axis=0))
    return centres


def _nearest_cells(vectors: np.ndarray, centres: np.ndarray, wanted: int) -> np.ndarray:
    cells = np.empty((len(vectors), wanted), np.int32)
    for block in _blocks(np.arange(len(vectors))):
        cells[block] = highest(unit(vectors[block]) @ centres.T, wanted)
    return cells


def _by_cell(cells: np.ndarray, count: int) -> list[np.ndarray]:
    """For each cell, the rows of `cells` that name it."""
    order = np.argsort(cells, axis=None, kind="stable") // cells.shape[1]
    return np.split(order.astype(np.int32), np.cumsum(np.bincount(cells.ravel(), minlength=count))[:-1])


def highest(values: np.ndarray, wanted: int) -> np.ndarray:
    """The columns of each row's highest values, highest first; all of them, if it has fewer."""
    wanted = min(wanted, values.shape[1])
    best = np.argpartition(values, -wanted, axis=1)[:, -wanted:]
    return np.take_along_axis(best, np.argsort(-np.take_along_axis(values, best, axis=1), axis=1), axis=1)


def _blocks(rows: np.ndarray) -> list[np.ndarray]:
    return [rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK)]
