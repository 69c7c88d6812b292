// A compiled program, seen from the core. It runs as a script does, but a failure needs a closer
// look: whether Linux would have seen it too, and on which line.
import type { Allowance, Outcome, Program, Refusal, Variant } from "../runner";
import { unlessAborted } from "../sandbox/worker_supply";
import type { Case } from "../script_jobs";
import type { ScriptProgram } from "../script_program";
import { type CompiledNotice, type CompiledOutcome, type Executable, fileOf, type Finding } from "./compiled_jobs";
import type { Compiler } from "./compiler";

const BRIEF_SECONDS = 0.1;

const isSame = (a: Outcome, b: Outcome): boolean => a.ending === b.ending &&
    a.signal === b.signal && a.exitStatus === b.exitStatus &&
    a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]);

export interface Build {
    executable: Executable;
    program: ScriptProgram;
}

export class CompiledProgram implements Program {
    readonly facts: Program["facts"];
    readonly slowdown: number;
    /** Takes over from the first case that is slow, which saves most programs a second build. */
    private plain?: Promise<Build | Refusal>;
    /** By the calls, since finding one takes a while. */
    private readonly traces = new Map<string, string>();

    /** The checks note a fault and go on, but can cost any amount of time and stack. */
    constructor(private readonly checked: Build,
        private readonly buildPlain: () => Promise<Build | Refusal>,
        private readonly compiler: Compiler) {
        const { handicap, isNewer } = checked.executable;
        this.facts = { canRunWarm: false, handicap, isNewer };
        this.slowdown = checked.program.slowdown;
    }

    async run(input: Uint8Array, allowance: Allowance, isWarm: boolean, abort: AbortSignal):
        Promise<Outcome> {
        const { checked } = this;
        const briefSeconds = BRIEF_SECONDS * checked.executable.handicap * this.slowdown;
        const brief = { ...allowance, seconds: Math.min(allowance.seconds, briefSeconds) };
        const isFirstSlow = !this.plain;
        if (isFirstSlow) {
            const outcome = await checked.program.run(input, brief, true, abort);
            const isOver = outcome.ending === "time" ? brief.seconds === allowance.seconds :
                !["stack", "memory"].includes(outcome.ending);
            if (isOver) {
                return this.traced(checked, outcome, abort);
            }
        }
        const plain = await unlessAborted(this.plain ??= this.buildPlain(), abort);
        const build = plain && "program" in plain ? plain : checked;
        if (isFirstSlow) {
            // V8 optimises a busy function only for its next call, and `main` is called once.
            await build.program.run(input, brief, true, abort);
        }
        return this.traced(build, await build.program.run(input, allowance, isWarm, abort), abort);
    }

    async runVariant(variant: Variant, input: Uint8Array, allowance: Allowance, abort: AbortSignal):
        Promise<Outcome> {
        const { executable, program } = this.checked;
        if (variant === "printing") {
            return program.runVariant(variant, input, allowance, abort);
        }
        const findings: Finding[] = [];
        const each = { input, allowance, isInquiry: true };
        const outcome = await program.runCase(each, abort,
            (notice: CompiledNotice) => "report" in notice && findings.push(notice));
        // A crash comes last, since any of the others may have led to it.
        const finding = findings.find(({ obstacle, signal }) => !obstacle && !signal) ??
            await this.findUnset(each, outcome, abort) ??
            findings.find(({ obstacle }) => obstacle) ?? executable.doubt ?? findings[0];
        return !finding ? outcome : {
            ...outcome, ending: finding.obstacle ?? "itself", exitStatus: 1,
            errors: finding.report + await this.trace(this.checked, finding.calls, abort),
        };
    }

    close(): void {
        this.checked.program.close();
    }

    /** The first variable with no value that changes the outcome if it starts as garbage. */
    private async findUnset(each: Case, clean: Outcome, abort: AbortSignal):
        Promise<Finding | undefined> {
        const { executable, program } = this.checked;
        const differs = async (soiled: number): Promise<boolean> =>
            !isSame(clean, await program.runCase({ ...each, soiled }, abort));
        let [harmless, harmful] = [0, executable.unset.length];
        // A program may also differ from itself, by a clock.
        if (harmful === 0 || clean.ending !== "itself" || !await differs(harmful) ||
            await differs(0)) {
            return undefined;
        }
        while (harmful - harmless > 1) {
            const middle = (harmless + harmful) >> 1;
            [harmless, harmful] = await differs(middle) ? [harmless, middle] : [middle, harmful];
        }
        const { text, line } = executable.unset[harmless] ?? {};
        const report = `${fileOf(executable)}:${line}: runtime error: ` +
            `variable '${text}' is used uninitialized\n`;
        return abort.aborted ? undefined : { report };
    }

    private async trace({ executable }: Build, calls: number[] | undefined, abort: AbortSignal):
        Promise<string> {
        const key = `${executable.isChecked} ${[...new Set(calls)].sort()}`;
        if (calls && !this.traces.get(key)) {
            this.traces.set(key, await this.compiler.trace(executable, calls, abort));
        }
        return this.traces.get(key) ?? "";
    }

    private async traced(build: Build, { calls, ...outcome }: CompiledOutcome, abort: AbortSignal):
        Promise<Outcome> {
        return { ...outcome, errors: outcome.errors + await this.trace(build, calls, abort) };
    }
}
