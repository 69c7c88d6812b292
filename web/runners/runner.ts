// What judging asks of a runner, and the facts that come back. As in src/judge/step.h, a runner
// reports facts and never verdicts.

/** By the names of puri's toolchains. */
export type Runnable = "python" | "node" | "c" | "c++";

export interface Source {
    language: Runnable;
    text: string;
    /** For a function: the native judge's harness. What goes to descriptor 3 is then the output. */
    harness?: string;
}

/** Where a browser differs from the contest's machine. The core words each. */
export type Obstacle =
    | "stack" // the engine's own stack ran out, long before the contest's would
    | "memory" // more was asked for than a tab may take
    | "width" // the result may rest on `long`, `size_t` or a pointer having 32 bits
    | "exceptions" // C++ throws or catches
    | "undefined" // what it does is left open, and no sanitizer would object
    | "version" // it needs a Python that only some judges have
    | "feature"; // a header, module or system call that the contest's machine has

/** When a run is to be stopped. */
export interface Allowance {
    seconds: number;
    memoryBytes: number;
    /** With 0 the output is thrown away, however long. */
    outputBytes: number;
    /** No read of the input runs ahead across this place, unless it is 0. */
    watchedAt?: number;
    /** Which edit it is to be: a script's whole source, or what a switched program would read. */
    choice?: string;
}

export interface Outcome {
    ending: "itself" | "time" | "output" | "request" | Obstacle;
    exitStatus: number;
    /** The one that Linux would have ended it with, or 0. */
    signal: number;
    /** Of the program alone, by the wall clock. */
    seconds: number;
    /** Up to one byte past the allowance. */
    output: Uint8Array;
    /** In the native runtime's words, naming solution.py and so on, for src/language/ to read. */
    errors: string;
    /** With `watchedAt`: how many bytes of the input it never took. */
    unread?: number;
}

/**
 * A sanitized run ends with status 1 and a sanitizer's words after a finding, or with an obstacle
 * if the browser may be why it fails. A printing run's output is what a function prints.
 */
export type Variant = "plain" | "sanitized" | "printing";

export interface Program {
    /** How many times longer this runtime takes here than a contest's machine would; at least 1. */
    slowdown: number;
    facts: {
        /** Whether a warm run, which may see what earlier cases left behind, saves anything. */
        canRunWarm: boolean;
        /** How many times slower still it may be, for what it uses. */
        handicap?: number;
        /** Whether it compiled only by a later standard. */
        isNewer?: boolean;
    };
    /** One at a time. An abort ends it with "request". It rejects only for a fault of our own. */
    run(input: Uint8Array, allowance: Allowance, isWarm: boolean, abort: AbortSignal):
        Promise<Outcome>;
    runVariant(variant: Variant, input: Uint8Array, allowance: Allowance, abort: AbortSignal):
        Promise<Outcome>;
    close(): void;
}

/** With an obstacle, the contest's compiler may well accept it. */
export interface Refusal {
    /** In the native compiler's form. */
    diagnostics: string;
    obstacle?: Obstacle;
}

export type Preparation =
    | { stage: "download"; bytes: number; totalBytes: number }
    | { stage: "start" | "compile" };

/** Of src/language/lexer.h. */
export interface Token {
    kind: "word" | "number" | "string" | "character" | "operator" | "comment" | "directive" |
        "directiveEnd";
    text: string;
    start: number;
    line: number;
}

/** What a runner needs of the page and the core. It runs in the core's worker. */
export interface Host {
    /** Makes a new sandboxed frame, ending the one before. */
    openSandbox(): Promise<MessagePort>;
    report(preparation: Preparation): void;
    tokensOf(source: Source): Promise<Token[]>;
}

/** Two programs may be open at once. A runtime is kept from one program to the next. */
export type Builder = (source: Source, host: Host, abort: AbortSignal) =>
    Promise<Program | Refusal>;

/** A runtime's files could not be fetched, as when offline. */
export class DownloadError extends Error {}
