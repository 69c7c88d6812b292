// Edits a source that GCC would take otherwise, by what the compiler's messages tell about it.
import { type Code, OWN_PREFIX } from "./code";
import { type Diagnostic, INTEGER_BYTES, mismatchOf } from "./diagnostics";

/** Built into Clang, or in a library. A harness calls `solution`, which must keep its name. */
const TAKEN_NAMES = [
    /^(\S+) error: redefinition of '(?<name>\w+)' as diff[^]*^\1 note: previous definition/m,
    /^wasm-ld: error: (\w+ \w+ mismatch|duplicate symbol): (?!solution$)(?<name>\w+)$/m,
];

function fillWithZeros(code: Code, name: number): void {
    const sign = code.past(name + 1, "[");
    const end = code.partner(sign + 1);
    const zeros = code.find("{|}|,|0|false", sign + 1, end);
    if (code.is(sign, "= {") && zeros.length === end - sign && !code.is(name - 1, ">")) {
        zeros.forEach((at) => code.respell(at, ""));
        code.respell(sign, `, *__puri_zeros${name} = __puri_zero(${code.spelling(name)})`);
    }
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
    const taken = TAKEN_NAMES.map((pattern) => pattern.exec(text)?.groups?.name).find(Boolean);
    if (last >= at && wanted in INTEGER_BYTES && given in INTEGER_BYTES) {
        // On x86-64 every integer is passed in 64 bits, so a wrong size shifts no later argument.
        const losesSign = wanted === "long long" && !given.includes("long");
        code.wrap(at, last, `(${cast})${losesSign ? "__puri_unextended(__LINE__, " : "("}`, ")");
    } else if (isC && /^non-void function .* in all control paths/.test(message)) {
        code.wrap(at, at, "__puri_note_no_return(__LINE__); return 0;", "");
    } else if (!isC && /^variable-sized object may not be/.test(message)) {
        fillWithZeros(code, code.is(at + 1, "[") ? at : code.find("<word> [", 0, at).at(-1) ?? at);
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
