"""Reduce, explain and run MLIR from Python. The `mlir-reduce-rs` program does the work.

result = mlir_reduce.reduce(module, "builtin.module(canonicalize,cse)")

with mlir_reduce.capture() as captured:
    triton.compile(source, target=target)
"""

# `capture` loads this package into every interpreter that a program starts, so it imports nothing until asked.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .notebook.calls import explain, reduce, run
    from .notebook.capturing import Capture, capture
    from .notebook.comparing import Comparison, compare
    from .notebook.errors import CompilerCrash, Error, NothingToReduce
    from .notebook.following import Answer, bisect, blame, report
    from .notebook.results import Execution, Explanation, Failure, Fix, Reduction, Size, SourceLine, Step

__all__ = [
    "Answer",
    "Capture",
    "Comparison",
    "CompilerCrash",
    "Error",
    "Execution",
    "Explanation",
    "Failure",
    "Fix",
    "NothingToReduce",
    "Reduction",
    "Size",
    "SourceLine",
    "Step",
    "bisect",
    "blame",
    "capture",
    "compare",
    "explain",
    "reduce",
    "report",
    "run",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .notebook import calls, capturing, comparing, errors, following, results

    modules = (errors, results, calls, capturing, comparing, following)
    return next(vars(module)[name] for module in modules if name in vars(module))


def __dir__() -> "list[str]":
    return __all__
