import datetime as dt
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from agronomist import Assessment, Case
from agronomist.schema import Messages
from agronomist.wording import Wording, quote, say

QUESTION = "How do I manage late blight on tomato?"


def humid_days():
    """Ten mild days, of which the 7th and 8th have eight humid hours each."""
    hours = [dt.datetime(2025, 6, 1) + dt.timedelta(hours=n) for n in range(240)]
    rows = [
        f"{t:%Y-%m-%d %H:%M},{15 + t.hour % 5},{95 if t.day in (7, 8) and t.hour < 8 else 60}" for t in hours
    ]
    return "\n".join(["time,temperature (°C),humidity (%)", *rows]).encode()


def test_an_upload_gets_the_assessment_that_python_gives(api, agronomist, photo):
    path = photo("Corn rust leaf", 3)
    reply = api.post(
        "/v1/assessments", files={"photos": ("rust.jpg", path.read_bytes())}, data={"crop": "corn"}
    )
    served = Assessment.model_validate(reply.json())
    direct = agronomist.assess(Case(photos=[path], crop="corn"), wording=Wording(door="api"))
    direct.photos[0].path, direct.trace = "rust.jpg", served.trace
    assert served == direct
    assert served.candidates[0].condition_id == "maize/common-rust"

    case = api.get(f"/v1/cases/{reply.headers['x-case-id']}").json()
    assert case["turns"][0]["assessment"] == reply.json()
    later = api.post(f"/v1/cases/{case['id']}/follow-ups", json={"question": "How do I manage it?"}).json()
    assert (later["intent"], later["photos"][0]["path"]) == ("management", "rust.jpg")
    assert "card:maize/common-rust" in {item["id"] for item in later["evidence"]}
    turns = api.get(f"/v1/cases/{case['id']}").json()["turns"]
    assert [turn["question"] for turn in turns] == [None, "How do I manage it?"]


def test_a_heat_map_is_computed_once(api, agronomist, open_case, photo, monkeypatch):
    url = open_case(api, photo("Corn rust leaf", 3)) + "/photos/0/heatmap"
    heat = api.get(url).json()
    cells = [cell for row in heat["grid"] for cell in row]
    assert heat["condition_id"] == "maize/common-rust"
    assert 0 <= min(cells) < max(cells) <= 1
    assert api.get(url, params={"condition_id": "maize/nothing"}).status_code == 422
    monkeypatch.setattr(agronomist.encoders, "embed", None)
    assert api.get(url).json() == heat


@pytest.mark.parametrize("accept", ["application/x-ndjson", "text/event-stream"])
def test_progress_streams_and_ends_with_the_stored_result(api, accept):
    def events(**form):
        reply = api.post("/v1/assessments", data=form, headers={"Accept": accept})
        assert reply.headers["content-type"].startswith(accept)
        lines = [line.removeprefix("data: ") for line in reply.text.split("\n")]
        return [json.loads(line) for line in lines if line.startswith("{")]

    first, *steps, last = events(ask=QUESTION)
    assert first == {"event": "queued", "ahead": 0}
    assert (steps[0]["step"], steps[-1]["step"]) == ("route", "verify")
    assert api.get(f"/v1/cases/{last['case_id']}").json()["turns"][0]["assessment"] == last["assessment"]
    failure = events(condition="no such thing")[-1]
    assert (failure["event"], failure["status"], failure["code"]) == ("error", 422, "bad_input")


def test_the_chart_marks_the_hours_that_triggered_a_rule(api, open_case, home):
    files = {"weather": ("../../station.csv", humid_days())}
    reply = api.post("/v1/assessments", files=files, data={"crop": "potato", "date": "2025-06-10"})
    case = api.get(reply.headers["location"])
    chart = api.get(reply.headers["location"] + "/weather").json()
    assert case.json()["has_weather"]
    assert len(chart["hours"]) == 7 * 24
    marked = [hour["time"] for hour in chart["hours"] if "hutton" in hour["risk"]]
    assert marked == [f"2025-06-0{day}T0{hour}:00" for day in (7, 8) for hour in range(8)]
    assert {rule["rule"]: rule["level"] for rule in chart["rules"]}["hutton"] == "high"
    later = api.post(reply.headers["location"] + "/follow-ups", json={"question": "Is late blight a risk?"})
    assert "weather" in {item["kind"] for item in later.json()["evidence"]}
    assert str(home) not in case.text + later.text + json.dumps(chart)
    assert chart["source"] == "station.csv"
    assert not list(home.parent.rglob("station.csv"))
    assert api.get(open_case(api, ask=QUESTION) + "/weather").status_code == 404


@pytest.mark.parametrize(
    ("field", "name"),
    [
        ("weather", "weather/campbell-toa5.dat"),
        ("soil", "soil/soilgrids-values.json"),
        ("indices", "satellite/earth-engine-ndvi.csv"),
    ],
)
def test_a_real_field_file_reads_as_it_does_from_a_path(api, agronomist, data, home, field, name):
    reply = api.post("/v1/assessments", files={field: (name, (data / name).read_bytes())})
    direct = agronomist.assess(Case(**{field: data / name}))
    assert (reply.json()["status"], len(reply.json()["claims"])) == (direct.status, len(direct.claims))
    assert str(home) not in reply.text


def test_a_photo_is_kept_upright_and_without_its_exif(api, picture, home):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCameraMaker"
    sent = picture((2000, 1000), exif=exif)
    reply = api.post("/v1/assessments", files={"photos": ("/etc/ssl/leaf.jpg", sent)})
    report = reply.json()["photos"][0]
    assert (report["path"], report["width"], report["height"]) == ("leaf.jpg", 1000, 2000)
    kept = Image.open(io.BytesIO(api.get(reply.headers["location"] + "/photos/0").content))
    assert (kept.size, dict(kept.getexif())) == ((768, 1536), {})
    assert not any(b"SecretCameraMaker" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert api.get(reply.headers["location"] + "/photos/1").status_code == 404


def test_bad_forms_are_refused_in_one_line_and_keep_nothing(api, picture, home):
    table = home / "private.csv"
    table.write_bytes(humid_days())
    for form, files, status, words in [
        ({"weather": str(table)}, None, 422, "never a path"),
        ({"photos": str(table)}, None, 422, "never a path"),
        ({"ask": QUESTION, "model-url": "http://127.0.0.1:1"}, None, 422, "not a field"),
        ({"ask": QUESTION, "tools": "tools.toml"}, None, 422, "not a field"),
        ({"location": "1,2", "fetch": "true"}, None, 403, "--allow-fetch"),
        ({"ask": QUESTION, "date": "June"}, None, 422, "date"),
        ({"ask": QUESTION, "location": "95,2"}, None, 422, "latitude"),
        ({"ask": [QUESTION, "And?"]}, None, 422, "twice"),
        ({"ask": QUESTION, "consent": "true"}, None, 422, "contributor"),
        ({"ask": QUESTION, "consent": "on", "contributor": "A", "licence": "mine"}, None, 422, "SPDX"),
        ({"ask": " "}, None, 422, "is empty; give a photo, a question or a field file"),
        ({}, {"photos": ("notes.jpg", b"words")}, 422, "notes.jpg: not an image"),
        ({}, {"photos": ("cut.jpg", picture()[:900])}, 422, "cut.jpg: "),
        ({}, {"weather": ("w.csv", b"")}, 422, "w.csv"),
        ({}, {"ask": ("q.txt", b"Why?")}, 422, "takes text"),
        ({}, [("photos", ("a.jpg", picture()))] * 9, 413, "8 photos"),
        ({}, [("photos", ("a.jpg", b"x"))] * 40, 413, "8 photos"),
    ]:
        reply = api.post("/v1/assessments", data=form, files=files)
        assert (reply.status_code, words in reply.json()["detail"]) == (status, True), reply.text
        assert str(home) not in reply.text
    assert api.post("/v1/assessments", json={"ask": QUESTION}).status_code == 422
    assert api.service.work.admitted == 0
    assert api.get("/v1/review/queue").json()["totals"]["cases"] == 0


def test_a_browsers_empty_inputs_and_dashed_names_are_accepted(api):
    form = {"ask": QUESTION, "crop": "", "date": "", "spray-volume": "400 L/ha", "date_order": "dmy"}
    reply = api.post("/v1/assessments", data=form, files={"photos": ("", b""), "weather": ("", b"")})
    assert reply.json()["status"] == "answered"
    assert api.service.cases.get(reply.headers["x-case-id"]).case.spray_volume == "400 L/ha"


def test_a_survey_assesses_each_photo_alone_and_keeps_none(api, photo, picture):
    sent = {"rust.jpg": photo("Corn rust leaf", 3).read_bytes(), "bad.jpg": b"no", "wall.jpg": picture()}
    survey = api.post("/v1/surveys", files=[("photos", item) for item in sent.items()]).json()
    assert [each["photos"][0]["path"] for each in survey["assessments"]] == list(sent)
    assert survey["statuses"] == {"diagnosed": 1, "failed": 1, "abstained": 1}
    assert survey["conditions"] == {"maize/common-rust": 1}
    assert api.get("/v1/review/queue").json()["cases"] == []


def test_the_servers_folders_are_left_out_of_an_answer(api, agronomist, monkeypatch):
    kept = "See https://example.org/a/b for 01/02/2025 at 2 kg/ha/year."
    warnings = [
        say(
            "toolbox-warning", tool="x", warning=say("toolbox-unavailable", cause=Path("/srv/my tools/x.py"))
        ),
        say("toolbox-unavailable", cause=r"C:\Users\a\x.exe"),
        quote("Tool 'x': cannot run '/srv/tools/x.py'."),
        quote(kept),
    ]
    assessment = Assessment(
        status="answered",
        summary="An answer.",
        warnings=list(map(Wording(), warnings)),
        messages=Messages(warnings=warnings),
        produced_by={"model": "/srv/models/tuned", "encoders": "org/name"},
    )
    monkeypatch.setattr(agronomist, "assess", lambda case, **options: assessment)
    answer = api.post("/v1/assessments", data={"ask": QUESTION}).json()
    assert answer["warnings"] == [
        "Tool 'x': not available: x.py.",
        "not available: x.exe",
        "Tool 'x': cannot run 'x.py'.",
        kept,
    ]
    assert "srv" not in json.dumps(answer)
    assert answer["produced_by"] == {"model": "tuned", "encoders": "org/name"}
