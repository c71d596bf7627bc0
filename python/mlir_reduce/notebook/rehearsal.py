"""Runs a compilation in another process first, to learn whether this one would survive it."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any


class Rehearser:
    """A process that has loaded a host, and forks for each compilation. The kernel itself has threads, and cannot."""

    def __init__(self, host: str, variables: dict[str, str]) -> None:
        package = str(Path(__file__).parents[2])
        start = (
            "import sys; sys.path.append(sys.argv[1]); from mlir_reduce.notebook import rehearsal; rehearsal.serve()"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-c", start, package, host],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **variables},
            start_new_session=True,
            text=True,
        )

    def fatal_signal(self, arguments: list[str], timeout: float | None) -> signal.Signals | None:
        """The signal that `opt` dies of with these arguments, which is SIGALRM past `timeout`."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            print(json.dumps([arguments, timeout or 0]), file=self._process.stdin, flush=True)
        number = int(self._process.stdout.readline() or 0)
        return signal.Signals(number) if number else None

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()


def fatal_signal_of_tool(program: str, words: list[str], module: Path, timeout: float | None) -> signal.Signals | None:
    """Like `Rehearser.fatal_signal`, for a library whose tool does the same."""
    places = {"%s": str(module), "%t": str(module.with_suffix(".out"))}
    words = [places.get(word) or word.replace("%%", "%") for word in words]
    try:
        # Given as `executable`, it is not recorded a second time.
        ended = subprocess.run([program, *words], executable=program, capture_output=True, timeout=timeout, check=False)
    except subprocess.TimeoutExpired:
        return signal.SIGALRM
    return signal.Signals(-ended.returncode) if ended.returncode < 0 else None


def serve() -> None:
    import resource

    from .. import opt

    host = sys.argv[2]
    answers: Any = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    opt.warm_up(host)
    for request in sys.stdin:
        arguments, timeout = json.loads(request)
        child = os.fork()
        if child == 0:
            try:
                signal.setitimer(signal.ITIMER_REAL, timeout)
                opt.main(["--host", host, *arguments, "-o", os.devnull])
            finally:
                os._exit(0)
        status = os.waitpid(child, 0)[1]
        print(os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0, file=answers, flush=True)
