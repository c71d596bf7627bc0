"""The calls through which a host parses, verifies and runs passes."""

from __future__ import annotations

import contextlib
import os
import sys

from ..hosts import extension_in
from . import forms
from .journal import Detail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from .recorder import Recorder


def reading_flags(context: Any) -> list[str]:
    return ["--allow-unregistered-dialect"] if context.allow_unregistered_dialects else []


def nested(pipeline: str, names: list[str]) -> str:
    """An anchored pipeline that runs on the operation which `names` lead to from the top, as one for the module."""
    pipeline = pipeline[pipeline.index("(") + 1 : -1]
    for name in reversed(names if names[0] == "builtin.module" else ["builtin.module", *names]):
        pipeline = f"{name}({pipeline})"
    return pipeline


def attach(recorder: Recorder, host: str, library: ModuleType) -> None:
    """Notes the host in the recording, with the call that it lacks if its passes cannot be watched."""
    if library.__name__.endswith("libtriton"):
        missing = _attach_triton(recorder, host, library)
    else:
        missing = _Upstream(recorder, host, extension_in(library)).attach()
    with contextlib.suppress(OSError), open(os.path.join(recorder.journal.folder, f"{host}.host"), "w") as file:
        file.write(f"{sys.executable}\n{missing}")


def _attach_triton(recorder: Recorder, host: str, library: ModuleType) -> str:
    def running(_: Detail, manager: Any, module: Any, *__: Any) -> list[bytes]:
        flags = [f"--pass-pipeline={nested(manager.get_pipeline_str(), ['builtin.module'])}"]
        return [recorder.host_header(host, flags), module.str().encode()]

    def verifying(_: Detail, module: Any) -> list[bytes]:
        return [recorder.host_header(host, []), module.str().encode()]

    def parsing(_: Detail, path: str, *__: Any) -> list[bytes]:
        return [recorder.host_header(host, []), _read(path)]

    recorder.watch(library, "ir.module.verify", verifying, keeps_input=True)
    recorder.watch(library, "ir.parse_mlir_module", parsing, keeps_input=True)
    return "" if recorder.watch(library, run := "ir.pass_manager.run", running) else run


class _Upstream:
    def __init__(self, recorder: Recorder, host: str, library: ModuleType | None) -> None:
        self._recorder, self._host, self._library = recorder, host, library
        #: Pass managers cannot be asked whether they verify. Holding one keeps its id from being used again.
        self._unverified: dict[int, Any] = {}
        #: The last pipeline that was parsed: how it prints, and how it was given.
        self._given = ("", "")

    def attach(self) -> str:
        recorder, library = self._recorder, self._library

        def parsing_file(detail: Detail, path: str, context: Any = None) -> list[bytes]:
            return self._parse(detail, _read(path), context)

        recorder.replace(library, "passmanager.PassManager.enable_verifier", self._noting_verifier)
        recorder.replace(library, "passmanager.PassManager.parse", self._noting_pipeline)
        recorder.watch(library, "ir._OperationBase.verify", self._verify, keeps_input=True)
        recorder.watch(library, "ir.Module.parse", self._parse, keeps_input=True)
        recorder.watch(library, "ir.Module.parseFile", parsing_file, keeps_input=True)
        return "" if recorder.watch(library, run := "passmanager.PassManager.run", self._run) else run

    def _noting_verifier(self, original: Any) -> Any:
        def enable_verifier(manager: Any, enable: bool) -> None:
            original(manager, enable)
            if enable:
                self._unverified.pop(id(manager), None)
            else:
                self._unverified[id(manager)] = manager

        return enable_verifier

    def _noting_pipeline(self, original: Any) -> Any:
        def parse(pipeline: str, *more: Any, **keywords: Any) -> Any:
            manager = original(pipeline, *more, **keywords)
            if self._recorder.keeps_pipelines_as_given:
                self._given = str(manager), " ".join(pipeline.split())
            return manager

        return parse

    def _run(self, detail: Detail, manager: Any, operation: Any, **_: Any) -> list[bytes]:
        top, names = forms.outermost(operation)
        is_unverified = id(manager) in self._unverified
        # A program that runs passes on each of its functions would pay for the whole module each time.
        if detail is Detail.QUICK and len(names) > 1 and (text := forms.alone(operation)):
            names, module = names[-1:], [text]
        else:
            module = forms.whole(top, Detail.FULL if is_unverified else detail)
        pipeline, (printed, given) = str(manager), self._given
        flags = [*reading_flags(top.context), f"--pass-pipeline={nested(given if pipeline == printed else pipeline, names)}"]
        return [self._recorder.host_header(self._host, flags + ["--verify-each=false"] * is_unverified), *module]

    def _verify(self, detail: Detail, operation: Any) -> list[bytes]:
        """What is saved beforehand only serves if the verifier crashes. After an error, it is saved in full."""
        top, names = forms.outermost(operation)
        header = self._recorder.host_header(self._host, reading_flags(top.context), detail=detail)
        if detail is Detail.QUICK and len(names) > 1:
            # Some programs verify each operation as they build it.
            return [header, forms.generic_text(operation, use_local_scope=True)]
        return [header, forms.generic_text(top) if detail is Detail.FULL else forms.without_weights(top)]

    def _parse(self, detail: Detail, asm: str | bytes, context: Any = None) -> list[bytes]:
        flags = reading_flags(context or self._library.ir.Context.current)  # type: ignore[union-attr]
        header = self._recorder.host_header(self._host, flags, detail=detail)
        return [header, asm.encode() if isinstance(asm, str) else bytes(asm)]


def _read(path: str) -> bytes:
    # Reading a pipe would take its contents from the program.
    if not os.path.isfile(path):
        raise OSError(path)
    with open(path, "rb") as file:
        return file.read()
