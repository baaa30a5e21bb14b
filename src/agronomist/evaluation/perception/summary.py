"""Axis A's tables and gates, from a log."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from agronomist.evaluation.estimates import Estimate, rate
from agronomist.evaluation.log import Run, read_log
from agronomist.evaluation.perception import plots
from agronomist.evaluation.perception.calibration import calibrated, for_the_agent
from agronomist.evaluation.perception.changes import NAMES
from agronomist.evaluation.perception.left_out import SOURCE_AND_CONDITION, SOURCE_MISREAD, STATED
from agronomist.evaluation.perception.measures import F1, PRECISION, RECALL, Measures
from agronomist.evaluation.perception.sample import PhotoSample
from agronomist.evaluation.photos import NOT_A_PLANT, STRATA
from agronomist.evaluation.results import Cell, Gate, Results, Table, grouped, results_of
from agronomist.library.splits import has_support

WEAK_BY = 0.10
VERY_SURE = 0.9
_TITLES = {
    "macro_f1": "Macro-F1",
    "weighted_f1": "Weighted F1",
    "top1": "Top-1",
    "top3": "Top-3",
    "macro_precision": "Macro precision",
    "macro_recall": "Macro recall",
    "abstention": "Abstained",
    "precision_answered": "Right, of those answered",
    "ece_before": "ECE before calibration",
    "ece": "ECE after calibration",
    "matcher_top1": "The matcher's top-1 on the same photos",
    "top1_with_photos": "Top-1 among conditions that have photos",
    "side": "Healthy or sick, right",
    "twins": "Photos that had a twin among the references",
    "top1_without_twins": "Top-1 on the photos that had none",
}
_BY_STRATUM = (
    "macro_f1",
    "top1",
    "top1_with_photos",
    "top3",
    "side",
    "abstention",
    "precision_answered",
    "ece_before",
    "ece",
)


def summarise(path: Path) -> Results:
    run = read_log(path, PhotoSample)
    settings = run.header.configuration
    parts = grouped(calibrated(list(run.samples.values())), lambda sample: sample.part)
    tested = parts.get("test", [])
    whole = Measures(tested)
    figures = _figures(whole) | {
        "weighted_f1": whole.averaged(F1, "weighted"),
        "macro_precision": whole.averaged(PRECISION),
        "macro_recall": whole.averaged(RECALL),
        "twins": rate(sample.twin for sample in tested),
    }
    if _keeps_twins(run) and any(sample.twin for sample in tested):
        unseen = [sample for sample in tested if not sample.twin]
        figures["top1_without_twins"] = rate((s.right for s in unseen), [s.group for s in unseen])
    if any(sample.matcher_first for sample in tested):
        matched = (sample.matcher_first == sample.truth for sample in tested)
        figures["matcher_top1"] = rate(matched, [sample.group for sample in tested])
    rows: list[list[Cell]] = [[title, figures[name]] for name, title in _TITLES.items() if name in figures]
    results = results_of(
        run,
        figures=figures,
        gates=_gates(figures, tested, settings.get("covered", [])) if settings.get("split") == "test" else [],
        tables=[Table(title="A. Perception", columns=["Measure", "Result"], rows=rows, brief=True)],
        notes=_notes(run, len(parts.get("validation", []))),
    )
    if tested:
        results.plots += [plots.reliability(tested), plots.risk_coverage(tested), plots.confusion(tested)]
        _add_strata(results, whole)
        results.tables.append(_classes(tested, settings))
    _add_every_plant(results, [*tested, *parts.get("outside", [])])
    _add_outside(results, parts.get("outside", []))
    _add_left_out(results, parts.get("left_out", []))
    _add_sources(results, parts.get("left_out", []))
    _add_robustness(results, tested, parts.get("changed", []))
    return results


def _figures(measures: Measures) -> dict[str, Estimate]:
    return {
        "macro_f1": measures.macro_f1,
        "top1": measures.top1,
        "top1_with_photos": measures.top1_with_photos,
        "top3": measures.top3,
        "side": measures.side,
        "abstention": measures.abstained,
        "precision_answered": measures.precision_answered,
        "ece_before": measures.ece(after=False),
        "ece": measures.ece(after=True),
    }


def _gates(figures: dict[str, Estimate], tested: Sequence[PhotoSample], covered: list[str]) -> list[Gate]:
    wanted = [(_TITLES["macro_f1"], figures["macro_f1"], 0.55)]
    for crop in covered:
        own = Measures([sample for sample in tested if sample.strata.get("crop") == crop])
        wanted.append((f"Macro-F1 on {crop}", own.macro_f1, 0.35))
    wanted.append((_TITLES["precision_answered"], figures["precision_answered"], 0.85))
    return [Gate(axis="A", name=n, estimate=e, bound="at least", threshold=least) for n, e, least in wanted]


def _add_strata(results: Results, whole: Measures) -> None:
    for key in ("crop", "kind", *STRATA):
        values = grouped((s for s in whole.samples if key in s.strata), lambda s: s.strata[key])  # noqa: B023
        if len(values) < 2:
            continue
        found = {value: _figures(Measures(samples)) for value, samples in values.items()}
        scores = {value: figures["macro_f1"].value or 0 for value, figures in found.items()}
        best, worst = (pick(scores, key=scores.__getitem__) for pick in (max, min))
        name = {"kind": "condition type", "quality": "photo quality"}.get(key, key.replace("_", " "))
        results.tables.append(
            Table(
                title=f"By {name}",
                columns=[name.capitalize(), *(_TITLES[figure] for figure in _BY_STRATUM)],
                rows=[[value, *(row[figure] for figure in _BY_STRATUM)] for value, row in found.items()],
                note=f"Macro-F1 gap, {best} to {worst}: {scores[best] - scores[worst]:.3f}.",
            )
        )
        results.weak += [
            f"Weak {name}: {value}, with macro-F1 {found[value]['macro_f1']}."
            for value, score in scores.items()
            if score <= (whole.macro_f1.value or 0) - WEAK_BY
        ]


def _classes(tested: Sequence[PhotoSample], settings: dict[str, Any]) -> Table:
    truths, answers = [str(s.truth) for s in tested], [sample.first for sample in tested]
    counts, references = Counter(truths), settings.get("reference_counts", {})
    names = sorted(counts)
    scores = [
        2 * sum(s.right for s in tested if s.truth == n) / (counts[n] + answers.count(n)) for n in names
    ]
    rows: list[list[Cell]] = [
        [
            name,
            references.get(name, 0),
            "supported" if has_support(references.get(name, 0), counts[name]) else "screening only",
            Measures([sample for sample in tested if sample.first == name]).top1,
            Measures([sample for sample in tested if sample.truth == name]).top1,
            f"{score:.3f}",
        ]
        for name, score in zip(names, scores, strict=True)
    ]
    columns = ["Condition", "References", "Standing", "Precision", "Recall", "F1"]
    return Table(title="Every class", columns=columns, rows=rows)


def _add_every_plant(results: Results, samples: Sequence[PhotoSample]) -> None:
    """As a user meets it: nobody knows beforehand whether a photo's condition has references."""
    alone = [sample for sample in samples if sample.stated]
    told = [sample.model_copy(update=dict(sample.stated)) for sample in samples if sample.stated]
    groups = [sample.group for sample in alone]

    def column(own: Sequence[PhotoSample]) -> dict[str, Estimate]:
        wrong = [bool(sample.answered and not sample.right) for sample in own]
        sure = [(sample.confidence or 0) >= VERY_SURE for sample in own]
        named = [sample for sample in own if sample.truth]
        return {
            "Diagnosed rightly": rate((bool(sample.answered and sample.right) for sample in own), groups),
            "Diagnosed wrongly": rate(wrong, groups),
            f"Wrongly at {VERY_SURE:.0%} or more": rate(map(all, zip(wrong, sure, strict=True)), groups),
            "In the first three, of photos with a condition": Measures(named).top3,
        }

    if alone:
        without, stated = column(alone), column(told)
        rows: list[list[Cell]] = [[title, without[title], stated[title]] for title in without]
        columns = ["Measure", "No crop stated", "Crop stated"]
        title = "Every photo of a known crop, with references or not"
        results.tables.append(Table(title=title, columns=columns, rows=rows, brief=True))


def _add_sources(results: Results, left_out: Sequence[PhotoSample]) -> None:
    by_error = grouped(left_out, lambda sample: sample.change)
    rows: list[list[Cell]] = []
    for title, stated in (("Not stated", ""), ("Stated", STATED)):
        shown, lost = (by_error.get(error + stated, []) for error in (SOURCE_MISREAD, SOURCE_AND_CONDITION))
        for photos, samples in (
            ("All", [*shown, *lost]),
            ("Of a condition that another source shows", shown),
        ):
            if samples:
                own = Measures(samples)
                rows.append(
                    [title, photos, own.top1, own.answered, own.precision_answered, own.ece(after=True)]
                )
    if rows:
        columns = ["Crop", "Photos", "Top-1", "Answered", "Right, of those answered", "ECE"]
        note = "Photos whose source was taken out of the references, and whose crop another source shows."
        results.tables.append(
            Table(title="A source left out", columns=columns, rows=rows, note=note, brief=True)
        )


def _add_outside(results: Results, outside: Sequence[PhotoSample]) -> None:
    rows: list[list[Cell]] = []
    for kind, samples in grouped(outside, lambda sample: sample.strata["kind"]).items():
        name = "non_plants" if kind == NOT_A_PLANT else "outside_plants"
        results.figures[name] = Measures(samples).answered
        rows.append(["Not a plant" if kind == NOT_A_PLANT else "A plant", "all", results.figures[name]])
        sources = grouped(samples, lambda sample: sample.strata.get("source", ""))
        rows += [["", source, Measures(own).answered] for source, own in sources.items() if len(sources) > 1]
    if rows:
        columns = ["Photo", "Source", "Given a diagnosis"]
        results.tables.append(Table(title="Outside the references", columns=columns, rows=rows, brief=True))


def _add_left_out(results: Results, left_out: Sequence[PhotoSample]) -> None:
    rows: list[list[Cell]] = []
    for title, samples in grouped(left_out, lambda sample: sample.change).items():
        by_name = grouped(samples, lambda sample: sample.strata["left out"])
        errors = {name: sum(bool(sample.misread) for sample in own) for name, own in by_name.items()}
        worst = max(errors, key=errors.__getitem__)
        estimate = rate((bool(sample.misread) for sample in samples), [sample.group for sample in samples])
        rows.append([title, estimate, errors[worst] and f"{worst}, {errors[worst]} of {len(by_name[worst])}"])
    if rows:
        columns = ["Error", "Rate", "Most errors"]
        results.tables.append(
            Table(title="Left out of the references", columns=columns, rows=rows, brief=True)
        )


def _add_robustness(results: Results, tested: Sequence[PhotoSample], changed: Sequence[PhotoSample]) -> None:
    if not changed:
        return
    names = {sample.id.removeprefix(f"{sample.change} ") for sample in changed}
    by_change = grouped(changed, lambda sample: sample.change)
    sets = {plots.UNCHANGED: Measures([sample for sample in tested if sample.id in names])}
    sets |= {name: Measures(by_change[name]) for name in NAMES if name in by_change}
    figures = {
        name: {"top-1": one.top1, "answered": one.answered, "right, of those": one.precision_answered}
        for name, one in sets.items()
    }
    rows: list[list[Cell]] = [[name, *row.values()] for name, row in figures.items()]
    columns = ["Change", "Top-1", "Answered", "Right, of those answered"]
    results.tables.append(Table(title="Robustness", columns=columns, rows=rows))
    results.plots += plots.robustness(figures)


def _keeps_twins(run: Run[PhotoSample]) -> bool:
    """A trained classifier or a model alone, as opposed to references or a probe fitted for this run."""
    settings, system = run.header.configuration, run.header.system
    return bool(settings.get("alone")) or (
        system.kind == "baseline" and system.model != settings.get("baseline")
    )


def _notes(run: Run[PhotoSample], validation: int) -> list[str]:
    settings, kind = run.header.configuration, run.header.system.kind
    source = "the installed library" if settings.get("references") == "library" else "the train split"
    twins = settings.get("twins_found", settings.get("twins_removed", 0))
    learnt = f"References: {source}, less any twin of a photo read ({twins:,})."
    if _keeps_twins(run):
        learnt = (
            f"No twin was removed, since weights keep what they learnt. Twins of a photo read in {source}: "
            f"{twins:,}. If the weights were trained on those, the scores are too high."
        )
    groups = " or ".join(settings.get("grouped_by", []))
    notes = [f"The {settings.get('split')} split, with groups by {groups}. {learnt}"]
    if kind == "built-in":
        notes.append("Confidence is the library's own, which is cautious on photos from its own sources.")
    else:
        notes.append(f"Confidence is calibrated on {validation:,} validation photos, if 20 got a condition.")
    if kind in ("served", "local"):
        shown = "with no references" if settings.get("alone") else "among the matcher's candidates"
        notes.append(f"These are the model's own choices, {shown}; a user usually gets the matcher's.")
        if not settings.get("alone") and settings.get("references") == "library":
            fitted = for_the_agent(run.header.system.name, list(run.samples.values()))
            too_few = "The agent got no calibration: the model left the matcher's choice under 20 times."
            notes.append("The agent now uses this calibration." if fitted else too_few)
    if not settings.get("covered"):
        notes.append("No crop is declared fully covered, so the gate on each such crop does not apply.")
    return notes
