// Runs JavaScript in the sandbox. A cold case gets a new worker; a warm one, new globals.
import { serve } from "../sandbox/serve";
import type { ScriptJob, ScriptNotice, ScriptReply } from "../script_jobs";
import { compileProgram, type NodeProgram } from "./compile";
import { makeEngineLikeNode } from "./engine";
import { NodeRun } from "./node_run";

const programs = new Map<number, NodeProgram>();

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
        programs.set(job.id, compiled);
        return "ready";
    }
    const program = programs.get(job.id);
    return program ? new NodeRun(program, job, tell).finish() : "unprepared";
});
