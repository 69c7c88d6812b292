"""Only ever steps right or down."""

side = int(input())
rooms = [input() for _ in range(side)]
cost = [0] + [side * side] * side
for row in rooms:
    for column in range(side):
        cost[column] = min(cost[column], cost[column - 1]) + (row[column] == "0")
print(cost[side - 1])
