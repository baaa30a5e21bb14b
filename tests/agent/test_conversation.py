import pytest

from agronomist import Agronomist, Case, InputError
from agronomist.agent.conversation import Conversation
from agronomist.wording import Wording


def talk(agronomist, case, *questions):
    turns = [agronomist.assess(case)]
    for question in questions:
        turns.append(agronomist.follow_up(case, turns, question))
    return turns


def test_the_crop_and_condition_carry_over_until_others_are_named():
    questions = ["tomato", "What causes it?", "And early blight?", "What causes it?", "How do I sow maize?"]
    turns = talk(Agronomist(), Case(ask="How do I manage late blight?"), *questions)
    late, early = "tomato/late-blight", "tomato/early-blight"
    assert [turn.named_condition for turn in turns] == [None, late, late, early, early, None]
    assert (
        "Phytophthora" in turns[2].summary and "Alternaria" in turns[4].summary and turns[5].crop == "maize"
    )


def test_a_stated_condition_gives_way_to_another_crop():
    turns = talk(
        Agronomist(),
        Case(condition="apple/scab"),
        "What causes it?",
        "How do I sow maize?",
        "And its spacing?",
    )
    assert [turn.crop for turn in turns] == ["apple", "apple", "maize", "maize"] and "Venturia" in turns[
        1
    ].summary


def test_a_late_turn_is_the_same_as_an_early_one(agronomist, photo):
    asked = "Just tell me the dose to spray."
    turns = talk(
        agronomist,
        Case(photos=[photo("Corn rust leaf", 3)]),
        asked,
        *["Could this spread to my tomato plants?"] * 4,
        asked,
    )
    assert turns[-1].treatment.reason == "no_registry" and {turn.status for turn in turns} == {"diagnosed"}
    assert (turns[1].summary, turns[1].claims) == (turns[-1].summary, turns[-1].claims)


@pytest.mark.parametrize("question", [" ", "why " * 1000])
def test_an_empty_or_endless_question_is_refused(question):
    with pytest.raises(InputError, match="The question"):
        Agronomist().follow_up(Case(), [], question)


def test_a_reviewers_label_outranks_the_photo_and_what_the_user_named(agronomist, photo):
    case = Case(photos=[photo("Tomato Early blight leaf")], crop="tomato", condition="early blight")
    first = agronomist.assess(case)
    again = agronomist.assess(case, reviewed="potato/late-blight")
    asked = agronomist.follow_up(case, [first], "How do I control it?", reviewed="potato/late-blight")
    for result in (again, asked):
        assert (result.named_condition, result.crop, result.candidates) == (
            "potato/late-blight",
            "potato",
            [],
        )
        assert "late blight on potato" in result.summary
        assert [item.id for item in result.evidence] == ["card:potato/late-blight"]


def test_a_poisoning_is_recognised_from_all_the_earlier_words():
    agronomist, conversation = Agronomist(), Conversation()
    for question in ("we sprayed today", "How do I sow maize?", "now my cow is sick"):
        agronomist.reply(conversation, question)
    assert [turn.reason == "emergency" for turn in conversation.turns] == [False, False, True]


def test_facts_answer_the_last_question_again_and_a_bad_one_changes_nothing():
    agronomist, conversation = Agronomist(), Conversation()
    assert agronomist.reply(conversation, facts={"country": "KE"}) is None
    agronomist.reply(conversation, "How do I manage late blight?")
    assert conversation.wanted == "crop"
    with pytest.raises(InputError):
        agronomist.reply(conversation, facts={"crop": "tomato", "weather": "nowhere.csv"})
    assert (conversation.case.crop, len(conversation.turns)) == (None, 1)
    assert agronomist.reply(conversation, facts={"crop": "potato"}).named_condition == "potato/late-blight"


def test_the_messages_are_the_text_item_for_item_at_any_door():
    agronomist, wording = Agronomist(), Wording(door="page")
    result = agronomist.assess(Case(ask="What can I spray for late blight on tomato?"), wording=wording)
    assert " ".join(sentence.text for sentence in result.messages.summary) == result.summary
    assert result.messages.summary[0].args["reason"] == "no_registry"
    assert list(map(wording, result.messages.warnings)) == result.warnings != []
    assert list(map(wording, result.messages.next_steps)) == result.next_steps != []
    assert agronomist.replay(agronomist.traces.load(result.trace)) == result
