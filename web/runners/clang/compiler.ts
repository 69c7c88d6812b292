// The compiler's worker, seen from the core. It is kept between programs, unless a Stop ends it.
import { downloadRuntime, downloadScript } from "../download";
import type { Host, Refusal, Source } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import type { CompilerJob, CompilerReply, Executable } from "./compiled_jobs";

const FILES = ["bundle.js", "llvm-resources.tar", "llvm.core.wasm", "llvm.core2.wasm",
    "llvm.core3.wasm", "llvm.core4.wasm"];

export class Compiler {
    /** A program and its reference may both be waiting. */
    private queue: Promise<unknown> = Promise.resolve();

    private constructor(private readonly host: Host,
        private readonly workers: WorkerSupply<CompilerJob, CompilerReply>) {}

    static async open(host: Host, abort: AbortSignal): Promise<Compiler> {
        const [script, files] = await Promise.all([downloadScript("compiler_worker.js", abort),
            downloadRuntime("clang", FILES, host, abort)]);
        const setup: CompilerJob = { kind: "setup", files };
        return new Compiler(host, new WorkerSupply(host, { script, setup, hasSpare: false }));
    }

    /** An abort throws its reason. */
    async compile(source: Source, isChecked: boolean, abort: AbortSignal):
        Promise<Executable | Refusal> {
        const tokens = await this.host.tokensOf(source);
        const reply = await this.ask({ kind: "compile", source, tokens, isChecked }, abort);
        abort.throwIfAborted();
        return typeof reply === "object" ? reply : { diagnostics: "", obstacle: "memory" };
    }

    /** The program's own calls among those at the offsets, as a sanitizer lists them. */
    async trace({ module }: Executable, calls: number[], abort: AbortSignal): Promise<string> {
        return String(await this.ask({ kind: "trace", module, calls }, abort) ?? "");
    }

    private async ask(job: CompilerJob, abort: AbortSignal): Promise<CompilerReply | undefined> {
        const asked = this.queue.then(() => this.workers.ask(job, { abort }));
        this.queue = asked.catch(() => undefined);
        const answer = await asked;
        return "reply" in answer ? answer.reply : undefined;
    }
}
