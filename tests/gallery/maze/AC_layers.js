// Floods all that one cost reaches before it pays for another black room.
const [first, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const side = Number(first);
const rooms = rows.map((row) => [...row]);

let cost = -1;
rooms[0][0] = "x";
for (let layer = [[0, 0]], hasArrived = false; !hasArrived; cost++) {
  const dearer = [];
  for (const [row, column] of layer) {
    hasArrived = hasArrived || (row === side - 1 && column === side - 1);
    for (const [r, c] of [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]) {
      if (rooms[r] && (rooms[r][c] === "0" || rooms[r][c] === "1")) {
        (rooms[r][c] === "1" ? layer : dearer).push([r, c]);
        rooms[r][c] = "x";
      }
    }
  }
  layer = dearer;
}
console.log(cost);
