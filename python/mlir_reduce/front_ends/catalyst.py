"""Catalyst starts a tool, which `capture` sees anyway. But it prints the module for that tool with no locations."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from ..recording import forms
from ..recording.journal import Detail
from ..recording.recorder import Recorder


def attach(recorder: Recorder, compiler: ModuleType) -> None:
    def describe(_: Detail, own: Any, module: Any, *__: Any, **___: Any) -> list[bytes]:
        if own.is_using_python_compiler(module):
            raise NotImplementedError("xDSL changes the module first")
        program, *flags = compiler._get_catalyst_cli_cmd(*compiler._options_to_cli_flags(own.options))
        header = recorder.tool_header(program, [*flags, "-verify-each=false"])
        return [header, forms.generic_text(module.operation, assume_verified=True)]

    recorder.watch(compiler, "Compiler.run", describe)
