// The help that stands beside a description: a line to copy for each thing that statements say.
import { element } from "./dom";
import type { Label } from "./labels";
import { currentLocale, say } from "./wording";

const SYNTAX: [string, Label][] = [
    ["N:1..100,000 K:1..N", "syntaxNumbers"],
    ["A[N]:-10^9..10^9", "syntaxList"],
    ['grid R C ".#JF" once "J"', "syntaxGrid"],
    ['grid R C "01" spaced', "syntaxSpaced"],
    ["repeat R\n  A[C]:-1..1\nend", "syntaxTable"],
    ['require count(A, 1) >= 1\nrequire count(grid, "1") <= 9', "syntaxCount"],
    ["repeat N\n  X:1..9 Y:1..9\nend", "syntaxRepeat"],
    ["P[N]:1..N distinct", "syntaxOrder"],
    ["S:[a-z]{1,100} T:[01]{N}", "syntaxWord"],
    ["D:N|E|S|W", "syntaxChoice"],
    ['either\n  "push" X:1..100\nor\n  "pop"\nend', "syntaxEither"],
    ["graph N M connected W:1..99\ntree N", "syntaxGraph"],
    ["require sum(N) <= 2e5", "syntaxRequire"],
];

export function syntaxList(): HTMLElement {
    return element("dl", "", ...SYNTAX.flatMap(([lines, meaning]) =>
        [element("dt", "", lines), say(element("dd"), meaning)]));
}

/** web/manual.mjs writes it. */
export function manualAddress(): string {
    return `manual/formats${currentLocale() === "ko" ? ".ko" : ""}.html`;
}
