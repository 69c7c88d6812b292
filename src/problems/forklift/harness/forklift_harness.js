// Calls a learner's JavaScript function on the plain form of an input. What it returns goes to
// descriptor 3, apart from anything that it prints.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");

// The file exports nothing, so it is run as the body of a function that hands `solution` back.
function loadSolution() {
  const filename = path.join(__dirname, "solution.js");
  const body = `${fs.readFileSync(filename, "utf8").replace(/^#!/, "//")}\n;return solution;`;
  const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });
  const learnersModule = { exports: {} };
  return load(require, learnersModule, learnersModule.exports);
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);

/** @param {Function} solution */
function call(solution) {
  const rows = Number(words[0]);
  const answer = solution(words.slice(2, 2 + rows), words.slice(3 + rows));
  fs.writeSync(3, `${typeof answer === "string" ? JSON.stringify(answer) : answer}\n`);
  process.exit(0);
}

// An ES module has had a line added that hands `solution` over.
if (process.argv[2] === "--module") {
  const url = require("url").pathToFileURL(path.join(__dirname, "solution.mjs"));
  import(url.href).then(() => call(Reflect.get(globalThis, "puriSolution")));
} else {
  call(loadSolution());
}
