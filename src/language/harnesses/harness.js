// Calls a learner's JavaScript function, as language/function.h describes. A line that was added to
// the learner's file hands it over.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");

const lines = fs.readFileSync(0, "utf8").trim().split("\n");

/**
 * JSON.stringify would refuse a BigInt, and write null for NaN and undefined.
 * @param {any} value
 * @returns {string}
 */
function spell(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {any[]} */ (value), spell).join()}]`;
  }
  return ["string", "object"].includes(typeof value) ? JSON.stringify(value) : String(value);
}

function call() {
  const answer = Reflect.get(globalThis, "puriFunction")(...lines.map((line) => JSON.parse(line)));
  fs.writeSync(3, `${spell(answer)}\n`);
  process.exit(0);
}

if (process.argv[2] === "--module") {
  import(require("url").pathToFileURL(path.join(__dirname, "solution.mjs")).href).then(call);
} else {
  const filename = path.join(__dirname, "solution.js");
  const body = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
  const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });
  const learnersModule = { exports: {} };
  load(require, learnersModule, learnersModule.exports);
  call();
}
