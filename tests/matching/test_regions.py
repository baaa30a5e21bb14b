"""The second look, with encoders that see a starter's reference in the red parts of a picture."""

import numpy as np
import pytest
from PIL import Image

from agronomist.library.store import Library
from agronomist.matching.decision import decide
from agronomist.matching.matcher import load_matcher
from agronomist.matching.regions import WHOLE, View, look_again
from agronomist.vision.embeddings import DIMENSIONS, unit

GROUND = unit(np.random.default_rng(0).normal(size=DIMENSIONS))


@pytest.fixture
def look(fitted_home):
    head = load_matcher(Library(fitted_home)).head
    leaf = unit(head.references.vectors[head.references.conditions == "maize/common-rust"][0])

    def look(box):
        frame, seen = Image.new("RGB", (800, 800)), []
        frame.paste("red", box)

        def embed(image):
            seen.append(share := np.asarray(image)[..., 0].mean() / 255)
            return unit(share**0.5 * leaf + (1 - share) * 0.5 * GROUND)

        vector = embed(frame)
        view = look_again(frame, View(WHOLE, vector, head.score(vector)), head, embed)
        return view, decide(head, view.scores), len(seen)

    return look


def test_a_small_leaf_is_matched_where_it_lies(look):
    view, decision, _ = look((500, 100, 700, 300))
    assert view.box == (0.625, 0.125, 0.875, 0.375)
    assert decision.condition == "maize/common-rust"


def test_a_leaf_that_fills_the_frame_costs_no_second_look(look):
    view, _, looks = look((0, 0, 800, 800))
    assert (view.box, looks) == (WHOLE, 1)


def test_the_search_stops_where_no_region_is_nearer(look):
    view, _, looks = look((0, 0, 0, 0))
    assert (view.box, looks) == (WHOLE, 10)
