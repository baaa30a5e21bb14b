"""A photo of a condition that the library has no references of."""

import numpy as np
import pytest

from agronomist.library.store import Library
from agronomist.matching import profiles
from agronomist.matching.cues import condition_options
from agronomist.matching.decision import CONFIDENT, CONFIDENT_OF_PHOTO, MOST_UNPICTURED, decide
from agronomist.matching.head import fit_head
from agronomist.matching.matcher import load_matcher
from agronomist.matching.references import References
from agronomist.matching.scores import score
from agronomist.vision.embeddings import DIMENSIONS, unit
from agronomist.vision.prompts import prompts
from agronomist.vision.specs import WIDTH


@pytest.fixture
def whole(fitted_home):
    return load_matcher(Library(fitted_home)).head


@pytest.mark.parametrize("each", [8, 400])
def test_a_profile_knows_a_stranger_that_another_crop_has_in_a_small_library_and_a_large_one(each):
    draw = np.random.default_rng(0)
    crops, signs = (
        dict(zip(names, draw.normal(size=(3, DIMENSIONS)), strict=True)) for names in ("xyz", "abc")
    )

    def photos(condition, count):
        crop, sign = condition.split("/")
        return unit(crops[crop] + 0.4 * signs[sign] + 0.5 * draw.normal(size=(count, DIMENSIONS)))

    conditions = ["x/a", "x/b", "y/a", "y/b", "y/c"]
    rows = np.arange(each * len(conditions))
    vectors = np.vstack([photos(condition, each) for condition in conditions])
    library = References(rows.astype("S"), np.repeat(conditions, each), np.zeros(len(rows), str), vectors)
    (fit,) = profiles.fit_profiles(library, np.ones((1, len(rows)), bool))
    member, stranger = (fit.oddness(photos(condition, 100))[:, 0] for condition in ("x/a", "x/c"))
    assert abs(member.mean()) < 0.5
    assert np.quantile(stranger, 0.1) > np.quantile(member, 0.9)


def test_signs_of_a_stranger_lower_the_classes_together_and_keep_their_order(whole):
    scores = whole.score(
        unit(whole.references.vectors[whole.references.conditions == "tomato/late-blight"][0])
    )
    options = condition_options(whole.classes, whole.ridge, whole.descriptions, scores, "tomato")
    doubted = options._replace(wording=options.wording * 2, belonging=options.belonging * 0)
    usual, lowered = (
        whole.calibration.condition.shares(one)[0, : options.pictured] for one in (options, doubted)
    )
    assert lowered.sum() < usual.sum()
    assert lowered / lowered.sum() == pytest.approx(usual / usual.sum(), abs=1e-5)


def test_other_signs_surprise_a_class_and_another_camera_does_not(whole):
    healthy = unit(whole.references.vectors[whole.references.conditions == "bean/healthy"][:20])
    axes, at = prompts().signs, whole.classes.ids.index("bean/healthy")
    camera = np.random.default_rng(0).normal(size=WIDTH)
    camera = unit(camera - axes.T @ (axes @ camera))

    def surprise(change):
        moved = unit(healthy + 0.15 * np.pad(change, (0, DIMENSIONS - WIDTH)))
        return score(whole.ridge, whole.references, moved).surprise[:, at]

    assert surprise(axes[0]).min() > 1 > surprise(camera).max()


def test_a_likely_match_is_no_diagnosis_while_a_condition_without_references_has_a_fair_chance(whole):
    head = fit_head(whole.references.without(["groundnut/rust"]), whole.descriptions, whole.calibration)
    rust = unit(whole.references.vectors[whole.references.conditions == "groundnut/rust"])
    made = [decide(head, head.score(vector), "groundnut") for vector in rust]
    likely = [one for one in made if one.confidence >= CONFIDENT_OF_PHOTO]
    assert sum(one.doubt is None for one in likely) < len(likely) / 2
    for one in likely:
        pictured = sum(chance for name, chance in one.ranked if name in head.classes.ids)
        assert one.unpictured == pytest.approx(1 - pictured, abs=0.01)
        assert (one.doubt is None) == (one.unpictured <= MOST_UNPICTURED)


def test_the_twin_of_a_reference_is_not_taken_for_a_condition_without_any(whole):
    scores = whole.score(unit(whole.references.vectors[whole.references.conditions == "bean/rust"][0]))
    unusual = scores._replace(surprise=scores.surprise + 2, oddness=scores.oddness + 2)
    twin, other = (decide(whole, one, "bean") for one in (unusual, unusual._replace(closest=scores.distance)))
    assert (twin.condition, twin.doubt, other.doubt) == ("bean/rust", None, "low_confidence")
    assert sum(chance for _, chance in twin.ranked) < 1


def test_the_crop_of_a_photo_from_elsewhere_is_asked_for(whole):
    scores = whole.score(unit(whole.references.vectors[whole.references.conditions == "grape/healthy"][0]))
    remote = scores._replace(spacing=scores.distance / 1.7)
    assert [decide(whole, one).doubt for one in (scores, remote)] == [None, "crop_in_doubt"]
    assert decide(whole, remote, "grape").doubt is None


def test_a_photo_far_from_all_of_a_crops_references_is_at_most_a_lead(whole):
    scores = whole.score(unit(whole.references.vectors[whole.references.conditions == "cherry/healthy"][0]))
    assert decide(whole, scores, "cherry").doubt is None
    distance = np.full_like(scores.distance, 0.45)
    far = scores._replace(distance=distance, closest=distance)
    assert decide(whole, far, "cherry").confidence < CONFIDENT
