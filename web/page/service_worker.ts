// Serves one release from a cache, with or without a network.
//
// A file is cached under its path and its digest, and nothing else is served for it. So two
// releases never mix, and what they share, such as a runtime, is fetched once. A new release waits
// until the only open tab asks for it, as that tab loads.

/** From web/build.mjs. A lazy file is cached when it is first used, and the others at once. */
declare const RELEASE: Record<string, { digest: string; isLazy: boolean }>;

// TypeScript's types for a service worker cannot stand beside those for a page.
interface Tab {
    url: string;
    postMessage(message: string): void;
}
interface WorkerEvent {
    request: Request;
    source: Tab;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
    registration: { scope: string };
    clients: { claim(): Promise<void>; matchAll(options: object): Promise<Tab[]> };
    skipWaiting(): Promise<void>;
    addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE = `puri ${scope}`;

function pathOf(url: string): string | undefined {
    const path = url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
    return url.startsWith(scope) && Object.hasOwn(RELEASE, path) ? path : undefined;
}

function keyOf(path: string): string {
    return `${scope}${path}?${RELEASE[path]?.digest}`;
}

async function digestOf(content: Blob): Promise<string> {
    const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
    return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It streams, so that progress can be shown, and fails at the end if it is another release's. */
async function download(path: string): Promise<Response> {
    const response = await fetch(scope + path, { cache: "no-cache" });
    if (!response.ok || !response.body) {
        return Response.error();
    }
    const options = { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } };
    const chunks: BlobPart[] = [];
    return new Response(response.body.pipeThrough(new TransformStream({
        transform(chunk, stream): void {
            chunks.push(chunk);
            stream.enqueue(chunk.slice());
        },
        async flush(): Promise<void> {
            const content = new Blob(chunks.splice(0));
            if (await digestOf(content) !== RELEASE[path]?.digest) {
                throw new Error(`${path} is of another release`);
            }
            // With no room to keep it, it can still be used.
            await caches.open(CACHE)
                .then((cache) => cache.put(keyOf(path), new Response(content, options)))
                .catch(() => undefined);
        },
    })), options);
}

function cached(path: string): Promise<Response | undefined> {
    return caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
}

async function serve(path: string): Promise<Response> {
    return await cached(path) ?? download(path);
}

async function install(): Promise<void> {
    // A language that worked offline goes on doing so.
    const used = (await (await caches.open(CACHE)).keys()).map(({ url }) => pathOf(url));
    const paths = Object.keys(RELEASE).filter((path) =>
        !RELEASE[path]?.isLazy || used.includes(path));
    await Promise.all(paths.map(async (path) => {
        await (await serve(path)).blob();
        if (!await cached(path)) {
            throw new Error(`${path} could not be cached`);
        }
    }));
}

async function activate(): Promise<void> {
    const cache = await caches.open(CACHE);
    const wanted = new Set(Object.keys(RELEASE).map(keyOf));
    const stale = (await cache.keys()).filter(({ url }) => !wanted.has(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
    await worker.clients.claim();
}

async function takeOver(asker: Tab): Promise<void> {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter(({ url }) => pathOf(url) === "index.html").length > 1) {
        asker.postMessage("other tabs are open");
    } else {
        await worker.skipWaiting();
    }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.source)));
worker.addEventListener("fetch", (event) => {
    const path = pathOf(event.request.url);
    if (path && event.request.method === "GET") {
        event.respondWith(serve(path));
    }
});

export {};
