"""Assumes that each differing digit can be put right in one step."""

for _ in range(int(input())):
    print(sum(one != other for one, other in zip(*input().split())))
