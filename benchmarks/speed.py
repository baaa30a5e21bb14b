"""Throughput, cold start and memory, against stock transformers: `python -m benchmarks.speed DATA`.

Needs the `train` extra. Ours is the whole product, from files to verified assessments. Stock does less: it
reads the files and runs the two float encoders, in batches of 8 for throughput, and nothing after that.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.cold import cost_of


def stock_encoder() -> Callable[[Sequence[Path]], np.ndarray]:
    import torch
    from transformers import Dinov2Model, SiglipVisionModel

    from agronomist.vision.embeddings import join
    from agronomist.vision.encoders import pixels, shrink
    from agronomist.vision.photos import load_photo
    from agronomist.vision.specs import SPECS

    kinds = (SiglipVisionModel, Dinov2Model)
    models = [
        kind.from_pretrained(spec.repo, revision=spec.revision).eval()
        for kind, spec in zip(kinds, SPECS, strict=True)
    ]

    @torch.inference_mode()
    def embed(paths: Sequence[Path]) -> np.ndarray:
        images = [shrink(load_photo(path).image) for path in paths]
        batches = [
            torch.from_numpy(np.concatenate([pixels(spec, image) for image in images])) for spec in SPECS
        ]
        return join(
            [model(pixel_values=x).pooler_output.numpy() for model, x in zip(models, batches, strict=True)]
        )

    return embed


def cold_start(command: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    cost = cost_of(command, environment, stderr=subprocess.DEVNULL)
    return cost.seconds, cost.megabytes


def main(data: Path, count: int) -> None:
    from benchmarks.photo_sets import samples

    tested = [sample for sample in samples(data, "plantdoc") if sample.test]
    chosen = random.Random(0).sample(tested, min(count, len(tested)))
    paths = [sample.path for sample in chosen]
    with tempfile.TemporaryDirectory() as scratch:
        # Cold starts come first: a child's peak memory counts its parent's at the fork.
        environment = os.environ | {"AGRONOMIST_HOME": f"{scratch}/home"}
        ours = [sys.executable, "-m", "agronomist", "assess", str(paths[0])]
        stock = [
            sys.executable,
            "-c",
            f"from benchmarks.speed import *; stock_encoder()([Path({str(paths[0])!r})])",
        ]
        print("first answer in an empty home: {:.1f} s, {:.0f} MB".format(*cold_start(ours, environment)))
        cold_start(stock, environment)
        environment["HF_HUB_OFFLINE"] = "1"
        runs = [(cold_start(ours, environment), cold_start(stock, environment)) for _ in range(3)]
        (our_time, our_peak), (stock_time, stock_peak) = (
            [statistics.median(v) for v in zip(*side, strict=True)] for side in zip(*runs, strict=True)
        )
        print(
            f"cold start: {our_time:.2f} s, {our_peak:.0f} MB; "
            f"stock {stock_time:.2f} s, {stock_peak:.0f} MB; {stock_time / our_time:.1f}x",
            flush=True,
        )

        from agronomist import Agronomist, Case

        folder = Path(scratch, "photos")
        folder.mkdir()
        for number, path in enumerate(paths):
            shutil.copy(path, folder / f"{number}{path.suffix}")
        agronomist = Agronomist(home=f"{scratch}/home")
        agronomist.assess(Case(photos=paths[:1]))
        started = time.perf_counter()
        agronomist.survey(folder, Path(scratch, "survey.jsonl"))
        our_rate = len(paths) / (time.perf_counter() - started)

        embed_float = stock_encoder()
        embed_float(paths[:1])
        started = time.perf_counter()
        exact = np.vstack([embed_float(paths[at : at + 8]) for at in range(0, len(paths), 8)])
        stock_rate = len(paths) / (time.perf_counter() - started)
        print(f"photos a second: {our_rate:.1f}; stock {stock_rate:.1f}; {our_rate / stock_rate:.1f}x")

        from agronomist.matching.decision import decide
        from benchmarks.photo_sets import embed

        head, fast = agronomist.matcher().head, embed(chosen)
        cosines = (fast * exact).sum(axis=1)
        print(f"cosine to float: mean {cosines.mean():.4f}, least {cosines.min():.4f}")
        for label, vectors in (("int8", fast), ("float", exact)):
            first = [decide(head, head.score(vector)).condition for vector in vectors]
            right = np.mean([found == sample.condition for found, sample in zip(first, chosen, strict=True)])
            print(f"top-1 of {len(chosen)} {label} queries on the starter: {right:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=400, help="plantdoc test photos; all by default")
    main(**vars(parser.parse_args()))
