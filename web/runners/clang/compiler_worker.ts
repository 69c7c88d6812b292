// Compiles C and C++ in the sandbox. It is kept from one program to the next.
import type { Command } from "@yowasp/clang";
import type { Refusal, Source } from "../runner";
import { serve } from "../sandbox/serve";
import type { CompilerJob, CompilerReply, Executable } from "./compiled_jobs";
import { type Diagnostic, readDiagnostics } from "./diagnostics";
import { doubtOf } from "./doubts";
import { likeLinux } from "./like_linux";
import { mended } from "./mending";
import { type Library, refusalOf, variableLengthIn } from "./refusal";
import { codeOf } from "./source_edits";
import { type Kept, type Standard, Toolchain } from "./toolchain";

const MOST_MENDINGS = 3;
const NEWER_CXX = new RegExp("<=>|\\b(ranges|views|numbers)::|\\b(concept|" +
    "requires|consteval|contains|(starts|ends)_with|erase_if|ssize|popcount|" +
    "bit_(width|ceil|floor)|count[lr]_zero|has_single_bit|midpoint|span|to_array)\\b");

let toolchain: Toolchain;
let resources: Blob;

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

async function libraryNames(): Promise<Library> {
    const headers = new TextDecoder("latin1").decode(await resources.arrayBuffer());
    return (name) => name.length > 2 && new RegExp(
        `(define|class|struct|using|namespace) +${name}\\b|[ *]${name} ?\\(|typedef .*\\b${name};`)
        .test(headers);
}

async function build(written: Source, standard: Standard, isChecked: boolean):
    Promise<Executable | Refusal> {
    const source = { ...written, text: likeLinux(written) };
    for (let round = 0; ; round++) {
        const object = await toolchain.compile(source, standard, isChecked);
        const diagnostics = readDiagnostics(object.messages);
        const mend = (said: Diagnostic[]): boolean => {
            const before = source.text;
            source.text = round < MOST_MENDINGS ? mended(source, said) : before;
            return source.text !== before;
        };
        if (mend(diagnostics)) {
            continue;
        }
        const refusal = variableLengthIn(diagnostics, source);
        if (refusal) {
            return refusal;
        }
        const { bytes, messages } =
            object.bytes ? await toolchain.link(source, object.bytes) : object;
        if (bytes) {
            return source.harness || /\bmain\b/.test(codeOf(source.text)) ?
                { ...written, module: bytes, doubt: doubtOf(source, diagnostics) } :
                { diagnostics: "undefined reference to `main'\n" };
        }
        if (!mend(readDiagnostics(messages))) {
            return refusalOf(messages, written, await libraryNames(), async () =>
                source.text === written.text ? messages :
                    (await toolchain.compile(written, standard, isChecked)).messages);
        }
    }
}

async function compile(source: Source, isChecked: boolean): Promise<Executable | Refusal> {
    const built = await build(source, source.language === "c" ? "gnu11" : "gnu++17", isChecked);
    const mayBeNewer = source.language !== "c" && "diagnostics" in built &&
        (/'auto' not allowed/.test(built.diagnostics) || NEWER_CXX.test(codeOf(source.text)));
    return mayBeNewer ? build(source, "gnu++20", isChecked) : built;
}

serve<CompilerJob, CompilerReply, never, Kept>(async (job, { keep, kept }) => {
    if (job.kind === "setup") {
        resources = job.files["llvm-resources.tar"] as Blob;
        toolchain = new Toolchain(await openLlvm(job.files), kept ?? new Map(), keep);
        return "";
    }
    return job.kind === "compile" ? compile(job.source, job.isChecked) :
        toolchain.trace(job.module, job.calls);
});
