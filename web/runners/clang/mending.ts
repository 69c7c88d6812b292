// Edits a source that GCC would take otherwise, by what the compiler's messages tell about it.
import type { Source } from "../runner";
import { clashOf, type Diagnostic, INTEGER_BYTES, mismatchOf, placeIn } from "./diagnostics";
import { includes } from "./includes";
import { codeOf, editCode, OWN_PREFIX } from "./source_edits";

/** Every program here has these, but with GCC only one that includes them. */
const OPTIONAL_PART = new RegExp("^(algorithm|array|bitset?|c?string|deque|functional|list|map|" +
    "math|minmax|numeric|queue|set|stack|tuple|unistd|vector)$");

/** A harness calls `solution`, which must keep its name. */
const LINKED_TWICE = /^(?:\w+ \w+ mismatch|duplicate symbol): (?!solution$)(\w+)$/;

/** A place in the text, and what is put in there. */
type Insertion = [number, string];

const ZEROS = /^([^=;]*)=\s*\{(?:[\s{},]|\b(?:0|false)\b)*?\}(?=\s*(?:;|,\s*[A-Za-z_*]))/;

function insertionsFor(diagnostic: Diagnostic, { language, text }: Source): Insertion[] {
    const { message, line, column, endColumn } = diagnostic;
    const start = placeIn(text, line, column);
    const { wanted = "", given = "", cast } = mismatchOf(diagnostic) ?? {};
    // On x86-64 every integer is passed in 64 bits, so that a wrong size shifts no later argument.
    if (endColumn && wanted in INTEGER_BYTES && given in INTEGER_BYTES) {
        const losesSign = wanted === "long long" && !given.includes("long");
        return [[start, `(${cast})${losesSign ? "__puri_unextended(__LINE__, " : "("}`],
            [placeIn(text, line, endColumn), ")"]];
    }
    if (language === "c" && /^non-void function .* in all control paths/.test(message)) {
        return [[start, "__puri_note_no_return(__LINE__); return 0;"]];
    }
    // Every such array is filled with zeros here.
    const zeros = /^variable-sized object may not be/.test(message) && language !== "c" &&
        ZEROS.exec(codeOf(text).slice(start));
    return zeros ? [[start + (zeros[1]?.length ?? 0), "/*"], [start + zeros[0].length, "*/"]] : [];
}

/** A C function that is called before it is declared is taken to return an int. */
function earlyVoid({ message, text }: Diagnostic, source: Source): string | undefined {
    const name = /previous implicit/.test(text) &&
        /^conflicting types for '(\w+)/.exec(message)?.[1];
    return name && new RegExp(`\\bvoid\\s+${name}\\b`).test(source.text) ? name :
        /^call to undeclared function '(qsort|srand)'/.exec(message)?.[1];
}

/** One of the program's that the library has too, but with GCC would not have in its way. */
function takenName(diagnostic: Diagnostic, source: Source): string | undefined {
    const clash = clashOf(diagnostic);
    return clash && (!clash.part || OPTIONAL_PART.test(clash.part) &&
        !includes(source.text, clash.part)) ?
        clash.name : LINKED_TWICE.exec(diagnostic.message)?.[1];
}

/** The same text if there is nothing to mend. */
export function mended(source: Source, diagnostics: Diagnostic[]): string {
    const insertions = diagnostics.filter(({ line }) => line !== 0)
        .flatMap((each) => insertionsFor(each, source));
    const distinct = [...new Map(insertions.map((each) => [each.join(), each])).values()];
    let { text } = source;
    for (const [place, inserted] of distinct.sort(([a], [b]) => b - a)) {
        text = text.slice(0, place) + inserted + text.slice(place);
    }
    for (const each of diagnostics) {
        const taken = takenName(each, source);
        if (taken) {
            const isMember = new RegExp(`(\\.|->)${taken}\\b(?!\\s*\\()`).test(text);
            const others = isMember ? "std::" : "std::|\\.|->";
            const uses = new RegExp(`(?<!${others})\\b${taken}\\b`, "g");
            text = editCode(text, uses, (name) => OWN_PREFIX + name);
        } else if (earlyVoid(each, source)) {
            const start = codeOf(text).search(/(?<!\\\r?\n)^[ \t]*\w/m);
            text = `${text.slice(0, start)}void ${earlyVoid(each, source)}(); ${text.slice(start)}`;
        } else if (/^a type specifier is required/.test(each.message)) {
            text = editCode(text, /^[ \t]*main\s*\(/gm, (start) => `signed ${start}`);
        }
    }
    return text;
}
