// Searches afresh from every wall.
const [, ...map] = require("fs").readFileSync(0, "utf-8").trim().split("\n");
const M = map[0].length;

function bfs(startX, startY) {
  const visited = new Set([startX * M + startY]);
  for (const cell of visited) {
    const x = Math.floor(cell / M);
    const y = cell % M;
    for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (map[nx]?.[ny] === "0") {
        visited.add(nx * M + ny);
      }
    }
  }
  return visited.size;
}

const answer = map.map((row, x) => [...row].map((v, y) => (v === "1" ? bfs(x, y) % 10 : 0)));
console.log(answer.map((row) => row.join("")).join("\n"));
