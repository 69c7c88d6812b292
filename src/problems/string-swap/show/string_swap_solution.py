# In the end the letters a fill a window as long as there are of them. Each b in that window costs
# one swap with an a outside it, so slide the window round the ring and take the fewest letters b.
# O(length).
import sys


def fewest_swaps(word: str) -> int:
    # <spoiler>
    window = word.count("a")
    fewest = swaps = word[:window].count("b")
    for leaving, entering in zip(word, word[window:] + word):
        swaps += (entering == "b") - (leaving == "b")
        fewest = min(fewest, swaps)
    return fewest
    # </spoiler> return 0


def main() -> None:
    print(fewest_swaps(sys.stdin.readline().strip()))


main()
