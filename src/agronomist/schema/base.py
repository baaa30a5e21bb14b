"""What every part of the contract shares."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, StringConstraints, ValidationError
from pydantic_core import CoreSchema
from typing_extensions import TypeVar

from agronomist.schema.errors import CONDITION_ID, InputError, faults
from agronomist.wording import Message, say

ConditionId = Annotated[str, StringConstraints(pattern=CONDITION_ID, max_length=160)]
"""`crop/condition`, in lower case with hyphens."""
Text = TypeVar("Text", str, Message, default=str)
"""A sentence in a record: a `Message` while a case is worked on, and text in what the user gets."""


class Record(BaseModel):
    """Plain typed data. An unknown field is a mistake, not something to drop silently."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # Pydantic's `use_attribute_docstrings` would parse the source of every record at every start.
        schema = handler(core)
        properties = handler.resolve_ref_schema(schema).get("properties", {})
        for name, text in field_docs(cls).items():
            if (key := cls.model_fields[name].alias or name) in properties:
                properties[key].setdefault("description", text)
        return schema


class UserInput(Record):
    """A record that a user's program builds. A bad value raises `InputError`, as all bad input does."""

    def __init__(self, /, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise InputError(
                say("invalid-record", record=type(self).__name__, cause=faults(error))
            ) from error

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        # `model_validate` does not go through `__init__`, so its errors still say which field is wrong.
        cls.__pydantic_custom_init__ = False


def field_docs(record: type[Record]) -> dict[str, str]:
    """The docstring under each field that has one."""
    docs: dict[str, str] = {}
    for base in reversed(record.__mro__):
        if issubclass(base, Record):
            docs |= _docstrings(base.__module__).get(base.__qualname__, {})
    return {name: docs[name] for name in record.model_fields if docs.get(name)}


@cache
def _docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class, then by attribute. One that has no docstring has empty text, which hides its parent's."""
    try:
        statements = ast.parse(inspect.getsource(sys.modules[module])).body
    except (KeyError, OSError, TypeError):  # A record made at a prompt has no source.
        return {}
    return {
        one.name: {
            ast.unparse(line.target): _text_of(below)
            for line, below in pairwise([*one.body, None])
            if isinstance(line, ast.AnnAssign)
        }
        for one in statements
        if isinstance(one, ast.ClassDef)
    }


def _text_of(statement: ast.stmt | None) -> str:
    match statement:
        case ast.Expr(ast.Constant(str(text))):
            return inspect.cleandoc(text)
    return ""
