"""A framework gives a model its meaning. Each is one file here, with:

- `run(function, arrays)`, which runs MLIR of its dialect, operation by operation or as a whole;
- `Model(path, bindings, notes)` for its files, which end in `EXTENSION`, with `to_mlir`, `parameters` and `run`.
"""

from __future__ import annotations

import importlib
import sys
from typing import Any

from ..hosts import Unusable

NAMES = ("jax", "onnxruntime", "torch")
_PACKAGES = {"iree": "iree-base-compiler", "torch_mlir": "torch-mlir"}


def load(name: str) -> Any:
    return importlib.import_module(f"{__name__}.{name}")


def need(name: str) -> Any:
    """The module, or an error with the command that installs it."""
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        top = (error.name or name).partition(".")[0]
        install = f"{sys.executable} -m pip install {_PACKAGES.get(top, top)}"
        raise Unusable(f"{top} is missing; install it with: {install}") from None


def is_mlir(path: str) -> bool:
    """Of the files that come here, only the models have control characters at their start."""
    with open(path, "rb") as file:
        start = file.read(4)
    return start == b"ML\xefR" or all(byte >= 32 or byte in b"\t\r\n" for byte in start)
