"""Expects spaces between the rooms, so each row is one long number."""

side = int(input())
rooms = [list(map(int, input().split())) for _ in range(side)]
print(sum(rooms[row][row] == 0 for row in range(side)))
