// Programs whose verdicts are known get them in a browser, or are said to be beyond it.
// With PURI_THOROUGH it takes them all, and the solutions that `show` prints; ONLY picks by name.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { puri } from "../browser/tab.mjs";
import { codeOf, Hunter, RUNNABLE } from "./hunter.mjs";

const SAMPLE = [
    "robots/WA_later_crash.cpp",
    "forklift/WA_corner_contact.js",
    "forklift/AC_debug_prints.py",
    "crane/WA_third_ball.py",
    "maze/PE_leading_space.py",
    "median/RE_empty_heap.py",
];

function galleryPrograms() {
    return readdirSync("tests/gallery", { recursive: true }).sort()
        .filter((name) => /\/[A-Z]+_/.test(name) && extname(name) in RUNNABLE)
        .map((name) => ({ name, slug: name.split("/")[0], verdict: name.match(/\/([A-Z]+)_/)[1],
            code: codeOf(join("tests/gallery", name)) }));
}

function shownSolutions() {
    return readdirSync("tests/gallery").flatMap((slug) => ["c", "c++", "python"].map((language) =>
        ({ name: `${slug}/solution in ${language}`, slug, verdict: "AC",
            code: { language, text: puri(["show", slug, "--solution", "--toolchain", language]) } })));
}

const programs = process.env.PURI_THOROUGH
    ? [...galleryPrograms(), ...shownSolutions()].filter(({ name }) => name.match(process.env.ONLY))
    : SAMPLE.map((wanted) => galleryPrograms().find(({ name }) => name === wanted));
const hunter = new Hunter();
const folder = mkdtempSync(join(tmpdir(), "puri-"));
const caught = [];
const unjudged = [];

before(() => hunter.start());
after(async () => {
    await hunter.stop();
    rmSync(folder, { recursive: true });
});

/** The same program must fail on the same input under the native judge. */
function nativeVerdict({ slug, code }, input) {
    const source = join(folder, `solution${Object.keys(RUNNABLE).find((key) => RUNNABLE[key] === code.language)}`);
    writeFileSync(source, code.text);
    writeFileSync(join(folder, "bug.in"), input);
    return JSON.parse(puri(["judge", slug, "--json", "--input", join(folder, "bug.in"), source])).verdict;
}

for (const program of programs) {
    test(program.name, async (context) => {
        const result = await hunter.hunt({ slug: program.slug }, program.code);
        const said = [result.heading, ...result.reasons].join(" ");
        context.diagnostic(`${result.verdict ?? result.kind}: ${said.slice(0, 200)}`);
        if (result.kind === "unjudged") {
            unjudged.push(program);
            return;
        }
        // A right answer by luck is what the native judge sees of these, without its sanitizer.
        const isRight = ["AC", "SANITIZE"].includes(program.verdict);
        assert.equal(result.verdict ?? result.kind, isRight ? "passed" : program.verdict, said);
        if (program.verdict === "WA") {
            assert.equal(nativeVerdict(program, result.counterexample), "WA");
            caught.push(program);
        }
    });
}

test("nine in ten wrong answers are caught", (context) => {
    const wrong = programs.filter(({ verdict }) => verdict === "WA");
    context.diagnostic(`${caught.length} of ${wrong.length}`);
    assert.ok(caught.length >= 0.9 * wrong.length);
});

test("eight in ten right programs pass", (context) => {
    const right = programs.filter(({ verdict }) => verdict === "AC");
    const passed = right.filter((program) => !unjudged.includes(program));
    context.diagnostic(`${passed.length} of ${right.length}`);
    assert.ok(passed.length >= 0.8 * right.length);
});
