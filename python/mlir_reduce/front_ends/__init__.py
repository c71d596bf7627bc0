"""A front end is all that we know of one kind of source: where it becomes IR, how a stage past MLIR is replayed, and how
a small program is written back. Each is one file here, with one row in `FRONT_ENDS`.

It needs only `attach(recorder, module)`, which records its compilations. The rest is optional:

- `STAGE`, the name of a last pass that stands for the compiler past MLIR, with its `STAGE_OPTIONS`, and
  `run_stage(module, options, flags)`, which runs it. The name ends in `-compile`.
- `warm_up()`, for what every run would repeat.
- For its programs, which `programs/actions.py` describes: `stand_ins(run, path)` with `OBSERVER`, `neighbours(text)`,
  `embed(module, options)` and `DISTRIBUTIONS`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

#: For each: the module whose import brings it in, and the host that holds its MLIR.
FRONT_ENDS = {
    "catalyst": ("catalyst.compiler", None),
    "cute": ("cutlass.base_dsl.dsl", "cutlass._mlir"),
    "iree": ("iree.compiler.api.ctypes_dl", None),
    "jax": ("jax._src.compiler", "jaxlib.mlir"),
    "triton": ("triton.compiler.compiler", "triton"),
}
BY_MODULE = {module: name for name, (module, _) in FRONT_ENDS.items()}


def load(name: str) -> ModuleType:
    import importlib

    return importlib.import_module(f"{__name__}.{name}")


def of_host(host: str) -> ModuleType | None:
    return next((load(name) for name, (_, own) in FRONT_ENDS.items() if own == host), None)
