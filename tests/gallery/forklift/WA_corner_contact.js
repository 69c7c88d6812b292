// Lets the outside through where two emptied cells only touch at a corner.
function solution(storage, requests) {
  const edge = ".".repeat(storage[0].length);
  const map = [edge, ...storage, edge].map((row) => [...`.${row}.`]);
  for (const request of requests) {
    const visited = map.map((row) => row.map(() => false));
    const stack = [[0, 0]];
    while (stack.length) {
      const [x, y] = stack.pop();
      for (let d = 0; d < 9; d++) {
        const nx = x + Math.floor(d / 3) - 1;
        const ny = y + (d % 3) - 1;
        if (visited[nx]?.[ny] !== false) {
          continue;
        }
        if (map[nx][ny] === "." || request.length === 2) {
          visited[nx][ny] = true;
          stack.push([nx, ny]);
        }
        if (map[nx][ny] === request[0] && (d % 2 === 1 || request.length === 2)) {
          visited[nx][ny] = true;
          map[nx][ny] = ".";
        }
      }
    }
  }
  return map.flat().filter((cell) => cell !== ".").length;
}
