// Writes an uncaught error as Node does, whatever the engine, since src/language/ reads that form.
import { inspect } from "node-inspect-extracted";
import type { Obstacle } from "../runner";

const FRAMES_SHOWN = 10;
const LONGEST_QUOTE = 300;

/** SpiderMonkey's and JavaScriptCore's messages, and V8's for the same. */
const WORDINGS: [RegExp, string][] = [
    [/^too much recursion$/, "Maximum call stack size exceeded"],
    [/^can't access property Symbol\.iterator.* (undefined|null)$/, "$1 is not iterable"],
    [/^can't access property "?(.*?)"?(?:, .* is| of) (undefined|null)$/,
        "Cannot read properties of $2 (reading '$1')"],
    [/^(undefined|null) is not an object \(evaluating (.*)\)$/,
        "Cannot read properties of $1 ($2)"],
    [/^(.*) is (undefined|null)$/, "Cannot read properties of $2 ($1)"],
    [/^(undefined|null) has no properties$/, "Cannot read properties of $1"],
    [/^can't access lexical declaration ('.*') before initialization$/,
        "Cannot access $1 before initialization"],
    [/^invalid assignment to const .*/, "Assignment to constant variable."],
    [/^invalid array length$/, "Invalid array length"],
    [/^invalid BigInt syntax$/, "Cannot convert the string to a BigInt"],
    [/^BigInt division by zero$/, "Division by zero"],
    [/^can't convert BigInt to number$/, "Cannot mix BigInt and other types"],
    [/^can't convert (.*) to BigInt$/, "Cannot convert $1 to a BigInt"],
];

const OBSTACLES: [RegExp, Obstacle][] = [
    [/^(Range|Internal)Error: (Maximum call stack|too much recursion|too many .*arguments)/,
        "stack"],
    [/^(\w+: )?(out of memory|allocation size overflow|Array buffer allocation failed)/i, "memory"],
    [/^RangeError: (BigInt is too large|Maximum BigInt size)/, "memory"],
];

/** SpiderMonkey throws a string when it has no memory. */
export function obstacleOf(thrown: unknown): Obstacle | undefined {
    const words = thrown instanceof Error || typeof thrown === "string" ? String(thrown) : "";
    return OBSTACLES.find(([pattern]) => pattern.test(words))?.[1];
}

function headlineOf(error: Error): string {
    const [pattern, words] = WORDINGS.find(([each]) => each.test(error.message)) ?? [/^/, ""];
    const name = error.name === "InternalError" ? "RangeError" : error.name;
    const message = String(error.message).replace(pattern, words);
    return message === "" ? name : `${name}: ${message}`;
}

/** The program's own, innermost first. Its first line is the second of what was compiled. */
function framesOf(error: Error): { name: string; line: number; column: number }[] {
    const frames = /^(?: +at (?:async |new )?(?:(\S+).* \()?|(.*)@)\/solution\.js:(\d+):(\d+)/gm;
    return [...String(error.stack).matchAll(frames)]
        .map(([, v8, other, line, column]) => ({
            name: (v8 ?? other ?? "").replace(/^(Object\.)?eval$|.*[<*].*|.*\//, ""),
            line: Number(line) - 1,
            column: Number(column),
        }))
        .filter((frame) => frame.line > 0);
}

export function quoteLine(text: string, line: number, column: number): string {
    const code = text.split(/\r\n?|[\n\u2028\u2029]/)[line - 1] ?? "";
    const mark = `${code.slice(0, column - 1).replace(/[^\t]/g, " ")}^`;
    return `/solution.js:${line}\n${code.length > LONGEST_QUOTE ? "" : `${code}\n${mark}\n`}`;
}

export function reportOf(thrown: unknown, text: string): string {
    if (!(thrown instanceof Error)) {
        return `Uncaught ${inspect(thrown)}\n`;
    }
    // What comes after the last line is the wrapper's.
    const lineCount = text.split("\n").length;
    const frames = framesOf(thrown).filter(({ line }) => line <= lineCount).slice(0, FRAMES_SHOWN);
    const quote = frames[0] ? quoteLine(text, frames[0].line, frames[0].column) : "/harness.js:1\n";
    const calls = frames.map(({ name, line, column }) => {
        const place = `/solution.js:${line}:${column}`;
        return `    at ${name === "" ? place : `${name} (${place})`}\n`;
    });
    return `${quote}\n${headlineOf(thrown)}\n${calls.join("")}`;
}
