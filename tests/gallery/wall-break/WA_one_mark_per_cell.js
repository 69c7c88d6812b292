// Keeps one visited mark for each cell, whatever breaks are left.
const rl = require("readline").createInterface({ input: process.stdin });

function bfs([N, M, K], map) {
  const visited = Array.from({ length: N }, () => new Uint8Array(M));
  const queue = [[0, 0, 0, 1]];
  visited[0][0] = 1;
  for (const [x, y, broken, dist] of queue) {
    if (x === N - 1 && y === M - 1) {
      return dist;
    }
    for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (visited[nx]?.[ny] === 0 && broken + Number(map[nx][ny]) <= K) {
        visited[nx][ny] = 1;
        queue.push([nx, ny, broken + Number(map[nx][ny]), dist + 1]);
      }
    }
  }
  return -1;
}

(async () => {
  const lines = [];
  for await (const line of rl) {
    lines.push(line);
  }
  console.log(bfs(lines[0].split(" ").map(Number), lines.slice(1)));
})();
