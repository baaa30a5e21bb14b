"""The arithmetic, on the shipped tomato cards and made-up photo figures."""

import datetime as dt
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, strategies

from agronomist.agent.weighing.balance import LabTest, Observed, weigh
from agronomist.agent.weighing.circumstances import circumstances
from agronomist.agent.weighing.key import crop_key, key_as_json
from agronomist.evaluation.weighing.observer import DAY, weather_of
from agronomist.field import FieldContext, read_context
from agronomist.library.cards import shipped_cards
from agronomist.library.signs import vocabulary
from agronomist.schema import Card, Case, NamedBytes
from agronomist.schema.weighing import EarlierDiagnosis
from agronomist.settings import Settings
from scripts.check_signs import faults

EARLY, LATE, WILT = "tomato/early-blight", "tomato/late-blight", "tomato/bacterial-wilt"
DOWNY = {"white-down": True, "target-rings": False}
ANSWERS = strategies.dictionaries(
    strategies.sampled_from(sorted(vocabulary())), strategies.booleans(), max_size=8
)


@pytest.fixture(scope="module")
def key():
    return crop_key("tomato", shipped_cards().condition, lambda one: 50 * (one in (EARLY, LATE)))


def photo(early, late, **more):
    return Observed({EARLY: early, LATE: late}, EARLY if early >= 0.5 else None, **more)


def verdict(key, observed):
    balance = weigh(key, observed)
    return balance.outcome, key.ids[balance.leader]


def weather(key, kind):
    return circumstances(key, Case(date=DAY), weather_of(kind))


def test_signs_and_weather_turn_a_photo_to_its_runner_up(key):
    observed = photo(0.75, 0.2, typed=DOWNY, circumstances=weather(key, "cool-wet"))
    assert verdict(key, observed) == ("diagnosed", LATE)
    steps = weigh(key, observed).steps
    assert [step.kind for step in steps] == ["photo", "typed", "weather"]
    assert steps[0].chances[key.ids.index(EARLY)] == 0.75


def test_a_sign_that_a_look_alike_without_references_shares_makes_no_diagnosis(key):
    doubted = Observed({EARLY: 0.8, "tomato/target-spot": 0.17}, answered={"target-rings": True})
    assert verdict(key, doubted) == ("unclear", EARLY)
    assert verdict(key, replace(doubted, photo={EARLY: 0.8, LATE: 0.17})) == ("diagnosed", EARLY)


def test_nobody_is_asked_for_the_spots_that_the_photo_shows(key):
    assert weigh(key, Observed()).questions[0] == "leaf-spots"
    assert "leaf-spots" in weigh(key, Observed({"tomato/healthy": 0.6, EARLY: 0.3})).questions
    assert "leaf-spots" not in weigh(key, Observed({"tomato/healthy": 0.3, EARLY: 0.6})).questions


def test_weather_tips_a_near_tie_and_never_makes_a_diagnosis(key):
    cool = weather(key, "cool-wet")
    assert verdict(key, photo(0.49, 0.47, circumstances=cool)) == ("unclear", LATE)
    assert verdict(key, Observed({LATE: 0.49}, circumstances=cool)) == ("unclear", LATE)
    assert verdict(key, photo(0.85, 0.1, circumstances=cool)) == ("diagnosed", EARLY)


def test_a_model_weighs_less_than_the_user_and_never_makes_a_diagnosis(key):
    said = DOWNY | {"water-soaked": True, "large-patches": True}
    assert verdict(key, photo(0.45, 0.45, model=said)) == ("unclear", LATE)
    assert verdict(key, photo(0.45, 0.45, typed=said)) == ("diagnosed", LATE)


def test_related_signs_count_once(key):
    def chances(**observed):
        return weigh(key, photo(0.4, 0.4, **observed)).chances

    rings = {"target-rings": True}
    assert np.allclose(chances(answered=rings), chances(answered=rings | {"leaf-spots": True}))
    assert np.allclose(chances(answered=rings), chances(answered=rings, typed=rings, model=rings))
    assert np.allclose(chances(answered=rings), chances(answered=rings, typed={"target-rings": False}))


def test_a_test_outranks_the_photo_either_way(key):
    assert verdict(key, photo(0.98, 0.001, tests=[LabTest([LATE], True)])) == ("diagnosed", LATE)
    assert verdict(key, photo(0.98, 0.01, tests=[LabTest([EARLY], False)])) == ("unclear", LATE)
    assert verdict(key, Observed(tests=[LabTest([WILT], True)])) == ("diagnosed", WILT)


@pytest.mark.parametrize(
    "observed", [photo(0.98, 0.003, typed=DOWNY), photo(0.85, 0.1, typed=DOWNY), photo(0.6, 0.1, named=LATE)]
)
def test_a_conflict_has_two_sides_and_a_question_that_parts_them(key, observed):
    balance = weigh(key, observed)
    assert balance.outcome == "conflict"
    assert {key.ids[balance.doubted], key.ids[balance.rival]} == {EARLY, LATE}
    shows = key.shows[balance.questions[0]]
    assert abs(shows[balance.doubted] - shows[balance.rival]) > 0.5


def test_answers_settle_a_conflict_either_way(key):
    named = photo(0.85, 0.1, named=LATE)
    assert verdict(key, replace(named, answered=DOWNY | {"water-soaked": True, "spreading-fast": True})) == (
        "diagnosed",
        LATE,
    )
    assert verdict(key, replace(named, answered={"white-down": False, "target-rings": True})) == (
        "diagnosed",
        EARLY,
    )


def test_a_described_condition_is_only_ever_consistent(key):
    signs = dict.fromkeys(("wilts-green", "milky-threads", "stained-stem", "spreading-fast"), True)
    assert verdict(key, Observed(answered=signs)) == ("consistent", WILT)
    assert verdict(key, Observed({EARLY: 0.4, LATE: 0.4, WILT: 0.02}, answered=signs)) == ("consistent", WILT)


@given(ANSWERS, ANSWERS)
def test_any_answers_give_chances_and_new_questions(key, typed, answered):
    balance = weigh(key, Observed(typed=typed, answered=answered, skipped={"wilting"}))
    assert balance.chances.sum() == pytest.approx(1) and balance.chances.min() > 0
    assert balance.outcome != "diagnosed" and len(balance.questions) <= 3
    assert not set(balance.questions) & {*typed, *answered, "wilting"}


def test_the_exported_key_gives_the_same_chances(key):
    exported, answers = (
        json.loads(json.dumps(key_as_json(key))),
        DOWNY | {"dark-mould": False, "wilting": True},
    )
    groups = {}
    for sign in exported["signs"]:
        if sign["id"] in answers:
            groups.setdefault(sign["group"], []).append(sign["yes" if answers[sign["id"]] else "no"])
    total = sum(
        np.max(rows, axis=0).clip(min=0) + np.min(rows, axis=0).clip(max=0) for rows in groups.values()
    )
    odds = exported["start"] * np.exp(total)
    assert odds / odds.sum() == pytest.approx(weigh(key, Observed(answered=answers)).chances, abs=1e-3)


def test_soil_stage_and_history(key):
    def weights(kind, condition, history=(), **facts):
        case = Case(date=DAY, **facts)
        found = circumstances(
            key, case, read_context(case, Settings()) if "soil" in facts else FieldContext(), history
        )
        return found[kind][key.ids.index(condition)] if kind in found else 0

    def report(magnesium, day="2025-05-01"):
        return NamedBytes("soil.csv", f"date,magnesium (mg/kg)\n{day},{magnesium}\n".encode())

    lack = "tomato/magnesium-deficiency"
    assert weights("soil", lack, soil=report(20)) > 0 > weights("soil", lack, soil=report(300))
    assert weights("soil", lack, soil=report(20, "2012-05-01")) == 0
    assert weights("stage", "tomato/blossom-end-rot", stage=12) < 0 == weights("stage", LATE, stage=12)
    by_age = [
        weights("history", LATE, [EarlierDiagnosis(LATE, DAY - dt.timedelta(days))])
        for days in (7, 365, 900, 0, -5)
    ]
    assert by_age[0] > by_age[1] > 0 and by_age[2:] == [0, 0, 0]


def test_a_card_with_no_signs_is_read_from_its_symptoms():
    cards = [
        Card(id="teff/rust", name="Rust", kind="disease", symptoms=["Orange pustules cover the leaves."]),
        Card(id="teff/borer", name="Borer", kind="pest", symptoms=["The stems have holes."]),
    ]
    key = crop_key("teff", cards, lambda one: 0)
    assert verdict(key, Observed(answered={"pustules": True}))[1] == "teff/rust"
    assert weigh(key, Observed()).questions


def test_the_shipped_signs_are_whole():
    by_crop = {}
    for card in shipped_cards().condition:
        by_crop.setdefault(card.crop, []).append(card)
    assert [fault for cards in by_crop.values() for fault in faults(cards)] == []
    assert all(
        card.signs for crop in ("tomato", "maize", "rice", "cassava", "wheat") for card in by_crop[crop]
    )
