// Edits for the checked build, which bring out faults that WebAssembly would hide.
import type { Token } from "../runner";
import type { Code } from "./code";

const PLAIN_TYPES = "bool|char|short|int|long|signed|unsigned|float|double|size_t|int64_t|ll";

/** Whether a statement of a function can begin here, and not a global or a member. */
function isInFunction(code: Code, start: number): boolean {
    let at = start - 1;
    while (at >= 0 && code.partner(at) <= at) {
        at = code.partner(at) - 1;
    }
    return code.is(at - 1, "for (") || code.is(at - 1, ")|else|do|const|{|}|; {");
}

/** Lets a run choose whether locals that are given no value start as garbage. Returns those. */
export function watchUnset(code: Code): Token[] {
    const unset: Token[] = [];
    const starts = code.find(`;|{|}|( ${PLAIN_TYPES}`).filter((at) => isInFunction(code, at + 1));
    for (const start of starts) {
        const first = code.past(start + 1, PLAIN_TYPES);
        // Each name follows the type or a comma, up to the statement's end.
        for (let at = first; at in code.tokens && code.partner(at) >= at && !code.is(at, ";");
            at = code.partner(at) + 1) {
            const end = code.past(at + 1, "[");
            if ((at === first || code.is(at - 1, ",")) && code.is(at, "<word>") &&
                code.is(end, ",|;")) {
                const soil = `__puri_soil(${code.spelling(at)}, ${unset.length})`;
                code.wrap(end, end, `, *__puri_unset${at} = ${soil}`, "");
                unset.push(code.tokens[at] as Token);
            }
        }
    }
    return unset;
}

/** A block for pointers that is counted in ints is half as large as it must be on Linux. */
export function shrinkPointerBlocks(code: Code): void {
    for (const at of code.find("malloc|calloc (")) {
        const isForPointers = code.is(at - 3, "* * )") || code.is(at - 4, "* * <word> =") ||
            code.is(at - 3, ";|{|} <word> =") && code.has(`* * ${code.word(at - 2)}`);
        if (isForPointers) {
            code.find("sizeof ( int )", at, code.partner(at + 1))
                .forEach((size) => code.respell(size + 2, "short"));
        }
    }
}
