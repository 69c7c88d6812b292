// What a first visit finds in the editor. It needs no download, and keeps only the last fire.

export const FIRST_PROBLEM = "fire-escape";
export const FIRST_LANGUAGE = "node";

export const FIRST_PROGRAM = String.raw`const input = require("fs").readFileSync(0, "utf8");
const maze = input.trim().split("\n").slice(1).map((s) => [...s]);

let fires = [], people = [];
maze.forEach((row, r) => row.forEach((cell, c) => {
    if (cell === "F") fires = [[r, c]];
    if (cell === "J") people = [[r, c]];
}));

function spread(cells) {
    const next = [];
    for (const [r, c] of cells) {
        for (const [y, x] of [[r-1,c], [r+1,c], [r,c-1], [r,c+1]]) {
            if (maze[y]?.[x] !== ".") continue;
            maze[y][x] = maze[r][c];
            next.push([y, x]);
        }
    }
    return next;
}

const atEdge = ([r, c]) => !maze[r-1]?.[c-1] || !maze[r+1]?.[c+1];
let minutes = 1;
while (people.length > 0 && !people.some(atEdge)) {
    fires = spread(fires);
    people = spread(people);
    minutes++;
}
console.log(people.length > 0 ? minutes : "IMPOSSIBLE");
`;
