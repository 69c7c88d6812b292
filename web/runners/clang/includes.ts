// Every C++ program here has the whole library. These tell what it would have with GCC.
import { codeOf, definedFunctions } from "./source_edits";

const STREAMS = "iostream|[if]stream|sstream|string";

/** For a part of the library, the headers that bring it in, if there are others than its own. */
const BRINGERS: Record<string, string> = {
    "cstring": "cstring|string\\.h",
    "string": STREAMS,
    "minmax": `${STREAMS}|algorithm|vector|deque|queue|stack|list|map|set`,
    "math": "cmath|math\\.h|complex|random|valarray",
    "numeric": "numeric|random",
};

export function includes(text: string, part: string): boolean {
    const headers = BRINGERS[part] ?? `c?${part}(\\.h)?`;
    const code = codeOf(text);
    return [...text.matchAll(new RegExp(`#\\s*include\\s*[<"](${headers}|bits/std.*)[>"]`, "g"))]
        .some(({ index }) => code[index] === "#");
}

/** In C++ the library's template would be the better match for most calls. */
const OVERLOADED = {
    math: "a?(sin|cos|tan)h?|atan2|exp2?|log(2|10|b)?|pow|sqrt|cbrt|hypot|ceil|floor|l*round|" +
        "trunc|f(abs|mod|max|min)|remainder",
    numeric: "gcd|lcm|accumulate|reduce|partial_sum",
};

/** In C the library would call the program's function in place of its own. */
const CALLED_BACK = {
    unistd: "readv?|writev?|close",
    cstring: "strn?len|strc?spn|memchr",
};

/** The functions that a program defines, whose namesakes GCC would keep out of their way. */
export function hiddenNamesakes(text: string, isC: boolean): string[] {
    const defined = definedFunctions(text);
    return Object.entries(isC ? CALLED_BACK : OVERLOADED)
        .filter(([part]) => !includes(text, part))
        .flatMap(([, names]) => defined.filter((name) => new RegExp(`^(${names})$`).test(name)));
}
