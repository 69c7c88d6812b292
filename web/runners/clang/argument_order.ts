// GCC evaluates a call's arguments from the last, and Clang from the first. A copy of a source that
// does as GCC does tells whether a failure rests on that.
import type { Source } from "../runner";
import { fileOf, type Finding } from "./compiled_jobs";
import { BRACKETED, codeOf, definedFunctions } from "./source_edits";

const CALL = new RegExp(String.raw`(?<![\w.:]|->)(?!(?:if|for|while|switch|return)\b)` +
    String.raw`(?=((?:\w+(?:\[[^;(){}]*?\])*(?:\.|->|::))*\w+(?:<[\w ,]*>)?\s*)(${BRACKETED}))`,
"g");
const ARGUMENT = new RegExp(String.raw`(?:[^(){},]|${BRACKETED}|\{(?:[^{}]|\{[^{}]*\})*\})+`, "g");
/** Those of the library whose results depend on their order. */
const READERS = ["getchar", "get", "strtok"];

/** The same text if no call has two arguments that call, one of them the program's own function. */
function lastArgumentFirst(text: string, isC: boolean): string {
    const ownCall = new RegExp(`\\b(${[...definedFunctions(text), ...READERS].join("|")})\\s*\\(`);
    for (const { 1: callee = "", 2: list = "", index } of codeOf(text).matchAll(CALL)) {
        const start = index + callee.length + 1;
        const parts = [...list.slice(1, -1).matchAll(ARGUMENT)].map(({ 0: code, index: at }) => ({
            code, name: `__puri_${start + at}`, calls: /^[^{]*\w\s*\([^{]*$/.test(code),
            written: text.slice(start + at, start + at + code.length),
        }));
        const calling = parts.filter(({ calls }) => calls);
        if (calling.length > 1 && calling.some(({ code }) => ownCall.test(code))) {
            const values = calling.reverse().map(({ name, written }) =>
                `${isC ? "__auto_type" : "auto"} ${name} = ${written};`);
            const passed = parts.map(({ calls, name, written }) => calls ? name : written);
            return lastArgumentFirst(`${text.slice(0, index)}({ ${values.join(" ")} ` +
                `${callee}(${passed.join()}); })${text.slice(start + list.length - 1)}`, isC);
        }
    }
    return text;
}

/** The copy, and what to say if it does otherwise than the source. */
export function reordered(source: Source): { copy: Source; doubt: Finding } | undefined {
    const text = lastArgumentFirst(source.text, source.language === "c");
    const lines = text.split("\n");
    const line = source.text.split("\n").findIndex((each, at) => each !== lines[at]) + 1;
    const report = `${fileOf(source)}:${line}: runtime error: ` +
        "arguments are evaluated in no fixed order\n";
    return line === 0 ? undefined :
        { copy: { ...source, text }, doubt: { obstacle: "undefined", report } };
}
