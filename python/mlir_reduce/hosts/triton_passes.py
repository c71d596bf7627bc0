"""Triton registers no pass by name: a pipeline is built by calls such as `add_coalesce(manager)`.

We call each such function with distinct arguments and read the pipeline that it makes. That gives the name of its pass,
and which argument becomes which option.
"""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, NamedTuple

from . import Failed, PassInfo
from .pipeline import leaves

Options = dict[str, str]

_SIGNATURE = re.compile(r"\w+\(\w+: [\w.]*pass_manager\b(.*)\) ->")
_TYPE = re.compile(r", \w+: ([\w.]+)")
#: Set by `bisect`, whose options were written for another release.
_OTHER_RELEASE = "MLIR_REDUCE_OTHER_RELEASE"
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


class Parameter(NamedTuple):
    #: The values to try: two for a number or a text, and all for a boolean or an enumeration.
    samples: list[Any]
    #: The option that it sets, or None if the pipeline does not show it.
    option: str | None
    #: What the option reads for each of the samples.
    spellings: list[str]

    def value(self, text: str) -> Any:
        if isinstance(self.samples[0], bool):
            return _BOOLEANS[text.lower()]
        if type(self.samples[0]) in (int, str):
            return type(self.samples[0])(text)
        return dict(zip(self.spellings, self.samples))[text]


class Adder(NamedTuple):
    function: Callable[..., None]
    parameters: list[Parameter]
    #: The options that no argument changes.
    fixed: Options

    def carried_over(self, options: Options) -> Options:
        """A switch that only one of two releases has counts as off. What this one's bindings fix stays as they fix it."""
        known = {each.option for each in self.parameters}
        off = {each.option: "false" for each in self.parameters if each.option and isinstance(each.samples[0], bool)}
        kept = {key: text for key, text in options.items() if key in known or text != "false"}
        return {**off, **kept, **self.fixed}

    def arguments(self, options: Options) -> list[Any]:
        """Raises `Failed`, in `mlir-opt`'s words where it has some, if this function cannot give these options."""
        settable = {parameter.option: parameter for parameter in self.parameters if parameter.option}
        if os.environ.get(_OTHER_RELEASE):
            options = self.carried_over(options)
        for key, text in options.items():
            if key not in settable and key not in self.fixed:
                raise Failed(f"no such option {key}")
            if key in self.fixed and text != self.fixed[key]:
                raise Failed(f"Triton's bindings can only give `{self.fixed[key]}` for the --{key} option")
        # A guessed default might differ from that of `triton-opt`, where a maintainer runs the same line.
        if missing := [key for key in settable if key not in options]:
            raise Failed(f"Triton's bindings know no default, so give a value to: {', '.join(missing)}")
        try:
            return [each.value(options[each.option]) if each.option else each.samples[0] for each in self.parameters]
        except (KeyError, ValueError) as error:
            raise Failed(f"an option has a value of the wrong type: {error}") from None


class Adders:
    def __init__(self, library: ModuleType, new_manager: Callable[[], Any]) -> None:
        self._library, self._new_manager = library, new_manager
        self._by_name: dict[str, list[Adder]] = {}
        for function in _functions(library):
            for signature in _SIGNATURE.findall(function.__doc__ or ""):
                with contextlib.suppress(TypeError, ValueError, RuntimeError, AttributeError, Failed):
                    self._learn(function, _TYPE.findall(signature))

    def _learn(self, function: Callable[..., None], types: list[str]) -> None:
        def call(arguments: list[Any]) -> tuple[str, Options]:
            manager = self._new_manager()
            function(manager, *arguments)
            [only] = leaves(manager.get_pipeline_str())
            return only

        samples = [self._samples(name) for name in types]
        usual = [values[0] for values in samples]
        name, fixed = call(usual)
        parameters = []
        for index, values in enumerate(samples):
            seen = [call([*usual[:index], value, *usual[index + 1 :]])[1] for value in values]
            option = next((key for key in seen[0] if any(other.get(key) != seen[0][key] for other in seen)), None)
            parameters.append(Parameter(values, option, [other.get(option or "", "") for other in seen]))
            fixed.pop(option or "", None)
        self._by_name.setdefault(name, []).append(Adder(function, parameters, fixed))

    def _samples(self, type_name: str) -> list[Any]:
        if type_name == "bool":
            return [False, True]
        if type_name == "str":
            return ["gfx942", "gfx950"]
        if "int" in type_name.rpartition(".")[2].lower():
            return [2, 4]
        enumeration: Any = self._library
        for part in type_name.partition("libtriton.")[2].split("."):
            enumeration = getattr(enumeration, part)
        return list(enumeration.__members__.values())

    def passes(self) -> Iterator[PassInfo]:
        for name, adders in sorted(self._by_name.items()):
            options = {parameter.option for adder in adders for parameter in adder.parameters}
            yield PassInfo(name, sorted(option for option in options if option))

    def add(self, manager: Any, pipeline: str) -> None:
        """The functions nest their passes by themselves, so the pipeline's own nesting is not needed."""
        for name, options in leaves(pipeline):
            if name not in self._by_name:
                raise Failed(f"error: '{name}' does not refer to a registered pass or pass pipeline")
            objection = None
            for adder in self._by_name[name]:
                try:
                    adder.function(manager, *adder.arguments(options))
                    break
                except (Failed, TypeError) as error:
                    objection = error
            else:
                raise Failed(f"error: {objection}\nfailed to add `{name}` with its options")


def _functions(module: ModuleType) -> Iterator[Callable[..., None]]:
    for value in list(vars(module).values()):
        if isinstance(value, ModuleType):
            if value.__name__.startswith(f"{module.__name__}."):
                yield from _functions(value)
        elif callable(value) and not isinstance(value, type):
            yield value
