"""Takes the smaller middle value to be the one nearer to 0."""

values = []
for i in range(int(input())):
    values = sorted([*values, int(input())])
    print(min(values[i // 2], values[(i + 1) // 2], key=abs))
