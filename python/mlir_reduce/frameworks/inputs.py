"""The arrays that a model is run on."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..hosts import Failed
from . import need

numpy = need("numpy")

#: For a dimension that the model leaves open, but for the first, which is taken for a batch of one.
_OPEN_SIZE = 16


class Parameter(NamedTuple):
    name: str
    #: None where it is open.
    shape: list[int | None]
    dtype: Any
    #: One that came with the model.
    example: Any = None
    #: For indices, the size of what they index.
    bound: int | None = None

    def __str__(self) -> str:
        sizes = ", ".join("?" if size is None else str(size) for size in self.shape)
        return f"{self.name} ({self.dtype}, [{sizes}])"


def choose(parameters: list[Parameter], files: list[str], notes: list[str]) -> tuple[list[Any], list[bool]]:
    """The arrays, and for each whether its file holds it as it is."""
    if files and len(files) != len(parameters):
        wanted = "; ".join(map(str, parameters))
        raise Failed(f"the model takes {len(parameters)} inputs, so give --input for each, in this order: {wanted}")
    if files:
        loaded = [_load(file) for file in files]
        arrays = [_fitted(*each, notes) for each in zip(loaded, files, parameters)]
        return arrays, [array is own for array, own in zip(arrays, loaded)]
    random = numpy.random.default_rng(0)
    arrays = [_seeded(it, random) if it.example is None else it.example for it in parameters]
    for parameter, array in zip(parameters, arrays):
        kind = "seeded values" if parameter.example is None else "the model's own example"
        notes.append(f"{parameter.name} is {kind}, of shape {list(array.shape)}; --input gives your own")
    return arrays, [False] * len(arrays)


def _load(file: str) -> Any:
    try:
        array = numpy.load(file)
    except (ValueError, EOFError):
        array = None
    if not isinstance(array, numpy.ndarray):
        raise Failed(f"{file} is not one array of numbers; write it with numpy.save")
    return array


def _fitted(array: Any, file: str, parameter: Parameter, notes: list[str]) -> Any:
    sizes = zip(array.shape, parameter.shape)
    fits = array.ndim == len(parameter.shape) and all(wanted in (None, size) for size, wanted in sizes)
    if not fits or not numpy.can_cast(array.dtype, parameter.dtype, "same_kind"):
        raise Failed(f"{file} is {array.dtype} of shape {list(array.shape)}, and the model takes {parameter}")
    if array.dtype != parameter.dtype:
        notes.append(f"{file} is {array.dtype}, and is converted for {parameter}")
    return array.astype(parameter.dtype, order="C", copy=False)


def _seeded(parameter: Parameter, random: Any) -> Any:
    shape = [size if size is not None else _OPEN_SIZE if axis else 1 for axis, size in enumerate(parameter.shape)]
    if "mask" in parameter.name.lower():
        values = numpy.ones(shape)
    elif parameter.dtype.kind == "V":
        # It is bfloat16, the upper half of a float.
        return (random.standard_normal(shape, "f4").view("u4") >> 16).astype("u2").view(parameter.dtype)
    elif parameter.dtype.kind == "f":
        values = random.standard_normal(shape)
    else:
        values = random.integers(parameter.bound or (128 if parameter.dtype.itemsize == 1 else 2), size=shape)
        values = values % 2 if parameter.dtype.kind == "b" else values
    return numpy.asarray(values).astype(parameter.dtype)
