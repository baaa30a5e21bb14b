"""The shared vocabulary of signs, and the shipped cards' signs, which are kept one line a card."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

import tomli

from agronomist.schema import Card
from agronomist.schema.cards import Favour, Frequency, Stage
from agronomist.schema.weighing import question_on
from agronomist.wording import Message

SIGN_FILES = Path(__file__).parent / "data" / "signs"
ANY_CROP = "any-crop"
"""The file whose lines serve each card of that name that has no line in its own crop's file."""
SIGN_FIELDS = {"signs", "favoured_by", "stages"}
"""A card's fields that hold ids, not prose."""
_FAVOURS, _STAGES = get_args(Favour), get_args(Stage)
_MARKS: dict[str, Frequency] = {"!": "always", "?": "sometimes", "-": "never"}


class Sign(NamedTuple):
    """Something that a person can check at the plant."""

    id: str
    part: str
    group: str
    """Signs of one group tell much the same."""
    implies: tuple[str, ...]
    """The broader signs that a plant with this one also has, nearest first."""

    @property
    def name(self) -> Message:
        return Message(code=f"sign-{self.id}")

    @property
    def question(self) -> Message:
        return question_on(self.id)


@cache
def vocabulary() -> dict[str, Sign]:
    """By id, each broader sign before those that imply it."""
    signs: dict[str, Sign] = {}
    for part, groups in tomli.loads(SIGN_FILES.with_suffix(".toml").read_text("utf-8")).items():
        for group, members in groups.items():
            for sign, broader in members.items():
                signs[sign] = Sign(sign, part, group, (broader, *signs[broader].implies) if broader else ())
    return signs


@cache
def sign_lines(crop: str) -> dict[str, str]:
    path = SIGN_FILES / f"{crop}.toml"
    return tomli.loads(path.read_text("utf-8")) if path.is_file() else {}


def read_line(line: str) -> dict[str, Any]:
    """A card's fields from a line such as `!water-soaked white-down ?fruit-rot -pustules wet-weather`."""
    fields: dict[str, Any] = {"signs": {}, "favoured_by": [], "stages": []}
    for word in line.split():
        if word in _FAVOURS:
            fields["favoured_by"].append(word)
        elif word in _STAGES:
            fields["stages"].append(word)
        elif word[0] in _MARKS:
            fields["signs"][word[1:]] = _MARKS[word[0]]
        else:
            fields["signs"][word] = "usually"
    return fields


def with_shipped_signs(card: Card) -> Card:
    name = card.id.partition("/")[2]
    line = sign_lines(card.crop).get(name) or sign_lines(ANY_CROP).get(name)
    return card.model_copy(update=read_line(line)) if line else card


def unknown_signs(card: Card) -> list[str]:
    return [sign for sign in card.signs if sign not in vocabulary()]


def contradictions(card: Card) -> list[tuple[str, str]]:
    """Each sign that the card has although it never has a broader one, with that broader one."""
    return [
        (sign, broader)
        for sign, how_often in card.signs.items()
        if how_often != "never" and sign in vocabulary()
        for broader in vocabulary()[sign].implies
        if card.signs.get(broader) == "never"
    ]
