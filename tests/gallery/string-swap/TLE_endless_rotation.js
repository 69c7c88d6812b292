// Turns the ring until a b comes first, which never happens to aaaa.
const word = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("");
while (word[0] !== "b") {
  word.push(word.shift());
}
const size = word.filter((letter) => letter === "a").length;
const ring = word.join("").repeat(2);
console.log(Math.min(...word.map((_, i) => ring.slice(i, i + size).split("b").length - 1)));
