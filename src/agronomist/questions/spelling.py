"""Mending the few words that matter to a search, by their spelling and by their sound."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from agronomist.library.words import grammar, singular, words

_DEVANAGARI = (
    "कk खkh गg घgh ङn चch छch जj झjh ञn टt ठth डd ढdh णn तt थth दd धdh नn पp फf बb भbh मm यy रr लl वv शsh "
    "षsh सs हh ंn अa आa इi ईi उu ऊu एe ऐe ओo औo ऑo ाa िi ीi ुu ूu ृri ेe ैe ोo ौo ॉo ्"
)
_ARABIC = "اa بb تt ثt جj حh خkh دd ذd رr زz سs شsh صs ضd طt ظz ع غg فf قk كk لl مm نn هh وo يi ء"
_LATIN = {ord(pair[0]): pair[1:] for pair in f"{_DEVANAGARI} {_ARABIC}".split()}
# In order. L and R are one sound to many East Africans, and Arabic writes B for P.
_SOUNDS = (
    ("ight", "it"),
    ("alk", "ok"),
    ("ph|v", "f"),
    ("ch|sh", "S"),
    ("c(?=[eiy])|z", "s"),
    ("ck|c|q", "k"),
    ("x", "ks"),
    ("l", "r"),
    ("(?<=.)[hwy]", ""),
    ("^[aeiou]+", "A"),
    ("[aeiou]", ""),
    (r"(.)\1+", r"\1"),
)
_LEAST_LIKENESS = 62
_LONGEST = 40


def romanised(word: str) -> str:
    return word.translate(_LATIN)


@lru_cache(maxsize=32768)
def sound(word: str) -> str:
    """The consonants that are heard, so that "blite", "ब्लाइट" and "blight" are one."""
    key = romanised(singular(word))
    for written, heard in _SOUNDS:
        key = re.sub(written, heard, key)
    return key


class Speller:
    """Corrects words towards the `names`, and leaves as they are those that `is_word` knows."""

    def __init__(self, names: Callable[[], Iterable[str]], is_word: Callable[[str], bool]) -> None:
        """The names are not listed until a word is in doubt, and in most questions none is."""
        self._names, self._is_word = names, is_word
        self._mended = lru_cache(maxsize=4096)(self._mend)

    @cached_property
    def _targets(self) -> dict[str, list[str]]:
        """The words of each name, by those words run together."""
        targets: dict[str, list[str]] = {}
        for parts in map(words, sorted(set(self._names()))):
            targets |= {word: [word] for word in parts if word not in targets}
            if 1 < len(parts) <= 3:
                targets.setdefault("".join(parts), parts)
        return targets

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        by_initial: dict[str, list[str]] = {}
        for target in self._targets:
            by_initial.setdefault(sound(target[0]), []).append(target)
        return by_initial

    def mend(self, parts: Sequence[str]) -> list[str]:
        """The words with slips corrected, split words joined and run-together words parted."""
        mended, position = [], 0
        while position < len(parts):
            joined = self._joined(parts[position : position + 2])
            mended += joined or self._mended(parts[position])
            position += 2 if joined else 1
        return mended

    def _mend(self, word: str) -> list[str]:
        if self._is_known(word) or len(word) > _LONGEST:
            return [word]
        return (
            self._exactly(word)
            or self._parted(word, self._exactly)
            or self._nearest(word)
            or self._parted(word, lambda part: self._exactly(part) or self._nearest(part))
            or [word]
        )

    def _is_known(self, word: str) -> bool:
        return not word[0].isalpha() or self._is_word(word) or len(self._exactly(word)) == 1

    def _exactly(self, word: str) -> list[str]:
        found = self._targets.get(word) or self._targets.get(singular(word), [])
        return [word] if len(found) == 1 else found

    def _joined(self, pair: Sequence[str]) -> list[str]:
        if len(pair) < 2 or "," in pair or all(map(self._is_known, pair)):
            return []
        whole = "".join(pair)
        found = self._exactly(whole) or (self._nearest(whole) if min(map(len, pair)) > 3 else [])
        return found if len("".join(found)) > max(map(len, pair)) + 2 else []

    def _parted(self, word: str, find: Callable[[str], list[str]]) -> list[str]:
        if word[0] in grammar("clitic") and len(word) > 3 and self._is_known(word[1:]):
            return [word[0], word[1:]]
        for cut in range(2, len(word) - 2):
            left, right = word[:cut], word[cut:]
            if left in ("of", "in", "my", "on") and cut + 3 < len(word) and self._exactly(right):
                return [left, *self._exactly(right)]
            sure = min(cut, len(right)) > 3 and (self._exactly(left) or self._exactly(right))
            if sure and find(left) and find(right):
                return find(left) + find(right)
        return []

    def _nearest(self, word: str) -> list[str]:
        """The first sound is rarely the one mistyped, and holding to it stops most false corrections."""
        if len(word) < 4:
            return []
        from rapidfuzz import fuzz, process
        from rapidfuzz.distance import OSA

        choices = self._by_initial.get(sound(word[0]), [])
        heard, spelt = sound(word), romanised(singular(word))
        alike = process.extract(
            spelt, choices, scorer=fuzz.ratio, processor=romanised, score_cutoff=_LEAST_LIKENESS, limit=12
        )
        same = [target for target, _, _ in alike if sound(target) == heard and len(heard) >= 3]
        for form in dict.fromkeys((word, singular(word))) if len(word) > 4 else ():
            slips = 1 if len(form) < 9 else 2
            near = process.extract(form, choices, scorer=OSA.distance, score_cutoff=slips)
            close = [target for target, _, _ in near if len(target) > 3]
            # "Afids" is one slip from "acids", and sounds like "aphids".
            if close and not (same and len(word) < 7 and not set(close) & set(same)):
                return self._targets[next((target for target in close if target in same), close[0])]
        return self._targets.get(next(iter(same), ""), [])
