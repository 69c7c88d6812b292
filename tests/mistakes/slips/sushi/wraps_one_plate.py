"""Lets a run pass the end of the belt by one plate only."""

count, _, length, coupon = map(int, input().split())
belt = [int(input()) for _ in range(count)]
belt.append(belt[0])
print(max(len({coupon, *belt[first : first + length]}) for first in range(count)))
