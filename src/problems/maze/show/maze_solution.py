# A shortest path in which a black room costs 1 and a white room costs 0. A breadth-first search
# still works if white rooms go to the front of the queue and black rooms to the back: rooms then
# leave the queue in order of cost. O(n^2).
import sys
from collections import deque  # <spoiler/>


def fewest_conversions(rooms: list[str]) -> int:
    # <spoiler>
    side = len(rooms)
    cost = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < side and 0 <= c < side and (r, c) not in cost:
                if rooms[r][c] == "1":
                    cost[r, c] = cost[row, column]
                    queue.appendleft((r, c))
                else:
                    cost[r, c] = cost[row, column] + 1
                    queue.append((r, c))
    return cost[side - 1, side - 1]
    # </spoiler> return 0


def main() -> None:
    rooms = sys.stdin.read().split()[1:]
    print(fewest_conversions(rooms))


main()
