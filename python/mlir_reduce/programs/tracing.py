"""Sees the values that a program gives its variables."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any


def assigned_values(
    run: Callable[[], None], path: str, describe: Callable[[Any], str | None]
) -> list[tuple[int, str, str]]:
    """The line, the variable and the description of each value that a function of the file `path` assigns."""
    found: dict[tuple[int, str], str] = {}

    def called(frame: FrameType, _: str, __: Any) -> Any:
        if frame.f_code.co_filename != path or frame.f_locals is frame.f_globals:
            return None
        line, before = frame.f_lineno, dict(frame.f_locals)

        def stepped(frame: FrameType, _: str, __: Any) -> Any:
            nonlocal line, before
            for name, value in frame.f_locals.items():
                if value is not before.get(name) and (description := describe(value)):
                    found.setdefault((line, name), description)
            line, before = frame.f_lineno, dict(frame.f_locals)
            return stepped

        return stepped

    sys.settrace(called)
    try:
        run()
    finally:
        sys.settrace(None)
    return [(line, name, description) for (line, name), description in found.items()]
