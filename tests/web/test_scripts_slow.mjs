// Every idiom, against the real Node and Python.
import { after, before, test } from "node:test";
import { RunnerTab } from "./runner_tab.mjs";
import { assertAsNative, BUILDERS } from "./script_checks.mjs";
import { INPUT, NODE, PYTHON, QUICK_COUNT } from "./script_idioms.mjs";

const tab = new RunnerTab();
before(() => tab.start(BUILDERS));
after(() => tab.stop());

for (const [language, idioms] of [["node", NODE], ["python", PYTHON]]) {
    for (const [name, text] of Object.entries(idioms).slice(QUICK_COUNT)) {
        test(`${language}: ${name}`, () => assertAsNative(tab, { language, text }, INPUT));
    }
}
