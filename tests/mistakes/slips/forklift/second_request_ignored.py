"""Serves each distinct request only once."""


def solution(storage, requests):
    left = {complex(r, c): x for r, row in enumerate(storage) for c, x in enumerate(row)}
    for request in dict.fromkeys(requests):
        outside = [-1 - 1j]
        seen = set(outside)
        for at in outside:
            for near in {at + 1, at - 1, at + 1j, at - 1j} - seen:
                if -1 <= near.real <= len(storage) and -1 <= near.imag <= len(storage[0]):
                    seen.add(near)
                    outside += [near] * (near not in left)
        reached = left if len(request) == 2 else seen
        left = {at: x for at, x in left.items() if x != request[0] or at not in reached}
    return len(left)
