"""Records what MLIR is about to do inside a program, so that it outlives a crash. `capture/src/record.rs` reads it.

This is loaded into every interpreter of the program. Until that imports a host, it costs one look at each import.
"""

from __future__ import annotations

import atexit
import os
import sys
import time

from ..front_ends import BY_MODULE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    from .recorder import Recorder

#: How the names end of the modules that hold MLIR. What comes before is the host's name.
_LIBRARIES = ("._mlir_libs", "._C.libtriton")


def is_watched(name: str) -> bool:
    """Whether the module of this name holds MLIR, or brings in a front end."""
    return name.endswith(_LIBRARIES) or name in BY_MODULE


def host_name(module: str) -> str | None:
    """The host that a module or class of this name belongs to."""
    return next((module.partition(ending)[0] for ending in _LIBRARIES if ending in module), None)


class ImportWatcher:
    """Calls `on_library` with each module that `is_watched` as soon as it is loaded, before any user of it has run."""

    def __init__(self, on_library: Callable[[ModuleType], None]) -> None:
        self._on_library = on_library

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not is_watched(name):
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (each.find_spec(name, path, target) for each in later)), None)
        if spec is not None and spec.loader is not None:
            load = spec.loader.exec_module

            def load_and_tell(module: ModuleType) -> None:
                load(module)
                self._on_library(module)

            spec.loader.exec_module = load_and_tell  # type: ignore[method-assign]
        return spec


def start(folder: str) -> None:
    """Records into `folder` for the rest of the process."""
    usual_path, started = list(sys.path), time.time_ns()
    recorders: list[Recorder] = []

    def on_library(library: ModuleType) -> None:
        from .journal import Journal
        from .recorder import Recorder

        if not recorders:
            journal = Journal(folder, saves_all="MLIR_REDUCE_SAVE_ALL" in os.environ, start=started)
            recorders.append(Recorder(journal, usual_path))
        recorders[0].attach(library)

    def on_exit() -> None:
        if error := getattr(sys, "last_value", None):
            from .journal import note_ending

            note_ending(folder, error)

    atexit.register(on_exit)
    sys.meta_path.insert(0, ImportWatcher(on_library))
    try:
        os.close(os.open(os.path.join(folder, "python"), os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError:
        # The process has outlived `capture`.
        del sys.meta_path[0]
