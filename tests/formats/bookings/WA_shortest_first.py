import sys

input()
bookings = [tuple(map(int, line.split())) for line in sys.stdin]
taken = []
for start, finish in sorted(bookings, key=lambda booking: booking[1] - booking[0]):
    if all(finish <= other[0] or other[1] <= start for other in taken):
        taken.append((start, finish))
print(len(taken))
