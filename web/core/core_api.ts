// What the page asks of the C core. Every sentence comes worded, in the locale last set, and every
// text is plain text unless it is said to be otherwise. src/web/ builds these values.
import type { Preparation, Runnable } from "../runners/runner";

export type Locale = "en" | "ko";
export type Language = Runnable | "java" | "kotlin" | "go" | "swift" | "rust" | "csharp";

export interface ProblemSummary {
    slug: string;
    /** On its site. */
    number: string;
    site: string;
    title: string;
    /** Its number, slug and titles in both locales, to search in. */
    names: string[];
}

export interface Problem extends ProblemSummary {
    url: string;
    /** One line: time and memory. */
    limits: string;
    /** Markdown, as are the hints. */
    text: string;
    hints: string[];
    examples: { input: string; answer: string }[];
    starters: Partial<Record<Language, string>>;
}

/** Counted from 1; a line of 0 is no place. */
export interface Place {
    line: number;
    column: number;
}

export interface Complaint extends Place {
    message: string;
}

export interface Labelled {
    label: string;
    text: string;
    /** Where it first differs from its counterpart. */
    mark?: Place;
    /** It is shown only on request. */
    isFolded: boolean;
}

/** Figures, each with a bar whose share is of the longest, from 0 to 1. */
export interface Table {
    caption: string;
    rows: { name: string; figure: string; share: number; remark: string }[];
}

export interface Explanation {
    answer: string;
    /** The whole document that `explain --html` writes. None if the input is too large to draw. */
    picture?: string;
    /** Of the input's cases, the one that is drawn, counted from 0. */
    index: number;
    cases: number;
    /** Why there is none, or how the input differs from the contest's. */
    notes: string[];
}

/** What came of the search for a small change with which the program passes. */
export interface Fix {
    words: string;
    /** The change's lines open with "-" and "+". The source is the whole edited one. */
    found?: { line: number; change: string; source: string };
}

/** In the order in which it is to be shown. */
export interface Result {
    /** "unjudged" is "cannot be judged here"; "trouble" is undecided, or a description's fault. */
    kind: "failed" | "passed" | "unjudged" | "stopped" | "trouble";
    /** "WA", "CE" and so on, where the heading is a verdict. */
    verdict?: string;
    heading: string;
    /** The lines of the description that may have let an illegal input through. */
    guesses?: { line: number; text: string }[];
    /** Named mistakes, or the cause of a crash. */
    mistakes: { title: string; advice: string }[];
    reasons: string[];
    /** Of the program, to be marked in the editor. */
    line?: number;
    /** That line, or the reference's, with its number. */
    sourceLine?: string;
    /** The failing input as `judge` and `explain` take it. It may be megabytes long. */
    counterexample?: string;
    input?: Labelled;
    expected?: Labelled;
    actual?: Labelled;
    fix?: Fix | "pending";
    picture?: string;
    /** Standard error, the compiler's messages, or what a function printed. */
    messages: Labelled[];
    tables: Table[];
    notes: string[];
    /** What does the same with puri installed. */
    command?: string;
}

export interface Code {
    language: Runnable;
    text: string;
}

export interface Limits {
    seconds: number;
    megabytes: number;
}

/** Its limits are the statement's, before any language's extra. */
export interface OutsideProblem extends Partial<Limits> {
    description: string;
    /** The problem's pasted page, whose examples are run with their answers. */
    statement?: string;
    example: string;
    reference?: Code;
    tolerance?: number;
}

/** What a page does not say is "" or 0. */
export interface Draft extends Limits {
    description: string;
    /** What was found, and how sure the description is. */
    summary: string;
    title: string;
    tolerance: number;
}

export interface Hunt {
    problem: { slug: string } | OutsideProblem;
    program: Code;
    /** Counterexamples of earlier hunts, newest first. They run first, if they are still legal. */
    earlier: string[];
    seeksFix?: boolean;
}

/** A hang whose verdict is to come, or the result but for its fix. No progress follows that. */
export interface EarlyResult {
    stage: "hang" | "verdict";
    result: Record<Locale, Result>;
}

export type Progress =
    | Preparation
    /** A share is of the hunt's budget, from 0 to 1. */
    | { stage: "judge"; message: string; share: number };

export interface Core {
    setLocale(locale: Locale): Promise<void>;
    problems(): Promise<ProblemSummary[]>;
    /** By slug, number or title. */
    problem(name: string): Promise<Problem | undefined>;
    /** The text of a dropped file, in any encoding that `puri judge` reads. */
    readSource(bytes: Uint8Array): Promise<string>;
    /** None unless the file's name or the source leaves no doubt. */
    recognise(source: string, fileName: string): Promise<Language | undefined>;
    /** With the language's extra time and memory. */
    limits(problem: { slug: string } | Limits, language: Language): Promise<Limits>;
    /** Draws the case at that index or, if there is none, the first. */
    explain(slug: string, input: string, index?: number): Promise<Explanation | Complaint>;

    /** For a program that runs elsewhere: small inputs that catch the known mistakes. */
    trialInputs(slug: string): Promise<{ inputs: string[]; isFunction: boolean }>;
    check(slug: string, input: string, output: string): Promise<Result>;

    /** A description, from a pasted page, a pasted example or both. */
    draft(statement: string, example: string): Promise<Draft | Complaint>;
    /** A `misfit` is placed in the example, and any other complaint in the description. */
    sample(description: string, example: string):
        Promise<{ inputs: string[]; misfit?: Complaint } | Complaint>;

    /** One at a time. It rejects with a DownloadError if a runtime cannot be fetched. */
    hunt(hunt: Hunt, onProgress: (progress: Progress | EarlyResult) => void):
        Promise<Record<Locale, Result>>;
    /** Makes the running hunt end soon, with what it has. */
    stop(): void;
}
