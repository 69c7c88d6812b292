// Gives `long` and its like the 64 bits that they have on Linux. What remains of that type is then
// the library's size_t.
import type { Code } from "./code";

const TYPE_WORDS = "long|int|signed|unsigned|double|const";
const SIZE_MEMBERS = "size|length|count|find|rfind|find_first_of|find_last_of|find_first_not_of|" +
    "find_last_not_of";
/** The place of the format among the arguments. */
const FORMATTERS =
    { printf: 0, scanf: 0, fprintf: 1, fscanf: 1, sprintf: 1, sscanf: 1, dprintf: 1, snprintf: 2 };

function widenTypes(code: Code): void {
    for (const at of code.has("define long") ? [] : code.find("long")) {
        const [first, last] = [code.past(at, TYPE_WORDS, -1) + 1, code.past(at, TYPE_WORDS) - 1];
        if (code.find("long|double", first, last).length === 1) {
            // A cast in the form of a call takes a type of one word.
            const isCast = first === last && code.is(at + 1, "(|{");
            code.respell(at, isCast ? "__puri_long" : "long long");
        }
    }
    // The lengths of arrays, hashes and what a harness passes keep the library's width.
    const kept = [
        ...code.find("solution (").flatMap((at) => code.find("size_t", at, code.partner(at + 1))),
        ...code.find("template <").flatMap((at) => code.find("size_t", at, code.find(">", at)[0])),
    ];
    const retype = (pattern: string, type: string): void => code.find(pattern)
        .filter((at) => !kept.includes(at) && !code.is(at + 1, "operator"))
        .forEach((at) =>
            pattern.split(" ").forEach((_, index) => code.respell(at + index, index ? "" : type)));
    retype("ssize_t|ptrdiff_t|intptr_t|int_fast16_t|int_fast32_t", "__puri_long");
    retype("size_t|uintptr_t|uint_fast16_t|uint_fast32_t|ulong|u_long", "__puri_ulong");
    retype("string :: size_type", "__puri_ulong");
    retype("vector < <word> > :: size_type", "__puri_ulong");
}

function widenValues(code: Code): void {
    const rename = (pattern: string, edit: (word: string) => string): void =>
        code.find(pattern).forEach((at) => code.respell(at, edit(code.word(at))));
    rename("<number>", (number) => /^(0x[\da-f']+|0b[01']+|[\d']+)(ul|lu|l)$/i.test(number) ?
        number.replace(/l/i, "LL") : number);
    rename("LONG_MAX|LONG_MIN|ULONG_MAX", (limit) => limit.replace("L", "LL"));
    rename("SIZE_MAX", () => "(~0ULL)");
    rename("atol|strtol|strtoul|stol|stoul|__builtin_popcountl|__builtin_clzl|__builtin_ctzl|" +
        "__builtin_ffsl|__builtin_parityl (", (name) => `${name}l`);
    rename("labs|lround|lrint|to_ulong (", (name) => name.replace("l", "ll"));
    rename("__gcd", () => "__puri_gcd");
}

/** A format that is not written in its call may be any string. */
function widenFormats(code: Code): void {
    const formats = Object.entries(FORMATTERS).flatMap(([name, place]) => code.find(name)
        .map((at) => code.find("<string>", ...code.items(at + 1)[place] ?? [0, -1])));
    const areWritten = formats.every(({ length }) => length !== 0);
    for (const at of areWritten ? formats.flat() : code.find("<string>")) {
        code.respell(at, code.word(at).replace(/%%|%[-+ #\d.*]*[lzt](?=[diuxXo])/g,
            (start) => start.replace(/[lzt]/, "ll")));
    }
}

/** The sizes and places that the C++ library returns. gnu_library.h has the operator. */
function widenSizes(code: Code): void {
    const calls = [...code.find(`.|-> ${SIZE_MEMBERS} (`).map((at) => at + 1),
        ...code.find("strlen (")];
    // A call that ends a statement may be to the program's own member, and have no value.
    const ends = calls.filter((at) => !code.has(`void ${code.word(at)}`) ||
        !code.is(code.partner(at + 1) + 1, ";")).map((at) => code.partner(at + 1));
    for (const at of [...ends, ...code.find("npos")]) {
        if (!code.is(at + 1, ".|[|(|{|=|->|++|--")) {
            code.wrap(at, at, "", "->*__puri_wide()");
        }
    }
}

export function likeLinux(code: Code, isC: boolean): void {
    widenTypes(code);
    widenValues(code);
    widenFormats(code);
    if (!isC) {
        widenSizes(code);
    }
}
