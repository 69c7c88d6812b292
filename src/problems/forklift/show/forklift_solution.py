# Frame the warehouse with a ring of empty cells, and keep the set of cells that a flood from
# outside reaches. A request first chooses its containers, and only then does the flood go on
# through those that it had reached, so a request never takes what it uncovers. O(requests * n * m).
# <spoiler>
from collections import defaultdict, deque


# </spoiler>
def solution(storage: "list[str]", requests: "list[str]") -> int:
    # <spoiler>
    # The rows are joined into one line, in which one empty cell lies between each row and the next.
    empty = "."
    width = len(storage[0]) + 1
    yard = list(empty * width + empty.join(storage) + empty * width)
    cells_of = defaultdict(set)
    for cell, kind in enumerate(yard):
        cells_of[kind].add(cell)
    reached = {0}

    # Marks the outside and the containers that touch it: the flood enters a container, but ends
    # there.
    def flood(starts: "list[int]") -> None:
        queue = deque(starts)
        while queue:
            cell = queue.popleft()
            for beside in cell - width, cell + width, cell - 1, cell + 1:
                if 0 <= beside < len(yard) and beside not in reached:
                    reached.add(beside)
                    if yard[beside] == empty:
                        queue.append(beside)

    flood([0])
    for request in requests:
        kind = request[0]
        taken = cells_of.pop(kind, set()) if len(request) == 2 else cells_of[kind] & reached
        cells_of[kind] -= taken
        for cell in taken:
            yard[cell] = empty
        flood(list(taken & reached))
    return len(yard) - yard.count(empty)
    # </spoiler> return 0
