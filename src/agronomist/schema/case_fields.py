"""A case as people enter it, in flags, chat commands or a form: one flat list of fields, read from `Case`."""

import datetime as dt
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from agronomist.schema.base import field_docs
from agronomist.schema.case import Case, Entry, FieldFile, Location, PhotoSource, TableHints
from agronomist.schema.errors import InputError, faults
from agronomist.wording import Message, say

Kind = Literal["photos", "file", "switch", "day", "point", "names", "pairs", "value"]
_KINDS: list[tuple[object, Kind]] = [
    (list[PhotoSource], "photos"),
    (FieldFile | None, "file"),
    (bool, "switch"),
    (dt.date | None, "day"),
    (Location | None, "point"),
    (list[str], "names"),
    (dict, "pairs"),
]


class CaseField(NamedTuple):
    attribute: str
    """Its name in `Case`, or in `TableHints` if it `is_hint`."""
    is_hint: bool
    kind: Kind
    group: str
    shape: str
    help: str
    declared: FieldInfo


@cache
def case_fields() -> Mapping[str, CaseField]:
    """By the name under which they are entered, the table hints last."""
    fields = {}
    for record in (Case, TableHints):
        docs = field_docs(record)
        for attribute, declared in record.model_fields.items():
            if attribute in ("schema_version", "hints"):
                continue
            entry = next((each for each in declared.metadata if isinstance(each, Entry)), Entry("Case"))
            closed = [part for part in get_args(declared.annotation) if get_origin(part) is Literal]
            forms = (declared.annotation, get_origin(declared.annotation))
            fields[entry.each or attribute] = CaseField(
                attribute,
                is_hint=record is TableHints,
                kind=next((kind for form, kind in _KINDS if form in forms), "value"),
                group=entry.group,
                shape=entry.shape or "|".join(get_args(closed[0]) if closed else ()),
                help=declared.description or docs.get(attribute, ""),
                declared=declared,
            )
    return fields


FIELD_FILES = tuple(name for name, field in case_fields().items() if field.kind == "file")


def case_from(entered: Mapping[str, Any], hints: TableHints | None = None) -> Case:
    """The case that these values describe. They add to any earlier `hints`; an empty one was not given."""
    fields, values = case_fields(), dict[str, Any](hints=hints.model_dump() if hints else {})
    for name, given in entered.items():
        if given in (None, "", []):
            continue
        field = fields[name]
        holder, value = values["hints"] if field.is_hint else values, _read(name, field, given)
        if field.kind == "pairs":
            value = holder.get(field.attribute, {}) | value
        holder[field.attribute] = value
    try:
        return Case.model_validate(values)
    except ValidationError as error:
        raise bad_fields(error) from error


def bad_fields(error: ValidationError) -> InputError:
    """Pydantic's complaints, each under the name by which its reader knows the field."""
    named = []
    for problem, fault in zip(error.errors(), faults(error).args["faults"], strict=False):
        name, *parts = [str(part) for part in problem["loc"] if part != "hints"] or ["value"]
        field = say("entry-field", field=name, part=".".join(parts) or None)
        args = fault["args"] | {"field": field.model_dump(exclude={"evidence"})}
        named.append(Message(code=fault["code"], args=args))
    return InputError(say("entry-bad-fields", faults=named))


def _read(name: str, field: CaseField, given: Any) -> Any:
    if field.kind == "day" and isinstance(given, str):
        try:
            return dt.date.fromisoformat(given)
        except ValueError as error:
            raise InputError(say("entry-not-a-date", field=name, text=given)) from error
    if field.kind == "point":
        if len(degrees := given.replace(",", " ").split()) != 2:
            raise InputError(say("entry-not-a-point", field=name, text=given))
        return dict(zip(Location.model_fields, degrees, strict=True))
    if field.kind == "pairs":
        return dict(_pair(name, field, text) for text in given)
    return given


def _pair(name: str, field: CaseField, text: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not key or not value:
        raise InputError(say("entry-not-a-pair", field=name, text=text, shape=field.shape))
    return (re.sub("[- ]", "_", key.lower()) if field.is_hint else key), value
