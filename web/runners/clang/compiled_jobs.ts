// What is asked of the workers that compile and run C and C++, and what they reply.
import type { Outcome, Refusal, Source, Token } from "../runner";
import type { ScriptNotice } from "../script_jobs";

/** For local arrays. The calls themselves are on the engine's stack, which cannot be sized. */
export const STACK_BYTES = 64 << 20;

export const fileOf = ({ language }: Source): string =>
    language === "c" ? "solution.c" : "solution.cpp";

export interface Finding {
    /** As a sanitizer, the compiler or the library words it. Without calls, it names its line. */
    report: string;
    /** With none, it is the program's fault on Linux too. */
    obstacle?: "undefined" | "width" | "feature";
    /** What Linux would end the program with at once. */
    signal?: number;
    /** Offsets in the module, innermost first. */
    calls?: number[];
}

export interface Executable extends Source {
    module: Uint8Array;
    /** What puts any failure in doubt, whatever the input. */
    doubt?: Finding;
    handicap: number;
    isNewer: boolean;
    isChecked: boolean;
    /** The local variables that are declared with no value, if it is checked. */
    unset: Token[];
    catches: boolean;
    mainLine: number;
}

export type CompilerJob =
    | { kind: "setup"; files: Record<string, Blob> }
    | { kind: "compile"; source: Source; tokens: Token[]; isChecked: boolean }
    | { kind: "trace"; module: Uint8Array; calls: number[] };

export type CompilerReply = Executable | Refusal | string;

export interface CompiledOutcome extends Outcome {
    /** At which an obstacle ended it. */
    calls?: number[];
}

export type CompiledNotice = ScriptNotice | Finding;
