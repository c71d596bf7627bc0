"""The entry function of a module, with its constants as arrays."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from ..hosts import Failed
from . import need
from .inputs import Parameter

numpy = need("numpy")

_TENSOR = re.compile(r"!torch\.vtensor<\[([^\]]*)\],\s*(\w+)>|tensor<((?:[\d?]+x)*)(\w+)>")
_RESOURCE = re.compile(rb'("[^"\n]+"|[\w.$-]+): "0x')
#: NumPy has no bfloat16, and saves it as two raw bytes.
_TYPES = {"i1": "?", "bf16": "V2", "f16": "f2", "f32": "f4", "f64": "f8"}
#: These give back their operand.
_COPIES = ("util.optimization_barrier", "torch.tensor_static_info_cast", "tensor.cast", "torch_c.")


def tensor_type(kind: Any) -> tuple[list[int | None], Any]:
    """The sizes, with None for the open ones, and NumPy's type."""
    found = _TENSOR.fullmatch(str(kind))
    if not found:
        raise Failed(f"{kind} is no tensor of numbers with a known rank")
    sizes, element = (found[1].split(","), found[2]) if found[2] else (found[3].split("x"), found[4])
    if integer := re.fullmatch(r"([su]?)i(8|16|32|64)", element):
        _TYPES[element] = f"{'u' if integer[1] == 'u' else 'i'}{int(integer[2]) // 8}"
    if element not in _TYPES:
        raise Failed(f"NumPy has no type for {element}")
    return [None if size == "?" else int(size) for size in sizes if size], numpy.dtype(_TYPES[element])


class Function:
    def __init__(self, path: str, bindings: str, name: str | None) -> None:
        self.ir = need(f"{bindings}.ir")
        context = self.ir.Context()
        context.allow_unregistered_dialects = True
        with open(path, "rb") as file:
            self.text = file.read()
        if self.text.startswith(b"ML\xefR"):
            self.text = self.ir.Module.parse(self.text, context).operation.get_asm(binary=True)
        # The bindings cannot read a resource, so it is taken from the text, which also spares parsing it.
        end = self.text.rfind(b"{-#")
        self._resources = dict(_resources_in(self.text, end)) if end >= 0 else {}
        self._module = self.ir.Module.parse(self.text[:end] if end >= 0 else self.text, context)
        top = [op.operation for op in self._module.body.operations]
        self._symbols = {op.attributes["sym_name"].value: op for op in top if "sym_name" in op.attributes}
        self.name = name or self._entry()
        if self.name not in self._symbols:
            raise Failed(f"the module has no function @{self.name}")
        self.operation = self._symbols[self.name]
        self.block = self.operation.regions[0].blocks[0]

    def _entry(self) -> str:
        functions = {name: op for name, op in self._symbols.items() if "function_type" in op.attributes}
        public = [name for name, op in functions.items() if "private" not in str(self._attribute(op, "sym_visibility"))]
        return public[0] if len(public) == 1 else "main"

    @staticmethod
    def _attribute(op: Any, name: str) -> Any:
        return op.attributes[name] if name in op.attributes else None  # noqa: SIM401

    def parameters(self) -> list[Parameter]:
        return [Parameter(f"input {at}", *tensor_type(it.type)) for at, it in enumerate(self.block.arguments)]

    def array(self, attribute: Any) -> Any:
        """The elements of a `dense<…>` or a `dense_resource<…>`."""
        shape, dtype = tensor_type(attribute.type)
        if not isinstance(attribute, self.ir.DenseElementsAttr):
            name = str(attribute).partition("<")[2].rpartition("> :")[0].strip('"')
            if name not in self._resources:
                raise Failed(f"the module does not hold the weights {name}")
            # Its alignment comes first.
            return numpy.frombuffer(bytes.fromhex(self.text[self._resources[name]].decode()), dtype, offset=4).reshape(shape)
        if dtype.kind == "V":
            floats = numpy.array(list(self.ir.DenseFPElementsAttr(attribute)), "f4")
            return (floats.view("u4") >> 16).astype("u2").view(dtype).reshape(shape)
        if dtype.kind == "b":
            return numpy.array(list(self.ir.DenseIntElementsAttr(attribute)), dtype).reshape(shape)
        return numpy.array(attribute).astype(dtype).reshape(shape)

    def walk(
        self, block: Any, values: dict[Any, Any], step: Callable[[Any, list[Any]], list[Any]], constant: Callable[[Any], Any]
    ) -> list[Any]:
        """Gives each operation of a framework's to `step`, with what `values` has for its operands, and then what
        the block hands on. Calls, casts and constant tensors are handled here."""
        *steps, last = (op.operation for op in block.operations)
        for op in steps:
            operands, name = [values[operand] for operand in op.operands], op.name
            if name.endswith(".call"):
                body = self._symbols[op.attributes["callee"].value].regions[0].blocks[0]
                results = self.walk(body, dict(zip(body.arguments, operands)), step, constant)
            elif name == "util.global.load":
                results = [constant(self.array(self._symbols[op.attributes["global"].value].attributes["initial_value"]))]
            elif name in ("torch.vtensor.literal", "arith.constant"):
                results = [constant(self.array(op.attributes["value"]))]
            else:
                results = operands if name.startswith(_COPIES) else step(op, operands)
            values.update(zip(op.results, results))
        return [values[operand] for operand in last.operands]


def _resources_in(text: bytes, at: int) -> Iterator[tuple[str, slice]]:
    while found := _RESOURCE.search(text, at):
        at = text.index(b'"', found.end())
        yield found[1].decode().strip('"'), slice(found.end(), at)
