// One run of a compiled program, in an instance of its own.
import { Fd, File, OpenFile, WASI, wasi, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Obstacle, Outcome } from "../runner";
import { ScriptOutputs } from "../script_outputs";
import { type Fault, faultOf, Memory, SIGABRT, SIGFPE, SIGSEGV } from "./checks";
import { type CompiledCase, type CompiledNotice, type CompiledOutcome, type Executable, fileOf, type Finding, STACK_BYTES } from "./compiled_jobs";
import { codeOf } from "./source_edits";

type Main = (count: number, words: number, variables: number) => number | undefined;

interface Exports {
    memory: WebAssembly.Memory;
    __stack_pointer: WebAssembly.Global;
    main: Main;
    __main_argc_argv?: Main;
    exit(status: number): void;
    puri_arguments(): number;
    puri_set_heap(limit: number, isSpread: boolean): void;
}

/** Unwinds a program whose outcome is settled. */
const ENDED = Symbol("ended");
/** A function that calls none may use this much past the stack pointer. */
const RED_ZONE = 128;
/** Left above the stack, so that an overrun in `main` does not reach the constants that follow. */
const HEADROOM = 1 << 20;
const GLOBAL_BYTES = 32;
/** How far past each global every run looks for an overrun. */
const NEAR_BYTES = 32;
/** C allows it if the value is not used. */
const MAY_BE_HARMLESS = /reached the end/;
const HOPELESS = { obstacle: "undefined", isFinal: true } as const;

class Sink extends Fd {
    constructor(private readonly write: (bytes: Uint8Array) => void) {
        super();
    }

    override fd_write(bytes: Uint8Array): { ret: number; nwritten: number } {
        this.write(bytes);
        return { ret: 0, nwritten: bytes.length };
    }

    override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
        return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
    }

    /** The library takes any other answer for a failure to list its folders. */
    override fd_prestat_get(): { ret: number; prestat: null } {
        return { ret: wasi.ERRNO_BADF, prestat: null };
    }
}

const callsIn = ({ stack = "" }: Error): number[] =>
    [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) => Number(offset));

const demangled = (type: string): string => ({ i: "int", PKc: "char const*" })[type] ??
    type.replace(/^St\d+/, "std::").replace(/^\d+/, "");

export class CompiledRun {
    private outputs!: ScriptOutputs;
    private exports!: Exports;
    private memory!: Memory;
    private calls?: number[];
    private survived?: Finding;
    /** Where the sanitizer's descriptions of the globals are. */
    private readonly globals: number[] = [];

    constructor(private readonly executable: Executable, private readonly each: CompiledCase,
        private readonly tell: (notice: CompiledNotice) => void) {}

    finish(module: WebAssembly.Module): CompiledOutcome {
        const { input, allowance, isInquiry, hasSpreadHeap = false } = this.each;
        const sinks = [1, 2, 3].map((descriptor) => new Sink((bytes) => {
            this.outputs.write(descriptor, bytes);
            if (this.outputs.outcome) {
                throw ENDED;
            }
        }));
        const system = new WASI(["program"], isInquiry ? ["PURI_UNBUFFERED=1"] : [],
            [new OpenFile(new File(input, { readonly: true })), ...sinks], { debug: false });
        this.outputs = new ScriptOutputs(this.each, Boolean(this.executable.harness), this.tell);
        try {
            this.exports = new WebAssembly.Instance(module,
                { wasi_snapshot_preview1: system.wasiImport, puri: this.imports() },
            ).exports as unknown as Exports;
        } catch (error) {
            return this.outputs.end(error instanceof WebAssembly.LinkError ? "feature" : "memory");
        }
        this.memory = new Memory(this.exports.memory);
        this.exports.__stack_pointer.value -= HEADROOM;
        try {
            this.exports.puri_set_heap(allowance.memoryBytes, hasSpreadHeap);
            system.initialize({ exports: this.exports });
            this.callMain();
        } catch (error) {
            this.settle(error);
        }
        const outcome = this.outputs.end("itself");
        this.inspectGlobals(isInquiry ? Infinity : NEAR_BYTES);
        return { ...outcome, calls: this.calls, survived: this.survived };
    }

    private callMain(): void {
        const { main, __main_argc_argv, puri_arguments, exit } = this.exports;
        const words = puri_arguments();
        const status = (__main_argc_argv ?? main)(1, words, words + 4);
        if (status === undefined) {
            const before = codeOf(this.executable.text).replace(/\bmain\s*\([^]*/, "");
            this.note({ ...HOPELESS, report: `solution.c:${before.split("\n").length}: runtime ` +
                "error: execution reached the end of a value-returning function: main is void\n" });
        }
        exit(status ?? 0);
    }

    private settle(error: unknown): void {
        if (error instanceof WASIProcExit) {
            this.outputs.end("itself", error.code);
        } else if (error instanceof Error) {
            const room = this.exports.__stack_pointer.value >>> 0;
            const isFull = room < RED_ZONE || room > STACK_BYTES;
            const crash = (kind: string, signal: number): Fault =>
                ({ report: `ERROR: AddressSanitizer: ${kind}\n`, signal, calls: callsIn(error) });
            if (isFull || /call stack|recursion/.test(error.message)) {
                this.note({ ...crash("stack-overflow", 0), isFinal: true }, "stack");
            } else if (/by zero|integer overflow|unrepresentable/.test(error.message)) {
                this.note(crash("FPE", SIGFPE));
            } else if (/^(memory access|index) out of bounds/.test(error.message)) {
                this.note(crash("SEGV", SIGSEGV));
            } else {
                this.note({ ...crash(`ILL (${error.message})`, 0), ...HOPELESS });
            }
        } else if (error !== ENDED) {
            this.outputs.end("feature");
        }
    }

    private note(fault: Fault, ending: Obstacle = "undefined"): void {
        if (this.each.isInquiry) {
            this.tell(fault);
        }
        // Linux's own crashes are silent.
        if (fault.isFinal || fault.signal === SIGABRT) {
            this.outputs.write(2, new TextEncoder().encode(fault.report));
        }
        if (fault.signal) {
            this.outputs.end("itself", 0, fault.signal);
        } else if (fault.isFinal) {
            this.calls = fault.calls;
            this.outputs.end(ending);
        } else if (fault.obstacle === "undefined" && !MAY_BE_HARMLESS.test(fault.report)) {
            this.survived ??= fault;
        }
    }

    /** Each is followed by a gap, which stays blank unless it is overrun. */
    private inspectGlobals(mostBytes: number): void {
        for (const at of this.globals) {
            const [start = 0, size = 0, sizeWithGap = 0, name = 0] =
                [0, 4, 8, 12].map((offset) => this.memory.word(at + offset));
            const gap = this.memory.bytes(start + size, Math.min(sizeWithGap - size, mostBytes));
            if (gap.some(Boolean)) {
                this.note({ obstacle: "undefined", report: "ERROR: AddressSanitizer: " +
                    `global-buffer-overflow past '${this.memory.string(name)}'\n` });
            }
        }
    }

    /** As linked/host.h declares them. */
    private imports(): WebAssembly.ModuleImports {
        const text = (address: number): string => this.memory.string(address);
        const file = fileOf(this.executable);
        const meet = (fault?: Fault): void => {
            if (fault) {
                this.note(fault);
            }
            if (this.outputs.outcome) {
                throw ENDED;
            }
        };
        const stop = (ending: Outcome["ending"]): void => {
            this.outputs.end(ending);
            meet();
        };
        const abort = (report: string): void =>
            meet({ report, signal: SIGABRT, calls: callsIn(new Error()) });
        const throwOf = (type: string, what?: string): void => {
            if (/\bcatch\b/.test(codeOf(this.executable.text))) {
                stop("exceptions");
            } else if (/bad_alloc|bad_array|length_error/.test(type)) {
                stop("memory"); // the largest size is smaller here
            }
            abort(`terminate called after throwing an instance of '${type}'\n` +
                (what ? `  what():  ${what}\n` : ""));
        };
        return {
            check: (name: number, data: number, left: number, right: number) =>
                meet(faultOf(this.memory, text(name), data, left, right)),
            misuse: (message: number) => meet({
                obstacle: "undefined",
                report: misuseReport(text(message)),
                isFinal: /empty/.test(text(message)),
                calls: callsIn(new Error()),
            }),
            fault: (message: number, line: number) => meet({ obstacle: "undefined",
                report: `${file}:${line}: runtime error: ${text(message)}\n` }),
            abort: (message: number) => {
                const [, type, what] = /^(\w+) was thrown in -fno-exceptions mode(?:.*"(.*)")?/
                    .exec(text(message)) ?? [];
                return type ? throwOf(`std::${type}`, what) : abort(text(message));
            },
            assertion: (claim: number, line: number, name: number) => abort(
                `program: ${file}:${line}: ${text(name)}: Assertion \`${text(claim)}' failed.\n`),
            throw: (type: number) => throwOf(demangled(text(type))),
            out_of_memory: () => stop("memory"),
            globals: (start: number, count: number) => this.globals.push(
                ...Array.from({ length: count }, (_, index) => start + GLOBAL_BYTES * index)),
        };
    }
}

/** libc++ says "FILE:LINE: libc++ Hardening assertion CLAIM failed: REASON". */
function misuseReport(message: string): string {
    const [, claim, reason] = /assertion (.*) failed: (.*)/.exec(message) ?? [];
    return claim ? `library: Assertion '${claim}' failed: ${reason}\n` :
        "ERROR: AddressSanitizer: stack-buffer-overflow\n";
}
