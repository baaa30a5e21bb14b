"""Whole answers, word for word. After a change of wording, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
import re
from pathlib import Path

import pytest

from agronomist import Agronomist, Case
from agronomist.wording import languages

HERE = Path(__file__).parent
INPUTS = HERE / "inputs"
WEATHER = {"weather": HERE.parent / "field" / "stations" / "clean.csv", "date": "2025-06-26"}
BLIGHT = {"crop": "tomato", "condition": "late blight", "ask": "What can I spray?", "date": "2026-06-05"}
ENGLISH_WORD = re.compile(
    r"\b(the|and|with|is|are|of|from|not|days?|hours?|leaf|leaves|blight|rust|rain|soil|high|low|tomato|potato)\b"
)
QUESTIONS = {
    "management": "How do I control late blight on tomato?",
    "cause": "What causes rice blast?",
    "symptoms": "What does bean rust look like?",
    "difference": "How do I tell early blight from late blight on potato?",
    "leads": "My tomato leaves have brown spots with rings",
    "overview": "insects in okra",
    "practice": "What spacing for cabbage?",
    "fertiliser": "How much urea for wheat?",
    "notifiable": "How do I manage greening in citrus?",
    "no-crop": "How do I manage late blight?",
    "one-crop": "How do I control hispa?",
    "other-crop": "How do I grow saffron?",
    "no-card": "Why do my tomatoes hum?",
    "price": "What is the price of onions?",
    "eating": "Is it safe to eat?",
    "food": "Can I eat cassava leaves?",
    "forecast": "Will it rain tomorrow?",
    "no-registry": "Which fungicide for late blight on tomato?",
    "no-field-data": "What is my soil pH?",
    "emergency": "my child drank pesticide what do I do",
    "emergency-swahili": "mbuzi wangu amekula sumu ya panya",
}
FIELD = {
    "risk": {"crop": "potato", "ask": "Is there a risk of late blight?", **WEATHER},
    "no-rule": {"crop": "cassava", "ask": "Is there a risk of disease?", **WEATHER},
    "supports": {"crop": "tomato", "condition": "late blight", **WEATHER},
    "stale": {"crop": "potato", **WEATHER, "date": "2025-09-01"},
    "rain": {"weather": INPUTS / "rain-tenths.csv", "date": "2026-06-05"},
    "soil": {"soil": INPUTS / "soil-optimum-row.csv", "date": "2026-06-05"},
    "indices": {"indices": INPUTS / "ndvi.csv", **WEATHER},
    "telemetry": {"telemetry": INPUTS / "telemetry-hard-space.csv", "date": "2026-06-05"},
}
TREATMENT = {
    "grounded": BLIGHT | {"area": "0.5 ha", "tank": "15 L"},
    "harvest": BLIGHT | {"harvest": "2026-06-15"},
    "log": BLIGHT | {"sprays": INPUTS / "sprays-tank-mix.csv"},
    "other-country": BLIGHT | {"country": "France"},
    "not-mapped": BLIGHT | {"condition": "early blight"},
    "no-condition": BLIGHT | {"condition": None},
}


def written(name, result):
    treatment = result.treatment
    parts = {
        "summary": [result.summary],
        "claim": [f"{claim.text} {claim.evidence}" for claim in result.claims],
        "difference": [candidate.difference for candidate in result.candidates],
        "warning": result.warnings,
        "next": result.next_steps,
        "treatment": [treatment.explanation],
        "option": [
            f"{option.product}: {text}"
            for option in treatment.options
            for text in (*option.cautions, option.hazard_note, option.amount and option.amount.note)
            if text
        ],
        "excluded": [f"{one.product}: {one.explanation}" for one in treatment.excluded],
    }
    lines = [f"{part}: {text}" for part, texts in parts.items() for text in texts if text]
    return "\n".join([f"## {name}: {result.status}, {result.reason}", *lines, ""])


def check(name, text):
    path = HERE / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")


@pytest.mark.parametrize("name", ["questions", "field", "treatment"])
def test_answers_without_a_photo(name):
    agronomist = Agronomist(starter=False)
    cases = {"questions": {key: {"ask": ask} for key, ask in QUESTIONS.items()}, "field": FIELD}
    if name == "treatment":
        agronomist.registries.import_file(INPUTS / "registry-small.csv", country="KE")
    results = {key: agronomist.assess(Case(**fields)) for key, fields in cases.get(name, TREATMENT).items()}
    check(name, "\n".join(written(key, result) for key, result in results.items()))


@pytest.mark.parametrize("language", languages()[1:])
def test_no_english_is_left_in_another_language(language):
    agronomist = Agronomist(starter=False)
    agronomist.registries.import_file(INPUTS / "registry-small.csv", country="KE")
    asked = [{"ask": ask} for name, ask in QUESTIONS.items() if not name.startswith("emergency")]
    left = set()
    for fields in [*asked, *FIELD.values(), *TREATMENT.values()]:
        result = agronomist.assess(Case(**fields, language=language))
        text = re.sub(r"`.*?`|^##.*|\['.*'\]|^\w+:|--[\w-]+", "", written("", result), flags=re.M)
        left |= {line for line in text.splitlines() if ENGLISH_WORD.search(line)}
    assert left == set()


def test_answers_to_photos(agronomist, photo, data):
    rust, hand = photo("Corn rust leaf", 3), min((data / "photos" / "hands").rglob("*.webp"))
    cases = {
        "diagnosed": Case(photos=rust),
        "named-another": Case(photos=rust, crop="maize", condition="fall armyworm"),
        "other-crop": Case(photos=rust, crop="coffee"),
        "not-covered": Case(photos=rust, crop="cassava"),
        "not-a-plant": Case(photos=hand),
        "one-left-out": Case(photos=[rust, hand]),
    }
    text = "\n".join(written(key, agronomist.assess(case)) for key, case in cases.items())
    # Scores differ a little from one processor to the next, and with them the nearest references.
    check("photos", re.sub(r"\d+%|0\.\d\d|(?<=ref:)\w+", "N", text))
