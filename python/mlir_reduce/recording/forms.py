"""The forms in which a module of upstream's bindings is saved. Text costs 4 to 10 times what bytecode does, but can be
read by people and holds an invalid module too."""

from __future__ import annotations

import contextlib
import types

from .journal import Detail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: A constant with more elements than this, or a resource with more bytes, is a weight.
_WEIGHT = 4096
#: How a weight shows in the text that leaves it out.
_WEIGHT_MARK = b"dense_resource<"


def outermost(operation: Any) -> tuple[Any, list[str]]:
    """The top of an operation's tree, and the names from there down to it."""
    operation = operation.operation
    names = [operation.name]
    with contextlib.suppress(ValueError):
        while operation.parent is not None:
            operation = operation.parent
            names.insert(0, operation.name)
    return operation, names


def generic_text(operation: Any, **options: object) -> bytes:
    return bytes(operation.get_asm(binary=True, print_generic_op_form=True, enable_debug_info=True, **options))


def without_weights(operation: Any) -> bytes:
    try:
        return generic_text(operation, large_elements_limit=_WEIGHT, large_resource_limit=_WEIGHT)
    except TypeError:
        # Older bindings have no limit for resources.
        return generic_text(operation, large_elements_limit=_WEIGHT)


def alone(operation: Any) -> bytes | None:
    """An operation that passes run on, without the module around it, if it refers to no symbol."""
    text = generic_text(operation, use_local_scope=True)
    return None if b"@" in text or _WEIGHT_MARK in text else text


def whole(top: Any, detail: Detail) -> list[bytes]:
    """A module with nothing left out."""
    if detail is Detail.USUAL and _WEIGHT_MARK not in (text := without_weights(top)):
        return [text]
    if detail is not Detail.FULL:
        with contextlib.suppress(Exception):
            # The writer of bytecode crashes on some invalid modules. This is the verifier that is not recorded.
            verify = type(top).verify
            if getattr(verify, "__wrapped__", verify)(top):
                pieces: list[bytes] = []
                top.write_bytecode(types.SimpleNamespace(write=pieces.append))
                return pieces
    return [generic_text(top)]
