"""The terminal door. Commands import what they need only when they run."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typer import Typer


def __getattr__(name: str) -> "Typer":
    # `app` is built on first use, so that `main` can set the process up before anything is imported.
    if name != "app":
        raise AttributeError(f"module 'agronomist.cli' has no attribute {name!r}")
    from agronomist.cli.commands import whole_app

    return whole_app()


def main() -> None:
    one_answer = sys.argv[1:2] == ["assess"]
    # Importing makes many objects and little garbage, so collecting as often as usual only costs time.
    gc.set_threshold(1_000_000 if one_answer else 50_000, 20, 100)
    # NumPy's idle threads would spin for 2^28 cycles after each product, on the cores that the encoders need.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    for stream in (sys.stdout, sys.stderr):
        # A console in a legacy code page must not crash on a name that it cannot show.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    from agronomist.cli.commands import assess_app, run, whole_app

    try:
        run(assess_app() if one_answer else whole_app())
    finally:
        if one_answer:
            # Its files are closed by now, and Python would search every object for garbage on the way out.
            gc.freeze()
