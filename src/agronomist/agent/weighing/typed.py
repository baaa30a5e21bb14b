"""The signs that a text reports or denies, in any of the product's languages.

Words stand for ideas (`data/words/`), and a sign is a few ideas in one phrase (`data/phrases.txt`). A
sentence encoder would put "rings" and "no rings" side by side, and here that difference is the evidence.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from agronomist.agent.weighing.weights import DATA
from agronomist.library.signs import vocabulary
from agronomist.library.words import word_list

_MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f\u093c]")
_SAME_LETTER = str.maketrans("ةىँ", "هيं")
_TOKEN = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|[.!?;\n।؟؛,،:()]")
_ARTICLE = re.compile("^(?:بال|لل|ال)(?=...)")
_STOPS, _PAUSES = frozenset(".!?;\n।؟؛"), frozenset(",،:()")
_GRAMMAR = frozenset(["common", "and", "but", "not", "not-after", "unsure", "asking"])
_PARTS = {
    "leaf": "leaf",
    "stem": "stem",
    "root": "root",
    "tuber": "root",
    "fruit": "fruit",
    "flower": "flower",
}
_FURTHEST = 7
"""Words between the ideas of one sign, and between a denial and what it denies."""


class _Word(NamedTuple):
    text: str
    ideas: frozenset[str]


class _Pattern(NamedTuple):
    sign: str
    needs: list[str]
    without: set[str]
    part: str | None


@dataclass
class _Language:
    whole: dict[str, set[str]] = field(default_factory=dict)
    """Ideas by word; a key that ends in `*` is a word's beginning."""
    inner: list[tuple[str, str]] = field(default_factory=list)
    runs: list[tuple[list[str], str]] = field(default_factory=list)
    """Entries of several words."""

    def ideas(self, word: str) -> set[str]:
        keys = (word, *(f"{word[:end]}*" for end in range(2, len(word) + 1)))
        found = {idea for key in keys for idea in self.whole.get(key, ())}
        # A Swahili verb holds its own denial.
        return (
            found if found - {"not"} else found | {idea for entry, idea in self.inner if _fits(word, entry)}
        )

    def read(self, tokens: list[str]) -> list[_Word]:
        found = [self.ideas(token) for token in tokens]
        for run, idea in self.runs:
            for start in range(len(tokens) - len(run) + 1):
                if _fits(tokens[start], run[0]) and all(map(_fits, tokens[start : start + len(run)], run)):
                    # The "lower" of "lower surface" is not that of "lower leaves", but a colour stays one.
                    for at in range(start, start + len(run)):
                        found[at] = found[at] & {"white", "curl", "leaf"} | {idea}
        return [_Word(token, frozenset(ideas)) for token, ideas in zip(tokens, found, strict=True)]


def read_signs(text: str, names: Collection[str] = (), language: str | None = None) -> dict[str, bool]:
    """Whether each sign that the text speaks of was seen. `names` of conditions are not signs."""
    if not text:
        return {}
    tokens = _without_names(_tokens(text), names)
    found: dict[str, bool] = {}
    for sentence in _split(_read(tokens, language), lambda word: word.text in _STOPS or "but" in word.ideas):
        part = None
        for clause in _split(sentence, lambda word: word.text in _PAUSES):
            if any("unsure" in word.ideas for word in clause):
                continue
            # "White fuzz underneath what should I do" reports it, and "could it be thrips" does not.
            told = list(takewhile(lambda word: "asking" not in word.ideas, clause))
            phrases = _split(told, lambda word: "and" in word.ideas)
            parts = [_part(phrase) for phrase in phrases]
            for at, phrase in enumerate(phrases):
                part = parts[at] or part or next(filter(None, parts[at:]), None)
                found |= _signs(phrase, part or "leaf")
    # "Spots on the leaves, but no spots on the new ones" still has spots.
    seen = {broader for sign, yes in found.items() if yes for broader in vocabulary()[sign].implies}
    return {sign: yes for sign, yes in found.items() if sign not in seen}


def _tokens(text: str) -> list[str]:
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_SAME_LETTER)
    return [_ARTICLE.sub("", token) for token in _TOKEN.findall(plain)]


def _without_names(tokens: list[str], names: Collection[str]) -> list[str]:
    text = f" {' '.join(tokens)} "
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(f" {' '.join(_tokens(name))} ", " , ")
    return [token for token in text.split(" ") if token]


def _read(tokens: list[str], language: str | None) -> list[_Word]:
    """In the language that knows most of the words: "no" denies in Spanish, and not in Portuguese."""
    codes = (
        [language] if language else sorted((path.stem for path in DATA.glob("words/*.txt")), key="en".__ne__)
    )
    tokens = [part for token in tokens for part in _without_and(token)]
    readings = [_language(code).read(tokens) for code in codes]
    best = max(readings, key=lambda words: sum(bool(word.ideas) for word in words))
    # People mix English words into every language.
    return [
        word if word.ideas else _Word(word.text, other.ideas - _GRAMMAR)
        for word, other in zip(best, readings[0], strict=True)
    ]


def _without_and(token: str) -> list[str]:
    """Arabic writes "and" and "with" onto the next word."""
    if token[0] in "وب" and len(token) > 2:
        arabic, rest = _language("ar"), _ARTICLE.sub("", token[1:])
        if token not in arabic.whole and arabic.ideas(rest) and arabic.ideas(token) <= arabic.ideas(rest):
            return ["و", rest]
    return [token]


def _split(words: list[_Word], ends: Callable[[_Word], bool]) -> list[list[_Word]]:
    pieces: list[list[_Word]] = [[]]
    for word in words:
        pieces.append([]) if ends(word) else pieces[-1].append(word)
    return [piece for piece in pieces if piece]


def _part(phrase: list[_Word]) -> str | None:
    named = [_PARTS[idea] for word in phrase for idea in word.ideas if idea in _PARTS]
    return "leaf" if "leaf" in named else next(iter(named), None)


def _signs(phrase: list[_Word], part: str) -> dict[str, bool]:
    places: dict[str, list[int]] = {}
    for at, word in enumerate(phrase):
        for idea in word.ideas:
            places.setdefault(idea, []).append(at)
    matches = [] if "fine" in places else list(_matches(places, part))
    # "Yellow spots" are not also yellowing, and "no yellow spots" does not deny all spots.
    matches = [(sign, used) for sign, used in matches if not any(used < other for _, other in matches)]
    last = max((max(used) for _, used in matches), default=0)
    found = {}
    for sign, used in matches:
        marks = [at for at in used if not phrase[at].ideas & _PARTS.keys()] or list(used)
        before = any(0 <= max(marks) - at <= _FURTHEST for at in places.get("not", ()))
        after = max(used) == last and any(at > last for at in places.get("not-after", ()))
        found[sign] = not (before or after)
    return found


def _matches(places: dict[str, list[int]], part: str) -> Iterator[tuple[str, frozenset[int]]]:
    for pattern in _patterns():
        if pattern.part in (None, part) and all(idea in places for idea in pattern.needs):
            if not pattern.without.isdisjoint(places):
                continue
            for anchor in places[pattern.needs[0]]:
                used = [min(places[idea], key=lambda at: abs(at - anchor)) for idea in pattern.needs]
                if max(used) - min(used) <= _FURTHEST:
                    yield pattern.sign, frozenset(used)


def _fits(word: str, entry: str) -> bool:
    if entry[0] == "*":
        return entry[1:-1] in word if entry[-1] == "*" else word.endswith(entry[1:])
    return word.startswith(entry[:-1]) if entry[-1] == "*" else word == entry


@cache
def _patterns() -> list[_Pattern]:
    return [
        _Pattern(
            sign,
            [idea for idea in ideas if idea[0] not in "-@"],
            {idea[1:] for idea in ideas if idea[0] == "-"},
            next((idea[1:] for idea in ideas if idea[0] == "@"), None),
        )
        for sign, phrases in word_list(DATA / "phrases.txt").items()
        for ideas in map(str.split, phrases)
    ]


@cache
def _language(code: str) -> _Language:
    language = _Language()
    for idea, entries in word_list(DATA / "words" / f"{code}.txt").items():
        for entry in entries:
            run = [
                "*" * (word[0] == "*") + _tokens(word)[0] + "*" * (word[-1] == "*") for word in entry.split()
            ]
            if len(run) > 1:
                language.runs.append((run, idea))
            elif entry[0] == "*":
                language.inner.append((run[0], idea))
            else:
                language.whole.setdefault(run[0], set()).add(idea)
    return language
