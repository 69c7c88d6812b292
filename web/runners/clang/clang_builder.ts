// C and C++ programs, compiled to WebAssembly by a Clang that is itself WebAssembly.
import { downloadRuntime, downloadScript } from "../download";
import type { Builder, Host, Refusal, Source } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers } from "../script_program";
import yardstickText from "./headers/yardstick.h";
import type { CompilerJob, Executable } from "./native_jobs";
import { type Compiler, NativeProgram, type NativeWorkers } from "./native_program";

const FILES = ["bundle.js", "llvm-resources.tar", "llvm.core.wasm", "llvm.core2.wasm",
    "llvm.core3.wasm", "llvm.core4.wasm"];

/** What the yardstick takes when GCC builds it with -O2, on a server's core. */
const YARDSTICK_SECONDS = 0.02;

interface Runtime {
    compiler: Compiler;
    script: string;
    yardstick?: Executable;
}

let runtime: Runtime | undefined;

async function openRuntime(host: Host, abort: AbortSignal): Promise<Runtime> {
    const [compilerScript, script, files] = await Promise.all([
        downloadScript("compiler_worker.js", abort), downloadScript("native_worker.js", abort),
        downloadRuntime("clang", FILES, host, abort)]);
    const setup: CompilerJob = { kind: "setup", files };
    return { script,
        compiler: new WorkerSupply(host, { script: compilerScript, setup, hasSpare: false }) };
}

async function compile({ compiler }: Runtime, source: Source, abort: AbortSignal):
    Promise<Executable | Refusal> {
    const answer = await compiler.ask({ kind: "compile", source }, { abort });
    abort.throwIfAborted();
    return "reply" in answer ? answer.reply as Executable | Refusal :
        { diagnostics: "", obstacle: "memory" };
}

export const buildNative: Builder = async (source, host, abort) => {
    const { compiler, script } = runtime ??= await openRuntime(host, abort);
    host.report({ stage: runtime.yardstick ? "compile" : "start" });
    if (!runtime.yardstick) {
        const built = await compile(runtime, { language: "c", text: yardstickText }, abort);
        if ("diagnostics" in built) {
            return built;
        }
        runtime.yardstick = built;
        host.report({ stage: "compile" });
    }
    const executable = await compile(runtime, source, abort);
    if ("diagnostics" in executable) {
        return executable;
    }
    const workers: NativeWorkers =
        new WorkerSupply(host, { script, setup: { kind: "setup", files: {} }, hasSpare: false });
    const program = await buildScript(executable, {
        workers: workers as ScriptWorkers,
        leaksState: false,
        yardstick: { ...runtime.yardstick, seconds: YARDSTICK_SECONDS, slowdowns: [] },
        close: () => workers.close(),
    }, abort);
    return "diagnostics" in program ? program :
        new NativeProgram(program, executable, workers, compiler);
};
