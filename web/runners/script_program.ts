// A program, seen from the core: it runs in a supply of guarded workers.
import type { Allowance, Outcome, Program, Refusal, Source, Variant } from "./runner";
import type { WorkerSupply } from "./sandbox/worker_supply";
import type { Case, ScriptJob, ScriptNotice, ScriptReply } from "./script_jobs";

export type ScriptWorkers = WorkerSupply<ScriptJob, ScriptReply, ScriptNotice>;

/** A fixed program, and what it takes on a machine like the contest's. */
export interface Yardstick {
    text: string;
    seconds: number;
    /** One for each of the first few builds. They fall as the engine compiles the runtime. */
    slowdowns: number[];
}

export interface ScriptRuntime {
    workers: ScriptWorkers;
    /** Whether a case may leave something behind in its worker. */
    leaksState: boolean;
    /** Whether the engine is still compiling it at the first build. */
    startsSlowly?: boolean;
    yardstick: Yardstick;
    close(): void;
}

/** For a job to reach its worker, and the reply to come back. */
const GRACE_SECONDS = 0.25;
/** The machine is busier than it was if the yardstick takes this many times longer. */
const BUSIER = 1.5;
const BRIEF_SECONDS = 1;
const MEASURED_BUILDS = 3;
const YARDSTICK_CASE: Case = {
    input: new Uint8Array(),
    allowance: { seconds: 30, memoryBytes: 1 << 28, outputBytes: 1 << 10 },
    isInquiry: false,
};

let lastId = 0;

function stopped(ending: Outcome["ending"], seconds = 0): Outcome {
    return { ending, exitStatus: 0, signal: 0, seconds, output: new Uint8Array(), errors: "" };
}

export class ScriptProgram implements Program {
    slowdown = 1;
    /** Without what a builder adds for the program's own features. */
    slowdownAtBuild = 1;
    readonly facts: Program["facts"];
    private readonly id = ++lastId;
    private isWorkerUsed = false;
    /** How the yardstick's time has changed since the build. */
    private load = 1;
    private mayHaveSpedUp: boolean;
    private hasTimedOut = false;

    constructor(private readonly source: Source, private readonly runtime: ScriptRuntime) {
        this.facts = { canRunWarm: runtime.leaksState };
        this.mayHaveSpedUp = Boolean(runtime.startsSlowly);
    }

    async prepare(abort: AbortSignal): Promise<Refusal | "ready" | "request"> {
        const job: ScriptJob = { kind: "prepare", id: this.id, source: this.source };
        let answer = await this.runtime.workers.ask(job, { abort });
        if ("ending" in answer) {
            // The frame may have been lost while nothing ran.
            answer = await this.runtime.workers.ask(job, { abort });
        }
        if ("reply" in answer) {
            return answer.reply as Refusal | "ready";
        }
        return answer.ending === "request" ? "request" : { diagnostics: "", obstacle: "memory" };
    }

    async measureSlowdown(abort: AbortSignal): Promise<number> {
        const { seconds, ...fixed } = this.runtime.yardstick;
        const source = { language: this.source.language, ...fixed };
        const yardstick = new ScriptProgram(source, this.runtime);
        // The first run also pays for the engine's compiling.
        const runs = [await yardstick.runCase(YARDSTICK_CASE, abort),
            await yardstick.runCase(YARDSTICK_CASE, abort)];
        return Math.max(1, Math.min(...runs.map((run) => run.seconds)) / seconds);
    }

    /** The yardstick runs again after a first time-out, and may do before a first long run. */
    async run(input: Uint8Array, allowance: Allowance, isWarm: boolean, abort: AbortSignal):
        Promise<Outcome> {
        const runFor = async (seconds: number): Promise<Outcome> => {
            this.renewUnless(isWarm);
            const outcome = await this.runCase(
                { input, allowance: { ...allowance, seconds }, isInquiry: false }, abort);
            return { ...outcome, seconds: outcome.seconds / this.load };
        };
        if (this.mayHaveSpedUp && allowance.seconds > BRIEF_SECONDS) {
            const brief = await runFor(BRIEF_SECONDS);
            if (brief.ending !== "time") {
                return brief;
            }
            this.mayHaveSpedUp = false;
            this.load = await this.measureLoad(abort);
        }
        const outcome = await runFor(allowance.seconds * this.load);
        if (outcome.ending !== "time" || isWarm || this.hasTimedOut) {
            return outcome;
        }
        this.hasTimedOut = true;
        const load = await this.measureLoad(abort);
        if (load <= BUSIER * this.load) {
            return outcome;
        }
        this.load = load;
        return runFor(allowance.seconds * load);
    }

    async runVariant(variant: Variant, input: Uint8Array, allowance: Allowance, abort: AbortSignal):
        Promise<Outcome> {
        const printed: BlobPart[] = [];
        this.renewUnless(false);
        const outcome = await this.runCase({ input, allowance, isInquiry: true }, abort,
            (notice) => notice instanceof Uint8Array && printed.push(notice as BlobPart));
        return variant !== "printing" ? outcome :
            { ...outcome, output: new Uint8Array(await new Blob(printed).arrayBuffer()) };
    }

    close(): void {
        this.runtime.close();
    }

    private async measureLoad(abort: AbortSignal): Promise<number> {
        return await this.measureSlowdown(abort) / this.slowdownAtBuild;
    }

    private renewUnless(isWarm: boolean): void {
        if (!isWarm && this.isWorkerUsed && this.runtime.leaksState) {
            this.runtime.workers.renew();
        }
        this.isWorkerUsed = true;
    }

    async runCase(each: Case, abort: AbortSignal,
        onNotice?: (printed: ScriptNotice) => void): Promise<Outcome> {
        const seconds = each.allowance.seconds + GRACE_SECONDS;
        // A view would be sent with all of its buffer.
        const job: ScriptJob = { kind: "run", id: this.id, ...each, input: each.input.slice() };
        const answer = await this.runtime.workers.ask(job, { seconds, abort, onNotice });
        if (!("reply" in answer)) {
            return stopped(answer.ending, answer.ending === "time" ? seconds : 0);
        }
        if (answer.reply === "unprepared") {
            const state = await this.prepare(abort);
            return state === "ready" ? this.runCase(each, abort, onNotice) :
                stopped(state === "request" ? state : "memory");
        }
        const outcome = answer.reply as Outcome;
        if (outcome.ending === "memory") {
            // Only a worker's end gives its memory back.
            this.runtime.workers.renew();
        }
        return outcome;
    }
}

/** After an abort it returns a program all the same, whose runs end with "request". */
export async function buildScript(source: Source, runtime: ScriptRuntime, abort: AbortSignal):
    Promise<ScriptProgram | Refusal> {
    const program = new ScriptProgram(source, runtime);
    const state = await program.prepare(abort);
    if (typeof state === "object") {
        program.close();
        return state;
    }
    const { slowdowns } = runtime.yardstick;
    if (slowdowns.length < MEASURED_BUILDS) {
        const slowdown = await program.measureSlowdown(abort);
        if (abort.aborted) {
            return program;
        }
        slowdowns.push(slowdown);
    }
    program.slowdown = program.slowdownAtBuild = Math.min(...slowdowns);
    return program;
}
