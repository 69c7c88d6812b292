"""Runs a Python program once for each request, in a fork. linux/worker_pool.h has the protocol.

Usage: warm_server.py PROGRAM
"""

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES = 4, 5
# Loaded once if the program names them. None reads the input or starts a thread on import.
USUAL_MODULES = """array bisect collections copy dataclasses decimal enum fractions functools heapq
    itertools math operator pprint queue random re string threading typing""".split()


def run_to_exit(code: CodeType, names: "dict[str, object]") -> int:
    """Does what the interpreter does with a script, but for its slow tidying up."""
    status = 0
    try:
        exec(code, names)
    except SystemExit as stop:
        status = int(not isinstance(stop.code, (int, type(None))) or bool(stop.code))
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    names.clear()  # closes the files that it left open
    return status


def serve() -> None:
    del sys.argv[0]
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec")
    for name in set(code.co_names).intersection(USUAL_MODULES):
        __import__(name)
    program = ModuleType("__main__")
    vars(program).update(__file__=sys.argv[0], __builtins__=builtins)
    sys.modules["warm_server"], sys.modules["__main__"] = sys.modules["__main__"], program
    # A collection in a fork would otherwise copy every page.
    getattr(gc, "freeze", gc.collect)()

    status = 0
    while os.write(REPLIES, bytes([status != 0])) and os.read(REQUESTS, 1):
        if os.fork() == 0:
            status = 1
            try:
                os.closerange(REQUESTS, REPLIES + 1)
                status = run_to_exit(code, vars(program))
            finally:
                os._exit(status)
        status = os.wait()[1]


serve()
