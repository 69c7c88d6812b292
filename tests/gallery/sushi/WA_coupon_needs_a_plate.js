// Honours the coupon only if its kind is on the belt.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/);
const [N, d, k, c, ...belt] = input.map(Number);

const eaten = new Array(d + 1).fill(0);
const isServed = belt.includes(c);
let kinds = 0;
let answer = 0;
for (let right = 0; right < N + k - 1; right++) {
  if (eaten[belt[right % N]]++ === 0) {
    kinds++;
  }
  if (right >= k - 1) {
    answer = Math.max(answer, kinds + (isServed && !eaten[c] ? 1 : 0));
    if (--eaten[belt[right - k + 1]] === 0) {
      kinds--;
    }
  }
}
console.log(answer);
