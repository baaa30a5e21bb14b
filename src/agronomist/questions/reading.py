"""A text as plain words in a known language, with its spelling mended and its crops found."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from agronomist.library.crops import Mention, crop_mentions, crop_names, with_accents_read
from agronomist.library.translations import local_names, translations
from agronomist.library.words import word_list, words
from agronomist.questions.concepts import is_concept
from agronomist.questions.language import detect
from agronomist.questions.spelling import Speller
from agronomist.questions.terms import DATA, ENGLISH, Languages, entries, is_listed, role, terms
from agronomist.safety.lexicon import is_ordinary

_PUNCTUATION = re.compile(r"[,.;:?!\n،؛؟।¿¡]+")
_SPELT_OUT = re.compile(r"\b(?:[^\W\d_][ .*_-]){4,}[^\W\d_]\b")
_GRAMMAR = ("filler", "joiner", "negation")


class Reading(NamedTuple):
    text: str
    language: str | None
    languages: Languages
    written: list[str]
    """The plain words, with a comma for any punctuation."""
    parts: list[str]
    """The same, mended."""
    mentions: list[Mention]
    """Of crops, among the `parts`."""

    @property
    def sentence(self) -> str | None:
        """The text, unless the sentence encoder cannot read it: Swahili, and Hindi in Latin letters."""
        main = self.languages[0]
        return None if main == "sw" or (main == "hi" and self.text.isascii()) else self.text


def read(text: str, crops: Collection[str] = (), languages: Languages | None = None) -> Reading:
    """`crops` are the library's, which may hold some that no shipped list names."""
    joined = _SPELT_OUT.sub(lambda letters: letters[0][::2], text)
    language, detected = detect(words(joined))
    languages, known = languages or detected, frozenset(crops)
    pieces = _PUNCTUATION.split(with_accents_read(joined, languages[0]))
    written = [word for piece in pieces if (said := words(piece)) for word in (*said, ",")][:-1]
    parts = _speller(known, languages).mend(written)
    mentions = crop_mentions(parts, known, misspelt=False, languages=languages)
    if not mentions and not all(is_word(word, languages) for word in parts):
        mentions = crop_mentions(parts, known, misspelt=False, languages=languages, borrowed=True)
    # Beside another crop, a fruit's name that is also a colour's is the colour.
    colours = [
        one for one in mentions if terms(" ".join(parts[one.start : one.end]), languages) <= role("colour")
    ]
    mentions = [one for one in mentions if one not in colours] or mentions
    return Reading(text, language, languages, written, parts, mentions)


def mended(text: str) -> str:
    """An English text as plain words, with the key ones spelt right."""
    return " ".join(_speller(frozenset(), ENGLISH).mend(words(text)))


def speller(names: Callable[[], Iterable[str]], languages: Languages) -> Speller:
    """Towards these names, the names of crops, and the words for what is seen on a plant."""
    return Speller(lambda: [*names(), *_key_words(languages)], lambda word: is_word(word, languages))


def _key_words(languages: Languages) -> list[str]:
    roles = word_list(DATA / "roles.txt")
    listed = [word for key in roles if key != "akin" for word in roles[key]]
    for table in map(entries, languages):
        listed += [entry for key in table if key not in _GRAMMAR for entry in table[key] if "*" not in entry]
    local = [name for code in languages for said in local_names(code).cards.values() for name in said]
    return [*listed, *local, *crop_names(languages)]


def is_word(word: str, languages: Languages) -> bool:
    """Whether it is spelt as a word of one of the languages is."""
    if (word.isascii() and is_ordinary(word)) or is_listed(word, languages):
        return True
    return is_concept(word, languages) or any(word in _vocabulary(code) for code in languages if code != "en")


@lru_cache(maxsize=32)
def _speller(crops: frozenset[str], languages: Languages) -> Speller:
    return speller(lambda: crops, languages)


@cache
def _vocabulary(language: str) -> frozenset[str]:
    files = [DATA / folder / f"{language}.txt" for folder in ("examples", "facts")]
    texts = [*translations(language).values(), *(file.read_text("utf-8") for file in files if file.is_file())]
    return frozenset(words(" ".join(set(" ".join(texts).split()))))
