import numpy as np
import pytest

from agronomist.library.splits import is_supported, split_by_group
from agronomist.library.twins import twin_groups
from agronomist.matching import profiles, ridge
from agronomist.matching.decision import decide
from agronomist.matching.descriptions import Descriptions
from agronomist.matching.head import Head, fit_head, read_fit
from agronomist.matching.isotonic import rising_curve
from agronomist.matching.references import References
from agronomist.matching.rounds import ROUNDS
from agronomist.vision.embeddings import DIMENSIONS, unit

NO_CARDS = Descriptions(frozenset(), {})


def clusters(count, seed, spread=0.12):
    centres = np.random.default_rng(0).standard_normal((5, DIMENSIONS))
    draw = np.random.default_rng(seed)
    labels = np.sort(draw.integers(4, size=count))
    return unit(centres[4] + spread * centres[labels] + draw.standard_normal((count, DIMENSIONS))), labels


def references(vectors, labels, sources=1):
    rows = np.arange(len(labels))
    conditions = np.array([f"x/c{label}" for label in labels])
    return References(rows.astype("S"), conditions, (rows % sources).astype(str), vectors)


def test_no_round_learns_from_a_photo_that_it_is_tried_on_or_from_its_twin():
    vectors, labels = clusters(80, 1)
    vectors[1] = unit(vectors[0] + 0.02 * vectors[1])
    library = references(vectors, labels, sources=2)
    fits, tried = ridge.fit_ridges(library, set())
    assert {kind for (kind, _), rows in zip(ROUNDS, tried, strict=True) if rows.any()} == {
        "twins",
        "few",
        "source",
        "condition",
        "crop",
    }
    for fit, rows in zip(fits, tried, strict=True):
        kept = fit.spacing > 0
        assert not (kept & rows).any()
        assert not (rows[:2].any() and kept[:2].any())
        if kept.any() and rows.any():
            rest, found = vectors[kept], fit.measure(library.classes, vectors, vectors[rows])
            system = ridge.kernel(rest @ rest.T) + ridge.RIDGE * np.eye(len(rest))
            votes = ridge.kernel(vectors[rows] @ rest.T) @ np.linalg.solve(system, np.eye(4)[labels[kept]])
            assert found.votes == pytest.approx(votes, abs=1e-3)
            crop = np.linalg.solve(rest @ rest.T + profiles.RIDGE * np.eye(len(rest)), np.ones(len(rest)))
            assert found.crop_votes[:, 0] == pytest.approx(vectors[rows] @ rest.T @ crop, abs=1e-2)


def test_a_crop_fitted_in_parts_learns_from_every_reference(monkeypatch):
    (vectors, labels), (fresh, truth) = clusters(1000, 1, 0.08), clusters(400, 2, 0.08)

    def right(library):
        fit = ridge.fit_ridges(library, set(), rounds=1)[0][0]
        return np.mean(fit.measure(library.classes, library.vectors, fresh).votes.argmax(axis=1) == truth)

    library = references(vectors, labels)
    exact, one_part = right(library), right(library[np.arange(0, 1000, 5)])
    monkeypatch.setattr(ridge, "EXACT_UP_TO", 200)
    assert right(library) >= exact - 0.03 > one_part


def test_parts_do_not_make_a_photo_seem_nearer_than_the_references_are_to_each_other(monkeypatch):
    draw = np.random.default_rng(0)
    vectors = unit(draw.normal(size=(900, 10)) @ draw.normal(size=(10, DIMENSIONS)))
    library = references(vectors[:800], np.zeros(800, int))
    monkeypatch.setattr(ridge, "EXACT_UP_TO", 100)
    fit = ridge.fit_ridges(library, set(), rounds=1)[0][0]
    found = fit.measure(library.classes, library.vectors, vectors[800:])
    assert np.median(found.distance / found.spacing) == pytest.approx(1, abs=0.15)


def test_candidates_are_a_cautious_distribution_that_survives_saving(tmp_path):
    (vectors, labels), (fresh, truth) = clusters(500, 1, 0.08), clusters(300, 2, 0.08)
    fitted = fit_head(references(vectors, labels), NO_CARDS)
    np.savez(tmp_path / "head.npz", **fitted.arrays())
    head = Head(fitted.references, *read_fit(tmp_path / "head.npz"), NO_CARDS)
    made = [decide(head, head.score(vector), "x") for vector in fresh]
    assert made[0] == decide(fitted, fitted.score(fresh[0]), "x")
    right = np.array([decision.condition for decision in made]) == [f"x/c{label}" for label in truth]
    confidence = np.array([decision.confidence for decision in made])
    assert 0.4 < right.mean() < 0.95
    # These photos all show a condition that has references, and the calibration expects some that do not.
    assert 0.55 * right.mean() < confidence.mean() < right.mean()
    assert right[confidence > np.median(confidence)].mean() > right.mean() + 0.05
    for decision in made:
        confidences = [confidence for _, confidence in decision.ranked]
        assert confidences == sorted(confidences, reverse=True)
        assert sum(confidences) < 1


@pytest.mark.parametrize("count", [1, 2, 10])
def test_a_tiny_library_diagnoses_nothing(count):
    vectors, labels = clusters(count, 1, 1)
    head = fit_head(references(vectors, labels), NO_CARDS)
    scores = head.score(vectors[0])._replace(plant=np.ones(1))
    assert decide(head, scores, "x").doubt is not None


def test_the_curve_rises_and_never_reaches_certainty():
    scores = np.repeat([0.2, 0.5, 0.9], 20)
    stated, right = rising_curve(scores, np.r_[np.arange(20) < 10, np.arange(20) < 6, np.ones(20)])
    assert stated == pytest.approx([0.35, 0.9])
    assert right == pytest.approx([16 / 40.5, 20 / 20.5])


def test_twins_are_grouped_and_no_group_crosses_a_split():
    vectors, labels = clusters(400, 1)
    vectors[1:100:2] = unit(vectors[0:100:2] + 0.2 * vectors[1:100:2])
    groups = twin_groups(vectors @ vectors.T).tolist()
    assert len(set(groups)) == 350
    parts = split_by_group([str(row) for row in range(400)], labels.tolist(), groups)
    assert len(set(zip(groups, parts, strict=True))) == 350
    assert [parts.count(part) for part in ("train", "validation", "test")] == pytest.approx(
        [280, 60, 60], abs=6
    )


def test_support_needs_forty_test_photos():
    assert is_supported(267)
    assert not is_supported(266)
