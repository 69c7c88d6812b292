n, room = map(int, input().split())
things = [tuple(map(int, input().split())) for _ in range(n)]
alone = max((worth for weight, worth in things if weight <= room), default=0)
total = 0
for weight, worth in sorted(things, key=lambda thing: -thing[1] / thing[0]):
    if weight <= room:
        room -= weight
        total += worth
print(max(total, alone))
