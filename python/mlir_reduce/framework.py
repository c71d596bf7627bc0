"""`python -m mlir_reduce.framework --host NAME`: the framework that a model came from, as the reference for its MLIR.

    MODULE --results=STEM INPUT.npy…   runs a module, or any part of one, and writes STEM.0.npy and so on
    MODULE --save=FILE                 writes it back in the framework's own format
    --import=MODEL                     prints a model as MLIR, after a line of JSON
    --import=MODEL --run INPUT.npy…    also writes input0.npy and so on, and then what the model itself puts out
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import sys
import warnings

from . import frameworks
from .hosts import Failed, Unusable

# From its import on, onnxruntime reports to its maker. That is a thread too, which a fork would lose.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def main(arguments: list[str]) -> int:
    """Exits with 1 if the framework turns the model down, and with 2 if something is missing."""
    parser = argparse.ArgumentParser("mlir_reduce.framework", description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--host", required=True, choices=frameworks.NAMES)
    parser.add_argument("--bindings", default="iree.compiler")
    parser.add_argument("--import", dest="model")
    parser.add_argument("--run", action="store_true")
    for flag in ("--results", "--save", "--function"):
        parser.add_argument(flag)
    parser.add_argument("files", nargs="*")
    warnings.simplefilter("ignore")
    try:
        given = parser.parse_intermixed_args(arguments)
        (_import if given.model else _run)(given)
        return 0
    except SystemExit as ending:
        return int(ending.code or 0)
    except (Unusable, OSError) as error:
        print(f"mlir_reduce.framework: {error}", file=sys.stderr)
        return 2
    except Exception as error:  # noqa: BLE001
        print(f"error: {error if isinstance(error, Failed) else repr(error)}", file=sys.stderr)
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()


def warm_up(name: str) -> None:
    """Does ahead of a fork what every run would repeat. A run says what went wrong here."""
    with contextlib.suppress(Unusable), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        frameworks.load(name)
        frameworks.need("iree.compiler.ir")


def _import(given: argparse.Namespace) -> None:
    framework = frameworks.load(given.host)
    from .frameworks import inputs
    from .frameworks.function import Function

    notes: list[str] = []
    # Libraries print as they please.
    with contextlib.redirect_stdout(sys.stderr):
        if given.model.endswith(framework.EXTENSION) or not frameworks.is_mlir(given.model):
            model = framework.Model(given.model, given.bindings, notes)
            text, entry = model.to_mlir(), "main"
        else:
            model = Function(given.model, given.bindings, given.function)
            text, entry = b"", model.name
        if given.run:
            arrays, are_given = inputs.choose(model.parameters(), given.files, notes)
            outputs = model.run(arrays) if text else []
            _save("input", arrays)
            _save("output", outputs)
    header = {"notes": notes, "entry": entry, "are_given": are_given if given.run else []}
    sys.stdout.buffer.writelines([json.dumps(header).encode(), b"\n", text])


def _run(given: argparse.Namespace) -> None:
    framework = frameworks.load(given.host)
    from .frameworks.function import Function

    if not given.files or not (given.results or given.save):
        raise Unusable("give a module, and --results or --save")
    function = Function(given.files[0], given.bindings, given.function)
    if given.save:
        return framework.save(function, given.save)  # type: ignore[no-any-return]
    arrays = [frameworks.need("numpy").load(file) for file in given.files[1:]]
    if len(arrays) != len(function.parameters()):
        raise Failed(f"@{function.name} takes {len(function.parameters())} inputs, and {len(arrays)} are given")
    _save(f"{given.results}.", framework.run(function, arrays))


def _save(stem: str, arrays: list[object]) -> None:
    numpy = frameworks.need("numpy")
    for index, array in enumerate(arrays):
        numpy.save(f"{stem}{index}.npy", numpy.asarray(array, order="C"))


if __name__ == "__main__":
    os._exit(main(sys.argv[1:]))
