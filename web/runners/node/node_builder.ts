// JavaScript programs, run by the browser's own engine with stand-ins for Node's modules.
import { downloadScript } from "../download";
import type { Builder } from "../runner";
import { WorkerSupply } from "../sandbox/worker_supply";
import { buildScript, type ScriptWorkers } from "../script_program";

/** A search of a grid. Node takes longer, but other work slows down more than this. */
const YARDSTICK = {
    seconds: 0.03,
    slowdowns: [],
    text: `
const n = 500;
const steps = Array.from({ length: n }, () => Array(n).fill(-1));
steps[0][0] = 0;
const queue = [[0, 0]];
for (const [y, x] of queue) {
    for (const [a, b] of [[y + 1, x], [y, x + 1], [y - 1, x], [y, x - 1]]) {
        if (a >= 0 && a < n && b >= 0 && b < n && steps[a][b] < 0) {
            steps[a][b] = (steps[y][x] * 31 + a) % 1000003;
            queue.push([a, b]);
        }
    }
}`,
};

let script: string | undefined;

export const buildNode: Builder = async (source, host, abort) => {
    script ??= await downloadScript("node_worker.js", abort);
    host.report({ stage: "start" });
    const workers: ScriptWorkers =
        new WorkerSupply(host, { script, setup: { kind: "setup", files: {} }, hasSpare: true });
    const close = (): void => workers.close();
    return buildScript(source, { workers, leaksState: true, yardstick: YARDSTICK, close }, abort);
};
