"""Typed facts and the case's subject, over follow-ups that rebuild the conversation as the server does."""

import datetime as dt
import subprocess
import sys

import pytest

from agronomist import Agronomist, Case
from agronomist.agent.conversation import Conversation

DAY = dt.date(2026, 6, 5)
LATE, EARLY = "tomato/late-blight", "tomato/early-blight"
SPRAY, CONTROL = "What can I spray?", "How do I control late blight on tomato?"
REGISTRY = """product,active,crop,target,dose,unit,preharvest days,interval days,setting
Longwait,mancozeb,tomato,late blight,2,kg/ha,14,7,both
Shortwait,mandipropamid,tomato,late blight,1,L/ha,1,7,both
Outdoor,cymoxanil,tomato,late blight,1,L/ha,1,7,field
Tuberal,fluazinam,potato,late blight,1,L/ha,7,7,both
"""


@pytest.fixture
def agent(tmp_path):
    agent, file = Agronomist(), tmp_path / "uses.csv"
    file.write_text(REGISTRY)
    agent.registries.import_file(file, country="France")
    return agent


def talk(agent, first, *later, **fields):
    case = Case(ask=first, date=DAY, **fields)
    turns = [agent.assess(case)]
    for number, text in enumerate(later):
        turns.append(agent.reply(Conversation(case, list(turns), [first, *later[:number]]), text))
    return turns


def products(assessment):
    return [option.product for option in assessment.treatment.options]


def test_typed_facts_give_what_the_flags_give_and_are_shown(agent):
    asked = "what can I spray for late blight on tomato"
    (typed,) = talk(agent, f"I harvest in 2 days, {asked} in my greenhouse?")
    (flagged,) = talk(agent, asked, harvest=dt.date(2026, 6, 7), setting="greenhouse")
    assert typed.treatment == flagged.treatment and products(typed) == ["Shortwait"]
    assert "in a greenhouse" in typed.summary and flagged.understood is None


def test_later_words_correct_a_fact_add_one_and_outrank_a_flag(agent):
    replies = ["Sorry, I harvest in three weeks", "I sprayed Longwait yesterday", SPRAY, "I am in Kenya"]
    turns = talk(agent, SPRAY, *replies, condition=LATE, harvest=dt.date(2026, 6, 7))
    assert ["Longwait" in products(turn) for turn in turns[:4]] == [False, True, False, False]
    assert products(turns[3]) and turns[4].reason == "other_country"


def test_a_flag_outranks_the_first_words_and_says_so(agent):
    (answer,) = talk(agent, f"I am in Kenya. {SPRAY}", condition=LATE, country="France")
    assert products(answer) and "another country" in answer.summary


def test_a_field_set_later_outranks_earlier_words(agent):
    conversation = Conversation(Case(condition=LATE, date=DAY))
    assert agent.reply(conversation, f"I am in Kenya. {SPRAY}").reason == "other_country"
    assert products(agent.reply(conversation, facts={"country": "FR"}))
    assert products(agent.reply(conversation, SPRAY))


def test_no_product_is_listed_until_an_unclear_harvest_is_given(agent):
    turns = talk(agent, f"I harvest soon. {SPRAY}", SPRAY, "on Monday", condition=LATE)
    assert [turn.reason for turn in turns] == ["unclear", "unclear", None]
    assert "On which day" in turns[0].treatment.explanation and products(turns[2]) == ["Outdoor", "Shortwait"]


def test_a_mention_keeps_the_crop_and_a_correction_changes_it(agent):
    turns = talk(
        agent, CONTROL, "My neighbour has it on his potatoes", SPRAY, "No, this is a potato plant", SPRAY
    )
    assert [turn.named_condition for turn in turns] == [LATE] * 3 + ["potato/late-blight"] * 2
    assert "Tuberal" not in products(turns[2]) and products(turns[4]) == ["Tuberal"]


@pytest.mark.parametrize(("reply", "crop"), [("yes", "potato"), ("no", "tomato"), ("potato", "potato")])
def test_a_crop_that_may_be_either_is_asked_about(agent, reply, crop):
    turns = talk(agent, CONTROL, "what about potatoes", SPRAY, reply)
    assert "potato instead?" in turns[1].summary and turns[2].reason == "unclear"
    assert turns[3].crop == crop and products(turns[3])


def test_a_second_disease_takes_the_case_only_when_the_user_says_so(agent):
    turns = talk(
        agent,
        CONTROL,
        "How do I prevent early blight?",
        "How do I control early blight?",
        SPRAY,
        "late blight",
    )
    assert turns[1].named_condition == LATE and turns[1].claims[0].evidence == [f"card:{EARLY}"]
    assert turns[3].reason == "unclear" and turns[4].named_condition == LATE and products(turns[4])
    assert talk(agent, CONTROL, "Actually it is early blight")[1].understood is None


def test_a_lead_is_remembered_and_stays_a_lead(agent):
    turns = talk(
        agent, "my tomato leaves have brown spots with concentric rings", "How do I control it?", SPRAY
    )
    assert turns[1].claims[0].evidence == [f"card:{EARLY}"] and turns[2].reason == "no_condition"


def test_a_follow_up_leaves_the_photos_confidence(agronomist, photo):
    later = [
        "Will my maize recover?",
        "My neighbour has yellow streaks on his wheat too",
        "When do I sow beans?",
    ]
    turns = talk(agronomist, "What is this?", *later, photos=[photo("Corn rust leaf", 3)])
    assert all(turn.candidates == turns[0].candidates for turn in turns)
    assert "card:bean/sowing" in [item.id for item in turns[3].evidence]


def test_the_language_is_the_questions_unless_chosen_and_a_bare_reply_keeps_it(agent):
    asked = "comment lutter contre le mildiou de la tomate"
    assert [turn.language for turn in talk(agent, asked, "ok", CONTROL)] == ["fr", "fr", "en"]
    assert talk(agent, asked, language="es")[0].language == "es"


def test_with_no_encoder_a_question_is_read_by_its_words_and_the_user_is_told(tmp_path, monkeypatch, capsys):
    def offline(folder):
        raise OSError("no connection")

    monkeypatch.setattr("agronomist.questions.conversion.prepare", offline)
    agent = Agronomist(cache=tmp_path / "empty")
    described, request = talk(agent, "maize leaves have windows and sawdust in the whorl", SPRAY)
    assert described.candidates[0].condition_id == "maize/fall-armyworm" and request.status == "declined"
    assert capsys.readouterr().err.count("by their words alone") == 1


def test_a_case_with_no_question_loads_no_reader():
    code = """
from agronomist import Agronomist, Case
from agronomist.questions import card_vectors, classifier, language, meaning
Agronomist().assess(Case(condition="tomato/late-blight"))
assert not meaning._encoders
for part in (classifier._model, language._model, card_vectors._shipped):
    assert not part.cache_info().currsize
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_typed_spray_is_checked_for_its_wait_and_is_not_the_product_asked_about(agent):
    (wait,) = talk(agent, "I sprayed Longwait yesterday, when can I harvest my tomatoes?")
    assert wait.sprays.earliest_harvest == dt.date(2026, 6, 18)
    (more,) = talk(agent, f"I sprayed Longwait yesterday and harvest in 3 days. {SPRAY}", condition=LATE)
    assert products(more) == ["Outdoor", "Shortwait"]


def test_with_no_registry_the_wait_after_a_typed_spray_is_declined():
    (wait,) = talk(Agronomist(), "I sprayed mancozeb yesterday, when can I harvest my tomatoes?")
    assert wait.treatment.reason == "no_registry"
