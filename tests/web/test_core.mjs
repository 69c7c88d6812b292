// core.wasm by itself, held to the native tool. It needs no browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { puri } from "../browser/tab.mjs";

const [{ text: script }] = buildSync(
    { entryPoints: ["web/core/core_module.ts"], bundle: true, format: "esm", write: false }).outputFiles;
const { CoreModule } = await import(`data:text/javascript;base64,${btoa(script)}`);
const wasm = readFileSync(join(process.env.PURI_WEB ?? "build/web", "core.wasm"));
const core = await CoreModule.start(await WebAssembly.compile(wasm));
const slugs = core.call("problems").map((problem) => problem.slug);
const LANGUAGES = { ".c": "c", ".cpp": "c++", ".java": "java", ".py": "python", ".js": "node" };

function programs() {
    const under = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
    return [...under("tests/gallery"), ...under("src/problems").filter((path) => /_solution\./.test(path))]
        .filter((path) => extname(path) in LANGUAGES);
}

function inKorean(use) {
    core.call("set_locale", { locale: "ko" });
    const value = use();
    core.call("set_locale", { locale: "en" });
    return value;
}

test("gen and solve give the native bytes, for every shape of all 19", () => {
    assert.equal(slugs.length, 19);
    for (const slug of slugs) {
        const shapes = [...puri(["gen", slug, "--list"]).matchAll(/^(\S+) +(\d+)(?:\.\.(\d+))? /gm)];
        assert.ok(shapes.length >= 3);
        shapes.forEach(([, shape, least, most = least], seed) => {
            const isAtFullSize = process.env.PURI_THOROUGH || shape === "maximum";
            const size = Math.min(most, isAtFullSize ? Infinity : Number(least) + 20);
            const input = puri(["gen", slug, "--shape", shape, "--size", size, "--seed", seed]);
            assert.ok(core.call("generate", { slug, shape, seed, size }) === input, `${slug} ${shape}`);
            const { answer } = core.call("solve", { slug, input });
            assert.ok(answer === puri(["solve", slug], input), `${slug} ${shape}`);
        });
    }
});

test("the picture and the starters are the native ones, in both languages", () => {
    for (const slug of slugs) {
        const input = readFileSync(`examples/${slug}.in`, "utf8");
        const both = () => [core.call("explain", { slug, input }).picture, core.call("problem", { name: slug }).starters];
        for (const [locale, [picture, starters]] of [["en", both()], ["ko", inKorean(both)]]) {
            assert.ok(picture === puri(["explain", slug, "--html", "-", "--lang", locale], input), slug);
            for (const toolchain of ["c", "c++", "java", "python"]) {
                assert.equal(starters[toolchain],
                    puri(["show", slug, "--starter", "--toolchain", toolchain, "--lang", locale]));
            }
        }
    }
});

test("the JavaScript starter runs, and speaks the chosen language", () => {
    const { node } = core.call("problem", { name: "2665" }).starters;
    const run = spawnSync(process.execPath, ["-e", node], { input: "1\n1\n", encoding: "utf8" });
    assert.deepEqual([run.status, run.stdout], [0, "2\n"]);
    assert.match(inKorean(() => core.call("problem", { name: "forklift" })).starters.node,
        /function solution\(storage, requests\) {\n +\/\/ [가-힣]/);
});

test("a bad input gets a placed complaint, and one past the contest's bounds a note", () => {
    assert.deepEqual({ ...core.call("explain", { slug: "maze", input: "2\n11\n1x\n" }), message: "" },
        { message: "", line: 3, column: 2 });
    const input = `51\n${`${"1".repeat(51)}\n`.repeat(51)}`;
    const { answer, notes } = core.call("explain", { slug: "maze", input });
    assert.equal(answer, "0\n");
    assert.match(notes[0], /contest has no such input.*50/);
    assert.equal(core.call("solve", { slug: "forklift", input: '["AB","BA"], ["A"]\ud800' }).line, 1);
});

test("every program's language is recognised from its source alone", () => {
    for (const path of programs()) {
        const source = readFileSync(path, "utf8");
        assert.equal(core.call("recognise", { source, fileName: "" }), LANGUAGES[extname(path)], path);
    }
    assert.equal(core.call("recognise", { source: "#include <stdio.h>", fileName: "A.CPP" }), "c++");
    const node = 'const all = require("fs").readFileSync(0);\nconst [n] = input().split(" ");';
    assert.equal(core.call("recognise", { source: node, fileName: "" }), "node");
    for (const [language, source] of Object.entries({
        java: "public class Main { boolean more() { return in.readLine()!=null; } }",
        node: "function solution(storage) { var m = storage[0].length; return m; }",
        "c++": "class Solution { public: int f() { int *dp = new int[9]; return 0; } };",
        rust: "use std::io;\nfn main() {}",
        kotlin: "import java.util.*\nfun main() {}",
        go: "package main\nfunc main() {}",
        swift: "let n = Int(readLine()!)!\nprint(n)",
        csharp: "using System;\npublic class A { public int[] f() { return new int[] {}; } }",
    })) {
        assert.equal(core.call("recognise", { source, fileName: "" }), language);
    }
    assert.equal(core.call("recognise", { source: "3\n1 2 3\n", fileName: "in.txt" }), undefined);
});

test("a source saved as UTF-16 or with a byte-order mark reads as a clean one", () => {
    const source = "# 풀이\nprint(1)\n";
    for (const saved of [Buffer.from(`\ufeff${source}`, "utf16le"), Buffer.from(`\ufeff${source}`)]) {
        assert.equal(core.lend(saved, (bytes) => core.call("read_source", { bytes })), source);
    }
});

test("the inputs for Java are few and legal, and their outputs are checked", () => {
    for (const slug of slugs) {
        const { inputs } = core.call("trial_inputs", { slug });
        assert.equal(new Set(inputs).size, 5, slug);
        for (const input of inputs) {
            const { answer } = core.call("solve", { slug, input });
            const pasted = ` ${answer.replaceAll("\n", " \r\n")}`;
            assert.equal(core.call("check", { slug, input, output: pasted }).kind, "passed");
            const wrong = core.call("check", { slug, input, output: `${answer}7 7` });
            assert.deepEqual([wrong.verdict, wrong.expected.text], ["WA", answer]);
        }
    }
});

test("a drafted description gives samples, and says where an example does not fit", () => {
    const example = "3\n1 2 3\n";
    const { description } = core.call("draft", { example });
    const { inputs, misfit } = core.call("sample", { description, example });
    assert.equal(misfit, undefined);
    assert.ok(inputs.length >= 3);
    inputs.forEach((input) => assert.equal(core.call("sample", { description, example: input }).misfit, undefined));
    assert.equal(core.call("sample", { description, example: "3\n1 x 3\n" }).misfit.line, 2);
    assert.equal(core.call("sample", { description: "N:1..5\nA[M]:1..9\n", example }).line, 2);
});
