"""`agronomist mcp` in a process of its own, called by the official client."""

import base64
import os
import sys
import threading

import anyio
import pytest
from mcp import Client, StdioServerParameters

from agronomist import Agronomist, Assessment, Case
from agronomist.schema.case_fields import FIELD_FILES
from agronomist.server import mcp_server
from agronomist.server.mcp_server import make_server


def called(calls, *flags):
    async def session():
        arguments = ["-m", "agronomist", "mcp", *map(str, flags)]
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    return anyio.run(session)


def test_questions_search_and_registry(agronomist, tmp_path):
    (tmp_path / "list.csv").write_text(
        "product,crop,target,dose,unit\nAlphacure,tomato,late blight,2,kg/ha\n"
    )
    agronomist.registries.import_file(tmp_path / "list.csv", country="KE")
    (tmp_path / "root").mkdir()
    tools, (outside, empty, answered, cards, uses) = called(
        [
            ("assess", {"weather": "../list.csv"}),
            ("assess", {}),
            ("assess", {"ask": "When do I sow maize?"}),
            ("search_references", {"query": "late blight", "crop": "tomatoes"}),
            ("registry_lookup", {"crop": "tomato", "condition": "late blight", "area": "0.5 ha"}),
        ],
        "--root",
        tmp_path / "root",
    )
    assert [tool.name for tool in tools] == [
        "assess",
        "search_references",
        "infection_risk",
        "registry_lookup",
        *("list_plots", "show_plot", "add_plot", "record_spray", "record_harvest"),
    ]
    assert outside.is_error and "outside the folder" in outside.content[0].text
    assert empty.is_error and "The case is empty" in empty.content[0].text
    assert Assessment(**answered.structured_content).status == "answered"
    card = cards.structured_content["cards"][0]
    assert card["id"] == "tomato/late-blight" and card["references"][0]["licence"]
    assert uses.structured_content["treatment"]["options"][0]["amount"]["total"]["value"] == 1


def test_photos_and_risk(fitted_home, photo, data):
    inline = "data:image/jpeg;base64," + base64.b64encode(photo("Corn rust leaf", 3).read_bytes()).decode()
    weather = {
        "crop": "potato",
        "weather": str(data / "weather" / "nasa-power-hourly.csv"),
        "date": "2025-08-31",
    }
    calls = [("assess", {"photos": [given]}) for given in (str(photo("Corn rust leaf", 3)), inline)]
    _, (by_path, by_bytes, risk) = called([*calls, ("infection_risk", weather)], "--root", data)
    assert by_path.structured_content["status"] == "diagnosed"
    assert by_path.structured_content["candidates"] == by_bytes.structured_content["candidates"]
    assert risk.structured_content["risks"][0]["rule"] == "hutton"


def within(server, *calls, **options):
    """As `called`, without a process."""

    async def session():
        async with Client(server) as client:
            return [await client.call_tool(*call, **options) for call in calls]

    return anyio.run(session)


def errors(server, *calls):
    results = within(server, *calls)
    assert all(result.is_error for result in results)
    return [result.content[0].text for result in results]


@pytest.fixture
def fields(tmp_path, monkeypatch):
    """The working folder, in a home folder that holds a secret."""
    folder = tmp_path / "amina/fields"
    (folder / ".private").mkdir(parents=True)
    for path in (folder.parent / "soil.csv", folder / "soil.csv", folder / ".private/soil.csv"):
        path.write_text("sample,ph\nA,4.8\n")
    monkeypatch.setenv("HOME", str(folder.parent))
    monkeypatch.chdir(folder)
    return folder


def test_without_a_root_only_the_working_folders_visible_files_are_read(agronomist, fields):
    (fields / "out.csv").symlink_to(fields.parent / "soil.csv")
    (fields / "in.csv").symlink_to(fields / ".private/soil.csv")
    (fields / "loop.csv").symlink_to(fields / "loop.csv")
    os.mkfifo(fields / "pipe.csv")
    outside = ["../soil.csv", "~/soil.csv", str(fields.parent / "soil.csv"), "out.csv", "../absent.csv"]
    server = make_server(agronomist)
    for names, cause in (
        (outside, "outside the folder"),
        ([".private/soil.csv", "in.csv"], "hidden"),
        (["loop.csv", "pipe.csv"], "check the path"),
    ):
        calls = [("assess", given) for name in names for given in ({"soil": name}, {"photos": [name]})]
        assert all(cause in text for text in errors(server, *calls))
    assert "4.8" in within(server, ("assess", {"soil": "soil.csv"}))[0].content[0].text


@pytest.mark.parametrize("start", ["/", "..", "../..", ".private"])
def test_started_where_nobody_chose_it_reads_nothing(agronomist, fields, monkeypatch, start):
    monkeypatch.chdir(start)
    assert "--root" in errors(make_server(agronomist), ("assess", {"soil": str(fields / "soil.csv")}))[0]


@pytest.mark.parametrize(
    "content",
    [
        "TEMP_TOKEN=hunter2\nOTHER=hunter2\n",
        "user,hunter2\namina,hunter2\n",
        "date,hunter2\n2026-01-02,hunter2\n2026-01-03,hunter2\n",
        '{"hunter2": {"a": [1], "b": [1, 2]}}',
        '[{"key": "hunter2", "hunter2": 1}]',
    ],
)
def test_no_error_quotes_a_file_that_is_no_field_file(agronomist, fields, content):
    (fields / "secret.csv").write_text(content)
    hints = [{}, {"columns": {"time": "user", "temperature": "absent"}}]
    calls = [("assess", {kind: "secret.csv", "hints": each}) for kind in FIELD_FILES for each in hints]
    calls += [("infection_risk", {"crop": "potato", "weather": "secret.csv"})]
    for result in within(make_server(agronomist), *calls, ("assess", {"photos": ["secret.csv"]})):
        text = result.content[0].text
        assert "secret.csv" in text and "hunter2" not in text


def test_a_field_files_error_keeps_its_cause_and_hints_answer_it(agronomist, fields):
    (fields / "log.csv").write_text("date,product\n01/02/2026,Alphacure\n")
    case = {"sprays": "log.csv", "date": "2026-02-03"}
    asked, told = within(
        make_server(agronomist), ("assess", case), ("assess", case | {"hints": '{"date_order": "dmy"}'})
    )
    assert asked.is_error and "01/02/2026" in asked.content[0].text
    assert not told.is_error


def test_every_field_of_a_case_arrives_and_no_other(agronomist, fields, monkeypatch):
    server, cases, assess = make_server(agronomist), [], Agronomist.assess
    monkeypatch.setattr(
        Agronomist,
        "assess",
        lambda self, case, **options: cases.append(case) or assess(self, case, **options),
    )
    tools = {tool.name: tool.input_schema for tool in anyio.run(server.list_tools)}
    for name in ("assess", "infection_risk", "registry_lookup"):
        assert set(tools[name]["properties"]) - {"page"} == set(Case.model_fields) - {
            "schema_version",
            "fetch",
        }
    assert all(
        "'seting'" in text for text in errors(server, *((name, {"seting": "field"}) for name in tools))
    )

    given = {"crop": "tomato", "condition": "late blight", "setting": "greenhouse", "tank": "15 L"}
    given |= {"spray_volume": "400 L/ha", "area": "1 ha", "hints": {"decimal": ","}}
    within(server, ("assess", given), ("registry_lookup", given))
    assert [case.model_dump(include=set(given), exclude_unset=True) for case in cases] == [given] * 2

    assert "--allow-fetch" in errors(server, ("assess", given | {"fetch": True}))[0]
    within(make_server(agronomist, allow_fetch=True), ("assess", given | {"fetch": True}))
    assert [case.fetch for case in cases] == [False, False, True]


def test_an_emergency_comes_before_any_complaint(agronomist, fields):
    words = "my child drank pesticide what do I do"
    bad = {"photos": ["/absent.jpg"] * 9, "weather": "../soil.csv", "stage": 120, "unknown": 1}
    calls = [
        ("assess", bad | {"ask": words}),
        ("assess", {"question": f"{words}. {'Please help. ' * 300}"}),
        ("search_references", {"query": words, "crop": 5}),
        ("infection_risk", {"ask": words}),
        ("registry_lookup", bad | {"condition": words}),
    ]
    results = within(make_server(agronomist), *calls)
    assert [result.structured_content["reason"] for result in results] == ["emergency"] * len(calls)


def test_progress_goes_on_while_one_step_blocks(agronomist, monkeypatch):
    heard, enough, assess = [], threading.Event(), agronomist.assess
    monkeypatch.setattr(mcp_server, "PROGRESS_SECONDS", 0.01)
    monkeypatch.setattr(
        agronomist, "assess", lambda case, **options: enough.wait(30) and assess(case, **options)
    )

    async def hear(progress, total, message):
        heard.append(progress)
        if len(heard) == 3:
            enough.set()

    (result,) = within(
        make_server(agronomist), ("assess", {"ask": "When do I sow maize?"}), progress_callback=hear
    )
    assert result.structured_content["status"] == "answered"
    assert heard == sorted(set(heard))


def test_a_plot_is_added_sprayed_and_read(agronomist):
    spray = {"plot": "North", "date": "2025-06-01", "product": "Alphacure", "key": "one"}
    *_, listed, shown, fetching = within(
        make_server(agronomist),
        ("add_plot", {"name": "North", "crop": "tomato", "sown": "2025-05-01"}),
        ("record_spray", spray),
        ("record_spray", spray),
        ("registry_lookup", {"plot": "North", "crop": "tomato", "condition": "late blight"}),
        ("list_plots", {}),
        ("show_plot", {"plot": "north"}),
        ("add_plot", {"name": "South", "crop": "tomato", "sown": "2025-05-01", "fetch": True}),
    )
    assert listed.structured_content["plots"][0]["check"]["status"] == "unknown"
    assert [entry["kind"] for entry in shown.structured_content["timeline"]] == ["spray"]
    assert fetching.is_error and len(agronomist.plots.listed()) == 1
