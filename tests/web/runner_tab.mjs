// A bare page that holds the runners and the sandbox, with no judging and no user interface.
import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { launch } from "../browser/tab.mjs";

export const BROWSER = process.env.BROWSER ?? "chromium";
const FOLDER = process.env.PURI_WEB ?? "build/web";
const SUB_PATH = "/some/where/";

/** `builders` maps a language to its folder in web/runners and its builder's name. */
function pageScript(builders) {
    const entries = Object.entries(builders);
    return `${entries.map(([, [folder, name]], at) =>
        `import { ${name} as build${at} } from "./${folder}/${folder}_builder";`).join("")}
    import { openSandbox } from "./sandbox/open_sandbox";
    import { WorkerSupply } from "./sandbox/worker_supply";
    import { CoreModule } from "../core/core_module";
    let core;
    async function tokensOf({ language, text }) {
        core ??= await CoreModule.start(await WebAssembly.compile(await (await fetch("core.wasm")).arrayBuffer()));
        return core.call("tokens", { language, source: text });
    }
    const host = { openSandbox, tokensOf, report: (preparation) => reports.push(preparation) };
    const builders = { ${entries.map(([language], at) => `"${language}": build${at}`)} };
    Object.assign(window, { host, builders, WorkerSupply, reports: [] });`;
}

function runtimeSizes() {
    const inFolder = (folder, describe) => Object.fromEntries(
        readdirSync(folder).map((name) => [name, describe(join(folder, name))]));
    return inFolder(join(FOLDER, "runtimes"), (each) => inFolder(each, (path) => statSync(path).size));
}

export function bundle(contents, define = {}) {
    const stdin = { contents, resolveDir: "web/runners" };
    const loader = { ".py": "text", ".h": "text", ".c": "text", ".cpp": "text" };
    return buildSync({ stdin, define, loader, bundle: true, format: "esm", write: false })
        .outputFiles[0].text;
}

/** Runs in the page. A refusal comes back as it is. */
async function runInPage(source, inputs, { seconds = 20, isWarm = false, inquires, abortAfter, watchedAt }) {
    const stop = new AbortController();
    const program = await window.builders[source.language](source, window.host, stop.signal);
    if (!program.run) {
        return [program];
    }
    const allowance = { seconds, watchedAt, memoryBytes: 1 << 27, outputBytes: 1 << 20 };
    const results = [];
    if (abortAfter) {
        setTimeout(() => stop.abort(), abortAfter);
    }
    for (const input of inputs.map((text) => new TextEncoder().encode(text))) {
        const outcome = await program.run(input, allowance, isWarm, stop.signal);
        const textOf = ({ output }) => new TextDecoder().decode(output);
        const result = { ...outcome, ...program.facts, slowdown: program.slowdown, output: textOf(outcome) };
        if (inquires) {
            const { ending, errors } = await program.runVariant("sanitized", input, allowance, stop.signal);
            result.obstacle = ["itself", "time", "output"].includes(ending) ? undefined : ending;
            result.findings = errors || undefined;
        }
        if (inquires && source.harness) {
            result.printed = textOf(await program.runVariant("printing", input, allowance, stop.signal));
        }
        results.push(result);
    }
    program.close();
    return results;
}

export class RunnerTab {
    /** Every path that the server was asked for. */
    requests = [];

    async start(builders = {}) {
        const script = bundle(pageScript(builders), { RUNTIME_SIZES: JSON.stringify(runtimeSizes()) });
        const own = { "": `<!doctype html><body><script type="module" src="tab.js"></script>`,
            "tab.js": script };
        this.server = createServer(async ({ url }, response) => {
            this.requests.push(url);
            const name = url.startsWith(SUB_PATH) ? url.slice(SUB_PATH.length) : "absent";
            const content = own[name] ?? await readFile(join(FOLDER, name)).catch(() => undefined);
            response.writeHead(content ? 200 : 404,
                { "content-type": name === "" ? "text/html" : "text/javascript" }).end(content);
        });
        this.server.on("upgrade", ({ url }, socket) => this.requests.push(url) && socket.destroy());
        await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
        this.address = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
        this.browser = await launch(BROWSER);
        this.page = await this.browser.newPage();
        await this.page.goto(this.address);
    }

    async stop() {
        await this.browser?.close();
        this.server?.close();
    }

    runEach(source, inputs, options = {}) {
        return this.page.evaluate(runInPage, source, inputs, options);
    }

    async run(source, input = "", options = {}) {
        return (await this.runEach(source, [input], options))[0];
    }
}
