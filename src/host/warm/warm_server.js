// Runs a Node program once for each request, in a fresh context. linux/worker_pool.h has the
// protocol. Node's own modules are shared; the process and its streams are made anew for each case.
//
// Usage: warm_server.js PROGRAM
"use strict";

const { Console } = require("console");
const EventEmitter = require("events");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const v8 = require("v8");
const vm = require("vm");

const REQUESTS = 4;
const REPLIES = 5;
const SHARED_GLOBALS = `Buffer TextDecoder TextEncoder clearImmediate clearInterval clearTimeout
  performance queueMicrotask setImmediate setInterval setTimeout structuredClone`.split(/\s+/);
const EXITED = Symbol("exited");

// Optimised code dies with its context, so on small cases compiling it costs more than it saves.
v8.setFlagsFromString("--no-opt");

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
  { filename },
);
const globals = Object.fromEntries(
  SHARED_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)]),
);

/** @param {number} descriptor */
function streamTo(descriptor) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      fs.writeSync(descriptor, chunk);
      done();
    },
  });
  return Object.assign(stream, { fd: descriptor });
}

function streamFromInput() {
  const stream = new Readable({
    highWaterMark: 1 << 16,
    read() {
      setImmediate(() => {
        const chunk = fs.readFileSync(0);
        this.push(chunk.length === 0 ? null : chunk);
      });
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/**
 * Gives the object properties that are made when they are first used, as most are never.
 * @param {object} object
 * @param {Record<string, () => unknown>} makers
 */
function addLazily(object, makers) {
  for (const [name, make] of Object.entries(makers)) {
    const set = (/** @type {unknown} */ value) => {
      Object.defineProperty(object, name, { value, writable: true, configurable: true });
      return value;
    };
    Object.defineProperty(object, name, { get: () => set(make()), set, configurable: true });
  }
}

class Case {
  /** @type {{failed: boolean, outputLength: number} | null} */
  end = null;
  isExiting = false;
  process = Object.create(process, { exitCode: { value: undefined, writable: true } });

  run() {
    const own = this.process;
    Object.assign(own, new EventEmitter(), { argv: [process.execPath, filename] });
    own.openStdin = () => own.stdin.resume();
    own.exit = (/** @type {unknown} */ code) => {
      this.exit(code);
      throw EXITED;
    };
    addLazily(own, { stdin: streamFromInput, stdout: () => streamTo(1), stderr: () => streamTo(2) });
    const console = new Console({ stdout: own.stdout, stderr: own.stderr, colorMode: false });
    // Where Node knows this constant, the program's globals are as quick as they are cold.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    Object.assign(context, globals, { process: own, console, global: context });

    /** @type {typeof vm.compileFunction} */
    const compileFunction = (body, parameters, options) =>
      vm.compileFunction(body, parameters, { parsingContext: context, ...options });
    const modules = new Map([
      ["process", own],
      ["console", console],
      ["vm", { ...vm, compileFunction }],
    ]);
    const main = { exports: {} };
    const load = (/** @type {string} */ name) =>
      modules.get(name.replace(/^node:/, "")) ?? require(name);
    const parameters = [Object.assign(load, { main }), main, filename, path.dirname(filename)];
    script.runInContext(context).call(main.exports, main.exports, ...parameters);
  }

  /**
   * Nothing can stop the program's callbacks, so what they print after this is cut off later.
   * @param {unknown} [code]
   */
  exit(code) {
    this.process.exitCode = code ?? this.process.exitCode;
    if (!this.isExiting) {
      this.isExiting = true;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    this.end ??= { failed: Boolean(this.process.exitCode), outputLength: fs.fstatSync(1).size };
  }

  /** Whether it failed. */
  finish() {
    try {
      this.process.emit("beforeExit");
      this.exit();
    } catch {
      this.exit(1);
    }
    if (this.end && fs.fstatSync(1).size > this.end.outputLength) {
      fs.ftruncateSync(1, this.end.outputLength);
    }
    return this.end?.failed;
  }
}

/** @type {Case | null} */
let current = null;

process.on("uncaughtException", () => {
  if (current) {
    current.isExiting = true;
    current.exit(1);
  }
});

// A case is over when nothing is left for the event loop to do, as a whole program would be.
process.on("beforeExit", () => {
  const byte = Buffer.of(current?.finish() ? 1 : 0);
  fs.writeSync(REPLIES, byte);
  if (fs.readSync(REQUESTS, byte) === 1) {
    const next = new Case();
    current = next;
    setImmediate(() => next.run());
  }
});
