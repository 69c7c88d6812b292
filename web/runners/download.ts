// Fetches what a runner needs, on the trusted side: the sandbox itself can fetch nothing.
import { DownloadError, type Host } from "./runner";

/** From the bundler. A server that compresses tells only the compressed size. */
declare const RUNTIME_SIZES: Record<"python" | "clang", Record<string, number>>;

const REPORT_MILLISECONDS = 100;

async function download(url: string, abort: AbortSignal, onBytes?: (count: number) => void):
    Promise<Blob> {
    try {
        const response = await fetch(url, { signal: abort });
        if (!response.ok || !response.body) {
            throw new Error(`status ${response.status}`);
        }
        const parts: BlobPart[] = [];
        const reader = response.body.getReader();
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            parts.push(part.value);
            onBytes?.(part.value.length);
        }
        return new Blob(parts);
    } catch (cause) {
        abort.throwIfAborted();
        throw new DownloadError(url, { cause });
    }
}

/** The text of a bundled worker, such as "node_worker.js". An abort throws its reason. */
export async function downloadScript(name: string, abort: AbortSignal): Promise<string> {
    return (await download(name, abort)).text();
}

/** The named files of a runtime, with progress. An abort throws its reason. */
export async function downloadRuntime<Name extends string>(
    runtime: keyof typeof RUNTIME_SIZES, names: readonly Name[], host: Host, abort: AbortSignal,
): Promise<Record<Name, Blob>> {
    const sizes = RUNTIME_SIZES[runtime];
    const totalBytes = names.reduce((sum, name) => sum + (sizes[name] ?? 0), 0);
    let bytes = 0;
    let reportedAt = -Infinity;
    const onBytes = (count: number): void => {
        bytes += count;
        if (bytes === totalBytes || performance.now() - reportedAt > REPORT_MILLISECONDS) {
            reportedAt = performance.now();
            host.report({ stage: "download", bytes, totalBytes });
        }
    };
    onBytes(0);
    const files = await Promise.all(names.map(async (name) => {
        const file = await download(`runtimes/${runtime}/${name}`, abort, onBytes);
        // As when a network's login page is served in its place.
        if (file.size !== sizes[name]) {
            throw new DownloadError(`${name} has another size`);
        }
        return [name, file];
    }));
    return Object.fromEntries(files);
}
