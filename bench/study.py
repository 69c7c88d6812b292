"""What judging a study folder takes as it grows: time, memory, scratch files and cache.

The collection is made up, with problems that are quick to judge, so that any cost that grows faster
than the folder stands out. Each problem has three programs in Python and one in C, all different.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
IN_C = '#include <stdio.h>\nint main(void) { int n; scanf("%%d", &n); printf("%%d", n + %d); }\n'
IN_PYTHON = "print(int(input()) + %d)\n"
FIRST_NUMBER = 40000


def write_study(folder: Path, files: int) -> None:
    for number in range(FIRST_NUMBER, FIRST_NUMBER + files // 4):
        for name, text in {
            f"site/boj/{number}/metadata.yaml": f"title: Add {number}\n",
            f"site/boj/{number}/correct.py": IN_PYTHON % number,
            f"site/boj/{number}/testcase_1.txt": "1\n",
            f"study/kim/boj_{number}.c": IN_C % number,
            **{f"study/{who}/boj_{number}.py": f"# {who}\n{IN_PYTHON % number}" for who in "abc"},
        }.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)


def megabytes_in(folder: Path) -> float:
    listed = subprocess.run(["du", "-sk", folder], capture_output=True, text=True)
    return int(listed.stdout.split()[0]) / 1024


def measure(puri: Path, folder: Path, files: int) -> str:
    write_study(folder, files)
    places = {"PURI_COLLECTIONS": "site", "TMPDIR": "scratch", "XDG_CACHE_HOME": "cache"}
    env = {key: str(folder / name) for key, name in places.items()}
    (folder / "scratch").mkdir()
    started = time.monotonic()
    scratch = 0.0
    with (folder / "reports").open("w+") as reports:
        words = [str(puri), "judge", "--json", str(folder / "study")]
        judge = subprocess.Popen(words, stdout=reports, env={**os.environ, **env})
        while not (ended := os.wait4(judge.pid, os.WNOHANG))[0]:
            scratch = max(scratch, megabytes_in(folder / "scratch"))
            time.sleep(0.2)
        reports.seek(0)
        verdicts = [json.loads(line)["verdict"] for line in reports]
    assert verdicts == ["AC"] * files, set(verdicts)
    return (
        f"| {files:,} | {time.monotonic() - started:.0f} s | {ended[2].ru_maxrss / 1024:.0f} MB "
        f"| {scratch:.0f} MB | {megabytes_in(folder / 'cache'):.0f} MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=int, nargs="*", default=[200, 2000])
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    options = parser.parse_args()
    print("| Files | Wait | Peak memory | Peak scratch | Cache |\n|---|---|---|---|---|")
    for files in options.files:
        with tempfile.TemporaryDirectory() as folder:
            print(measure(options.build / "puri", Path(folder), files), flush=True)


if __name__ == "__main__":
    main()
