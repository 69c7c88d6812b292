// Reads n as a Number, which rounds it beyond 2 ** 53.
const n = Number(require("fs").readFileSync(0, "utf8"));

let [a, b] = [0, 1];
for (let i = n % 1500000; i > 0; i--) {
  const sum = (a + b) % 1000000;
  a = b;
  b = sum;
}
console.log(a);
