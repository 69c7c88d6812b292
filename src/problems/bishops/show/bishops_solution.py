# A bishop uses up one rising and one falling diagonal, so a placement is a bipartite matching
# between the two kinds, in which each usable square is an edge. Give each rising diagonal a bishop
# in turn, sliding earlier bishops along their own rising diagonals to make room. O(n^3).
import sys


def most_bishops(board: list[list[int]]) -> int:
    # <spoiler>
    side = len(board)
    crossings: list[list[int]] = [[] for _ in range(2 * side - 1)]
    for row in range(side):
        for column in range(side):
            if board[row][column]:
                crossings[row + column].append(row - column)

    # For each falling diagonal, the rising diagonal of the bishop that stands on it.
    owner: dict[int, int] = {}

    # Looks for a square on this rising diagonal whose falling diagonal is free, or can be freed.
    def place(rising: int, tried: set[int]) -> bool:
        for falling in crossings[rising]:
            if falling not in tried:
                tried.add(falling)
                if falling not in owner or place(owner[falling], tried):
                    owner[falling] = rising
                    return True
        return False

    return sum(place(rising, set()) for rising in range(len(crossings)))
    # </spoiler> return 0


def main() -> None:
    side = int(sys.stdin.readline())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    print(most_bishops(board))


main()
