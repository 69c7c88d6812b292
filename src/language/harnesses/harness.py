"""Calls a learner's Python function, as language/function.h describes."""

import json
import os
import site
import sys
from collections import deque


def main() -> None:
    arguments = [json.loads(line) for line in sys.stdin]

    # Python runs with -S, for a quick start. exit() and installed packages come back.
    site.setquit()
    sys.path += site.getsitepackages()

    if "PURI_UNBUFFERED" in os.environ:
        sys.stdout = open(1, "w", buffering=1, closefd=False)

    # Imported only now, in case code that was left at its top level reads the input.
    module = __import__("solution")
    # With hasattr or its like here, the warm server would no longer load these imports ahead.
    classes = module.__dict__.get("Solution", object).__mro__
    is_method = any("PURI_FUNCTION" in each.__dict__ for each in classes)
    function = (module.Solution() if is_method else module).PURI_FUNCTION
    try:
        answer = function(*arguments)
    except TypeError as error:
        if error.__traceback__ and not error.__traceback__.tb_next:
            sys.exit("puri: the arguments do not fit the parameters")
        raise
    if answer is None and function.__annotations__.get("return", "") in (None, "None"):
        answer = arguments[0]
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=plain)
    os.write(3, f"{text}\n".encode(errors="replace"))


def plain(value: object) -> object:
    """NumPy's numbers and arrays count as Python's own, and a deque as a list."""
    kind = type(value)
    if kind.__module__ == "numpy":
        return value.tolist()  # type: ignore[attr-defined]
    return list(value) if isinstance(value, deque) else {"type": kind.__name__}


main()
