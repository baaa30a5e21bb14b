import json
from functools import cache
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

from agronomist.cli import app
from agronomist.datasets.output import open_output
from agronomist.models import render_messages
from agronomist.schema.protocol import Answer, Excerpt, Statement, Step, Task, Transcript
from agronomist.schema.tools import ToolCall, ToolResult, ToolSpec

COLOURS = {"bean/healthy": (40, 160, 40), "bean/rust": (170, 80, 30), "coffee/rust": (230, 220, 60)}


@pytest.fixture(autouse=True)
def _at_home(fitted_home):
    pytest.importorskip("trl", reason="the train extra is not installed")


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """`base("qwen3_vl")` is the folder of a tiny random model."""

    @cache
    def folder(name):
        from tests.training import tiny

        return tiny.save(name, tmp_path_factory.mktemp(name))

    return folder


@pytest.fixture
def scratch_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def sets(tmp_path_factory):
    """One small set in the layout of each builder."""
    root, draw = tmp_path_factory.mktemp("sets"), Random(0)
    rows, reasons = ["path,condition_id,split"], {"train": [], "validation": [], "test": []}
    (root / "imagery").mkdir()
    with open_output(root / "rationales", "rationales", {}) as output:
        for number, split in enumerate(["train"] * 12 + ["validation"] * 3 + ["test"] * 6):
            condition, name = list(COLOURS)[number % 3], f"{number}.jpg"
            colour = tuple(value + draw.randint(-15, 15) for value in COLOURS[condition])
            for folder in ("imagery", "rationales"):
                Image.new("RGB", (64 + 32 * (number % 2), 64), colour).save(root / folder / name)
            rows.append(f"{name},{condition},{split}")
            label = {"disease_label": condition, "condition_id": condition}
            reasons[split].append({"image": name, "reasoning": f"Seen in {split}.", **label})
        for split, records in reasons.items():
            output.write_jsonl(f"data/{split}.jsonl", records)
    (root / "imagery" / "manifest.csv").write_text("\n".join(rows))
    with open_output(root / "advisory", "advisory", {}) as output:
        for split in ("train", "test"):
            pairs = [
                {"question": f"When to weed plot {n}?", "answer": f"Early, in {split}."} for n in range(6)
            ]
            output.write_jsonl(f"{split}.jsonl", pairs)
    with open_output(root / "trajectories", "trajectories", {}) as output:
        for split in ("train", "validation", "test", "novel"):
            output.write_jsonl(f"{split}.jsonl", [trajectory(split, number) for number in range(3)])
    return {name: root / name for name in ("imagery", "rationales", "advisory", "trajectories")}


def trajectory(split, number):
    tool = ToolSpec(name=f"gauge{number}", description="Rain.", parameters={}, surface="cli")
    question = f"Rain on {split} plot {number}?"
    task = Task(role="context", instruction="Use the tools.", question=question, tools=[tool])
    shown = Excerpt(id="tool:gauge", text="The gauge reads 12 mm.")
    steps = [
        Step(
            call=ToolCall(tool=tool.name, arguments={}),
            result=ToolResult(tool=tool.name, ok=True),
            shown=[shown],
        ),
        Step(answer=Answer(claims=[Statement(evidence=[shown.id], text="It rained.")])),
    ]
    conversation = {
        "turn": 1,
        "role": "context",
        "messages": render_messages(task, steps),
        "images": [],
        "transcript": Transcript(task=task, steps=steps).model_dump_json(),
    }
    texts = dict.fromkeys(("scenario", "hard_case", "crop", "date"), "")
    lists = {name: [] for name in ("surfaces", "families", "sources", "turns")}
    return {"number": number, "split": split, "conversations": [conversation], **texts, **lists}


@pytest.fixture
def all_data(sets):
    return [word for folder in sets.values() for word in ("--data", folder)]


@pytest.fixture
def command():
    """Runs `agronomist … --json` in this process, and returns what it printed."""

    def run(*arguments, **changes):
        settings = [f"--set={key.replace('__', '.')}={value}" for key, value in changes.items()]
        result = CliRunner().invoke(app, [*map(str, arguments), *settings, "--json"], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run
