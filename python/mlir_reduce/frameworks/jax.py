"""JAX. XLA takes StableHLO as it is."""

from __future__ import annotations

from typing import Any

from . import need
from .function import Function

jax, backend = need("jax"), need("jax.extend.backend")

#: It has no file but MLIR.
EXTENSION = ()


def run(function: Function, arrays: list[Any]) -> list[Any]:
    jax.config.update("jax_enable_x64", True)
    client = backend.get_backend("cpu")
    text = function.text.decode().replace(f"@{function.name}(", "@main(")
    program = client.compile_and_load(text, client.devices()[:1], backend.get_compile_options(1, 1))
    arrays = [array.view(jax.numpy.bfloat16) if array.dtype.kind == "V" else array for array in arrays]
    return list(program.execute([jax.device_put(array, client.devices()[0]) for array in arrays]))
