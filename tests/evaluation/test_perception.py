import csv
import json
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import f1_score

from agronomist import Agronomist, Case
from agronomist.evaluation.embeddings import CachedEncoders
from agronomist.evaluation.log import read_log
from agronomist.evaluation.perception import changes, summarise
from agronomist.evaluation.perception.calibration import calibration_error
from agronomist.evaluation.perception.left_out import NAMED_AS_ANOTHER
from agronomist.evaluation.perception.measures import averaged
from agronomist.evaluation.perception.sample import PhotoSample
from agronomist.evaluation.photos import read_photos
from agronomist.schema import InputError, SetupError
from tests.scripted import answer, serve

QUICK = ("--robustness", 0, "--no-left-out")


def gates(result):
    return {gate["name"]: gate["passed"] for gate in result["gates"]}


def test_every_table_comes_from_the_log_alone(dataset, evaluate, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    result = evaluate("perception", dataset, "--robustness", 1)
    assert result["header"]["configuration"]["references"] == "train"
    assert result["figures"]["top1"]["n"] == 30
    assert set(gates(result).values()) == {True}
    titles = {table["title"] for table in result["tables"]}
    assert titles >= {"By crop", "By region", "Every class", "Left out of the references", "Robustness"}
    assert len([plot for plot in result["plots"] if plot["title"].startswith("Robustness")]) == 6

    log = Path(result.pop("log"))
    tested = [sample for sample in read_log(log, PhotoSample).samples.values() if sample.part == "test"]
    truths, answers = [sample.truth for sample in tested], [sample.first for sample in tested]
    expected = f1_score(truths, answers, labels=sorted(set(truths)), average="macro")
    assert result["figures"]["macro_f1"]["value"] == pytest.approx(expected)
    dataset.unlink()
    assert summarise(log.rename(tmp_path / "moved.jsonl")).model_dump(mode="json") == result


def test_a_source_left_out_and_photos_that_have_no_references(swatches, write_table, evaluate, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    rows = [
        [name, condition, "", "train" if place < 32 else "test", "ab"[place % 2]]
        for condition in ("coffee/healthy", "coffee/rust", "bean/rust")
        for place, name in enumerate(swatches(condition, 36))
    ]
    rows += [[name, "", "Maize", "test", "c"] for name in swatches("maize/common-rust", 4)]
    manifest = write_table("m.csv", [["path", "condition_id", "crop", "split", "source"], *rows])
    tables = {
        one["title"]: one["rows"] for one in evaluate("perception", manifest, "--robustness", 0)["tables"]
    }
    assert [row[-1]["n"] for row in tables["A source left out"]] == [12] * 4
    assert {row[0]: row[1]["n"] for row in tables["Left out of the references"]}[NAMED_AS_ANOTHER] == 8
    assert [row[2]["n"] for row in tables["Every photo of a known crop, with references or not"]] == [
        16,
        16,
        16,
        12,
    ]


def test_twins_leave_the_library_and_wrong_labels_fail_the_gates(
    fitted_home, swatches, write_table, evaluate
):
    rows = [[name, "maize/common-rust"] for name in swatches("coffee/rust", 8)]
    result = evaluate("perception", write_table("m.csv", [["path", "condition_id"], *rows]), *QUICK)
    assert result["figures"]["twins"]["value"] == 1
    assert result["header"]["configuration"]["twins_removed"] >= 8
    assert gates(result) == {"Macro-F1": False, "Right, of those answered": False}


def test_a_weak_stratum_is_named_and_a_thin_crop_is_not_covered(dataset, evaluate, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    dataset.write_text(re.sub(r"[\w/-]+,test,north", "bean/rust,test,north", dataset.read_text()))
    assert any("region: north" in line for line in evaluate("perception", dataset, *QUICK)["weak"])
    with pytest.raises(InputError, match="--covered bean: bean/healthy has too few"):
        evaluate("perception", dataset, *QUICK, "--covered", "beans")


def test_a_probe_is_calibrated_on_validation_photos(dataset, evaluate, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    result = evaluate("perception", dataset, "--baseline", "encoders", *QUICK)
    assert result["header"]["system"]["kind"] == "baseline"
    assert result["figures"]["top1"]["value"] > 0.85
    assert result["figures"]["ece"]["n"] == 30
    assert evaluate("perception", dataset, "--baseline", "encoders", "--validation", 0, *QUICK)["figures"][
        "ece"
    ] == {"value": None, "low": None, "high": None, "n": 0, "unit": "score"}


def second_choice(asked):
    return answer(condition=asked.task["conditions"][1], confidence=0.9, symptoms=["brown spots"])


def assessed(server, photo, **case):
    with Agronomist(model="m", model_url=server.url) as agronomist:
        agronomist.encoders = CachedEncoders(agronomist.settings)
        result = agronomist.assess(Case(photos=[photo], **case))
        assert agronomist.replay(agronomist.traces.load(result.trace)) == result
        return result


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.slow
def test_the_agent_believes_a_model_as_far_as_its_calibration(
    is_right, fitted_home, swatches, write_table, evaluate, tmp_path
):
    """Each photo is of rust. The model says angular leaf spot, and so do the labels if it is to be right."""
    truth, *others = swatches("bean/rust", 26)
    labels = ["bean/angular-leaf-spot"] + ["bean/angular-leaf-spot" if is_right else "bean/rust"] * 24
    rows = [[name, label, "validation"] for name, label in zip(others, labels, strict=True)]
    manifest = write_table("m.csv", [["path", "condition_id", "split"], [truth, labels[-1], "test"], *rows])

    def script(asked):
        return answer(condition="bean/angular-leaf-spot", confidence=0.9, symptoms=["brown spots"])

    with serve(script) as server:
        before = assessed(server, tmp_path / truth)
        assert not before.suggestion.calibrated
        evaluate("perception", manifest, "--model", "m", "--model-url", server.url)
        treated = assessed(server, tmp_path / truth, ask="What should I spray?")
    assert treated.candidates[0].condition_id == "bean/rust"
    assert treated.suggestion.calibrated
    assert treated.suggestion.confidence == pytest.approx(0.95 if is_right else 0.05, abs=0.05)


def test_a_model_that_is_down_stops_the_run_and_is_not_scored(dataset, evaluate, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    up = [True] * 3
    with serve(lambda asked: second_choice(asked) if up and up.pop() else (503, "loading")) as server:
        command = ["perception", dataset, "--model", "m", "--model-url", server.url, "--alone"]
        command += ["--sample", 5, "--validation", 0, "--out", tmp_path / "log.jsonl"]
        with pytest.raises(SetupError, match="gives no reply"):
            evaluate(*command)
        assert summarise(tmp_path / "log.jsonl").missing == 2
        up += [True] * 2
        result = evaluate(*command)
    assert (result["samples"], result["missing"], up) == (5, 0, [])
    assert result["figures"]["top3"]["value"] is None
    assert "evidence" not in server.asked[0].task


@pytest.mark.parametrize("average", ["macro", "weighted"])
@pytest.mark.parametrize("which", [0, 1, 2])
def test_the_resampled_figure_is_scikit_learns(which, average):
    """With two copies of one group, every resample is the whole."""
    truths, answers = list("aaabbc") * 2, list("aabxba") * 2
    found = averaged(truths, answers, ["first"] * 6 + ["second"] * 6, which, average)
    assert found.low == pytest.approx(found.value) == found.high


def test_calibration_error_of_known_cases():
    right = np.tile([True, True, True, False], 30)
    assert calibration_error(np.full(120, 0.75), right) == pytest.approx(0)
    assert calibration_error(np.full(120, 0.95), right) == pytest.approx(0.2)
    assert calibration_error(np.linspace(0.9, 1, 120), ~right) == pytest.approx(0.7)


def test_each_change_alters_a_photo_and_hides_the_stated_share():
    image = Image.fromarray(np.random.default_rng(0).integers(0, 100, (100, 100, 3), np.uint8))
    altered = {changes.changed(image, name, 0).tobytes() for name in changes.NAMES}
    assert len(altered - {image.tobytes()}) == 19
    assert (np.asarray(changes.changed(image, "hidden %: 25", 0)) == 128).mean() == 0.25


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (["gone.png", "bean/rust", "test", ""], "line 3 names the photo 'gone.png'"),
        (["b.png", "rust", "test", ""], "line 3 has the condition 'rust'"),
        (["b.png", "bean/rust", "later", ""], "line 3 has the split 'later'"),
        (["b.png", "bean/rust", "train", "g"], "group 'g' is in both test and train"),
        (["a.png", "bean/healthy", "test", "g"], "line 3 lists a.png again"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_cause(row, complaint, write_table, tmp_path):
    for name in ("a.png", "b.png"):
        (tmp_path / name).touch()
    rows = [["path", "condition_id", "split", "group"], ["a.png", "bean/rust", "test", "g"], row]
    with pytest.raises(InputError, match=complaint):
        read_photos(write_table("m.csv", rows))


@pytest.mark.slow
def test_resnet_gives_features_on_real_photos(photo, write_table, evaluate, fitted_home):
    classes = {"bean_rust": "bean/rust", "leaf_miner": "coffee/leaf-miner"}
    rows = [[photo(f, n), c, "train" if n < 2 else "test"] for f, c in classes.items() for n in range(3)]
    manifest = write_table("m.csv", [["path", "condition_id", "split"], *rows])
    result = evaluate("perception", manifest, "--baseline", "microsoft/resnet-50", *QUICK)
    assert result["figures"]["top1"]["value"] == 1
    assert json.loads(Path(result["log"]).read_text().splitlines()[0])["evaluation"]["format"] == 1


def test_twins_are_removed_from_a_probe_but_only_counted_for_trained_weights(dataset, evaluate, monkeypatch):
    monkeypatch.setenv("AGRONOMIST_STARTER", "false")
    with dataset.open(newline="") as stream:
        rows = list(csv.DictReader(stream))
    learnt = next(row for row in rows if row["split"] == "train")
    tested = next(
        row for row in rows if row["split"] == "test" and row["condition_id"] == learnt["condition_id"]
    )
    shutil.copy(dataset.parent / learnt["path"], dataset.parent / tested["path"])
    probe = evaluate("perception", dataset, "--baseline", "encoders", *QUICK)
    classifier = SimpleNamespace(folder=dataset.parent, chances=lambda image: {learnt["condition_id"]: 1.0})
    monkeypatch.setattr("agronomist.evaluation.perception.run.load_classifier", lambda *_: classifier)
    trained = evaluate("perception", dataset, "--baseline", dataset.parent, *QUICK)
    refitted, kept = (result["header"]["configuration"] for result in (probe, trained))
    assert refitted["twins_removed"] == refitted["twins_found"] == kept["twins_found"] > 0
    assert kept["twins_removed"] == 0
    assert sum(kept["reference_counts"].values()) == sum(row["split"] == "train" for row in rows)
    assert trained["figures"]["top1_without_twins"]["n"] < trained["figures"]["top1"]["n"]
