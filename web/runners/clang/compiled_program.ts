// A compiled program, seen from the core. It runs as a script does, but a failure needs a closer
// look: whether Linux would have seen it too, and on which line.
import type { Allowance, Inquiry, Outcome, Program, Refusal } from "../runner";
import { unlessAborted, type WorkerSupply } from "../sandbox/worker_supply";
import type { ScriptReply } from "../script_jobs";
import type { Compiler } from "./compiler";
import type { Executable, Finding, CompiledJob, CompiledNotice, CompiledOutcome } from "./compiled_jobs";
import { codeOf } from "./source_edits";

export type CompiledWorkers = WorkerSupply<CompiledJob, ScriptReply, CompiledNotice>;

const BRIEF_SECONDS = 0.1;
/** What a processor does far faster than WebAssembly, and by how much more than the yardstick. */
const HANDICAPS: [RegExp, number][] = [
    [/long\s+double/, 10],
    [/#\s*pragma\s+GCC\s+(target|optimize)|__int128|\bbitset\s*<|;[^;\n]*strlen\s*\([^;\n]*;/, 3],
];

/** Other than a loop's counter. */
const NARROW_TYPE =
    /(?<!for\s*\([\w:]*)\b(s?size_t|size_type|ptrdiff_t|u?intptr_t|u_?long|u?int_fast(16|32)_t)\b/;
const UNSTEADY: Finding = { obstacle: "undefined", report: "" };

const isSame = (a: Outcome, b: Outcome): boolean => a.signal === b.signal &&
    a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]);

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
        const outcome = await program.run(input, { ...allowance, seconds }, isWarm, abort);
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
        const run = async (hasSpreadHeap: boolean): Promise<Outcome | undefined> => {
            const each = { input: input.slice(), allowance, isInquiry: true, hasSpreadHeap };
            const answer = await workers.ask({ kind: "inquire", executable, ...each },
                { seconds: allowance.seconds + 1, abort, ...!hasSpreadHeap && { onNotice } });
            const outcome = "reply" in answer ? answer.reply as Outcome : undefined;
            return outcome?.ending === "itself" ? outcome : undefined;
        };

        const first = await run(false);
        const second = first && await run(true);
        // The library would read such a number wrongly, and no check would see it.
        const mayMisread = NARROW_TYPE.test(codeOf(executable.text)) &&
            /\d{10}/.test(new TextDecoder().decode(input));
        const { obstacle, report, calls }: Partial<Finding> =
            findings.find((each) => each.obstacle === "undefined") ??
            findings.find((each) => each.obstacle) ??
            executable.doubt ??
            (mayMisread ? { obstacle: "width" } : undefined) ??
            (first && second && !isSame(first, second) ? UNSTEADY : findings[0] ?? {});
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

    private async traced({ calls, ...outcome }: CompiledOutcome, abort: AbortSignal):
        Promise<Outcome> {
        const { compiler, executable } = this.parts;
        const report = outcome.errors.split("\n").at(-2) ?? "";
        if (calls && !this.traces.has(report)) {
            this.traces.set(report, await compiler.trace(executable, calls, abort));
        }
        return { ...outcome, errors: outcome.errors + (calls ? this.traces.get(report) : "") };
    }
}
