// The page's part of the sandbox. The frame has an origin of its own, so the page's storage is not
// its storage, and its workers inherit a policy under which nothing can be fetched.
import type { News, Order } from "./messages";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; " +
    "worker-src blob:";

/** Runs in the frame, from its text: it can use nothing else of this file. */
function startWorkersOnRequest(): void {
    const workers = new Map<number, Worker>();
    const keptByScript = new Map<string, unknown>();

    function start(id: number, script: string, port: MessagePort, core: MessagePort): void {
        // An origin like this one cannot start a module, so the script gets a module's manners.
        const parts = ["(async()=>{'use strict';", script, "\n})().catch(reportError)"];
        const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
        const worker = new Worker(url);
        URL.revokeObjectURL(url);
        worker.onmessage = ({ data }): unknown => keptByScript.set(script, data);
        worker.onerror = (event): void => {
            event.preventDefault();
            core.postMessage({ kind: "error", id, message: event.message ?? "" } satisfies News);
        };
        worker.postMessage(keptByScript.get(script), [port]);
        workers.set(id, worker);
    }

    onmessage = ({ source, ports: [core] }): void => {
        if (source !== parent || !core) {
            return;
        }
        core.onmessage = ({ data: order, ports: [port] }: MessageEvent<Order>): void => {
            if (order.kind === "ping") {
                core.postMessage({ kind: "pong" } satisfies News);
            } else if (order.kind === "end") {
                workers.get(order.id)?.terminate();
                workers.delete(order.id);
            } else if (port) {
                start(order.id, order.script, port, core);
            }
        };
    };
}

let frame: HTMLIFrameElement | undefined;

/** Makes a new frame, ending the one before with all its workers. */
export async function openSandbox(): Promise<MessagePort> {
    frame?.remove();
    const opened = frame = document.createElement("iframe");
    // Out of sight but laid out: Chromium lowers the priority of a hidden frame's process.
    opened.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;border:0;opacity:0";
    opened.inert = true;
    opened.sandbox.add("allow-scripts");
    opened.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <script>(${startWorkersOnRequest})()</script>`;
    await new Promise((resolve) => {
        opened.onload = resolve;
        document.body.append(opened);
    });
    const { port1, port2 } = new MessageChannel();
    opened.contentWindow?.postMessage(null, "*", [port2]);
    return port1;
}
