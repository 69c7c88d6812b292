// The rest of the idioms, against the real Node and Python, and programs that do their worst.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { BROWSER, RunnerTab } from "./runner_tab.mjs";
import { assertAsNative, BUILDERS, runNatively } from "./script_checks.mjs";
import { INPUT, NODE, PYTHON, QUICK_COUNT } from "./script_idioms.mjs";

const tab = new RunnerTab();
before(() => tab.start(BUILDERS));
after(() => tab.stop());

for (const [language, idioms] of [["node", NODE], ["python", PYTHON]]) {
    for (const [name, text] of Object.entries(idioms).slice(QUICK_COUNT)) {
        test(`${language}: ${name}`, () => assertAsNative(tab, { language, text }, INPUT));
    }
}

/** Language, program, its seconds, and the endings that it may have. */
const UNRULY = {
    "a queue without end": ["node", "const q = []; for (;;) q.push([1, 2]);", 60, /memory/],
    "a queue of copies": ["node", `const board = Array.from({ length: 300 }, () => Array(300).fill(0)), q = [];
        for (;;) q.push({ board: board.map((row) => row.slice()) });`, 60, /memory/],
    "a huge table": ["node", "Array.from({ length: 1e5 }, () => Array(1e5).fill(0))", 60, /memory/],
    // Chromium loses the frame's whole process to this one. Firefox would take the machine's memory.
    ...BROWSER === "chromium" && { "a full heap": ["node",
        "const row = Array(1e6).fill(0.5), q = []; for (let i = 0; ; ) q[i++] = [...row];", 120, /memory/] },
    "a flood of errors": ["node", "for (;;) console.error('x'.repeat(1e5))", 1, /time/],
    "promises without end": ["node", "(async () => { for (;;) await 0; })()", 0.2, /time/],
    "a timer without end": ["node", "setInterval(() => 0, 1)", 0.2, /time/],
    "a caught flood": ["node", "for (;;) try { console.log('x'.repeat(999)); } catch {}", 20, /output/],
    "a list without end": ["python", "a = []\nwhile 1: a.append([0] * 1000)", 60, /memory/],
    "calls without end": ["python", "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()", 60, /memory/],
    "a caught loop": ["python", "while 1:\n try:\n  while 1: pass\n except: pass", 0.2, /time/],
    "one long operation": ["python", "print(sum(range(10**12)))", 0.2, /time/],
    "a long sleep": ["python", "import time\ntime.sleep(1000)", 0.2, /time/],
    "a process pool": ["python", "from multiprocessing import Pool\nPool().map(abs, [1])", 20, /feature/],
};

for (const [name, [language, text, seconds, endings]] of Object.entries(UNRULY)) {
    test(`${language}: the page outlives ${name}`, async () => {
        assert.match((await tab.run({ language, text }, "", { seconds })).ending, endings);
        const next = await tab.run({ language, text: language === "node" ? "console.log(1)" : "print(1)" });
        assert.equal(next.output, "1\n");
    });
}

test("a frame that is lost between two programs is not held against the second", async () => {
    const source = { language: "python", text: "print(1)" };
    await tab.run(source);
    await tab.page.evaluate(() => document.querySelector("iframe").remove());
    assert.equal((await tab.run(source)).output, "1\n");
});

test("what only another version or width allows is an obstacle", async () => {
    for (const [language, text, obstacle] of [
        ["python", "from ast import Num", "feature"],
        ["python", "import asyncore", "feature"],
        ["python", "import copy, itertools\ncopy.copy(itertools.count())", "feature"],
        ["python", "import struct\nstruct.pack('l', 2**40)", "width"],
        ["python", "import functools\nf = functools.cache(lambda n: n and f(n - 1))\nf(700)", "version"],
        ["node", "Buffer.alloc(1).writeUint8(1)", "feature"],
        ["node", "Buffer.alloc(1).latin1Slice()", "feature"],
    ]) {
        assert.equal((await tab.run({ language, text })).ending, obstacle, text);
    }
});

test("what needs a Python newer than 3.11 gets no verdict, and its line", async () => {
    for (const line of [`print(f"{" ".join("ab")}")`, `print(f"{'\\n'.join('ab')}")`, "type Row = list",
        "from itertools import batched", "heapq.heappush_max([], 1)"]) {
        const { obstacle, diagnostics } = await tab.run({ language: "python", text: `import heapq\n${line}` });
        assert.equal(obstacle, "version", line);
        assert.match(diagnostics, /solution\.py", line 2\n/);
    }
});

test("nothing that Node's everyday objects have is taken for a slip", async () => {
    const text = `const readline = require("readline"), lines = readline.createInterface(process.stdin);
        const objects = [console, process, require("fs"), readline, lines, process.stdin, process.stdout];
        const asked = require("fs").readFileSync(0, "utf8"), names = objects.map(() => []);
        objects.forEach((object, at) => {
            const all = asked ? JSON.parse(asked)[at] : [];
            for (let each = object; !asked && each !== Object.prototype; each = Object.getPrototypeOf(each))
                all.push(...Object.getOwnPropertyNames(each).filter((name) => name[0] !== "_"));
            names[at] = all.filter((name) => object[name] !== undefined);
        });
        console.log(JSON.stringify(names));`;
    const { output } = runNatively({ language: "node", text }, "");
    const found = JSON.parse((await tab.run({ language: "node", text }, output)).output);
    const lost = JSON.parse(output).flatMap((names, at) => names.filter((name) => !found[at].includes(name)));
    assert.deepEqual(lost, []);
});

test("a slip in a function is its own error", async () => {
    const harness = readFileSync("src/language/harnesses/harness.py", "utf8");
    for (const text of ["from collection import deque", "def solve(storage, requests): return 1"]) {
        const { ending, exitStatus } = await tab.run({ language: "python", text, harness }, "1\n");
        assert.deepEqual([ending, exitStatus], ["itself", 1], text);
    }
});

test("a time-out with much memory in use may be one of memory", async () => {
    for (const [language, text] of [
        ["python", "held = [0] * 80_000_000\nwhile True: pass"],
        ["node", `const held = [], start = Date.now();
            for (;;) while (held.length < Date.now() - start) held.push(new Uint8Array(1e5));`],
    ]) {
        assert.equal((await tab.run({ language, text }, "", { seconds: 3 })).ending, "memory", text);
    }
});
