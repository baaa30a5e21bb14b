from random import Random

import pytest

from agronomist.evaluation.photos import read_photos
from agronomist.evaluation.trial import Trial
from agronomist.evaluation.weighing import run_weighing, summarise
from agronomist.evaluation.weighing.observer import plants_of
from agronomist.library.cards import shipped_cards
from agronomist.schema import InputError


def test_the_observer_errs_as_often_as_it_is_told_to():
    plants, draws = plants_of("test"), Random(0)
    assert plants.keys() <= {card.id for card in shipped_cards().condition}
    plant = plants["tomato/early-blight"][0]
    said = [plant.answer("target-rings", 0.3, draws) for _ in range(1000)]
    assert said.count(False) == pytest.approx(300, abs=50)


def test_a_run_compares_each_kind_of_evidence_and_calls_itself_a_simulation(fitted_home, photo, tmp_path):
    manifest, leaf = tmp_path / "manifest.csv", photo("Tomato leaf late blight", 13)
    manifest.write_text(f"path,condition_id,split\n{leaf},tomato/late-blight,test\n")
    with Trial() as trial:
        results = summarise(run_weighing(trial, read_photos(manifest), sample=1))
        with pytest.raises(InputError, match="no validation photo"):
            run_weighing(trial, read_photos(manifest), split="validation")
    figures = results.figures
    assert figures["crop.answered"].value == 0 < figures["typed_0.answered"].value
    assert figures["weather_0.answered"].value == 0 and figures["key_15.top1"].n == 20
    assert figures["stranger_typed.wrong"].n == 5 and figures["stranger.top1"].value == 0
    assert figures["false_sign.wrong"].value is None and "simulation" in results.notes[0]
