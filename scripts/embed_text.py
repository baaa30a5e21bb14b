"""Embed the shipped cards, the crops' names and prompts.toml: `python -m scripts.embed_text [--prompts]`.

Run it after a change to a card's name or first symptom, or to crops.txt; it embeds only what is new.
After a change to prompts.toml, give `--prompts`, and raise `FIT_VERSION`.
"""

import argparse
import tomllib
from collections.abc import Callable
from functools import cache

import numpy as np

from agronomist.library.cards import shipped_cards
from agronomist.library.crops import CROP_NAMES
from agronomist.library.signs import vocabulary
from agronomist.library.words import word_list
from agronomist.matching.descriptions import SHIPPED, embed_card, key_of
from agronomist.settings import load_settings
from agronomist.vision.embeddings import unit
from agronomist.vision.encoders import Encoders
from agronomist.vision.prompts import PROMPTS, caption
from agronomist.wording import ENGLISH

SIGN_AXES = 32


@cache
def _encoder() -> Callable[[str], np.ndarray]:
    return Encoders(load_settings()).text_encoder()


def embed(sentence: str) -> np.ndarray:
    return _encoder()(sentence)


def embed_cards() -> None:
    cards = sorted((card for card in shipped_cards().condition if card.symptoms), key=lambda card: card.id)
    with np.load(SHIPPED) as stored:
        known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    keys = [key_of(card) for card in cards]
    vectors = [
        known[k] if k in known else embed_card(card, embed) for k, card in zip(keys, cards, strict=True)
    ]
    np.savez_compressed(SHIPPED, ids=[card.id for card in cards], keys=keys, vectors=vectors)
    print(f"{len(cards)} cards, {len(set(keys) - set(known))} of them new")


def embed_prompts(afresh: bool) -> None:
    prompts = tomllib.loads(PROMPTS.with_suffix(".toml").read_text(encoding="utf-8"))

    def rows(name: str, **words: str) -> np.ndarray:
        return np.stack([embed(text.format(**words)) for text in prompts[name]])

    if afresh:
        known, vectors = {}, {"plant": rows("plant"), "other": rows("other")}
        vectors["health"] = rows("healthy").mean(axis=0) - rows("sick").mean(axis=0)
        vectors["distant"] = rows("distant").mean(axis=0) - rows("close").mean(axis=0)
        named = np.vstack([rows("sign", sign=ENGLISH(sign.name)) for sign in vocabulary().values()])
        vectors["signs"] = np.linalg.svd(named - named.mean(axis=0), full_matrices=False).Vh[:SIGN_AXES]
    else:
        with np.load(PROMPTS) as stored:
            vectors = {name: stored[name] for name in ("plant", "other", "health", "distant", "signs")}
            known = dict(zip(stored["crop_names"].tolist(), stored["crops"], strict=True))
    crops = [name.lstrip("?") for name in word_list(CROP_NAMES)]
    vectors["crops"] = np.stack(
        [known[c] if c in known else unit(rows("crop", crop=caption(c)).sum(axis=0)) for c in crops]
    )
    halves = {name: vector.astype(np.float16) for name, vector in vectors.items()}
    np.savez_compressed(PROMPTS, crop_names=crops, **halves)
    print(f"{len(crops)} crops, {len(set(crops) - set(known))} of them new")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prompts", action="store_true")
    embed_prompts(parser.parse_args().prompts)
    embed_cards()
