"""The memory that a run will need, from the shape of its network, and what this machine has."""

import os
import re
from typing import Any, NamedTuple

from agronomist.models.networks import has_bfloat16, on_gpu
from agronomist.settings import Settings
from agronomist.training.loop import micro_batch
from agronomist.training.recipe import LoraRecipe, VisionRecipe

_GIGABYTE = 2**30
_RUNTIME = 1.0 * _GIGABYTE
_TRAINED_BYTES = 16
"""A float32 weight, its gradient and AdamW's two moments."""


class Shape(NamedTuple):
    weights: int
    trainable: int
    layers: int
    width: int
    inner: int
    vocabulary: int = 0


def shape_of(network: Any, config: Any) -> Shape:
    weights, width = list(network.parameters()), getattr(config, "hidden_size", 768)
    return Shape(
        sum(weight.numel() for weight in weights),
        sum(weight.numel() for weight in weights if weight.requires_grad),
        getattr(config, "num_hidden_layers", 12),
        width,
        getattr(config, "intermediate_size", 4 * width),
        getattr(config, "vocab_size", 0),
    )


def shape_by_name(recipe: LoraRecipe) -> Shape | None:
    """The usual proportions of a model that calls itself, say, 4B."""
    if not (named := re.search(r"(?<![\w.])(\d+(?:\.\d+)?)([BM])\b", recipe.base)):
        return None
    weights, layers = int(float(named[1]) * {"B": 1e9, "M": 1e6}[named[2]]), 32
    width = round((weights / layers / 15) ** 0.5)
    return Shape(weights, 22 * width * recipe.rank * layers, layers, width, 4 * width, 150_000)


def available_gigabytes(settings: Settings) -> float | None:
    import torch

    if on_gpu(settings):
        return round(float(torch.cuda.mem_get_info()[1]) / _GIGABYTE, 1)
    if hasattr(os, "sysconf"):
        return round(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / _GIGABYTE, 1)
    return None


def needed_gigabytes(
    recipe: LoraRecipe | VisionRecipe, shape: Shape, longest: int, settings: Settings
) -> float:
    """For each process, if every example of a batch has `longest` tokens."""
    size = 2 if recipe.precision == "bf16" and has_bfloat16(settings) else 4
    # What a block keeps of one token for the backward pass, the adapters' float32 inputs included.
    block = (size + 2) * (12 * shape.width + 4 * shape.inner)
    recomputes = isinstance(recipe, LoraRecipe) and recipe.recompute
    layers = shape.layers - (recipe.skip_layers if isinstance(recipe, LoraRecipe) else 0)
    token = block + layers * (size * shape.width if recomputes else block) + 4 * shape.vocabulary
    held = size * (shape.weights - shape.trainable) + _TRAINED_BYTES * shape.trainable
    total = _RUNTIME + held + micro_batch(recipe, 1) * longest * token
    return round(total / _GIGABYTE, 1)
