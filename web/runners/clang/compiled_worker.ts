// Runs compiled C and C++ in the sandbox.
import { serve } from "../sandbox/serve";
import type { ScriptReply } from "../script_jobs";
import type { Executable, CompiledJob, CompiledNotice } from "./compiled_jobs";
import { CompiledRun } from "./compiled_run";

/** Enough to get from inside the library to the program's own line. */
Object.assign(Error, { stackTraceLimit: 40 });

type Kept = WebAssembly.Module[];

const KEPT_MODULES = 6;

const programs = new Map<number, [Executable, WebAssembly.Module]>();

/** While the frame keeps a module, V8 keeps the code that it has optimised, for the next worker. */
let recent: Kept | undefined;

const moduleOf = ({ module }: Executable): WebAssembly.Module =>
    new WebAssembly.Module(module as BufferSource);

serve<CompiledJob, ScriptReply, CompiledNotice, Kept>((job, { tell, keep, kept }) => {
    if (job.kind === "inquire") {
        return new CompiledRun(job.executable, job, tell).finish(moduleOf(job.executable));
    }
    if (job.kind === "run") {
        const [executable, module] = programs.get(job.id) ?? [];
        return executable && module ? new CompiledRun(executable, job, tell).finish(module) :
            "unprepared";
    }
    if (job.kind === "prepare") {
        const module = moduleOf(job.source as Executable);
        programs.set(job.id, [job.source as Executable, module]);
        keep(recent = [...recent ?? kept ?? [], module].slice(-KEPT_MODULES));
    }
    return "ready";
});
