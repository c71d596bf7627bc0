"""Upstream's bindings, in whichever namespace a project ships them."""

from __future__ import annotations

import contextlib
import importlib
import io
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from . import Failed, Flags, PassInfo, extension_in, is_on, require

_FILE_LOCATION = re.compile(r'"((?:[^"\\]|\\.)*)":(\d+):(\d+)')
_RESTRICTED = re.compile(r"restricted to '([^']+)'")
#: Flags of `mlir-opt`, and the keywords of `get_asm` and of `enable_ir_printing` that they stand for.
_PRINTING = {
    "mlir-print-op-generic": "print_generic_op_form",
    "mlir-print-debuginfo": "enable_debug_info",
    "mlir-print-local-scope": "use_local_scope",
    "mlir-print-assume-verified": "assume_verified",
}
_DUMPING = {
    "mlir-print-ir-before-all": "print_before_all",
    "mlir-print-ir-after-all": "print_after_all",
    "mlir-print-ir-after-change": "print_after_change",
    "mlir-print-ir-after-failure": "print_after_failure",
    "mlir-print-ir-module-scope": "print_module_scope",
}
_ELIDING = "mlir-elide-elementsattrs-if-larger"


class Upstream:
    def __init__(self, name: str) -> None:
        self._ir = importlib.import_module(f"{name}.ir")
        libraries = importlib.import_module(f"{name}._mlir_libs")
        library: Any = extension_in(libraries)
        self.file = str(libraries.__file__)
        needed = ("ir.Context", "ir.Module.parse", "passmanager.PassManager.parse", "passmanager.PassManager.run")
        require(library, name, *needed)
        self._manager = library.passmanager.PassManager
        self._context = self._ir.Context()
        self._input = "-"
        self._register_everything(libraries)

        flags = {*_PRINTING, _ELIDING, "allow-unregistered-dialect", "emit-bytecode"}
        if hasattr(self._manager, "enable_verifier"):
            flags.add("verify-each")
        if hasattr(self._manager, "enable_timing"):
            flags.add("mlir-timing")
        with contextlib.suppress(TypeError, AttributeError):
            self._manager(context=self._context).enable_ir_printing(print_before_all=False)
            flags.update(_DUMPING)
        self.flags = frozenset(flags)

    def _register_everything(self, libraries: ModuleType) -> None:
        """Projects register dialects and passes through functions of their own, which we call by their names."""
        registry = self._ir.DialectRegistry()
        for found in pkgutil.iter_modules(libraries.__path__, f"{libraries.__name__}."):
            # The package has called its own initializers, and `lib…` are plain libraries.
            if re.search(r"\.(lib\w*|_site_initialize_\d+|_mlirRegisterEverything|_mlir)$", found.name):
                continue
            try:
                extension = importlib.import_module(found.name)
            except ImportError:
                continue
            for function in dir(extension):
                if re.fullmatch(r"register_\w*(dialects?|passes|extensions|pipelines)", function):
                    for arguments in ((self._context,), (registry,), ()):
                        with contextlib.suppress(TypeError):
                            getattr(extension, function)(*arguments)
                            break
        self._context.append_dialect_registry(registry)

    def passes(self) -> Iterable[PassInfo]:
        from .registered import registered_passes

        return registered_passes(lambda text: str(self._manager.parse(text, self._context)))

    def pass_manager(self, pipeline: str | None, passes: list[str], flags: Flags) -> Any:
        try:
            manager = self._manager.parse(pipeline or "builtin.module()", self._context)
            for element in passes:
                self._add_nested(manager, element)
        except ValueError as error:
            raise Failed(str(error)) from None
        dumping = {keyword: is_on(flags, flag) for flag, keyword in _DUMPING.items()}
        if is_on(flags, "mlir-disable-threading") or any(dumping.values()):
            self._context.enable_multithreading(False)
        if any(dumping.values()):
            manager.enable_ir_printing(**dumping)
        if "verify-each" in flags:
            manager.enable_verifier(is_on(flags, "verify-each"))
        if is_on(flags, "mlir-timing"):
            manager.enable_timing()
        return manager

    @staticmethod
    def _add_nested(manager: Any, element: str) -> None:
        try:
            manager.add(element)
        except ValueError as error:
            if not (anchor := _RESTRICTED.search(str(error))):
                raise
            manager.add(f"{anchor[1]}({element})")

    def describe(self, manager: Any) -> str:
        return str(manager)

    def read(self, path: str, flags: Flags) -> Any:
        self._context.allow_unregistered_dialects = is_on(flags, "allow-unregistered-dialect")
        self._input = "<stdin>" if path == "-" else path
        with self._diagnostics():
            if path == "-":
                return self._ir.Module.parse(sys.stdin.buffer.read(), self._context)
            if hasattr(self._ir.Module, "parseFile"):
                return self._ir.Module.parseFile(path, self._context)
            with open(path, "rb") as file:
                return self._ir.Module.parse(file.read(), self._context)

    def run(self, manager: Any, module: Any) -> None:
        with self._diagnostics():
            manager.run(module.operation)

    def write(self, module: Any, flags: Flags) -> bytes:
        if is_on(flags, "emit-bytecode"):
            buffer = io.BytesIO()
            module.operation.write_bytecode(buffer)
            return buffer.getvalue()
        options: dict[str, object] = {keyword: True for flag, keyword in _PRINTING.items() if is_on(flags, flag)}
        if _ELIDING in flags:
            options["large_elements_limit"] = int(flags[_ELIDING])
        return bytes(module.operation.get_asm(binary=True, **options))

    @contextlib.contextmanager
    def _diagnostics(self) -> Iterator[None]:
        """Words the bindings' exception as `mlir-opt` would."""
        try:
            yield
        except getattr(self._ir, "MLIRError", (ValueError, RuntimeError)) as error:
            lines = []
            for diagnostic in getattr(error, "error_diagnostics", []):
                lines.append(self._line("error", diagnostic))
                lines += [self._line("note", note) for note in diagnostic.notes]
            raise Failed("\n".join(lines) or str(error)) from None

    def _line(self, severity: str, diagnostic: Any) -> str:
        found = _FILE_LOCATION.search(str(diagnostic.location))
        file, line, column = found.groups() if found else ("<unknown>", "0", "0")
        return f"{self._input if file == '-' else file}:{line}:{column}: {severity}: {diagnostic.message}"
