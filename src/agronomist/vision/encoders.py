"""SigLIP2 and DINOv2 on ONNX Runtime: converted on first use, then loaded from the cache."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from agronomist.files import drafting
from agronomist.schema import SetupError
from agronomist.settings import Settings
from agronomist.vision.embeddings import encoder_id, join, to_bytes
from agronomist.vision.outline import outline_of
from agronomist.vision.specs import SIDE, SPECS, EncoderSpec
from agronomist.vision.text_encoder import load_text_encoder
from agronomist.wording import say

GRAPH_VERSION = 1
RANGES = Path(__file__).parent / "data"
GPU_PROVIDERS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "DmlExecutionProvider")
CPU = "CPUExecutionProvider"


class Encoders:
    """Loads on the first `embed`. Safe to share between threads."""

    def __init__(self, settings: Settings, tuned: Callable[[], str] = str) -> None:
        """`tuned` is asked before each picture for the digest of a tower to use in place of SigLIP2's."""
        self._settings, self.tuned = settings, tuned
        self._towers: dict[str, Any] = {}
        self._sessions: list[Any] = []
        self._lock = threading.Lock()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        threads = settings.threads or cores
        # The two encoders run side by side, which scales better than one after the other on every core.
        self._threads_each = max(1, min(4, threads // len(SPECS)))
        self.workers = max(1, min(8, threads // self._threads_each))
        """How many photos to work on at once to keep the cores busy."""
        self._pool = ThreadPoolExecutor(self.workers, thread_name_prefix="encoder")

    @property
    def id(self) -> str:
        return encoder_id(self.tuned())

    def stored(self, image: Image.Image) -> dict[str, bytes]:
        """The embedding as a library keeps it, under the id of the encoder that made it."""
        encoder, vector = self.id, self.embed(image)
        return {encoder: to_bytes(vector)} if encoder == self.id else self.stored(image)

    def embed(self, image: Image.Image) -> np.ndarray:
        """One RGB image, alone: int8 scales are taken over a batch, so batching would change the result."""
        self.load()
        small, sessions = shrink(image), self._sessions
        if digest := self.tuned():
            sessions = [self._tower(digest), *sessions[1:]]
        runs = [
            self._pool.submit(session.run, None, {"pixels": pixels(spec, small)})
            for spec, session in zip(SPECS, sessions, strict=True)
        ]
        return join([run.result()[0].ravel() for run in runs])

    def text_encoder(self) -> Callable[[str], np.ndarray]:
        """It takes about 1 GB while it is held. Raises `SetupError` if it cannot be fetched."""
        return load_text_encoder(self._settings.cache, open_session)

    def load(self) -> None:
        with self._lock:
            if self._sessions:
                return
            provider = self._gpu()
            if provider:
                try:
                    self._sessions = [self._session(spec, provider) for spec in SPECS]
                    return
                except SetupError as error:
                    print(f"Using the CPU: {error}", file=sys.stderr)
            for spec in SPECS:  # One at a time, since a first conversion needs much memory.
                converted(spec, self._settings.cache, int8=True)
            self._sessions = list(self._pool.map(lambda spec: self._session(spec, CPU), SPECS))

    def _tower(self, digest: str) -> Any:
        with self._lock:
            if digest not in self._towers:
                path = tuned_path(self._settings.home, digest)
                try:
                    self._towers = {digest: open_session(path, CPU, self._threads_each)}
                except Exception as error:  # ONNX Runtime's errors share no base class.
                    raise SetupError(say("encoder-tuned-not-loaded", file=path)) from error
            return self._towers[digest]

    def _gpu(self) -> str | None:
        import onnxruntime

        installed = onnxruntime.get_available_providers() if self._settings.device == "auto" else []
        return next((provider for provider in GPU_PROVIDERS if provider in installed), None)

    def _session(self, spec: EncoderSpec, provider: str) -> Any:
        # GPU providers have no dynamic int8 kernels, and are fast enough in float.
        path = converted(spec, self._settings.cache, int8=provider == CPU)
        try:
            threads = self._threads_each
            session = open_mapped(path, threads) if provider == CPU else open_session(path, provider, threads)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise SetupError(say("encoder-not-loaded", file=path, cause=error)) from error
        if provider not in session.get_providers():
            raise SetupError(say("encoder-no-device", provider=provider))
        return session


def tuned_path(home: Path, digest: str) -> Path:
    return home / "encoders" / f"{digest}.onnx"


def shrink(image: Image.Image) -> Image.Image:
    """The whole frame, squashed rather than cropped: lesions are often at a leaf's edge."""
    return image.resize((SIDE, SIDE), Image.Resampling.BICUBIC)


def pixels(spec: EncoderSpec, small: Image.Image) -> np.ndarray:
    values = (np.asarray(small, np.float32) / 255 - np.array(spec.mean, np.float32)) / np.array(
        spec.std, np.float32
    )
    return np.ascontiguousarray(values.transpose(2, 0, 1)[None])


def open_session(model: Path | bytes, provider: str = CPU, threads: int = 0) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # A spinning idle thread steals the core that the other encoder needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=list(dict.fromkeys([provider, CPU])))


def open_mapped(model: Path, threads: int) -> Any:
    """A session on the CPU that loads in half the time, unless the cache is read-only or the model a link."""
    with suppress(Exception):  # Whatever is wrong with the model itself is raised below.
        return open_session(outline_of(model), CPU, threads)
    return open_session(model, CPU, threads)


def converted(spec: EncoderSpec, cache: Path, *, int8: bool) -> Path:
    """The encoder's ONNX file, downloaded and converted if the cache lacks it."""
    path = (
        cache
        / "encoders"
        / f"{spec.name}-{spec.revision[:12]}-{'int8' if int8 else 'float'}-v{GRAPH_VERSION}.onnx"
    )
    if path.exists():
        return path

    from filelock import FileLock

    from agronomist.vision.convert import build_encoder
    from agronomist.vision.download import open_tower

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / f"{spec.name}.lock"):
            if not path.exists():
                with open_tower(spec, path.parent) as weights:
                    print(f"Preparing {spec.repo}, this once.", file=sys.stderr)
                    ranges = np.load(RANGES / f"{spec.name}-ranges.npz") if int8 else None
                    with drafting(path) as stream:
                        stream.write(build_encoder(spec, weights, ranges))
    except OSError as error:
        raise SetupError(
            say("encoder-cache-not-written", folder=path.parent, cause=error.strerror)
        ) from error
    return path
