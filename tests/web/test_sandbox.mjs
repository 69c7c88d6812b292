// What a worker in the sandbox cannot reach, and that it can always be got rid of.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { bundle, RunnerTab } from "./runner_tab.mjs";

/** Its jobs are the texts of async functions. */
const WORKER = bundle(`import { serve } from "./sandbox/serve";
    serve((job, service) => Reflect.get(self, "eval")("(" + job + ")")(service));`);

/** Each way out asks for a path of its own under `base`. Returns the ways that were tried. */
async function reachOut(base) {
    const settled = (source) => new Promise((resolve) =>
        source.onopen = source.onerror = source.onloadend = source.onmessage = resolve);
    const ways = {
        fetch: (url) => fetch(url, { mode: "no-cors" }),
        request(url) {
            const request = new XMLHttpRequest();
            request.open("GET", url);
            request.send();
            return settled(request);
        },
        importScripts: (url) => self.importScripts(url),
        import: (url) => import(url),
        socket: (url) => settled(new WebSocket(url.replace("http", "ws"))),
        events: (url) => settled(new EventSource(url)),
        font: (url) => new FontFace("a", `url(${url})`).load(),
        nested: (url) => settled(new Worker(URL.createObjectURL(new Blob(
            [`fetch("${url}", { mode: "no-cors" }).catch(() => 0).then(() => postMessage(0))`])))),
    };
    await Promise.allSettled(Object.entries(ways).map(async ([name, way]) => way(base + name)));
    return Object.keys(ways);
}

/** Which of the page's stores can be seen. */
async function findStores() {
    const stores = {
        database: async () => (await indexedDB.databases()).some(({ name }) => name === "drafts"),
        cache: () => caches.has("drafts"),
        files: async () => (await navigator.storage.getDirectory()).getFileHandle("drafts"),
    };
    const found = await Promise.allSettled(Object.values(stores).map(async (look) => look()));
    return Object.keys(stores).filter((_, at) => found[at].value);
}

const tab = new RunnerTab();
before(async () => {
    await tab.start();
    await tab.page.evaluate((script) => {
        window.supply = new window.WorkerSupply(window.host,
            { script, setup: "async () => 0", hasSpare: true });
    }, WORKER);
});
after(() => tab.stop());

function inSandbox(job, { seconds, abortAfter } = {}) {
    return tab.page.evaluate(async (text, limit, delay) => {
        const notices = [];
        const abort = delay ? AbortSignal.timeout(delay) : undefined;
        const answer = await window.supply.ask(text,
            { seconds: limit ?? undefined, abort, onNotice: (notice) => notices.push(notice) });
        return notices.length === 0 ? answer : { ...answer, notices };
    }, String(job), seconds, abortAfter);
}

/** The control: what is denied in the sandbox must be possible outside it. */
function inPlainWorker(job) {
    return tab.page.evaluate((text) => new Promise((resolve) => {
        const worker = new Worker(URL.createObjectURL(new Blob([`(${text})().then(postMessage)`])));
        worker.onmessage = ({ data }) => resolve(data);
    }), String(job));
}

test("no request leaves the sandbox", async () => {
    const heard = (folder) => [...new Set(tab.requests.filter((url) => url.includes(folder))
        .map((url) => url.split("/").at(-1)))].sort();
    const { reply: ways } = await inSandbox(`() => (${reachOut})("${tab.address}guarded/")`);
    await inPlainWorker(`() => (${reachOut})("${tab.address}plain/")`);
    assert.deepEqual(heard("/plain/"), ways.sort());
    assert.deepEqual(heard("/guarded/"), []);
});

test("the page's storage is out of sight", async () => {
    await tab.page.evaluate(async () => {
        await new Promise((resolve) => indexedDB.open("drafts").onsuccess = resolve);
        await caches.open("drafts");
        await (await navigator.storage.getDirectory()).getFileHandle("drafts", { create: true });
    });
    assert.deepEqual(await inPlainWorker(findStores), ["database", "cache", "files"]);
    assert.deepEqual(await inSandbox(findStores), { reply: [] });
});

test("an endless loop ends by time or on request, and a new worker follows", async () => {
    const endless = "({ tell }) => { self.isUsed = true; tell('begun'); for (;;); }";
    assert.deepEqual(await inSandbox(endless, { seconds: 1 }), { ending: "time", notices: ["begun"] });
    assert.deepEqual(await inSandbox("() => 'isUsed' in self"), { reply: false });
    assert.equal((await inSandbox(endless, { abortAfter: 100 })).ending, "request");
    assert.deepEqual(await inSandbox("() => 'isUsed' in self"), { reply: false });
});

test("a fault of the worker's own is an error, and no ending", async () => {
    await assert.rejects(inSandbox("() => { throw new Error('ours'); }"), /ours/);
    assert.deepEqual(await inSandbox("() => 1"), { reply: 1 });
});
