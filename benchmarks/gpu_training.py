"""Memory and speed of the large recipes on a GPU: `python -m benchmarks.gpu_training [RECIPE …]`.

Each trains random weights of its base's size for a few steps, on examples of nearly `max_tokens`, so the
peak is an upper bound. It says nothing of what the real weights would learn.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from agronomist.agent.subagents import PHOTO_SIDE
from agronomist.datasets.output import open_output
from agronomist.training import load_recipe
from tests.training import tiny

STEPS, ROWS = 4, 16
_TOWER = {"depth": 24, "hidden_size": 1024, "intermediate_size": 4096, "num_heads": 16}
_TEXT = ("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads")
_TEXT += ("num_key_value_heads", "head_dim", "vocab_size")


def _text(*sizes: int, sections: list[int], **rest: Any) -> dict[str, Any]:
    rope = tiny.ROPE | {"mrope_section": sections}
    return dict(zip(_TEXT, sizes, strict=True)) | {"rope_parameters": rope, **rest}


SIZES: dict[str, tuple[str, dict[str, Any], dict[str, Any]]] = {
    "agronomist-4b": (
        "qwen3_vl",
        _text(2560, 9728, 36, 32, 8, 128, 151_936, sections=[24, 20, 20]),
        _TOWER | {"deepstack_visual_indexes": [5, 11, 17]},
    ),
    "rationale-3b": (
        "qwen2_5_vl",
        _text(2048, 11_008, 36, 16, 2, 128, 151_936, sections=[16, 24, 24]),
        {"depth": 32, "hidden_size": 1280, "intermediate_size": 3420, "num_heads": 16},
    ),
    "advisor-4b": (
        "qwen3_5",
        _text(2560, 9216, 32, 16, 4, 256, 248_320, sections=[11, 11, 10], linear_num_value_heads=32),
        _TOWER,
    ),
}


def save_base(name: str, folder: Path) -> None:
    kind, text, vision = SIZES[name]
    vision = vision | {"num_hidden_layers": vision["depth"], "num_attention_heads": vision["num_heads"]}
    with torch.device("cuda"):
        network, processor = tiny.qwen(kind, text, vision | {"out_hidden_size": text["hidden_size"]})
    network.config.tie_word_embeddings = True
    network.tie_weights()
    network.to(torch.bfloat16).save_pretrained(folder)
    processor.save_pretrained(folder)
    del network
    torch.cuda.empty_cache()


def save_data(name: str, folder: Path) -> str:
    """The task that reads it."""
    most = getattr(load_recipe(name), "max_tokens", 0)
    if name == "advisor-4b":
        with open_output(folder, "advisory", {}) as output:
            output.write_jsonl("train.jsonl", [{"question": "Why?", "answer": "leaf " * (most - 100)}] * ROWS)
        return "advice"
    with open_output(folder, "rationales", {}) as output:
        noise = np.random.default_rng(0).integers(0, 256, (PHOTO_SIDE, PHOTO_SIDE, 3), np.uint8)
        for number in range(ROWS):
            Image.fromarray(noise).save(folder / f"{number}.jpg")
        label = dict.fromkeys(("disease_label", "condition_id"), "bean/rust")
        row = {"reasoning": "a " * (most - 1050), **label}
        output.write_jsonl("data/train.jsonl", [row | {"image": f"{n}.jpg"} for n in range(ROWS)])
    return "rationales"


def train(*arguments: object) -> Any:
    command = [sys.executable, "-m", "agronomist", "train", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def measure(name: str, scratch: Path) -> None:
    save_base(name, scratch / "base")
    mix = f"mix={{{save_data(name, scratch / 'data')}=1}}"
    given = (name, "--base", scratch / "base", "--data", scratch / "data", "--set", mix, "--max-steps", STEPS)
    guess, run = train(*given, "--dry-run"), train(*given, "--out", scratch / "out")
    task, machine = run["tasks"][0], run["hardware"]
    print(
        f"{name} on {machine['device']}: {guess['weights'] / 1e9:.2f} billion weights, "
        f"{task['tokens'] // task['drawn']} tokens an example, {task['tokens'] / run['fit']['seconds']:.0f} "
        f"a second; peak {machine['peak_gigabytes']} GB, estimated {guess['gigabytes']}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="*", default=[*SIZES], help=", ".join(SIZES))
    for recipe in parser.parse_args().recipes:
        with tempfile.TemporaryDirectory() as folder:
            measure(recipe, Path(folder))
