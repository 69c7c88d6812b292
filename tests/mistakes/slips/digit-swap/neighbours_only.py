"""Swaps only digits that stand side by side."""

start, count = input().split()
numbers = {start}
for _ in range(int(count)):
    numbers = {
        number[:i] + number[i + 1] + number[i] + number[i + 2 :]
        for number in numbers
        for i in range(len(number) - 1)
        if i != 0 or number[1] != "0"
    }
print(max(numbers, default=-1))
