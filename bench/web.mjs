// Measures the built page beside the native tool, and prints Markdown. BROWSER picks the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { puri } from "../tests/browser/tab.mjs";
import { codeOf, Hunter } from "../tests/web/hunter.mjs";
import { FOLDER } from "../tests/web/visitor.mjs";

const WRONG = [
    "fire-escape/WA_only_one_fire.c",
    "robots/WA_later_crash.cpp",
    "median/WA_repeats_dropped.cpp",
    "maze/WA_right_and_down.py",
    "sushi/WA_coupon_needs_a_plate.py",
    "wall-break/WA_one_mark_per_cell.js",
];
const RIGHT = ["AC_relaxation.c", "AC_deque.py", "AC_layers.js"];
const SMALL_MAZES = 'n:1..8\ngrid n n "10" corners "1"\n';

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const whole = (value) => Math.round(value).toLocaleString("en");

function table(title, first, ...headings) {
    console.log(`\n## ${title}\n`);
    row(first, ...headings);
    row("---", ...headings.map(() => "--:"));
}

/** All that the server was asked for, the service worker's store included. */
async function measureDownload({ site, visitor }) {
    await visitor.page.evaluate(async () => void await navigator.serviceWorker.ready);
    const base = new URL(site.url).pathname;
    const names = new Set(site.requests.filter((path) => path.startsWith(base))
        .map((path) => path.slice(base.length) || "index.html"));
    const sizes = [...names].map((name) => [name, gzipSync(readFileSync(join(FOLDER, name))).length]);
    table("Before a language is loaded", "File", "Gzipped KB");
    sizes.sort((one, other) => other[1] - one[1]).forEach(([name, size]) => row(name, whole(size / 1000)));
    const all = sizes.reduce((sum, [, size]) => sum + size, 0);
    row("All", whole(all / 1000));
    assert.ok(all < 800_000, "a first visit must stay under 800 KB");
}

async function measureCounterexamples(hunter) {
    table("Seconds from a compiled program to its result", "Program", "Browser", "Native", "Ratio");
    for (const name of WRONG) {
        const [slug, path] = [name.split("/")[0], join("tests/gallery", name)];
        const { verdict, seconds } = await hunter.hunt({ slug }, codeOf(path));
        const native = JSON.parse(puri(["hunt", slug, "--json", path]));
        assert.deepEqual([verdict, native.verdict], ["WA", "WA"]);
        row(name, seconds.toFixed(2), native.seconds.toFixed(2), `${(seconds / native.seconds).toFixed(1)}×`);
    }
}

async function measureRates(hunter) {
    table("Cases a second, on mazes", "Program", "Up to 8×8", "Up to full size");
    for (const name of RIGHT) {
        const rates = [];
        for (const problem of [{ description: SMALL_MAZES, example: "" }, { slug: "maze" }]) {
            const { reasons } = await hunter.hunt(problem, codeOf(join("tests/gallery/maze", name)));
            const [, cases, seconds] = reasons[0].replaceAll(",", "").match(/(\d+) in ([\d.]+) s/);
            rates.push(whole(cases / seconds));
        }
        row(name, ...rates);
    }
}

const hunter = new Hunter();
try {
    await hunter.start();
    await measureDownload(hunter);
    await measureCounterexamples(hunter);
    await measureRates(hunter);
} finally {
    await hunter.stop();
}
