"""Whole cases. One late blight photo is matched as early blight at over 90%, and the other as a tie."""

import shutil

import pytest

from agronomist import Agronomist, Case
from agronomist.agent.conversation import Conversation
from agronomist.agent.verifier import check, verify
from agronomist.schema import InputError
from agronomist.schema.draft import model_words
from tests.scripted import answer, assess

EARLY, LATE = "tomato/early-blight", "tomato/late-blight"
DOWNY = "White fuzz underneath, no rings."
REGISTRY = """product,crop,target,dose,unit
Alphacop,tomato,early blight,2,kg/ha
Betacop,tomato,late blight,2,kg/ha
Gammacop,tomato,bacterial wilt,2,kg/ha
"""


class Remembering:
    """Embeds each photo once for all these tests, and counts how often it is asked to."""

    def __init__(self, encoders):
        self._encoders, self._vectors, self.asked = encoders, {}, 0

    def __getattr__(self, name):
        return getattr(self._encoders, name)

    def embed(self, image):
        self.asked += 1
        if (pixels := image.tobytes()) not in self._vectors:
            self._vectors[pixels] = self._encoders.embed(image)
        return self._vectors[pixels]


@pytest.fixture(scope="module")
def agent(_fitted, encoders, tmp_path_factory):
    folder = tmp_path_factory.mktemp("weighing")
    agent = Agronomist(home=shutil.copytree(_fitted, folder / "home"))
    agent.encoders = Remembering(encoders)
    (folder / "registry.csv").write_text(REGISTRY)
    agent.registries.import_file(folder / "registry.csv", country="KE")
    return agent


@pytest.fixture(scope="module")
def sure(photo):
    return {"photos": photo("Tomato leaf late blight", 2), "crop": "tomato"}


@pytest.fixture(scope="module")
def tie(photo):
    return {"photos": photo("Tomato leaf late blight", 13), "crop": "tomato"}


def products(result):
    return [use.product for use in result.treatment.options]


def test_a_photo_alone_keeps_its_calibrated_figures_and_asks(agent, tie):
    result = agent.assess(Case(**tie))
    assert (result.status, result.weighing) == ("abstained", None)
    assert all(one.calibrated and one.photo_confidence == one.confidence for one in result.candidates)
    assert {"target-rings", "white-down"} <= {question.id for question in result.questions}


def test_words_change_the_answer_and_the_work_is_shown(agent, tie):
    result = agent.assess(Case(**tie, ask=f"{DOWNY} What can I spray?"))
    best, evidence = result.candidates[0], {item.id for item in result.evidence}
    assert (result.status, best.condition_id, products(result)) == ("diagnosed", LATE, ["Betacop"])
    assert best.photo_confidence < 0.6 < best.confidence and not best.calibrated
    assert "From the photo" in result.summary and "white growth underneath" in result.summary
    assert all(step.evidence and set(step.evidence) <= evidence for step in result.weighing.steps)
    assert any("Only the photo's figure is calibrated" in warning for warning in result.warnings)
    assert verify(result).summary == result.summary
    assert agent.replay(agent.traces.load(result.trace)) == result


@pytest.mark.parametrize(
    "ask",
    [f"{DOWNY} What can I spray?", f"{DOWNY} Can I spray Alphacop?", "What can I spray for late blight?"],
)
def test_a_conflict_is_said_once_and_unlocks_nothing(agent, sure, ask):
    result = agent.assess(Case(**sure, ask=ask))
    assert (result.status, result.reason, products(result)) == ("abstained", "conflicting_evidence", [])
    assert result.questions[0].text in result.summary and "The photo shows early blight" in result.summary
    assert not [text for text in result.warnings if "blight" in text]
    assert not [claim for claim in result.claims if claim.code == "card-manage"]


def test_answers_that_bear_the_photo_out_overrule_the_named_condition(agent, sure):
    signs = {"white-down": "no", "target-rings": "yes"}
    result = agent.assess(Case(**sure, ask="What can I spray for late blight?", signs=signs))
    assert (result.candidates[0].condition_id, products(result)) == (EARLY, ["Alphacop"])
    assert "manage late blight" not in " ".join(claim.text for claim in result.claims)


def test_a_test_outranks_the_photo_and_is_the_confirmation_that_a_card_waits_for(agent, sure):
    result = agent.assess(Case(**sure, ask="What can I spray?", tests={"Phytophthora": "positive"}))
    assert (result.candidates[0].condition_id, products(result)) == (LATE, ["Betacop"])
    doubted = agent.assess(
        Case(crop="tomato", condition="late blight", area="1 ha", tests={LATE: "negative"})
    )
    assert (doubted.reason, products(doubted)) == ("conflicting_evidence", [])
    card = next(one for one in agent.key("citrus").cards if one.lab_confirmation)
    named = {"condition": card.id, "area": "1 ha"}
    assert agent.assess(Case(**named)).treatment.reason == "lab_confirmation"
    assert agent.assess(Case(**named, tests={card.id: "positive"})).treatment.reason != "lab_confirmation"


def test_answers_and_words_add_up_over_turns_with_one_match(agent, tie):
    talk = Conversation(Case(**tie))
    agent.reply(talk, "There are no rings.")
    matched = agent.encoders.asked
    agent.reply(talk, None, {"signs": {"water-soaked": "unknown"}})
    agent.reply(talk, None, {"signs": {"white-down": "yes"}})
    result = agent.reply(talk, "What can I spray?")
    assert (products(result), agent.encoders.asked) == (["Betacop"], matched)
    assert result.weighing.typed == {"target-rings": False}
    assert result.weighing.answered == {"water-soaked": "unknown", "white-down": "yes"}


def test_the_key_leads_to_consistent_with_and_no_treatment(agent):
    plant = {"wilting", "wilts-green", "milky-threads", "stained-stem", "spreading-fast"}
    talk = Conversation()
    result = agent.reply(talk, "My tomatoes are wilting. What is it?")
    while result.questions and len(talk.turns) < 12:
        sign = result.questions[0].id
        result = agent.reply(talk, None, {"signs": {sign: "yes" if sign in plant else "no"}})
    assert (result.status, result.weighing.consistent_with) == ("abstained", "tomato/bacterial-wilt")
    assert result.summary.startswith("The signs are consistent with bacterial wilt")
    assert not result.candidates[0].calibrated
    assert products(agent.reply(talk, "What can I spray?")) == []
    assert agent.reply(talk, "What spacing for tomato?").status == "answered"
    agent.reply(talk, "What is wrong with my maize?")
    assert talk.case.signs == {}


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({"crop": "tomato", "signs": {"rings": "yes"}}, "Did you mean target-rings"),
        ({"crop": "tomato", "tests": {"measles": "positive"}}, "no condition or pathogen"),
        ({"crop": "tomato", "tests": {"healthy": "positive"}}, "no condition or pathogen"),
        ({"signs": {"wilting": "yes"}}, "need a photo, or the crop"),
    ],
)
def test_bad_answers_are_refused(agent, facts, said):
    with pytest.raises(InputError, match=said):
        agent.assess(Case(**facts))


def test_what_a_model_sees_reorders_leads_and_makes_no_diagnosis(agent, tie, fitted_home):
    sees = ["white mould under the leaf", "greasy spots"]
    result, asked = assess(lambda _: answer(symptoms=sees), Case(**tie), encoders=agent.encoders)
    assert (result.status, result.candidates[0].condition_id) == ("abstained", LATE)
    assert result.weighing.steps[-1].kind == "model" and "questions" in asked[-1].evidence


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (
            "From the photo, early blight at {photo}%. White growth underneath puts late blight at {end}%.",
            True,
        ),
        ("White growth underneath puts late blight at {end}%.", True),
        ("White growth underneath puts early blight at {end}%.", False),
        ("From the photo, late blight at {end}%.", False),
        ("You described target-like rings. That puts late blight at {end}%.", False),
        ("You ruled out white growth underneath. That puts late blight at {end}%.", False),
        ("With the weather, late blight at {end}%.", False),
        ("White growth underneath puts early blight first.", False),
    ],
)
def test_a_models_account_is_held_to_the_weighing(agent, tie, text, kept):
    result = agent.assess(Case(**tie, ask=DOWNY))
    draft, best = agent.traces.load(result.trace).draft, result.candidates[0]
    start = round(100 * result.weighing.steps[0].chances[EARLY])
    claim = model_words(text.format(photo=start, end=int(100 * best.confidence + 0.501)), "weighing")
    draft.claims.insert(0, claim)
    assert (claim in check(draft, ()).claims) == kept
