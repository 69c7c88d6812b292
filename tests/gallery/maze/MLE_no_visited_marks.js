// Marks no room as visited, so the stack fills with every walk there is, each with its own map.
const [n, ...rows] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = +n;

let stack = [[0, 0, [...rows.join("")]]];
for (let cost = 0; ; cost++) {
  const dearer = [];
  while (stack.length) {
    const [x, y, rooms] = stack.pop();
    if (x === N - 1 && y === N - 1) {
      console.log(cost);
      process.exit(0);
    }
    for (const [nx, ny] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      if (nx >= 0 && ny >= 0 && nx < N && ny < N) {
        const painted = rooms.slice();
        painted[nx * N + ny] = "1";
        (rooms[nx * N + ny] === "1" ? stack : dearer).push([nx, ny, painted]);
      }
    }
  }
  stack = dearer;
}
