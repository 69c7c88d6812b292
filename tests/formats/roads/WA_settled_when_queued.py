import heapq
import sys

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, sys.stdin.readline().split())
    roads[a].append((b, length))
    roads[b].append((a, length))
start, goal = map(int, input().split())
settled = {start: 0}
waiting = [(0, start)]
while goal not in settled:
    distance, town = heapq.heappop(waiting)
    for other, length in roads[town]:
        if other not in settled:
            settled[other] = distance + length
            heapq.heappush(waiting, (distance + length, other))
print(settled[goal])
