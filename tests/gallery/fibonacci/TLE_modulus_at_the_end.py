"""Reduces n by the period, but adds whole terms and takes the remainder at the end."""

value, following = 0, 1
for _ in range(int(input()) % 1500000):
    value, following = following, value + following
print(value % 1000000)
