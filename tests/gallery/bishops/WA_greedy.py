"""Takes the least attacked safe square each time, and never takes a bishop back."""

side = int(input())
board = [input().split() for _ in range(side)]
safe = [(r + c, r - c) for r in range(side) for c in range(side) if board[r][c] == "1"]
bishops = 0
while safe:
    rests = [[(a, b) for a, b in safe if a != up and b != down] for up, down in safe]
    safe = max(rests, key=len)
    bishops += 1
print(bishops)
