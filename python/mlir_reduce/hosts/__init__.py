"""A host is a Python package with MLIR inside. Each kind of bindings has an adapter that makes it look alike."""

from __future__ import annotations

import functools
import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import Any, NamedTuple, Protocol

#: The flags of one run that are not passes, without their dashes. A flag with no value is "true".
Flags = dict[str, str]


class Unusable(Exception):
    """The host cannot be loaded, or cannot do what was asked. The message says what is missing."""


class Failed(Exception):
    """MLIR reported an error. The message is what is still to be printed."""


class PassInfo(NamedTuple):
    name: str
    options: list[str]
    is_pipeline: bool = False


class Host(Protocol):
    #: A file of the package that holds MLIR.
    file: str
    #: Those of `mlir-opt`'s flags that it honours, beyond the ones that need nothing from a host.
    flags: frozenset[str]

    def passes(self) -> Iterable[PassInfo]: ...

    def pass_manager(self, pipeline: str | None, passes: list[str], flags: Flags) -> Any:
        """For an anchored `pipeline`, or else for `passes`, which nest by themselves."""

    def describe(self, manager: Any) -> str:
        """Its textual pipeline."""

    def read(self, path: str, flags: Flags) -> Any:
        """Parses and verifies a file, or stdin for `-`."""

    def run(self, manager: Any, module: Any) -> None: ...

    def write(self, module: Any, flags: Flags) -> bytes: ...


def is_on(flags: Flags, name: str, default: str = "false") -> bool:
    return flags.get(name, default).lower() not in ("false", "0")


def require(owner: object, name: str, *attributes: str) -> None:
    """Raises `Unusable` unless `owner` has each of these dotted attributes."""
    for attribute in attributes:
        try:
            functools.reduce(getattr, attribute.split("."), owner)
        except AttributeError:
            raise Unusable(f"the bindings of {name} have no `{attribute}`, so they cannot be driven") from None


@functools.cache
def load(name: str) -> Host:
    """The host whose package is `name`: `triton`, or the one that holds upstream's `ir` and `passmanager`."""
    # NumPy would start threads, which rule out a fork server.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _require_readable(name.partition(".")[0])
    try:
        if _is_installed(f"{name}._C.libtriton"):
            from .triton import Triton

            return Triton(name)
        if _has_bindings(name):
            from .upstream import Upstream

            return Upstream(name)
    except ImportError as error:
        raise Unusable(f"{name} cannot be imported by {sys.executable}: {error}") from error
    if not _is_installed(name):
        raise Unusable(f"{sys.executable} has no package {name}; install it with pip, or use the Python that has it")
    inside = [f"{name}.{entry}" for entry in _entries(name) if _has_bindings(f"{name}.{entry}")]
    hint = f"try {inside[0]}" if inside else "name the package that has `ir` and `passmanager`, such as jaxlib.mlir"
    raise Unusable(f"{name} has neither upstream's bindings (`_mlir_libs`) nor Triton's (`_C.libtriton`); {hint}")


def _require_readable(package: str) -> None:
    """Python passes over a folder that it may not list, and would import another build in its place."""
    for folder in sys.path:
        if package.isidentifier() and os.path.isdir(os.path.join(folder, package)):
            try:
                return os.scandir(folder or ".").close()
            except PermissionError as error:
                raise Unusable(f"{package} cannot be imported: {error}") from None


def extension_in(libraries: ModuleType) -> ModuleType | None:
    """The module with `ir` and `passmanager`, which some projects put deeper inside their `_mlir_libs`."""
    inside = [name for name in list(sys.modules) if name.startswith(f"{libraries.__name__}.")]
    return next((sys.modules[name] for name in sorted(inside, key=len) if name.endswith("._mlir")), None)


def _has_bindings(name: str) -> bool:
    return _is_installed(f"{name}._mlir_libs") and _is_installed(f"{name}.ir")


def _is_installed(name: str) -> bool:
    return _locate(name) is not None


def _entries(name: str) -> list[str]:
    return sorted(entry for folder in _locate(name) or [] if os.path.isdir(folder) for entry in os.listdir(folder))


def _locate(name: str) -> list[str] | None:
    """The folders of a module's submodules, or None if there is no such module. A name may come from a stranger's
    file, so nothing is imported on the way."""
    first, *rest = name.split(".")
    spec = importlib.util.find_spec(first) if first.isidentifier() else None
    folders = None if spec is None else list(spec.submodule_search_locations or [])
    for part in rest:
        files = [part + suffix for suffix in importlib.machinery.all_suffixes()]
        packages = [path for folder in folders or [] if os.path.isdir(path := os.path.join(folder, part))]
        is_module = any(os.path.isfile(os.path.join(folder, file)) for folder in folders or [] for file in files)
        folders = packages if part.isidentifier() and (packages or is_module) else None
    return folders
