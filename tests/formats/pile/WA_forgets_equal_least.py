import sys

input()
pile = []
least = []
for line in sys.stdin:
    command, *number = line.split()
    if command == "put":
        pile.append(int(number[0]))
        if not least or pile[-1] < least[-1]:
            least.append(pile[-1])
    elif command == "take":
        if pile and least[-1:] == [pile.pop()]:
            least.pop()
    else:
        print(least[-1] if least else -1)
