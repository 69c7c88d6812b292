// One hunt from end to end: build the programs, judge, and look closer at a failure.
import { buildCompiled } from "../runners/clang/clang_builder";
import { buildNode } from "../runners/node/node_builder";
import { buildPython } from "../runners/python/python_builder";
import type { Builder, Host, Program, Refusal, Runnable } from "../runners/runner";
import type { Hunt, Progress } from "./core_api";
import type { CoreModule } from "./core_module";
import { type Failure, judge, type Programs, scaled } from "./judging_loop";

const BUILDERS: Record<Runnable, Builder> =
    { "python": buildPython, "node": buildNode, "c": buildCompiled, "c++": buildCompiled };

/** After a Stop, a failure that has been found still gets this long to be looked at. */
const INQUIRY_AFTER_STOP_MS = 2000;

export interface Setting {
    core: CoreModule;
    host: Host;
    seed: number;
    stop: AbortSignal;
    onProgress(progress: Progress): void;
}

const isRefusal = (built: Program | Refusal): built is Refusal => "diagnostics" in built;

/** Undefined if the core has nothing to run. */
async function openAndBuild({ core, host, seed, stop }: Setting, hunt: Hunt, isTakenAsCxx = false):
    Promise<Program | Refusal | undefined> {
    const opened = core.call<{ harness?: string } | undefined>("open_hunt",
        { ...hunt, seed, isTakenAsCxx });
    return opened && BUILDERS[hunt.program.language]({ ...hunt.program, ...opened }, host, stop);
}

/** C++ that includes only C's headers looks like C, and must not be refused for that. */
async function buildJudged(setting: Setting, hunt: Hunt): Promise<Program | Refusal | undefined> {
    const built = await openAndBuild(setting, hunt);
    if (!built || !isRefusal(built) || built.obstacle || hunt.program.language !== "c") {
        return built;
    }
    const asCxx = await openAndBuild(setting,
        { ...hunt, program: { ...hunt.program, language: "c++" } }, true);
    if (asCxx && !isRefusal(asCxx)) {
        return asCxx;
    }
    setting.core.call("open_hunt", { ...hunt, seed: setting.seed });
    return built;
}

async function inquire({ core, stop }: Setting, programs: Programs, failure: Failure):
    Promise<void> {
    const abort = stop.aborted ? AbortSignal.timeout(INQUIRY_AFTER_STOP_MS) : stop;
    const ask = (program: Program): ReturnType<Program["inquire"]> =>
        program.inquire(core.copy(failure.input), scaled(failure.allowance, program), abort);
    const found = await ask(programs.judged);
    const doubt = !found.obstacle && failure.restsOnReference && programs.reference
        ? await ask(programs.reference) : {};
    if (abort.aborted) {
        core.call("stop");
    } else {
        core.call("inquired", doubt.obstacle ? { ...doubt, isReference: true } : found);
    }
}

/** Leaves its result in the core. */
export async function runHunt(setting: Setting, hunt: Hunt): Promise<void> {
    const { core, host, stop } = setting;
    const open: Program[] = [];
    const accept = (built: Program | Refusal, isReference: boolean): Program | undefined => {
        if (isRefusal(built)) {
            core.call(stop.aborted ? "stop" : "refuse", { ...built, isReference });
            return undefined;
        }
        open.push(built);
        return built;
    };
    try {
        const built = await buildJudged(setting, hunt);
        const judged = built && accept(built, false);
        const code = "slug" in hunt.problem ? undefined : hunt.problem.reference;
        const reference = judged && code
            && accept(await BUILDERS[code.language](code, host, stop), true);
        if (!judged || (code && !reference)) {
            return;
        }
        const failure = await judge(core, { judged, reference }, stop, setting.onProgress);
        if (failure) {
            await inquire(setting, { judged, reference }, failure);
        }
    } catch (error) {
        if (!stop.aborted || core.isBroken) {
            throw error;
        }
        core.call("stop");
    } finally {
        open.forEach((program) => program.close());
    }
}
