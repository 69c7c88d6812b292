"""The benchmark's sections. Each prints one table."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import geometric_mean

from contestants import Contestants
from descriptions import descriptions
from table import Table, times
from timing import Cost, Failure, Job
from workloads import HEAVY_SLUGS, LARGE_GRIDS, SHAPES, SIDES, TWELVE

MEGABYTE = 1_000_000
SCREENING_ROUNDS = 3
# A run this short is mostly the start of a process, whose noise would decide the comparison.
SHORT_MILLISECONDS = 5
MORE_FOR_SHORT_RUNS = 21


@dataclass(frozen=True)
class Worst:
    """The slowest input of a problem, and the highest peak of any."""

    name: str
    job: Job
    peak_bytes: int


def speed(field: Contestants, rounds: int) -> None:
    table = Table(
        "The twelve workloads",
        ["puri", "Baseline", "Peer", "cat", "Baseline / puri", "Peer / puri", "puri / cat"],
    )
    over_baseline, over_peer = [], []
    for workload in field.chosen(TWELVE):
        slug, path = workload.slug, field.input_of(workload)
        jobs = [field.checked(slug, field.puri(slug, path)), field.baseline(slug, path)]
        costs = field.timer.race([*jobs, field.cat(path), *field.peers(slug, path)], rounds)
        puri, baseline, cat, *peers = (cost.milliseconds for cost in costs)
        over_baseline.append(baseline / puri)
        if peers:
            over_peer.append(min(peers) / puri)
        figures: list[float | str] = [puri, baseline, min(peers) if peers else "-", cat]
        figures += [times(over_baseline[-1]), times(over_peer[-1]) if peers else "-"]
        table.add(slug, workload.name, *figures, times(puri / cat))
    print_mean("over the baseline", over_baseline)
    print_mean("over the fastest peer", over_peer)


def print_mean(name: str, ratios: list[float]) -> None:
    if ratios:
        print(f"\nGeometric mean {name}, on {len(ratios)} inputs: {times(geometric_mean(ratios))}.")


def race_pair(field: Contestants, jobs: list[Job], rounds: int) -> list[float]:
    is_short = field.timer.run(jobs[1]).milliseconds < SHORT_MILLISECONDS
    costs = field.timer.race(jobs, rounds * (MORE_FOR_SHORT_RUNS if is_short else 1))
    return [cost.milliseconds for cost in costs]


def shapes(field: Contestants, rounds: int) -> None:
    table = Table("Every shape", ["puri", "Baseline", "Baseline / puri"])
    for workload in field.chosen(SHAPES):
        slug, path = workload.slug, field.input_of(workload)
        jobs = [field.checked(slug, field.puri(slug, path)), field.baseline(slug, path)]
        puri, baseline = race_pair(field, jobs, rounds)
        table.add(slug, workload.name, puri, baseline, times(baseline / puri))


def explain(field: Contestants, rounds: int) -> None:
    forms = {"Terminal": (), "JSON": ("--json",), "Page": ("--html", "-")}
    table = Table(
        "`explain` beside `solve`",
        ["solve", *forms, *(f"{form} / solve" for form in forms)],
    )
    for workload in field.chosen(TWELVE):
        if workload.is_one_grid:
            slug, path = workload.slug, field.input_of(workload)
            command = (field.program, "explain", slug)
            jobs = [Job((*command, *flags), path) for flags in forms.values()]
            costs = field.timer.race([field.puri(slug, path), *jobs], rounds)
            solve, *others = (cost.milliseconds for cost in costs)
            table.add(slug, workload.name, solve, *others, *(times(x / solve) for x in others))


@cache
def find_worst(field: Contestants, slug: str) -> Worst:
    """Among the shapes of `puri gen` and the benchmark's own. Noise only ever adds time, so each
    input is ranked by its best run."""
    own = ((each.name, each.make(1)) for each in SHAPES if each.slug == slug)
    job = field.puri(slug, field.place("inputs", f"{slug} worst.in"))
    slowest = (0.0, "", b"")
    peak_bytes = 0
    for inputs in field.generated_inputs(slug), own:
        for name, text in inputs:
            job.input.write_bytes(text)
            costs = [field.timer.run(job) for _ in range(SCREENING_ROUNDS)]
            slowest = max(slowest, (min(cost.milliseconds for cost in costs), name, text))
            peak_bytes = max(peak_bytes, *(cost.peak_bytes for cost in costs))
    _, name, text = slowest
    job.input.write_bytes(text)
    return Worst(name, job, peak_bytes)


def light(field: Contestants, rounds: int) -> None:
    """The empty C program is linked the ordinary way, dynamically; `cat` copies the answer."""
    table = Table("The other problems, each on its slowest input", ["puri", "Empty", "cat"])
    for slug in (each.slug for each in field.problems if each.slug not in HEAVY_SLUGS):
        worst = find_worst(field, slug)
        field.timer.run(worst.job)
        answer = field.timer.output.replace(field.place("inputs", f"{slug} worst.ans"))
        jobs = [worst.job, field.empty(worst.job.input), field.cat(answer)]
        costs = field.timer.race(jobs, rounds)
        table.add(slug, worst.name, *(cost.milliseconds for cost in costs))


def limits(field: Contestants, rounds: int) -> None:
    table = Table(
        "Shares of the contest's limits", ["Time", "Of the limit", "Peak MB", "Of the limit"]
    )
    for problem in field.problems:
        worst = find_worst(field, problem.slug)
        [cost] = field.timer.race([worst.job], rounds)
        megabytes = max(worst.peak_bytes, cost.peak_bytes) / MEGABYTE
        time, memory = cost.milliseconds / 1000 / problem.seconds, megabytes / problem.megabytes
        table.add(
            problem.slug, worst.name, cost.milliseconds, f"{time:.2%}", megabytes, f"{memory:.1%}"
        )


def growth_figures(before: Cost, after: Cost) -> list[float | str]:
    return [
        before.milliseconds,
        after.milliseconds,
        times(after.milliseconds / before.milliseconds),
    ]


def growth(field: Contestants, rounds: int) -> None:
    table = Table("Ten times the cells or values", ["Contest", "Ten times", "Growth"])
    for workload in field.chosen(TWELVE):
        slug = workload.slug
        jobs = [field.puri(slug, field.input_of(workload, scale)) for scale in (1, 10)]
        before, after = field.timer.race([field.checked(slug, job) for job in jobs], rounds)
        table.add(slug, workload.name, *growth_figures(before, after))


def large(field: Contestants, rounds: int) -> None:
    """These answers are not compared: the baselines would take too long."""
    table = Table(
        f"Grids of {SIDES[100]:,}×{SIDES[100]:,}", ["A tenth", "All", "Growth", "Bytes a cell"]
    )
    for workload in field.chosen(LARGE_GRIDS):
        jobs = [field.puri(workload.slug, field.input_of(workload, scale)) for scale in (10, 100)]
        try:
            before, after = field.timer.race(jobs, rounds)
        finally:
            jobs[1].input.unlink()
        per_cell = after.peak_bytes / SIDES[100] ** 2
        table.add(workload.slug, workload.name, *growth_figures(before, after), per_cell)


def against(field: Contestants, rounds: int, other: Path) -> None:
    """On the twelve workloads, and on the slowest input of each other problem."""
    table = Table(f"`solve` beside {other}", ["puri", "Other", "puri / other"])
    inputs = [(each.slug, each.name, field.input_of(each)) for each in field.chosen(TWELVE)]
    for slug in (each.slug for each in field.problems if each.slug not in HEAVY_SLUGS):
        worst = find_worst(field, slug)
        inputs.append((slug, worst.name, worst.job.input))
    ratios = []
    for slug, name, path in inputs:
        jobs = [field.puri(slug, path), Job((other, "solve", slug), path)]
        if field.timer.answer(jobs[0]) != field.timer.answer(jobs[1]):
            raise Failure(f"{other} disagrees with {field.program} on {path}")
        ours, theirs = race_pair(field, jobs, rounds)
        ratios.append(ours / theirs)
        table.add(slug, name, ours, theirs, times(ratios[-1]))
    print_mean("of puri / other", ratios)


# Each with its usual number of rounds.
SECTIONS = {
    "speed": (speed, 11),
    "shapes": (shapes, 5),
    "explain": (explain, 5),
    "light": (light, 101),
    "limits": (limits, 11),
    "growth": (growth, 5),
    "large": (large, 3),
    "descriptions": (descriptions, 5),
}
