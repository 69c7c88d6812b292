"""Always picks the throw that ends farthest on."""

count = sum(map(int, input().split()))
jumps = dict(map(int, input().split()) for _ in range(count))
square = 1
turns = 0
while square < 100 and turns < 100:
    square = max(jumps.get(square + die, square + die) for die in range(1, 7))
    turns += 1
print(turns)
