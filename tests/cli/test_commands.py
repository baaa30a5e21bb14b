import json

import jsonschema
import pytest
from PIL import Image


def test_an_assessment_fits_the_published_schema(run_cli, fitted_home, tmp_path):
    Image.new("RGB", (300, 300), "navy").save(tmp_path / "a.png")
    result = run_cli("assess", tmp_path / "a.png", "--json")
    assert (result.returncode, json.loads(result.stdout)["status"]) == (0, "abstained")
    jsonschema.validate(json.loads(result.stdout), json.loads(run_cli("schema", "assessment").stdout))
    assert {"Case", "Evidence", "Claim", "Assessment"} <= json.loads(run_cli("schema").stdout)["$defs"].keys()


def test_the_terminal_answer_is_short_and_needs_neither_torch_nor_network(
    run_cli, fitted_home, photo, monkeypatch
):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = run_cli("assess", photo("Corn rust leaf", 3))
    assert "Most likely maize common rust" in result.stdout
    assert len(result.stdout.splitlines()) < 45
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {
        "torch",
        "scipy",
        "polars",
        "httpx2",
        "huggingface_hub",
        "pydantic_ai",
        "mcp",
        "fastapi",
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["assess", "missing\x1b[31m.jpg"], "no such file"),
        (["assess", *["a.jpg"] * 9], "at most 8"),
        (["assess", "--ask", "x", "--date", "3/4/25"], "YYYY-MM-DD"),
        (["assess", "--ask", "x", "--location", "200,0"], "latitude"),
        (["library", "approve", "--by", "me"], "--all"),
    ],
)
def test_bad_input_exits_2_with_one_line(run_cli, arguments, words):
    result = run_cli(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert words in result.stderr
    assert "\x1b" not in result.stderr


def test_curating_from_the_terminal(run_cli, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    (tmp_path / "in" / "rust").mkdir(parents=True)
    Image.new("RGB", (300, 300), "olive").save(tmp_path / "in" / "rust" / "[bold]a.png")
    steps = [
        (
            ["add", tmp_path / "in", "--crop", "teff", "--licence", "MIT", "--source", "x"],
            "Added 1 reference and",
        ),
        (["list", "--pending"], "[bold]a.png"),
        (["approve", "--all", "--by", "Ana"], "Approved 1 reference"),
        (["list"], "screening only"),
        (["show", "apple/scab"], "Venturia inaequalis"),
        (["export", tmp_path / "a.pack"], "Exported 1 reference"),
        (["remove", "teff"], "Removed 1 reference"),
        (["import", tmp_path / "a.pack"], "Imported 1 reference"),
        (["log"], "Ana"),
    ]
    for arguments, expected in steps:
        assert expected in run_cli("library", *arguments).stdout


def test_assess_imports_no_other_command(run_cli, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = set(run_cli("assess", "--help").stderr.split())
    assert "agronomist.cli.assess" in loaded
    assert not loaded & {"agronomist.cli.library", "agronomist.cli.evaluate", "numpy"}
