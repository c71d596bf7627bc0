"""Stands in front of the calls through which a host parses, verifies and runs passes."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import sys

from . import LIBRARIES, forms
from .journal import Detail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

    from .journal import Journal

    #: The flags and the pieces of the module that repeat a call.
    Repeat = tuple[list[str], list[bytes]]
    #: Takes a `Detail`, and then the call's own arguments.
    Describe = Callable[..., Repeat]


def host_name(library: str) -> str | None:
    """The host that a module or class of this name belongs to."""
    return next((library.partition(ending)[0] for ending in LIBRARIES if ending in library), None)


def reading_flags(context: Any) -> list[str]:
    return ["--allow-unregistered-dialect"] if context.allow_unregistered_dialects else []


def nested(pipeline: str, names: list[str]) -> str:
    """An anchored pipeline that runs on the operation which `names` lead to from the top, as one for the module."""
    pipeline = pipeline[pipeline.index("(") + 1 : -1]
    for name in reversed(names if names[0] == "builtin.module" else ["builtin.module", *names]):
        pipeline = f"{name}({pipeline})"
    return pipeline


class Recorder:
    def __init__(self, journal: Journal, library: ModuleType, usual_path: list[str]) -> None:
        self._journal, self._library = journal, library
        self._host = host_name(library.__name__) or ""
        root = library.__file__ or ""
        for _ in library.__name__.split("."):
            root = os.path.dirname(root)
        self._path = () if root in usual_path else (("PYTHONPATH", root),)
        # Triton's passes read some variables, and it knows which.
        self._variables = getattr(library, "get_cache_invalidating_env_vars", dict)
        self._replaced: list[tuple[Any, str, Any]] = []
        #: Pass managers cannot be asked whether they verify. Holding one keeps its id from being used again.
        self._unverified: dict[int, Any] = {}

    def attach(self) -> None:
        library = self._library
        if library.__name__.endswith("libtriton"):
            calls: list[tuple[str, Describe, bool]] = [
                ("ir.pass_manager.run", self._triton_run, False),
                ("ir.module.verify", lambda _, module: ([], [module.str().encode()]), True),
                ("ir.parse_mlir_module", lambda _, path, *__: ([], [_read(path)]), True),
            ]
        else:
            calls = [
                ("passmanager.PassManager.run", self._run, False),
                ("ir._OperationBase.verify", self._verify, True),
                ("ir.Module.parse", self._parse, True),
                ("ir.Module.parseFile", lambda _, path, context=None: self._parse(_, _read(path), context), True),
            ]
            self._replace("passmanager.PassManager.enable_verifier", self._noting_verifier)
        watched = [self._watch(*call) for call in calls]
        missing = "" if watched[0] else calls[0][0]
        with contextlib.suppress(OSError), open(os.path.join(self._journal.folder, f"{self._host}.host"), "w") as file:
            file.write(f"{sys.executable}\n{missing}")

    def detach(self) -> None:
        for owner, name, original in reversed(self._replaced):
            setattr(owner, name, original)
        self._replaced.clear()

    def _replace(self, path: str, wrap: Callable[[Any], Any]) -> bool:
        *owners, name = path.split(".")
        try:
            owner: Any = self._library
            for part in owners:
                owner = getattr(owner, part)
            original, wrapper = vars(owner)[name], wrap(getattr(owner, name))
            wrapper.__name__, wrapper.__doc__, wrapper.__wrapped__ = name, original.__doc__, getattr(owner, name)
            is_static = isinstance(owner, type) and name.startswith("parse")
            setattr(owner, name, staticmethod(wrapper) if is_static else wrapper)
        except (AttributeError, KeyError, TypeError):
            return False
        self._replaced.append((owner, name, original))
        return True

    def _watch(self, path: str, describe: Describe, keeps_input: bool) -> bool:
        def wrap(original: Any) -> Any:
            def recorded(*arguments: Any, **keywords: Any) -> Any:
                return self._journal.watch(
                    lambda detail: self._snapshot(*describe(detail, *arguments, **keywords)),
                    lambda: original(*arguments, **keywords),
                    keeps_input=keeps_input,
                )

            return recorded

        return self._replace(path, wrap)

    def _noting_verifier(self, original: Any) -> Any:
        def enable_verifier(manager: Any, enable: bool) -> None:
            original(manager, enable)
            if enable:
                self._unverified.pop(id(manager), None)
            else:
                self._unverified[id(manager)] = manager

        return enable_verifier

    def _snapshot(self, flags: list[str], module: list[bytes]) -> list[bytes]:
        return [_header(self._host, tuple(flags), (*self._variables().items(), *self._path)), *module]

    def _run(self, detail: Detail, manager: Any, operation: Any, **_: Any) -> Repeat:
        top, names = forms.outermost(operation)
        is_unverified = id(manager) in self._unverified
        # A program that runs passes on each of its functions would pay for the whole module each time.
        if detail is Detail.QUICK and len(names) > 1 and (text := forms.alone(operation)):
            names, module = names[-1:], [text]
        else:
            module = forms.whole(top, Detail.FULL if is_unverified else detail)
        flags = [*reading_flags(top.context), f"--pass-pipeline={nested(str(manager), names)}"]
        return flags + ["--verify-each=false"] * is_unverified, module

    def _verify(self, detail: Detail, operation: Any) -> Repeat:
        """What is saved beforehand only serves if the verifier crashes. After an error, it is saved in full."""
        top, names = forms.outermost(operation)
        if detail is Detail.QUICK and len(names) > 1:
            # Some programs verify each operation as they build it.
            return reading_flags(top.context), [forms.generic_text(operation, use_local_scope=True)]
        text = forms.generic_text(top) if detail is Detail.FULL else forms.without_weights(top)
        return reading_flags(top.context), [text]

    def _parse(self, _: Detail, asm: str | bytes, context: Any = None) -> Repeat:
        flags = reading_flags(context or self._library.ir.Context.current)
        return flags, [asm.encode() if isinstance(asm, str) else bytes(asm)]

    def _triton_run(self, _: Detail, manager: Any, module: Any, *__: Any) -> Repeat:
        return [f"--pass-pipeline={nested(manager.get_pipeline_str(), ['builtin.module'])}"], [module.str().encode()]


@functools.lru_cache
def _header(host: str, flags: tuple[str, ...], variables: tuple[tuple[str, str], ...]) -> bytes:
    fields = {"program": sys.executable, "host": host, "arguments": flags, "variables": dict(variables)}
    return json.dumps(fields).encode() + b"\n"


def _read(path: str) -> bytes:
    # Reading a pipe would take its contents from the program.
    if not os.path.isfile(path):
        raise OSError(path)
    with open(path, "rb") as file:
        return file.read()
