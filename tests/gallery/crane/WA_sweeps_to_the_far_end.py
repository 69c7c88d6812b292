"""Sweeps the whole row back and forth, even where nothing is left to do near its end."""

NAMES = {"B": "BIJELU", "C": "CRNU"}


def sweep(boxes, left, right):
    boxes = [list(box) for box in boxes]
    border = sum(box.count(left) for box in boxes) // 2
    goal = [[left if i < border else right] * 2 for i in range(len(boxes))]
    commands, load, at, step = [], [], 0, 1
    while True:
        own, stray = (left, right) if at < border else (right, left)
        for _ in range(2):
            if own in load and boxes[at].count(own) < 2:
                load.remove(own)
                boxes[at].append(own)
                commands.append("SPUSTI " + NAMES[own])
            if stray in boxes[at] and len(load) < 2:
                boxes[at].remove(stray)
                load.append(stray)
                commands.append("UZMI " + NAMES[stray])
        if boxes == goal:
            return commands
        step = step if 0 <= at + step < len(boxes) else -step
        at += step
        commands.append("DESNO" if step > 0 else "LIJEVO")


input()
row = input().split()
print("\n".join(min(sweep(row, "B", "C"), sweep(row, "C", "B"), key=len)))
