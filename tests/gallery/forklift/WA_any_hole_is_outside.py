"""Lets the forklift work from any empty cell, even a sealed one."""


def solution(storage, requests):
    left = {complex(x, y) for y in range(len(storage)) for x in range(len(storage[0]))}
    for request in requests:
        left -= {
            at
            for at in left
            if storage[int(at.imag)][int(at.real)] == request[0]
            and (len(request) == 2 or not {at + 1, at - 1, at + 1j, at - 1j} <= left)
        }
    return len(left)
