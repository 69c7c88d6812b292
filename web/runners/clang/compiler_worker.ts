// Compiles C and C++ in the sandbox. It is kept from one program to the next.
import type { Command } from "@yowasp/clang";
import type { Refusal, Source, Token } from "../runner";
import { serve } from "../sandbox/serve";
import { inOrderOfGcc } from "./argument_order";
import { Code } from "./code";
import type { CompilerJob, CompilerReply, Executable } from "./compiled_jobs";
import { readDiagnostics } from "./diagnostics";
import { doubtOf, handicapOf } from "./doubts";
import { fitLibrary } from "./library_parts";
import { likeLinux } from "./like_linux";
import { mend } from "./mending";
import { refusalOf, variableLengthIn } from "./refusal";
import { type Kept, type Made, type Standard, Toolchain } from "./toolchain";
import { shrinkPointerBlocks, watchUnset } from "./watching";

const MOST_MENDINGS = 3;
const NEWER_CXX = "<=>|ranges|views|numbers|concept|requires|consteval|contains|starts_with|" +
    "ends_with|erase_if|ssize|popcount|bit_width|bit_ceil|bit_floor|countl_zero|countr_zero|" +
    "has_single_bit|midpoint|span|to_array";

let toolchain: Toolchain;

/** The package fetches its files from beside itself, so it is given a fetch that has them. */
async function openLlvm(files: Record<string, Blob>): Promise<Command> {
    const headers = { "content-type": "application/wasm" };
    self.fetch = async (url): Promise<Response> =>
        new Response(files[String(url).replace(/.*\//, "")], { headers });
    const script = (await files["bundle.js"]?.text() ?? "")
        .replaceAll("import.meta.url", '"file:///"');
    const { runLLVM } =
        await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    await runLLVM(null, {}, { fetchProgress: () => undefined });
    return runLLVM;
}

async function build(source: Source, tokens: Token[], standard: Standard, isChecked: boolean):
    Promise<Executable | Refusal> {
    const isC = source.language === "c";
    const [code, unwidened] = [new Code(source.text, tokens), new Code(source.text, tokens)];
    likeLinux(code, isC);
    fitLibrary(code, source);
    const headers = fitLibrary(unwidened, source);
    const made = new Map<string, Made>();
    const compile = async (edited: Code): Promise<Made> => {
        const text = String(edited);
        made.set(text, made.get(text) ??
            await toolchain.compile({ ...source, text }, standard, isChecked, headers));
        return made.get(text) as Made;
    };
    for (let round = 0; ; round++) {
        // A program does without these edits if it does not compile with them.
        const watched = code.copy();
        const unset = isChecked ? watchUnset(watched) : [];
        if (isChecked) {
            shrinkPointerBlocks(watched);
        }
        const ambitious = await compile(inOrderOfGcc(watched, isC));
        const isClean = ambitious.bytes && ambitious.messages === "";
        const modest = isClean ? ambitious : await compile(code);
        const diagnostics = readDiagnostics(modest.messages);
        if (round < MOST_MENDINGS && mend(code, diagnostics, isC)) {
            continue;
        }
        const refusal = isC && variableLengthIn(diagnostics, code);
        if (refusal) {
            return refusal;
        }
        const object = ambitious.bytes ?? modest.bytes;
        const usesStreams = !isC && code.has("cin|cout|string|to_string");
        const { bytes, messages } =
            object ? await toolchain.link(source, object, usesStreams) : modest;
        const main = code.tokens[code.find("main")[0] ?? -1];
        if (bytes) {
            return !main && !source.harness ? { diagnostics: "undefined reference to `main'\n" } : {
                ...source, module: bytes, isChecked, unset, mainLine: main?.line ?? 0,
                handicap: handicapOf(code), catches: code.has("catch"),
                isNewer: standard === "gnu++20",
                doubt: doubtOf(source, code, diagnostics,
                    !ambitious.bytes && String(inOrderOfGcc(code, isC)) !== String(code)),
            };
        }
        if (round >= MOST_MENDINGS || !mend(code, readDiagnostics(messages), isC)) {
            return refusalOf(messages, code, async () => (await compile(unwidened)).messages);
        }
    }
}

async function buildInAnyStandard(source: Source, tokens: Token[], isChecked: boolean):
    Promise<Executable | Refusal> {
    const isC = source.language === "c";
    const built = await build(source, tokens, isC ? "gnu11" : "gnu++17", isChecked);
    const mayBeNewer = !isC && "diagnostics" in built &&
        (built.diagnostics.includes("'auto' not") || new Code(source.text, tokens).has(NEWER_CXX));
    return mayBeNewer ? build(source, tokens, "gnu++20", isChecked) : built;
}

serve<CompilerJob, CompilerReply, never, Kept>(async (job, { keep, kept }) => {
    if (job.kind === "setup") {
        toolchain = new Toolchain(await openLlvm(job.files), kept ?? new Map(), keep);
        return "";
    }
    return job.kind === "compile" ? buildInAnyStandard(job.source, job.tokens, job.isChecked) :
        toolchain.trace(job.module, job.calls);
});
