"""The comparison's tables, from its log."""

from pathlib import Path

from agronomist.evaluation.estimates import Estimate, rate
from agronomist.evaluation.log import read_log
from agronomist.evaluation.results import Cell, Results, Table, results_of
from agronomist.evaluation.weighing.run import WeighingSample
from agronomist.evaluation.weighing.simulation import ERRORS

_MEASURES = {"top1": "Top-1", "answered": "Answered", "right": "Right, of those", "wrong": "Answered wrongly"}
_NOTE = (
    "This is a simulation. The photos are real; the observer and the weather are not. Its plants and "
    "the cards' signs are both model-written, so expect less in a real field. An n counts visits, not photos."
)


def _at_each_error(**kinds: str) -> dict[str, str]:
    return {
        f"{kind} {error}": f"{title}, {error}% wrong" for kind, title in kinds.items() for error in ERRORS
    }


_TABLES = {
    "A photo and more": (
        {"photo": "Photo alone", "crop": "With the crop"}
        | _at_each_error(typed="One sentence", questions="Three questions", weather="Weather"),
        ("top1", "answered", "right"),
    ),
    "A photo that is right at 80% or more, and something false": (
        {
            "false sign": "A false sign",
            "false sentence": "A rival's whole sentence",
            "false weather": "Weather",
        },
        ("answered", "wrong"),
    ),
    "A photo of a condition whose references are left out, with the crop": (
        {"stranger": "Photo alone", "stranger typed": "One true sentence"}
        | {f"stranger questions {error}": f"Three questions, {error}% wrong" for error in ERRORS},
        ("top1", "wrong"),
    ),
    'No photo, where an answer is "consistent with"': (
        _at_each_error(key="Five questions", described="One true sentence, then five questions"),
        ("top1", "answered", "right"),
    ),
}


def summarise(path: Path) -> Results:
    run = read_log(path, WeighingSample)
    samples, figures, tables = list(run.samples.values()), dict[str, Estimate](), []
    for title, (kinds, measures) in _TABLES.items():
        rows: list[list[Cell]] = []
        for kind, label in kinds.items():
            found = _measured(samples, kind)
            figures |= {f"{kind.replace(' ', '_')}.{name}": found[name] for name in measures}
            rows.append([label, *(found[name] for name in measures)])
        tables.append(
            Table(title=title, columns=["Evidence", *map(_MEASURES.get, measures)], rows=rows, brief=True)
        )
    return results_of(run, figures=figures, tables=tables, notes=[_NOTE])


def _measured(samples: list[WeighingSample], kind: str) -> dict[str, Estimate]:
    visits = [(s.group, v.first == s.truth, v.answered) for s in samples for v in s.verdicts.get(kind, ())]
    groups, answered = [group for group, _, _ in visits], [visit for visit in visits if visit[2]]
    return {
        "top1": rate((right for _, right, _ in visits), groups),
        "answered": rate((given for _, _, given in visits), groups),
        "right": rate((right for _, right, _ in answered), [group for group, _, _ in answered]),
        "wrong": rate((given and not right for _, right, given in visits), groups),
    }
