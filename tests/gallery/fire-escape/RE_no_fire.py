"""Takes it for granted that there is a fire, and looks for the first one with index()."""

rows, columns = map(int, input().split())
stride = columns + 1
maze = list(" " * stride + " ".join(input() for _ in range(rows)) + " " * (stride + 1))
queue = [at for at in range(maze.index("F"), len(maze)) if maze[at] == "F"]
queue.append(maze.index("J"))
minutes = [1] * len(maze)
for at in queue:
    beside = at - stride, at + stride, at - 1, at + 1
    if maze[at] == "J" and any(maze[near] == " " for near in beside):
        print(minutes[at])
        break
    for near in beside:
        if maze[near] == ".":
            maze[near], minutes[near] = maze[at], minutes[at] + 1
            queue.append(near)
else:
    print("IMPOSSIBLE")
