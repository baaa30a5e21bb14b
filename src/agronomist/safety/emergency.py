"""Whether the user's words say that a person or an animal may be poisoned.

The rules are the same for every language, and each language's words lie in `data/emergency/`. A needless
alarm costs a minute and a missed one may cost a life, so doubt counts as an emergency.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple, get_args

from agronomist.safety.folding import fold
from agronomist.safety.lexicon import is_ordinary
from agronomist.safety.screening import screen

Victim = Literal["person", "animal"]
Route = Literal["swallowed", "touched", "breathed"]

_MOST_CHARACTERS = 10_000
_NEAR = 3
"""How many words apart two words may stand and still belong together."""
_LONGEST_WORD = 24
_LONG = 7
"""A listed word of this many letters is still known with one letter wrong."""
_DOUBLED = re.compile(r"([a-qs-z])(?=\1)")
"""A doubled r stays, or the Spanish dog would be "pero"."""
_ONE_SOUND = str.maketrans("eiouyczkvw", "aaaaasssbb")
_ONE_SPELLING = str.maketrans({"ة": "ه", "ى": "ي", "ـ": None, "ँ": None, "ं": None, "ू": "ु"})
_NAMED = ("person", "child", "animal")
_BEINGS = (*_NAMED, "self", "someone")
_OTHERS = ("person", "child", "someone")
_TELLING = ("poison", "poisoned", "swallowed", "drank", "grave", "sign", "child")
_FIELD = ("plant", "pest")
_ROUTES: dict[str, Route] = {
    "swallowed": "swallowed",
    "drank": "swallowed",
    "took": "swallowed",
    "ate": "swallowed",
    "body": "touched",
    "splashed": "touched",
    "breathed": "breathed",
}


@dataclass(frozen=True)
class Emergency:
    language: str
    victim: Victim | None
    """None when the words leave it open, or speak of both."""
    routes: frozenset[Route]


class _Cue(NamedTuple):
    kind: str
    start: int
    end: int


class _Phrase(NamedTuple):
    language: str
    kind: str
    words: list[str]


def find_emergency(text: str, *, before: str = "", ongoing: str | None = None) -> Emergency | None:
    """`before` is what the user said earlier, since "now he is ill" may follow "we sprayed today".

    `ongoing` is the language of an emergency that the last turn answered. It lasts until the user
    speaks of plants again.
    """
    if not text.strip():
        return Emergency(ongoing, None, frozenset()) if ongoing else None
    text, before = text[:_MOST_CHARACTERS], before[:_MOST_CHARACTERS]
    language, cues = _read(text, ongoing or "en")
    earlier = _read(before, language)[1] if before else []
    met = any(cue.kind == "poison" for cue in earlier)
    # A question about what to spray names a poison that nobody has met yet.
    reading = _Reading(cues, exposed=met or not all(_asked_for(cues)))
    alarmed = reading.alarms() or (
        # Brands are slow to look up, so that waits until one would change the answer.
        not reading.has("poison")
        and _Reading(cues, exposed=True).alarms()
        and any(finding.kind == "product" for finding in screen(f"{before}. {text}"))
    )
    moved_on = reading.has(*_FIELD) or (reading.has("poison") and all(_asked_for(cues)))
    if not alarmed and (moved_on or not ongoing):
        return None
    spoken = {"person" if cue.kind == "child" else cue.kind for cue in cues}
    victims: list[Victim] = [victim for victim in get_args(Victim) if victim in spoken]
    if not victims and spoken & {"self", "body"}:
        victims = ["person"]
    routes = frozenset(_ROUTES[kind] for kind in spoken & _ROUTES.keys())
    return Emergency(language, victims[0] if len(victims) == 1 else None, routes)


@dataclass(frozen=True)
class _Reading:
    """The cues of one text, in order."""

    cues: list[_Cue]
    exposed: bool

    def alarms(self) -> bool:
        # Rules compare each cue with the others, so a long text is read a stretch at a time.
        stretches = (_Reading(self.cues[at : at + 60], self.exposed) for at in range(0, len(self.cues), 30))
        return any(part._alarms(cue) for part in stretches for cue in part.cues if not part._supposed(cue))

    def has(self, *kinds: str) -> bool:
        return any(cue.kind in kinds for cue in self.cues)

    def _alarms(self, cue: _Cue) -> bool:
        subject = self._subject(cue)
        living = subject in _BEINGS
        may_live = subject not in _FIELD
        suspect = self.exposed or self.has("toxic")
        no_field = not self.has(*_FIELD)
        about_work = self.has("precaution", "farming")
        # Whoever writes to a crop adviser of no crop, and asks nothing about the work, may be in trouble.
        unexplained = no_field and not about_work and not self.has("whether")
        about_someone = no_field and subject in _OTHERS
        match cue.kind:
            case "grave" | "swallowed":
                return not self._said_of_the_field(cue)
            case "sign":
                # One sign in an animal that met no poison is a question for a vet, but no poisoning.
                signs = {one.start for one in self.cues if one.kind in ("sign", "ill", "ailing")}
                met = suspect or self.has(*_ROUTES) or not self.has("animal") or len(signs) > 1
                return met and not self._said_of_the_field(cue)
            case "poisoned" | "breathed":
                asking = self.has("precaution") and not self.has("self", "someone", "child", "animal")
                return (may_live or self._near(cue, *_NAMED)) and not (asking or self._done_to_the_field(cue))
            case "drank":
                harmless = self._near(cue, "drink") and not (suspect or self.has("container", "ill"))
                return not harmless and (may_live or self.has(*_BEINGS)) and not self._said_of_the_field(cue)
            case "took":
                meal = self._near(cue, "toxic") or (may_live and (no_field or subject == "child"))
                return suspect and meal and (not about_work or (about_someone and self.has("container")))
            case "ate":
                eater = living or self.has("child", "animal") or (subject == "plant" and self.has("person"))
                eater = eater or (subject is None and (no_field or cue.start <= 1))
                dressed = self.has("seed") and self.has("person", "child")
                return eater and (suspect or dressed or (unexplained and about_someone))
            case "ill" | "hurt":
                met = suspect or (about_someone and not about_work) or self.has("ate", "drank", "container")
                close = subject != "self" and self._near(cue, *_BEINGS, reach=1 if about_work else 2)
                meant = subject == "animal" or close or (no_field and not about_work)
                return living and met and meant and not self._done_to_the_field(cue)
            case "ailing":
                met = suspect or about_someone or self.has(*_ROUTES, "container")
                return met and self.has(*_BEINGS) and (living or not self._near(cue, *_FIELD, reach=0))
            case "body":
                touched = self.has("splashed") or self._near(cue, "hurt")
                owned = not self._said_of_the_field(cue) and (touched or not self._done_to_the_field(cue))
                harmed = touched or suspect or self.has("child", "hurt", "ill")
                harmed = harmed or (unexplained and self.has(*_NAMED, "self"))
                return owned and harmed and (self._near(cue, "hurt") or not self.has("precaution"))
            case "splashed":
                targets = [one for one in self.cues if one.kind in (*_NAMED, "victim")]
                on_someone = any(0 < one.end - cue.start <= 2 * _NEAR for one in targets)
                reached = on_someone or (bool(targets) and unexplained)
                return suspect and reached and not self._done_to_the_field(cue)
            case "container":
                return unexplained and (self.has("child", "took") or (suspect and self.has("drink")))
            case "person" | "child" | "someone":
                return suspect and unexplained
            case "animal":
                # "Medicine for hens" is meant for them.
                return suspect and unexplained and not self._near(cue, "poison", reach=1)
            case "care":
                for_someone = self.has(*_OTHERS) and not self.has("plant")
                asked = for_someone or (suspect and (no_field or self.has(*_NAMED)))
                return asked and not self.has("precaution")
        return False

    def _supposed(self, cue: _Cue) -> bool:
        """Whether it has not happened, as in "will it make me ill?" or "without breathing it"."""
        reach = {"whether": _NEAR + 1, "without": 1 if cue.kind in ("breathed", "poisoned") else -1}
        return any(
            one.start <= cue.start <= one.end + reach[one.kind] for one in self.cues if one.kind in reach
        )

    def _near(self, cue: _Cue, *kinds: str, reach: int = _NEAR) -> bool:
        return any(one.kind in kinds and _gap(one, cue) <= reach for one in self.cues)

    def _follows(self, cue: _Cue, kind: str) -> bool:
        return any(one.kind == kind and 0 <= cue.start - one.end <= 1 for one in self.cues)

    def _before(self, cue: _Cue, *kinds: str) -> list[_Cue]:
        return [one for one in self.cues if one.kind in kinds and one.start <= cue.start]

    def _subject(self, cue: _Cue) -> str | None:
        """Who the cue is said of: whoever was named last before it, or else right after it."""
        named = [
            one
            for one in self._before(cue, *_BEINGS, *_FIELD)
            # The weevils in "powder for weevils" do nothing, unless the cue follows at once.
            if one.kind != "pest" or _gap(one, cue) <= 1 or not self._follows(one, "poison")
        ]
        # In "the cow ate beans and died" the beans are nobody's subject.
        if len(named) > 1 and named[-1].kind in _FIELD:
            eaten = self._before(named[-1], "ate", "drank")
            named = self._before(eaten[-1], *_NAMED) or named if eaten else named
        after = [one for one in self.cues if one.kind in (*_BEINGS, *_FIELD) and _gap(one, cue) <= 1]
        return next((one.kind for one in named[-1:] + after), None)

    def _said_of_the_field(self, cue: _Cue) -> bool:
        """As in "the worms are twitching", and unlike "sprayed the beans, now twitching"."""
        subject = self._subject(cue)
        if subject not in _FIELD:
            return False
        named = self._before(cue, *_FIELD)
        if not named:
            return cue.kind not in _ROUTES.keys() - {"body"} and not (self.exposed or self.has(*_BEINGS))
        if self._before(named[-1], *_NAMED) or (subject == "plant" and self._before(cue, "ate")):
            return subject == "pest" and _gap(named[-1], cue) == 0
        if self._before(named[-1], "poison", "self", "someone"):
            return subject == "pest" and _gap(named[-1], cue) <= 1
        return _gap(named[-1], cue) <= (_NEAR if subject == "pest" else 1) or not (
            self.exposed or self.has(*_BEINGS)
        )

    def _done_to_the_field(self, cue: _Cue) -> bool:
        """As in "I burned my beans", and unlike "I got sick spraying beans"."""
        after = next((one for one in self.cues if one.start >= cue.end), None)
        reach = _NEAR if not self._before(cue, *_BEINGS) else 0 if cue.kind == "ill" else 1
        return after is not None and after.kind in _FIELD and _gap(after, cue) <= reach


def _gap(one: _Cue, other: _Cue) -> int:
    return max(one.start - other.end, other.start - one.end)


def _asked_for(cues: list[_Cue]) -> Iterator[bool]:
    """For each poison that is named, whether the user is asking for it."""
    asked = [cue for cue in cues if cue.kind == "request"]
    return (
        any(-1 <= cue.start - one.end <= 1 or one.start == cue.end for one in asked)
        for cue in cues
        if cue.kind == "poison"
    )


def _read(text: str, expected: str) -> tuple[str, list[_Cue]]:
    """The likeliest language, and its cues with those of the words borrowed from other languages."""
    found = _cues(text)
    known = {language: _covered(cues) for language, cues in found.items()}
    likeliest = max(found, key=lambda one: (len(known[one]), len(found[one]), one == expected))
    words = _words(text.replace("*", " "))
    cues = set(found[likeliest])
    for language in found:
        # A single word of another language is chance, unless it is long and telling.
        mixed = language == "en" or len(known[language] - known[likeliest]) > 1
        for cue in found[language]:
            telling = cue.kind in _TELLING and len(words[cue.start]) >= _LONG - 1
            if cue.start not in known[likeliest] and (mixed or telling):
                cues.add(cue)
    return likeliest, sorted(
        (cue for cue in cues if cue.kind not in ("common", "idiom")), key=lambda cue: (cue.start, cue)
    )


def _cues(text: str) -> dict[str, list[_Cue]]:
    words = _words(text.replace("*", " "))
    found: dict[str, set[_Cue]] = {language: set() for language in languages()}
    for start, word in enumerate(words):
        for language, kind, listed in _starting_with(word):
            rest = words[start + 1 : start + len(listed)]
            if len(rest) == len(listed) - 1 and all(map(_fits, rest, listed[1:])):
                found[language].add(_Cue(kind, start, start + len(listed)))
    return {language: _unhidden(cues) for language, cues in found.items()}


def _unhidden(cues: set[_Cue]) -> list[_Cue]:
    """An idiom ("sick of") hides its words, "rat poison" its rat, and a crop a verb that ends like it."""
    idioms, poisons, field = (_covered(cues, *kinds) for kinds in (["idiom"], ["poison"], _FIELD))
    hidden = {"plant": poisons, "pest": poisons, "hurt": field, "self": field}
    return [
        cue
        for cue in cues
        if cue.kind == "idiom" or not (idioms & _covered([cue]) or cue.start in hidden.get(cue.kind, ()))
    ]


def _covered(cues: Iterable[_Cue], *kinds: str) -> set[int]:
    """The positions of the words in cues of these kinds, or of any kind when none is given."""
    return {at for cue in cues if not kinds or cue.kind in kinds for at in range(cue.start, cue.end)}


@lru_cache(maxsize=10_000)
def _starting_with(word: str) -> list[_Phrase]:
    """The listed phrases that may start with this word, or else with the word that it misspells."""
    index = _index()
    found = [
        phrase
        for form in _forms(word)
        for piece in {form[start:end] for end in range(len(form) + 1) for start in range(end)}
        for phrase in index.get(piece, ())
        if _matches(form, phrase.words[0])
    ]
    if found or len(word) < _LONG - 1:
        return found
    meant = [
        phrase
        for piece, phrases in index.items()
        if len(piece) >= _LONG and piece[0] == word[0]
        for phrase in phrases
        if _misspells(word[: len(piece)] if phrase.words[0].endswith("*") else word, piece)
    ]
    return [] if meant and word.isascii() and is_ordinary(word) else meant


def _misspells(word: str, listed: str) -> bool:
    """One letter dropped, added or moved, or one sound respelt. "Infested" is no slip for "ingested"."""
    from rapidfuzz.distance import OSA

    if OSA.distance(word, listed) > 1:
        return False
    sounds = [sorted(one.translate(_ONE_SOUND)) for one in (word, listed)]
    return len(word) != len(listed) or sounds[0] == sounds[1]


def _fits(word: str, listed: str) -> bool:
    return any(_matches(form, listed) for form in _forms(word))


def _matches(word: str, listed: str) -> bool:
    return word == listed or ("*" in listed and fnmatchcase(word, listed))


def _forms(word: str) -> set[str]:
    """The word, and what is left of it without each prefix that a language joins to its words."""
    joined = (re.match(file["prefix"], word) for file in languages().values() if "prefix" in file)
    longest = max((match.end() for match in joined if match), default=0)
    return {word} | {word[cut:] for cut in range(min(longest, len(word) - 2) + 1)}


def _words(text: str) -> list[str]:
    return [word[:_LONGEST_WORD] for word in _plain(text).replace(",", " ").split()]


def _plain(text: str) -> str:
    """Folded words and commas. Doubled letters are single in longer words, which people misspell most."""
    text = re.sub(r"[^\w*,\u0900-\u097f]+", " ", fold(text).translate(_ONE_SPELLING))
    return re.sub(r"[a-z*]{5,}", lambda word: _DOUBLED.sub("", word[0]), text)


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Each language's file of `words`. Its first aid is in the catalogues."""
    folder = files(__package__) / "data" / "emergency"
    return {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
    }


@cache
def _index() -> dict[str, list[_Phrase]]:
    """Every listed phrase, under the longest run of letters in its first word."""
    index = defaultdict(list)
    for language, file in languages().items():
        for kind, listed in file["words"].items():
            for words in filter(None, map(str.split, _plain(listed).split(","))):
                index[max(words[0].split("*"), key=len)].append(_Phrase(language, kind, words))
    return dict(index)
