"""The joined embedding: SigLIP2's then DINOv2's, weighted, of unit length; and its stored form."""

from collections.abc import Sequence

import numpy as np

from agronomist.vision.specs import SPECS, WIDTH

ENCODER_ID = "+".join(f"{spec.name}@{spec.revision[:8]}" for spec in SPECS) + "/224"
"""Changes whenever stored embeddings would no longer be comparable with new ones."""
DIMENSIONS = WIDTH * len(SPECS)
SHARES = (0.6, 0.4)
"""Each encoder's share of a cosine."""


def encoder_id(tuned: str) -> str:
    """`tuned` is the digest of a tower that stands in for SigLIP2's, or empty."""
    return f"tuned@{tuned}+{ENCODER_ID.partition('+')[2]}" if tuned else ENCODER_ID


def unit(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(np.float32)
    vectors /= np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None] + 1e-12
    return vectors


def product(photos: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """`photos @ rows.T`. One photo avoids BLAS, whose threads would then spin on the encoders' cores."""
    found: np.ndarray = (
        np.einsum("pd,rd->pr", photos, rows) if len(photos) == 1 else photos @ rows.astype(np.float32).T
    )
    return found


def join(parts: Sequence[np.ndarray]) -> np.ndarray:
    return np.concatenate(
        [unit(part) * share**0.5 for part, share in zip(parts, SHARES, strict=True)], axis=-1
    )


def siglip_part(vectors: np.ndarray) -> np.ndarray:
    """The half that can be compared with text."""
    return unit(vectors[..., :WIDTH])


def to_bytes(vector: np.ndarray) -> bytes:
    """One signed byte a dimension. No scale is kept, since `unit` restores it."""
    return bytes(np.round(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes())
