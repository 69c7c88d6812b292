import sys

input()
least = []
for line in sys.stdin:
    command, *number = line.split()
    if command == "put":
        least.append(min([int(number[0])] + least[-1:]))
    elif command == "take":
        del least[-1:]
    else:
        print(least[-1] if least else -1)
