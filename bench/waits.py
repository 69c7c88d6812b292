"""From pressing Enter to a counterexample, with an empty cache and with a filled one.

The learner's C++ program is edited before each hunt, so only its header can come from the cache.
The problem's helpers are not, and are measured only if there is a testlib.h to build them with.
"""

import argparse
import fcntl
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

WRONG = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<string> rooms(n);
    for (auto &row : rooms) cin >> row;
    vector<vector<int>> cost(n, vector<int>(n, -1));
    queue<pair<int, int>> next;
    next.push({0, 0});
    cost[0][0] = 0;
    for (; !next.empty(); next.pop()) {
        auto [y, x] = next.front();
        for (auto [v, u] : {pair{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}}) {
            if (v < 0 || u < 0 || v >= n || u >= n || cost[v][u] >= 0) continue;
            cost[v][u] = cost[y][x] + (rooms[v][u] == '0');
            next.push({v, u});
        }
    }
    cout << cost[n - 1][n - 1] << '\\n';
}
"""
WITH_TESTLIB = {
    "generator.cpp": """#include "testlib.h"
int main(int count, char **words) {
    registerGen(count, words, 1);
    println(rnd.next(1, 100), rnd.next(1, 100));
}
""",
    "validator.cpp": """#include "testlib.h"
int main(int count, char **words) {
    registerValidation(count, words);
    inf.readInts(2, 1, 100, "a");
    inf.readEoln();
    inf.readEof();
}
""",
    "right.py": "print(sum(map(int, input().split())))\n",
    "wrong.py": "print(sum(map(int, input().split())) % 128)\n",
}
HELPERS = "--generator generator.cpp --validator validator.cpp --reference right.py".split()


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def hunt(options: argparse.Namespace, folder: Path, words: list[str]) -> float:
    """Its seconds. What it leaves to be precompiled is then waited for, off the clock."""
    with (folder / "wrong.cpp").open("a") as source:
        source.write("\n")
    clock = processor_seconds if options.cpu else time.perf_counter
    start = clock()
    result = subprocess.run(
        [options.build.resolve() / "puri", "hunt", "--seed=1", "--fix-seconds=0", *words],
        cwd=folder,
        env={**os.environ, "XDG_CACHE_HOME": str(folder / "cache")},
        stdout=subprocess.DEVNULL,
    )
    seconds = clock() - start
    if result.returncode != 1:
        raise SystemExit(f"puri hunt {' '.join(words)} found no counterexample.")
    for path in folder.glob("cache/puri/builds/*-lock"):
        with path.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
    return seconds


def measure(options: argparse.Namespace, words: list[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"wrong.cpp": WRONG, **WITH_TESTLIB}.items():
            (folder / file).write_text(text)
        if options.testlib:
            shutil.copy(options.testlib, folder / "testlib.h")
        return hunt(options, folder, words), hunt(options, folder, words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--testlib", type=Path, help="the path of testlib.h")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    options = parser.parse_args()
    hunts = {"A C++ program, just edited": ["maze", "wrong.cpp"]}
    if options.testlib:
        hunts["A generator and a validator in testlib"] = [*HELPERS, "wrong.py"]
    print("| Hunt | First time, s | Second time, s | Ratio |")
    print("|---|--:|--:|--:|")
    for name, words in hunts.items():
        rounds = [measure(options, words) for _ in range(options.rounds)]
        figures = [*zip(*rounds), [second / first for first, second in rounds]]
        cells = [f"{statistics.median(column):.2f}" for column in figures]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
