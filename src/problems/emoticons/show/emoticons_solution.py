# A breadth-first search whose state is the screen and the clipboard together. The screen need never
# pass the target: deletions that would bring it back down can be made just before the paste
# instead. O(S^2) states at most.
import sys
from collections import deque  # <spoiler/>


def fewest_seconds(target: int) -> int:
    # <spoiler>
    seen = {(1, 0)}
    queue = deque([(1, 0, 0)])
    while True:
        screen, clipboard, seconds = queue.popleft()
        # Copy, paste and delete.
        for state in (screen, screen), (screen + clipboard, clipboard), (screen - 1, clipboard):
            if state[0] == target:
                return seconds + 1
            if 0 < state[0] < target and state not in seen:
                seen.add(state)
                queue.append((*state, seconds + 1))
    # </spoiler> return 0


def main() -> None:
    print(fewest_seconds(int(sys.stdin.readline())))


main()
