"""Writing files for a user: whole or not at all, with a clear error, and safe in a spreadsheet."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from agronomist.schema import InputError


def spreadsheet_text(text: str) -> str:
    """One line that a spreadsheet shows rather than runs."""
    text = " ".join(text.splitlines())
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}); choose another --out.") from error


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """The old file stands until the new one is whole."""
    draft = path.with_name(f".{path.name}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft of a file that the user named."""
    with writing(path), drafting(path) as stream:
        yield stream


def newer(path: Path, version: object) -> InputError:
    return InputError(f"{path}: was written by a newer release (format {version}); upgrade agronomist.")
