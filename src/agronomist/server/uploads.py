"""Reading the multipart forms, in memory. Nothing in one becomes a path, a tool or an address."""

import datetime as dt
import hashlib
import re
import warnings
from collections.abc import Mapping
from contextlib import ExitStack
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Any, BinaryIO, TypeVar, get_origin

from PIL import Image
from pydantic import Field, InstanceOf, ValidationError, WithJsonSchema, create_model
from pydantic.fields import FieldInfo
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from agronomist.library.ingest import provenance
from agronomist.records.cases import Consent
from agronomist.schema import Case, InputError, Record
from agronomist.schema.case import MAX_QUESTION_CHARACTERS
from agronomist.schema.case_fields import FIELD_FILES, CaseField, bad_fields, case_fields, case_from
from agronomist.server.problems import Refusal
from agronomist.vision.photos import open_image
from agronomist.wording import quote, say

SURVEY_PHOTOS = 200
_SYNONYMS = {"question": "ask", "photos[]": "photos", "photo": "photos", "license": "licence"}

Parts = list[tuple[str, str | UploadFile]]
Upload = Annotated[InstanceOf[UploadFile], WithJsonSchema({"type": "string", "format": "binary"})]
Short = Annotated[str, Field(max_length=100)]


class SurveyForm(Record):
    photos: list[Upload] = Field(min_length=1)
    crop: Short | None = None


class ComparisonForm(Record):
    photos: list[Upload] = []
    ask: str | None = Field(default=None, max_length=MAX_QUESTION_CHARACTERS)
    crop: Short | None = None


class Sharing(Record):
    consent: bool = False
    """Lets the photos become references once a reviewer has labelled them."""
    contributor: Short | None = None
    licence: Short = "CC-BY-4.0"


def form_field(field: CaseField) -> tuple[Any, Any]:
    """The field as `Case` declares it, unless a form must give it in another way."""
    about = f"{field.help} Written as {field.shape}."
    match field.kind:
        case "photos":
            return list[Upload], Field(default=[], description=field.help)
        case "file":
            return Upload | None, Field(default=None, description=field.help)
        case "names" | "pairs":
            return list[Short], Field(default=[], description=about)
        case "point":
            return Short | None, Field(default=None, description=about)
    declared = copy(field.declared)
    declared.validation_alias, declared.description = None, field.help or None
    return declared.annotation, declared


_FIELDS: dict[str, Any] = {name: form_field(field) for name, field in case_fields().items()}
CaseForm = create_model("CaseForm", __base__=Sharing, __doc__="The flags of `agronomist assess`.", **_FIELDS)
Form = TypeVar("Form", bound=Record)


class _InMemory(MultiPartParser):
    """Starlette would put an upload of over 1 MB in a temporary file. The gate bounds a request's size."""

    spool_max_size = 0


@dataclass(frozen=True)
class Submission:
    case: Case
    """With no photos or field files."""
    photos: list[UploadFile]
    files: dict[str, UploadFile]
    """By the field of the case."""
    consent: Consent | None


def openapi_body(form: type[Record]) -> dict[str, Any]:
    """The routes parse their own forms, since FastAPI would read a body before the queue could refuse it."""
    schema = form.model_json_schema()
    for name, field in schema["properties"].items():
        if "anyOf" in field:  # A form has no null.
            schema["properties"][name] = field.pop("anyOf")[0] | {k: v for k, v in field.items() if v}
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}}


async def read_form(request: Request, kind: type[Form], most_photos: int, held: ExitStack) -> Form:
    return form_of(await read_parts(request, most_photos, held), kind, most_photos)


async def read_parts(request: Request, most_photos: int, held: ExitStack) -> Parts:
    """The form as it was sent. `held` is given the closing of the uploaded files."""
    kind = request.headers.get("content-type", "").lower()
    if kind.startswith("multipart/"):
        most_files = SURVEY_PHOTOS + 2 * len(FIELD_FILES)
        try:
            form = await _InMemory(
                request.headers, request.stream(), max_files=most_files, max_fields=100
            ).parse()
        except MultiPartException as error:
            # Starlette has one kind of error for every fault of a form.
            if error.message.startswith("Too many files"):
                raise _too_many(most_photos) from error
            raise Refusal(400, quote(error.message)) from error
    elif kind.startswith("application/x-www-form"):
        form = await request.form(max_fields=100)
    else:
        raise InputError(say("form-not-a-form"))
    for _, value in form.multi_items():
        if isinstance(value, UploadFile):
            held.callback(value.file.close)
    return form.multi_items()


def form_of(parts: Parts, kind: type[Form], most_photos: int) -> Form:
    values = _values(parts, kind.model_fields)
    if len(values.get("photos", ())) > most_photos:
        raise _too_many(most_photos)
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise bad_fields(error) from error


def content_of(form: Record) -> dict[str, Any]:
    """What a form asks, as JSON data in which each file is its digest."""

    def plain(value: object) -> object:
        if isinstance(value, UploadFile):
            digest = hashlib.sha256(value.file.read()).hexdigest()
            value.file.seek(0)
            return digest
        return list(map(plain, value)) if isinstance(value, list) else str(value)

    return {name: plain(getattr(form, name)) for name in form.model_fields_set}


def _too_many(most_photos: int) -> Refusal:
    return Refusal(413, say("form-too-many-photos", most=most_photos))


def _values(parts: Parts, known: Mapping[str, FieldInfo]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for given, value in parts:
        name = _SYNONYMS.get(given, given).replace("-", "_")
        if name not in known:
            raise InputError(say("form-unknown-field", name=given[:40]))
        is_file = isinstance(value, UploadFile)
        # A browser sends these for the inputs that were left empty.
        if not (value.strip() if isinstance(value, str) else value.filename or value.size):
            continue
        if is_file != (name == "photos" or name in FIELD_FILES):
            raise InputError(say("form-wrong-kind", field=name, is_file=is_file))
        if get_origin(known[name].annotation) is list:
            values.setdefault(name, []).append(value)
        elif values.setdefault(name, value) != value:
            raise InputError(say("form-given-twice", field=name))
    return values


def submission_of(form: Sharing) -> Submission:
    fields = {name: getattr(form, name) for name in _FIELDS}
    photos = fields.pop("photos")
    files = {name: upload for name in FIELD_FILES if (upload := fields.pop(name))}
    # The day is fixed now, so that a follow-up next week reads the same weather.
    case = case_from(fields | {"date": fields["date"] or dt.date.today()})
    if not form.consent:
        return Submission(case, photos, files, None)
    if not form.contributor:
        raise InputError(say("form-contributor-needed"))
    consent = checked_consent(Consent(contributor=form.contributor, licence=form.licence))
    return Submission(case, photos, files, consent)


def checked_consent(consent: Consent) -> Consent:
    origin = provenance(consent.licence, "a case", consent.contributor)
    return Consent(contributor=origin.contributor, licence=origin.licence)


def name_of(upload: UploadFile) -> str:
    """What answers call a file: the last part of the name that its sender gave. It is only ever text."""
    name = re.split(r"[/\\]", upload.filename or "")[-1]
    return "".join(filter(str.isprintable, name))[-100:].strip()


def label_of(upload: UploadFile, number: int) -> str:
    return name_of(upload) or f"photo {number + 1}"


def check_pixels(photos: list[UploadFile], megapixels: int) -> None:
    """Reads headers only, so that a huge frame is refused before it waits in the queue."""
    for number, upload in enumerate(photos):
        if _pixels(upload.file) > megapixels * 10**6:
            raise Refusal(413, say("form-too-many-pixels", file=label_of(upload, number), most=megapixels))


def _pixels(stream: BinaryIO) -> float:
    try:
        with warnings.catch_warnings(action="ignore"):
            width, height = open_image(stream).size
    except Image.DecompressionBombError:
        return float("inf")
    except Exception:  # Decoding it will say what is wrong, in better words.
        return 0
    finally:
        stream.seek(0)
    return width * height
