// Serves the core's judging with programs, as src/judge/runner.c does with processes. The core
// counts in a contest machine's seconds, and each program's slowdown converts.
import { buildCompiled } from "../runners/clang/clang_builder";
import { buildNode } from "../runners/node/node_builder";
import { buildPython } from "../runners/python/python_builder";
import type { Allowance, Builder, Host, Outcome, Program, Runnable, Source, Variant } from "../runners/runner";
import type { EarlyResult, Hunt, Progress } from "./core_api";
import type { CoreModule, Span } from "./core_module";

const BUILDERS: Record<Runnable, Builder> =
    { "python": buildPython, "node": buildNode, "c": buildCompiled, "c++": buildCompiled };

export interface Setting {
    core: CoreModule;
    host: Host;
    seed: number;
    stop: AbortSignal;
    onProgress(progress: Progress): void;
    /** Each comes at most once. */
    onEarlyResult(stage: EarlyResult["stage"]): void;
}

interface BuildStep {
    kind: "build";
    actor: number;
    source: Source;
}

interface RunStep {
    kind: "run";
    actor: number;
    variant: Variant;
    input: Span;
    allowance: Allowance;
    isWarm: boolean;
    message: string;
    overdueMessage: string;
    share: number;
}

type Step = BuildStep | RunStep | { kind: "wait"; until?: number } |
    { kind: "cancel" | "done" | EarlyResult["stage"] };

interface Running {
    program: Program;
    outcome: Promise<Outcome>;
    cancel: AbortController;
}

const PROGRESS_SECONDS = 0.1;
const OVERDUE_SECONDS = 2;
/** Ending a run costs its runtime, so one that is past the core's deadline gets this much more. */
const GRACE_SECONDS = 0.3;
/** A longer silence of the worker's own timer means that the machine slept, or all but stood. */
const STALL_SECONDS = 1.5;

const now = (): number => performance.now() / 1000;

function pause(seconds: number): Promise<undefined> {
    return new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
}

/** Tells whether the machine has stalled, which must not count against a program's time. */
class StallWatch {
    private lastTick = 0;
    private hasStalled = false;
    private readonly timer = setInterval(() => this.tick(), 250);

    private tick(): void {
        this.hasStalled ||= Date.now() / 1000 - this.lastTick > STALL_SECONDS;
        this.lastTick = Date.now() / 1000;
    }

    reset(): void {
        this.lastTick = Date.now() / 1000;
        this.hasStalled = false;
    }

    check(): boolean {
        this.tick();
        return this.hasStalled;
    }

    close(): void {
        clearInterval(this.timer);
    }
}

function start(core: CoreModule, step: RunStep, program: Program, stalls: StallWatch): Running {
    const cancel = new AbortController();
    const input = core.copy(step.input);
    const allowance = { ...step.allowance, seconds: step.allowance.seconds * program.slowdown };
    const run = (): Promise<Outcome> => {
        stalls.reset();
        return step.variant === "plain" ? program.run(input, allowance, step.isWarm, cancel.signal)
            : program.runVariant(step.variant, input, allowance, cancel.signal);
    };
    const outcome = run().then((first) => stalls.check() && !cancel.signal.aborted ? run() : first);
    return { program, outcome, cancel };
}

function hear(core: CoreModule, outcome: Outcome, program: Program): void {
    core.lend(outcome.output, (output) => core.call("hear", {
        ...outcome,
        output,
        seconds: outcome.seconds / program.slowdown,
        wallSeconds: outcome.seconds,
        now: now(),
    }));
}

async function build({ core, host, stop }: Setting, first: BuildStep, programs: Program[]):
    Promise<void> {
    for (let step: BuildStep | undefined = first; step;) {
        const built = await BUILDERS[step.source.language](step.source, host, stop);
        if ("run" in built) {
            programs[step.actor]?.close();
            programs[step.actor] = built;
        }
        stop.throwIfAborted();
        step = core.call("hear_build", "run" in built ? built.facts : built);
    }
}

/** After a Stop the core still looks into a failure that it has found, which takes moments. */
async function serve(setting: Setting, programs: Program[], stalls: StallWatch): Promise<void> {
    const { core, onProgress } = setting;
    let running: Running | undefined;
    let isCancelled = false;
    let shownAt = -Infinity;
    const stop = (): void => {
        core.call("stop");
        running?.cancel.abort();
    };
    setting.stop.addEventListener("abort", stop);
    try {
        for (;;) {
            const step = core.call<Step>("next_step", { now: now() });
            const isTimeToShow = now() - shownAt > PROGRESS_SECONDS;
            if (step.kind === "done") {
                return;
            } else if (step.kind === "hang" || step.kind === "verdict") {
                setting.onEarlyResult(step.kind);
            } else if (step.kind === "build") {
                await build(setting, step, programs);
            } else if (step.kind === "run") {
                running = start(core, step, programs[step.actor] as Program, stalls);
                isCancelled = false;
                const show = (message: string): void =>
                    onProgress({ stage: "judge", message, share: step.share });
                const overdue = setTimeout(show, 1000 * OVERDUE_SECONDS, step.overdueMessage);
                const forget = (): void => clearTimeout(overdue);
                running.outcome.then(forget, forget);
                if (isTimeToShow) {
                    shownAt = now();
                    show(step.message);
                }
            } else if (step.kind !== "wait") {
                isCancelled = true;
                running?.cancel.abort();
            } else if (running) {
                const outcome = await (step.until === undefined || isCancelled ? running.outcome
                    : Promise.race([running.outcome, pause(step.until - now() + GRACE_SECONDS)]));
                if (outcome) {
                    hear(core, outcome, running.program);
                    running = undefined;
                }
            } else if (isTimeToShow) {
                // The core is passing over inputs, and a Stop must still get through.
                await pause(0);
                shownAt = now();
            }
        }
    } finally {
        setting.stop.removeEventListener("abort", stop);
    }
}

/** Leaves its result in the core. */
export async function runHunt(setting: Setting, hunt: Hunt): Promise<void> {
    const { core, seed, stop } = setting;
    const programs: Program[] = [];
    const stalls = new StallWatch();
    try {
        if (core.call<boolean>("open_hunt", { ...hunt, seed, now: now() })) {
            await serve(setting, programs, stalls);
        }
    } catch (error) {
        if (!stop.aborted || core.isBroken) {
            throw error;
        }
        core.call("stop");
    } finally {
        stalls.close();
        programs.forEach((program) => program.close());
    }
}
