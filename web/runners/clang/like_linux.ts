// Makes a source mean here what it means to GCC on 64-bit Linux. Lines keep their numbers.
import type { Source } from "../runner";
import { hiddenNamesakes } from "./includes";
import { BRACKETED, codeOf, editCode, editStrings, OWN_PREFIX } from "./source_edits";

type Edit = [RegExp, (found: string) => string];

const LONG_EDITS: Edit[] = [
    // A cast in the form of a call takes a type of one word.
    [/(?<!\b(?:long|int|signed|unsigned|double)\s+)\blong(?=\s*[({])/g, () => "__puri_long"],
    [/\b(?:(?:long|int|signed|unsigned|double|const)\b[ \t]*)+/g, (type) =>
        /double|long.*long/.test(type) ? type : type.replace("long", "long long")],
];

const EDITS: Edit[] = [
    [/\b(?:std::)?(?:ssize|ptrdiff|intptr|int_fast(?:16|32))_t\b/g, () => "__puri_long"],
    // The lengths of arrays, hashes and what a harness passes keep the library's width.
    [new RegExp(String.raw`\b(?:(?:std::)?(?:size|uintptr|uint_fast(?:16|32))_t|u_?long|` +
        String.raw`(?:std::)?(?:string|vector<\w+>)::size_type)\b` +
        String.raw`(?<!template\s*<[^>]*|\bsolution\s*\([^)]*)(?!\s+operator)`, "g"),
    () => "__puri_ulong"],
    [/(?<![\w.]|[\d.][ep][-+])(?:0x[\da-f']+|0b[01']+|\d[\d']*)(?:ul|lu|l)\b/gi, (number) =>
        number.replace(/l/i, "LL")],
    [/\bU?LONG_M(?:AX|IN)\b/g, (limit) => limit.replace("L", "LL")],
    [/\bSIZE_MAX\b/g, () => "(~0ULL)"],
    [/\b(?:atol|str?tou?l|stou?l|__builtin_(?:popcount|clz|ctz|ffs|parity)l)(?=\s*\()/g,
        (name) => `${name}l`],
    [/\b(?:labs|lround|lrint|to_ulong)(?=\s*\()/g, (name) => name.replace("l", "ll")],
    [/\b__gcd\b/g, () => "__puri_gcd"],
];

const SIZE_MEMBER = "(?:size|length|count|r?find(?:_(?:first|last)_(?:not_)?of)?)";
const SIZE_CALL = String.raw`(?:(?:\.|->)\s*${SIZE_MEMBER}|\bstrlen)\s*${BRACKETED}`;

/** Widens the sizes and places that the C++ library returns. gnu_library.h has the operator. */
function sizeEdit(code: string): Edit {
    // A call that is a whole statement may be to the program's own member, and have no value.
    const notStatement = new RegExp(String.raw`\bvoid\s+${SIZE_MEMBER}\b`).test(code) ?
        String.raw`(?<!(?:[;{}:)]|else)\s*[\w.[\]>-]+${SIZE_CALL}(?=\s*;))` : "";
    const pattern = String.raw`(?:\bnpos\b|\)(?<=${SIZE_CALL})${notStatement})` +
        String.raw`(?!\s*(?:[.[({]|=(?!=)|->|\+\+|--))`;
    return [new RegExp(pattern, "g"), (end) => `${end}->*__puri_wide()`];
}

const widenedFormat = (format: string): string =>
    format.replace(/%%|%[-+ #\d.*]*[lzt](?=[diuxXo])/g, (start) => start.replace(/[lzt]/, "ll"));

const WORDS_SCAN = /\b(scanf\s*\(\s*"(?:\s*%s)+(?:\s|\\n)*"\s*,)([^;()"\n]+)(?=\))/g;

/** `long` and its like get 64 bits. What remains of that type is then the library's size_t. */
export function likeLinux({ language, text }: Source): string {
    const code = codeOf(text);
    const edits = [
        ...hiddenNamesakes(text, language === "c").map((own): Edit =>
            [new RegExp(`\\b${own}\\b`, "g"), (name) => OWN_PREFIX + name]),
        .../#\s*define\s+long\b/.test(code) ? [] : LONG_EDITS,
        ...EDITS,
        ...language === "c" ? [] : [sizeEdit(code)],
    ];
    return editStrings(edits.reduce((edited, each) => editCode(edited, ...each), text),
        widenedFormat).replace(WORDS_SCAN, (_, start: string, arrays: string) =>
        start + arrays.split(",").map((array) => `__puri_room(${array})`).join(","));
}
