// Tells which of the compiler's errors GCC would give too.
import type { Refusal, Source } from "../runner";
import { clashOf, type Diagnostic, placeIn, readDiagnostics } from "./diagnostics";
import { includes } from "./includes";
import { codeOf, OWN_PREFIX } from "./source_edits";

const SHOWN_ERRORS = 5;
const ALWAYS_WRONG = new RegExp("^(" + [
    "expected ('[;:)(}\\]]'|expression|unqualified-id|identifier|'while')", "extraneous ",
    "missing terminating", "unterminated ", "unexpected character", "character <U",
    "treating Unicode character as whitespace", "invalid preprocessing directive",
    "'main' must return", "too (few|many) arguments to function call", "called object type",
    "'(break|continue)' statement not in", "expression is not assignable",
    "array type .* assignable", "member reference (base )?type",
    "subscripted value is not", "array subscript is not an integer",
    "cannot assign to variable .* const", "no member named '\\w+' in '(?!std|__)",
    "invalid operands to binary expression \\('(int|double|float)' and '(int|double|float)'",
    "'(conio|windows|Windows|stdafx|pch)\\.h' file not found",
    "use of undeclared identifier .* did you mean 'std::", "no template named .* mean 'std::",
    "unknown type name .* did you mean 'std::",
].join("|") + ")");
const UNKNOWN_NAME =
    /^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/;
/** Here the two widths of `long` are one type, and size_t is neither. */
const LONG = /'(unsigned )?long'/;

/** Whether the headers declare a name anywhere, even where WASI leaves it out. */
export type Library = (name: string) => boolean;

function isCertain(error: Diagnostic, source: Source, library: Library): boolean {
    const { message, line, text } = error;
    const code = codeOf(source.text);
    const clash = clashOf(error);
    const name = (UNKNOWN_NAME.exec(message) ?? /undefined symbol: (\w+)$/.exec(message))?.[1];
    // Names that start so are the implementation's, and GCC has others.
    if (/\b_\w/.test(name ?? code.split("\n")[line - 1] ?? "") ||
        /^\/.*expanded from/m.test(text)) {
        return false;
    }
    if (clash) {
        return clash.part !== undefined && includes(source.text, clash.part);
    }
    if (/^no matching function for call to '(min|max)'/.test(message)) {
        return /conflicting types/.test(text) && !LONG.test(text);
    }
    if (/^redefinition of/.test(message)) {
        return !/^\//m.test(text) && !/\blong\b(?<!long long)(?! long)|64_t/.test(code);
    }
    return line !== 0 && ALWAYS_WRONG.test(message) ||
        source.language !== "c" && /^function definition is not allowed/.test(message) ||
        name !== undefined && !/^M_|_unlocked$|64(_t)?$/.test(name) && !library(name);
}

/** In C a constant is a variable, which only Clang takes for the length of any array. */
export function variableLengthIn(warnings: Diagnostic[], { language, text }: Source):
    Refusal | undefined {
    const code = codeOf(text);
    const wrong = language === "c" && warnings.find(({ message, line, column }) => {
        const place = placeIn(text, line, column);
        const names = /^\w+((?:\s*\[[^\]]*\])+)(?!\s*(?:\[|=\s*\{\s*\}))/.exec(code.slice(place));
        // GCC allows a member of that kind within a function.
        return message.startsWith("variable length array folded") &&
            !/\b(struct|union)\b[^{}();]*\{[^{}]*$/.test(code.slice(0, place)) &&
            !names?.[1]?.includes("sizeof") && names?.[1]?.match(/\b[A-Za-z_]\w*/g)?.some((name) =>
            new RegExp(`\\bconst\\b[^;(){}]*\\b${name}\\s*=`).test(code));
    });
    return wrong ? { diagnostics: `solution.c:${wrong.line}:${wrong.column}: error: the length ` +
        "of this array must be a constant, and in C a const variable is not one\n" } : undefined;
}

const gistOf = ({ line, message }: Diagnostic): string => line + message.replace(/'.*'/, "");

/** Only the first error counts: the rest may follow from it. One that the source has only since
 * our edits is no fault of its own. */
export async function refusalOf(messages: string, source: Source, library: Library,
    saidOfUnedited: () => Promise<string>): Promise<Refusal> {
    const errors = readDiagnostics(messages).filter(({ isError }) => isError);
    const [first] = errors;
    const diagnostics = (errors.slice(0, SHOWN_ERRORS).map(({ text }) => text).join("") || messages)
        .replaceAll(`_${OWN_PREFIX}`, "").replaceAll(OWN_PREFIX, "")
        .replace(/wasm-ld: error: \S+ undefined symbol: (.*)/g, "undefined reference to `$1'");
    if (first && isCertain(first, source, library) && (first.line === 0 ||
        readDiagnostics(await saidOfUnedited()).map(gistOf).includes(gistOf(first)))) {
        return { diagnostics };
    }
    const isHuge = /(is|memory) too large|out of memory/.test(first?.message ?? messages);
    return { diagnostics, obstacle: isHuge ? "memory" : "feature" };
}
