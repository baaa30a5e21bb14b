"""Working through a folder's photos in order, on this process's threads or on a Ray cluster."""

import logging
import pickle
import tempfile
import uuid
from collections.abc import Callable, Generator, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from agronomist import __version__
from agronomist.files import drafting
from agronomist.schema import AgronomistError, InputError, SetupError
from agronomist.settings import Settings, load_settings
from agronomist.vision.encoders import converted
from agronomist.vision.parallel import in_order
from agronomist.vision.specs import SPECS
from agronomist.vision.storage import Storage

Result = TypeVar("Result")
Work = Callable[[str, bytes | InputError], Result]
"""Given a file's name, and its content or why that could not be read."""

WORKER_BYTES = 2**30
BLOCK = 16
"""Photos to a Ray task at most: the work that a killed worker loses."""
STARTS = 3
"""How many workers in a row may die while starting."""
STALLED_SECONDS = 900


def on_threads(
    storage: Storage, files: Sequence[str], work: Work[Result], workers: int
) -> Generator[Result, None, None]:
    yield from in_order(lambda file: work(file, storage.fetch(file)), files, workers)


def on_ray(
    storage: Storage,
    files: Sequence[str],
    start: Callable[[Settings], Work[Result]],
    settings: Settings,
    home: Callable[[Path], None] = lambda folder: None,
) -> Generator[Result, None, None]:
    """Each worker calls `start` once, with a private copy of what `home` wrote to the folder given it."""
    from agronomist.vision.cluster import cluster

    if not files:
        return
    with cluster(), tempfile.TemporaryDirectory(prefix="agronomist-") as folder:
        import ray
        from ray.data.exceptions import ExecutionTimeoutError

        home(Path(folder))
        encoders = [converted(spec, settings.cache, int8=True) for spec in SPECS]
        kit = _Kit(
            version=__version__,
            start=pickle.dumps(start),
            # Secrets stay here: they are the settings that are hidden from `repr`.
            settings={name: value for name, value in settings if Settings.model_fields[name].repr},
            home=_named(Path(folder), Path(folder).rglob("*")),
            cache=_named(settings.cache, encoders),
        )
        # Found by name, so that a restarted worker needs nothing that Ray may have let go of.
        name = f"agronomist-{uuid.uuid4().hex}"
        depot: Any = ray.remote(_Depot).options(name=name, num_cpus=0, label_selector=_here()).remote(kit)
        try:
            results = _dataset(storage, files, name)
            for batch in results.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
                for packed in batch["result"].to_pylist():
                    if isinstance(result := pickle.loads(packed), _Unready):
                        raise result
                    yield result
        except (ray.exceptions.RayError, ExecutionTimeoutError) as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise SetupError(
                f"Ray gave up ({cause}); what was finished is kept. Check that every node has this "
                "release of agronomist and 1 GB free for each core, then run the command again."
            ) from error
        finally:
            ray.kill(depot)


class _Kit(NamedTuple):
    """What a worker needs to start."""

    version: str
    start: bytes
    """Pickled, to be opened only once the versions are known to agree."""
    settings: dict[str, Any]
    home: dict[str, str]
    cache: dict[str, str]
    """Both map a file's name in that folder to its path on the driver."""


class _Depot:
    """Runs beside the driver, and hands workers the files that their machines lack."""

    def __init__(self, kit: _Kit) -> None:
        self._kit = kit

    def kit(self) -> _Kit:
        return self._kit

    def read(self, name: str) -> bytes:
        return Path((self._kit.home | self._kit.cache)[name]).read_bytes()


def _named(root: Path, paths: Iterable[Path]) -> dict[str, str]:
    return {path.relative_to(root).as_posix(): str(path.absolute()) for path in paths if path.is_file()}


def _here() -> dict[str, str]:
    import ray

    return {"ray.io/node-id": ray.get_runtime_context().get_node_id()}


def _dataset(storage: Storage, files: Sequence[str], depot: str) -> Any:
    import ray
    import ray.data

    resources = ray.cluster_resources()
    room = min(resources.get("CPU", 1), resources.get("memory", 0) / WORKER_BYTES)
    workers = max(1, min(int(room), len(files)))
    blocks = min(len(files), max(4 * workers, len(files) // BLOCK))
    # Pickled, since a file's name need not be valid text and Arrow's strings must be.
    dataset: Any = ray.data.from_items(
        [{"file": pickle.dumps(file)} for file in files], override_num_blocks=blocks
    )
    context = dataset.context
    context.execution_options.preserve_order = True
    context.max_consecutive_actor_init_deaths = STARTS
    context.execution_no_progress_timeout_s = STALLED_SECONDS
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    if storage.filesystem is None:
        # Other machines do not have this folder, so it is read here and the bytes travel.
        dataset = dataset.map_batches(
            _fetch,
            fn_args=(storage,),
            batch_size=None,
            batch_format="pyarrow",
            compute=ray.data.TaskPoolStrategy(size=1),
            num_cpus=0,
            label_selector=_here(),
        )
    return dataset.map_batches(
        _Worker,
        fn_constructor_args=(storage, depot),
        batch_size=None,
        batch_format="pyarrow",
        compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=workers, max_size=workers),
        num_cpus=1,
    )


def _fetch(batch: Any, storage: Storage) -> Any:
    import pyarrow

    contents = [pickle.dumps(storage.fetch(pickle.loads(file))) for file in batch["file"].to_pylist()]
    return batch.append_column("content", pyarrow.array(contents, pyarrow.large_binary()))


class _Unready(SetupError):
    """Why a worker could not start. It travels as a result, since Ray would bury it in a traceback."""


class _Worker:
    def __init__(self, storage: Storage, depot_name: str) -> None:
        import ray

        depot = ray.get_actor(depot_name)
        kit = cast(_Kit, ray.get(depot.kit.remote()))
        self._storage: Storage = storage
        self._home = tempfile.TemporaryDirectory(prefix="agronomist-worker-")
        self._work: Work[Any]
        try:
            if kit.version != __version__:
                raise SetupError(
                    f"it has agronomist {__version__}, not {kit.version}; install the same release"
                )
            own = {"home": Path(self._home.name), "cache": None, "threads": 1, "device": "cpu"}
            settings = load_settings(**kit.settings | own)
            _unpack(depot, kit.home, settings.home)
            _unpack(depot, kit.cache, settings.cache)
            self._work = pickle.loads(kit.start)(settings)
        except (AgronomistError, OSError) as error:
            unready = _Unready(f"A Ray worker could not start: {error}")
            self._work = lambda file, content: unready

    def __call__(self, batch: Any) -> Any:
        import pyarrow

        results = []
        for row in batch.to_pylist():
            file = pickle.loads(row["file"])
            content = pickle.loads(row["content"]) if "content" in row else self._storage.fetch(file)
            results.append(pickle.dumps(self._work(file, content)))
        return pyarrow.table({"result": pyarrow.array(results, pyarrow.large_binary())})


def _unpack(depot: Any, names: Iterable[str], root: Path) -> None:
    """Only what is missing is fetched, so the encoders cross the network once for each machine."""
    import ray
    from filelock import FileLock

    for name in names:
        path = root / name
        if path.exists():
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "shipping.lock"):
            if not path.exists():
                with drafting(path) as stream:
                    stream.write(ray.get(depot.read.remote(name)))
