"""Running the `mlir-reduce-rs` program, with its progress shown and Ctrl-C passed on."""

from __future__ import annotations

import contextlib
import importlib.metadata
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .errors import Error

NAME = "mlir-reduce-rs"
#: The lines that only say how far a job is.
_PROGRESS = re.compile(r" runs/s, |^running the input")


class Ended(NamedTuple):
    code: int
    stdout: str
    stderr: str
    was_interrupted: bool

    def complaint(self) -> str:
        return re.split(r"(?m)^error: ", self.stderr, maxsplit=1)[-1].strip() or f"{NAME} exited with {self.code}"


def find() -> str:
    """The one that was installed with this package, or else that on PATH."""
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files(NAME) or []:
            if file.name == NAME and os.path.isfile(path := str(file.locate())):
                return os.path.abspath(path)
    if found := shutil.which(NAME):
        return os.path.abspath(found)
    raise Error(f"cannot find the {NAME} program; run `pip install .` in a checkout of it")


def run(arguments: Sequence[str | Path], *, progress: bool) -> Ended:
    """An interrupt is passed on, so that the program can save its best. A second one ends it."""
    # A kernel's PATH often lacks the folder of its own environment, where pip puts `iree-opt` and the like.
    environment = {**os.environ, "PATH": os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])}
    lines: list[str] = []
    status = _Status() if progress else None
    was_interrupted = False
    with tempfile.TemporaryFile() as stdout:
        # In a session of its own it hears of Ctrl-C only from us, and so only once.
        process = subprocess.Popen(
            [find(), *arguments],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=environment,
            start_new_session=True,
            encoding="utf-8",
            errors="replace",
        )
        try:
            while process.returncode is None:
                try:
                    for line in process.stderr or []:
                        if not _PROGRESS.search(line):
                            lines.append(line)
                        if status and line.strip():
                            status.show(line.strip())
                    process.wait()
                except KeyboardInterrupt:
                    if was_interrupted:
                        raise
                    was_interrupted = True
                    process.send_signal(signal.SIGINT)
        finally:
            process.kill()
            process.communicate()
            if status:
                status.show("")
        stdout.seek(0)
        return Ended(process.returncode, stdout.read().decode(errors="replace"), "".join(lines), was_interrupted)


def in_notebook() -> Any:
    """IPython's `display`, if a kernel is running."""
    ipython = sys.modules.get("IPython")
    return sys.modules["IPython.display"].display if ipython and hasattr(ipython.get_ipython(), "kernel") else None


class _Status:
    """One line that changes in place in a notebook, and a line for each step elsewhere."""

    def __init__(self) -> None:
        display = in_notebook()
        self._handle = display and display({"text/plain": "starting"}, raw=True, display_id=True)

    def show(self, line: str) -> None:
        if self._handle:
            self._handle.update({"text/plain": line}, raw=True)
        elif line:
            print(line, file=sys.stderr, flush=True)
