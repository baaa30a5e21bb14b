"""Real weights, kept to a case each."""

import json
import os

import pytest

from agronomist import Agronomist, Case
from agronomist.models import Request, load_model, networks, render_messages, reply_schema
from agronomist.schema import SetupError
from agronomist.schema.protocol import Task
from agronomist.settings import Settings

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
# Read now, because every test starts with the product's own variables cleared.
SERVED = os.environ.get("TEST_MODEL"), os.environ.get("TEST_MODEL_URL")


def test_smolvlm_finishes_a_photo_case(fitted_home, encoders, photo):
    pytest.importorskip("llguidance", reason="the train extra is not installed")
    with Agronomist(model=SMOLVLM) as agronomist:
        agronomist.encoders = encoders
        assessment = agronomist.assess(Case(photos=[photo("Corn rust leaf", 3)]))
        trace = agronomist.traces.load(assessment.trace)
    assert [(one.task.pictures, one.failure) for one in trace.transcripts] == [(["photo-1"], None)] * 2
    assert assessment.produced_by["composer"] == "model" and assessment.status == "diagnosed"


def test_random_weights_keep_to_the_schema_and_an_adapter_changes_them(tmp_path):
    peft = pytest.importorskip("peft", reason="the train extra is not installed")
    import torch
    import transformers
    from jsonschema import validate

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOLVLM)
    tokenizer.chat_template = "{% for message in messages %}{{ message.content }}\n{% endfor %}"
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    transformers.LlamaForCausalLM(
        transformers.LlamaConfig(vocab_size=len(tokenizer), **sizes)
    ).save_pretrained(tmp_path / "base")
    tokenizer.save_pretrained(tmp_path / "base")
    lora = peft.LoraConfig(target_modules="all-linear", init_lora_weights=False, lora_alpha=256)
    base = transformers.LlamaForCausalLM.from_pretrained(tmp_path / "base")
    peft.get_peft_model(base, lora).save_pretrained(tmp_path / "adapter")

    task = Task(
        role="references", instruction="Look.", conditions=["bean/rust"], fields=["symptoms", "condition"]
    )
    request = Request(render_messages(task), reply_schema(task), {}, 60)
    models = [load_model(Settings(model=str(tmp_path / name))) for name in ("base", "adapter")]
    replies = [json.loads(one.reply(request).text) for one in models]
    for reply in replies:
        validate(reply, request.schema)
    assert replies[0] != replies[1] and models[0].most_pictures() == 0


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setattr(networks, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r'pip install "\.\[train\]"'):
        load_model(Settings(model=SMOLVLM))


@pytest.mark.skipif(not all(SERVED), reason="TEST_MODEL and TEST_MODEL_URL name no served model")
def test_a_served_model_finishes_a_question():
    with Agronomist(model=SERVED[0], model_url=SERVED[1]) as agronomist:
        assessment = agronomist.assess(Case(ask="How do I control rust in beans?"))
    assert assessment.produced_by["composer"] == "model" and assessment.status == "answered"
