"""Stands in front of a library's calls, and says of each compilation how to repeat it and where it comes from."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import sys
import threading

from .. import front_ends
from . import bindings, host_name
from .journal import Detail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import ModuleType
    from typing import Any, TypeVar

    from ..programs.standalone import Standalone
    from .journal import Journal, Snapshot

    T = TypeVar("T")


class Origin:
    """What a front end knows of the compilations that it is about to start."""

    def __init__(self, program: Callable[[], Standalone], configuration: str | None = None) -> None:
        self._program, self._configuration = program, configuration

    @functools.cached_property
    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"configuration": self._configuration}
        # The compilation is worth recording without its program too.
        with contextlib.suppress(Exception):
            program = self._program()
            fields["source"] = {"text": program.text(), "places": program.places()}
        return fields


class Recorder:
    def __init__(self, journal: Journal, usual_path: list[str]) -> None:
        self.journal = journal
        #: Whether passes are recorded as `PassManager.parse` got them, and not as they print.
        self.keeps_pipelines_as_given = False
        self._usual_path = usual_path
        self._replaced: list[tuple[Any, str, Any]] = []
        #: For each host, what gives the variables that its runs need.
        self._variables: dict[str, Callable[[], dict[str, str]]] = {}
        self._paths: dict[str, dict[str, str]] = {}
        self._thread = threading.local()

    def attach(self, module: ModuleType) -> None:
        """`module` holds a host's MLIR, or brings in a front end."""
        if host := host_name(module.__name__):
            root = module.__file__ or ""
            for _ in range(module.__name__.count(".") + 1 + hasattr(module, "__path__")):
                root = os.path.dirname(root)
            self._paths[host] = {} if root in self._usual_path else {"PYTHONPATH": root}
            # Triton's passes read some variables, and it knows which.
            self._variables[host] = getattr(module, "get_cache_invalidating_env_vars", dict)
            bindings.attach(self, host, module)
        else:
            # A release that is built otherwise is still seen through its bindings.
            with contextlib.suppress(AttributeError):
                front_ends.load(front_ends.BY_MODULE[module.__name__]).attach(self, module)

    def detach(self) -> None:
        for owner, name, original in reversed(self._replaced):
            setattr(owner, name, original)
        self._replaced.clear()

    def replace(self, owner: Any, path: str, wrap: Callable[[Any], Any]) -> bool:
        """Puts `wrap(original)` at the dotted `path`. False if there is nothing to replace."""
        *owners, name = path.split(".")
        try:
            owner = functools.reduce(getattr, owners, owner)
            original, wrapper = vars(owner)[name], wrap(getattr(owner, name))
            wrapper.__name__, wrapper.__doc__, wrapper.__wrapped__ = name, original.__doc__, getattr(owner, name)
            is_static = isinstance(owner, type) and not hasattr(original, "__get__") or type(original) is staticmethod
            setattr(owner, name, staticmethod(wrapper) if is_static else wrapper)
        except (AttributeError, KeyError, TypeError):
            return False
        self._replaced.append((owner, name, original))
        return True

    def watch(self, owner: Any, path: str, describe: Callable[..., list[bytes]], *, keeps_input: bool = False) -> bool:
        """Records each call at `path`. `describe` takes a `Detail` and the call's arguments, and gives a snapshot."""

        def wrap(original: Any) -> Any:
            def recorded(*arguments: Any, **keywords: Any) -> Any:
                return self.journal.watch(
                    lambda detail: describe(detail, *arguments, **keywords),
                    lambda: original(*arguments, **keywords),
                    keeps_input=keeps_input,
                )

            return recorded

        return self.replace(owner, path, wrap)

    def watch_stage(self, snapshot: Snapshot, run: Callable[[], T]) -> T:
        """For a stage whose passes are recorded by themselves, which is all that seeds need."""
        return run() if self.journal.keeps_all else self.journal.watch(snapshot, run)

    @contextlib.contextmanager
    def coming_from(self, origin: Origin) -> Iterator[None]:
        """The outermost origin holds."""
        outer = getattr(self._thread, "origin", None)
        self._thread.origin = outer or origin
        try:
            yield
        finally:
            self._thread.origin = outer

    def variables(self, host: str) -> dict[str, str]:
        return self._variables.get(host, dict)()

    def host_header(
        self,
        host: str,
        flags: list[str],
        variables: dict[str, str] | None = None,
        *,
        is_stage: bool = False,
        detail: Detail = Detail.FULL,
    ) -> bytes:
        """The first line of a snapshot that `host` repeats. Only a full one says where it comes from."""
        variables = {**self.variables(host), **self._paths.get(host, {}), **(variables or {})}
        fields = _host_fields(host, tuple(flags), tuple(variables.items()), is_stage, _test())
        origin = getattr(self._thread, "origin", None) if detail is Detail.FULL else None
        return _line({**json.loads(fields), **origin.fields}) if origin else fields

    def tool_header(self, program: str, flags: list[str]) -> bytes:
        """The same for a tool, which takes the module last."""
        words = [flag.replace("%s", "%%s").replace("%t", "%%t") for flag in flags]
        fields = {"program": os.path.normpath(program), "arguments": [*words, "%s", "-o", "%t"]}
        return _line({**fields, "is_stage": True, "test": _test()})


def _test() -> str | None:
    return os.environ.get("PYTEST_CURRENT_TEST")


# Writing JSON costs more than a small compilation does.
@functools.lru_cache(maxsize=256)
def _host_fields(
    host: str, flags: tuple[str, ...], variables: tuple[tuple[str, str], ...], is_stage: bool, test: str | None
) -> bytes:
    fields = {"program": sys.executable, "host": host, "arguments": flags, "variables": dict(variables)}
    return _line({**fields, "is_stage": is_stage, "test": test})


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields).encode() + b"\n"
