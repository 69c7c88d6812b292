n, room = map(int, input().split())
best = {0: 0}
for _ in range(n):
    weight, worth = map(int, input().split())
    for load, total in list(best.items()):
        if load + weight <= room and total + worth > best.get(load + weight, -1):
            best[load + weight] = total + worth
print(max(best.values()))
