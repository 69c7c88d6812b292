// C and C++ in the browser: each kind of ending, once. test_clang_slow.mjs has the breadth.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { RunnerTab } from "./runner_tab.mjs";

const tab = new RunnerTab();
before(() => tab.start({ "c": ["clang", "buildCompiled"], "c++": ["clang", "buildCompiled"] }));
after(() => tab.stop());

const c = (text) => ({ language: "c", text: `#include <stdio.h>\n${text}` });

test("a C program ends as it would on Linux, or names the obstacle", async () => {
    const [right, wide, status, division, overrun, deep, endless] = await tab.runEach(c(`
        int table[3000][3000], few[5];
        int down(int n) { if (n) { down(n - 1); putchar('.'); } return n; }
        int main() {
            long kind, n;
            scanf("%ld %ld", &kind, &n);
            if (kind == 1) { table[n][n] = 7; printf("%d %ld", table[2999][n], n * n * n * n); }
            if (kind == 2) printf("%zu", sizeof(int) << n);
            if (kind == 3) return n;
            if (kind == 4) printf("%ld", kind / n);
            if (kind == 5) few[n] = 1;
            if (kind == 6) down(n);
        }`), ["1 2999", "2 31", "3 259", "4 0", "5 5", "6 1000000", "6 -1"], { inquires: true });
    assert.deepEqual([right.ending, right.output, right.obstacle],
        ["itself", `7 ${2999 ** 4}`, undefined]);
    assert.equal(wide.obstacle, "width");
    assert.deepEqual([status.exitStatus, status.signal], [3, 0]);
    assert.deepEqual([division.signal, division.obstacle], [8, undefined]);
    assert.match(division.findings, /^solution\.c:11:\d+: runtime error: division by zero/);
    assert.equal(overrun.obstacle, undefined);
    assert.match(overrun.findings, /^solution\.c:12:\d+: runtime error: index 5 out of bounds/);
    assert.deepEqual([deep.ending, deep.output.length], ["itself", 1000000]);
    assert.equal(endless.ending, "stack");
    assert.match(endless.errors, / solution\.c:4\n/);
});

test("a local with no value is named, if the outcome rests on it", async () => {
    const [harmless, scalar, array] = await tab.runEach(c(`int main() { int n, unused, seen[3];
        int total;
        scanf("%d", &n); printf("%d", n == 1 ? total : n == 2 ? seen[n] : 0); }`),
    ["0", "1", "2"], { inquires: true });
    assert.equal(harmless.findings, undefined);
    assert.match(scalar.findings, /^solution\.c:3: .*'total' is used uninitialized/);
    assert.match(array.findings, /^solution\.c:2: .*'seen' is used uninitialized/);
});

test("an endless loop is stopped, and the next case runs", async () => {
    const [endless, next] = await tab.runEach(c(`int main() { if (getchar() == 'a') for (;;); puts("b"); }`),
        ["a", "b"], { seconds: 0.5 });
    assert.deepEqual([endless.ending, next.output], ["time", "b\n"]);
});

test("only what GCC refuses too is a compile error", async () => {
    assert.deepEqual(await tab.run(c("int main() { int n\n}")),
        { diagnostics: "solution.c:2:19: error: expected ';' at end of declaration\n" });
    const nested = await tab.run(c("int main() { int one() { return 1; } return one(); }"));
    assert.equal(nested.obstacle, "feature");
});

test("a C++ function has GCC's library, and its prints are apart from its answer", async () => {
    const harness = readFileSync("src/language/harnesses/harness.cpp", "utf8");
    const text = `#include <bits/stdc++.h>
        using namespace std;
        int solution(vector<string> storage, vector<string> requests) {
            cout << "seen";
            return __gcd(12, 18) * __lg(1024) + storage.at(requests.size()).size();
        }
        void puri_call() { puri_harness::call((void (*)(vector<string>, vector<string>))0, solution); }`;
    const [right, thrown] = await tab.runEach({ language: "c++", text, harness },
        ['["AB","CD"]\n["A"]\n', '["AB","CD"]\n["A","B"]\n'], { inquires: true });
    assert.deepEqual([right.output, right.printed], ["62\n", "seen"]);
    assert.deepEqual([thrown.signal, thrown.obstacle], [6, undefined]);
    assert.match(thrown.findings, /instance of 'std::out_of_range'[^]* solution\.cpp:5\n/);
});
