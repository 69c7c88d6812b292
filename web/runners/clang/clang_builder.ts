// C and C++ programs, compiled to WebAssembly by a Clang that is itself WebAssembly.
import { downloadRuntime, downloadScript } from "../download";
import type { Builder, Host, Program, Refusal, Source } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers } from "../script_program";
import yardstickText from "./headers/yardstick.h";
import { inquire, type NativeWorkers } from "./inquiry";
import type { CompilerJob, CompilerReply, Executable } from "./native_jobs";

const FILES = ["bundle.js", "llvm-resources.tar", "llvm.core.wasm", "llvm.core2.wasm",
    "llvm.core3.wasm", "llvm.core4.wasm"];

/** What the yardstick takes when GCC builds it with -O2, on a server's core. */
const YARDSTICK_SECONDS = 0.02;
/** What a processor does far faster than WebAssembly, and by how much more than the yardstick. */
const HANDICAPS: [RegExp, number][] = [
    [/long\s+double/, 30],
    [/#\s*pragma\s+GCC\s+(target|optimize)|__int128|\bbitset\s*</, 3],
];

interface Runtime {
    compiler: WorkerSupply<CompilerJob, CompilerReply>;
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
    if ("diagnostics" in program) {
        return program;
    }
    const trace = async (calls: number[], signal: AbortSignal): Promise<string> => {
        const { module } = executable;
        const answer = await compiler.ask({ kind: "trace", module, calls }, { abort: signal });
        return "reply" in answer ? answer.reply as string : "";
    };
    program.inquire = (...all): ReturnType<Program["inquire"]> =>
        inquire({ executable, workers, trace }, ...all);
    program.slowdown *= HANDICAPS.find(([use]) => use.test(source.text))?.[1] ?? 1;
    return program;
};
