// Python programs, run by Pyodide's build of CPython.
import { downloadRuntime, downloadScript } from "../download";
import type { Builder, Host } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers } from "../script_program";

const FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

/** A search of a grid. CPython takes about 0.05 s, but other work slows down more than this. */
const YARDSTICK = {
    seconds: 0.03,
    slowdowns: [],
    text: `
n = 200
steps = [[-1] * n for _ in range(n)]
queue = [(0, 0)]
for y, x in queue:
    for a, b in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= a < n and 0 <= b < n and steps[a][b] < 0:
            steps[a][b] = (steps[y][x] * 31 + a) % 1000000007
            queue.append((a, b))
`,
};

/** The cache that contest_modules.py puts in functools is about this much slower than CPython's. */
const CACHE_SLOWDOWN = 2;

let workers: ScriptWorkers | undefined;

async function openWorkers(host: Host, abort: AbortSignal): Promise<ScriptWorkers> {
    const [script, files] = await Promise.all([
        downloadScript("python_worker.js", abort), downloadRuntime("python", FILES, host, abort)]);
    return new WorkerSupply(host, { script, setup: { kind: "setup", files }, hasSpare: true });
}

export const buildPython: Builder = async (source, host, abort) => {
    workers ??= await openWorkers(host, abort);
    host.report({ stage: "start" });
    const runtime = { workers, leaksState: false, startsSlowly: true, yardstick: YARDSTICK,
        close: () => undefined };
    const built = await buildScript(source, runtime, abort);
    const words = (await host.tokensOf(source)).map(({ text }) => text);
    const isCached = words.some((word, at) => word === "lru_cache" ||
        word === "cache" && (words[at - 1] === "@" || words[at - 3] === "@"));
    if ("slowdown" in built && isCached) {
        built.slowdown *= CACHE_SLOWDOWN;
    }
    return built;
};
