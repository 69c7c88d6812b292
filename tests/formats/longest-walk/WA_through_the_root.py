import sys

n = int(input())
beside = [[] for _ in range(n + 1)]
for line in sys.stdin:
    a, b = map(int, line.split())
    beside[a].append(b)
    beside[b].append(a)
root = max(range(1, n + 1), key=lambda vertex: len(beside[vertex]))
depths = []
for child in beside[root]:
    level, depth = [(child, root)], 0
    while level:
        level = [(to, at) for at, parent in level for to in beside[at] if to != parent]
        depth += 1
    depths.append(depth)
print(sum(sorted(depths)[-2:]))
