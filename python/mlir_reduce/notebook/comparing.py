"""`compare`"""

from __future__ import annotations

import importlib
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import calls, html, program
from .errors import Error
from .results import SourceLine
from .workspace import Workspace

_ON_THE_CPU = (
    "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu "
    "--iree-llvmcpu-target-cpu=host"
)


@dataclass(frozen=True)
class Comparison:
    """A compiled model against its framework, layer by layer."""

    summary: str
    #: The first wrong layer, its operation and your line. None if no layer is wrong.
    layer: str | None
    operation: str | None
    source: SourceLine | None
    #: Every layer that is wrong by itself.
    wrong_layers: tuple[str, ...]
    #: The flags without which the model was seen to be right.
    cure: tuple[str, ...] | None
    #: The whole answer of `explain --json`.
    json: dict[str, Any] = field(repr=False, compare=False)
    table: str = field(repr=False)
    page: str = field(repr=False)

    def __str__(self) -> str:
        return self.table

    def _repr_html_(self) -> str:
        return html.page(html.frame(self.page))


def compare(
    model: Any,
    inputs: Any = None,
    *,
    cmd: str = _ON_THE_CPU,
    rtol: float | None = None,
    atol: float | None = None,
    timeout: float | None = None,
    options: Sequence[str] = (),
    progress: bool = True,
) -> Comparison:
    """Compiles a model with `cmd`, runs it, and compares each layer with the framework that it came from.

    `model` is a `torch.nn.Module`, an exported program, an ONNX model, a JAX function, or the path of a saved model.
    `inputs` is one array, or a sequence of them in the model's order. A module or a function needs them.
    """
    given = [] if inputs is None else list(inputs) if isinstance(inputs, (list, tuple)) else [inputs]
    with Workspace() as workspace:
        folder = workspace.folder
        path, arrays = _write(model, given, folder)
        flags = [f"--{name}={value}" for name, value in (("rtol", rtol), ("atol", atol)) if value is not None]
        for index, array in enumerate(arrays):
            importlib.import_module("numpy").save(file := folder / f"input{index}.npy", _plain(array))
            flags.append(f"--input={file}")
        answer, page = folder / "answer.json", folder / "page.html"
        flags += ["--json", str(answer), "--html", str(page), *calls.limits(timeout, None), *options]
        ended = program.run(["explain", path, "--wrong-result", *flags, "--cmd", cmd], progress=progress)
        if not answer.exists():
            raise calls.failure_of(ended)
        fields = json.loads(answer.read_text(encoding="utf-8"))
        first = fields["first_difference"] or {}
        return Comparison(
            summary=fields["summary"],
            layer=first.get("layer"),
            operation=first.get("operation"),
            source=SourceLine(**first["source"]) if first.get("source") else None,
            wrong_layers=tuple(layer for group in fields["wrong_alike"] for layer in group["layers"]),
            cure=tuple(first["cure"]["remove"]) if first.get("cure") else None,
            json=fields,
            table=ended.stdout,
            page=page.read_text(encoding="utf-8"),
        )


def _plain(array: Any) -> Any:
    return importlib.import_module("mlir_reduce.frameworks.torch").as_array(array) if hasattr(array, "detach") else array


def _write(model: Any, inputs: list[Any], folder: Path) -> tuple[Path, list[Any]]:
    """The model's file, and its inputs as a flat list."""
    if isinstance(model, (str, os.PathLike)):
        return Path(model).absolute(), inputs
    if hasattr(model, "SerializeToString"):
        (path := folder / "model.onnx").write_bytes(model.SerializeToString())
        return path, inputs
    torch: Any = sys.modules.get("torch")
    if torch and isinstance(model, torch.export.ExportedProgram):
        torch.export.save(model, path := folder / "model.pt2")
        return path, inputs
    if not callable(model) or not inputs:
        raise Error("give a torch.nn.Module or a JAX function with its inputs, an ONNX model, or the path of a model")
    if torch and isinstance(model, torch.nn.Module):
        exported = torch.export.export(model, tuple(map(torch.as_tensor, inputs)))
        torch.export.save(exported, path := folder / "model.pt2")
        return path, inputs
    jax = importlib.import_module("jax")
    lowered = jax.jit(model, keep_unused=True).lower(*inputs)
    (path := folder / "model.mlir").write_text(lowered.as_text(debug_info=True), encoding="utf-8")
    return path, [jax.numpy.asarray(leaf) for leaf in jax.tree.leaves(inputs)]
