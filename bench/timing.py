"""Times whole processes, through timer.c."""

import hashlib
import random
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """A program crashed, refused its input or gave another answer."""


@dataclass(frozen=True)
class Job:
    command: tuple[str | Path, ...]
    input: Path


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Timer:
    folder: Path  # holds the timer, and takes the output
    counts_cpu: bool

    @property
    def output(self) -> Path:
        return self.folder / "output"

    def run(self, job: Job) -> Cost:
        # A new file each time: some file systems flush one that was truncated, as it is closed.
        self.output.unlink(missing_ok=True)
        result = subprocess.run(
            [self.folder / "timer", job.input, self.output, *job.command],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if result.returncode != 0:
            reason = "; ".join(result.stderr.splitlines()[-2:])
            raise Failure(f"{job.command[0]} failed on {job.input}: {reason}")
        wall, cpu, kibibytes = map(int, result.stdout.split())
        return Cost((cpu if self.counts_cpu else wall) / 1000, kibibytes * 1024)

    def answer(self, job: Job) -> str:
        """A digest of the words that the job prints."""
        self.run(job)
        return hashlib.sha256(b" ".join(self.output.read_bytes().split())).hexdigest()

    def race(self, jobs: list[Job], rounds: int) -> list[Cost]:
        """Each job's median time and highest peak. The jobs take turns, in a new order each round,
        so that neither a busy spell nor the caches that one job leaves favour any."""
        costs: list[list[Cost]] = [[] for _ in jobs]
        order = random.Random(0)
        for _ in range(rounds):
            for index in order.sample(range(len(jobs)), len(jobs)):
                costs[index].append(self.run(jobs[index]))
        return [
            Cost(
                statistics.median(cost.milliseconds for cost in runs),
                max(cost.peak_bytes for cost in runs),
            )
            for runs in costs
        ]
