// Usage: node web/build.mjs CORE.wasm FOLDER. Fills the folder with the page's static files.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licences } from "./licences.mjs";
import { manual } from "./manual.mjs";

const [core, folder] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Served from runtimes/NAME/, and fetched when their language is first used. */
const RUNTIMES = {
    python: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip",
        "pyodide-lock.json"].map((name) => `node_modules/pyodide/${name}`),
    clang: readdirSync("node_modules/@yowasp/clang/gen")
        .map((name) => `node_modules/@yowasp/clang/gen/${name}`),
};
const SERVICE_WORKER = "web/page/service_worker.ts";
const LAZY = /^(runtimes\/|chunks\/|licences|manual\/(?!formats)|(?!core_|node_)\w+_worker)/;

const sources = readdirSync("web", { recursive: true }).map((name) => join("web", name));
const runtimeSizes = Object.fromEntries(Object.entries(RUNTIMES).map(([name, paths]) =>
    [name, Object.fromEntries(paths.map((path) => [basename(path), statSync(path).size]))]));
const common = {
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    outdir: folder,
    entryNames: "[name]",
    loader: { ".py": "text", ".h": "text", ".c": "text", ".cpp": "text" },
    define: { RUNTIME_SIZES: JSON.stringify(runtimeSizes) },
    metafile: true,
    write: false,
};

/** What the folder is to hold, by path. */
const files = new Map();

async function bundle(options) {
    const { outputFiles, metafile } = await build({ ...common, ...options });
    outputFiles.forEach(({ path, contents }) => files.set(relative(folder, path), contents));
    return metafile;
}

function copy(path, subfolder = "") {
    files.set(join(subfolder, basename(path)), readFileSync(path));
}

/** For the service worker. What the first screen needs, its JavaScript program too, is cached at once. */
function describeRelease(outputs) {
    const needed = outputs[relative(".", join(folder, "page.js"))].imports
        .filter(({ kind }) => kind === "import-statement").map(({ path }) => relative(folder, path));
    return Object.fromEntries([...files].sort().map(([path, content]) => [path, {
        digest: createHash("sha256").update(content).digest("hex"),
        isLazy: LAZY.test(path) && !needed.includes(path),
    }]));
}

/** Only what has changed is written. */
function writeFolder() {
    for (const [name, content] of files) {
        const path = join(folder, name);
        if (!existsSync(path) || !readFileSync(path).equals(content)) {
            mkdirSync(dirname(path), { recursive: true });
            writeFileSync(path, content);
        }
    }
    readdirSync(folder, { recursive: true })
        .filter((name) => !files.has(name) && statSync(join(folder, name)).isFile())
        .forEach((name) => rmSync(join(folder, name)));
}

const [page, workers] = await Promise.all([
    bundle({
        entryPoints: ["web/page/page.ts", "web/page/style/page.css"],
        splitting: true,
        chunkNames: "chunks/[hash]",
    }),
    // Each is one file, which a sandbox can be handed as text.
    bundle({
        entryPoints: sources.filter((name) => name.endsWith("_worker.ts") && name !== SERVICE_WORKER),
    }),
]);
["web/page/index.html", "web/page/icon.svg"].forEach((path) => copy(path));
for (const [name, paths] of Object.entries(RUNTIMES)) {
    paths.forEach((path) => copy(path, join("runtimes", name)));
}
manual().forEach((html, path) => files.set(path, Buffer.from(html)));
files.set("core.wasm", readFileSync(core));
files.set("licences.txt", Buffer.from(licences(Object.keys({ ...page.inputs, ...workers.inputs }))));
await bundle({
    entryPoints: [SERVICE_WORKER],
    format: "iife",
    define: { RELEASE: JSON.stringify(describeRelease(page.outputs)) },
});
writeFolder();
