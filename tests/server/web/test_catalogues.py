"""The pages' files, read without a browser."""

import json
import re
from typing import get_args

import pytest

from agronomist.field.rules import RULES
from agronomist.schema import PhotoReport
from agronomist.schema.assessment import Reason
from agronomist.server.pages import PAGES, WEB, markup
from agronomist.wording import languages
from agronomist.wording.catalogue import FOLDER

CATALOGUES = {path.stem: json.loads(path.read_text("utf-8")) for path in (WEB / "locales").glob("*.json")}
ENGLISH = CATALOGUES["en"]
SCRIPTS = "\n".join(path.read_text("utf-8") for path in (WEB / "js").rglob("*.js"))
MARKUP = "\n".join(map(markup, PAGES.values()))


@pytest.mark.parametrize("language", languages()[1:])
def test_catalogues_have_the_same_keys_and_placeholders(language):
    def blanks(catalogue):
        """A language may have more plural forms than English, and may spell the count out in them."""
        own = {key: text for key, text in catalogue.items() if key in ENGLISH}
        assert all(re.search(r"\.(zero|two|few|many)$", key) for key in catalogue.keys() - own.keys())
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in own.items()}

    assert blanks(CATALOGUES[language]) == blanks(ENGLISH)
    assert all(text.strip() for text in CATALOGUES[language].values())


def test_every_key_that_the_pages_name_is_in_the_catalogue():
    named = re.findall(r'\bt\("([\w.]+)"', SCRIPTS) + re.findall(r'data-(?:text|name)="([\w.]+)"', MARKUP)
    assert len(named) > 200
    assert [key for key in named if key not in ENGLISH and f"{key}.other" not in ENGLISH] == []


def test_the_servers_reasons_photo_issues_and_rules_are_worded():
    (issues,) = get_args(PhotoReport.model_fields["issues"].annotation)
    # First aid has its own layout, and only a survey has unreadable photos.
    reasons = set(get_args(Reason)) - {"emergency", "unreadable"}
    codes = {"reason": reasons, "retake": get_args(issues), "rule": [rule.id for rule in RULES]}
    wanted = {f"{group}.{code}" for group, members in codes.items() for code in members}
    assert wanted - ENGLISH.keys() == set()


def test_nothing_parses_text_as_html_or_is_inline():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|setHTML|document\.write|\beval\(", SCRIPTS)
    assert not re.search(r"\sstyle=|\son\w+=|<style|<script(?![^>]*\ssrc=)|//", MARKUP)


def test_the_message_codes_that_the_scripts_know_exist():
    codes = re.findall(r'"([a-z]+(?:-[a-z]+)+)"', (WEB / "js/answer/advice.js").read_text("utf-8"))
    entries = "\n".join(path.read_text("utf-8") for path in FOLDER.glob("en/*.ftl"))
    assert len(codes) > 12
    assert [code for code in codes if not re.search(f"^{code} =", entries, re.M)] == []
