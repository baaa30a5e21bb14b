"""A small context, and thinking, on Ollama and on servers that say what they refuse."""

import pytest

from agronomist import Agronomist, Case
from agronomist.models import MORE_CONTEXT
from agronomist.wording import ENGLISH
from tests.scripted import answer, assess, serve

QUESTION = Case(ask="How do I manage late blight on tomato?")


class Pages(dict):
    """Ollama's own API. The model shows in `ps` only once it has been loaded."""

    def __init__(self, context, parameters=""):
        shown = {"capabilities": ["completion", "vision"], "parameters": parameters}
        pages = {"version": {"version": "0.24.0"}, "show": shown, "ps": {"models": []}, "generate": {}}
        super().__init__({f"/api/{name}": (200, body) for name, body in pages.items()})
        self.running = [{"name": "m:latest", "context_length": context}] if context else []

    def get(self, path, default):
        if path == "/api/generate":
            self["/api/ps"] = (200, {"models": self.running})
        return super().get(path, default)


@pytest.fixture
def photos(fitted_home, photo):
    return Case(photos=[photo("Corn rust leaf", 3)] * 3)


@pytest.fixture
def on_ollama(encoders):
    def run(case, pages):
        with (
            serve(lambda asked: answer(), pages) as server,
            Agronomist(model="m", model_url=server.url) as one,
        ):
            one.encoders = encoders
            return one.assess(case), server.asked

    return run


def told(assessment):
    return any(ENGLISH(MORE_CONTEXT) in warning for warning in assessment.warnings)


@pytest.mark.parametrize("context", [4096, None])
def test_pictures_are_left_out_until_the_request_fits(photos, on_ollama, context):
    assessment, asked = on_ollama(photos, Pages(context))
    assert assessment.produced_by["composer"] == "model" and told(assessment)
    for one in asked:
        assert len(one.pictures) <= 2 and one.body["reasoning_effort"] == "none"
        assert one.role == "context" or one.task["pictures"][0] == "photo-1"


@pytest.mark.parametrize("pages", [lambda: Pages(16384), lambda: Pages(None, "num_ctx   16384")])
def test_a_larger_context_gets_every_picture(photos, on_ollama, pages):
    assessment, asked = on_ollama(photos, pages())
    assert len(asked[-1].pictures) == 3 and not told(assessment)


def test_what_cannot_fit_is_not_sent_to_be_cut(on_ollama):
    assessment, asked = on_ollama(QUESTION, Pages(512, "num_ctx 512"))
    assert not asked and assessment.produced_by["composer"] == "built-in" and told(assessment)


@pytest.mark.parametrize(
    "said",
    [
        "request (4165 tokens) exceeds the available context size (4096 tokens), try increasing it",
        "The prompt, with its multimodal tokens, is longer than the maximum model length of 4096.",
    ],
)
@pytest.mark.parametrize(("room", "composer"), [(1, "model"), (0, "built-in")])
def test_a_refusal_for_length_costs_pictures_and_names_the_remedy(photos, encoders, said, room, composer):
    def script(asked):
        return (400, {"error": {"message": said}}) if len(asked.pictures) > room else answer()

    assessment, _ = assess(script, photos, encoders=encoders)
    assert assessment.produced_by["composer"] == composer and told(assessment)


def test_thinking_is_turned_off_unless_the_server_objects():
    refusal = 400, {"error": {"message": "Unrecognized request argument supplied: chat_template_kwargs"}}
    assessment, (first, second) = assess(
        lambda asked: refusal if "chat_template_kwargs" in asked.body else answer(), QUESTION
    )
    assert first.body["chat_template_kwargs"] == {"enable_thinking": False}
    assert "response_format" in second.body and assessment.produced_by["composer"] == "model"
