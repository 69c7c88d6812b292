// What is asked of the worker that runs a program, and what it replies.
import type { Allowance, Outcome, Refusal, Source } from "./runner";

export interface Case {
    input: Uint8Array;
    allowance: Allowance;
    /** The worker then tells, as it goes, what a function prints. */
    isInquiry: boolean;
    /** How many of a compiled program's unset variables start as garbage, and not as zero. */
    soiled?: number;
}

/** A worker knows a program by its id, from when it is prepared until the worker forgets it. */
export type ScriptJob =
    | { kind: "setup"; files: Record<string, Blob> }
    | { kind: "prepare"; id: number; source: Source }
    | { kind: "run"; id: number } & Case;

/** How a run ends whose choice does not compile. */
export const REFUSED_CHOICE: Outcome = {
    ending: "itself", exitStatus: 1, signal: 0, seconds: 0, output: new Uint8Array(), errors: "",
};

export type ScriptReply = "ready" | "unprepared" | Refusal | Outcome;

/** A piece of what a function printed. */
export type ScriptNotice = Uint8Array;
