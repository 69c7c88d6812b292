// Node's `process` and `console`, for one case.
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { EventLoop } from "./event_loop";
import type { Descriptors } from "./file_system";
import { lackingTheRest } from "./stopping";
import { InputStream, OutputStream } from "./streams";

interface Process extends EventEmitter {
    exitCode: unknown;
    stdout: OutputStream;
    stderr: OutputStream;
}

function nanoseconds(): number {
    return Math.round(performance.now() * 1e6);
}

function hrtime([seconds, rest]: [number, number] = [0, 0]): number[] {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
}

export function makeProcess(loop: EventLoop, { input, write }: Descriptors, words: string[],
    exit: (status?: unknown) => never): Process {
    const stdin = new InputStream(loop, input);
    return lackingTheRest("process", Object.assign(new EventEmitter(), {
        stdin,
        stdout: new OutputStream(loop, 1, (bytes) => write(1, bytes)),
        stderr: new OutputStream(loop, 2, (bytes) => write(2, bytes)),
        openStdin: () => stdin.resume(),
        exit,
        exitCode: undefined,
        argv: ["/usr/bin/node", ...words],
        execArgv: ["--stack-size=65536"],
        env: { ONLINE_JUDGE: "1", LC_ALL: "C.UTF-8" },
        platform: "linux",
        arch: "x64",
        version: "v20.0.0",
        versions: { node: "20.0.0" },
        cwd: () => "/",
        nextTick: loop.nextTick.bind(loop),
        hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
        uptime: () => nanoseconds() / 1e9,
    }));
}

export function makeConsole({ stdout, stderr }: Process): object {
    const log = (...values: unknown[]): void => void stdout.write(`${format(...values)}\n`);
    const error = (...values: unknown[]): void => void stderr.write(`${format(...values)}\n`);
    const starts: Record<string, number> = {};
    return lackingTheRest("console", {
        log, error,
        info: log,
        debug: log,
        warn: error,
        trace: error,
        dir: (value: unknown) => log(inspect(value)),
        assert: (value: unknown) => value ? undefined : error("Assertion failed"),
        clear: () => undefined,
        time: (label = "default") => void (starts[label] = performance.now()),
        timeEnd: (label = "default") =>
            log(`${label}: ${(performance.now() - (starts[label] ?? 0)).toFixed(3)}ms`),
    });
}
