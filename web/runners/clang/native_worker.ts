// Runs compiled C and C++ in the sandbox.
import { serve } from "../sandbox/serve";
import type { ScriptReply } from "../script_jobs";
import type { Executable, NativeJob, NativeNotice } from "./native_jobs";
import { NativeRun } from "./native_run";

/** Enough to get from inside the library to the program's own line. */
Object.assign(Error, { stackTraceLimit: 40 });

const programs = new Map<number, [Executable, WebAssembly.Module]>();

const moduleOf = ({ module }: Executable): WebAssembly.Module =>
    new WebAssembly.Module(module as BufferSource);

serve<NativeJob, ScriptReply, NativeNotice>((job, { tell }) => {
    if (job.kind === "inquire") {
        return new NativeRun(job.executable, job, tell).finish(moduleOf(job.executable));
    }
    if (job.kind === "run") {
        const [executable, module] = programs.get(job.id) ?? [];
        return executable && module ? new NativeRun(executable, job, tell).finish(module) :
            "unprepared";
    }
    if (job.kind === "prepare") {
        programs.set(job.id, [job.source as Executable, moduleOf(job.source as Executable)]);
    }
    return "ready";
});
