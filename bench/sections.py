"""The benchmark's sections. Each prints one table, and says where its target is met."""

from dataclasses import dataclass
from functools import cache
from statistics import geometric_mean

from contestants import Contestants
from table import Table, times, verdict
from timing import Cost, Job
from workloads import HEAVY_SLUGS, LARGE_GRIDS, SHAPES, SIDES, TWELVE, Workload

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
        "at least 3× as fast as the fastest peer on each, and 10× as a geometric mean.",
        ["puri", "Baseline", "Peer", "cat", "Baseline / puri", "Peer / puri", "puri / cat"],
    )
    over_baseline, over_peer, under_cat = [], [], []
    for workload in field.chosen(TWELVE):
        slug, path = workload.slug, field.input_of(workload)
        jobs = [field.checked(slug, field.puri(slug, path)), field.baseline(slug, path)]
        costs = field.timer.race([*jobs, field.cat(path), *field.peers(slug, path)], rounds)
        puri, baseline, cat, *peers = (cost.milliseconds for cost in costs)
        over_baseline.append(baseline / puri)
        under_cat.append(puri / cat)
        if peers:
            over_peer.append(min(peers) / puri)
        figures: list[float | str] = [puri, baseline, min(peers) if peers else "-", cat]
        figures += [times(over_baseline[-1]), times(over_peer[-1]) if peers else "-"]
        figures += [times(under_cat[-1])]
        table.add(slug, workload.name, figures, over_peer[-1] >= 3 if peers else None)
    table.close()
    print_speed_summary(over_baseline, over_peer, under_cat)


def print_speed_summary(baseline: list[float], peer: list[float], cat: list[float]) -> None:
    if not baseline:
        return
    print(f"\n- Geometric mean over the baseline: {times(geometric_mean(baseline))}.")
    if peer:
        mean = geometric_mean(peer)
        scope = verdict(mean >= 10) if len(peer) == len(TWELVE) else f"{len(peer)} workloads only"
        print(f"- Geometric mean over the fastest peer: {times(mean)} ({scope}).")
    else:
        print("- No peer ran, so the target was not measured. PEERS=DIR adds those in DIR/SLUG/.")
    near = sum(ratio <= 3 for ratio in cat)
    print(f"- Within 3× of `cat`, the further goal: {near} of {len(cat)}.")


def shapes(field: Contestants, rounds: int) -> None:
    table = Table(
        "No bad shape", "never slower than the baseline.", ["puri", "Baseline", "Baseline / puri"]
    )
    for workload in field.chosen(SHAPES):
        slug, path = workload.slug, field.input_of(workload)
        jobs = [field.checked(slug, field.puri(slug, path)), field.baseline(slug, path)]
        is_short = field.timer.run(jobs[1]).milliseconds < SHORT_MILLISECONDS
        costs = field.timer.race(jobs, rounds * (MORE_FOR_SHORT_RUNS if is_short else 1))
        puri, baseline = (cost.milliseconds for cost in costs)
        table.add(slug, workload.name, [puri, baseline, times(baseline / puri)], puri <= baseline)
    table.close()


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
    table = Table(
        "The other problems, each on its slowest input",
        "at most twice an empty C program's time, plus `cat`'s over the output. The empty program "
        "is linked the ordinary way, dynamically.",
        ["puri", "Empty", "cat", "Allowed"],
    )
    for slug in (each.slug for each in field.problems if each.slug not in HEAVY_SLUGS):
        worst = find_worst(field, slug)
        field.timer.run(worst.job)
        answer = field.timer.output.replace(field.place("inputs", f"{slug} worst.ans"))
        jobs = [worst.job, field.empty(worst.job.input), field.cat(answer)]
        costs = field.timer.race(jobs, rounds)
        puri, empty, cat = (cost.milliseconds for cost in costs)
        allowed = 2 * empty + cat
        table.add(slug, worst.name, [puri, empty, cat, allowed], puri <= allowed)
    table.close()


def limits(field: Contestants, rounds: int) -> None:
    table = Table(
        "Shares of the contest's limits",
        "at most 25% of the time on the slowest input, and 50% of the memory on any.",
        ["Time", "Of the limit", "Peak MB", "Of the limit"],
    )
    for problem in field.problems:
        worst = find_worst(field, problem.slug)
        [cost] = field.timer.race([worst.job], rounds)
        megabytes = max(worst.peak_bytes, cost.peak_bytes) / MEGABYTE
        time, memory = cost.milliseconds / 1000 / problem.seconds, megabytes / problem.megabytes
        figures: list[float | str] = [cost.milliseconds, f"{time:.2%}", megabytes, f"{memory:.1%}"]
        table.add(problem.slug, worst.name, figures, time <= 1 / 4 and memory <= 1 / 2)
    table.close()


GROWTH_TARGET = "at most 20× the time, or 10× for each of wall-break's K + 1 passes"


def grows_in_step(workload: Workload, before: Cost, after: Cost) -> bool:
    return after.milliseconds <= before.milliseconds * max(20, 10 * workload.passes)


def growth_figures(before: Cost, after: Cost) -> list[float | str]:
    return [
        before.milliseconds,
        after.milliseconds,
        times(after.milliseconds / before.milliseconds),
    ]


def growth(field: Contestants, rounds: int) -> None:
    table = Table(
        "Ten times the cells or values", f"{GROWTH_TARGET}.", ["Contest", "Ten times", "Growth"]
    )
    for workload in field.chosen(TWELVE):
        slug = workload.slug
        jobs = [field.puri(slug, field.input_of(workload, scale)) for scale in (1, 10)]
        before, after = field.timer.race([field.checked(slug, job) for job in jobs], rounds)
        is_met = grows_in_step(workload, before, after)
        table.add(slug, workload.name, growth_figures(before, after), is_met)
    table.close()


def large(field: Contestants, rounds: int) -> None:
    table = Table(
        f"Grids of {SIDES[100]:,}×{SIDES[100]:,}",
        f"at most 8 bytes a cell, input included; and from a tenth of the cells, {GROWTH_TARGET}. "
        "These answers are not compared: the baselines would take too long.",
        ["A tenth", "All", "Growth", "Bytes a cell"],
    )
    for workload in field.chosen(LARGE_GRIDS):
        jobs = [field.puri(workload.slug, field.input_of(workload, scale)) for scale in (10, 100)]
        try:
            before, after = field.timer.race(jobs, rounds)
        finally:
            jobs[1].input.unlink()
        per_cell = after.peak_bytes / SIDES[100] ** 2
        is_met = per_cell <= 8 and grows_in_step(workload, before, after)
        table.add(workload.slug, workload.name, [*growth_figures(before, after), per_cell], is_met)
    table.close()


# Each with its usual number of rounds.
SECTIONS = {
    "speed": (speed, 11),
    "shapes": (shapes, 5),
    "light": (light, 101),
    "limits": (limits, 11),
    "growth": (growth, 5),
    "large": (large, 3),
}
