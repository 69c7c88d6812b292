"""Eats k - 1 plates."""

count, _, length, coupon = map(int, input().split())
belt = [int(input()) for _ in range(count)] * 2
print(max(len({coupon, *belt[first : first + length - 1]}) for first in range(count)))
