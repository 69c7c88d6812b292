// Serves the core's judging with programs, as src/judge/runner.c does with processes. The core
// counts in a contest machine's seconds, and each program's slowdown converts.
import type { Allowance, Outcome, Program } from "../runners/runner";
import type { Progress } from "./core_api";
import type { CoreModule, Span } from "./core_module";

export interface Job {
    input: Span;
    allowance: Allowance;
}

export interface Failure extends Job {
    restsOnReference: boolean;
}

interface RunStep {
    kind: "run";
    job: Job;
    isReference: boolean;
    isWarm: boolean;
    message: string;
    overdueMessage: string;
    share: number;
}

type Step = RunStep | { kind: "wait"; until?: number } | { kind: "cancel" }
    | { kind: "done"; failure?: Failure };

export interface Programs {
    judged: Program;
    reference?: Program;
}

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

export function scaled(allowance: Allowance, program: Program): Allowance {
    return { ...allowance, seconds: allowance.seconds * program.slowdown };
}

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
    const input = core.copy(step.job.input);
    const run = (): Promise<Outcome> => {
        stalls.reset();
        return program.run(input, scaled(step.job.allowance, program), step.isWarm, cancel.signal);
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

/** Returns the failure that the core means to report, if there is one. */
export async function judge(core: CoreModule, programs: Programs, stop: AbortSignal,
    onProgress: (progress: Progress) => void): Promise<Failure | undefined> {
    if (!core.call<boolean>("begin_judging", { now: now(), canRunWarm: programs.judged.canRunWarm,
        canRunReferenceWarm: programs.reference?.canRunWarm })) {
        return undefined;
    }
    const stalls = new StallWatch();
    let running: Running | undefined;
    let isCancelled = false;
    let shownAt = -Infinity;
    stop.addEventListener("abort", () => running?.cancel.abort());
    try {
        while (!stop.aborted) {
            const step = core.call<Step>("next_step", { now: now() });
            const isTimeToShow = now() - shownAt > PROGRESS_SECONDS;
            if (step.kind === "done") {
                return step.failure;
            } else if (step.kind === "run") {
                const program = step.isReference && programs.reference || programs.judged;
                running = start(core, step, program, stalls);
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
            } else if (step.kind === "cancel") {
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
        await running?.outcome;
        return core.call<Failure | undefined>("stop");
    } finally {
        stalls.close();
    }
}
