"""Legal but longer: never tries black on the left."""

NAMES = {"B": "BIJELU", "C": "CRNU"}


def plan(balls, left, right):
    border = balls.count(left)
    lefts = [i // 2 for i in range(border) if balls[i] == right]
    rights = [i // 2 for i in range(border, len(balls)) if balls[i] == left][::-1]
    stops = [(box, "UZMI", right) for box in lefts[:2]]
    for i in range(0, len(lefts), 2):
        for box in rights[i : i + 2][::-1]:
            stops += [(box, "SPUSTI", right), (box, "UZMI", left)]
        for box in lefts[i + 2 : i + 4][::-1]:
            stops += [(box, "SPUSTI", left), (box, "UZMI", right)]
    stops += [(box, "SPUSTI", left) for box in lefts[:2][::-1]]
    commands, at = [], 0
    for box, verb, ball in stops:
        commands += ["DESNO"] * (box - at) + ["LIJEVO"] * (at - box) + [f"{verb} {NAMES[ball]}"]
        at = box
    return commands


input()
row = "".join(input().split())
print("\n".join(plan(row, "B", "C")))
