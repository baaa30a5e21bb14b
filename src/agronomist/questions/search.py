"""Finding cards from terse, misspelt text in any language. Nothing is better than a wrong card."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import get_args

from agronomist.library.crops import crop_mentions, find_crop, without_crop
from agronomist.library.translations import local_names, translations
from agronomist.library.words import plain, words
from agronomist.questions.descriptions import Symptoms
from agronomist.questions.intent import LABEL_FROM
from agronomist.questions.profiles import (
    Hit,
    Profile,
    is_shared,
    named_in,
    names_of,
    of_kind,
    profile,
    scattered,
)
from agronomist.questions.question import Question, read_question
from agronomist.questions.reading import read, speller
from agronomist.questions.spelling import Speller
from agronomist.questions.terms import (
    ENGLISH,
    GAP,
    Languages,
    Token,
    clauses,
    everyday,
    role,
    stem,
    terms,
    tokens,
)
from agronomist.schema import Card, Evidence, PracticeCard, Topic

__all__ = ["CardIndex", "Hit"]

_WIDER = {"liming": "fertiliser", "storage": "harvest"}
"""The topic that answers for a crop with no card on the narrower one."""
_TROUBLE_FROM = 0.2
_DESCRIBED_FROM = 3
"""With this many terms for what is seen, a text is searched by them even if it names a trouble wrongly."""


class CardIndex:
    """Cards, searchable by name and by symptoms. A crop's cards are indexed when first searched."""

    def __init__(self, cards: Iterable[Card | PracticeCard], cache: Path | None = None) -> None:
        """`cache` is the setting of that name, where the sentence encoder is kept."""
        self._cards, self._cache = {card.id: card for card in cards}, cache
        self.crops = frozenset(card.crop for card in self._cards.values())
        self._of = lru_cache(maxsize=512)(self._profiles)
        self._symptoms = lru_cache(maxsize=128)(lambda *key: Symptoms(self._of(*key), cache))
        self._speller = lru_cache(maxsize=16)(self._new_speller)
        self._titles = lru_cache(maxsize=16)(self._all_titles)
        self._prose = lru_cache(maxsize=16)(self._all_prose)
        self._in_prose = lru_cache(maxsize=4096)(self._begins_a_word)

    def read(self, text: str, *, has_photos: bool = False) -> Question:
        return read_question(text, self.crops, has_photos=has_photos, cache=self._cache)

    def search(self, asked: Question | str, crop: str | None = None, limit: int = 5) -> list[Hit]:
        """The cards a text names, in its order; failing that, those it describes, best first.

        With no crop given or mentioned, only names count, and they are looked for on every crop.
        """
        question = self.read(asked) if isinstance(asked, str) else asked
        crop, languages = crop or question.crop, question.reading.languages
        if crop is None:
            found, proper = tokens(self._parts(question), languages), self._proper(question)
            hits = [
                hit
                for each in sorted(self.crops)
                for hit in named_in(found, self._of(each, languages), proper)
            ]
            return [hit for hit in hits if hit.named][:limit]
        hits = self._search(question, self._about(question, crop), crop)
        if warned := self.food_warnings(question, crop):
            named = [hit for hit in hits if hit.named and isinstance(hit.card, Card)]
            hits = [*named, Hit(warned[0], 1.0, True)]
        return hits[:limit]

    def resolve(self, name: str, crop: str | None) -> Card | None:
        """The one condition with this id, name or synonym. No spelling is mended and no crop assumed."""
        card = self._cards.get(re.sub(r"[\s_]+", "-", name.strip().casefold()))
        if isinstance(card, Card):
            return card if crop in (None, card.crop) else None
        if (crop := crop or find_crop(name, self.crops)) is None:
            return None
        return self._called(name, crop, ENGLISH) or self._called(name, crop, read(name).languages)

    def counterpart(self, card: Card, crop: str) -> Card | None:
        """The same condition on another crop. One name for two pathogens, such as "rust", is not that."""
        other = self._cards.get(f"{crop}/{card.id.partition('/')[2]}")
        return other if isinstance(other, Card) and other.pathogen == card.pathogen else None

    def food_warnings(self, asked: Question | str, crop: str) -> tuple[PracticeCard, list[str]] | None:
        """For a text about eating the crop or feeding it to animals: its card, and its warnings."""
        question = self.read(asked) if isinstance(asked, str) else asked
        card, hazards = self._cards.get(f"{crop}/harvest"), role("hazard")
        named = question.terms & hazards and question.intent != "treatment"
        if not isinstance(card, PracticeCard) or not (named or question.chances["food"] >= LABEL_FROM):
            return None
        lines = [line for line in card.advice if terms(line) & hazards]
        if not (named or question.terms & role("sign", "trouble", "cause")):
            # A warning against mouldy grain says nothing of sound grain.
            lines = [line for line in lines if not terms(line) & role("spoilage")]
        return (card, lines) if lines else None

    def is_distinctive(self, question: Question, crop: str) -> bool:
        """Whether it holds a name that points to this crop, as "hispa" does and "stem borer" does not."""
        languages = question.reading.languages
        asked = _terms(tokens(self._parts(question), languages)) & self._proper(question)
        return any(asked & each.called - role("trouble", "widespread") for each in self._of(crop, languages))

    def other_crops(self, question: Question, crop: str) -> list[str]:
        """Those asked about beside this one. In "coffee rust on my avocado", coffee only names the rust."""
        languages, apart = question.reading.languages, set[str]()
        for clause in clauses(question.reading.parts, languages):
            named = crop_mentions(clause, self.crops, misspelt=False, languages=languages)
            apart |= set() if any(one.crop == crop for one in named) else {one.crop for one in named}
        return [other for other in question.crops if other in apart]

    def unanswered(self, question: Question, evidence: Sequence[Evidence]) -> list[str]:
        """The troubles that it names, as they were written, and that none of the cited cards speaks of."""
        languages = question.reading.languages
        cited = {item.id for item in evidence}
        cards = [card for card in self._conditions if card.evidence_id in cited]
        shown = [each for card in cards for each in self._of(card.crop, languages) if each.card.id == card.id]
        told = frozenset().union(*(each.called | each.shown for each in shown))
        missed = []
        for clause in clauses(self._parts(question), languages):
            found = [token for token in tokens(clause, languages) if not token.denied]
            troubles = _terms(found) & (role("trouble") - role("loose") | self._proper(question))
            if troubles and not troubles <= told and not _terms(found) & told & role("trouble"):
                missed.append(
                    " ".join(token.written for token in found if token.term in troubles | everyday())
                )
        return list(dict.fromkeys(missed))

    def _search(self, question: Question, parts: list[str], crop: str) -> list[Hit]:
        languages, chances = question.reading.languages, question.chances
        found = tokens(without_crop(parts, crop, languages), languages)
        profiles, proper, asked = self._of(crop, languages), self._proper(question), _terms(found)
        topics = list(question.topics)
        conditions = named_in(found, profiles, proper)
        if not any(hit.named for hit in conditions) and self._names_a_stranger(found, crop, languages):
            conditions = []
        elif not any(hit.named for hit in conditions):
            leads = self._described(question, found, crop)
            # A name that several cards share leads, in the order that the rest of the words give.
            order = {hit.card.id: hit.score for hit in leads}
            conditions.sort(key=lambda hit: -hit.score - order.get(hit.card.id, 0))
            conditions += leads or scattered(asked, profiles)
        if not conditions:
            kinds = [kind for kind in ("disease", "pest") if chances[f"{kind}s"] >= LABEL_FROM]
            conditions = [] if question.remark else of_kind(asked, kinds, profiles, proper)
        if stem("deficiency") in asked and not conditions:
            topics.append("fertiliser")
        if "growing" in topics and not conditions and not set(topics) & set(get_args(Topic)):
            topics = [topic for topic in get_args(Topic) if topic not in _WIDER]
        topics = [topic if f"{crop}/{topic}" in self._cards else _WIDER.get(topic, topic) for topic in topics]
        practices = [Hit(card, 1.0, True) for topic in topics if (card := self._cards.get(f"{crop}/{topic}"))]
        hits = sorted(conditions + practices, key=lambda hit: hit.overview)
        return [hit for n, hit in enumerate(hits) if all(hit.card is not other.card for other in hits[:n])]

    def _described(self, question: Question, found: Sequence[Token], crop: str) -> list[Hit]:
        languages, asked, chances = question.reading.languages, _terms(found), question.chances
        seen = asked & role("sign", "colour", "loose")
        names = asked & (role("trouble") - role("loose") | self._proper(question))
        detailed = len(asked & role("sign", "colour", "loose", "part")) >= _DESCRIBED_FROM
        troubled = chances["trouble"] >= _TROUBLE_FROM or (
            question.intent == "treatment" and not question.topics
        )
        if not ((troubled and not question.remark) or detailed) or not (
            seen or names or chances["diagnosis"] >= LABEL_FROM
        ):
            return []
        if not (seen or names or asked & role("part", "cause")):
            return []
        if not detailed:
            # In "insects and collar rot", the insects are another trouble and rule out no rot.
            pairs = zip_longest(found, found[1:])
            found = [
                token for token, after in pairs if not (token.term == "insect" and after and after.apart)
            ]
        hits = self._symptoms(crop, languages).described(found, question.reading.sentence)
        causes = asked & role("cause") - {"insect"}
        if causes and not names and not detailed:
            caused = {
                each.card.id for each in self._of(crop, languages) if causes & (each.called | each.shown)
            }
            return [hit for hit in hits if hit.card.id in caused]
        if names and not detailed:
            # It names a trouble, and describes too little to go by. Only a card that bears the name will do.
            bearing = {each.card.id for each in self._of(crop, languages) if names | causes <= each.called}
            return [hit for hit in hits if hit.card.id in bearing]
        return hits

    def _names_a_stranger(self, found: Sequence[Token], crop: str, languages: Languages) -> bool:
        """Whether it names another crop's condition and describes nothing: "fire blight on tomato"."""
        said, asked = [token.term for token in found], _terms(found)
        plain = role("part", "colour", "sign", "detail", "loose", "cause") - {"fly"}
        for title in (title for title in self._titles(languages) if title <= asked and len(title) > 1):
            together = any(set(said[at : at + len(title)]) == title for at in range(len(said)))
            if (
                together
                and not title <= plain
                and not any(title <= each.called for each in self._of(crop, languages))
            ):
                return len((asked - title) & role("sign", "colour")) < 2
        return False

    def _about(self, question: Question, crop: str) -> list[str]:
        """The words less any question about another crop: "aphids in okra and whitefly in tomato"."""
        parts, languages = self._parts(question), question.reading.languages

        def crops(said: Sequence[str]) -> set[str]:
            return {one.crop for one in crop_mentions(said, self.crops, misspelt=False, languages=languages)}

        if len(named := crops(parts)) < 2 or crop not in named:
            return parts
        kept: list[str] = []
        pending: list[str] = []
        for clause in clauses(parts, languages):
            pending += [*clause, ","]
            if own := crops(clause):
                kept += pending if crop in own else []
                pending = []
        # In "aphids on okra and tomato", the second crop has no trouble of its own.
        alarming = role("sign", "colour", "trouble", "cause") | self._proper(question)
        return kept + pending if _terms(tokens(kept + pending, languages)) & alarming else parts

    def _called(self, name: str, crop: str, languages: Languages) -> Card | None:
        wanted = _terms(tokens(without_crop(words(name), crop, languages), languages))
        profiles = self._of(crop, languages)
        pairs = [(each, n) for each in profiles for n in each.names if n.terms == wanted and not n.vague]
        return next((each.card for each, n in pairs if not is_shared(n, each, profiles)), None)

    def _parts(self, question: Question) -> list[str]:
        """Its words, mended towards the names of the cards as well."""
        return self._speller(question.reading.languages).mend(question.reading.written)

    def _profiles(self, crop: str, languages: Languages) -> list[Profile]:
        return [profile(card, languages) for card in self._conditions if card.crop == crop]

    @cached_property
    def _conditions(self) -> list[Card]:
        return [card for card in self._cards.values() if isinstance(card, Card)]

    def _proper(self, question: Question) -> frozenset[str]:
        """Its terms such as "fusarium" and "downy", which name a condition and never merely describe one."""
        languages = question.reading.languages
        asked = {token.term for token in tokens(self._parts(question), languages)} - {GAP}
        titled = {term for title in self._titles(languages) for term in title & asked} - everyday()
        names = {term for term in titled if not self._in_prose(term, languages)}
        return frozenset(names | asked & role("widespread")) - terms("nutrient common")

    def _all_titles(self, languages: Languages) -> set[frozenset[str]]:
        titles = {card.name for card in self._conditions if card.kind != "healthy"}
        titles |= {translations(code).get(title, "") for code in languages for title in titles}
        for listed in (local_names(code).cards.values() for code in languages):
            titles |= {name for names in listed for name in names if " " not in name}
        return {terms(title, languages) for title in titles}

    def _begins_a_word(self, term: str, languages: Languages) -> bool:
        lines = (line for line in self._prose(languages) if term in line)
        return any(word.startswith(term) for line in lines for word in words(line))

    def _all_prose(self, languages: Languages) -> list[str]:
        lines = {line for card in self._conditions for line in card.symptoms + card.management}
        lines |= {translations(code).get(line, "") for code in languages for line in lines}
        crops = (name for code in languages for names in local_names(code).crops.values() for name in names)
        return list(map(plain, {*lines, *self.crops, *crops}))

    def _new_speller(self, languages: Languages) -> Speller:
        return speller(partial(self._all_names, languages), languages)

    def _all_names(self, languages: Languages) -> set[str]:
        names = {name for card in self._conditions for listed in names_of(card, languages) for name in listed}
        return names | self.crops


def _terms(found: Iterable[Token]) -> frozenset[str]:
    return frozenset(token.term for token in found if not token.denied) - {GAP}
