"""How the harness starts `python -m mlir_reduce.opt --host NAME`, and `mlir_reduce.framework` as `framework.NAME`.

Started by its path, it needs no installed package, and imports nothing from the working folder. Where the fork server
is preloaded, it stops once the host is loaded, and each child goes on with arguments of its own.
"""

import ctypes
import gc
import importlib
import os
import sys


def main() -> None:
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    arguments = sys.argv[1:]
    name = arguments[1].removeprefix("framework.")
    program = importlib.import_module("mlir_reduce.opt" if name == arguments[1] else "mlir_reduce.framework")
    process = ctypes.CDLL(None)
    serve = getattr(process, "mlir_reduce_serve", None)
    leave = getattr(process, "mlir_reduce_exit", os._exit)
    if serve is not None:
        program.warm_up(name)
        # A collection in the child would copy every page of the heap.
        gc.disable()
        serve.restype = ctypes.POINTER(ctypes.c_char_p)
        count = ctypes.c_int()
        requested = serve(ctypes.byref(count))
        if requested:
            # They start with the interpreter and this file.
            arguments = [os.fsdecode(requested[index]) for index in range(2, count.value)]
    leave(program.main(["--host", name, *arguments[2:]]))


main()
