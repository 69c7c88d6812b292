// Edits a source that GCC would take otherwise, by what the compiler's messages tell about it.
import { type Code, OWN_PREFIX } from "./code";
import { type Diagnostic, INTEGER_BYTES, mismatchOf } from "./diagnostics";
import { headerOf } from "./library_parts";

/** Built into Clang, or in a library. A harness calls `solution`, which must keep its name. */
const TAKEN_NAMES = [
    /^(\S+) error: redefinition of '(?<name>\w+)' as diff[^]*^\1 note: previous definition/m,
    /^wasm-ld: error: (\w+ \w+ mismatch|duplicate symbol): (?!solution$)(?<name>\w+)$/m,
];

/** Clang lets no array of variable length have a value. Most have zeros after the first item. */
function initialise(code: Code, name: number): void {
    const sign = code.past(name + 1, "[");
    const end = code.partner(sign + 1);
    const inside = code.find("<word>|<number>|<character>|<operator>", sign + 2, end - 1);
    const value = inside.filter((at) => !code.is(at, "{|}|,|0|false"));
    const isFirst = value.every((at) => !code.has(",", sign, at));
    if (code.is(sign, '= {|""') && isFirst && !code.is(name - 1, ">")) {
        const array = code.spelling(name);
        const first = array + "[0]".repeat(code.find("] [|=", name, sign).length);
        const assignment = value.length === 0 ? "" :
            `${first} = ${code.spelt(value[0] ?? 0, value.at(-1) ?? 0).trim()}, `;
        [sign + 1, ...inside, end].forEach((at) => code.respell(at, ""));
        code.respell(sign,
            `, *__puri_set${name} = (__puri_fill(${array}, 0), ${assignment}nullptr)`);
    }
}

/** One of the library's that no table has, and that GCC's headers most likely do not bring. */
function rareName({ message, text }: Diagnostic, code: Code): string | undefined {
    const [, name = ""] = /^reference to '(\w+)' is ambiguous/.exec(message) ?? [];
    return /^\/usr/m.test(text) && !headerOf(name) && !code.has("<bits/stdc++.h>") ?
        name : undefined;
}

/** A C function that is called before it is declared is taken to return an int. */
function earlyVoid({ message, text }: Diagnostic, code: Code): string | undefined {
    const name = /previous implicit/.test(text) &&
        /^conflicting types for '(\w+)/.exec(message)?.[1];
    return name && code.has(`void ${name.replace(OWN_PREFIX, "")}`) ? name :
        /^call to undeclared function '(qsort|srand)'/.exec(message)?.[1];
}

function mendOne(code: Code, diagnostic: Diagnostic, at: number, last: number, isC: boolean): void {
    const { message, text } = diagnostic;
    const { wanted = "", given = "", cast } = mismatchOf(diagnostic) ?? {};
    const taken = TAKEN_NAMES.map((pattern) => pattern.exec(text)?.groups?.name).find(Boolean) ??
        rareName(diagnostic, code);
    if (last >= at && wanted in INTEGER_BYTES && given in INTEGER_BYTES) {
        // On x86-64 every integer is passed in 64 bits, so a wrong size shifts no later argument.
        const losesSign = wanted === "long long" && !given.includes("long");
        code.wrap(at, last, `(${cast})${losesSign ? "__puri_unextended(__LINE__, " : "("}`, ")");
    } else if (isC && /^non-void function .* in all control paths/.test(message)) {
        code.wrap(at, at, "__puri_note_no_return(__LINE__); return 0;", "");
    } else if (!isC && /^variable-sized object may not be/.test(message)) {
        initialise(code, code.is(at + 1, "[") ? at : code.find("<word> [", 0, at).at(-1) ?? at);
    } else if (/^a type specifier is required/.test(message) && code.is(at, "main")) {
        code.respell(at, "signed main");
    } else if (taken) {
        code.find(taken).filter((use) => !code.is(use - 2, "std ::"))
            .forEach((use) => code.respell(use, OWN_PREFIX + taken));
    } else if (earlyVoid(diagnostic, code)) {
        const first = code.is(0, "<word>") ? 0 : (code.find("<directiveEnd> <word>")[0] ?? -1) + 1;
        code.wrap(first, first, `void ${earlyVoid(diagnostic, code)}(); `, "");
    }
}

/** Whether anything was changed. */
export function mend(code: Code, diagnostics: Diagnostic[], isC: boolean): boolean {
    const before = code.copy();
    // A template's faults are told for each of its uses.
    const distinct =
        new Map(diagnostics.map((each) => [`${each.line}:${each.column}${each.message}`, each]));
    for (const each of distinct.values()) {
        const last = each.endColumn ? before.at(each.line, each.endColumn - 1) : -1;
        mendOne(code, each, each.line ? before.at(each.line, each.column) : Infinity, last, isC);
    }
    return String(code) !== String(before);
}
