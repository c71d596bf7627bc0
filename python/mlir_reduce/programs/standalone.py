"""Writes a function, with all that it uses of its program, as one file that holds none of the user's data."""

from __future__ import annotations

import ast
import contextlib
import dataclasses
import enum
import functools
import inspect
import json
import linecache
import math
import sys
import sysconfig
import textwrap
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NamedTuple, Union

Definition = Union[ast.FunctionDef, ast.ClassDef, ast.Lambda]
#: A longer list is data.
_MAX_ITEMS = 256


class Unspellable(Exception):
    """No expression gives this value."""


class _Block(NamedTuple):
    text: str
    #: The file and line of its first line, if it is the user's.
    place: tuple[str, int] | None = None


def literal(value: Any) -> str:
    """For plain data."""
    return Standalone().spell(value)


class Standalone:
    """A front end derives from this, for the values and decorators of its library."""

    #: The packages that the program imports. What it needs of any other is copied into it.
    libraries: tuple[str, ...] = ()

    def __init__(self) -> None:
        self.imports: list[str] = []
        #: Statements that come after the imports, and before any definition.
        self.settings: list[str] = []
        self._variables: list[str] = []
        self._definitions: list[_Block] = []
        self._statements: list[str] = []
        self._bound: dict[str, Any] = {}

    def spell_own(self, value: Any) -> str | None:
        return None

    def function_in(self, value: Any) -> Any:
        """The plain function under any decorators."""
        return inspect.unwrap(value) if callable(value) and not isinstance(value, type) else value

    def decorators(self, value: Any, written: list[str]) -> list[str]:
        return written

    def set_variables(self, variables: dict[str, str]) -> None:
        self._variables += [f"os.environ[{literal(name)}] = {literal(text)}" for name, text in variables.items()]

    def add(self, statement: str) -> None:
        self._statements.append(statement)

    def arguments(self, function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> str:
        """By name where that can be, so that one can go together with its parameter."""
        parameters = list(inspect.signature(function).parameters.values())[: len(given)]
        if len(parameters) == len(given) and all(it.kind is it.POSITIONAL_OR_KEYWORD for it in parameters):
            named = dict(zip((it.name for it in parameters), given)) | named
            given = ()
        return ", ".join([*map(self.spell, given), *(f"{name}={self.spell(it)}" for name, it in named.items())])

    def spell(self, value: Any) -> str:
        """An expression for `value`, whose names are defined from now on."""
        kind = type(value)
        if kind is str:
            return json.dumps(value, ensure_ascii=False)
        if value is None or kind in (bool, int, complex, bytes) or (kind is float and math.isfinite(value)):
            return repr(value)
        if kind is float:
            return f'float("{value}")'
        if kind in (list, tuple, dict) and len(value) > _MAX_ITEMS:
            raise Unspellable
        if kind in (list, tuple):
            items = ", ".join(map(self.spell, value))
            return f"[{items}]" if kind is list else f"({items}{',' * (len(value) == 1)})"
        if kind is dict:
            return "{" + ", ".join(f"{self.spell(key)}: {self.spell(it)}" for key, it in value.items()) + "}"
        return self.spell_own(value) or self._spell_object(value)

    def _spell_object(self, value: Any) -> str:
        kind, function = type(value), self.function_in(value)
        if isinstance(value, enum.Enum):
            return f"{self.spell(kind)}.{value.name}"
        if isinstance(value, tuple):
            return f"{self.spell(kind)}({', '.join(map(self.spell, value))})"
        if kind is functools.partial:
            self.imports.append("import functools")
            named = (f"{name}={self.spell(it)}" for name, it in value.keywords.items())
            return f"functools.partial({', '.join([*map(self.spell, (value.func, *value.args)), *named])})"
        if inspect.ismethod(value):
            return f"{self.spell(value.__self__)}.{value.__name__}"
        if inspect.isroutine(function) or isinstance(value, type):
            return self._imported(value, function) if self.is_library(function) else self._defined(value, function)
        if self.is_library(kind) and dataclasses.is_dataclass(value):
            fields = (it for it in dataclasses.fields(value) if it.init and getattr(value, it.name) != it.default)
            return f"{self.spell(kind)}({', '.join(f'{it.name}={self.spell(getattr(value, it.name))}' for it in fields)})"
        if self.is_library(kind) or not hasattr(value, "__dict__"):
            raise Unspellable
        return self._instance(value)

    def is_library(self, value: Any) -> bool:
        name = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None) or "builtins"
        file = getattr(sys.modules.get(name), "__file__", None)
        is_standard = file.startswith(sysconfig.get_path("stdlib")) and "-packages" not in file if file else False
        return name.partition(".")[0] in (*self.libraries, *sys.builtin_module_names) or is_standard

    def _imported(self, value: Any, function: Any) -> str:
        module, name = function.__module__ or "builtins", function.__name__
        if getattr(sys.modules.get(module), name, None) is not value:
            raise Unspellable
        if module != "builtins":
            self.imports.append(f"from {module} import {name}")
        return str(name)

    def _defined(self, value: Any, function: Any) -> str:
        """Copies a function or a class."""
        name = str(function.__name__)
        if self._bound.get(name) is function:
            return name
        file, node = _definition(function)
        if isinstance(node, ast.Lambda):
            self._define_names_in(ast.unparse(node), function)
            return ast.unparse(node)
        self._bound[name] = function
        lines = linecache.getlines(file)[node.lineno - 1 : node.end_lineno]
        decorators = self.decorators(value, [ast.unparse(it) for it in node.decorator_list])
        # A string of several lines may reach to the left of its function.
        text = "".join(line.removeprefix(lines[0][: node.col_offset]) for line in lines)
        text = "".join(f"@{it}\n" for it in decorators) + text.rstrip()
        self._define_names_in(text, function)
        self._definitions.append(_Block(text, (file, node.lineno - len(decorators))))
        return name

    def _instance(self, value: Any) -> str:
        known = next((name for name, it in self._bound.items() if it is value), None)
        if known:
            return known
        kind, name = self.spell(type(value)), f"instance{len(self._bound)}"
        self._bound[name] = value
        fields = {}
        for field, item in vars(value).items():
            with contextlib.suppress(Unspellable):
                fields[field] = self.spell(item)
        entries = ", ".join(f"{literal(field)}: {text}" for field, text in fields.items())
        self._definitions.append(_Block(f"{name} = object.__new__({kind})\nvars({name}).update({{{entries}}})"))
        return name

    def _define_names_in(self, text: str, owner: Any) -> None:
        """What cannot be defined is left out: the failure may not need it."""
        tree, scope = ast.parse(textwrap.dedent(text)), _scope(owner)
        names = dict.fromkeys(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
        own = getattr(getattr(owner, "__code__", None), "co_varnames", ())
        for name in (name for name in names if name in scope and name not in own):
            with contextlib.suppress(Unspellable):
                self._define(name, scope[name], tree)

    def _define(self, name: str, value: Any, user: ast.AST) -> None:
        if isinstance(value, ModuleType) and self.is_library(value):
            self.imports.append(f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else ""))
        elif isinstance(value, ModuleType):
            self._copy_from_module(name, value, user)
        elif name not in self._bound and (expression := self.spell(value)) != name:
            self._bound[name] = value
            self._definitions.append(_Block(f"{name} = {expression}"))

    def _copy_from_module(self, name: str, module: ModuleType, user: ast.AST) -> None:
        """What `user` takes from it goes into a module of the same name."""
        if name not in self._bound:
            self._bound[name] = module
            self.imports.append("import types")
            self._definitions.append(_Block(f"{name} = types.ModuleType({literal(name)})"))
        for node in ast.walk(user):
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == name:
                with contextlib.suppress(Unspellable, AttributeError):
                    block = _Block(f"{name}.{node.attr} = {self.spell(getattr(module, node.attr))}")
                    self._definitions += [block] * (block not in self._definitions)

    def _blocks(self) -> Iterator[_Block]:
        variables = ["import os", *self._variables] if self._variables else []
        yield _Block("\n".join(dict.fromkeys([*variables, *self.imports, *self.settings])))
        yield from self._definitions
        yield _Block("\n".join(self._statements))

    def text(self) -> str:
        return "\n\n".join(block.text for block in self._blocks()) + "\n"

    def places(self) -> list[dict[str, Any]]:
        """For each of the user's blocks: the `file` and `line` where it starts, its line `here`, and its `length`."""
        places, here = [], 1
        for text, place in self._blocks():
            length = text.count("\n") + 1
            places += [{"file": place[0], "line": place[1], "here": here, "length": length}] if place else []
            here += length + 1
        return places


def _scope(owner: Any) -> dict[str, Any]:
    if isinstance(owner, type):
        return vars(sys.modules[owner.__module__])
    scope = dict(owner.__globals__)
    for name, cell in zip(owner.__code__.co_freevars, owner.__closure__ or ()):
        with contextlib.suppress(ValueError):
            scope[name] = cell.cell_contents
    return scope


def _definition(function: Any) -> tuple[str, Definition]:
    """By its name and line, since a library may have replaced its code."""
    members = vars(function).values() if isinstance(function, type) else [function]
    code = next(filter(None, (getattr(inspect.unwrap(it), "__code__", None) for it in members if callable(it))), None)
    file = code.co_filename if code else getattr(sys.modules.get(function.__module__), "__file__", "")
    found = _definitions_in("".join(linecache.getlines(file))).get(function.__name__)
    if not found:
        raise Unspellable
    return file, min(found, key=lambda node: abs(node.lineno - (code.co_firstlineno if code else 0)))


@functools.lru_cache(maxsize=32)
def _definitions_in(text: str) -> dict[str, list[Definition]]:
    found: dict[str, list[Definition]] = {}
    with contextlib.suppress(SyntaxError):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
                found.setdefault(getattr(node, "name", "<lambda>"), []).append(node)
    return found
