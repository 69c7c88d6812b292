"""Cases per second of `puri hunt`, sandbox on, against a bare posix_spawn loop's.

Both run the same right program for maze, in alternating rounds. The loop always has one core and
the example as its input; hunt is measured on one core and on all.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = {
    "C": ROOT / "src/problems/maze/show/maze_solution.c",
    "Python": ROOT / "tests/gallery/maze/AC_deque.py",
    "Java": ROOT / "tests/gallery/maze/AC_deque.java",
    "Node": ROOT / "tests/gallery/maze/AC_layers.js",
}


def output_of(words: list[str | Path], cores: set[int]) -> str:
    return subprocess.check_output(
        words, text=True, preexec_fn=lambda: os.sched_setaffinity(0, cores)
    )


def built(language: str, folder: Path) -> list[str | Path]:
    """The command that starts the program. Python leaves out installed packages, as puri does."""
    source = SOURCES[language]
    if language == "C":
        subprocess.run(["gcc", "-O2", "-static", source, "-o", folder / "program"], check=True)
        return [folder / "program"]
    if language == "Java":
        subprocess.run(["javac", shutil.copy(source, folder / "Main.java")], check=True)
        return ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", folder, "Main"]
    if language == "Python":
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        return [folder / "bin/python3", source]
    return ["node", source]


def measure(options: argparse.Namespace, language: str, folder: Path) -> list[list[float]]:
    """For each round: the loop's rate, then hunt's on one core and on all."""
    all_cores = os.sched_getaffinity(0)
    one_core = {min(all_cores)}
    loop = [options.build / "bench/spawn_loop", "2", ROOT / "examples/maze.in"]
    loop += built(language, folder)

    def hunt(cores: set[int]) -> float:
        words = [options.build / "puri", "hunt", "maze", "--json", "--seconds", options.seconds]
        report = json.loads(output_of([*words, SOURCES[language]], cores))
        return float(report["cases"] / report["seconds"])

    return [
        [float(output_of(loop, one_core)), hunt(one_core), hunt(all_cores)]
        for _ in range(options.rounds)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--language", action="append", choices=SOURCES)
    parser.add_argument("--seconds", default="10", help="of each hunt")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print("| Language | Bare loop | hunt, 1 core | Ratio | hunt, all cores | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for language in options.language or SOURCES:
        with tempfile.TemporaryDirectory() as folder:
            rounds = measure(options, language, Path(folder))
        cells = [language, f"{statistics.median(rates[0] for rates in rounds):,.0f}"]
        for column in 1, 2:
            cells.append(f"{statistics.median(rates[column] for rates in rounds):,.0f}")
            cells.append(f"{statistics.median(rates[column] / rates[0] for rates in rounds):.2f}×")
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
