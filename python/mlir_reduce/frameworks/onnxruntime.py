"""ONNX. Its importer makes one `torch.operator` of each node, so any part of such a module is a graph again."""

from __future__ import annotations

import contextlib
import itertools
from typing import Any

from ..hosts import Failed, Unusable
from . import need
from .function import Function, tensor_type
from .inputs import Parameter

onnx = need("onnx")
with contextlib.suppress(Unusable):
    # Only running needs it.
    need("onnxruntime")

EXTENSION = ".onnx"
#: The importer's lowerings are written for this one and later.
_LEAST_OPSET = 17
_PREFIX = "torch.onnx."


class Model:
    def __init__(self, path: str, bindings: str, notes: list[str]) -> None:
        self._path, self._bindings, self._notes = path, bindings, notes
        try:
            self._model = onnx.load(path)
        except need("google.protobuf.message").DecodeError:
            raise Failed("it is not a whole ONNX model; check the step that wrote or fetched it") from None
        self._parameters = self._read_parameters()

    def to_mlir(self) -> bytes:
        model, self._model = self._model, None
        for index, node in enumerate(model.graph.node):
            node.name = node.name or f"{node.op_type}_{index}"
        opset = next((it.version for it in model.opset_import if it.domain in ("", "ai.onnx")), _LEAST_OPSET)
        if opset < _LEAST_OPSET:
            names = {node.output[0]: node.name for node in model.graph.node}
            try:
                model = need("onnx.version_converter").convert_version(model, _LEAST_OPSET)
                self._notes.append(f"converted the model from opset {opset} to {_LEAST_OPSET}, for the importer")
            except RuntimeError as error:
                self._notes.append(f"the model stays at opset {opset}, which the compiler may lack: {error}")
            for node in model.graph.node:
                node.name = node.name or names.get(node.output[0], "")
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
        model.graph.name = "main"
        importer, context = need(f"{self._bindings}.extras.onnx_importer"), need(f"{self._bindings}.ir").Context()
        with contextlib.suppress(Unusable, AttributeError):
            need(f"{self._bindings}.dialects.torch").register_dialect(context)
        about = importer.ModelInfo(model)
        module = about.create_module(context=context).operation
        importer.NodeImporter.define_function(about.main_graph, module).import_all()
        return bytes(module.get_asm(binary=True, enable_debug_info=True))

    def parameters(self) -> list[Parameter]:
        return self._parameters

    def _read_parameters(self) -> list[Parameter]:
        graph = self._model.graph
        weights = {weight.name: weight.dims for weight in graph.initializer}
        lookups = (node.input for node in graph.node if node.op_type == "Gather" and weights.get(node.input[0]))
        bounds = {indices: weights[table][0] for table, indices in lookups}

        def parameter(value: Any) -> Parameter:
            kind = value.type.tensor_type
            shape = [size.dim_value if size.HasField("dim_value") else None for size in kind.shape.dim]
            dtype = onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type or onnx.TensorProto.FLOAT)
            return Parameter(value.name, shape, dtype, bound=bounds.get(value.name))

        return [parameter(value) for value in graph.input if value.name not in weights]

    def run(self, arrays: list[Any]) -> list[Any]:
        return _run(self._path, arrays)


def _run(model: str | bytes, arrays: list[Any]) -> list[Any]:
    runtime = need("onnxruntime")
    options = runtime.SessionOptions()
    # Each node computes what it says.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.enable_cpu_mem_arena = 4, False
    session = runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return list(session.run(None, {value.name: array for value, array in zip(session.get_inputs(), arrays)}))


def run(function: Function, arrays: list[Any]) -> list[Any]:
    return _run(_Writer(function).model().SerializeToString(), arrays)


def save(function: Function, path: str) -> None:
    onnx.save(_Writer(function).model(), path, format="protobuf")


class _Writer:
    def __init__(self, function: Function) -> None:
        self._function, self._names = function, (f"v{number}" for number in itertools.count())
        attributes = function.operation.attributes
        self._opsets = {"": attributes["torch.onnx_meta.opset_version"].value}
        if (others := "torch.onnx_meta.opset_versions") in attributes:
            self._opsets |= {entry.name: entry.attr.value for entry in attributes[others] if entry.name != "ai.onnx"}

    def model(self) -> Any:
        opsets = [onnx.helper.make_opsetid(*entry) for entry in self._opsets.items()]
        model = onnx.ModelProto(opset_import=opsets)
        model.ir_version = onnx.helper.find_min_ir_version_for(opsets, ignore_unknown=True)
        self._fill(model.graph, self._function.block, {})
        return model

    def _fill(self, graph: Any, block: Any, outer: dict[Any, str]) -> Any:
        def constant(array: Any) -> str:
            graph.initializer.append(_tensor(array, name := next(self._names)))
            return name

        def step(op: Any, operands: list[str]) -> list[str]:
            if op.name == "torch.constant.none":
                return [""]
            if op.name != "torch.operator":
                raise Failed(f"{op.name} is no operation of ONNX")
            kind, results = op.attributes["name"].value.removeprefix("onnx."), [next(self._names) for _ in op.results]
            if kind == "Constant" and f"{_PREFIX}value" in op.attributes:
                return [constant(self._function.array(op.attributes[f"{_PREFIX}value"]))]
            # An optional output that the node leaves out has no type.
            outputs = ["" if str(value.type) == "!torch.none" else name for value, name in zip(op.results, results)]
            self._describe(graph.node.add(op_type=kind, input=operands, output=outputs), op, values)
            return outputs

        values = {**outer, **{argument: next(self._names) for argument in block.arguments}}
        graph.name = next(self._names)
        graph.input.extend(_value(values[argument], argument.type) for argument in block.arguments)
        returned = self._function.walk(block, values, step, constant)
        # An output has to come of a node, and of one of its own.
        for name, value in zip(returned, block.operations[len(block.operations) - 1].operands):
            graph.node.add(op_type="Identity", input=[name], output=[copy := next(self._names)])
            graph.output.append(_value(copy, value.type))
        return graph

    def _describe(self, node: Any, op: Any, values: dict[Any, str]) -> None:
        domain = next((it for it in self._opsets if onnx.defs.has(node.op_type, it)), list(self._opsets)[-1])
        known = {}
        with contextlib.suppress(onnx.defs.SchemaError):
            known = onnx.defs.get_schema(node.op_type, self._opsets[domain], domain).attributes
        node.domain = domain
        for entry in (op.attributes[at] for at in range(len(op.attributes))):
            if (name := entry.name.removeprefix(_PREFIX)) != entry.name:
                value = self._plain(entry.attr)
                kind = int(known[name].type) if name in known and value == [] else None
                node.attribute.append(onnx.helper.make_attribute(name, value, attr_type=kind))
        graphs = sorted(name for name, it in known.items() if int(it.type) == onnx.AttributeProto.GRAPH)
        for name, region in zip(graphs, op.regions):
            node.attribute.append(onnx.helper.make_attribute(name, self._fill(onnx.GraphProto(), region.blocks[0], values)))

    def _plain(self, attribute: Any) -> Any:
        ir = self._function.ir
        if isinstance(attribute, ir.ArrayAttr):
            return [self._plain(item) for item in attribute]
        is_scalar = isinstance(attribute, (ir.IntegerAttr, ir.FloatAttr, ir.StringAttr))
        return attribute.value if is_scalar else _tensor(self._function.array(attribute), "")


def _element_type(dtype: Any) -> int:
    return int(onnx.TensorProto.BFLOAT16 if dtype.kind == "V" else onnx.helper.np_dtype_to_tensor_dtype(dtype))


def _tensor(array: Any, name: str) -> Any:
    return onnx.TensorProto(name=name, dims=array.shape, data_type=_element_type(array.dtype), raw_data=array.tobytes())


def _value(name: str, kind: Any) -> Any:
    shape, dtype = tensor_type(kind)
    return onnx.helper.make_tensor_value_info(name, _element_type(dtype), shape)
