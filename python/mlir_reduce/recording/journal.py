"""The files of a recording.

`PID-N.running` holds a compilation while it runs: a head, a line of JSON, and the module. The head is two little-endian
64-bit numbers: when it started, in nanoseconds, and the length of the rest. The first is 0 between two compilations, and
the second for one that is not saved. It is written through a mapping, since a system call costs as much as a small
compilation. If the compilation raises, the file becomes `PID-N.failed`, with the message in `PID-N.error`, and
`PID-N.fatal` marks the one whose exception ended its process. With MLIR_REDUCE_KEEP_ALL, one that succeeds becomes
`PID-N.passed`. `PID.ended` tells of any other exception that ended a process.
"""

from __future__ import annotations

import contextlib
import enum
import itertools
import mmap
import os
import struct
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import TypeVar

    T = TypeVar("T")
    #: The line of JSON, and then the pieces of the module, of a compilation that is about to run.
    Snapshot = Callable[["Detail"], list[bytes]]
    #: A file's name without its ending, its descriptor, and its head.
    Slot = tuple[str, int, mmap.mmap]

#: While saving has taken more than this share of the program's time, it is done in the quickest form.
_SHARE = 0.04
_ALLOWANCE_SECONDS = 0.006
#: Below this size a copy costs less than a system call for each piece.
_SMALL = 1 << 20
_HEAD = struct.Struct("<QQ")
_MARK = "_mlir_reduce_record"


class Detail(enum.Enum):
    """How much time a snapshot may take."""

    #: The whole module as text, whatever that costs.
    FULL = enum.auto()
    #: The same, but that weights are not turned into text.
    USUAL = enum.auto()
    #: The least that repeats the call.
    QUICK = enum.auto()


class Journal:
    def __init__(self, folder: str, *, saves_all: bool, start: int = 0) -> None:
        """`start` is the `time.time_ns()` of the program's start."""
        self.folder = folder
        self.keeps_all = "MLIR_REDUCE_KEEP_ALL" in os.environ
        self._saves_all = saves_all or self.keeps_all
        #: From this time on, saving is within its share again.
        self._quick_until = start - _ALLOWANCE_SECONDS / _SHARE * 1e9
        self._numbers = itertools.count()
        #: The record of the last compilation that returned False, and the frame that it returned to.
        self.last_refusal: tuple[str, FrameType | None] | None = None
        #: Open files that no compilation uses. A forked worker must not write to its parent's.
        self._idle: list[Slot] = []
        os.register_at_fork(after_in_child=self._idle.clear)

    def watch(self, snapshot: Snapshot, compile_: Callable[[], T], *, keeps_input: bool = False) -> T:
        """Calls `compile_`, which fails by raising or by returning False. With `keeps_input`, a full snapshot can be
        taken afterwards. Trouble of our own never reaches the program."""
        try:
            slot = self._take()
        except OSError:
            return compile_()
        try:
            self._save(slot, snapshot, Detail.FULL if self._saves_all else None)
            result = compile_()
        except Exception as error:
            # A stage fails with the passes inside it, whose own record says more.
            if record_of(error):
                self._release(slot)
            else:
                self._keep(slot, error, snapshot if keeps_input else None)
            raise
        except BaseException:
            self._release(slot)
            raise
        if result is False:
            self._keep(slot, None, snapshot if keeps_input else None)
            self.last_refusal = slot[0], _caller()
        else:
            self._release(slot)
        return result

    def _release(self, slot: Slot) -> None:
        name, file, head = slot
        if not self.keeps_all:
            _HEAD.pack_into(head, 0, 0, 0)
            return self._idle.append(slot)
        with contextlib.suppress(OSError):
            os.close(file)
            os.rename(f"{name}.running", f"{name}.passed")

    def _take(self) -> Slot:
        try:
            return self._idle.pop()
        except IndexError:
            name = os.path.join(self.folder, f"{os.getpid()}-{next(self._numbers)}")
        file = os.open(f"{name}.running", os.O_CREAT | os.O_RDWR, 0o600)
        os.write(file, bytes(_HEAD.size))
        return name, file, mmap.mmap(file, _HEAD.size)

    def _save(self, slot: Slot, snapshot: Snapshot, detail: Detail | None) -> None:
        """With no `detail`, it takes what the share of time allows."""
        _, file, head = slot
        start, length = time.time_ns(), 0
        _HEAD.pack_into(head, 0, start, 0)
        try:
            pieces = snapshot(detail or (Detail.QUICK if start < self._quick_until else Detail.USUAL))
            for piece in [b"".join(pieces)] if sum(map(len, pieces)) < _SMALL else pieces:
                end = length + len(piece)
                while length < end:
                    length += os.pwrite(file, piece[length - end :], _HEAD.size + length)
        except Exception:  # noqa: BLE001
            # The disk is full, or the call has wrong arguments, which the host itself is about to say.
            length = 0
        now = time.time_ns()
        self._quick_until += (now - start) / _SHARE
        _HEAD.pack_into(head, 0, now, length)

    def _keep(self, slot: Slot, error: Exception | None, late_snapshot: Snapshot | None) -> None:
        name, file, _ = slot
        if late_snapshot:
            self._save(slot, late_snapshot, Detail.FULL)
        with contextlib.suppress(OSError):
            os.close(file)
            # That is Python's complaint about the call, and not MLIR's.
            if isinstance(error, TypeError):
                return os.unlink(f"{name}.running")
            with open(f"{name}.error", "w", encoding="utf-8", errors="replace") as message:
                message.write(str(error or ""))
            os.rename(f"{name}.running", f"{name}.failed")
        with contextlib.suppress(AttributeError):
            # It travels with the exception, also out of a worker process.
            setattr(error, _MARK, name)


def _caller() -> FrameType | None:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals["__name__"].startswith(f"{__name__.partition('.')[0]}."):
        frame = frame.f_back
    return frame


def note_ending(folder: str, error: BaseException) -> None:
    """Marks the compilation during whose failure `error` was raised. If there is none, it says what was raised where."""
    seen, cause = set(), [error]
    while cause and id(cause[0]) not in seen:
        seen.add(id(cause[0]))
        if name := record_of(cause[0]):
            return mark_fatal(name)
        cause = list(filter(None, [cause[0].__cause__, cause[0].__context__]))
    place, trace = "", error.__traceback__
    while trace:
        place, trace = f"{trace.tb_frame.f_code.co_filename}:{trace.tb_lineno}", trace.tb_next
    with contextlib.suppress(OSError), open(os.path.join(folder, f"{os.getpid()}.ended"), "w", errors="replace") as file:
        file.write(f"{place}\n{type(error).__name__}\n{error}")


def record_of(error: BaseException) -> str | None:
    """The name, without its ending, of the record of the compilation that raised `error`."""
    return getattr(error, _MARK, None)


def mark_fatal(record: str) -> None:
    with contextlib.suppress(OSError):
        open(f"{record}.fatal", "w").close()
