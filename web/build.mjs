// Usage: node web/build.mjs CORE.wasm FOLDER. Fills the folder with the page's static files.
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [core, folder] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Served from runtimes/NAME/, and fetched when their language is first used. */
const RUNTIMES = {
    python: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip",
        "pyodide-lock.json"].map((name) => `node_modules/pyodide/${name}`),
    clang: readdirSync("node_modules/@yowasp/clang/gen")
        .map((name) => `node_modules/@yowasp/clang/gen/${name}`),
};

const sources = readdirSync("web", { recursive: true }).map((name) => join("web", name));
const runtimeSizes = Object.fromEntries(Object.entries(RUNTIMES).map(([name, paths]) =>
    [name, Object.fromEntries(paths.map((path) => [basename(path), statSync(path).size]))]));
const common = {
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    outdir: folder,
    entryNames: "[name]",
    loader: { ".py": "text", ".h": "text" },
    define: { RUNTIME_SIZES: JSON.stringify(runtimeSizes) },
};

rmSync(folder, { recursive: true, force: true });
// Each is one file, which a sandbox can be handed as text.
await build({ ...common, entryPoints: sources.filter((name) => /_(worker|frame)\.ts$/.test(name)) });
for (const [name, paths] of Object.entries(RUNTIMES)) {
    paths.forEach((path) => cpSync(path, join(folder, "runtimes", name, basename(path))));
}
if (existsSync(core)) {
    cpSync(core, join(folder, "core.wasm"));
}
