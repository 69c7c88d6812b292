// Floods the outside afresh for each request. A trial call was left in, and does no harm.
function solution(storage, requests) {
  const width = storage[0].length + 2;
  const edge = " ".repeat(width);
  const yard = [...(edge + storage.map((row) => ` ${row} `).join("") + edge)];
  for (const request of requests) {
    const reached = new Set([0]);
    for (const at of reached) {
      if (yard[at] === " ") {
        [at - width, at + width, at - 1, at + 1].forEach((next) => reached.add(next));
      }
    }
    yard.forEach((type, at) => {
      if (type === request[0] && (request.length === 2 || reached.has(at))) {
        yard[at] = " ";
      }
    });
    console.log(yard.join(""));
  }
  return yard.filter((type) => type !== " ").length;
}

console.log(solution(["AB", "BA"], ["A"]));
