// Runs compiled C and C++ in the sandbox.
import { serve } from "../sandbox/serve";
import type { ScriptReply } from "../script_jobs";
import type { Executable, NativeJob, NativeNotice } from "./native_jobs";
import { NativeRun } from "./native_run";

/** Enough to get from inside the library to the program's own line. */
Object.assign(Error, { stackTraceLimit: 40 });

const KEPT_MODULES = 6;

const programs = new Map<number, [Executable, WebAssembly.Module]>();

/** While the frame keeps a module, V8 keeps the code that it has optimised, for the next worker. */
let recent: WebAssembly.Module[] | undefined;

const moduleOf = ({ module }: Executable): WebAssembly.Module =>
    new WebAssembly.Module(module as BufferSource);

serve<NativeJob, ScriptReply, NativeNotice, WebAssembly.Module[]>((job, { tell, keep, kept }) => {
    if (job.kind === "inquire") {
        return new NativeRun(job.executable, job, tell).finish(moduleOf(job.executable));
    }
    if (job.kind === "run") {
        const [executable, module] = programs.get(job.id) ?? [];
        return executable && module ? new NativeRun(executable, job, tell).finish(module) :
            "unprepared";
    }
    if (job.kind === "prepare") {
        const module = moduleOf(job.source as Executable);
        programs.set(job.id, [job.source as Executable, module]);
        keep(recent = [...recent ?? kept ?? [], module].slice(-KEPT_MODULES));
    }
    return "ready";
});
