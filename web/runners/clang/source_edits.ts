// Makes a source mean here what it means to GCC on 64-bit Linux. Lines keep their numbers.

/** A comment, a string or a character. A quote after a digit only groups digits. */
const NOT_CODE = new RegExp(String.raw`(//.*|/\*[^]*?\*/|R"(\w*)\([^]*?\)\2"|` +
    String.raw`"(?:\\[^]|[^"\\\n])*"|` +
    String.raw`(?<!\b\d\w*)'(?:\\.|[^'\\\n])+'|(?<=#\s*include\s*)<.*>)`, "g");

/** With spaces in place of comments and of what is quoted, so that places stay. */
export const codeOf = (text: string): string =>
    text.replace(NOT_CODE, (part) => part.replace(/[^\n]/g, " "));

/** Replaces what the pattern finds outside comments and quotes. */
export function editCode(text: string, pattern: RegExp, edit: (found: string) => string): string {
    let edited = "";
    let end = 0;
    for (const { 0: { length }, index } of codeOf(text).matchAll(pattern)) {
        edited += text.slice(end, index) + edit(text.slice(index, end = index + length));
    }
    return edited + text.slice(end);
}

const CODE_EDITS: [RegExp, (found: string) => string][] = [
    [/\b(?:(?:long|int|signed|unsigned|double|const)\b[ \t]*)+/g, (type) =>
        /double|long.*long/.test(type) ? type : type.replace("long", "long long")],
    [/(?<![\w.])(?:0x[\da-f']+|0b[01']+|\d[\d']*)(?:ul|lu|l)\b/gi, (number) =>
        number.replace(/l/i, "LL")],
    [/\bU?LONG_M(?:AX|IN)\b/g, (limit) => limit.replace("L", "LL")],
    [/\b(?:atol|str?tou?l|stou?l|__builtin_(?:popcount|clz|ctz|ffs|parity)l)(?=\s*\()/g,
        (name) => `${name}l`],
    [/\b(?:labs|lround|lrint|to_ulong)(?=\s*\()/g, (name) => name.replace("l", "ll")],
    [/\b__gcd\b/g, () => "__puri_gcd"],
];

const widenedFormat = (format: string): string =>
    format.replace(/%%|%[-+ #\d.*]*l(?=[diuxXo])/g, (start) => start.replace("l", "ll"));

const WORDS_SCAN = /\b(scanf\s*\(\s*"(?:\s*%s)+(?:\s|\\n)*"\s*,)([^;()"\n]+)(?=\))/g;

/** `long` gets 64 bits. What remains of that type is then the library's: size_t and its like. */
export function likeLinux(text: string): string {
    return CODE_EDITS.reduce((edited, each) => editCode(edited, ...each), text)
        .replace(NOT_CODE, (part) => part.startsWith('"') ? widenedFormat(part) : part)
        .replace(WORDS_SCAN, (_, start: string, arrays: string) =>
            start + arrays.split(",").map((array) => `__puri_room(${array})`).join(","));
}
