// One case of a JavaScript program: its process, from the first line to the exit.
import type { Obstacle, Outcome } from "../runner";
import type { Case } from "../script_jobs";
import { ScriptOutputs } from "../script_outputs";
import { allowMemory } from "./allocation_guard";
import { BUFFER, bytesOf } from "./buffer";
import { makeRequire } from "./built_in_modules";
import type { NodeProgram } from "./compile";
import { addGlobals } from "./engine";
import { obstacleOf, reportOf } from "./error_report";
import { EventLoop } from "./event_loop";
import { makeConsole, makeProcess } from "./process";
import { current, type Running } from "./stopping";
import { Reading } from "./streams";

/** Thrown to leave the program's code once its process is over. */
const OVER = Symbol("over");
const UNSETTLED_AWAIT_STATUS = 13;

export class NodeRun implements Running {
    private readonly outputs: ScriptOutputs;
    private readonly loop = new EventLoop((call) => this.guard(call));
    private readonly process: ReturnType<typeof makeProcess>;
    private readonly console: object;
    private readonly require: (name: string) => object;
    private isExiting = false;
    private isAwaiting = false;

    constructor(private readonly program: NodeProgram, each: Case,
        tell: (printed: Uint8Array) => void) {
        const { loop } = this;
        const { harness, isModule, text } = program;
        const descriptors = { input: new Reading(each.input), write: this.write.bind(this) };
        const argv = harness ? ["/harness.js", ...isModule ? ["--module"] : []] : ["/solution.js"];
        const process = this.process = makeProcess(loop, descriptors, argv, this.exit.bind(this));
        const console = this.console = makeConsole(process);
        const loadSolution = harness && ((): unknown => this.load("solution"));
        this.require = makeRequire({ loop, descriptors, process, console, text, loadSolution });
        allowMemory(each.allowance);
        this.outputs = new ScriptOutputs(each, harness !== undefined, tell);
    }

    async finish(): Promise<Outcome> {
        current.run = this;
        const { loop, process, console } = this;
        const isOver = (): boolean => this.outputs.outcome !== undefined;
        const removeGlobals =
            addGlobals({ ...loop.globals, process, console, Buffer: BUFFER, global: globalThis });
        this.guard(() => this.load(this.program.harness ? "harness" : "solution"));
        await loop.drain(isOver);
        this.guard(() => process.emit("beforeExit", 0));
        // By its end, the engine has told of any promise whose rejection nothing handled.
        await loop.drain(isOver);
        this.guard(() =>
            this.exit(process.exitCode ?? (this.isAwaiting ? UNSETTLED_AWAIT_STATUS : 0)));
        removeGlobals();
        return this.outputs.end("itself");
    }

    giveUp(obstacle: Obstacle, reason: string): never {
        this.endWith(new Error(reason), obstacle);
        throw OVER;
    }

    caught(thrown: unknown): void {
        if (obstacleOf(thrown)) {
            this.fail(thrown);
        }
        this.leaveIfOver();
    }

    fail(thrown: unknown): void {
        const obstacle = obstacleOf(thrown);
        if (obstacle || this.process.listenerCount("uncaughtException") === 0) {
            this.endWith(thrown, obstacle ?? "itself");
        } else if (!this.outputs.outcome) {
            try {
                this.process.emit("uncaughtException", thrown);
            } catch (again) {
                this.endWith(again, obstacleOf(again) ?? "itself");
            }
        }
    }

    private load(file: "solution" | "harness"): unknown {
        const isSolution = (name: string): boolean => name.startsWith("file:///solution.");
        const now = (name: string): object => {
            const found = this.require(name);
            return Object.assign(found, { default: found });
        };
        const later = async (name: string): Promise<unknown> =>
            isSolution(name) ? this.load("solution") : now(name);
        const meta = { url: "file:///solution.js", filename: "/solution.js", dirname: "/" };
        const imports = Object.assign(later, { now, meta, caught: this.caught.bind(this) });
        const module = { exports: {} };
        const isMain = file === "harness" || !this.program.harness;
        const require = Object.assign((name: string) => this.require(name),
            { main: isMain ? module : {} });
        const result =
            this.program[file]?.(imports, module.exports, require, module, `/${file}.js`, "/");
        if (file === "harness" || !this.program.isModule) {
            return result;
        }
        this.isAwaiting = true;
        return (result as Promise<void>)
            .then(() => this.isAwaiting = false, (thrown) => this.fail(thrown));
    }

    private exit(status: unknown = this.process.exitCode): never {
        this.process.exitCode = status;
        if (!this.isExiting) {
            this.isExiting = true;
            this.process.emit("exit", status ?? 0);
        }
        this.outputs.end("itself", Number(this.process.exitCode ?? 0));
        throw OVER;
    }

    private write(descriptor: number, bytes: Uint8Array): void {
        this.outputs.write(descriptor, bytes);
        this.leaveIfOver();
    }

    private leaveIfOver(): void {
        if (this.outputs.outcome) {
            throw OVER;
        }
    }

    private guard(call: () => unknown): void {
        try {
            this.leaveIfOver();
            call();
        } catch (thrown) {
            this.fail(thrown);
        }
    }

    private endWith(thrown: unknown, ending: Outcome["ending"]): void {
        if (!this.outputs.outcome && thrown !== OVER) {
            this.outputs.write(2, bytesOf(reportOf(thrown, this.program.text)));
            this.outputs.end(ending, 1);
        }
    }
}
