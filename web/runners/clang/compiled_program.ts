// A compiled program, seen from the core. It runs as a script does, but a failure needs a closer
// look: whether Linux would have seen it too, and on which line.
import type { Allowance, Inquiry, Outcome, Program, Refusal } from "../runner";
import { unlessAborted, type WorkerSupply } from "../sandbox/worker_supply";
import type { ScriptReply } from "../script_jobs";
import { reordered } from "./argument_order";
import type { CompiledJob, CompiledNotice, CompiledOutcome, Executable, Finding } from "./compiled_jobs";
import type { Compiler } from "./compiler";
import { codeOf } from "./source_edits";

export type CompiledWorkers = WorkerSupply<CompiledJob, ScriptReply, CompiledNotice>;

const BRIEF_SECONDS = 0.1;
/** What a processor does far faster than WebAssembly, and by how much more than the yardstick. */
const HANDICAPS: [RegExp, number][] = [
    [/long\s+double/, 10],
    [/#\s*pragma\s+GCC\s+(target|optimize)|__int128|\bbitset\s*<|;[^;\n]*strlen\s*\([^;\n]*;/, 3],
    // These parts of libc++ come built with no optimisation.
    [/\bsort\s*\(|\bstring\b|stringstream\b/, 2],
];

const UNSTEADY: Finding = { obstacle: "undefined", report: "" };

/** A run that was stopped has no outcome. */
const isSame = (a?: Outcome, b?: Outcome): boolean => a && b ? a.signal === b.signal &&
    a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]) :
    a === b;

export interface CompiledParts {
    /** Its checks note a fault and go on, but can cost any amount of time. */
    executable: Executable;
    checked: Program;
    buildPlain(): Promise<Program | Refusal>;
    workers: CompiledWorkers;
    compiler: Compiler;
}

export class CompiledProgram implements Program {
    readonly canRunWarm = false;
    readonly slowdown: number;
    private readonly handicap: number;
    /** Takes over from the first case that is slow. */
    private plain?: Promise<Program | Refusal>;
    /** By the report that each follows, since finding one takes a while. */
    private readonly traces = new Map<string, string>();
    private hasToldFindings = false;

    constructor(private readonly parts: CompiledParts) {
        this.slowdown = parts.checked.slowdown;
        const code = codeOf(parts.executable.text);
        this.handicap = HANDICAPS.find(([use]) => use.test(code))?.[1] ?? 1;
    }

    async run(input: Uint8Array, allowance: Allowance, isWarm: boolean, abort: AbortSignal):
        Promise<Outcome> {
        const { checked, buildPlain } = this.parts;
        const brief =
            { ...allowance, seconds: Math.min(allowance.seconds, BRIEF_SECONDS * this.slowdown) };
        const isFirstSlow = !this.plain;
        if (isFirstSlow) {
            const outcome = await checked.run(input, brief, true, abort);
            if (outcome.ending !== "time") {
                return this.traced(outcome, abort);
            }
        }
        const plain = await unlessAborted(this.plain ??= buildPlain(), abort);
        const program = plain && "run" in plain ? plain : checked;
        if (isFirstSlow) {
            // V8 optimises a busy function only for its next call, and `main` is called once.
            await program.run(input, brief, true, abort);
        }
        const seconds = allowance.seconds * this.handicap;
        const ran = await program.run(input, { ...allowance, seconds }, isWarm, abort);
        // Only the checked build's calls can be traced.
        const outcome = await this.traced({ ...ran, calls: undefined }, abort);
        // One that ends within its handicap is too close to tell.
        return { ...outcome, seconds: Math.min(outcome.seconds,
            outcome.ending === "time" ? Infinity : 0.9 * allowance.seconds) };
    }

    async inquire(input: Uint8Array, allowance: Allowance, abort: AbortSignal): Promise<Inquiry> {
        const { executable, workers, compiler } = this.parts;
        const findings: Finding[] = [];
        const decoder = new TextDecoder();
        let printed = "";
        const onNotice = (notice: CompiledNotice): unknown => "report" in notice ?
            findings.push(notice) : printed += decoder.decode(notice, { stream: true });
        const run = async (built: Executable, hasSpreadHeap = false):
            Promise<Outcome | undefined> => {
            const each = { input: input.slice(), allowance, isInquiry: true, hasSpreadHeap };
            const isHeard = built === executable && !hasSpreadHeap;
            const answer = await workers.ask({ kind: "inquire", executable: built, ...each },
                { seconds: allowance.seconds + 1, abort, ...isHeard && { onNotice } });
            return "reply" in answer ? answer.reply as Outcome : undefined;
        };

        const first = await run(executable);
        const heapDoubt = async (): Promise<Finding | undefined> => {
            const spread = first?.ending === "itself" ? await run(executable, true) : undefined;
            return spread?.ending === "itself" && !isSame(first, spread) ? UNSTEADY : undefined;
        };
        const orderDoubt = async (): Promise<Finding | undefined> => {
            const { copy, doubt } = reordered(executable) ?? {};
            const built = copy && await compiler.compile(copy, true, abort)
                .catch((error) => abort.aborted ? undefined : Promise.reject(error));
            return built && "module" in built && isSame(first, await run(built)) ? undefined :
                doubt;
        };
        const { obstacle, report, calls }: Partial<Finding> =
            findings.find((each) => each.obstacle === "undefined") ??
            findings.find((each) => each.obstacle) ??
            executable.doubt ?? await heapDoubt() ?? await orderDoubt() ?? findings[0] ?? {};
        const trace = calls ? await compiler.trace(executable, calls, abort) : "";
        return {
            ...obstacle && { obstacle },
            ...report && { findings: report + trace },
            ...printed && { printed },
        };
    }

    close(): void {
        this.parts.checked.close();
    }

    private async traced({ calls, survived, ...outcome }: CompiledOutcome, abort: AbortSignal):
        Promise<Outcome> {
        const { compiler, executable } = this.parts;
        if (survived && outcome.ending === "itself" && !this.hasToldFindings) {
            this.hasToldFindings = true;
            outcome.findings = survived.report +
                (survived.calls ? await compiler.trace(executable, survived.calls, abort) : "");
        }
        const report = outcome.errors.split("\n").at(-2) ?? "";
        if (calls && !this.traces.has(report)) {
            this.traces.set(report, await compiler.trace(executable, calls, abort));
        }
        return { ...outcome, errors: outcome.errors + (calls ? this.traces.get(report) : "") };
    }
}
