// Steps from red to green, but not from green to red.
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const input = [];

function countAreas(board, isBlind) {
  const visited = board.map((row) => Array(row.length).fill(false));
  const dfs = (x, y) => {
    visited[x][y] = true;
    for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      const next = board[nx]?.[ny];
      const alike = next === board[x][y] || (isBlind && board[x][y] === "R" && next === "G");
      if (alike && !visited[nx][ny]) {
        dfs(nx, ny);
      }
    }
  };
  let count = 0;
  for (let x = 0; x < board.length; x++) {
    for (let y = 0; y < board.length; y++) {
      if (!visited[x][y]) {
        dfs(x, y);
        count++;
      }
    }
  }
  return count;
}

rl.on("line", (line) => input.push(line)).on("close", () => {
  const board = input.slice(1);
  console.log(countAreas(board, false), countAreas(board, true));
  process.exit();
});
