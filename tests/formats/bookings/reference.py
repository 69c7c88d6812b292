import sys

input()
free_from = taken = 0
for start, finish in sorted((tuple(map(int, line.split())) for line in sys.stdin), reverse=True):
    if taken == 0 or finish <= free_from:
        free_from = start
        taken += 1
print(taken)
