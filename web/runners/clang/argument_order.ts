// GCC evaluates a call's arguments from the last, and Clang from the first. Where that can matter,
// the arguments are evaluated before the call, in GCC's order.
import type { Code } from "./code";

/** Those of the library whose results depend on their order. */
const READERS = ["getchar", "get", "strtok"];
const KEYWORDS = "if|for|while|switch|return|else|sizeof";

/** Where `rows[i].push` begins, given its last name. */
function startOfCallee(code: Code, name: number): number {
    let at = name;
    while (code.is(at - 1, ".|->|::") && code.is(at - 2, "<word>|]")) {
        at = code.past(at - 2, "]", -1);
    }
    return at;
}

function reorderCall(code: Code, open: number, isC: boolean, definitions: number[]): void {
    const name = code.is(open - 1, ">") ?
        code.find("<word> <", Math.max(0, open - 9), open).at(-1) ?? 0 : open - 1;
    const start = startOfCallee(code, name);
    const isDeclaration = code.is(start - 1, "<word>|>") && !code.is(start - 1, KEYWORDS);
    if (isDeclaration || code.is(name, KEYWORDS) || code.is(start - 1, ".|->|::") ||
        code.has("(|++|--", start, open - 1) || code.has(`define ${code.word(name)}`)) {
        return;
    }
    const ownCall = `${[...definitions.map((at) => code.word(at)), ...READERS].join("|")} (`;
    const definition = definitions.find((at) => code.word(at) === code.word(name));
    const parameters = definition === undefined ? [] : code.items(definition + 1);
    const all = code.items(open).map(([first, last], index) => ({
        first, last, value: `__puri_${first}`,
        calls: code.has(ownCall, first, last),
        isCopied: isC || code.word(name).endsWith("printf") ||
            index in parameters && !code.has("&|&&", ...parameters[index] as [number, number]),
    }));
    const moved = all.filter(({ first, last, calls, isCopied }) => !code.is(first, "{|[") &&
        (calls || code.has(isCopied ? "<word>" : "+|-|/|%", first, last))).reverse();
    if (moved.length < 2 || !moved.some(({ calls }) => calls)) {
        return;
    }
    const values = moved.map(({ first, last, value }) => {
        const text = code.cut(first, last);
        code.respell(first, isC ? value : `(decltype(${value}) &&)${value}`);
        return isC ? `__auto_type ${value} = ${text};` : text;
    });
    const taken = moved.map(({ value, isCopied }) => `auto ${isCopied ? "" : "&&"}${value}`);
    code.wrap(start, code.partner(open),
        isC ? `({ ${values.join(" ")} ` : `[&](${taken}) -> decltype(auto) { return `,
        isC ? "; })" : `; }(${values})`);
}

/** It may not compile. */
export function inOrderOfGcc(written: Code, isC: boolean): Code {
    const code = written.copy();
    const definitions = code.definitions();
    // The calls within a call come first.
    for (const at of code.find("<word>|> (").reverse()) {
        reorderCall(code, at + 1, isC, definitions);
    }
    return code;
}
