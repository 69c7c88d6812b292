// Reads the compiler's messages, and tells which of its errors GCC would give too.
import type { Refusal, Source } from "../runner";
import { codeOf } from "./source_edits";

export interface Diagnostic {
    isError: boolean;
    /** In the learner's file, or 0. */
    line: number;
    /** In bytes, from 1. */
    column: number;
    /** Where the part that starts at the column ends, if it does on this line. */
    endColumn?: number;
    message: string;
    /** All its lines, with the notes that follow it. */
    text: string;
}

const CLUTTER = /(\{[-\d:]+\})+:|^\.\/|^(In file included|\d+ \w+ .*generated).*\n/gm;

export function readDiagnostics(messages: string): Diagnostic[] {
    return messages.split(/^(?=\S+ (?:fatal )?(?:error|warning): )/m).flatMap((text) => {
        const [, place = "", kind, message = ""] = /^(\S+) (?:fatal )?(error|warning): (.*)/
            .exec(text) ?? [];
        const [, line = 0, column = 0] = /^(?:\.\/)?solution\.\w+:(\d+):(\d+)/.exec(place) ?? [];
        const end = new RegExp(`\\{${line}:${column}-${line}:(\\d+)`).exec(place)?.[1];
        return kind ? [{
            isError: kind === "error", line: Number(line), column: Number(column), message,
            endColumn: end ? Number(end) : undefined,
            text: text.replace(CLUTTER, ""),
        }] : [];
    });
}

/** The name that both the program and the library declare, and the library's header for it. */
export function clashOf({ message, text }: Diagnostic):
    { name: string; header: string } | undefined {
    const name = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as diff)/
        .exec(message)?.slice(1).join("");
    const header = /^\/usr\/include\/(?:c\+\+\/v1|wasm32-wasip1)\/(?:__fwd\/|__)?(\w+)/m
        .exec(text)?.[1];
    return name && header ? { name, header: header.replace("strings", "string") } : undefined;
}

export function includesHeader({ text }: Source, header: string): boolean {
    const name = header === "string" ? "cstring|string\\.h" : `c?${header}(\\.h)?`;
    return new RegExp(`#\\s*include\\s*[<"](${name}|bits/stdc\\+\\+\\.h)[>"]`).test(text);
}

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
        return includesHeader(source, clash.header);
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

/** Only the first error counts: the rest may follow from it. */
export function refusalOf(messages: string, source: Source, library: Library): Refusal {
    const errors = readDiagnostics(messages).filter(({ isError }) => isError);
    const diagnostics = (errors.map(({ text }) => text).join("") || messages)
        .replaceAll("_puri_", "")
        .replace(/wasm-ld: error: \S+ undefined symbol: (.*)/g, "undefined reference to `$1'");
    if (errors[0] && isCertain(errors[0], source, library)) {
        return { diagnostics };
    }
    const isHuge = /(is|memory) too large|out of memory/.test(errors[0]?.message ?? messages);
    return { diagnostics, obstacle: isHuge ? "memory" : "feature" };
}
