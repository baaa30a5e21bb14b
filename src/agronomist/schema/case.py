"""What the user brings: photos, a question and what is known of the field."""

import datetime as dt
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import (
    AliasChoices,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from agronomist.schema.base import Record, UserInput
from agronomist.schema.errors import InputError
from agronomist.wording import languages, say

MAX_PHOTOS = 8
MAX_QUESTION_CHARACTERS = 2000
MAX_ANSWERS = 60

Name = Annotated[str, Field(min_length=1, max_length=200)]


def _photo_source(value: Any) -> Any:
    if isinstance(value, str | os.PathLike):
        return Path(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    # Recognised by shape, so that the contract does not import Pillow.
    if hasattr(value, "getexif") and hasattr(value, "mode"):
        return value
    raise ValueError(f"a photo is a path, bytes or a PIL image, not {type(value).__name__}")


PhotoSource = Annotated[
    Any,
    PlainValidator(_photo_source),
    PlainSerializer(lambda photo: str(photo) if isinstance(photo, Path) else "<in memory>", when_used="json"),
    WithJsonSchema({"type": "string", "description": "A path. From Python, also bytes or a PIL image."}),
]


class NamedBytes(NamedTuple):
    """A file held in memory, such as an upload."""

    name: str
    """What the user calls it. Messages and evidence show it; it is never opened."""
    content: bytes

    def __repr__(self) -> str:
        return f"NamedBytes({self.name!r}, <{len(self.content)} bytes>)"


def _field_file(value: Any, info: ValidationInfo) -> Path | NamedBytes:
    match value:
        case str() | os.PathLike():
            return Path(value)
        case bytes() | bytearray() | memoryview():
            return NamedBytes(str(info.field_name), bytes(value))
        case (str(name), bytes() | bytearray() | memoryview() as content):
            return NamedBytes(name or str(info.field_name), bytes(content))
    raise InputError(say("table-not-a-file", kind=type(value).__name__))


FieldFile = Annotated[
    Path | NamedBytes,
    PlainValidator(_field_file),
    PlainSerializer(lambda file: str(file) if isinstance(file, Path) else "<in memory>", when_used="json"),
    WithJsonSchema({"type": "string", "format": "path"}),
]
"""A path. From Python, also bytes, or a pair of the file's name and its bytes."""


def language_code(tag: Any) -> str | None:
    """The code of a language that answers are given in, from a tag such as `pt-BR`."""
    if not (code := re.split("[-_.]", str(tag or "").strip().lower())[0]):
        return None
    if code not in languages():
        raise InputError(say("entry-no-such-language", text=str(tag)[:40], known=languages()))
    return code


Language = Annotated[str | None, BeforeValidator(language_code)]


@dataclass(frozen=True)
class Entry:
    """How people enter a field. With the field's type and docstring, every door is built from it."""

    group: Literal["Case", "Field", "Treatment", "Reading tables"]
    shape: str = ""
    """What to write, such as `YYYY-MM-DD`. A closed set shows its choices instead."""
    each: str = ""
    """The name for one item, where a field takes several."""


class Location(Record):
    """A point in WGS 84 degrees."""

    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class TableHints(Record):
    """Answers to what a table file leaves ambiguous."""

    date_order: Annotated[Literal["dmy", "mdy", "ymd"] | None, Entry("Reading tables")] = None
    """How to read 01/02/2025."""
    decimal: Annotated[Literal[".", ","] | None, Entry("Reading tables")] = None
    """The decimal mark, for numbers like 1,234."""
    encoding: Annotated[str | None, Entry("Reading tables", "NAME")] = Field(default=None, max_length=100)
    """A text encoding, such as cp1251."""
    sheet: Annotated[str | None, Entry("Reading tables", "NAME")] = Field(default=None, max_length=100)
    """The sheet of an xlsx workbook."""
    timezone: Annotated[str | None, Entry("Reading tables", "ZONE")] = Field(default=None, max_length=100)
    """The field's time zone, such as Africa/Nairobi or +03:00."""
    columns: Annotated[dict[str, str], Entry("Reading tables", "QUANTITY=NAME", each="column")] = {}
    """Where a quantity is: temperature='Probe 2'."""
    units: Annotated[dict[str, str], Entry("Reading tables", "QUANTITY=UNIT", each="unit")] = {}
    """A quantity's unit: rain=in."""
    sites: Annotated[list[str], Entry("Reading tables", "NAME", each="site")] = []
    """The field or station to read, in a file with several."""

    @field_validator("date_order", "decimal", mode="before")
    @classmethod
    def _as_people_write_it(cls, value: Any) -> Any:
        words = {"point": ".", "dot": ".", "comma": ","}
        return words.get(value.lower(), value.lower()) if isinstance(value, str) else value


class Spray(Record):
    """One line of a spray log."""

    date: dt.date
    product: str = ""
    registration: str = ""
    actives: list[str] = []
    crop: str = ""
    """The id of the crop that was sprayed. A line without one counts for any crop."""
    dose: str = ""
    """As logged, with its unit: `2 kg/ha`."""
    target: str = ""
    """What it was against."""


SUBJECTS = (
    "photos",
    "ask",
    "condition",
    "signs",
    "tests",
    "weather",
    "soil",
    "indices",
    "telemetry",
    "sprays",
    "fetch",
    "product",
)
"""The fields of which any one is enough to open a case."""


class Case(UserInput):
    """One problem in one field."""

    schema_version: Literal["1"] = "1"
    photos: Annotated[list[PhotoSource], Entry("Case", "PHOTO")] = Field(default=[], max_length=MAX_PHOTOS)
    """Up to 8 photos of one problem."""
    ask: Annotated[str | None, Entry("Case", "TEXT")] = Field(
        default=None, max_length=MAX_QUESTION_CHARACTERS, validation_alias=AliasChoices("ask", "question")
    )
    """A question in the user's own words, with or without a photo."""
    crop: Annotated[str | None, Entry("Case", "NAME")] = Field(default=None, max_length=100)
    """The crop; it narrows the match."""
    condition: Annotated[str | None, Entry("Case", "NAME")] = Field(default=None, max_length=200)
    """A condition that the crop is known to have, by id or name."""
    date: Annotated[dt.date | None, Entry("Case", "YYYY-MM-DD")] = None
    """The day of the case. Default: today."""
    language: Annotated[Language, Entry("Case", "CODE")] = None
    """The answer's language, such as sw. Default: the question's, else the setting's."""
    plot: Annotated[str | None, Entry("Case", "NAME")] = Field(default=None, max_length=100)
    """A plot of yours. It gives whatever else the case leaves out, and the visit is added to its record."""
    signs: Annotated[dict[Name, Literal["yes", "no", "unknown"]], Entry("Case", "ID=yes|no", each="sign")] = (
        Field(default={}, max_length=MAX_ANSWERS, validation_alias=AliasChoices("signs", "sign"))
    )
    """What was seen on the plant, by the ids of an answer's questions. `unknown` is "can't tell"."""
    tests: Annotated[
        dict[Name, Literal["positive", "negative"]], Entry("Case", "CONDITION=positive|negative", each="test")
    ] = Field(default={}, max_length=MAX_ANSWERS, validation_alias=AliasChoices("tests", "test"))
    """The result of a laboratory or field test, by the condition's id or name, or its pathogen."""
    weather: Annotated[FieldFile | None, Entry("Field", "FILE")] = None
    """Weather readings."""
    soil: Annotated[FieldFile | None, Entry("Field", "FILE")] = None
    """A lab report or a SoilGrids reply."""
    indices: Annotated[FieldFile | None, Entry("Field", "FILE")] = None
    """A satellite index series, such as NDVI."""
    telemetry: Annotated[FieldFile | None, Entry("Field", "FILE")] = None
    """Sensor or robot readings."""
    sprays: Annotated[FieldFile | None, Entry("Field", "FILE")] = None
    """The spray log."""
    hints: TableHints = TableHints()
    location: Annotated[Location | None, Entry("Field", "LAT,LON")] = None
    """Where the field is, in degrees: -1.29,36.82."""
    fetch: Annotated[bool, Entry("Field")] = False
    """Consent to send the location to Open-Meteo and SoilGrids."""
    country: Annotated[str | None, Entry("Treatment", "NAME")] = Field(default=None, max_length=60)
    """The field's country."""
    sown: Annotated[dt.date | None, Entry("Treatment", "YYYY-MM-DD")] = None
    """The day of sowing or planting. Earlier sprays belong to another season."""
    harvest: Annotated[dt.date | None, Entry("Treatment", "YYYY-MM-DD")] = None
    """The planned harvest."""
    stage: Annotated[int | None, Entry("Treatment", "BBCH")] = Field(default=None, ge=0, le=99)
    """The growth stage on the BBCH scale, 0 to 99."""
    setting: Annotated[Literal["field", "greenhouse"] | None, Entry("Treatment")] = None
    """Where the crop grows."""
    product: Annotated[str | None, Entry("Treatment", "NAME")] = Field(default=None, max_length=80)
    """A product or an active ingredient to look up, by name or registration number."""
    organic: Annotated[bool, Entry("Treatment")] = False
    """Leave out what the registry does not allow in organic farming."""
    user: Annotated[Literal["garden", "professional"] | None, Entry("Treatment")] = None
    """Whether an amateur's garden or a professional's crop is to be treated."""
    area: Annotated[str | None, Entry("Treatment", "AMOUNT")] = Field(default=None, max_length=40)
    """The area to treat, with its unit: '0.5 ha'."""
    tank: Annotated[str | None, Entry("Treatment", "AMOUNT")] = Field(default=None, max_length=40)
    """The tank's size, with its unit: '15 L'."""
    spray_volume: Annotated[str | None, Entry("Treatment", "AMOUNT")] = Field(default=None, max_length=40)
    """Water applied, with its unit: '400 L/ha'."""

    @field_validator("photos", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        single = isinstance(value, str | bytes | os.PathLike) or hasattr(value, "getexif")
        return [value] if single else value

    @field_validator("ask", "crop", "condition", "country", "plot", "product")
    @classmethod
    def _blank_is_absent(cls, value: str | None) -> str | None:
        return (value or "").strip() or None

    @field_validator("signs", "tests", mode="before")
    @classmethod
    def _in_any_case(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {str(key).strip().lower(): str(answer).strip().lower() for key, answer in value.items()}

    @property
    def day(self) -> dt.date:
        return self.date or dt.date.today()
