"""`jax.jit`. XLA gets StableHLO from Python, and compiles it out of the bindings' sight."""

from __future__ import annotations

import contextlib
import importlib
import inspect
import json
import os
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from ..hosts import Failed, Flags
from ..programs.actions import Neighbour, StandIn, other_words, quoted_module
from ..programs.standalone import Standalone, Unspellable, literal
from ..programs.tracing import assigned_values
from ..recording import forms
from ..recording.journal import Detail
from ..recording.recorder import Origin, Recorder

STAGE = "xla-compile"
STAGE_OPTIONS = ["platform", "replicas", "partitions", "overrides"]
DISTRIBUTIONS = ["jax", "jaxlib"]
OBSERVER = "return {}"

_VARIABLES = ("XLA_FLAGS", "JAX_PLATFORMS")
#: The settings that change what a function is traced to.
_SETTINGS = {"jax_enable_x64": False, "jax_default_matmul_precision": None}


def attach(recorder: Recorder, compiler: ModuleType) -> None:
    def describe(detail: Detail, backend: Any, module: Any, *more: Any, **keywords: Any) -> list[bytes]:
        [options] = [it for it in (*more, *keywords.values()) if hasattr(it, "executable_build_options")]
        chosen = {"platform": backend.platform, "replicas": options.num_replicas, "partitions": options.num_partitions}
        if overrides := dict(options.env_option_overrides):
            chosen["overrides"] = f"'{json.dumps(overrides)}'"
        flag = f"--{STAGE}=" + " ".join(f"{key}={value}" for key, value in chosen.items() if value != 1)
        with recorder.coming_from(Origin(lambda: _program(overrides))):
            header = recorder.host_header("jaxlib.mlir", [flag], _variables(), is_stage=True)
        return [header, *forms.whole(module.operation, detail)]

    # Older releases have only the second.
    _ = any(recorder.watch(compiler, name, describe) for name in ("backend_compile_and_load", "backend_compile"))


def _variables() -> dict[str, str]:
    return {name: os.environ[name] for name in _VARIABLES if name in os.environ}


def _program(overrides: dict[str, Any]) -> Standalone:
    """The call of a jitted function that is being compiled."""
    import jax  # type: ignore[import-not-found]

    frame = inspect.currentframe()
    while frame and not (frame.f_code.co_name == "cache_miss" and frame.f_globals["__name__"] == "jax._src.pjit"):
        frame = frame.f_back
    program = _Functions()
    if frame is None or program.is_library(frame.f_locals["fun"]):
        raise Unspellable
    function, how, given, named = (frame.f_locals[name] for name in ("fun", "jit_info", "args", "kwargs"))
    program.set_variables(_variables())
    program.imports += ["import jax", "import jax.numpy as jnp"]
    for setting, usual in _SETTINGS.items():
        if (value := getattr(jax.config, setting)) != usual:
            program.settings.append(f"jax.config.update({literal(setting)}, {literal(value)})")
    program.jitted = program.function_in(function)
    arguments = program.arguments(function, given, named)
    static = f", static_argnames={literal(list(how.static_argnames))}" if how.static_argnames else ""
    options = literal(overrides) if overrides else ""
    program.add(f"jax.jit({program.spell(function)}{static}).lower({arguments}).compile({options})")
    return program


class _Functions(Standalone):
    libraries = ("jax", "jaxlib", "numpy", "ml_dtypes", "scipy", "flax", "optax", "equinox")
    jitted: Any = None

    def spell_own(self, value: Any) -> str | None:
        if type(value).__name__.endswith("DType") or type(value).__name__ == "_ScalarMeta":
            return f"jnp.{importlib.import_module('numpy').dtype(value).name}"
        return None if isinstance(value, type) else _zeros(value)

    def decorators(self, value: Any, written: list[str]) -> list[str]:
        return [it for it in written if self.function_in(value) is not self.jitted or "jit" not in it]


def _zeros(value: Any) -> str | None:
    if not (isinstance(getattr(value, "shape", None), tuple) and hasattr(value, "dtype")):
        return None
    if str(value.dtype).startswith("key<"):
        return f"jax.random.split(jax.random.key(0), {value.shape})"
    return f"jnp.zeros({value.shape}, jnp.{value.dtype})"


def warm_up() -> None:
    with contextlib.suppress(ImportError):
        importlib.import_module("jax.extend.backend")


def _compiling(options: dict[str, str]) -> list[str]:
    """The lines that compile `MODULE`."""
    try:
        replicas, partitions = (int(options.get(name, 1)) for name in ("replicas", "partitions"))
        overrides = list(json.loads(options.get("overrides", "{}")).items())
    except (ValueError, AttributeError) as error:
        raise Failed(f"an option of {STAGE} has a value of the wrong type: {error}") from None
    count = replicas * partitions
    return [
        *([f'jax.config.update("jax_num_cpu_devices", {count})'] if count > 1 else []),
        f"client = backend.get_backend({literal(options.get('platform', 'cpu'))})",
        f"options = backend.get_compile_options({replicas}, {partitions})",
        *([f"options.env_option_overrides = {overrides!r}"] if overrides else []),
        f"client.compile_and_load(MODULE, client.devices()[:{count}], options)",
    ]


def run_stage(module: Any, options: dict[str, str], _: Flags) -> None:
    jax, backend = map(importlib.import_module, ("jax", "jax.extend.backend"))
    try:
        # These are the very lines of the program that `embed` gives.
        exec("\n".join(_compiling(options)), {"jax": jax, "backend": backend, "MODULE": str(module)})  # noqa: S102
    except jax.errors.JaxRuntimeError as error:
        raise Failed(f"error: {error}") from None


def embed(module: str, options: dict[str, str]) -> str:
    program = Standalone()
    program.set_variables(_variables())
    program.imports += ["import jax", "from jax.extend import backend"]
    for line in (f"MODULE = {quoted_module(module)}", *_compiling(options)):
        program.add(line)
    return program.text()


def stand_ins(run: Callable[[], None], path: str) -> Iterator[StandIn]:
    """XLA folds plain zeros, and often the failure with them."""
    for line, name, zeros in assigned_values(run, path, _zeros):
        yield StandIn(line, name, zeros)
        yield StandIn(line, name, f"jax.lax.optimization_barrier({zeros})")


def neighbours(text: str) -> Iterator[Neighbour]:
    yield from other_words(text, r"\bjnp\.(b?float\d\w*)", ["bfloat16", "float32"], "jnp.{new} for jnp.{old}")
    yield from other_words(text, r"\bjnp\.(u?int\d+)", ["int8", "int32"], "jnp.{new} for jnp.{old}")
    if ".compile()" in text:
        option = "xla_backend_optimization_level"
        yield Neighbour(f"{option}=0", ".compile()", f".compile({literal({option: 0})})")
