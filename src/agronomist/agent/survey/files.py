"""A survey's record: JSONL or CSV, one line a photo, safe to cut off at any byte."""

import csv
import io
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from agronomist.agent.survey.rows import CAPTURE, Row, row_of
from agronomist.files import newer, replacing, spreadsheet_text, writing
from agronomist.schema import Assessment, Evidence, InputError

COLUMNS = (
    "path",
    "status",
    "reason",
    "condition_id",
    "confidence",
    "support",
    "runner_up",
    "runner_up_confidence",
    "crop",
    "photo_issues",
    "summary",
    "warnings",
    "field",
    "date",
    "latitude",
    "longitude",
    "schema_version",
)
_BOM = "\ufeff"


class SurveyFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_csv = path.suffix.lower() == ".csv"
        self._header = _csv_line(COLUMNS) if self.is_csv else b""
        self.rows: list[Row] = []
        whole = 0
        with path.open("a+b") as stream:
            stream.seek(0)
            for number, line in enumerate(stream, 1):
                if not line.endswith(b"\n") and self._is_torn(line, number):
                    break
                if row := self._parse(line, number):
                    self.rows.append(row)
                whole += len(line)
            stream.truncate(whole)
            if whole == 0:
                stream.write(self._header)

    def append(self, assessment: Assessment) -> None:
        line = _csv_line(_cells(assessment)) if self.is_csv else assessment.model_dump_json().encode() + b"\n"
        with writing(self.path), self.path.open("ab") as stream:
            stream.write(line)
        self.rows.append(row_of(assessment.model_dump(mode="json")))

    def forget(self, paths: Collection[str]) -> None:
        """Take these photos' lines out, so that they can be assessed again."""
        self._rewrite(paths, lambda path, line: b"")

    def locate(self, captures: Mapping[str, Evidence]) -> None:
        """Give these photos' lines the location that an earlier run was not asked to keep."""

        def located(path: str, line: bytes) -> bytes:
            if self.is_csv:
                cells = dict(zip(COLUMNS, next(csv.reader([line.decode()])), strict=True))
                return _csv_line((cells | captures[path].data["location"]).values())
            assessment = Assessment.model_validate_json(line.decode().removeprefix(_BOM))
            others = [each for each in assessment.evidence if each.id != CAPTURE]
            assessment.evidence = [*others, captures[path]]
            return assessment.model_dump_json().encode() + b"\n"

        self._rewrite(captures, located)

    def _rewrite(self, paths: Collection[str], edit: Callable[[str, bytes], bytes]) -> None:
        rows = []
        with replacing(self.path) as new, self.path.open("rb") as old:
            for number, line in enumerate(old, 1):
                if (row := self._parse(line, number)) and row.path in paths:
                    line = edit(row.path, line)
                    row = self._parse(line, number)
                new.write(line)
                rows += [row] if row else []
        self.rows = rows

    def _is_torn(self, line: bytes, number: int) -> bool:
        """Whether an unfinished last line is ours to discard, rather than someone else's text."""
        start = self._header if self.is_csv else b'{"schema_version":"1"'
        if number > 1 or start.startswith(line[: len(start)]):
            return True
        raise self._not_ours(number)

    def _parse(self, line: bytes, number: int) -> Row | None:
        try:
            text = line.decode().removeprefix(_BOM)
            if not text.strip():
                return None
            if not self.is_csv:
                item = json.loads(text)
                self._check_version(item["schema_version"])
                return row_of(item)
            cells = dict(zip(COLUMNS, next(csv.reader([text])), strict=True))
            if number > 1:
                self._check_version(cells["schema_version"])
                position = (
                    (float(cells["longitude"]), float(cells["latitude"])) if cells["latitude"] else None
                )
                return Row(cells["path"], cells["status"], cells["condition_id"], cells["crop"], position)
            if tuple(cells.values()) == COLUMNS:
                return None
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, csv.Error) as error:
            raise self._not_ours(number) from error
        raise self._not_ours(number)

    def _check_version(self, version: str) -> None:
        if int(version) > 1:
            raise newer(self.path, version)

    def _not_ours(self, number: int) -> InputError:
        return InputError(
            f"{self.path}: line {number} is not as a survey writes it, so the file was left alone; "
            "choose another --out."
        )


@contextmanager
def open_survey(path: Path) -> Iterator[SurveyFile]:
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0)
    with ExitStack() as stack:
        with writing(path):
            try:
                stack.enter_context(lock)
            except Timeout as error:
                message = f"{path}: another survey is writing it; wait, or choose another --out."
                raise InputError(message) from error
            file = SurveyFile(path)
        yield file


def _cells(assessment: Assessment) -> list[object]:
    first, second = [*assessment.candidates, None, None][:2]
    capture = next(each.data for each in assessment.evidence if each.id == CAPTURE)
    place = capture.get("location", {})
    return [
        assessment.photos[0].path,
        assessment.status,
        assessment.reason,
        *((first.condition_id, first.confidence, first.support) if first else (None, None, None)),
        *((second.condition_id, second.confidence) if second else (None, None)),
        assessment.crop,
        " ".join(assessment.photos[0].issues),
        assessment.summary,
        " ".join(assessment.warnings),
        *(capture["field"], capture.get("date"), place.get("latitude"), place.get("longitude")),
        assessment.schema_version,
    ]


def _csv_line(cells: Collection[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue().encode()
