// Runs JavaScript in the sandbox. A cold case gets a new worker; a warm one, new globals.
import type { Source } from "../runner";
import { serve } from "../sandbox/serve";
import { REFUSED_CHOICE, type ScriptJob, type ScriptNotice, type ScriptReply } from "../script_jobs";
import { compileProgram, type NodeProgram } from "./compile";
import { makeEngineLikeNode } from "./engine";
import { NodeRun } from "./node_run";

const programs = new Map<number, { source: Source; compiled: NodeProgram }>();

serve<ScriptJob, ScriptReply, ScriptNotice>((job, { tell }) => {
    if (job.kind === "setup") {
        makeEngineLikeNode();
        return "ready";
    }
    if (job.kind === "prepare") {
        const compiled = compileProgram(job.source);
        if ("diagnostics" in compiled) {
            return compiled;
        }
        programs.set(job.id, { source: job.source, compiled });
        return "ready";
    }
    const program = programs.get(job.id);
    if (!program) {
        return "unprepared";
    }
    const text = job.allowance.choice;
    const chosen = text === undefined ? program.compiled :
        compileProgram({ ...program.source, text });
    return "diagnostics" in chosen ? REFUSED_CHOICE : new NodeRun(chosen, job, tell).finish();
});
