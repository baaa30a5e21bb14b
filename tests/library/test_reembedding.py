import json

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from agronomist import Agronomist, Case, InputError
from agronomist.cli import app
from agronomist.library.ingest import add_folder, provenance
from agronomist.library.reembedding import plan_change
from agronomist.vision import tuned
from agronomist.vision.embeddings import ENCODER_ID
from agronomist.vision.encoders import converted
from agronomist.vision.specs import SPECS, WIDTH


def encoder(*arguments):
    result = CliRunner().invoke(app, ["library", "encoder", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


@pytest.fixture
def tower(tmp_path, agronomist):
    """A folder as training leaves it, already converted: DINOv2's graph stands in for the tuned tower's."""
    (folder := tmp_path / "tower").mkdir()
    (folder / "model.safetensors").write_bytes(b"weights")
    (folder / "training.json").write_text(
        json.dumps({"recipe": {"kind": "contrastive", "base": SPECS[0].repo}})
    )
    path = tuned.tuned_path(agronomist.settings.home, tuned.tuned_digest(folder))
    path.parent.mkdir()
    path.symlink_to(converted(SPECS[1], agronomist.settings.cache, int8=True))
    return folder


def add(agronomist, folder, seed):
    for number, condition in enumerate(("healthy", "leaf-curl")):
        (folder / condition).mkdir(parents=True)
        noise = np.random.default_rng(seed + number).integers(0, 255, (8, 8, 3), np.uint8)
        Image.fromarray(noise).resize((256, 256)).save(folder / condition / "1.png")
    origin = provenance("CC0-1.0", "https://example.org/survey", "A")
    add_folder(agronomist.library, agronomist.encoders, folder, crop="chilli", origin=origin, by="A")
    agronomist.library.approve(None, by="A")


@pytest.mark.slow
def test_a_change_names_what_it_loses_embeds_the_rest_and_can_be_undone(agronomist, tower, tmp_path):
    running = Agronomist()
    add(running, tmp_path / "before", 0)
    everything = len(running.library.references())
    planned = json.loads(encoder(tower, "--dry-run", "--json"))
    assert (planned["to_embed"], len(planned["lost"]), planned["done"]) == (2, everything - 2, False)
    assert "bean/rust" in planned["emptied"] and planned["lost"][0]["id"] in encoder(tower, "--dry-run")
    with pytest.raises(InputError, match=r"Nothing was changed.*--yes"):
        encoder(tower)
    assert running.encoders.id == ENCODER_ID

    encoder(tower, "--yes")
    vector = running.encoders.embed(Image.open(photo := tmp_path / "before" / "healthy" / "1.png"))
    assert np.corrcoef(vector[:WIDTH], vector[WIDTH:])[0, 1] > 0.9
    assert (
        running.matcher().crops == ["chilli"]
        and running.matcher().nearest(vector[None], "chilli/healthy", 1)[0][1] > 0.95
    )
    assessment = running.assess(Case(photos=[photo]))
    assert assessment.produced_by["encoders"] == planned["encoder"]
    assert any("tuned encoder" in warning for warning in assessment.warnings)

    add(running, tmp_path / "after", 10)
    back = plan_change(running.library, "")
    assert (back.to_embed, back.lost) == (2, [])
    encoder("stock")
    assert len(running.matcher().head.references) == everything + 2 and running.encoders.id == ENCODER_ID


def test_other_folders_are_refused(tower, tmp_path):
    with pytest.raises(InputError, match="no finished encoder"):
        encoder(tmp_path)
    (tower / "model.safetensors").write_bytes(b"cut off")
    with pytest.raises(InputError, match="damaged"):
        encoder(tower, "--yes")
    (tower / "training.json").write_text(json.dumps({"recipe": {"kind": "finetune", "base": SPECS[0].repo}}))
    with pytest.raises(InputError, match="tuned against descriptions"):
        encoder(tower, "--yes")
