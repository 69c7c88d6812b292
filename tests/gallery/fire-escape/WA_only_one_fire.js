// Assumes that there is a single fire, and spreads only the last one that it reads.
const fs = require("fs");
const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const input = fs.readFileSync(filePath).toString().trim().split("\n");
const [R, C] = input.shift().split(" ").map(Number);
const maze = input.map((line) => line.split(""));
const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];

const start = {};
maze.forEach((row, x) => row.forEach((cell, y) => (start[cell] = [x, y, 0])));
const queue = start.F ? [start.F, start.J] : [start.J];
for (let head = 0; head < queue.length; head++) {
  const [x, y, time] = queue[head];
  for (let d = 0; d < 4; d++) {
    const nx = x + dx[d];
    const ny = y + dy[d];
    if (nx < 0 || ny < 0 || nx >= R || ny >= C) {
      if (maze[x][y] === "J") {
        console.log(time + 1);
        process.exit(0);
      }
    } else if (maze[nx][ny] === ".") {
      maze[nx][ny] = maze[x][y];
      queue.push([nx, ny, time + 1]);
    }
  }
}
console.log("IMPOSSIBLE");
