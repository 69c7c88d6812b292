"""The greatest sum of consecutive numbers, with one mistake for the guide to find."""

n = int(input())
a = list(map(int, input().split()))
best = ending_here = a[0]
for i in range(1, n - 1):
    ending_here = max(ending_here + a[i], a[i])
    best = max(best, ending_here)
print(best)
