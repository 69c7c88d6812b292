// Runs Python in the sandbox. Every case starts from an image of the memory that was taken once the
// program was compiled and its modules were loaded, so each is as clean as a new process.
import type { Obstacle, Outcome, Refusal, Source } from "../runner";
import { serve, type Service } from "../sandbox/serve";
import { type Case, REFUSED_CHOICE, type ScriptJob, type ScriptNotice, type ScriptReply } from "../script_jobs";
import { ScriptOutputs } from "../script_outputs";
import contestModules from "./contest_modules.py";
import { Exhausted, type Image, Interpreter } from "./interpreter";
import olderPython from "./older_python.py";
import programDriver from "./program_driver.py";
import programErrors from "./program_errors.py";
import { DRIVER_DESCRIPTOR, PythonFiles } from "./python_files";

/** With these, a later worker need neither compile nor start Python. */
interface Kept {
    module: WebAssembly.Module;
    started: Image;
}

/** A program, its reference and the yardstick. */
const PROGRAMS_KEPT = 3;
const LEAST_MEMORY_CAP = 1 << 29;
const SIGABRT = 6;
const NO_INPUT = new Uint8Array();

const python = new Interpreter();
const programs = new Map<number, { source: Source; image: Image }>();
const decoder = new TextDecoder();
let files: PythonFiles;
let started: Image;

async function setUp(blobs: Record<string, Blob>, { kept, keep }: Service<ScriptNotice, Kept>):
    Promise<void> {
    const blob = (name: string): Blob => blobs[name] as Blob;
    const module = kept?.module ??
        await WebAssembly.compile(await blob("pyodide.asm.wasm").arrayBuffer());
    const library = new Uint8Array(await blob("python_stdlib.zip").arrayBuffer());
    await python.load(blob("pyodide.asm.mjs"), module, library, kept !== undefined);
    files = new PythonFiles(python.files);
    if (kept) {
        started = kept.started;
        return;
    }
    files.reset(NO_INPUT);
    files.save("contest_modules.py", contestModules);
    files.save("older_python.py", olderPython);
    files.save("program_errors.py", programErrors);
    files.save("program_driver.py", programDriver);
    python.execute("import sys; sys.path.insert(0, '/'); import program_driver");
    started = python.takeImage();
    keep({ module, started });
}

function saveSource(source: Source): void {
    files.save("solution.py", source.text);
    files.save("harness.py", source.harness ?? "");
}

function isStackOverflow(thrown: unknown): boolean {
    return /call stack|too much recursion/.test(String(thrown));
}

function prepare(source: Source, image: Image): Refusal | "ready" {
    let diagnostics = "";
    let word = "";
    python.restore(image);
    python.limits = { memoryBytes: Infinity, deadline: Infinity };
    files.reset(NO_INPUT);
    saveSource(source);
    files.onWrite = (descriptor, bytes): void => {
        diagnostics += descriptor === 2 ? decoder.decode(bytes) : "";
        word = descriptor === DRIVER_DESCRIPTOR ? decoder.decode(bytes) : word;
    };
    try {
        python.execute("program_driver.prepare()");
    } catch (thrown) {
        if (!isStackOverflow(thrown)) {
            throw thrown;
        }
        word = "stack";
    }
    if (word === "") {
        throw new Error(diagnostics);
    }
    if (word !== "ready") {
        return { diagnostics, ...word !== "refused" && { obstacle: word as Obstacle } };
    }
    return "ready";
}

/** The calls that overflowed the stack, as the traceback of a RecursionError. */
function traceOfOverflow(): string {
    let dump = "";
    files.onWrite = (_, bytes): unknown => dump += decoder.decode(bytes);
    python.dumpCalls();
    const calls = [...dump.matchAll(/^( {2}File "\/solution\.py", line \d+) (in .*)/gm)]
        .map(([, place, name]) => `${place}, ${name}\n`).slice(0, 8).reverse();
    return `Traceback (most recent call last):\n${calls.join("")}` +
        "RecursionError: maximum recursion depth exceeded\n";
}

function run(source: Source, each: Case, tell: (printed: Uint8Array) => void): Outcome {
    files.reset(each.input);
    saveSource(source);
    const outputs = new ScriptOutputs(each, source.harness !== undefined, tell);
    python.limits = {
        memoryBytes: Math.max(LEAST_MEMORY_CAP, 2 * each.allowance.memoryBytes),
        deadline: performance.now() + 1000 * each.allowance.seconds,
    };
    files.onRead = outputs.take.bind(outputs);
    /** Known before the program's objects are freed, which may overflow the stack harmlessly. */
    let status: number | undefined;
    files.onWrite = (descriptor, bytes): void => {
        if (descriptor !== DRIVER_DESCRIPTOR) {
            outputs.write(descriptor, bytes);
        } else if (/^\d/.test(decoder.decode(bytes))) {
            status = Number(decoder.decode(bytes));
        } else {
            outputs.end(decoder.decode(bytes) as Obstacle, 1);
        }
        if (outputs.outcome) {
            throw outputs.outcome;
        }
    };
    try {
        python.execute(`program_driver.run(${Number(each.isInquiry)})`);
    } catch (thrown) {
        if (thrown instanceof Exhausted) {
            outputs.end(thrown.ending);
        } else if ((thrown as Error).name === "ExitStatus") {
            outputs.end("itself", (thrown as { status: number }).status);
        } else if (isStackOverflow(thrown) && status === undefined) {
            const outcome = outputs.end("stack", 1);
            outcome.errors += traceOfOverflow();
        } else if (status === undefined) {
            outputs.end("feature", 0, SIGABRT);
        }
    }
    return outputs.end(status === undefined ? "feature" : "itself", status);
}

serve<ScriptJob, ScriptReply, ScriptNotice, Kept>(async (job, service) => {
    if (job.kind === "setup") {
        await setUp(job.files, service);
        return "ready";
    }
    if (job.kind === "prepare") {
        const state = prepare(job.source, started);
        if (state === "ready") {
            programs.set(job.id, { source: job.source, image: python.takeImage() });
            [...programs.keys()].slice(0, -PROGRAMS_KEPT).forEach((old) => programs.delete(old));
        }
        return state;
    }
    const program = programs.get(job.id);
    if (!program) {
        return "unprepared";
    }
    // Copying the image takes longer than most cases do.
    service.afterReply = (): void => python.restore(program.image);
    const source = { ...program.source, text: job.allowance.choice ?? program.source.text };
    if (job.allowance.choice === undefined) {
        python.restore(program.image);
    } else if (prepare(source, program.image) !== "ready") {
        return REFUSED_CHOICE;
    }
    return run(source, job, service.tell);
});
