"""IREE's C API, which turbine compiles through. `iree-compile` and `iree-opt` do the same with the session's flags."""

from __future__ import annotations

import os
from types import ModuleType
from typing import Any

from ..recording.journal import Detail
from ..recording.recorder import Recorder

#: The values of `--compile-mode`, by `PipelineType`.
_MODES = ("std", "hal-executable", "precompile")


def attach(recorder: Recorder, api: ModuleType) -> None:
    def snapshot(invocation: Any, tool: str, flags: list[str]) -> list[bytes]:
        from iree.compiler.tools import binaries  # type: ignore[import-not-found]

        flags = [*invocation.session.get_flags(non_default_only=True), *flags]
        program = os.path.join(os.path.dirname(binaries.find_tool("iree-compile")), tool)
        with api.Output.open_membuffer() as buffer:
            invocation.output_ir_bytecode(buffer)
            return [recorder.tool_header(program, flags), bytes(buffer.map_memory())]

    def compiling(_: Detail, invocation: Any, pipeline: int = 0) -> list[bytes]:
        return snapshot(invocation, "iree-compile", [f"--compile-mode={_MODES[pipeline]}"] if pipeline else [])

    def running_passes(_: Detail, invocation: Any, text_pipeline_spec: str) -> list[bytes]:
        return snapshot(invocation, "iree-opt", [f"--pass-pipeline=builtin.module({text_pipeline_spec})"])

    def parsing(_: Detail, invocation: Any, source: Any) -> list[bytes]:
        from iree.compiler.tools import binaries

        header = recorder.tool_header(binaries.find_tool("iree-compile"), [])
        return [header, bytes(source._backing_ref).removesuffix(b"\0")]

    recorder.watch(api, "Invocation.execute", compiling)
    recorder.watch(api, "Invocation.execute_text_pass_pipeline", running_passes)
    recorder.watch(api, "Invocation.parse_source", parsing, keeps_input=True)
