// What the compiler's messages tell about a source that GCC would take otherwise: how to mend it,
// or else why a failure is in doubt.
import type { Source } from "../runner";
import { clashOf, type Diagnostic, includesHeader } from "./diagnostics";
import { fileOf, type Finding } from "./compiled_jobs";
import { codeOf, editCode } from "./source_edits";

const MISMATCH = /^format specifies type (.*) but the argument has (?:underlying )?type (.*) \[/;
const INTEGER_BYTES: Record<string, number> =
    { "bool": 1, "_Bool": 1, "char": 1, "short": 2, "int": 4, "long": 4, "long long": 8 };
/** Every program here has these, but with GCC only one that includes them. */
const OPTIONAL_HEADER = new RegExp("^(algorithm|array|bitset?|deque|functional|list|map|math|" +
    "numeric|queue|set|stack|string|tuple|unistd|vector)$");

/** Of "'size_t' (aka 'unsigned long')", it is "long". */
const plainType = (quoted = ""): string =>
    quoted.split("'").at(-2)?.replace(/(const|volatile|unsigned|signed) /g, "") ?? "";

/** A column, and what is put in there. */
type Insertion = [number, string];

const ZEROS = /^([^=;]*)=\s*\{\s*(?:0|false)?\s*,?\s*\}/;

function insertionsFor({ message, line, column, endColumn }: Diagnostic, source: Source):
    Insertion[] {
    const [, wanted, given] = MISMATCH.exec(message) ?? [];
    // On x86-64 every integer is passed in 64 bits, so that a wrong size shifts no later argument.
    if (endColumn && plainType(wanted) in INTEGER_BYTES && plainType(given) in INTEGER_BYTES) {
        return [[column, `(${wanted?.split("'").at(-2)})(`], [endColumn, ")"]];
    }
    if (source.language === "c" && /^non-void function .* in all control paths/.test(message)) {
        return [[column, "__puri_note_no_return(__LINE__); return 0;"]];
    }
    // Every such array is filled with zeros here.
    const zeros = /^variable-sized object may not be/.test(message) && source.language !== "c" &&
        ZEROS.exec(source.text.split("\n")[line - 1]?.slice(column - 1) ?? "");
    return zeros ?
        [[column + (zeros[1]?.length ?? 0), "/*"], [column + zeros[0].length, "*/"]] : [];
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
    return clash && OPTIONAL_HEADER.test(clash.header) && !includesHeader(source, clash.header) ?
        clash.name : /^(?:\w+ \w+ mismatch|duplicate symbol): (\w+)$/.exec(diagnostic.message)?.[1];
}

/** The same text if there is nothing to mend. */
export function mended(source: Source, diagnostics: Diagnostic[]): string {
    const lines = source.text.split("\n");
    const insertions = diagnostics.flatMap((each) =>
        insertionsFor(each, source).map(([column, text]) => ({ line: each.line, column, text })));
    const distinct = [...new Map(insertions.map((each) => [JSON.stringify(each), each])).values()];
    for (const { line, column, text } of distinct.sort((a, b) => b.column - a.column)) {
        const old = lines[line - 1] ?? "";
        const start = new TextDecoder().decode(new TextEncoder().encode(old).slice(0, column - 1));
        lines[line - 1] = start + text + old.slice(start.length);
    }
    let text = lines.join("\n");
    for (const each of diagnostics) {
        const taken = takenName(each, source);
        if (taken) {
            const isMember = new RegExp(`(\\.|->)${taken}\\b(?!\\s*\\()`).test(text);
            const others = isMember ? "std::" : "std::|\\.|->";
            const uses = new RegExp(`(?<!${others})\\b${taken}\\b`, "g");
            text = editCode(text, uses, (name) => `_puri_${name}`);
        } else if (earlyVoid(each, source)) {
            const start = codeOf(text).search(/(?<!\\\r?\n)^[ \t]*\w/m);
            text = `${text.slice(0, start)}void ${earlyVoid(each, source)}(); ${text.slice(start)}`;
        } else if (/^a type specifier is required/.test(each.message)) {
            text = editCode(text, /^[ \t]*main\s*\(/gm, (start) => `signed ${start}`);
        }
    }
    return text;
}

function obstacleIn({ message }: Diagnostic): Finding["obstacle"] {
    const [wanted, given] = MISMATCH.exec(message)?.slice(1).map(plainType) ?? [];
    if (wanted && given) {
        const [written, room] = [wanted, given].map((type) =>
            INTEGER_BYTES[/^(.*?) ?(\*|\(\*\).*|\[.*)$/.exec(type)?.[1] ?? ""]);
        return written && room && written <= room ? undefined :
            /^long( \*)?$/.test(given) || given in INTEGER_BYTES && wanted in INTEGER_BYTES ?
                "width" : "undefined";
    }
    return /-Wunsequenced|-Wformat-insufficient-args/.test(message) ? "undefined" :
        /-Wsizeof-(pointer|array)/.test(message) ? "width" :
            /-Wformat-invalid-specifier|^(length modifier|invalid conv)/.test(message) ? "feature" :
                undefined;
}

const CODE_DOUBTS: [RegExp, Finding["obstacle"], string][] = [
    [/(?<!\b(?:for|if|while)\s*)\((?:[^(){};]*,)?\s*(\w+)\(\)\s*,\s*\1\(\)/, "undefined",
        "arguments are evaluated in no fixed order"],
    [/\blong\b[^]*(?<!(?:auto|iterator|size_t\w*)\s+)\b(?!it)\w+\s*=\s*[\w.[\]]+\.r?find\w*\(/,
        "width", "string::npos is not -1 in a wider variable"],
];

export function doubtOf(source: Source, diagnostics: Diagnostic[]): Finding | undefined {
    const at = (line: number, message: string): string =>
        `${fileOf(source)}:${line}: runtime error: ${message.replace(/ \[-W.*/, "")}\n`;
    const warning = diagnostics.find((each) => each.line !== 0 && obstacleIn(each));
    if (warning) {
        return { obstacle: obstacleIn(warning), report: at(warning.line, warning.message) };
    }
    for (const [pattern, obstacle, message] of CODE_DOUBTS) {
        const found = pattern.exec(codeOf(source.text));
        if (found) {
            const line = source.text.slice(0, found.index + found[0].length).split("\n").length;
            return { obstacle, report: at(line, message) };
        }
    }
    // No file can be opened here.
    return /"\/(dev|proc)\//.test(source.text) ? { obstacle: "feature", report: "" } : undefined;
}
