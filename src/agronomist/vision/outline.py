"""An ONNX file's outline: its graph, with each int8 matrix replaced by where it lies in that file.

ONNX Runtime copies a file's own weights twice as it loads them, and only maps those of an outline.
"""

from pathlib import Path

from agronomist.files import drafting


def outline_of(model: Path) -> Path:
    """Beside the model, and written if it is missing. It is safe to delete."""
    made_from = model.stat()
    path = model.with_suffix(f".{made_from.st_size:x}-{made_from.st_mtime_ns:x}.outline")
    if not path.exists():
        with drafting(path) as stream:
            stream.write(_outline(model))
    return path


def _outline(model: Path) -> bytes:
    from onnx import ModelProto, TensorProto

    content, offset = model.read_bytes(), 0
    parsed = ModelProto.FromString(content)
    for tensor in parsed.graph.initializer:
        # Wider numbers stay, since they may not be aligned in the file.
        if tensor.data_type == TensorProto.INT8 and len(tensor.dims) == 2:
            weights = tensor.raw_data
            offset = content.index(weights, offset)
            for key, value in {"location": model.name, "offset": offset, "length": len(weights)}.items():
                tensor.external_data.add(key=key, value=str(value))
            tensor.data_location = TensorProto.EXTERNAL
            tensor.ClearField("raw_data")
    return bytes(parsed.SerializeToString())
