const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

function solve(rows) {
  // Write your solution here.
  return rows.length;
}

console.log(solve(lines.map((line) => line.trim().split(" "))));
