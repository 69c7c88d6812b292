// Finds and edits things in a source, telling its code from its comments and quotes.

/** Goes before a name of the program's that must not meet the library's. */
export const OWN_PREFIX = "_puri_";

const bracketed = (depth: number): string =>
    depth === 0 ? "(?!)" : String.raw`\((?:[^()]|${bracketed(depth - 1)})*\)`;

/** A pattern for round brackets and all that is between them. */
export const BRACKETED = bracketed(6);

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

export const editStrings = (text: string, edit: (quoted: string) => string): string =>
    text.replace(NOT_CODE, (part) => part.startsWith('"') ? edit(part) : part);

export const definedFunctions = (text: string): string[] =>
    codeOf(text).match(/\b(?!(?:if|for|while|switch)\b)\w+(?=\s*\([^()]*\)\s*\{)/g) ?? [];
