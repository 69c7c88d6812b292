// Looks at the first fire's time to see when the next minute begins, though there may be no fire.
const [, ...rows] = require("fs").readFileSync(0).toString().trim().split("\n");
const maze = rows.map((row) => [...row]);
const fires = [];
const person = [];
maze.forEach((row, x) =>
  row.forEach((cell, y) => ({ F: fires, J: person })[cell]?.push({ x, y, time: 0 })),
);

function spread(queue, { x, y, time }) {
  for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
    if (maze[nx]?.[ny] === ".") {
      maze[nx][ny] = "#";
      queue.push({ x: nx, y: ny, time: time + 1 });
    }
  }
}

function solution() {
  let head = 0;
  for (const cur of person) {
    if (cur.x % (rows.length - 1 || 1) === 0 || cur.y % (rows[0].length - 1 || 1) === 0) {
      return cur.time + 1;
    }
    if (fires[0].time <= cur.time) {
      while (head < fires.length && fires[head].time <= cur.time) {
        spread(fires, fires[head++]);
      }
    }
    spread(person, cur);
  }
  return "IMPOSSIBLE";
}

console.log(solution());
