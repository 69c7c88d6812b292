// C and C++ programs, compiled to WebAssembly by a Clang that is itself WebAssembly.
import { downloadScript } from "../download";
import type { Builder, Program, Refusal } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers, type Yardstick } from "../script_program";
import { Compiler } from "./compiler";
import yardstickText from "./yardstick.c";
import type { Executable } from "./compiled_jobs";
import { CompiledProgram, type CompiledWorkers } from "./compiled_program";

/** What the yardstick takes when GCC builds it with -O2, on a server's core. */
const YARDSTICK_SECONDS = 0.02;

let keptScript: string | undefined;
let keptCompiler: Compiler | undefined;
let keptYardstick: Yardstick | undefined;

export const buildCompiled: Builder = async (source, host, abort) => {
    const script = keptScript ??= await downloadScript("compiled_worker.js", abort);
    const compiler = keptCompiler ??= await Compiler.open(host, abort);
    if (!keptYardstick) {
        host.report({ stage: "start" });
        const built = await compiler.compile({ language: "c", text: yardstickText }, false, abort);
        if ("diagnostics" in built) {
            return built;
        }
        keptYardstick = { ...built, seconds: YARDSTICK_SECONDS, slowdowns: [] };
    }
    const yardstick = keptYardstick;
    const workers: CompiledWorkers =
        new WorkerSupply(host, { script, setup: { kind: "setup", files: {} }, hasSpare: false });
    const close = (): void => workers.close();
    const load = async (built: Executable | Refusal): Promise<Program | Refusal> =>
        "diagnostics" in built ? built : buildScript(built,
            { workers: workers as ScriptWorkers, leaksState: false, yardstick, close }, abort);

    host.report({ stage: "compile" });
    const executable = await compiler.compile(source, true, abort);
    const checked = await load(executable);
    return "diagnostics" in checked ? checked : new CompiledProgram({
        executable: executable as Executable, checked, workers, compiler,
        buildPlain: async () => load(await compiler.compile(source, false, abort)),
    });
};
