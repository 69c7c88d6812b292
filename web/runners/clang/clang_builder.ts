// C and C++ programs, compiled to WebAssembly by a Clang that is itself WebAssembly.
import { downloadScript } from "../download";
import type { Builder, Refusal } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers, type Yardstick } from "../script_program";
import { Compiler } from "./compiler";
import yardstickText from "./yardstick.c";
import { type Build, CompiledProgram } from "./compiled_program";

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
    const workers: ScriptWorkers =
        new WorkerSupply(host, { script, setup: { kind: "setup", files: {} }, hasSpare: false });
    const runtime = { workers, leaksState: false, yardstick, close: (): void => workers.close() };
    const build = async (isChecked: boolean): Promise<Build | Refusal> => {
        const executable = await compiler.compile(source, isChecked, abort);
        if ("diagnostics" in executable) {
            return executable;
        }
        const program = await buildScript(executable, runtime, abort);
        return "diagnostics" in program ? program : { executable, program };
    };

    host.report({ stage: "compile" });
    const checked = await build(true);
    return "diagnostics" in checked ? checked :
        new CompiledProgram(checked, () => build(false), compiler);
};
