import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from agronomist import Agronomist, Case
from tests.scripted import answer, assess, call, calling, claim, printing, runs, serve

EXAMPLE = Path(__file__).parents[3] / "examples" / "leaf_damage"
QUESTION = Case(ask="How do I manage late blight on tomato?")


def test_two_run_side_by_side_and_each_sees_only_its_part(fitted_home, encoders, photo, data):
    both = threading.Barrier(2, timeout=20)

    def script(asked):
        if asked.role != "composer" and asked.step == 0:
            both.wait()
        if asked.role == "context" and asked.step == 0:
            return call("infection_risk")
        return answer(
            symptoms=["brown rings on the leaf", asked.task["answer"].get("symptoms", "")],
            condition="potato/late-blight",
            confidence=0.8,
        )

    weather = {"weather": data / "weather" / "nasa-power-hourly.csv", "date": "2025-08-31"}
    case = Case(photos=[photo("Potato leaf early blight", 9)], crop="potato", **weather)
    steps = []
    with serve(script) as server, Agronomist(model="m", model_url=server.url) as agronomist:
        agronomist.encoders = encoders
        assessment = agronomist.assess(case, on_step=steps.append)
        plain = agronomist.without_model().assess(case)
    seen = {asked.role: asked for asked in server.asked}
    assert steps == ["route", "references", "context", "compose", "verify"]
    assert seen["references"].pictures and all(
        name.startswith("card:") for name in seen["references"].evidence
    )
    assert not seen["context"].pictures and list(seen["context"].evidence) == ["risk:hutton"]
    assert "tools" not in seen["composer"].task and "risk:hutton" in seen["composer"].evidence
    assert list(seen["composer"].task["answer"])[:3] == ["symptoms", "differential", "condition"]
    assert assessment.observations == ["brown rings on the leaf."]
    assert (assessment.status, assessment.candidates) == (plain.status, plain.candidates)


@pytest.mark.slow
def test_reference_photos_go_in_a_user_turn_as_many_as_the_server_takes(
    fitted_home, encoders, photo, tmp_path, run_cli
):
    (tmp_path / "new" / "common-rust").mkdir(parents=True)
    shutil.copy(photo("Corn rust leaf", 3), tmp_path / "new" / "common-rust")
    run_cli(
        "library",
        "add",
        tmp_path / "new",
        "--crop",
        "maize",
        "--licence",
        "CC-BY-4.0",
        "--source",
        "https://example.org",
    )
    assert run_cli("library", "approve", "--all", "--by", "Amina").returncode == 0
    refusal = 400, {"message": "At most 1 image(s) may be provided in one request."}
    script = lambda asked: refusal if len(asked.pictures) > 1 else answer()  # noqa: E731
    assessment, asked = assess(script, Case(photos=[photo("Corn rust leaf", 3)]), encoders=encoders)
    assert [len(one.pictures) for one in asked] == [2, 1, 1] and asked[0].task["pictures"][1].startswith(
        "ref:"
    )
    assert [message["role"] for message in asked[0].body["messages"]] == ["system", "user"]
    assert assessment.produced_by["composer"] == "model"


def test_the_example_tool_answers_on_all_three_surfaces(fitted_home, encoders, photo, monkeypatch):
    names = ["leaf_damage_cli", "leaf_damage_http", "leaf_damage_mcp"]
    case = Case(photos=[photo("phoma").read_bytes()], ask="How much of the leaf is damaged?")
    with subprocess.Popen(
        [sys.executable, EXAMPLE / "serve_http.py", "0"], stdout=subprocess.PIPE, text=True
    ) as http:
        try:
            monkeypatch.setenv("LEAF_DAMAGE_PORT", http.stdout.readline().split()[-1])
            script = calling(*(call(name, photo="photo-1") for name in names))
            assessment, asked = assess(script, case, encoders=encoders, tools=EXAMPLE / "agronomist.toml")
        finally:
            http.kill()
    found = {item.data["tool"]: item.data["output"] for item in assessment.evidence if item.kind == "tool"}
    assert list(found) == names and len({output["damaged_leaf_percent"] for output in found.values()}) == 1
    assert "plain background" in [one for one in asked if one.role == "context"][-1].turns[1]["notes"]
    assert sum("damaged leaf percent" in one.text for one in assessment.claims) == 3


def test_a_search_answers_a_question_that_no_card_matched():
    def script(asked):
        if asked.role == "references" and asked.step == 0:
            return call("search_library", query="tomato late blight")
        return answer(claim("Angalia madoa ya kahawia kwenye majani.", "card:tomato/late-blight"))

    assessment, _ = assess(script, Case(ask="Nyanya zangu zina zorvia, nifanye nini?", language="en"))
    assert assessment.status == "answered" and assessment.summary.startswith("Check for late blight")
    assert "Angalia" not in assessment.model_dump_json()
    assert assessment.named_condition is None


def test_a_tool_answers_what_the_library_cannot(tmp_path):
    said = claim("The price is 42 shillings.", "tool:probe")
    tools = printing(tmp_path, {"price": 42, "currency": "shillings"})
    assessment, _ = assess(
        calling(call("probe"), then=lambda asked: answer(said)), Case(ask="Price of rice?"), tools=tools
    )
    assert (assessment.status, assessment.summary) == ("answered", said["text"])


@pytest.mark.parametrize(
    ("confirm", "ran"), [(None, 0), (lambda spec, call: False, 0), (lambda spec, call: True, 1)]
)
def test_a_tool_acts_once_and_only_when_confirmed(tmp_path, confirm, ran):
    tools = printing(tmp_path, "done", acts=True)
    assessment, _ = assess(calling(call("probe"), call("probe")), QUESTION, tools=tools, confirm=confirm)
    assert len(runs(tmp_path)) == ran
    assert any(("was run" if ran else "was not run") in warning for warning in assessment.warnings)


@pytest.mark.parametrize("question", ["When should I sow maize?", "Are my tomatoes fit to eat?"])
def test_a_needless_call_does_not_take_over_the_verdict(tmp_path, question):
    script = calling(call("probe"), then=lambda asked: answer(claim("The price is 42.", "tool:probe")))
    assessment, _ = assess(script, Case(ask=question), tools=printing(tmp_path, {"price": 42}))
    assert assessment.summary == Agronomist().assess(Case(ask=question)).summary + " The price is 42."


def test_the_composer_cannot_call_a_tool(tmp_path):
    script = lambda asked: call("probe") if asked.role == "composer" and asked.step == 0 else answer()  # noqa: E731
    assessment, _ = assess(script, QUESTION, tools=printing(tmp_path, 1))
    assert runs(tmp_path) == [] and assessment.produced_by["composer"] == "model"


def test_no_model_code_is_imported_without_a_model():
    code = "import sys, agronomist as a; a.Agronomist().assess(a.Case(ask='When to sow maize?'))"
    code += "; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"pydantic_ai", "openai", "torch", "mcp", "agronomist.tools", "agronomist.models"} & set(
        loaded
    )
