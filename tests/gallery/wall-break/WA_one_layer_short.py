"""Has K layers where K + 1 are needed, so the last break is never used."""

from collections import deque

rows, columns, breaks = map(int, input().split())
cells = [input() for _ in range(rows)]
lengths = {(0, 0, 0): 1}
queue = deque(lengths)
answer = -1
while queue:
    row, column, spent = here = queue.popleft()
    if (row, column) == (rows - 1, columns - 1):
        answer = lengths[here]
        break
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        if 0 <= row + down < rows and 0 <= column + right < columns:
            layer = spent + int(cells[row + down][column + right])
            state = (row + down, column + right, layer)
            if layer < breaks and state not in lengths:
                lengths[state] = lengths[here] + 1
                queue.append(state)
print(answer)
