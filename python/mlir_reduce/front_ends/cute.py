"""The CuTe DSL. Its bindings show the passes, NVVM and `ptxas` included."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from ..programs.actions import Neighbour, StandIn, other_words
from ..programs.standalone import Standalone, literal
from ..programs.tracing import assigned_values
from ..recording.recorder import Origin, Recorder

DISTRIBUTIONS = ["nvidia-cutlass-dsl"]
OBSERVER = "cute.printf({})"

#: What `cute.compile` adds to a function's own arguments.
_ADDED = ("compile_only", "no_cache", "no_jit_engine", "pipeline", "gpu_module_attrs")


def attach(recorder: Recorder, dsl: ModuleType) -> None:
    def noting_call(original: Any) -> Any:
        def called(own: Any, function: Any, *given: Any, **named: Any) -> Any:
            arguments = {name: value for name, value in named.items() if name not in _ADDED}
            with recorder.coming_from(Origin(lambda: _program(own, function, given, arguments))):
                return original(own, function, *given, **named)

        return called

    # Its passes print under names that are not registered.
    recorder.keeps_pipelines_as_given = True
    recorder.replace(dsl, "BaseDSL._func", noting_call)
    # Operations get the user's lines. Unlike CUTE_DSL_LINEINFO, this puts none into the binary.
    recorder.replace(dsl, "_set_enable_frame_filtering", lambda original: lambda _: original(True))


def _program(dsl: Any, function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> Standalone:
    program = _Kernels()
    program.imports += ["import cutlass", "import cutlass.cute as cute"]
    if given and hasattr(type(given[0]), function.__name__) and "." in function.__qualname__.split("<locals>.")[-1]:
        own = program.spell(given[0])
        called = own if function.__name__ == "__call__" else f"{own}.{function.__name__}"
        arguments = program.arguments(function.__get__(given[0]), given[1:], named)
    else:
        called, arguments = program.spell(function), program.arguments(function, given, named)
    level = re.findall(r"opt-level=(\d)", dsl.compile_options.to_str()) or ["3"]
    options = literal(f"--gpu-arch {dsl.compile_options.gpu_arch or dsl.envar.arch} --opt-level {level[0]}")
    program.add(f"cute.compile({', '.join(filter(None, [called, arguments]))}, options={options})")
    return program


class _Kernels(Standalone):
    libraries = ("cutlass", "cuda", "numpy", "torch")

    def spell_own(self, value: Any) -> str | None:
        cutlass, cute = map(importlib.import_module, ("cutlass", "cutlass.cute"))
        if isinstance(value, type):
            name = value.__name__
            return f"cutlass.{name}" if getattr(cutlass, name, None) is value else None
        if isinstance(value, cutlass.Numeric):
            return f"{self.spell(type(value))}(0)"
        if type(value).__name__ in ("CUstream", "_FakeStream"):
            return "cute.runtime.make_fake_stream()"
        if hasattr(value, "__dlpack__") and not isinstance(value, cute.Tensor):
            value = cute.runtime.from_dlpack(value).mark_layout_dynamic()
        alignment = getattr(value, "_assumed_align", None)
        aligned = f", assumed_align={alignment}" if alignment else ""
        if isinstance(value, cute.Tensor):
            shape = _sizes(value.shape, value.dynamic_shapes_mask, "cute.sym_int()")
            strides = _sizes(value.stride, value.dynamic_strides_mask, "cute.sym_int64()")
            return f"cute.runtime.make_fake_tensor({self.spell(value.element_type)}, {shape}, {strides}{aligned})"
        if isinstance(value, cute.Pointer):
            return f"cute.runtime.nullptr({self.spell(value.dtype)}, cute.AddressSpace.{value.memspace.name}{aligned})"
        return None


def _sizes(sizes: Any, dynamic: Any, unknown: str) -> str:
    words = [unknown if is_dynamic else literal(size) for size, is_dynamic in zip(sizes, dynamic)]
    return f"({', '.join(words)}{',' * (len(words) == 1)})"


def stand_ins(run: Callable[[], None], path: str) -> Iterator[StandIn]:
    cutlass = importlib.import_module("cutlass")

    def like(value: Any) -> str | None:
        is_number = isinstance(value, cutlass.Numeric)
        return f"cutlass.{type(value).__name__}(cute.arch.lane_idx())" if is_number else None

    for line, name, expression in assigned_values(run, path, like):
        yield StandIn(line, name, expression)


def neighbours(text: str) -> Iterator[Neighbour]:
    yield from other_words(text, r"--gpu-arch (\w+)", ["sm_80", "sm_90a", "sm_100a"], "target {new}")
    yield from other_words(text, r"\bcutlass\.(B?Float\w+)", ["Float16", "Float32"], "{new} for {old}")
    yield from other_words(text, r"--opt-level (\d)", ["0", "3"], "--opt-level {new}")
