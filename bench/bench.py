"""Measures puri's speed and memory, and prints the figures as Markdown.

A crash or a wrong answer of puri's is an error.
"""

import argparse
import os
import platform
import re
import sys
from pathlib import Path

from contestants import Contestants
from gallery import gallery
from sections import SECTIONS, against
from timing import Failure, Timer

ROUNDS_AGAINST = 21


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    parser.add_argument("--only", default=".", help="a pattern for the slugs")
    parser.add_argument("--peers", type=Path, help="a folder with ready-built programs in SLUG/")
    parser.add_argument(
        "--against", type=Path, help="compare solve, hunt and judge with this build of puri instead"
    )
    parser.add_argument(
        "--gallery", default="*.*", help="with --against, a glob for the gallery's programs"
    )
    parser.add_argument("--runs", type=int, help="runs of each program, in every section")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"no section is called {name}; they are {', '.join(SECTIONS)}")
    if arguments.peers and not arguments.peers.is_dir():
        parser.error(f"{arguments.peers} is not a folder")
    if arguments.against and (arguments.sections or not arguments.against.is_file()):
        parser.error("--against takes the path of a program, and no sections")
    if arguments.runs is not None and arguments.runs < 1:
        parser.error("--runs must be at least 1")
    return arguments


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()} {platform.release()}"


def main() -> None:
    arguments = parse_arguments()
    build = arguments.build.resolve()
    field = Contestants(
        build, Timer(build / "bench", arguments.cpu), arguments.only, arguments.peers
    )
    if not field.problems:
        sys.exit(f"No problem's slug matches {arguments.only}.")
    clock = "CPU" if arguments.cpu else "wall-clock"
    print(f"Machine: {describe_machine()}.")
    print(f"Times are {clock} milliseconds of the whole process, as medians of interleaved runs.")
    try:
        if arguments.against:
            against(field, arguments.runs or ROUNDS_AGAINST, arguments.against.resolve())
            gallery(field, arguments.against.resolve(), arguments.gallery)
        else:
            for name in arguments.sections or SECTIONS:
                section, rounds = SECTIONS[name]
                section(field, arguments.runs or rounds)
    except Failure as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
