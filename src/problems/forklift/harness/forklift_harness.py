"""Calls a learner's Python function on the plain form of an input.

What it returns goes to descriptor 3, apart from anything that it prints.
"""

import os
import site
import sys


def main() -> None:
    words = sys.stdin.read().split()
    rows_end = 2 + int(words[0])
    storage = words[2:rows_end]
    _, *requests = words[rows_end:]

    # Python runs with -S, for a quick start. exit() and installed packages come back.
    site.setquit()
    sys.path += site.getsitepackages()

    # Set when what the function prints is wanted, even if it is then stopped.
    if "PURI_UNBUFFERED" in os.environ:
        sys.stdout = open(1, "w", buffering=1, closefd=False)

    # Imported only now, in case code that was left at its top level reads the input.
    answer = __import__("solution").solution(storage, requests)
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    os.write(3, f"{answer!a}\n".encode())


main()
