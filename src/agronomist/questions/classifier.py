"""What a question asks, by two linear models: one reads its words, and one its meaning.

`scripts/train_questions.py` fits both. The first stands alone when the sentence encoder cannot be had.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np

from agronomist.questions.concepts import concepts
from agronomist.questions.language import hashed, is_name
from agronomist.questions.meaning import embed_if_possible
from agronomist.questions.reading import Reading, is_word
from agronomist.questions.terms import DATA, GAP, role, tokens
from agronomist.safety.lexicon import PRODUCT, UNKNOWN, tag_of

WEIGHTS = DATA / "classifier.npz"
BUCKETS = 1 << 16
_ROLES = ("trouble", "sign", "colour", "part", "cause", "widespread")
_PLAIN = frozenset(["pesticide", "product", "product named", "homemade", "spray"])
_HINTS = frozenset(["apply", "kill", "buy", "dose", "measure", "tank", "interval", "allowed", "sprayed"])
_PAIRED_WITHIN = 4
_CONCEPT_COPIES = 10


def classify(reading: Reading, cache_folder: Path | None = None) -> dict[str, float]:
    """The chance of each label. docs/questions.md lists them."""
    meaning = embed_if_possible([reading.text.casefold()], cache_folder)
    name = "alone" if meaning is None else "beside"
    model, present = _model(name), features(reading)
    logits = model[f"{name}_words"][present].sum(axis=0) * model[f"{name}_scale"] * weight_of(present)
    logits += model[f"{name}_bias"] + (0 if meaning is None else meaning[0] @ model["meaning"])
    return dict(zip(model["labels"].tolist(), (1 / (1 + np.exp(-logits))).tolist(), strict=True))


def features(reading: Reading) -> list[int]:
    return hashed(_features(reading), BUCKETS)


def weight_of(present: list[int]) -> float:
    """Of each feature. A long message must not drown the one clause that asks, so it falls slowly."""
    return float(max(len(present), 20) ** -0.35)


def _features(reading: Reading) -> Iterator[str]:
    """Crops and troubles count by their role, so that what was learnt of one holds for all."""
    parts = list(reading.parts)
    for mention in reversed(reading.mentions):
        parts[mention.start : mention.end] = ["CROP"]
    kinds, shown, denied = set[str](), dict[str, str](), set[str]()
    for token in tokens(parts, reading.languages):
        kind = next((name for name in _ROLES if token.term in role(name)), None)
        kinds |= {kind} if kind else set()
        denied |= set(token.written.split()) if token.denied else set()
        if kind in ("trouble", "widespread"):
            shown |= dict.fromkeys(token.written.split(), "TROUBLE")
        elif token.term != GAP:
            yield f"{'not ' * token.denied}term {token.term}"
    kinds |= {"name" for word in parts if word not in shown and is_name(word)}
    asked = concepts(parts, reading.languages)
    shared = sorted({*asked, *(f"role {kind}" for kind in kinds)}) + ["bare"] * (not asked)
    shared += ["product named"] * any(word.islower() and tag_of(word) == PRODUCT for word in parts)
    # A linear model cannot learn "any of these" from a few examples of each.
    level = "plain" if _PLAIN.intersection(shared) else "hinted" if _HINTS.intersection(shared) else "none"
    shared += [f"request {level}"]
    # A feature's copies raise its weight against the many pieces of words.
    yield from (f"{copy} concept {name}" for name in shared for copy in range(_CONCEPT_COPIES))
    yield from (f"{copy} both {a} {b}" for a, b in combinations(shared, 2) for copy in range(2))
    yield from (f"{copy} next {a} {b}" for a, b in pairwise(asked) for copy in range(2))

    line = ["^"]
    for word in parts:
        word = "0" if word.isdigit() else shown.get(word, word)
        if word.islower() or not word.isascii():
            if (tag := tag_of(word)) not in (UNKNOWN, "f"):
                yield f"{'not ' * (word in denied)}tag {tag}"
                yield from (f"tag {tag} role {kind}" for kind in kinds if word not in denied)
            marked = f"<{word}>"
            pieces = (marked[at : at + size] for size in (4,) for at in range(len(marked) - size + 1))
            yield from () if word in denied else pieces
            word = "STRANGE" if tag == PRODUCT or not is_word(word, reading.languages) else word
        line += [f"not {word}" if word in denied else word] * (word != line[-1])
    yield from (f"{copy} {word}" for word in line for copy in range(2))
    yield from (f"{copy} {a} {b}" for a, b in pairwise([*line, "$"]) for copy in range(2))
    yield from (f"{a} .. {b}" for n, a in enumerate(line) for b in line[n + 2 : n + _PAIRED_WITHIN])


@cache
def _model(name: str) -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return {key: stored[key] for key in stored if key in ("labels", "meaning") or key.startswith(name)}
