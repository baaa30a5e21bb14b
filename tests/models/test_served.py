"""One test for each thing that model servers really do."""

import base64
import io
import json
import socket
import threading

import pytest
from PIL import Image

from agronomist import Agronomist, Case, InputError
from tests.scripted import answer, assess, call, calling, claim, printing, runs, serve

QUESTION = Case(ask="How do I manage late blight on tomato?")
CARD = "card:tomato/late-blight"
GOOD = answer(claim("Promptly bury the infected plants.", CARD))


def composed(assessment):
    return assessment.produced_by["composer"] == "model"


def fell_back(assessment, why):
    said = any(why in warning and "built-in flow" in warning for warning in assessment.warnings)
    return (
        said and not composed(assessment) and assessment.summary.startswith("To manage late blight on tomato")
    )


def test_the_reply_is_constrained_and_capped_and_no_other_key_is_sent(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "sk-for-another-service")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: sk-for-another-service")
    assessment, (asked,) = assess(lambda asked: GOOD, QUESTION)
    assert composed(assessment) and "Promptly bury the infected plants." in assessment.summary
    assert asked.body["max_tokens"] == 768 and "tools" not in asked.body
    assert CARD in json.dumps(asked.body["response_format"]["json_schema"]["schema"])
    assert "sk-for-another-service" not in json.dumps(asked.headers)


def test_photos_are_sent_upright_flat_and_small(fitted_home, encoders, photo, tmp_path):
    leaf = Image.open(photo("Corn rust leaf", 3)).convert("RGBA").resize((3000, 2000))
    leaf.paste((0, 0, 0, 0), (0, 0, 200, 2000))
    exif = Image.Exif()
    exif[0x0112] = 6
    leaf.save(tmp_path / "leaf.png", exif=exif, compress_level=0)
    _, asked = assess(lambda asked: answer(), Case(photos=[tmp_path / "leaf.png"]), encoders=encoders)
    kind, _, content = asked[-1].pictures[0].partition(",")
    sent = Image.open(io.BytesIO(base64.b64decode(content)))
    assert (kind, sent.size, sent.mode) == ("data:image/jpeg;base64", (512, 768), "RGB")
    assert min(sent.getpixel((256, 10))) > 240 and not sent.getexif()


@pytest.mark.parametrize(
    "message",
    [
        {
            "content": None,
            "tool_calls": [
                {"id": "1", "type": "function", "function": {"name": "probe", "arguments": '{"plot": "B2"}'}}
            ],
        },
        {"content": '<tool_call>\n{"name": "probe", "arguments": {"plot": "B2"}}\n</tool_call>'},
        {"content": 'I will check.\n```json\n{"name": "probe", "parameters": {"plot": "B2"}}\n```'},
    ],
)
def test_a_call_is_found_wherever_the_server_puts_it(tmp_path, message):
    tools = printing(tmp_path, {"moisture": 17}, parameters={"plot": "string"})
    assessment, _ = assess(calling(message), QUESTION, tools=tools)
    assert runs(tmp_path) == ["['B2']"] and composed(assessment)


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content", "thinking"])
def test_an_answer_left_in_thinking_is_read(field):
    assessment, _ = assess(lambda asked: {"content": "", field: GOOD}, QUESTION)
    assert composed(assessment) and any("instruct" in warning for warning in assessment.warnings)


@pytest.mark.parametrize(
    "message", [{"content": "", "reasoning": "Let me see. " * 50}, {"content": "<think>Hm, so"}]
)
def test_a_budget_spent_on_thinking_names_the_tag_to_use(message):
    assessment, asked = assess(lambda asked: message | {"finish_reason": "length"}, QUESTION)
    assert fell_back(assessment, "thinking") and len(asked) == 1
    assert any("qwen3-vl:4b-instruct" in warning for warning in assessment.warnings)


def test_a_model_with_no_vision_gets_cards_and_claims_to_see_nothing(fitted_home, encoders, photo):
    def script(asked):
        refusal = 500, {"error": {"message": "this model is missing data required for image input"}}
        return refusal if asked.pictures else answer(symptoms=["orange pustules"])

    assessment, asked = assess(script, Case(photos=[photo("Corn rust leaf", 3)]), encoders=encoders)
    assert composed(assessment) and assessment.status == "diagnosed" and assessment.observations == []
    assert sum(bool(one.pictures) for one in asked) == 1


def test_ollama_is_asked_whether_its_model_sees(fitted_home, encoders, photo):
    pages = {
        "/api/version": (200, {"version": "0.24.0"}),
        "/api/show": (200, {"capabilities": ["completion"]}),
    }
    with (
        serve(lambda asked: answer(symptoms=["rust"]), pages) as server,
        Agronomist(model="m", model_url=server.url) as agronomist,
    ):
        agronomist.encoders = encoders
        assessment = agronomist.assess(Case(photos=[photo("Corn rust leaf", 3)]))
    assert (
        composed(assessment) and not assessment.observations and not any(one.pictures for one in server.asked)
    )


def test_a_server_with_no_constrained_output_works():
    refusal = 400, {"error": {"message": "response_format is not supported"}}
    assessment, _ = assess(lambda asked: refusal if "response_format" in asked.body else GOOD, QUESTION)
    assert composed(assessment)


def test_endless_repetition_is_cut_short(tmp_path):
    assessment, asked = assess(
        lambda asked: '{"tool": "answer", "arguments": ' + "{ blight " * 90_000, QUESTION
    )
    assert fell_back(assessment, "no valid answer") and len(asked) == 3
    assessment, asked = assess(lambda asked: call("probe"), QUESTION, tools=printing(tmp_path, 1))
    assert not composed(assessment) and len(asked) <= 8 and len(runs(tmp_path)) == 1


def test_a_slow_model_is_given_up_on():
    done = threading.Event()
    assessment, _ = assess(lambda asked: done.wait(30) and GOOD, QUESTION, model_timeout=0.3)
    done.set()
    assert fell_back(assessment, "ran out of time")


def test_a_bad_call_is_mended_and_never_replayed(tmp_path):
    tools = printing(tmp_path, {"moisture": 17}, parameters={"plot": "string"})
    bad = [call("prob", plot="B2"), call("probe", plot="--help"), call("probe", plot="B2")]
    assessment, asked = assess(calling(*bad), QUESTION, tools=tools)
    last = [one for one in asked if one.role == "context"][-1]
    assert [m["content"] for m in last.body["messages"] if m["role"] == "assistant"] == bad[2:]
    assert "Choose from: probe" in last.turns[1]["error"] and "not run" in last.turns[2]["error"]
    assert runs(tmp_path) == ["['B2']"] and composed(assessment)


@pytest.mark.parametrize(
    "reply", [(500, {"error": "boom"}), (404, {"error": "not found"}), (200, "<html>"), (200, {})]
)
def test_a_broken_server_falls_back(reply):
    assert fell_back(assess(lambda asked: reply, QUESTION)[0], "gave an error")


def test_a_server_that_is_down_falls_back():
    with socket.create_server(("127.0.0.1", 0)) as closed:
        port = closed.getsockname()[1]
    with Agronomist(model="m", model_url=f"http://127.0.0.1:{port}") as agronomist:
        assert fell_back(agronomist.assess(QUESTION), "could not be reached")


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ({"model": "m", "model_url": "localhost:11434"}, "write it like"),
        ({"model_url": "http://localhost"}, "name one with --model"),
        ({"model": "qwen3-vl:4b"}, "give --model-url"),
        ({"model": "a/b", "model_adapter": "nowhere"}, "adapter_config.json"),
    ],
)
def test_bad_model_settings_name_the_remedy(settings, remedy):
    with pytest.raises(InputError, match=remedy):
        Agronomist(**settings).assess(QUESTION)
