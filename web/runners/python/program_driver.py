"""Does with /solution.py what the interpreter does with a script. python_worker.ts calls it."""

import _io
import atexit
import builtins
import gc
import os
import sys
from types import ModuleType

import contest_modules
import older_python
import program_errors

TYPE_CHECKING = False  # typing is slow to load, and would be in every image
if TYPE_CHECKING:
    from typing import Any

SOLUTION, HARNESS = "/solution.py", "/harness.py"
# Importing these does something.
NOT_PRELOADED = {"antigravity", "this"}

code = compile("", SOLUTION, "exec")


def read(path: str) -> str:
    """A source that names another encoding was decoded when it was pasted."""
    with open(path, encoding="utf-8") as file:
        return file.read().removeprefix("\ufeff")


def preload(source: str) -> None:
    """The library is kept as source, which is too slow to compile for each case."""
    lines = " ".join(line for line in source.splitlines() if "import" in line)
    words = "".join(
        letter if letter.isidentifier() or letter.isdigit() else " " for letter in lines
    )
    if "most_common" in source:  # which imports it late
        words += " heapq"
    for name in sorted(sys.stdlib_module_names.intersection(words.split()) - NOT_PRELOADED):
        try:
            __import__(name)
        except ImportError:
            pass


def prepare() -> None:
    global code
    source, harness = read(SOLUTION), read(HARNESS)
    try:
        code = older_python.compiled(source, SOLUTION)
    except Exception as error:
        sys.stderr.write(program_errors.last_lines(error))
        is_too_new = isinstance(error, older_python.TooNew)
        obstacle = "version" if is_too_new else program_errors.obstacle_of(error)
        program_errors.tell(obstacle or "refused")
        return
    preload(f"{source}\n{harness}")
    contest_modules.install()
    if harness:
        contest_modules.offer("solution", code)
        code = compile(harness, HARNESS, "exec", dont_inherit=True)
    # The first streams were opened on a terminal.
    stdin = open(0, encoding="utf-8", newline="\n", closefd=False)
    stdout = open(1, "w", encoding="utf-8", closefd=False)
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    sys.argv = [code.co_filename]
    # From here on, the collector lists only the program's own objects.
    gc.freeze()
    program_errors.tell("ready")


def status_of(stop: SystemExit) -> int:
    if isinstance(stop.code, (int, type(None))):
        return (stop.code or 0) & 0xFF
    print(stop.code, file=sys.stderr)
    return 1


def flush(streams: "Any") -> None:
    for stream in streams:
        try:
            stream.flush()
        except (AttributeError, ValueError):
            pass  # it is closed or detached, or no stream


def run(is_inquiry: bool) -> None:
    program = ModuleType("__main__")
    names = vars(program)
    names.update(__file__=code.co_filename, __builtins__=builtins)
    # The driver's own module must outlive the change.
    sys.modules["__driver__"], sys.modules["__main__"] = sys.modules["__main__"], program
    if is_inquiry:
        os.environ["PURI_UNBUFFERED"] = "1"
        program_errors.watch_for_hidden_obstacles()
    status = 0
    try:
        exec(code, names)
    except SystemExit as stop:
        program_errors.kept.append(stop)
        status = status_of(stop)
    except BaseException as error:
        program_errors.report(error)
        status = 1
    atexit._run_exitfuncs()
    flush([sys.stdout, sys.stderr, sys.__stdout__])
    flush(filter(_io._IOBase.__instancecheck__, gc.get_objects()))
    is_unsure = status == 0 and contest_modules.needs_single_count
    program_errors.tell("version" if is_unsure else str(status))
    for name in [name for name in names if name != "__builtins__"]:
        # An object may print as it goes, and need the modules and functions for that.
        if hasattr(type(names[name]), "__del__"):
            del names[name]
    flush([sys.stdout])
