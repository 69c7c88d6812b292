// What puts any failure of a program in doubt, by the compiler's warnings.
import type { Source } from "../runner";
import { fileOf, type Finding } from "./compiled_jobs";
import { type Diagnostic, INTEGER_BYTES, mismatchOf } from "./diagnostics";

function obstacleIn(warning: Diagnostic): Finding["obstacle"] {
    const { message } = warning;
    const { wanted, given } = mismatchOf(warning) ?? {};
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

export function doubtOf(source: Source, diagnostics: Diagnostic[]): Finding | undefined {
    const warning = diagnostics.find((each) => each.line !== 0 && obstacleIn(each));
    if (warning) {
        const message = warning.message.replace(/ \[-W.*/, "");
        return { obstacle: obstacleIn(warning),
            report: `${fileOf(source)}:${warning.line}: runtime error: ${message}\n` };
    }
    // No file can be opened here.
    return /"\/(dev|proc)\//.test(source.text) ? { obstacle: "feature", report: "" } : undefined;
}
