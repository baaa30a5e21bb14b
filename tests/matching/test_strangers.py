"""A photo of a condition that the library has no references of."""

import numpy as np
import pytest

from agronomist.library.store import Library
from agronomist.matching import profiles
from agronomist.matching.cues import condition_options
from agronomist.matching.decision import ALIKE, CONFIDENT, CONFIDENT_OF_ALIKE, VARIED, decide
from agronomist.matching.head import fit_head
from agronomist.matching.matcher import load_matcher
from agronomist.matching.references import References
from agronomist.vision.embeddings import DIMENSIONS, unit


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


def test_references_that_are_much_alike_need_more_confidence(whole):
    kept = whole.references.without(["groundnut/rust"])
    head = fit_head(kept, whole.descriptions, whole.calibration)
    rust = unit(whole.references.vectors[whole.references.conditions == "groundnut/rust"])
    scores = [head.score(vector) for vector in rust]
    made = [decide(head, one, "groundnut") for one in scores]
    likely = [one for one in made if one.likely]
    assert sum(one.doubt is None for one in likely) < len(likely) / 2
    assert all((one.doubt is None) == (one.confidence >= one.bar) for one in likely)

    def bar(condition, spacing, closest=0.1):
        own = head.score(unit(kept.vectors[kept.conditions == condition][0]))
        level = np.ones_like(own.spacing)
        return decide(head, own._replace(spacing=spacing * level, closest=closest * level)).bar

    assert (
        bar("groundnut/leaf-spot", ALIKE) == CONFIDENT_OF_ALIKE > bar("maize/common-rust", ALIKE) > CONFIDENT
    )
    assert bar("groundnut/leaf-spot", VARIED) == bar("groundnut/leaf-spot", ALIKE, closest=0) == CONFIDENT


def test_the_crop_of_a_photo_from_elsewhere_is_asked_for(whole):
    scores = whole.score(unit(whole.references.vectors[whole.references.conditions == "grape/healthy"][0]))
    remote = scores._replace(spacing=scores.distance / 1.7)
    assert [decide(whole, one).doubt for one in (scores, remote)] == [None, "crop_in_doubt"]
    assert decide(whole, remote, "grape").doubt is None


def test_a_photo_far_from_all_of_a_crops_references_is_at_most_a_lead(whole):
    scores = whole.score(unit(whole.references.vectors[whole.references.conditions == "cherry/healthy"][0]))
    assert decide(whole, scores, "cherry").doubt is None
    far = scores._replace(distance=np.full_like(scores.distance, 0.45))
    assert decide(whole, far, "cherry").confidence < CONFIDENT
