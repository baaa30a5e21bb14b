import datetime as dt
import pickle
from pathlib import Path

import pytest

from agronomist.schema import InputError
from agronomist.wording import ENGLISH, Message, Wording, catalogue, quote, say

ENTRIES = {
    "en/list.ftl": 'list-and = { $most } and { $last }\nlist-comma = { ", " }',
    "en/label.ftl": "label-date-order = “Order of dates”",
    "en/test.ftl": """
test-rain = { $mm } mm fell in { $days ->
        [one] a day
       *[other] { $days } days
    } to { DATE($day) }
    at { AND($sites) }.
test-order = { $file }: { LOWER($cause) }; set { FIELD("date_order") }.
test-note = Done{ $note ->
        [absent] .
       *[other] : { $note }
    }
""",
    "fr/test.ftl": "test-rain = Il est tombé { $mm } mm.\ntest-note = Fait { $unknown }",
}


def forget_catalogues():
    catalogue._bundle.cache_clear()
    catalogue._entries.cache_clear()


@pytest.fixture(autouse=True)
def entries(tmp_path, monkeypatch):
    for name, text in ENTRIES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    forget_catalogues()
    yield
    forget_catalogues()


RAIN = say("test-rain", "weather-1", mm=1234.5, days=7, day=dt.date(2025, 6, 26), sites=("a", "b", "c"))


def test_numbers_plurals_and_lists_follow_the_language():
    assert ENGLISH(RAIN) == "1234.5 mm fell in 7 days to 2025-06-26 at a, b and c."
    assert Wording("fr")(RAIN) == "Il est tombé 1234,5 mm."


def test_a_message_survives_json():
    assert Message.model_validate_json(RAIN.model_dump_json()) == RAIN


def test_a_missing_or_broken_translation_falls_back_to_english():
    assert Wording("fr")(say("test-note", note=None)) == Wording("sw")(say("test-note", note=None)) == "Done."


@pytest.mark.parametrize(
    ("door", "field"), [("terminal", "--date-order"), ("api", "date_order"), ("page", "“Order of dates”")]
)
def test_an_error_names_the_field_as_its_reader_knows_it(door, field):
    error = InputError(say("test-order", file=Path("june.csv"), cause=InputError("Two readings")))
    assert (
        Wording(door=door)(pickle.loads(pickle.dumps(error)).message)
        == f"june.csv: two readings; set {field}."
    )


def test_other_peoples_text_is_never_read_as_an_entry_and_may_be_long():
    assert ENGLISH(say("test-note", note=quote("{ $door }"))) == "Done: { $door }"
    assert ENGLISH(say("test-note", note="x" * 9000)).endswith("x…")
