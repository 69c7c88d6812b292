// Runs compiled C and C++ in the sandbox.
import { serve } from "../sandbox/serve";
import type { ScriptJob, ScriptReply } from "../script_jobs";
import type { CompiledNotice, Executable } from "./compiled_jobs";
import { CompiledRun } from "./compiled_run";
import { Loaded } from "./deep_calls";

/** Enough to get from inside the library to the program's own line. */
Object.assign(Error, { stackTraceLimit: 40 });

type Kept = WebAssembly.Module[];

const KEPT_MODULES = 6;

const programs = new Map<number, { executable: Executable; loaded: Loaded }>();

/** While the frame keeps a module, V8 keeps the code that it has optimised, for the next worker. */
let recent: Kept | undefined;

serve<ScriptJob, ScriptReply, CompiledNotice, Kept>(async (job, { tell, keep, kept }) => {
    if (job.kind === "prepare") {
        const executable = job.source as Executable;
        const loaded = new Loaded(executable.module);
        programs.set(job.id, { executable, loaded });
        keep(recent = [...recent ?? kept ?? [], loaded.module].slice(-KEPT_MODULES));
    }
    if (job.kind !== "run") {
        return "ready";
    }
    for (const program = programs.get(job.id); program;) {
        const { executable, loaded } = program;
        const outcome = await new CompiledRun(executable, loaded, job, tell).finish();
        const deeper = outcome.ending === "stack" && loaded.deepened(outcome.calls ?? []);
        if (!deeper) {
            return outcome;
        }
        program.loaded = deeper;
    }
    return "unprepared";
});
