// What `require` finds. Each case gets its own, made when it is first asked for.
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { BUFFER } from "./buffer";
import type { EventLoop } from "./event_loop";
import { type Descriptors, fsModule, resolve } from "./file_system";
import { readlineModule } from "./readline";
import { codedError, lacking, lackingTheRest } from "./stopping";

export interface Surroundings {
    loop: EventLoop;
    descriptors: Descriptors;
    process: object;
    console: object;
    text: string;
    /** Runs the program's file, for the harness of a function. */
    loadSolution?: () => unknown;
}

/** The names of Node's own modules. Any other is missing on the contest's machine too. */
const BUILT_IN = `assert async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns domain events fs http http2 https inspector module net os path
    perf_hooks process punycode querystring readline repl stream string_decoder sys timers tls
    trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/);

function pathModule(): object {
    return {
        sep: "/",
        resolve,
        join(...paths: string[]): string {
            const joined = paths.filter((path) => path !== "").join("/");
            return resolve(joined).slice(joined.startsWith("/") ? 0 : 1);
        },
    };
}

export function makeRequire(around: Surroundings): (name: string) => object {
    const { loop, loadSolution } = around;
    const makers: Record<string, () => object> = {
        "buffer": () => ({ Buffer: BUFFER }),
        "console": () => around.console,
        "events": () => class extends EventEmitter {},
        "fs": () => fsModule(loop, around.descriptors, around.text),
        "fs/promises": () => Reflect.get(require("fs"), "promises"),
        "module": () => ({ createRequire: () => require }),
        "os": () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux" }),
        "path": pathModule,
        "perf_hooks": () => ({ performance }),
        "process": () => around.process,
        "readline": readlineModule,
        "readline/promises": () => Reflect.get(require("readline"), "promises"),
        "url": () => ({ pathToFileURL: (path: string) => new URL(`file://${resolve(path)}`) }),
        "util": () => ({ format, inspect, TextDecoder }),
        "v8": () => ({ setFlagsFromString: () => undefined }),
        // The harness asks for the program's file to be compiled, which it already is.
        "vm": () => loadSolution ? { compileFunction: () => loadSolution } : {},
    };
    const made: Record<string, object> = Object.create(null);

    function require(wanted: string): object {
        const name = wanted.replace(/^node:/, "");
        if (name === wanted && !BUILT_IN.includes(name.replace(/\/.*/, ""))) {
            throw codedError("MODULE_NOT_FOUND", `Cannot find module '${wanted}'`);
        }
        return made[name] ??= lackingTheRest(name, makers[name]?.() ?? lacking(name));
    }
    return require;
}
