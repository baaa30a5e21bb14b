import json
import re
import sys

import pytest

from agronomist import Agronomist, Case

FIELD = Case(
    ask="How do I manage late blight on tomato? The plot is at -1.29173, 36.82081.",
    location={"latitude": -1.29173, "longitude": 36.82081},
)


@pytest.fixture
def tools(tmp_path):
    echo = "import json; print(json.dumps(dict(moisture=17.25, cell=[-1.292, 36.821])))"
    number = {"type": "number"}
    tool = {
        "name": "probe",
        "description": "Soil moisture at a point.",
        "command": [sys.executable, "-c", echo, "--lat={latitude}", "--lon={longitude}"],
        "parameters": {"type": "object", "properties": {"latitude": number, "longitude": number}},
        "flows": ["management"],
    }
    (tmp_path / "tools.json").write_text(json.dumps({"tools": [tool]}))
    return tmp_path / "tools.json"


def test_a_trace_keeps_no_coordinates_and_still_replays(home, tools):
    with Agronomist(tools=tools) as agronomist:
        trace = agronomist.traces.load(agronomist.assess(FIELD).trace)
        assert agronomist.replay(trace) == trace.assessment
    # A stage may take 1.29 seconds.
    stored = re.sub(
        r'"(stages": \{.*?\}|seconds": [\d.]+)', "", next(home.glob("traces/*/*.json")).read_text()
    )
    assert "17.25" in stored and "1.29" not in stored and "36.82" not in stored


def test_it_keeps_them_when_asked(home, tools):
    with Agronomist(tools=tools, trace_locations=True) as agronomist:
        trace = agronomist.traces.load(agronomist.assess(FIELD).trace)
    assert trace.calls[0].call.arguments == trace.case["location"] == FIELD.location.model_dump()
