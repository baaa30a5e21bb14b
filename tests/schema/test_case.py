from pathlib import Path

import pytest
from pydantic import ValidationError

from agronomist import Case, InputError
from agronomist.agent.gather import intent_of
from agronomist.schema.case import SUBJECTS


@pytest.mark.parametrize(
    "fields", [{"stage": 120}, {"setting": "attic"}, {"location": {"latitude": 100}}, {"colour": "red"}]
)
def test_a_bad_field_is_an_input_error_that_names_it(fields):
    with pytest.raises(InputError, match=next(iter(fields))):
        Case(**fields)


def test_validating_data_still_says_where_the_fault_lies():
    with pytest.raises(ValidationError) as raised:
        Case.model_validate({"stage": 120})
    assert raised.value.errors()[0]["loc"] == ("stage",)


def test_a_field_file_is_a_path_or_bytes_with_a_name():
    case = Case(weather="logs/station.csv", soil=b"ph\n6", sprays=("my log.csv", b"date\n"))
    assert case.weather == Path("logs/station.csv")
    assert (case.soil, case.sprays) == (("soil", b"ph\n6"), ("my log.csv", b"date\n"))
    assert Case.model_validate(case.model_dump()) == case
    stored = Case.model_validate_json(case.model_dump_json())
    assert (stored.weather, stored.sprays) == (case.weather, Path("<in memory>"))
    with pytest.raises(InputError, match="weather: a file is a path, bytes"):
        Case(weather=7)


def test_the_subjects_are_the_fields_that_give_a_case_an_intent():
    def opens(name):
        try:
            return bool(intent_of(Case.model_construct(**{name: True}), None))
        except InputError:
            return False

    # A question has an intent of its own.
    assert set(SUBJECTS) == {"ask", *filter(opens, Case.model_fields)}
