// Holds the browser's Python and JavaScript against the real ones.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, symlinkSync, writeFileSync }
    from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const BUILDERS = { node: ["node", "buildNode"], python: ["python", "buildPython"] };

/** As the native judge runs it: in an empty folder, with regular files for input and output. */
export function runNatively({ language, text }, input) {
    const folder = mkdtempSync(join(tmpdir(), "test-of-puri-"));
    const extension = language === "python" ? "py" : /^(import|export) /.test(text) ? "mjs" : "js";
    const [source, inputPath, outputPath] =
        [`solution.${extension}`, "in", "out"].map((name) => join(folder, name));
    writeFileSync(source, text);
    writeFileSync(inputPath, input);
    symlinkSync("/dev", join(folder, "dev"));
    const files = [openSync(inputPath, "r"), openSync(outputPath, "w")];
    const words = language === "python" ? ["python3", "-I", "-X", "utf8", "-W", "ignore"] : [process.execPath];
    const { status, stderr } = spawnSync(words[0], [...words.slice(1), source],
        { cwd: folder, stdio: [...files, "pipe"], encoding: "utf8" });
    const output = readFileSync(outputPath, "utf8");
    files.forEach((file) => closeSync(file));
    rmSync(folder, { recursive: true });
    return { ending: "itself", exitStatus: status, output, errors: stderr };
}

/** The error's name and the program's innermost line, which are what src/language/ goes by. */
export function blame(language, errors) {
    const names = errors.match(/^[A-Z]?\w*Error\b/gm) ?? [];
    const lines = [...errors.matchAll(/solution\.\w+(?:", line |:)(\d+)/g)].map(([, line]) => Number(line));
    return language === "python" ? [names.at(-1), lines.at(-1)] : [names[0], lines[0]];
}

export async function assertAsNative(tab, source, input) {
    const facts = ({ ending = "itself", exitStatus = 1, output = "", obstacle, diagnostics, errors }) => {
        const [name, line] = blame(source.language, diagnostics ?? errors);
        return { ending: obstacle ?? ending, exitStatus, output, name, line: name && line };
    };
    assert.deepEqual(facts(await tab.run(source, input)), facts(runNatively(source, input)));
}
