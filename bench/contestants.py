"""The programs that the benchmark runs, and the files that it runs them on."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from timing import Failure, Job, Timer
from workloads import Workload

SEEDS_OF_A_SHAPE = 3


@dataclass(frozen=True)
class Problem:
    slug: str
    seconds: float
    megabytes: int


class Contestants:
    def __init__(self, build: Path, timer: Timer, only: str, peers: Path | None) -> None:
        self.program = build / "puri"
        self.timer = timer
        self.peers_folder = peers
        self.problems = [
            Problem(each["slug"], each["seconds"], each["megabytes"])
            for each in json.loads(self.ask_puri("list", "--json"))
            if re.search(only, each["slug"])
        ]

    def ask_puri(self, *arguments: str) -> bytes:
        return subprocess.check_output([self.program, *arguments, "--lang", "en"])

    def chosen(self, workloads: list[Workload]) -> list[Workload]:
        slugs = {problem.slug for problem in self.problems}
        return [workload for workload in workloads if workload.slug in slugs]

    def puri(self, slug: str, path: Path) -> Job:
        return Job((self.program, "solve", slug), path)

    def baseline(self, slug: str, path: Path) -> Job:
        return Job((self.timer.folder / f"textbook_{slug.replace('-', '_')}",), path)

    def empty(self, path: Path) -> Job:
        return Job((self.timer.folder / "empty",), path)

    def cat(self, path: Path) -> Job:
        return Job((shutil.which("cat") or "/bin/cat",), path)

    def peers(self, slug: str, path: Path) -> list[Job]:
        """Those that give the right answer; any other is named and left out."""
        jobs = []
        for program in sorted(self.peers_folder.glob(f"{slug}/*") if self.peers_folder else []):
            if program.is_file() and os.access(program, os.X_OK):
                try:
                    jobs.append(self.checked(slug, Job((program,), path)))
                except Failure as failure:
                    print(f"Left out: {failure}", file=sys.stderr)
        return jobs

    def place(self, folder: str, name: str) -> Path:
        (self.timer.folder / folder).mkdir(exist_ok=True)
        return self.timer.folder / folder / re.sub(r"[^\w.]+", "-", name)

    def input_of(self, workload: Workload, scale: int = 1) -> Path:
        """The file stays, to be profiled on."""
        path = self.place("inputs", f"{workload.slug} {workload.name} x{scale}.in")
        path.write_bytes(workload.make(scale))
        return path

    def checked(self, slug: str, job: Job) -> Job:
        """The job, if it agrees with the baseline, whose slow answers are kept between runs."""
        baseline = self.baseline(slug, job.input)
        question = Path(baseline.command[0]).read_bytes() + job.input.read_bytes()
        kept = self.place("answers", hashlib.sha256(question).hexdigest())
        if not kept.exists():
            kept.write_text(self.timer.answer(baseline))
        if self.timer.answer(job) != kept.read_text():
            raise Failure(f"{job.command[0]} disagrees with the baseline on {job.input}")
        return job

    def generated_inputs(self, slug: str) -> Iterator[tuple[str, bytes]]:
        """Each shape of `puri gen` at its largest size, without repeats."""
        seen = set()
        for line in self.ask_puri("gen", slug, "--list").decode().splitlines():
            shape = line.split()[0]
            for seed in range(1, 1 + SEEDS_OF_A_SHAPE):
                text = self.ask_puri("gen", slug, "--shape", shape, "--seed", str(seed))
                if text not in seen:
                    seen.add(text)
                    yield f"{shape}, seed {seed}", text
