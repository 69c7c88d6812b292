"""Writes an error as CPython does, and tells the program's own from those of this runtime.

The traceback module is not used: it would have to be compiled anew for each failing case.
"""

import builtins
import errno
import os
import sys
from types import CodeType, TracebackType

OWN_FILES = ("/program_driver.py", "/program_errors.py", "/contest_modules.py", "<frozen importlib")
FRAMES_SHOWN = 1000
REPEATS_SHOWN = 3
# Modules that PyPy or an earlier CPython has.
ELSEWHERE = """__pypy__ pypyjit _continuation cffi aifc asynchat asyncore audioop binhex cgi cgitb
    chunk crypt distutils formatter imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev parser
    pipes smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib""".split()
# Packages that a site which calls a function has installed.
INSTALLED = ["numpy", "pandas", "scipy"]
# These have more on Linux, or had in an earlier version. A name that another lacks is a slip.
UNSTEADY_MODULES = """ast asyncio configparser ctypes gettext importlib inspect locale mmap
    multiprocessing os posix resource select signal socket unittest""".split()

# Freeing a long traceback would overflow the stack.
kept: list[BaseException] = []


def tell(word: str) -> None:
    """To python_worker.ts. If the word is an obstacle, the case ends here."""
    descriptor = os.open("/dev/driver", os.O_WRONLY)
    os.write(descriptor, word.encode())
    os.close(descriptor)


def calls_of(error: BaseException) -> list[TracebackType]:
    calls = []
    call = error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    return calls[-FRAMES_SHOWN:]


def is_for_lack_of_feature(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        name = (error.name or "").partition(".")[0]
        is_missing = isinstance(error, ModuleNotFoundError)
        is_elsewhere = name in ELSEWHERE or name in INSTALLED and sys.argv == ["/harness.py"]
        is_standard = name in sys.stdlib_module_names and name == error.name
        return is_elsewhere or is_standard if is_missing else name in UNSTEADY_MODULES
    if isinstance(error, AttributeError):
        return isinstance(error.obj, type(sys)) and error.obj.__name__ in UNSTEADY_MODULES
    if isinstance(error, TypeError):
        return "cannot pickle 'itertools." in str(error)
    if isinstance(error, OSError):
        is_system_file = str(error.filename).startswith(("/proc/", "/sys/", "/dev/fd/"))
        return is_system_file or error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV)
    return isinstance(error, RuntimeError) and "new thread" in str(error)


def obstacle_of(error: BaseException) -> str | None:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError):
        return "stack" if "Stack overflow" in str(error) else None
    if isinstance(error, OverflowError):
        is_of_float = errno.ERANGE in error.args or "float" in str(error) or "range" in str(error)
        return None if is_of_float else "width"
    is_of_size = "sys.maxsize" in str(error) or "MAX_PREC" in str(error)
    if type(error).__module__ == "struct" or isinstance(error, ValueError) and is_of_size:
        return "width"
    return "feature" if is_for_lack_of_feature(error) else None


def last_lines(error: BaseException) -> str:
    kind = type(error)
    is_plain = kind.__module__ in ("builtins", "__main__")
    name = kind.__qualname__ if is_plain else f"{kind.__module__}.{kind.__qualname__}"
    if not isinstance(error, SyntaxError) or not error.lineno:
        return f"{name}: {error}\n" if str(error) else f"{name}\n"
    text = (error.text or "").rstrip("\n")
    column = (error.offset or 0) - (len(text) - len(text.lstrip()))
    quote = f"    {text.lstrip()}\n" if text else ""
    mark = f"    {'^':>{column}}\n" if text and column > 0 else ""
    return f'  File "{error.filename}", line {error.lineno}\n{quote}{mark}{name}: {error.msg}\n'


def format_calls(calls: list[TracebackType]) -> str:
    with open("/solution.py", "rb") as file:
        source = file.read().splitlines()
    runs: list[tuple[tuple[str, int, str], list[TracebackType]]] = []
    for call in calls:
        function = call.tb_frame.f_code
        place = function.co_filename, call.tb_lineno, function.co_name
        if not function.co_filename.startswith(OWN_FILES):
            if not runs or runs[-1][0] != place:
                runs.append((place, []))
            runs[-1][1].append(call)
    text = ""
    for (path, line, name), repeats in runs:
        entry = f'  File "{path}", line {line}, in {name}\n'
        if path == "/solution.py" and 0 < line <= len(source):
            entry += f"    {source[line - 1].decode().strip()}\n"
        text += entry * min(len(repeats), REPEATS_SHOWN)
        if len(repeats) > REPEATS_SHOWN:
            text += f"  [Previous line repeated {len(repeats) - REPEATS_SHOWN} more times]\n"
    return text


def report(error: BaseException, heading: str = "") -> None:
    """Ends the case, if the error may be this runtime's."""
    kept.append(error)
    # The program may have set it very low.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), FRAMES_SHOWN))
    calls = calls_of(error)
    text = f"{heading}Traceback (most recent call last):\n{format_calls(calls)}{last_lines(error)}"
    os.write(2, text.encode(errors="backslashreplace"))
    obstacle = obstacle_of(error)
    if obstacle:
        tell(obstacle)


def watch_for_hidden_obstacles() -> None:
    """A bare `except` hides one, as does a set of hashes, which collide far sooner in 32 bits."""
    narrow_hash = hash

    def watched_hash(value: object) -> int:
        caller = sys._getframe(1).f_code
        if caller.co_filename == "/solution.py" and caller.co_name != "__hash__":
            tell("width")
        return narrow_hash(value)

    def on_raise(function: CodeType, _offset: int, error: BaseException) -> None:
        obstacle = function.co_filename == "/solution.py" and obstacle_of(error)
        if obstacle:
            tell(obstacle)

    vars(builtins).update(hash=watched_hash)
    tool, event = sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE
    sys.monitoring.use_tool_id(tool, "puri")
    sys.monitoring.register_callback(tool, event, on_raise)
    sys.monitoring.set_events(tool, event)
