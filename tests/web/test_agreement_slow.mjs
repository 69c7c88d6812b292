// The tool and the page's runners, side by side on accepted programs: as they are, and with a slip.
// PURI_PROGRAMS names a folder with a folder to a problem, which holds NAME.in, NAME.ans and programs.
// Verdicts are added to the file BROWSER.jsonl there as they come, and a later run goes on from it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { test } from "node:test";
import { codeOf, RUNNABLE } from "./hunter.mjs";
import { BROWSER, RunnerTab } from "./runner_tab.mjs";
import { BUILDERS } from "./script_checks.mjs";
import { withSlip } from "./slips.mjs";

const FOLDER = process.env.PURI_PROGRAMS ?? process.exit(77);
const RECORD = join(FOLDER, `${BROWSER}.jsonl`);
const UNJUDGED = "cannot be judged here";
/** For each example, before the page scales it as it does any limit. */
const SECONDS = 3;

/** The page takes C++20 where C++17 will not do, and the tool asks to be told. */
function verdictOfTool(path, { text }, options = []) {
    const scratch = mkdtempSync(join(tmpdir(), "puri-"));
    const source = join(scratch, `solution${extname(path)}`);
    writeFileSync(source, text);
    const { stdout } = spawnSync(process.env.PURI ?? "build/puri", ["judge", "--json", "--time",
        String(SECONDS), "--tests", dirname(path), ...options, source], { encoding: "utf8" });
    rmSync(scratch, { recursive: true });
    return stdout.includes("--toolchain c++20") && options.length === 0 ?
        verdictOfTool(path, { text }, ["--toolchain", "c++20"]) : JSON.parse(stdout).verdict;
}

/** Runs in the page. A failure stands unless its sanitized run finds that the browser may be why. */
async function judgeInPage(code, examples, seconds) {
    const { signal } = new AbortController();
    const program = await window.builders[code.language](code, window.host, signal);
    if (!program.run) {
        return { ending: program.obstacle ?? "CE", said: program.diagnostics };
    }
    const allowance = { seconds: seconds * program.slowdown * (program.facts.handicap ?? 1),
        memoryBytes: 1 << 28, outputBytes: 1 << 20 };
    const wordsOf = (text) => text.trim().split(/\s+/).join(" ");
    try {
        for (const { input, answer } of examples) {
            const bytes = new TextEncoder().encode(input);
            const run = await program.run(bytes, allowance, false, signal);
            const hasCrashed = run.signal !== 0 || run.exitStatus !== 0;
            if (run.ending !== "itself") {
                return { ending: run.ending, said: run.errors };
            }
            if (hasCrashed || wordsOf(new TextDecoder().decode(run.output)) !== wordsOf(answer)) {
                const { ending, errors } = await program.runVariant("sanitized", bytes, allowance, signal);
                const stands = ["itself", "time", "output"].includes(ending);
                return { ending: !stands ? ending : hasCrashed ? "RE" : "WA", said: errors };
            }
        }
        return { ending: "AC", said: "" };
    } finally {
        program.close();
    }
}

async function verdictOfPage(tab, path, code) {
    const read = (name) => readFileSync(join(dirname(path), name), "utf8");
    const examples = readdirSync(dirname(path)).filter((name) => name.endsWith(".in")).sort()
        .map((name) => ({ input: read(name), answer: read(name.replace(/in$/, "ans")) }));
    const { ending, said } = await tab.page.evaluate(judgeInPage, code, examples, SECONDS);
    const page = /^[A-Z]/.test(ending) ? ending : { time: "TLE", output: "OLE" }[ending] ?? UNJUDGED;
    return { page, said: `${ending}: ${said.slice(0, 500)}` };
}

/** In an order that mixes languages and authors, so that a part of a run is a sample. */
function allTrials() {
    const hashOf = (name) => createHash("sha256").update(name).digest().readUInt32BE();
    const untouched = readdirSync(FOLDER, { recursive: true }).filter((name) => extname(name) in RUNNABLE)
        .sort((a, b) => hashOf(a) - hashOf(b)).map((name) => ({ name, code: codeOf(join(FOLDER, name)) }));
    const slipped = untouched.map(({ name, code }) => ({ name, ...withSlip(code, hashOf(name)) }));
    return [...untouched, ...slipped.filter(({ code }) => code)];
}

function recorded() {
    appendFileSync(RECORD, "");
    return readFileSync(RECORD, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

test("the tool and the page give the same verdicts", async (context) => {
    const done = new Set(recorded().map(({ name, slip }) => name + slip));
    const tab = new RunnerTab();
    context.after(() => tab.stop());
    await tab.start({ ...BUILDERS, "c": ["clang", "buildCompiled"], "c++": ["clang", "buildCompiled"] });
    for (const { name, slip, code } of allTrials().filter((each) => !done.has(each.name + each.slip))) {
        const path = join(FOLDER, name);
        const result = { name, slip, tool: verdictOfTool(path, code), ...await verdictOfPage(tab, path, code) };
        appendFileSync(RECORD, `${JSON.stringify(result)}\n`);
    }
    const results = recorded();
    const untouched = results.filter(({ slip }) => !slip);
    const unjudgedIn = (group) => group.filter(({ page }) => page === UNJUDGED).length;
    const differing = results.filter(({ tool, page }) => page !== tool && page !== UNJUDGED);
    for (const [kind, group] of [["untouched", untouched], ["with a slip", results.filter(({ slip }) => slip)]]) {
        context.diagnostic(`${kind}: ${group.length}, of which ${unjudgedIn(group)} ${UNJUDGED} ` +
            `and ${group.filter((each) => differing.includes(each)).length} differ`);
    }
    assert.deepEqual(differing, []);
    assert.ok(untouched.length >= 500 && unjudgedIn(untouched) <= 0.02 * untouched.length);
});
