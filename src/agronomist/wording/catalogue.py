"""The Fluent catalogues. The entry `photo-blurred` is in `catalogues/LANGUAGE/photo.ftl`."""

import datetime as dt
import re
import threading
from contextlib import suppress
from functools import cache, partial
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import FluentParser

from agronomist.wording.message import FOLDER

_LONGEST_VALUE = 2400
"""Fluent refuses a value of over 2,500 characters."""
_LOCK = threading.RLock()
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
"""An entry runs until the next entry or comment begins."""
_NAME = re.compile(r"-?[a-zA-Z][\w-]*")


class _Absent(str, FluentType):
    """`None`: it selects the variant `[absent]`, and is written as nothing."""

    def format(self, locale: Locale) -> str:  # type: ignore[override]
        return ""


class _Items(list[Any], FluentType):
    def format(self, locale: Locale) -> str:
        comma = fill(locale.language, "api", "list-comma", {})
        return _shortened(comma.join(_texts(self, locale)))


def fill(language: str, door: str, code: str, values: dict[str, Any]) -> str:
    """An entry that a language lacks is given in English."""
    args = {name: _fluent(value) for name, value in values.items()} | {"door": door}
    area = code.partition("-")[0]
    with _LOCK:
        for tried in (language, "en"):
            bundle = _bundle(tried, door, area)
            _add(bundle, _entries(tried, area), code)
            if bundle.has_message(code) and (pattern := bundle.get_message(code).value):
                text, errors = bundle.format_pattern(pattern, args)
                if not errors:
                    # An entry may be wrapped over several lines.
                    return str(text).replace("\n", " ")
    raise LookupError(f"The catalogues have no entry {code!r} that {sorted(values)} can fill.")


@cache
def _bundle(language: str, door: str, area: str) -> FluentBundle:
    """Empty at first. An answer needs few entries, so each is parsed when it is asked for."""
    functions: dict[str, Any] = {
        "AND": partial(_listed, language, door, "list-and"),
        "OR": partial(_listed, language, door, "list-or"),
        "SENTENCES": lambda items: _shortened(" ".join(filter(None, items))),
        "JOIN": lambda items, by: _shortened(by.join(_texts(items, Locale(language)))),
        "FIELD": partial(_field, language, door),
        "DATE": partial(_date, language),
        "CAPITAL": lambda text: text[:1].upper() + text[1:],
        # An acronym keeps its capital.
        "LOWER": lambda text: text if text[1:2].isupper() else text[:1].lower() + text[1:],
    }
    return FluentBundle([language], functions, use_isolating=False)


@cache
def _entries(language: str, area: str) -> dict[str, str]:
    """The source of each message and term."""
    path = FOLDER / language / f"{area}.ftl"
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(text)}


def _add(bundle: FluentBundle, entries: dict[str, str], code: str) -> None:
    """The entry, and all those that it refers to."""
    if code in entries and not bundle.has_message(code):
        needed = [code]
        for name in needed:
            needed += {*_NAME.findall(entries[name])} & entries.keys() - {*needed}
        bundle.add_resource(FluentParser(with_spans=False).parse("\n".join(entries[name] for name in needed)))


def _fluent(value: Any) -> Any:
    match value:
        case None:
            return _Absent("absent")
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return fluent_number(value, useGrouping=False, maximumFractionDigits=6)
        case list():
            return _Items(map(_fluent, value))
        case _:
            return _shortened(value)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def _texts(items: _Items, locale: Locale) -> list[str]:
    return [item.format(locale) if isinstance(item, FluentType) else item for item in items]


def _listed(language: str, door: str, code: str, items: _Items) -> str:
    *most, last = _texts(items, Locale(language)) or [""]
    return _shortened(fill(language, door, code, {"most": most, "last": last})) if most else last


def _date(language: str, text: str) -> str:
    """English keeps ISO 8601, since its readers disagree on whether the day or the month comes first."""
    if language != "en":
        from babel.dates import format_date

        with suppress(ValueError):
            day, _, time = text.partition("T")
            return f"{format_date(dt.date.fromisoformat(day), 'long', language)} {time}".strip()
    return text.replace("T", " ")


def _field(language: str, door: str, name: str) -> str:
    """A field of a case as the reader knows it: `--spray-volume`, `spray_volume` or the form's label."""
    code = f"label-{name.replace('_', '-')}"
    if door == "page" and code in _entries("en", "label"):
        return fill(language, door, code, {})
    return f"--{name.replace('_', '-')}" if door == "terminal" else name
