// One run of a compiled program, in an instance of its own.
import { Fd, File, OpenFile, WASI, wasi, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Outcome } from "../runner";
import type { Case } from "../script_jobs";
import { ScriptOutputs } from "../script_outputs";
import { faultOf, Memory, SIGABRT, SIGFPE, SIGSEGV } from "./checks";
import { type CompiledNotice, type CompiledOutcome, type Executable, fileOf, type Finding, STACK_BYTES } from "./compiled_jobs";
import type { Loaded } from "./deep_calls";

type Main = (count: number, words: number, variables: number) => number | undefined;

interface Exports {
    memory: WebAssembly.Memory;
    __stack_pointer: WebAssembly.Global;
    main: Main;
    __main_argc_argv?: Main;
    exit(status: number): void;
    puri_arguments(): number;
    _initialize(): void;
    puri_set_heap(limit: number, isChecked: boolean): void;
    puri_soil(count: number): void;
}

/** Unwinds a program whose outcome is settled. */
const ENDED = Symbol("ended");
/** A function that calls none may use this much past the stack pointer. */
const RED_ZONE = 128;
/** Left above the stack, so that an overrun in `main` does not reach the constants that follow. */
const HEADROOM = 1 << 20;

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

const demangled = (type: string): string => ({ i: "int", PKc: "char const*" })[type] ??
    type.replace(/^St\d+/, "std::").replace(/^\d+/, "");

export class CompiledRun {
    private outputs!: ScriptOutputs;
    private exports!: Exports;
    private memory!: Memory;
    private calls?: number[];

    constructor(private readonly executable: Executable, private readonly loaded: Loaded,
        private readonly each: Case, private readonly tell: (notice: CompiledNotice) => void) {}

    async finish(): Promise<CompiledOutcome> {
        const { input, allowance, isInquiry, soiled = 0 } = this.each;
        const sinks = [1, 2, 3].map((descriptor) => new Sink((bytes) => {
            this.outputs.write(descriptor, bytes);
            if (this.outputs.outcome) {
                throw ENDED;
            }
        }));
        const stdin = new OpenFile(new File(input, { readonly: true }));
        const read = stdin.fd_read.bind(stdin);
        stdin.fd_read = (size): ReturnType<typeof read> =>
            read(this.outputs.take(Number(stdin.file_pos), size));
        const choice = allowance.choice ? [`puri_choice=${allowance.choice}`] : [];
        const system = new WASI(["program"], isInquiry ? ["PURI_UNBUFFERED=1"] : choice,
            [stdin, ...sinks], { debug: false });
        this.outputs = new ScriptOutputs(this.each, Boolean(this.executable.harness), this.tell);
        try {
            this.exports = this.loaded.instantiate(
                { wasi_snapshot_preview1: system.wasiImport, puri: this.imports() },
            ) as unknown as Exports;
        } catch (error) {
            return this.outputs.end(error instanceof WebAssembly.LinkError ? "feature" : "memory");
        }
        this.memory = new Memory(this.exports.memory);
        this.exports.__stack_pointer.value -= HEADROOM;
        try {
            system.inst = { exports: this.exports };
            this.exports.puri_set_heap(allowance.memoryBytes, this.executable.isChecked);
            this.exports.puri_soil(soiled);
            await this.callMain();
        } catch (error) {
            this.settle(error);
        }
        return { ...this.outputs.end("itself"), calls: this.calls };
    }

    private async callMain(): Promise<void> {
        const { _initialize, main, __main_argc_argv, puri_arguments, exit } = this.exports;
        await this.loaded.call(_initialize);
        const words = puri_arguments();
        const status = await this.loaded.call(__main_argc_argv ?? main, 1, words, words + 4);
        if (status === undefined) {
            this.giveUp("undefined", { report: `solution.c:${this.executable.mainLine}: runtime ` +
                "error: execution reached the end of a value-returning function: main is void\n" });
        }
        await this.loaded.call(exit, status ?? 0);
    }

    private settle(error: unknown): void {
        if (error instanceof WASIProcExit) {
            this.outputs.end("itself", error.code);
        } else if (error instanceof Error) {
            const room = this.exports.__stack_pointer.value >>> 0;
            const isFull = room < RED_ZONE || room > STACK_BYTES;
            const calls = this.loaded.callsIn(error);
            const crash = (kind: string, signal?: number): Finding =>
                ({ report: `ERROR: AddressSanitizer: ${kind}\n`, signal, calls });
            if (isFull || /call stack|recursion/.test(error.message)) {
                this.giveUp("stack", crash("stack-overflow"));
            } else if (/by zero|integer overflow|unrepresentable/.test(error.message)) {
                this.note(crash("FPE", SIGFPE));
            } else if (/^(memory access|index) out of bounds/.test(error.message)) {
                this.note(crash("SEGV", SIGSEGV));
            } else {
                this.giveUp("undefined", crash(`ILL (${error.message})`));
            }
        } else if (error !== ENDED) {
            this.outputs.end("feature");
        }
    }

    private note(finding: Finding): void {
        if (this.each.isInquiry) {
            this.tell(finding);
        }
        // Linux's other crashes are silent.
        if (finding.signal === SIGABRT) {
            this.outputs.write(2, new TextEncoder().encode(finding.report));
        }
        if (finding.signal) {
            this.outputs.end("itself", 0, finding.signal);
        }
    }

    private giveUp(obstacle: "stack" | "undefined", { report, calls }: Finding): void {
        this.calls = calls;
        this.outputs.write(2, new TextEncoder().encode(report));
        this.outputs.end(obstacle);
    }

    /** As linked/host.h declares them. */
    private imports(): WebAssembly.ModuleImports {
        const text = (address: number): string => this.memory.string(address);
        const file = fileOf(this.executable);
        const calls = (): number[] => this.loaded.callsIn(new Error());
        const meet = (fault?: Finding): void => {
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
            meet({ report, signal: SIGABRT, calls: calls() });
        const throwOf = (type: string, what?: string): void => {
            if (this.executable.catches) {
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
                report: misuseReport(text(message)),
                signal: /empty/.test(text(message)) ? SIGSEGV : undefined,
                calls: calls(),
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
            bad_access: (kind: number) =>
                meet({ report: `ERROR: AddressSanitizer: ${text(kind)}\n`, calls: calls() }),
        };
    }
}

/** libc++ says "FILE:LINE: libc++ Hardening assertion CLAIM failed: REASON". */
const misuseReport = (message: string): string =>
    message.replace(/.*assertion (.*) failed: (.*)\n?/, "library: Assertion '$1' failed: $2\n");
