import pytest
from PIL import Image, ImageFilter

from agronomist import Case
from agronomist.library.ingest import add_folder, provenance


@pytest.fixture
def assess(agronomist):
    return lambda *photos, **fields: agronomist.assess(Case(photos=list(photos), **fields))


@pytest.fixture
def rust(photo):
    return photo("Corn rust leaf", 3)


def test_a_diagnosis_cites_references_and_the_card(assess, rust):
    result = assess(rust)
    best, *others = result.candidates
    assert (result.status, best.condition_id, best.support) == (
        "diagnosed",
        "maize/common-rust",
        "screening_only",
    )
    assert result.summary.startswith("Most likely maize common rust (confidence")
    assert all(other.difference for other in others)
    evidence = {item.id: item for item in result.evidence}
    assert {evidence[cited].kind for claim in result.claims for cited in claim.evidence} == {
        "reference",
        "match",
        "card",
    }
    assert evidence[result.claims[0].evidence[0]].data["licence"] == "CC-BY-4.0"
    assert any("model-written" in warning for warning in result.warnings)
    assert not any("removed" in warning for warning in result.warnings)
    symptom = evidence["card:maize/common-rust"].data["symptoms"][0]
    assert [claim.text for claim in result.claims if symptom[1:] in claim.text] == [
        f"Check the plant for this sign of common rust: {symptom[0].lower()}{symptom[1:]}"
    ]


def test_paths_bytes_images_and_repeats_agree(assess, rust):
    expected = assess(rust).candidates
    for photos in ([rust.read_bytes()], [Image.open(rust)], [str(rust)] * 3):
        assert assess(*photos).candidates == expected


@pytest.mark.parametrize("name", ["maize", "Corn", "maiz", "zea mays"])
def test_the_right_crop_raises_the_confidence(assess, rust, name):
    told, alone = assess(rust, crop=name).candidates[0], assess(rust).candidates[0]
    assert told.condition_id == alone.condition_id
    assert told.confidence > alone.confidence


def test_the_wrong_crop_is_said_and_gains_no_confidence(assess, rust):
    result = assess(rust, crop="tomatoe")
    assert (result.status, result.reason) == ("abstained", "crop_mismatch")
    assert all(c.condition_id.startswith("tomato/") and c.confidence < 0.05 for c in result.candidates)
    assert any("more like maize" in warning for warning in result.warnings)


def test_a_crop_with_no_cards_is_not_covered(assess, rust):
    result = assess(rust, crop="zzyzx")
    assert (result.status, result.reason, result.candidates) == ("abstained", "crop_not_covered", [])
    assert result.next_steps


def test_a_crop_with_only_cards_gets_leads_to_check_and_no_treatment(assess, data):
    leaf = min((data / "photos" / "rice" / "brown_spot").iterdir())
    result = assess(leaf, crop="rice", ask="What should I spray?")
    assert result.status != "diagnosed"
    assert not result.treatment.options
    result = assess(leaf, crop="rice")
    assert (result.status, result.reason) == ("abstained", "description_only")
    assert [(c.basis, c.condition_id[:5]) for c in result.candidates] == [("description", "rice/")] * 3
    assert result.something_else + sum(c.confidence for c in result.candidates) == pytest.approx(1)
    assert (result.claims[0].code, result.claims[0].evidence) == (
        "card-check",
        [f"card:{result.candidates[0].condition_id}"],
    )


def test_a_doubtful_crop_is_asked_about_and_yes_answers(agronomist, assess, photo):
    leaves = (photo("Potato leaf late blight", index) for index in range(12))
    leaf, asked = next((leaf, one) for leaf in leaves if (one := assess(leaf)).reason == "crop_in_doubt")
    crop = asked.candidates[0].condition_id.partition("/")[0]
    assert f"Is this {crop}?" in asked.summary
    told = assess(leaf, crop=crop)
    for reply in ("Yes", crop):
        answer = agronomist.follow_up(Case(photos=[leaf]), [asked], reply)
        assert (answer.crop, answer.status, answer.candidates) == (crop, told.status, told.candidates)


def test_a_match_has_credited_pictures_to_show(assess, rust):
    shown = [
        item.data for item in assess(rust).evidence if item.kind == "reference" and item.data["has_photo"]
    ]
    assert [one["condition_id"] for one in shown[:3]] == ["maize/common-rust"] * 3
    assert all(one["contributor"] and one["licence"] for one in shown)


def test_a_blank_picture_is_not_a_plant(assess):
    result = assess(Image.new("RGB", (400, 400), "navy"))
    assert (result.status, result.reason, result.candidates) == ("abstained", "not_a_plant", [])
    assert result.next_steps


def test_other_leaves_on_white_are_not_coffee(assess, data):
    leaves = sorted((data / "photos" / "philmedic").glob("*/*"))[::14]
    results = [assess(leaf) for leaf in leaves]
    assert {result.reason for result in results} <= {"unfamiliar", "crop_in_doubt"}
    assert not any("coffee" in result.summary for result in results)


@pytest.mark.parametrize(
    ("gone", "folder"), [("grape/black-rot", "grape leaf black rot"), ("grape/healthy", "grape leaf")]
)
@pytest.mark.slow
def test_a_one_sided_crop_abstains_on_its_missing_side(agronomist, assess, photo, gone, folder):
    leaves = [photo(folder, index) for index in range(5)]
    assert any(assess(leaf).status == "diagnosed" for leaf in leaves)
    sick = [
        name
        for name in agronomist.matcher().head.classes.ids
        if name.startswith("grape/") and name != "grape/healthy"
    ]
    agronomist.library.remove(sick if gone in sick else [gone], by="test")
    assert {assess(leaf, crop=crop).status for leaf in leaves for crop in (None, "grape")} == {"abstained"}


def test_a_stray_photo_is_left_out(assess, rust):
    result = assess(rust, Image.new("RGB", (400, 400), "navy"))
    assert result.candidates == assess(rust).candidates
    assert [(report.path, report.used) for report in result.photos] == [(str(rust), True), ("photo 2", False)]


def test_healthy_leaves_do_not_outvote_a_sick_one(assess, photo):
    result = assess(photo("bracol/healthy", 0), photo("bracol/healthy", 1), photo("bracol/rust", 1))
    assert (result.status, result.candidates[0].condition_id) == ("diagnosed", "coffee/rust")


def test_a_likely_match_under_its_bar_says_why_and_a_sign_settles_it(assess, photo):
    leaf = photo("Corn rust leaf")
    result = assess(leaf, crop="maize")
    assert (result.reason, result.candidates[0].confidence > 0.5) == ("low_confidence", True)
    assert "a condition with no reference photos" in result.summary
    assert any(claim.evidence == ["card:maize/common-rust"] for claim in result.claims)
    undecided = assess(leaf, crop="maize", signs={"wilting": "no"})
    assert undecided.weighing.steps[1:] and "a condition with no reference photos" in undecided.summary
    assert assess(leaf, crop="maize", signs={result.questions[0].id: "yes"}).status == "diagnosed"


def test_two_crops_in_one_case_disagree(assess, rust, photo):
    assert assess(rust, photo("bracol/rust")).reason == "photos_disagree"


def test_blur_gives_advice_and_does_not_block(assess, rust):
    result = assess(Image.open(rust).filter(ImageFilter.GaussianBlur(2)))
    assert result.candidates[0].condition_id == "maize/common-rust"
    assert any("blurred" in step for step in result.next_steps)


@pytest.mark.slow
def test_a_small_leaf_in_a_large_frame_is_found(assess, rust, data):
    ground = Image.open(min((data / "photos" / "deepweeds").glob("*/*")))
    frame = ground.filter(ImageFilter.GaussianBlur(2)).resize((2400, 1800))
    frame.paste(Image.open(rust).resize((520, 520)), (1700, 150))
    result = assess(frame)
    assert (result.status, result.candidates[0].condition_id) == ("diagnosed", "maize/common-rust")
    left, top, right, bottom = result.photos[0].region
    assert left < 0.82 < right
    assert top < 0.23 < bottom


@pytest.mark.slow
def test_a_new_crop_works_in_the_running_process(agronomist, assess, data, tmp_path):
    agronomist.library.remove(["chilli"], by="test")
    unseen = {}
    for folder in ("powdery_mildew", "healthy"):
        (tmp_path / "in" / folder).mkdir(parents=True)
        photos = sorted((data / "photos" / "chilli" / folder).iterdir())
        for path in photos[:-10:5][:10]:
            (tmp_path / "in" / folder / path.name).symlink_to(path)
        unseen[folder] = photos[-6:]
    origin = provenance("CC-BY-4.0", "https://example.org", "test")
    add_folder(
        agronomist.library, agronomist.encoders, tmp_path / "in", crop="chili", origin=origin, by="test"
    )
    assert assess(unseen["powdery_mildew"][0], crop="chilli").status == "abstained"
    agronomist.library.approve(None, by="test")
    results = [assess(path) for path in unseen["powdery_mildew"]]
    right = [result for result in results if result.candidates[0].condition_id == "chilli/powdery-mildew"]
    assert len(right) >= 5 and sum(result.status == "diagnosed" for result in right) >= 2
