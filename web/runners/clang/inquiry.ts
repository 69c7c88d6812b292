// A closer look at a failure: whether Linux would have seen it too, and on which line.
import type { Allowance, Inquiry, Outcome } from "../runner";
import type { WorkerSupply } from "../sandbox/worker_supply";
import type { ScriptReply } from "../script_jobs";
import type { Executable, Finding, NativeJob, NativeNotice } from "./native_jobs";
import { codeOf } from "./source_edits";

export type NativeWorkers = WorkerSupply<NativeJob, ScriptReply, NativeNotice>;

export interface Subject {
    executable: Executable;
    workers: NativeWorkers;
    /** A sanitizer's lines for the calls. */
    trace(calls: number[], abort: AbortSignal): Promise<string>;
}

const NARROW_TYPE = /\b(s?size_t|size_type|ptrdiff_t|u?intptr_t|u_?long|u?int_fast(16|32)_t)\b/;
const UNSTEADY: Finding = { obstacle: "undefined",
    report: "Its result changes with where its memory lies, or from run to run.\n" };

const isSame = (a: Outcome, b: Outcome): boolean => a.signal === b.signal &&
    a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]);

export async function inquire({ executable, workers, trace }: Subject, input: Uint8Array,
    allowance: Allowance, abort: AbortSignal): Promise<Inquiry> {
    const findings: Finding[] = [];
    const decoder = new TextDecoder();
    let printed = "";
    const onNotice = (notice: NativeNotice): unknown => "report" in notice ? findings.push(notice) :
        printed += decoder.decode(notice, { stream: true });
    const run = async (hasSpreadHeap: boolean): Promise<Outcome | undefined> => {
        const each = { input: input.slice(), allowance, isInquiry: true, hasSpreadHeap };
        const answer = await workers.ask({ kind: "inquire", executable, ...each },
            { seconds: allowance.seconds + 1, abort, ...!hasSpreadHeap && { onNotice } });
        const outcome = "reply" in answer ? answer.reply as Outcome : undefined;
        return outcome?.ending === "itself" ? outcome : undefined;
    };

    const first = await run(false);
    const second = first && await run(true);
    if (executable.doubt) {
        findings.push(executable.doubt);
    }
    // The library would read such a number wrongly, and no check would see it.
    if (NARROW_TYPE.test(codeOf(executable.text)) &&
        /\d{10}/.test(new TextDecoder().decode(input))) {
        findings.push({ obstacle: "width", report: "" });
    }
    if (first && second && !isSame(first, second)) {
        findings.push(UNSTEADY);
    }
    const { obstacle, report = "", calls }: Partial<Finding> =
        findings.find((each) => each.obstacle === "undefined" && each !== UNSTEADY) ??
        findings.find((each) => each.obstacle) ?? findings[0] ?? {};
    return {
        ...obstacle && { obstacle },
        ...report && { findings: report + (calls ? await trace(calls, abort) : "") },
        ...printed && { printed },
    };
}
