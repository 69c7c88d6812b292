// A compiled program, seen from the core. It runs as a script does, but a failure needs a closer
// look: whether Linux would have seen it too, and on which line.
import type { Allowance, Inquiry, Outcome, Program } from "../runner";
import type { WorkerSupply } from "../sandbox/worker_supply";
import type { ScriptReply } from "../script_jobs";
import type { CompilerJob, CompilerReply, Executable, Finding, NativeJob, NativeNotice, NativeOutcome } from "./native_jobs";
import { codeOf } from "./source_edits";

export type NativeWorkers = WorkerSupply<NativeJob, ScriptReply, NativeNotice>;
export type Compiler = WorkerSupply<CompilerJob, CompilerReply>;

/** What a processor does far faster than WebAssembly, and by how much more than the yardstick. */
const HANDICAPS: [RegExp, number][] = [
    [/long\s+double/, 30],
    [/#\s*pragma\s+GCC\s+(target|optimize)|__int128|\bbitset\s*</, 3],
];

const NARROW_TYPE = /\b(s?size_t|size_type|ptrdiff_t|u?intptr_t|u_?long|u?int_fast(16|32)_t)\b/;
const UNSTEADY: Finding = { obstacle: "undefined", report: "" };

const isSame = (a: Outcome, b: Outcome): boolean => a.signal === b.signal &&
    a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]);

export class NativeProgram implements Program {
    readonly canRunWarm = false;
    readonly slowdown: number;
    /** By the errors that they follow. Finding one takes the compiler a while. */
    private readonly traces = new Map<string, string>();

    constructor(private readonly script: Program, private readonly executable: Executable,
        private readonly workers: NativeWorkers, private readonly compiler: Compiler) {
        const handicap = HANDICAPS.find(([use]) => use.test(executable.text))?.[1];
        this.slowdown = script.slowdown * (handicap ?? 1);
    }

    async run(input: Uint8Array, allowance: Allowance, isWarm: boolean, abort: AbortSignal):
        Promise<Outcome> {
        const { calls, ...outcome }: NativeOutcome =
            await this.script.run(input, allowance, isWarm, abort);
        if (calls) {
            const report = outcome.errors.split("\n").at(-2) ?? "";
            this.traces.set(report, this.traces.get(report) ?? await this.trace(calls, abort));
            outcome.errors += this.traces.get(report);
        }
        return outcome;
    }

    async inquire(input: Uint8Array, allowance: Allowance, abort: AbortSignal): Promise<Inquiry> {
        const { executable } = this;
        const findings: Finding[] = [];
        const decoder = new TextDecoder();
        let printed = "";
        const onNotice = (notice: NativeNotice): unknown => "report" in notice ?
            findings.push(notice) : printed += decoder.decode(notice, { stream: true });
        const run = async (hasSpreadHeap: boolean): Promise<Outcome | undefined> => {
            const each = { input: input.slice(), allowance, isInquiry: true, hasSpreadHeap };
            const answer = await this.workers.ask({ kind: "inquire", executable, ...each },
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
        return {
            ...obstacle && { obstacle },
            ...report && { findings: report + (calls ? await this.trace(calls, abort) : "") },
            ...printed && { printed },
        };
    }

    close(): void {
        this.script.close();
    }

    private async trace(calls: number[], abort: AbortSignal): Promise<string> {
        const { module } = this.executable;
        const answer = await this.compiler.ask({ kind: "trace", module, calls }, { abort });
        return "reply" in answer ? answer.reply as string : "";
    }
}
