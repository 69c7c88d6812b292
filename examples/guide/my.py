"""The greatest sum of consecutive numbers, with one mistake for the guide to find."""

n = int(input())
a = list(map(int, input().split()))
best = 0
ending_here = 0
for value in a:
    ending_here = max(ending_here + value, value)
    best = max(best, ending_here)
print(best)
