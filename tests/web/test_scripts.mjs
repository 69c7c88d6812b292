// The Python and JavaScript runners: the commonest idioms, and each way in which a run can end.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { RunnerTab } from "./runner_tab.mjs";
import { assertAsNative, BUILDERS } from "./script_checks.mjs";
import { INPUT, NODE, PYTHON, QUICK_COUNT } from "./script_idioms.mjs";

/** Reads a word, and does what it says. Any other word is printed with a count of the runs. */
const OBEDIENT = {
    node: `const word = require('fs').readFileSync(0, 'utf8');
        const deep = (n) => n && deep(n - 1) + 1, held = [];
        while (word === 'time');
        while (word === 'output') console.log('x'.repeat(999));
        while (word === 'memory') held.push(new Float64Array(1e8));
        try { if (word === 'stack') deep(1e6); } catch { console.log('hidden'); }
        if (word === 'feature') require('child_process').execSync('true');
        runs = (globalThis.runs ?? 0) + 1;
        console.log(word, runs);`,
    python: `import array, math, os, sys
word = input()
sys.setrecursionlimit(10**7)
deep = lambda n: n and sum(deep(n - 1) for _ in 'a')
while word == 'time': pass
while word == 'output': print('x' * 999)
if word == 'memory': held = [0] * 200_000_000
if word == 'stack': deep(10**5)
if word == 'feature': os.fork()
if word == 'width': array.array('l', [2**40])
math.runs = getattr(math, 'runs', 0) + 1
print(word, math.runs)`,
};
const FUNCTIONS = {
    node: ["js", "globalThis.puriFunction = (rows, requests) => (console.log(requests), rows.length);"],
    python: ["py", "def solution(storage, requests):\n    print(requests)\n    return len(storage)"],
};

const tab = new RunnerTab();
before(() => tab.start(BUILDERS));
after(() => tab.stop());

for (const [language, idioms] of [["node", NODE], ["python", PYTHON]]) {
    const obedient = { language, text: OBEDIENT[language] };

    for (const [name, text] of Object.entries(idioms).slice(0, QUICK_COUNT)) {
        test(`${language}: ${name}`, () => assertAsNative(tab, { language, text }, INPUT));
    }

    test(`${language}: every ending is told apart, and leaves nothing behind`, async () => {
        const endings = ["output", "memory", "stack", "feature", ...language === "python" ? ["width"] : []];
        const runs = await tab.runEach(obedient, endings.flatMap((each) => [each, "a"]), { isWarm: true });
        assert.deepEqual(runs.map(({ ending, output }) => ending === "itself" ? output : ending),
            endings.flatMap((each) => [each, "a 1\n"]));
        assert.equal(runs[0].output.length, (1 << 20) + 1);
    });

    test(`${language}: an endless loop is stopped`, async () => {
        assert.equal((await tab.run(obedient, "time", { seconds: 0.1, isWarm: true })).ending, "time");
        assert.equal((await tab.run(obedient, "time", { abortAfter: 50 })).ending, "request");
    });

    test(`${language}: a function's answer is apart from what it prints`, async () => {
        const [extension, text] = FUNCTIONS[language];
        const harness = readFileSync(`src/language/harnesses/harness.${extension}`, "utf8")
            .replaceAll("PURI_FUNCTION", "solution");
        const { output, printed } =
            await tab.run({ language, text, harness }, '["AB","BA"]\n["A"]\n', { inquires: true });
        assert.deepEqual([output, printed.replaceAll(" ", "")], ["2\n", "['A']\n"]);
    });
}

test("python: what is left of a watched input is told", async () => {
    const runs = await tab.runEach({ language: "python", text: "for _ in range(int(input())): input()" },
        ["1\na\nb\nc\nd\n", "2\na\nb\nc\nd\n"], { watchedAt: 5 });
    assert.deepEqual(runs.map(({ unread }) => unread), [6, 4]);
});

test("python: the inquiry finds an obstacle that the run hides", async () => {
    const text = `import array
class Cell:
    def __hash__(self): return hash((1, 2))
word = input()
try: word == 'array' and array.array('l', [2**40])
except: pass
print({hash((1, 2)) if word == 'hash' else Cell()})`;
    const runs = await tab.runEach({ language: "python", text }, ["array", "hash", "cell"], { inquires: true });
    assert.deepEqual(runs.map(({ ending, obstacle }) => [ending, obstacle]),
        [["itself", "width"], ["itself", "width"], ["itself", undefined]]);
});
