// Runs a Node program once for each request, in a fresh context. linux/worker_pool.h has the
// protocol. The process and its streams are made anew for each case, and a little more of Node is
// lent, read-only. A program that reaches for anything else is declined.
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
const DECLINED = 75;
const EXITED = Symbol("exited");
const OWN_GLOBAL = new vm.Script("globalThis");

// Timers are not lent: they would outlive a case, and race with the input in another order.
const LENT_GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "queueMicrotask", "setImmediate"];
const LENT_MODULES = ["fs", "os", "path", "readline"];
const LENT_OF_PROCESS = ["cwd", "env", "hrtime", "memoryUsage", "nextTick", "platform"];

/** @type {string[]} */
const BUILT_INS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
// What Node makes, such as a buffer or an error, descends from the server's built-ins and not from
// the program's. With these words a program could tell, or could change the server's.
const CLASS = `(${[...BUILT_INS, "Buffer"].join("|")})`;
const PRYING = new RegExp(
  `__proto__|PrototypeOf|\\.constructor|instanceof\\s+${CLASS}\\b|\\b${CLASS}\\.prototype` +
    "|beforeExit", // a listener could start more work, after the case is taken to be over
);

// Optimised code dies with its context, so on small cases compiling it costs more than it saves.
v8.setFlagsFromString("--no-opt");

function decline() {
  return process.exit(DECLINED);
}

const TRAPS = Object.getOwnPropertyNames(Reflect).map((name) => [name, decline]);
const ALL_DECLINED = Object.fromEntries(TRAPS);
const loans = new WeakMap();

/**
 * A stand-in that can be read and called, as can all that is read from it.
 * @param {any} value
 * @returns {any}
 */
function lend(value) {
  if (Object(value) === value && !loans.has(value)) {
    const loan = new Proxy(typeof value === "function" ? function () {} : {}, {
      ...ALL_DECLINED,
      get: (_, name) => lend(value[name]),
      apply: (_, self, words) => Reflect.apply(value, self, words),
      construct: (_, words) => Reflect.construct(value, words),
    });
    loans.set(value, loan);
  }
  return loans.get(value) ?? value;
}

/**
 * @param {object} owner
 * @param {string[]} names
 */
function lendEach(owner, names) {
  return Object.fromEntries(names.map((name) => [name, lend(Reflect.get(owner, name))]));
}

/**
 * Declines a program that looks in the imitation for what only the real thing has.
 * @template {object} T
 * @param {T} imitation
 * @param {object} real
 */
function inPlaceOf(imitation, real) {
  const has = (/** @type {T} */ _, /** @type {string | symbol} */ name) =>
    name in imitation || (name in real && decline());
  return new Proxy(imitation, {
    has,
    get: (_, name) => (has(_, name) ? Reflect.get(imitation, name) : undefined),
    ownKeys: decline,
  });
}

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
  { filename },
);
const lentGlobals = lendEach(globalThis, LENT_GLOBALS);
const lentOfProcess = lendEach(process, LENT_OF_PROCESS);
const otherGlobals = Object.fromEntries(
  Object.getOwnPropertyNames(globalThis)
    .filter((name) => ![...BUILT_INS, ...LENT_GLOBALS, "process", "global"].includes(name))
    .map((name) => [name, { get: decline, set: decline }]),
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
  mayBeStrict = false;
  /** @type {any} */
  process = Object.assign(new EventEmitter(), lentOfProcess, { exitCode: undefined });
  // Where Node knows this constant, the program's globals are as quick as they are cold.
  context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);

  run() {
    const { context, process: own } = this;
    own.argv = [process.execPath, filename];
    own.openStdin = () => own.stdin.resume();
    own.exit = (/** @type {unknown} */ code) => {
      this.exit(code);
      throw EXITED;
    };
    addLazily(own, { stdin: streamFromInput, stdout: () => streamTo(1), stderr: () => streamTo(2) });
    const console = new Console({ stdout: own.stdout, stderr: own.stderr, colorMode: false });
    Object.assign(context, lentGlobals, { process: inPlaceOf(own, process), console });
    Object.defineProperties(context, otherGlobals);
    context.global = OWN_GLOBAL.runInContext(context);

    /** @type {typeof vm.compileFunction} */
    const compileFunction = (body, parameters, options) => {
      this.inspect(body);
      return vm.compileFunction(body, parameters, { parsingContext: context, ...options });
    };
    const modules = new Map([
      ["process", context.process],
      ["console", console],
      ["vm", inPlaceOf({ compileFunction }, vm)],
    ]);
    const load = (/** @type {string} */ path) => {
      const name = path.replace(/^node:/, "");
      return modules.get(name) ?? (LENT_MODULES.includes(name) ? lend(require(name)) : decline());
    };
    const main = inPlaceOf({ exports: {} }, module);
    const ownRequire = inPlaceOf(Object.assign(load, { main }), require);
    const parameters = [ownRequire, main, filename, path.dirname(filename)];
    this.inspect(source);
    script.runInContext(context).call(main.exports, main.exports, ...parameters);
  }

  /** @param {string} code */
  inspect(code) {
    this.mayBeStrict ||= /use strict|\bclass\b/.test(code);
    if (PRYING.test(code)) {
      decline();
    }
  }

  /** In a context, even strict code may assign a function to a name that was never declared. */
  hasGainedFunction() {
    return Object.entries(this.context).some(
      ([name, value]) => typeof value === "function" && !(name in lentGlobals),
    );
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
    const failed = (this.process.exitCode ?? 0) !== 0;
    this.end ??= { failed, outputLength: fs.fstatSync(1).size };
  }

  /** Whether it failed. */
  finish() {
    try {
      this.exit();
    } catch {
      this.exit(1);
    }
    if (this.mayBeStrict && this.hasGainedFunction()) {
      decline();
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
