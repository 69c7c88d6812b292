import sys

n = int(input())
beside = [[] for _ in range(n + 1)]
for line in sys.stdin:
    a, b = map(int, line.split())
    beside[a].append(b)
    beside[b].append(a)


def farthest(start):
    steps = {start: 0}
    queue = [start]
    for vertex in queue:
        for other in beside[vertex]:
            if other not in steps:
                steps[other] = steps[vertex] + 1
                queue.append(other)
    return queue[-1], steps[queue[-1]]


print(farthest(farthest(1)[0])[1])
