// A described function is called in each of the page's languages.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Hunter } from "./hunter.mjs";

const description = "function\nlet n:1..20\nprices[n]:1..100\nmost:1..100\n";
const reference = { language: "node", text: "var cheap = function(prices, most) { return prices.filter((p) => p <= most); };" };
// Each wrongly leaves out a price that is just the most.
const WRONG = {
    "node": "const solution = (prices, most) => prices.filter((p) => p < most);",
    "python": `class Solution:
        def cheap(self, prices: List[int], most: int): return [p for p in prices if p < most]`,
    "c++": `class Solution { public: vector<long> cheap(vector<long> &prices, int most) {
        vector<long> kept;
        for (long p : prices) if (p < most) kept.push_back(p);
        return kept; } };`,
    "c": `int *cheap(int *prices, int size, long most, int *returnSize) {
        *returnSize = 0;
        for (int i = 0; i < size; i++) if (prices[i] < most) prices[(*returnSize)++] = prices[i];
        return prices; }`,
};

const hunter = new Hunter();
before(() => hunter.start());
after(() => hunter.stop());
const hunt = (language, text) => hunter.hunt({ description, reference }, { language, text });

for (const [language, text] of Object.entries(WRONG)) {
    test(`${language}: the counterexample is the least arguments`, async () => {
        const result = await hunt(language, text);
        assert.deepEqual([result.verdict, result.counterexample], ["WA", "[1]\n1\n"], result.reasons.join());
    });
}

test("a source with no function is told so", async () => {
    assert.match((await hunt("python", "print(1)")).reasons.join(), /does not define the function/);
});
