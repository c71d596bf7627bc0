"""Triton's own bindings."""

from __future__ import annotations

import contextlib
import ctypes
import importlib
import re
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

from . import Failed, Flags, PassInfo, is_on, require
from .triton_passes import Adders

#: A module may not have an attribute that belongs to no dialect.
_INVALID = "mlir_reduce_invalid"
_WITHOUT_INVALID = re.compile(rf" \{{{_INVALID}\}}|{_INVALID}, |, {_INVALID}(?=\}})")


class Triton:
    def __init__(self, name: str) -> None:
        self.library = importlib.import_module(f"{name}._C.libtriton")
        self.file = str(self.library.__file__)
        needed = ("context", "load_dialects", "parse_mlir_module", "pass_manager.run", "pass_manager.get_pipeline_str")
        require(self.library, name, *(f"ir.{attribute}" for attribute in needed))
        self._ir = self.library.ir
        self._context = self._ir.context()
        self._ir.load_dialects(self._context)
        for backend in vars(self.library).values():
            if isinstance(backend, ModuleType) and backend is not self._ir and hasattr(backend, "load_dialects"):
                backend.load_dialects(self._context)
        self._adders = Adders(self.library, lambda: self._ir.pass_manager(self._context))
        self._enable_verifier = self._find_verifier_switch()

        flags = {"mlir-print-debuginfo"}
        if hasattr(self._ir.module, "set_attr") and hasattr(self._ir.builder, "get_unit_attr"):
            flags.add("mlir-print-op-generic")
        if self._enable_verifier:
            flags.add("verify-each")
        self.flags = frozenset(flags)

    def _find_verifier_switch(self) -> Callable[[object, bool], None] | None:
        """The bindings lack it, but some releases export the C++ method."""
        with contextlib.suppress(OSError, AttributeError):
            method = ctypes.CDLL(self.library.__file__)._ZN4mlir11PassManager14enableVerifierEb
            manager = self._ir.pass_manager(self._context)
            held, context = _held(manager), _held(self._context)
            # A pass manager's second word points to its context, which shows that both addresses are right.
            if held and context and ctypes.c_void_p.from_address(held + 8).value == context:
                return lambda manager, value: method(ctypes.c_void_p(_held(manager)), ctypes.c_bool(value))
        return None

    def passes(self) -> Iterable[PassInfo]:
        return self._adders.passes()

    def pass_manager(self, pipeline: str | None, passes: list[str], flags: Flags) -> Any:
        manager = self._ir.pass_manager(self._context)
        self._adders.add(manager, pipeline or ",".join(passes))
        if self._enable_verifier and "verify-each" in flags:
            self._enable_verifier(manager, is_on(flags, "verify-each"))
        return manager

    def describe(self, manager: Any) -> str:
        return "builtin.module" + str(manager.get_pipeline_str()).removeprefix("any")

    def read(self, path: str, flags: Flags) -> Any:
        try:
            module = self._ir.parse_mlir_module(path, self._context)
        except RuntimeError:
            raise Failed from None
        module.context = self._context
        return module

    def run(self, manager: Any, module: Any) -> None:
        if manager.get_pipeline_str() == "any()":
            return
        try:
            try:
                manager.run(module, "opt")
            except TypeError:
                manager.run(module)
        except RuntimeError:
            raise Failed from None

    def write(self, module: Any, flags: Flags) -> bytes:
        is_generic = is_on(flags, "mlir-print-op-generic")
        if is_generic:
            # The bindings have no switch for it, but MLIR prints an invalid module in the generic form.
            module.set_attr(_INVALID, self._ir.builder(self._context).get_unit_attr())
        is_located = is_on(flags, "mlir-print-debuginfo") or not hasattr(module, "str_nodebug")
        text: str = module.str() if is_located else module.str_nodebug()
        return (_WITHOUT_INVALID.sub("", text, count=1) if is_generic else text).encode()


def _held(instance: object) -> int | None:
    """The address of the C++ object of a nanobind instance, whose header is followed by an offset and by flags. The
    third flag tells whether the object itself lies at that offset, or a pointer to it."""
    offset, flags = (ctypes.c_int32 * 2).from_address(id(instance) + object.__basicsize__)
    if not object.__basicsize__ < offset <= type(instance).__basicsize__ - 8:
        return None
    return int(id(instance) + offset) if flags & 4 else ctypes.c_void_p.from_address(id(instance) + offset).value
