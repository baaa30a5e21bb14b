"""The time of one answer from a new process: `python -m benchmarks.cold PHOTO [--against SRC]`.

`SRC` is the `src` folder of another version, and the two take turns. Both have their bytecode cached, as an
installed wheel has, and the encoders are already converted. Times are medians, in seconds.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

OURS = Path(__file__).parents[1] / "src"
QUESTION = "How do I control late blight on tomato?"


class Cost(NamedTuple):
    cpu: float
    seconds: float
    megabytes: float


def cost_of(command: list[str], environment: dict[str, str], stderr: int | None = None) -> Cost:
    started = time.perf_counter()
    child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=stderr)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1000)


def answer(source: Path, home: Path, arguments: list[str]) -> Cost:
    environment = os.environ | {"PYTHONPATH": str(source), "AGRONOMIST_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return cost_of([sys.executable, "-m", "agronomist", "assess", *arguments], environment)


def measure(sources: list[Path], arguments: list[str], runs: int, homes: int) -> None:
    times: dict[tuple[str, Path], list[Cost]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        # The first home is not timed: its answer compiles the bytecode and fetches any missing encoder.
        for number in range(homes + 1):
            for index, source in enumerate(sources):
                taken = answer(source, Path(scratch, f"{index}-{number}"), arguments)
                if number:
                    times["new home", source].append(taken)
        for _ in range(runs):
            for index, source in enumerate(sources):
                times["used home", source].append(answer(source, Path(scratch, f"{index}-0"), arguments))
    for (state, source), timed in times.items():
        cpu, wall, _ = map(statistics.median, zip(*timed, strict=True))
        print(f"  {state:9}  CPU {cpu:5.2f}  wall {wall:5.2f}  {source}", flush=True)


def main(photo: Path, against: Path | None, runs: int, homes: int) -> None:
    if against and not (against / "agronomist").is_dir():
        raise SystemExit(f"{against} holds no agronomist package")
    for name, arguments in (("photo", ["--", str(photo)]), ("question", ["--ask", QUESTION])):
        print(name, flush=True)
        measure([OURS, against] if against else [OURS], arguments, runs, homes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    parser.add_argument("--against", type=Path, metavar="SRC")
    parser.add_argument("--runs", type=int, default=9, help="answers to time in a used home")
    parser.add_argument("--homes", type=int, default=3, help="first answers to time, each in a new home")
    main(**vars(parser.parse_args()))
