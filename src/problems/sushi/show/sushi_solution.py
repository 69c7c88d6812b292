# Slide a run of k plates once round the belt, counting the pieces of each kind in it. The number of
# kinds changes only when a count reaches 0 or leaves it. The coupon is a piece that is there from
# the start and never leaves. O(N + d).
import sys
from collections import Counter  # <spoiler/>


def most_kinds(plates: list[int], run_length: int, coupon: int) -> int:
    # <spoiler>
    pieces = Counter([coupon, *plates[:run_length]])
    best = 0
    for leaving, entering in zip(plates, plates[run_length:] + plates):
        pieces[entering] += 1
        pieces[leaving] -= 1
        if pieces[leaving] == 0:
            pieces.pop(leaving)
        best = max(best, len(pieces))
    return best
    # </spoiler> return 0


def main() -> None:
    _, _, run_length, coupon, *plates = map(int, sys.stdin.buffer.read().split())
    print(most_kinds(plates, run_length, coupon))


main()
