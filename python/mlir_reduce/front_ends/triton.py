"""Triton and Gluon. The bindings show the passes. This adds LLVM and `ptxas` behind them, and the kernel before them."""

from __future__ import annotations

import ast
import contextlib
import functools
import importlib
import inspect
import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from ..hosts import Failed, Flags, is_on
from ..programs.actions import Neighbour, StandIn, other_numbers, other_words
from ..programs.standalone import Standalone, literal
from ..recording.recorder import Origin, Recorder

STAGE = "triton-compile"
#: Any other is one of the back end's, such as `num_warps`.
STAGE_OPTIONS = ["target", "language", "start"]
DISTRIBUTIONS = ["triton"]
OBSERVER = "tl.device_print('', {})"

#: The stages whose input is MLIR.
_FROM_MLIR = ("ttir", "glir", "ttgir", "llir")
_ASSEMBLER_ERROR = re.compile(r"^ptxas\b.*?(?:error|fatal) *: (.*)", re.MULTILINE)


def attach(recorder: Recorder, compiler: ModuleType) -> None:
    # Each compilation asks its source for options, and then its back end for stages.
    current = threading.local()

    def noting_source(parse_options: Any) -> Any:
        def noted(source: Any) -> Any:
            current.source = source
            return parse_options(source)

        return noted

    def watching_stages(add_stages: Any) -> Any:
        def added(backend: Any, stages: dict[str, Any], options: Any, *more: Any, **keywords: Any) -> None:
            add_stages(backend, stages, options, *more, **keywords)
            if source := vars(current).pop("source", None):
                compilation = _Compilation(recorder, backend, source, options)
                stages.update({name: functools.partial(compilation.run, name, run) for name, run in stages.items()})

        return added

    for kind in ("ASTSource", "IRSource"):
        recorder.replace(compiler, f"{kind}.parse_options", noting_source)
    for backend in compiler.backends.values():
        recorder.replace(backend, "compiler.add_stages", watching_stages)


class _Compilation:
    """Each of its stages is recorded with the module that the first one got, which is the closest to the source."""

    def __init__(self, recorder: Recorder, backend: Any, source: Any, options: Any) -> None:
        self._recorder, self._backend, self._source, self._options = recorder, backend, source, options
        self._origin = Origin(self._program, _configuration())
        self._start: tuple[str, bytes] | None = None

    def run(self, name: str, stage: Callable[[Any, Any], Any], module: Any, metadata: Any) -> Any:
        with self._recorder.coming_from(self._origin):
            if self._start is None and name in _FROM_MLIR and hasattr(module, "str"):
                self._start = name, module.str().encode()
            if self._start is None:
                return stage(module, metadata)
            return self._recorder.watch_stage(lambda _: self._snapshot, lambda: stage(module, metadata))

    @functools.cached_property
    def _snapshot(self) -> list[bytes]:
        assert self._start
        (start, module), target = self._start, self._backend.target
        options = {"target": f"{target.backend}:{target.arch}:{target.warp_size}"}
        options |= {"language": "gluon"} if self._is_gluon() else {}
        options |= {} if start in _FROM_MLIR[:2] else {"start": start}
        for key, value in self._chosen_options().items():
            options[key] = str(value) if isinstance(value, int) else f"'{json.dumps(value)}'"
        flag = f"--{STAGE}=" + " ".join(f"{key}={value}" for key, value in options.items())
        return [self._recorder.host_header("triton", [flag], is_stage=True), module]

    def _is_gluon(self) -> bool:
        return getattr(getattr(self._source, "language", None), "name", "") == "GLUON"

    def _chosen_options(self) -> dict[str, Any]:
        usual = vars(self._backend.parse_options({}))
        return {key: value for key, value in vars(self._options).items() if value != usual.get(key)}

    def _program(self) -> Standalone:
        program, source, target = _Kernels(), self._source, self._backend.target
        program.set_variables(self._recorder.variables("triton"))
        program.imports += ["import triton", "import triton.language as tl"]
        program.imports.append("from triton.backends.compiler import GPUTarget")
        kernel, names = program.spell(source.fn), source.fn.arg_names

        def by_name(entries: dict[Any, Any]) -> dict[Any, Any]:
            return {names[key[0]] if isinstance(key, tuple) and len(key) == 1 else key: it for key, it in entries.items()}

        constants = by_name(getattr(source, "constants", None) or {})
        attributes = {key: hint for key, hint in by_name(source.attrs).items() if hint and isinstance(key, str)}
        program.add(f"signature = {literal(source.signature)}")
        arguments = [kernel, "signature", *([program.spell(constants)] if constants else [])]
        if attributes:
            program.add(f"hints = {literal(attributes)}")
            arguments.append(f"attrs={{({kernel}.arg_names.index(key),): hints[key] for key in hints}}")
        kind = program.spell(type(source)) if self._is_gluon() else "triton.compiler.ASTSource"
        program.add(f"source = {kind}({', '.join(arguments)})")
        options = literal({"num_warps": self._options.num_warps, **self._chosen_options()})
        where = ", ".join(map(literal, (target.backend, target.arch, target.warp_size)))
        program.add(f"triton.compile(source, target=GPUTarget({where}), options={options})")
        return program


def _configuration() -> str | None:
    """The one that the autotuner is trying."""
    tuner, frame = sys.modules.get("triton.runtime.autotuner"), inspect.currentframe()
    while tuner and frame:
        found = (it for it in frame.f_locals.values() if isinstance(it, tuner.Config))
        if frame.f_globals is vars(tuner) and (configuration := next(found, None)):
            return ", ".join(f"{key}={value}" for key, value in configuration.all_kwargs().items())
        frame = frame.f_back
    return None


class _Kernels(Standalone):
    libraries = ("triton",)

    def spell_own(self, value: Any) -> str | None:
        language = importlib.import_module("triton.language")
        if isinstance(value, language.constexpr):
            return f"tl.constexpr({self.spell(value.value)})"
        if isinstance(value, language.dtype):
            return _type_name(value)
        return None

    def function_in(self, value: Any) -> Any:
        return value.fn if hasattr(value, "src") and hasattr(value, "fn") else super().function_in(value)

    def decorators(self, value: Any, written: list[str]) -> list[str]:
        """Only what makes it a kernel stays: the autotuner and its like have chosen already."""
        if not hasattr(value, "arg_names"):
            return written
        if is_gluon := getattr(value, "is_gluon", bool)():
            self.imports.append("from triton.experimental import gluon")
        return [("gluon.jit" if is_gluon else "triton.jit") + "(noinline=True)" * bool(value.noinline)]


def _type_name(scalar: Any) -> str:
    language = importlib.import_module("triton.language")
    if scalar.is_ptr():
        return f"tl.pointer_type({_type_name(scalar.element_ty)})"
    return next(f"tl.{name}" for name, it in vars(language).items() if isinstance(it, language.dtype) and it == scalar)


class _HandedOver(Exception):
    """Holds the LLVM IR that was about to go to the code generator."""


def run_stage(module: Any, options: dict[str, str], flags: Flags) -> bytes | None:
    from triton._C.libtriton import llvm  # type: ignore[import-not-found]
    from triton.backends import compiler as kinds  # type: ignore[import-not-found]
    from triton.compiler import make_backend  # type: ignore[import-not-found]

    try:
        name, architecture, lanes = options.pop("target").split(":")
        target = kinds.GPUTarget(name, int(architecture) if architecture.isdigit() else architecture, int(lanes))
    except (KeyError, ValueError):
        raise Failed(f"{STAGE} needs a target, such as target=cuda:90:32 or target=hip:gfx942:64") from None
    language, start = options.pop("language", "triton"), options.pop("start", None)
    backend, stages = make_backend(target), dict[str, Any]()
    chosen = backend.parse_options({key: _option(text) for key, text in options.items()})
    backend.add_stages(stages, chosen, *([kinds.Language[language.upper()]] if hasattr(kinds, "Language") else []))

    def hand_over(text: str, triple: str, processor: str, features: str, *_: Any, **__: Any) -> None:
        raise _HandedOver(f"; RUN: llc -mtriple={triple} -mcpu={processor} -mattr={features} %s\n{text}")

    if is_on(flags, "emit-llvm"):
        llvm.translate_to_asm = hand_over
    metadata, names = {"target": target, "hash": "", **vars(chosen)}, list(stages)
    try:
        for name in names[names.index(start) if start in names else 0 :]:
            module = stages[name](module, metadata)
    except _HandedOver as text:
        return str(text).encode()
    except Exception as error:  # noqa: BLE001
        if "PassManager::run failed" in str(error):
            raise Failed from None
        lines = _ASSEMBLER_ERROR.findall(str(error)) or str(error).splitlines()[:1] or [type(error).__name__]
        raise Failed("\n".join(f"error: {line}" for line in lines)) from None
    return None


def _option(text: str) -> Any:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    for read in (json.loads, ast.literal_eval):
        with contextlib.suppress(ValueError, SyntaxError):
            return frozen(read(text))
    return text


def warm_up() -> None:
    os.environ["TRITON_CACHE_DIR"] = ".triton-cache"
    with contextlib.suppress(ImportError, AttributeError):
        # It reads all of the library. Runs have a cache of their own, for which any key will do.
        importlib.import_module("triton.runtime.cache").triton_key = str  # type: ignore[attr-defined]
    importlib.import_module("triton.compiler.code_generator")


def stand_ins(run: Callable[[], None], path: str) -> Iterator[StandIn]:
    """A kernel is not run by Python, so its values are seen where the code generator stores them."""
    generator = importlib.import_module("triton.compiler.code_generator")
    language = importlib.import_module("triton.language")
    visit, translate = generator.CodeGenerator.visit, generator.ast_to_ttir
    found: list[StandIn] = []

    def visited(own: Any, node: Any) -> Any:
        result = visit(own, node)
        if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.For, ast.If)) and own.file_name == path:
            stored = {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
            sizes = {it.value: name for name, it in own.lscope.items() if isinstance(it, language.constexpr) and type(it.value) is int and name in own.jit_fn.arg_names}
            for name in sorted(stored):
                if isinstance(value := own.lscope.get(name), language.tensor) and not hasattr(value.type, "layout"):
                    found.extend(StandIn(own.begin_line + node.lineno, name, it) for it in _like(value.type, sizes))
        return result

    def translated(*arguments: Any, **keywords: Any) -> None:
        translate(*arguments, **keywords)
        raise SystemExit

    generator.CodeGenerator.visit, generator.ast_to_ttir = visited, translated  # type: ignore[attr-defined]
    run()
    yield from found


def _like(kind: Any, sizes: dict[int, str]) -> list[str]:
    """Values of this type that no pass can fold: one that is the same in all elements, and one that is not."""
    scalar = _type_name(kind.scalar)
    shape = [sizes.get(int(size), str(int(size))) for size in (kind.shape if kind.is_block() else [])]
    through = ".to(tl.int64)" if kind.scalar.is_ptr() else ".to(tl.float32)" if kind.scalar.is_fp8() else ""
    cast = "" if scalar == "tl.int32" else f"{through}.to({scalar})"
    if not shape:
        return [f"tl.program_id(0){cast}"]
    ranges = f"tl.arange(0, {shape[0]})"
    if len(shape) > 1:
        ranges = f"tl.arange(0, {' * '.join(shape)}).reshape({', '.join(shape)})"
    return [f"tl.full([{', '.join(shape)}], tl.program_id(0), tl.int32){cast}", ranges + cast]


def neighbours(text: str) -> Iterator[Neighbour]:
    yield from other_numbers(text, r'"(\w+)": (\d+)')
    yield from other_words(text, r'GPUTarget\("cuda", (\d+)', ["80", "90", "100"], "target sm_{new}")
    yield from other_words(text, r'GPUTarget\("hip", "(\w+)"', ["gfx942", "gfx950"], "target {new}")
    yield from other_words(text, r"\btl\.(b?float\w+)", ["float16", "float32"], "tl.{new} for tl.{old}")
    yield from other_words(text, r'"\*(fp\w+|bf16)"', ["fp16", "fp32"], "*{new} for *{old}")
    yield from other_words(text, r'"\*([iu]\d+)"', ["i32", "i64"], "*{new} for *{old}")
