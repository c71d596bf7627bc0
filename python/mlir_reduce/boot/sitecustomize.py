"""`capture` puts this folder on PYTHONPATH, so that each interpreter of the program starts recording."""

import os
import sys


def _start() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    path = list(sys.path)
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    folder = os.environ.get("MLIR_REDUCE_RECORDS")
    if folder:
        # Under a name of its own, since the program may import another release of the package.
        package = sys.modules["_mlir_reduce"] = type(sys)("_mlir_reduce")
        package.__path__ = [os.path.dirname(here)]
        __import__("_mlir_reduce.recording").recording.start(folder)

    # This file hides the installation's own.
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ModuleNotFoundError as error:
        sys.modules[__name__] = ours
        if error.name != __name__:
            raise
    finally:
        # `torch.compile` gives its workers a PYTHONPATH that it makes of `sys.path`.
        if folder and here in map(os.path.abspath, path):
            sys.path.insert(0, here)


_start()
