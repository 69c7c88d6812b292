// Does not go down a snake whose tail has been visited, and stays on its head.
let data = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => (data += chunk));
process.stdin.on("end", () => {
  const lines = data.trim().split("\n").slice(1);
  const jump = new Map(lines.map((line) => line.split(" ").map(Number)));
  const turns = Array(101).fill(0);
  const queue = [1];
  while (queue.length) {
    const cur = queue.shift();
    for (let dice = 1; dice <= 6 && cur + dice <= 100; dice++) {
      let next = cur + dice;
      if (jump.has(next) && (jump.get(next) > next || !turns[jump.get(next)])) {
        next = jump.get(next);
      }
      if (!turns[next]) {
        turns[next] = turns[cur] + 1;
        queue.push(next);
      }
    }
  }
  process.stdout.write(`${turns[100]}\n`);
});
