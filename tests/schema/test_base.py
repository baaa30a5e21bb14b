from agronomist.schema import Candidate, Record
from agronomist.wording import Message


class Tree(Record):
    height: float
    """In metres."""
    age: int
    """In years."""


class Seedling(Tree):
    age: int = 0
    tray: str
    """Where it stands."""


def described(record):
    return {
        name: field.get("description") for name, field in record.model_json_schema()["properties"].items()
    }


def test_a_fields_docstring_describes_it_until_it_is_declared_again():
    assert described(Seedling) == {"height": "In metres.", "age": None, "tray": "Where it stands."}


def test_a_generic_record_keeps_its_descriptions():
    assert described(Candidate[Message]) == described(Candidate)
    assert any(described(Candidate).values())
