"""`with mlir_reduce.capture():`"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import TracebackType
from typing import Any, TypeVar

from ..recording import ImportWatcher, is_watched
from ..recording.journal import Detail, Journal, mark_fatal
from ..recording.recorder import Recorder
from . import calls, culprit, program
from .errors import CompilerCrash, Error
from .rehearsal import Rehearser, fatal_signal_of_tool
from .results import Reduction
from .workspace import Workspace

T = TypeVar("T")


def capture(*, timeout: float | None = None, time: float | None = None, progress: bool = True) -> Capture:
    """Reduces the compilation that fails inside the `with` block, and shows the result.

    The block ends at the failure, whose exception is kept as `error` instead of being raised. Any other exception is
    raised as usual. `timeout` is how many seconds one compilation may take, and `time` bounds the reduction.
    """
    return Capture(timeout, time, progress)


class Capture:
    """What `capture()` found, once its block has ended."""

    def __init__(self, timeout: float | None, time: float | None, progress: bool) -> None:
        #: None if no compilation failed.
        self.result: Reduction | None = None
        #: The exception that ended the block, if it came of that failure.
        self.error: Exception | None = None
        self._timeout, self._time, self._progress = timeout, time, progress
        self._undo = contextlib.ExitStack()
        #: The arguments of each program that the block started, by its process.
        self._started: dict[int, Any] = {}

    def __enter__(self) -> Capture:  # noqa: PYI034
        binary = program.find()
        self._folder = Path(tempfile.mkdtemp(prefix="mlir-reduce-capture-"))
        self._journal = _RehearsingJournal(str(self._folder), self._timeout)
        self._undo.callback(self._journal.close)
        # The first entry is the folder of the notebook or script, which another process does not have.
        recorder = Recorder(self._journal, [entry for entry in sys.path if "-packages" in entry])
        self._undo.callback(recorder.detach)
        watcher = ImportWatcher(recorder.attach)
        sys.meta_path.insert(0, watcher)
        self._undo.callback(sys.meta_path.remove, watcher)
        for name, library in list(sys.modules.items()):
            if is_watched(name):
                recorder.attach(library)
        self._undo.enter_context(_tools_through_proxy([binary, "capture-tool", str(self._folder)], self._started))
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        self._undo.close()
        try:
            if not any(self._folder.glob("*.failed")) or not (error is None or isinstance(error, Exception)):
                return False
            record = error and culprit.record_behind(error, self._failed_tools(), self._journal.last_refusal)
            if record:
                mark_fatal(record)
            try:
                self.result = self._reduce()
            except Error as trouble:
                if record or error is None:
                    raise trouble from error
                print(f"mlir_reduce: {trouble}", file=sys.stderr)
                return False
            if error and (record or culprit.quotes(error, self.result.failure)):
                self.error = error
            return self.error is not None
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _failed_tools(self) -> dict[str, Any]:
        """The arguments of each by its record, the last first."""
        records = {str(self._folder / f"{process}-tool"): words for process, words in reversed(self._started.items())}
        return {record: words for record, words in records.items() if os.path.exists(f"{record}.failed")}

    def _reduce(self) -> Reduction:
        start = ["capture", "--records", str(self._folder), *calls.limits(self._timeout, self._time)]
        with Workspace() as workspace:
            result = calls.reduction(start, [], workspace, self._progress)
        if display := program.in_notebook():
            display(result)
        elif self._progress:
            print(result.case, file=sys.stderr)
        return result


class _RehearsingJournal(Journal):
    """Raises in place of a compilation that would crash or hang."""

    def __init__(self, folder: str, timeout: float | None) -> None:
        super().__init__(folder, saves_all=True)
        self._timeout = timeout
        self._rehearsers: dict[str, Rehearser] = {}
        self._lock = threading.Lock()
        self._process = os.getpid()
        #: The stages of one compilation have one snapshot.
        self._safe: list[bytes] = []

    def watch(
        self,
        snapshot: Callable[[Detail], list[bytes]],
        compile_: Callable[[], T],
        *,
        keeps_input: bool = False,
    ) -> T:
        try:
            pieces = snapshot(Detail.FULL)
        except Exception:  # noqa: BLE001
            # The call has wrong arguments, which the host itself is about to say.
            return compile_()
        header, module = json.loads(pieces[0]), b"".join(pieces[1:])

        def rehearsed() -> T:
            # A forked worker would share the pipes, and its death is not the kernel's.
            death = self._rehearse(header, module) if os.getpid() == self._process and pieces != self._safe else None
            name = header.get("host") or os.path.basename(header["program"])
            if death == signal.SIGALRM:
                raise CompilerCrash(f"hang: {name} is still running after {self._timeout} s")
            if death:
                raise CompilerCrash(f"crash: {name} dies of {death.name}")
            if header.get("is_stage"):
                self._safe = pieces
            return compile_()

        return super().watch(lambda _: pieces, rehearsed)

    def _rehearse(self, header: dict[str, Any], module: bytes) -> signal.Signals | None:
        with self._lock:
            file = Path(self.folder, "rehearsal.mlir")
            file.write_bytes(module)
            if "host" not in header:
                return fatal_signal_of_tool(header["program"], header["arguments"], file, self._timeout)
            key = json.dumps([header["host"], header["variables"]])
            if key not in self._rehearsers:
                self._rehearsers[key] = Rehearser(header["host"], header["variables"])
            return self._rehearsers[key].fatal_signal([*header["arguments"], str(file)], self._timeout)

    def close(self) -> None:
        for rehearser in self._rehearsers.values():
            rehearser.close()


@contextlib.contextmanager
def _tools_through_proxy(proxy: list[str], started: dict[int, Any]) -> Iterator[None]:
    """Starts each program of `subprocess` through `proxy`, which records it if it is one of MLIR's tools."""
    popen: Any = subprocess.Popen
    original = popen.__init__

    def start(process: Any, args: Any, *more: Any, **options: Any) -> None:
        words = list(args) if isinstance(args, (list, tuple)) else []
        is_plain = words and not more and not options.get("shell") and not options.get("executable")
        folders = os.pathsep.join(os.get_exec_path(options.get("env")))
        path = shutil.which(os.fsdecode(words[0]), path=folders) if is_plain else None
        if not path or not os.path.isabs(path):
            return original(process, args, *more, **options)  # type: ignore[no-any-return]
        original(process, [*proxy, path, *words], **options)
        process.args = started[process.pid] = args

    popen.__init__ = start
    try:
        yield
    finally:
        popen.__init__ = original
