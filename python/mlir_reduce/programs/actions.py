"""`--program=ACTION`: what `front-end/src/python.rs` asks a host about a program, on the fork server.

- `run` runs it, as `python FILE` would.
- `stand-ins` prints, as JSON, expressions that could replace what its statements compute, and how to keep a value alive.
- `neighbours` prints the small changes that are worth trying.
- `versions` prints the versions that a report should name.
- `embed` takes a module and a stage, and prints a program that compiles it.
"""

from __future__ import annotations

import contextlib
import json
import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import NamedTuple

from ..hosts import Failed, Unusable


class StandIn(NamedTuple):
    """`expression` has the type that the variable `name` has after the statement on `line`."""

    line: int
    name: str
    expression: str


class Neighbour(NamedTuple):
    """The program with `new` wherever it has `old`."""

    change: str
    old: str
    new: str


def act(action: str, front_end: ModuleType | None, path: str, options: dict[str, str]) -> str:
    """What to print."""
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if action == "run":
        _run(path)
        return ""
    if action == "versions":
        import importlib.metadata

        names = getattr(front_end, "DISTRIBUTIONS", [])
        return json.dumps([f"Python {sys.version.split()[0]}", *(f"{it} {importlib.metadata.version(it)}" for it in names)])
    answer = getattr(front_end, action.replace("-", "_"), None)
    if front_end is None or answer is None or action not in ("stand-ins", "neighbours", "embed"):
        raise Unusable(f"this host has no --program={action}")
    if action == "embed":
        return str(answer(text, options))
    if action == "neighbours":
        return json.dumps([neighbour._asdict() for neighbour in dict.fromkeys(answer(text))])

    def run_quietly() -> None:
        with contextlib.redirect_stdout(sys.stderr), contextlib.suppress(Failed, SystemExit):
            _run(path)

    found = [stand_in._asdict() for stand_in in dict.fromkeys(answer(run_quietly, path))]
    return json.dumps({"observer": front_end.OBSERVER, "stand_ins": found})


def _run(path: str) -> None:
    import runpy
    import traceback

    try:
        runpy.run_path(path, run_name="__main__")
    except Exception:  # noqa: BLE001
        raise Failed(traceback.format_exc()) from None


def other_words(text: str, pattern: str, words: list[str], change: str) -> Iterator[Neighbour]:
    """Each of `words` in place of the group of `pattern`. `change` describes that, with `{old}` and `{new}`."""
    for found in re.finditer(pattern, text):
        before, after = text[found.start() : found.start(1)], text[found.end(1) : found.end()]
        for word in (word for word in words if word != found[1]):
            yield Neighbour(change.format(old=found[1], new=word), found[0], f"{before}{word}{after}")


def other_numbers(text: str, pattern: str) -> Iterator[Neighbour]:
    """The two groups of `pattern` are a name and its number, which is halved and doubled."""
    for found in re.finditer(pattern, text):
        number = int(found[2])
        for other in (number // 2, number * 2) if number > 1 else (number + 1,):
            yield Neighbour(f"{found[1]}={other}", found[0], f"{text[found.start() : found.start(2)]}{other}")


def quoted_module(module: str) -> str:
    """As a string of Python that keeps its lines."""
    module = "".join(line for line in module.splitlines(keepends=True) if not line.startswith("//")).strip()
    return repr(module) if '"""' in module else f'r"""\n{module}\n"""'
