"""Cases per second of `puri hunt`, sandbox on, as a share of a bare posix_spawn loop's.

Both run the same static build of the problem's plain solution, in alternating rounds. The loop
always has one core and the example as its input; hunt is measured on one core and on all.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def output_of(words: list[str | Path], cores: set[int]) -> str:
    return subprocess.check_output(
        words, text=True, preexec_fn=lambda: os.sched_setaffinity(0, cores)
    )


def measure(options: argparse.Namespace, program: Path) -> dict[str, list[float]]:
    all_cores = os.sched_getaffinity(0)
    one_core = {min(all_cores)}
    puri = options.build / "puri"
    source = output_of([puri, "show", options.problem, "--solution"], all_cores)
    compiler: list[str | Path] = ["gcc", "-O2", "-static", "-xc", "-", "-o", program, "-lm"]
    subprocess.run(compiler, input=source, text=True, check=True)

    def loop() -> float:
        example = EXAMPLES / f"{options.problem}.in"
        words = [options.build / "bench/spawn_loop", options.seconds, example, program]
        return float(output_of(words, one_core))

    def hunt(cores: set[int]) -> float:
        words = [puri, "hunt", options.problem, "--json", "--seconds", options.seconds]
        report = json.loads(output_of([*words, "--", program], cores))
        return float(report["cases"] / report["seconds"])

    rounds = [(loop(), hunt(one_core), hunt(all_cores)) for _ in range(options.rounds)]
    names = "bare posix_spawn loop", "hunt, 1 core", f"hunt, all cores ({len(all_cores)})"
    return {name: list(rates) for name, rates in zip(names, zip(*rounds))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--problem", default="maze")
    parser.add_argument("--seconds", default="2", help="of each run")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rates = measure(options, Path(folder) / "solution")
    floors = next(iter(rates.values()))
    print("| Runner | Cases per second | Share of the loop |\n|---|--:|--:|")
    for name, each in rates.items():
        share = statistics.median(rate / floor for rate, floor in zip(each, floors))
        print(f"| {name} | {statistics.median(each):,.0f} | {share:.0%} |")


if __name__ == "__main__":
    main()
