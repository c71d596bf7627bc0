"""From a live module, a text or a path, and a pipeline, to the program's arguments."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Union

from ..recording import bindings, forms, host_name
from .errors import Error


class LiveModule(Protocol):
    """A `Module` or an operation of upstream's bindings, or a module of Triton's."""

    def dump(self) -> None: ...


class LivePassManager(Protocol):
    """That of upstream's bindings, or Triton's."""

    @property
    def run(self) -> Any: ...


Module = Union[LiveModule, str, bytes, "os.PathLike[str]"]
#: `"cse,sccp"`, `"builtin.module(cse)"`, `"--cse --sccp"`, a list of passes or flags, or a pass manager.
Pipeline = Union[LivePassManager, str, Sequence[str]]


class Input(NamedTuple):
    path: Path
    #: For a live module: its host, the flags that read it, and the names of the operations down to it.
    host: str | None = None
    flags: Sequence[str] = ()
    nesting: Sequence[str] = ("builtin.module",)


def host_of(live: object) -> str | None:
    return next(filter(None, (host_name(kind.__module__) for kind in type(live).__mro__)), None)


def write(module: Module, folder: Path) -> Input:
    """A path is used where it is, and the rest is written into `folder`."""
    if isinstance(module, os.PathLike) or (isinstance(module, str) and _names_a_file(module)):
        if not os.path.isfile(module):
            raise Error(f"there is no file {os.fspath(module)}; give a module, its text, or the path of its file")
        return Input(Path(module).absolute())
    path = folder / "module.mlir"
    if isinstance(module, (str, bytes)):
        path.write_bytes(module.encode() if isinstance(module, str) else module)
        return Input(path)
    live: Any = module
    host = host_of(live)
    if host and hasattr(live, "operation"):
        top, nesting = forms.outermost(live)
        path.write_bytes(forms.generic_text(top))
        return Input(path, host, bindings.reading_flags(top.context), nesting)
    if host and hasattr(live, "str"):
        path.write_bytes(live.str().encode())
        return Input(path, host)
    raise Error(f"a {type(module).__name__} is no module; give a Module of MLIR's bindings, its text, or a path")


def _names_a_file(text: str) -> bool:
    # No module is one word.
    return "\n" not in text and (os.path.isfile(text) or re.fullmatch(r'[^\s"{]+', text) is not None)


def command(source: Input, pipeline: Pipeline | None, host: str | None, tool: str | None, cmd: str | None) -> list[str]:
    """The last arguments of `reduce` and `explain`."""
    if (host and tool) or (cmd and pipeline is not None):
        raise Error("give either `host` or `tool`, and either `pipeline` or `cmd`")
    host = None if tool else host or source.host or host_of(pipeline)
    # The program runs with this interpreter's folder first on PATH.
    program = f"{os.path.basename(sys.executable)}:{host}" if host else tool
    chosen = ["--tool", program] if program else []
    if pipeline is None:
        return [*chosen, "--cmd", cmd] if cmd else chosen
    return ["--", program or "mlir-opt", *source.flags, *_flags(pipeline, source.nesting), "{}"]


def _flags(pipeline: Pipeline, nesting: Sequence[str]) -> list[str]:
    if host_of(pipeline):
        text = str(getattr(pipeline, "get_pipeline_str", pipeline.__str__)())
        return [f"--pass-pipeline={bindings.nested(text, list(nesting))}"]
    if not isinstance(pipeline, Sequence) or not all(isinstance(each, str) for each in pipeline):
        raise Error(f"a {type(pipeline).__name__} is no pipeline; give its text, a list of passes, or a PassManager")
    words = [pipeline.strip()] if isinstance(pipeline, str) else list(pipeline)
    if all(word.startswith("-") for word in words):
        return shlex.split(words[0]) if isinstance(pipeline, str) else words
    text = ",".join(word.lstrip("-") for word in words)
    if not any(mark in text for mark in "({") and len(nesting) == 1:
        # As flags, passes nest by themselves.
        return [f"--{name.strip()}" for name in text.split(",") if name.strip()]
    is_anchored = len(words) == 1 and text.startswith((f"{nesting[-1]}(", "any(")) and _is_one_nest(text)
    return [f"--pass-pipeline={bindings.nested(text if is_anchored else f'any({text})', list(nesting))}"]


def _is_one_nest(text: str) -> bool:
    depth = 0
    for character in text[text.index("(") : -1]:
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return False
    return text.endswith(")")
