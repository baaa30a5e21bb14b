import numpy as np
import pytest

from agronomist.vision.encoders import open_mapped, open_session
from agronomist.vision.onnx_graph import Graph
from agronomist.vision.outline import outline_of

INPUT = {"x": np.ones((1, 64), np.float32)}


def write_model(path, width=256):
    graph, weight = Graph(), np.random.default_rng(width).normal(size=(width, 64))
    graph.output(graph.int8_linear("x", weight, np.zeros(width)), "y")
    path.write_bytes(graph.serialise("x", [1, 64]))
    return path


def gives_the_same(session, model):
    return np.array_equal(session.run(None, INPUT), open_session(model).run(None, INPUT))


@pytest.fixture
def model(tmp_path):
    return write_model(tmp_path / "model.onnx")


def test_an_outline_holds_no_matrix_and_gives_the_same_result(model):
    outline = outline_of(model)
    assert outline.stat().st_size < model.stat().st_size / 4
    assert gives_the_same(open_session(outline), model)


def test_a_replaced_model_gets_a_new_outline(model):
    outline_of(model)
    assert gives_the_same(open_session(outline_of(write_model(model, width=512))), model)


def test_a_damaged_outline_is_passed_over(model):
    outline_of(model).write_bytes(b"damaged")
    assert gives_the_same(open_mapped(model, 1), model)


def test_a_linked_model_opens(model, tmp_path):
    (link := tmp_path / "cache" / "model.onnx").parent.mkdir()
    link.symlink_to(model)
    assert gives_the_same(open_mapped(link, 1), model)
