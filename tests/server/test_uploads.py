import json
import tempfile

from agronomist.schema import Case, TableHints
from agronomist.schema.case_fields import case_fields
from agronomist.server.pages import WEB, markup
from agronomist.server.uploads import CaseForm
from agronomist.wording import Wording, say


def test_the_form_has_exactly_the_fields_of_a_case():
    names = {*Case.model_fields, *TableHints.model_fields} - {"schema_version", "hints"}
    repeated = {"columns", "units", "sites", "signs", "tests"}
    of_case = {name[:-1] if name in repeated else name for name in names}
    assert CaseForm.model_fields.keys() == of_case | {"consent", "contributor", "licence"}


def test_an_avif_is_read_and_held_to_the_pixel_limit(start_api, picture):
    api = start_api(max_megapixels=1)
    small, wide = (
        api.post("/v1/assessments", files={"photos": ("leaf.avif", picture(size, "AVIF", speed=10))})
        for size in ((320, 240), (2000, 502))
    )
    assert (small.json()["photos"][0]["width"], wide.status_code) == (320, 413)


def test_no_upload_touches_a_temporary_file(api, monkeypatch):
    for name in ("TemporaryFile", "NamedTemporaryFile", "mkdtemp", "mkstemp"):
        monkeypatch.setattr(tempfile, name, None)
    soil = b"sample,ph\nA,4.8\n"
    reply = api.post("/v1/assessments", files={"soil": ("lab.csv", soil)})
    assert "4.8" in reply.text
    large = api.post("/v1/assessments", files={"photos": ("large.jpg", bytes(3 * 2**20))})
    assert (large.status_code, "large.jpg" in large.json()["detail"]) == (422, True)


def test_each_reader_is_told_of_their_own_field_and_file(api):
    def problem(headers, **sent):
        return api.post("/v1/assessments", headers=headers, **sent).json()

    page, log = (
        {"Agronomist-Door": "page"},
        {"sprays": ("Plot 4.csv", b"date,product\n01/02/2026,Alphacure\n")},
    )
    on_page, in_api = (problem(headers, files=log, data={"date": "2026-02-03"}) for headers in (page, {}))
    assert "Plot 4.csv" in on_page["detail"] and "“Date order”" in on_page["detail"]
    assert "date_order" in in_api["detail"] and "--" not in in_api["detail"] + on_page["detail"]
    assert on_page["message"] == in_api["message"]
    assert "Plot 4.csv" in json.dumps(in_api["message"]["args"])
    stage = problem(page, data={"ask": "Why?", "stage": "120"})
    assert stage["detail"] == "“Growth stage (BBCH)”: must be at most 99."


def test_the_page_has_each_field_under_the_label_that_errors_give_it():
    page, labels = markup("index"), json.loads((WEB / "locales/en.json").read_bytes())
    # Signs and tests are given under an answer, and the language in the menu.
    for name in case_fields().keys() - {"photos", "sign", "test", "language"}:
        called = Wording(door="page")(say("entry-field", field=name, part=None))
        assert f'name="{name}"' in page
        assert labels[f"form.{name}"].startswith(called.strip("“”"))
