// Takes the best number after any swap, not only after the last.
const rl = require("readline").createInterface(process.stdin, process.stdout);

rl.on("line", (line) => {
  const [N, K] = line.split(" ");
  let level = new Set([N]);
  let answer = -1;
  for (let step = 0; step < +K; step++) {
    const next = new Set();
    for (const number of level) {
      for (let i = 0; i < N.length; i++) {
        for (let j = i + 1; j < N.length; j++) {
          const arr = [...number];
          [arr[i], arr[j]] = [arr[j], arr[i]];
          if (arr[0] !== "0") {
            next.add(arr.join(""));
          }
        }
      }
    }
    level = next;
    answer = Math.max(answer, ...level);
  }
  console.log(answer);
  rl.close();
});
