"""PyTorch. Each `torch.aten` operation is the operator of the same name, with its arguments in the same order."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import zipfile
from typing import Any

from ..hosts import Failed, Unusable
from . import need
from .function import Function
from .inputs import Parameter

torch, numpy = need("torch"), need("numpy")

EXTENSION = ".pt2"
_FRAME = re.compile(r'File "([^"]+)", line (\d+),')
#: They only say what is known of shapes.
_REMARKS = ("torch.bind_symbolic_shape", "torch.symbolic_int", "torch.runtime.assert")


class Model:
    def __init__(self, path: str, bindings: str, _: list[str]) -> None:
        try:
            self._program, self._bindings = torch.export.load(path), bindings
        except (RuntimeError, KeyError, AssertionError, zipfile.BadZipFile) as error:
            raise Failed(f"PyTorch cannot load it ({str(error).splitlines()[0]}); write it with torch.export.save") from None

    def to_mlir(self) -> bytes:
        importing, ir = need(f"{self._bindings}.extras.fx_importer"), need(f"{self._bindings}.ir")
        context = ir.Context()
        with contextlib.suppress(Unusable, AttributeError):
            need(f"{self._bindings}.dialects.torch").register_dialect(context)
        program = self._program.run_decompositions(_decompositions(context))
        if program.graph_signature.buffers_to_mutate:
            raise Failed("it changes its buffers as it runs, as in training; call its eval() before you export it")
        # The importer looks for every buffer there, also those that are not persistent.
        program.state_dict.update(program.constants)
        importing.ContextCache.get_node_location = lambda _, node: _location(node, ir, context)
        importer = importing.FxImporter(context=context)
        importer.import_frozen_program(program, func_name="main")
        return bytes(importer.module_op.get_asm(binary=True, enable_debug_info=True))

    def parameters(self) -> list[Parameter]:
        names = self._program.graph_signature.user_inputs
        values = {node.name: node.meta["val"] for node in self._program.graph.nodes if node.name in names}
        examples = [it for it in torch.utils._pytree.tree_leaves(self._program.example_inputs) if torch.is_tensor(it)]

        def parameter(name: str, value: Any) -> Parameter:
            shape = [size if isinstance(size, int) else None for size in value.shape]
            example = as_array(examples.pop(0)) if examples else None
            return Parameter(name, shape, as_array(torch.empty(0, dtype=value.dtype)).dtype, example)

        return [parameter(name, value) for name, value in values.items() if torch.is_tensor(value)]

    def run(self, arrays: list[Any]) -> list[Any]:
        program, tensors = self._program, map(_tensor, arrays)
        leaves = [it.arg for it in program.graph_signature.input_specs if it.kind.name == "USER_INPUT"]
        leaves = [it.value if hasattr(it, "value") else next(tensors) for it in leaves]
        given, named = torch.utils._pytree.tree_unflatten(leaves, program.call_spec.in_spec)
        with torch.no_grad():
            outputs = torch.utils._pytree.tree_leaves(program.module()(*given, **named))
        return [as_array(output) for output in outputs if torch.is_tensor(output)]


def _decompositions(context: Any) -> dict[Any, Any]:
    """Those of turbine, whose users get them, and one for each operator that the dialect lacks."""
    table = {}
    for operator, decomposition in need("torch._decomp").core_aten_decompositions().items():
        name = f"torch.{operator}".removesuffix(".default")
        table.update({} if context.is_registered_operation(name) else {operator: decomposition})
    with contextlib.suppress(Unusable):
        table.update(need("iree.turbine.aot.decompositions").current_aot_decompositions())
    return table


def _location(node: Any, ir: Any, context: Any) -> Any:
    """The path of the innermost module, and the innermost line that is not PyTorch's."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    frames = [it for it in _FRAME.findall(node.meta.get("stack_trace") or "") if f"{os.sep}torch{os.sep}" not in it[0].rpartition("-packages")[2] or "-packages" not in it[0]]
    users = [it for it in frames if "-packages" not in it[0]] or frames
    line = ir.Location.file(users[-1][0], int(users[-1][1]), 0, context) if users else None
    return ir.Location.name((paths[-1] if paths else "") or node.name, line, context)


def _tensor(array: Any) -> Any:
    if array.dtype.kind == "V":
        return torch.from_numpy(numpy.array(array.view("i2"))).view(torch.bfloat16)
    return torch.from_numpy(numpy.array(array))


def as_array(tensor: Any) -> Any:
    tensor = tensor.detach().cpu().contiguous()
    return tensor.view(torch.int16).numpy().view("V2") if tensor.dtype == torch.bfloat16 else tensor.numpy()


def run(function: Function, arrays: list[Any]) -> list[Any]:
    torch.set_num_threads(os.cpu_count() or 1)
    with torch.no_grad():
        values = dict(zip(function.block.arguments, map(_tensor, arrays)))
        return [as_array(result) for result in function.walk(function.block, values, _step, _tensor)]


def _step(op: Any, operands: list[Any]) -> list[Any]:
    name = op.attributes["name"].value if op.name == "torch.operator" else op.name
    if name.startswith("torch.constant."):
        value = op.attributes["value"].value if "value" in op.attributes else None
        return [torch.device("cpu") if name.endswith("device") else value]
    if name in ("torch.prim.ListConstruct", "torch.prim.ListUnpack"):
        return [operands] if name.endswith("Construct") else list(operands[0])
    if name in _REMARKS:
        return [None]
    try:
        _, space, base, *overload = name.split(".")
        operator = functools.reduce(getattr, [space, base, *(overload or ["default"])], torch.ops)
    except (AttributeError, ValueError):
        raise Failed(f"PyTorch has no operator for {name}") from None
    pairs = list(zip(operator._schema.arguments, operands))
    result = operator(*(it for own, it in pairs if not own.kwarg_only), **{own.name: it for own, it in pairs if own.kwarg_only})
    return [result] if len(op.results) == 1 else list(result or [])
