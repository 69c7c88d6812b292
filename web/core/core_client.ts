// The page's end of the core, which runs in a worker so that nothing it does holds the page up.
import { proxy, transfer, wrap } from "comlink";
import { openSandbox } from "../runners/sandbox/open_sandbox";
import { DownloadError } from "../runners/runner";
import type { Core } from "./core_api";
import type { WorkerCore } from "./core_worker";

export function startCore(): Core {
    const worker = wrap<WorkerCore>(new Worker("core_worker.js", { type: "module" }));
    const openPort = async (): Promise<MessagePort> => {
        const port = await openSandbox();
        return transfer(port, [port]);
    };
    void worker.connect(proxy(openPort));
    const hunt: Core["hunt"] = async (request, onProgress) => {
        const result = await worker.hunt(request, proxy(onProgress));
        if (!result) {
            throw new DownloadError();
        }
        return result;
    };
    return new Proxy(worker, {
        get: (target, name) => name === "hunt" ? hunt : Reflect.get(target, name),
    }) as unknown as Core;
}
