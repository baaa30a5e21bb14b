"""Card files: TOML with `[[condition]]` and `[[practice]]` tables. The package ships one for each crop."""

from functools import cache
from pathlib import Path

import tomli
from pydantic import ValidationError

from agronomist.library.signs import with_shipped_signs
from agronomist.schema import Card, InputError, PracticeCard, Record, faults
from agronomist.text import decode_text
from agronomist.wording import say

SHIPPED = Path(__file__).parent / "data" / "cards"


class CardFile(Record):
    condition: list[Card] = []
    practice: list[PracticeCard] = []


def read_cards(path: Path) -> CardFile:
    try:
        return parse_cards(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(say("library-card-file-unreadable", file=path, cause=error)) from error


def parse_cards(content: bytes, name: str) -> CardFile:
    try:
        return CardFile.model_validate(tomli.loads(decode_text(content)))
    except ValidationError as error:
        raise InputError(say("library-card-file-invalid", file=name, cause=faults(error))) from error
    except ValueError as error:
        raise InputError(say("library-card-file-unreadable", file=name, cause=error)) from error


@cache
def shipped_cards() -> CardFile:
    # A new home waits for these, and tomli, being compiled, reads them in half the time of tomllib.
    files = [
        CardFile.model_validate(tomli.loads(path.read_text("utf-8")))
        for path in sorted(SHIPPED.glob("*.toml"))
    ]
    return CardFile(
        condition=[with_shipped_signs(card) for file in files for card in file.condition],
        practice=[card for file in files for card in file.practice],
    )
