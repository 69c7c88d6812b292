// Reads the compiler's messages.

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

export const INTEGER_BYTES: Record<string, number> =
    { "bool": 1, "_Bool": 1, "char": 1, "short": 2, "int": 4, "long": 4, "long long": 8 };
const MISMATCH =
    /^(?:format specifies|field .* have) type (.*) but .* has (?:underlying )?type (.*) \[/;

/** The types of a format and its argument. Of "'size_t' (aka 'unsigned long')", it is "long". */
export function mismatchOf({ message }: Diagnostic):
    { wanted: string; given: string; cast: string } | undefined {
    const [wanted, given] = MISMATCH.exec(message)?.slice(1)
        .map((quoted) => quoted.split("'").at(-2)) ?? [];
    const plain = (type: string): string => type.replace(/(const|volatile|unsigned|signed) /g, "");
    return wanted && given ? { wanted: plain(wanted), given: plain(given), cast: wanted } :
        undefined;
}
