import json
import os
import subprocess
import sys

import pytest

from tests.scripted import call, calling, printing, runs, serve


def test_it_asks_for_what_is_missing_and_survives_mistakes(run_cli):
    lines = [
        "How do I manage late blight?",
        "/weather nowhere.csv",
        "/stage ripe",
        "/frob",
        "tomato",
        "What dose?",
        "/new",
        "What causes it?",
    ]
    done = run_cli("chat", "--json", input="\n".join(lines))
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [turn["reason"] for turn in turns] == ["crop_needed", None, "no_registry", "crop_needed"]
    assert done.returncode == 0 and "Which crop is it?" in done.stderr and done.stderr.count("error:") == 3


def test_a_retake_replaces_a_photo_that_gave_nothing(fitted_home, run_cli, photo, data):
    hand = sorted((data / "photos" / "hands").rglob("*.webp"))[0]
    done = run_cli("chat", hand, "--json", input=f"{photo('Corn rust leaf', 3)}\nWhat causes it?\n")
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(turn["status"], len(turn["photos"])) for turn in turns] == [
        ("abstained", 1),
        *[("diagnosed", 1)] * 2,
    ]
    assert "/photo FILE" in done.stderr and "Puccinia" in turns[2]["summary"]


@pytest.mark.parametrize(
    ("terminal", "typed", "ran"), [(True, b"y\n", 1), (True, b"\n", 0), (False, b"y\n", 0)]
)
def test_only_a_person_at_a_terminal_confirms(tmp_path, terminal, typed, ran):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    tools = printing(tmp_path, "done", acts=True, parameters={"plot": "string"})
    with serve(calling(call("probe", plot="B2"))) as server:
        command = [
            sys.executable,
            "-m",
            "agronomist",
            "assess",
            "--ask",
            "When do I sow maize?",
            "--tools",
            tools,
        ]
        os.write(ours, typed)
        done = subprocess.run(
            [*command, "--model", "m", "--model-url", server.url],
            **({"stdin": theirs} if terminal else {"input": typed}),
            stdout=subprocess.PIPE,
            stderr=theirs,
            env=os.environ | {"TERM": "dumb"},
            timeout=120,
        )
    asked = b'"plot": "B2"' in os.read(ours, 65536)
    os.close(ours), os.close(theirs)
    assert (done.returncode, asked, len(runs(tmp_path))) == (0, terminal, ran)


def test_a_short_reply_answers_the_question_that_was_put(run_cli):
    lines = ["My tomatoes are wilting. What is it?", "y", "Can't tell", "/sign leaf-spots=no"]
    done = run_cli("chat", "--json", input="\n".join(lines))
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    first, second = (turn["questions"][0] for turn in turns[:2])
    assert f"{first['text']} Type yes, no or can't tell." in done.stderr
    assert turns[-1]["weighing"]["answered"] == {
        first["id"]: "yes",
        second["id"]: "unknown",
        "leaf-spots": "no",
    }
