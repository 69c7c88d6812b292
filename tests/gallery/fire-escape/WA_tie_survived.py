"""Lets the person use an exit that the fire reaches in the same minute."""

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
places = [(r, c) for r in range(rows) for c in range(columns) if maze[r][c] != "#"]


def minutes_from(letter):
    queue = [(r, c) for r, c in places if maze[r][c] == letter]
    minutes = dict.fromkeys(places, float("inf")) | dict.fromkeys(queue, 0)
    for r, c in queue:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if minutes.get(near) == float("inf"):
                minutes[near] = minutes[r, c] + 1
                queue.append(near)
    return minutes


fire, person = minutes_from("F"), minutes_from("J")
exits = [(r, c) for r, c in places if r in (0, rows - 1) or c in (0, columns - 1)]
usable = [at for at in exits if person[at] <= min(fire[at], rows * columns)]
print(min((person[at] + 1 for at in usable), default="IMPOSSIBLE"))
