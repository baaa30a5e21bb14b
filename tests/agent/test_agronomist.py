"""The built-in flow from end to end: photos, field files, questions and a registry together."""

import datetime as dt

import pytest

from agronomist import Case, InputError

DAY = dt.date(2025, 7, 20)
SPRAY = "What should I spray for late blight on my tomatoes?"


@pytest.fixture
def weather(tmp_path):
    def write(humidity):
        start = dt.datetime(2025, 6, 25)
        hours = (start + dt.timedelta(hours=n) for n in range(28 * 24))
        rows = "".join(
            f"{hour:%Y-%m-%d %H:%M},{15 + hour.hour % 5},{humidity - hour.hour % 3},0\n" for hour in hours
        )
        (tmp_path / "weather.csv").write_text("time,temperature (C),humidity (%),rain (mm)\n" + rows)
        return tmp_path / "weather.csv"

    return write


@pytest.fixture
def assess(agronomist):
    def run(**fields):
        result = agronomist.assess(Case(date=DAY, **fields))
        assert "verifier-removed" not in [warning.code for warning in result.messages.warnings]
        assert "[removed]" not in result.model_dump_json()
        return result

    return run


@pytest.fixture
def registry(fitted_home, tmp_path, run_cli):
    (tmp_path / "uses.csv").write_text(
        "product,registration,actives,crop,target,dose,unit,preharvest_days\n"
        "Zorvax 50,KE-1,fictamide,tomato,late blight,1.5,kg/ha,7\n"
        "Quellon,KE-2,imaginazole,tomato,late blight,0.4,L/ha,21\n"
    )
    imported = run_cli("registry", "import", tmp_path / "uses.csv", "--country", "Kenya")
    assert imported.returncode == 0, imported.stderr


def test_an_empty_case_is_refused(assess):
    with pytest.raises(InputError, match="empty"):
        assess()


def test_a_question_leads_with_what_to_do(assess):
    result = assess(ask="how to control stem borer in paddy")
    assert (result.status, result.crop, result.treatment.status) == ("answered", "rice", "not_requested")
    assert result.summary.startswith(result.claims[0].text)
    assert result.claims[0].evidence == ["card:rice/stem-borer"]


def test_what_cannot_be_known_is_said_plainly(assess):
    for question, word in (("price of onion today", "Prices"), ("will it rain tomorrow?", "forecast")):
        result = assess(ask=question)
        assert (result.status, result.reason) == ("abstained", "cannot_know")
        assert word in result.summary
        assert "diagnosis" not in result.summary


def test_a_forecast_is_read_from_a_source_that_has_one(assess, weather):
    result = assess(ask="will it rain tomorrow?", weather=weather(60))
    assert result.summary.startswith("For 2025-07-21, the weather source gives 0 mm of rain and 15 to 19 °C.")


def test_a_field_question_leads_with_the_risk(assess, weather):
    result = assess(ask="is there a blight risk for my potatoes?", weather=weather(96))
    assert result.status == "answered"
    assert "late blight is high" in result.summary


def test_weather_is_weighed_and_the_photos_own_figure_is_kept(assess, weather, photo):
    leaf = photo("Tomato leaf late blight")
    alone, wet, dry = (
        assess(photos=[leaf], weather=humidity and weather(humidity)) for humidity in (None, 96, 50)
    )
    assert [result.candidates[0].weather for result in (alone, wet, dry)] == [
        None,
        "supports",
        "does_not_support",
    ]
    assert len({result.candidates[0].photo_confidence for result in (alone, wet, dry)}) == 1
    assert dry.candidates[0].confidence < alone.candidates[0].confidence < wet.candidates[0].confidence


def test_with_no_registry_the_treatment_is_declined_and_the_rest_given(assess):
    result = assess(ask=SPRAY)
    assert (result.status, result.reason, result.treatment.options) == ("declined", "no_registry", [])
    assert result.claims[0].evidence == ["card:tomato/late-blight"]


def test_a_registry_imported_meanwhile_grounds_the_treatment(assess, request):
    assert assess(ask=SPRAY).treatment.status == "declined"
    request.getfixturevalue("registry")
    result = assess(ask=SPRAY, harvest=DAY + dt.timedelta(days=10), area="2 ha")
    (option,) = result.treatment.options
    assert (option.product, option.dose, option.amount.total.value) == ("Zorvax 50", "1.5", 3)
    assert [each.product for each in result.treatment.excluded] == ["Quellon"]
    assert "Kenya" in result.summary
    assert "Zorvax" not in result.model_dump_json(exclude={"treatment", "evidence"})
    assert assess(ask=SPRAY, country="Peru").reason == "other_country"
    assert assess(ask="what should I spray on my tomatoes?").reason == "no_condition"


def test_only_a_confident_photo_unlocks_a_treatment(assess, registry, photo, data):
    sure = assess(photos=[photo("Tomato leaf late blight")], ask="what can I spray?")
    assert (sure.status, sure.treatment.status) == ("diagnosed", "grounded")
    unsure = assess(photos=[min((data / "photos" / "deepweeds").glob("*/*"))], ask="what can I spray?")
    assert (unsure.status, unsure.treatment.reason) == ("abstained", "no_condition")


def test_a_named_condition_that_the_photo_contradicts_is_a_conflict(assess, photo):
    result = assess(photos=[photo("Corn rust leaf", 3)], condition="maize/gray-leaf-spot")
    assert result.reason == "conflicting_evidence" and "but you named" in result.summary
