"""Tells the exception that a failed compilation led to from one of the program's own. In doubt it is the program's."""

from __future__ import annotations

import os
import re
import subprocess
import traceback
from types import FrameType
from typing import Any

from ..recording.journal import record_of
from .results import Failure

#: A shorter message may stand in another by chance.
_MIN_QUOTE = 12


def record_behind(
    error: BaseException, failed_tools: dict[str, Any], refusal: tuple[str, FrameType | None] | None
) -> str | None:
    """The record of the compilation that `error` reports. `failed_tools` has the arguments of those that were tools,
    and `refusal` is the journal's last."""
    if refusal and _is_librarys_answer(error, refusal[1]):
        return refusal[0]
    seen = set()
    while id(error) not in seen:
        seen.add(id(error))
        tools = (record for record, words in failed_tools.items() if _reports_tool(error, words))
        if record := record_of(error) or next(tools, None):
            return record
        # An exception that is raised while another is handled may be a mistake in the handler.
        handled = error.__context__
        error = error.__cause__ or (handled if handled and _holds(error, str(handled)) else error)
    return None


def _is_librarys_answer(error: BaseException, caller: FrameType | None) -> bool:
    """Whether the very function that a compiler returned False to raised `error`, and is not the user's."""
    raiser = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1:]
    return caller is not None and raiser == [caller] and "-packages" in caller.f_code.co_filename


def quotes(error: BaseException, failure: Failure | None) -> bool:
    """Whether `error` repeats what the compiler said, as a library's own exception for it does."""
    return failure is not None and _holds(error, failure.message)


def _holds(error: BaseException, message: str) -> bool:
    line = message.strip().partition("\n")[0]
    return len(line) >= _MIN_QUOTE and line in str(error)


def _reports_tool(error: BaseException, words: Any) -> bool:
    if isinstance(error, subprocess.CalledProcessError):
        return bool(error.cmd == words)
    # These name what was missing, which may be called after the tool.
    if isinstance(error, (LookupError, OSError)):
        return False
    name = re.escape(os.path.basename(os.fsdecode(words[0])))
    return re.search(rf"(?<![\w.-]){name}(?![\w-]|\.\w)", str(error)) is not None
