// What puts a program's failure or its time in doubt, whatever the input.
import type { Source } from "../runner";
import type { Code } from "./code";
import { fileOf, type Finding } from "./compiled_jobs";
import { type Diagnostic, INTEGER_BYTES, mismatchOf } from "./diagnostics";

function obstacleIn(warning: Diagnostic): Finding["obstacle"] {
    const { message } = warning;
    const { wanted, given } = mismatchOf(warning) ?? {};
    // A number in place of its address crashes here too.
    if (wanted?.endsWith("*") && given && given in INTEGER_BYTES) {
        return undefined;
    }
    if (wanted && given) {
        const [written, room] = [wanted, given].map((type) =>
            INTEGER_BYTES[/^(.*?) ?(\*|\(\*\).*|\[.*)$/.exec(type)?.[1] ?? ""]);
        return written && room && written <= room ? undefined :
            /^long( \*)?$/.test(given) || given in INTEGER_BYTES && wanted in INTEGER_BYTES ?
                "width" : "undefined";
    }
    return /-Wunsequenced|-Wformat-insufficient-args/.test(message) ? "undefined" :
        /-Wsizeof-(pointer|array)|'unsigned long'.* is always/.test(message) ? "width" :
            /-Wformat-invalid-specifier|^(length modifier|invalid conv)/.test(message) ? "feature" :
                undefined;
}

export function doubtOf(source: Source, code: Code, diagnostics: Diagnostic[],
    isOutOfOrder: boolean): Finding | undefined {
    const warning = diagnostics.find((each) => each.line !== 0 && obstacleIn(each));
    if (warning) {
        const message = warning.message.replace(/ \[-W.*/, "");
        return { obstacle: obstacleIn(warning),
            report: `${fileOf(source)}:${warning.line}: runtime error: ${message}\n` };
    }
    // No file can be opened here.
    return isOutOfOrder || code.tokens.some(({ text }) => /^"\/(dev|proc)\//.test(text)) ?
        { obstacle: "feature", report: "" } : undefined;
}

/** How much further behind a processor than the yardstick is WebAssembly, at what the code uses. */
export function handicapOf(code: Code): number {
    const measuresInLoop =
        code.find("for (").some((at) => code.has("strlen", at, code.partner(at + 1)));
    if (code.has("long double") || code.has("__int128|__int128_t|__uint128_t")) {
        return 10;
    }
    if (measuresInLoop || code.has("GCC target|optimize") || code.has("bitset")) {
        return 3;
    }
    // These parts of libc++ come built with no optimisation.
    return code.has("sort|string|stringstream|istringstream|ostringstream") ? 2 : 1;
}
