# Frame the warehouse with a ring of empty cells, so that the outside is all that a flood from one
# corner reaches. Flooding before each request, and only then removing, keeps a request from
# reaching what it uncovers. O(requests * n * m).
from collections import deque  # <spoiler/>
from typing import List


# <spoiler>
EMPTY = "."


# Marks the outside and the containers that touch it: the flood enters a container, but ends there.
def flood(yard: List[str], width: int) -> List[bool]:
    reached = [False] * len(yard)
    reached[0] = True
    queue = deque([0])
    while queue:
        cell = queue.popleft()
        for beside in cell - width, cell + width, cell - 1, cell + 1:
            if 0 <= beside < len(yard) and not reached[beside]:
                reached[beside] = True
                if yard[beside] == EMPTY:
                    queue.append(beside)
    return reached


# </spoiler>
def solution(storage: List[str], requests: List[str]) -> int:
    # <spoiler>
    # The rows are joined into one line, in which one empty cell lies between each row and the next.
    width = len(storage[0]) + 1
    yard = list(EMPTY * width + EMPTY.join(storage) + EMPTY * width)
    for request in requests:
        reached = flood(yard, width) if len(request) == 1 else [True] * len(yard)
        for cell, kind in enumerate(yard):
            if kind == request[0] and reached[cell]:
                yard[cell] = EMPTY
    return len(yard) - yard.count(EMPTY)
    # </spoiler> return 0
