"""An adapter and its base as one whole model, which vLLM serves and Ollama imports."""

import shutil
import tempfile
from pathlib import Path

from agronomist.files import writing
from agronomist.models.local import locate
from agronomist.models.networks import network_class, quiet_transformers, require_torch
from agronomist.schema import InputError
from agronomist.settings import Settings, load_settings
from agronomist.training.bases import loading
from agronomist.training.card import PLOT
from agronomist.training.record import RECORD

_SMALL_FILES = ("*.json", "*.jinja", "*.txt", "*.model")
_OF_THE_ADAPTER = ("processor_config.json", RECORD, "README.md", PLOT)


def merge_adapter(adapter: Path, out: Path, settings: Settings | None = None) -> str:
    """Returns the base's name. `out` appears only when it is whole."""
    if not (adapter / "adapter_config.json").is_file():
        raise InputError(f"{adapter}: holds no adapter_config.json; give a folder that `train` wrote.")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out}: is not empty; give --out a new folder.")
    require_torch("Merging", "peft")
    from huggingface_hub import snapshot_download
    from peft import PeftModel

    base, library = locate(str(adapter), None)[0], quiet_transformers(settings or load_settings())
    with loading(base):
        config = library.AutoConfig.from_pretrained(base, trust_remote_code=False)
        network = network_class(library, config).from_pretrained(base, dtype="auto")
        merged = PeftModel.from_pretrained(network, str(adapter)).merge_and_unload(safe_merge=True)
        files = Path(base if Path(base).is_dir() else snapshot_download(base, allow_patterns=[*_SMALL_FILES]))
    with writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".merging-", dir=out.parent) as scratch:
            merged.save_pretrained(draft := Path(scratch) / "model")
            # Servers read these as the makers published them: Ollama would miss a renamed `rope_theta`.
            kept = [path for pattern in _SMALL_FILES for path in files.glob(pattern)]
            kept = [path for path in kept if not path.name.endswith(".index.json")]
            for path in (*kept, *(adapter / name for name in _OF_THE_ADAPTER)):
                if path.is_file():
                    shutil.copyfile(path, draft / path.name)
            if out.exists():
                out.rmdir()
            draft.rename(out)
    return base
