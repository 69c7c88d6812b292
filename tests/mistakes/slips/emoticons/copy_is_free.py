"""Charges nothing for a copy."""

target = int(input())
seconds = [0, 0]
for count in range(2, target + 1):
    seconds.append(min(seconds[-(-count // f)] + f - 1 + -count % f for f in range(2, 12)))
print(seconds[target])
