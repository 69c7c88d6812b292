"""Sorts all values again after every arrival."""

import io
import os

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline

numbers = []
for i in range(int(input())):
    numbers.append(int(input()))
    numbers.sort()
    print(numbers[i // 2])
