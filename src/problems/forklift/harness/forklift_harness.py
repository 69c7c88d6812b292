"""Calls a learner's Python function on the plain form of an input.

What it returns goes to descriptor 3, apart from anything that it prints.
"""

import os
import sys


def main() -> None:
    words = sys.stdin.read().split()
    first_request = 3 + int(words[0])
    storage = words[2:first_request]
    storage.pop()  # the number of requests

    # Imported only now, in case code that was left at its top level reads the input.
    answer = __import__("solution").solution(storage, words[first_request:])
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    os.write(3, f"{answer!a}\n".encode())


main()
