# Decide which colour ends on the left; a ball on the other colour's side is a stray. Exchange the
# strays two at a time, from both ends inwards. Every stray is handled once, and every gap is
# crossed only as often as the strays beyond it demand, so no list is shorter. Try both colours on
# the left, and print the shorter list. O(N^2), the size of the output.
import sys


# <spoiler>
COLOURS = {"B": "BIJELU", "C": "CRNU"}


def plan(balls: str, left: str, right: str) -> list[str]:
    # The boxes of each side's strays, outermost first. The sides have equally many.
    border = balls.count(left)
    left_strays = [i // 2 for i in range(border) if balls[i] == right]
    right_strays = [i // 2 for i in reversed(range(border, len(balls))) if balls[i] == left]

    commands: list[str] = []
    position = 0

    def act(box: int, verb: str, ball: str) -> None:
        nonlocal position
        commands.extend(["DESNO" if box > position else "LIJEVO"] * abs(box - position))
        commands.append(f"{verb} {COLOURS[ball]}")
        position = box

    # Exchanges two strays of one side for the balls in hand. The inner one is on the way to the
    # outer.
    def exchange(boxes: list[int], own: str, stray: str) -> None:
        for box in reversed(boxes):
            act(box, "SPUSTI", own)
            act(box, "UZMI", stray)

    # The crane starts empty, so the first two places are filled last.
    for box in left_strays[:2]:
        act(box, "UZMI", right)
    for i in range(0, len(right_strays), 2):
        exchange(right_strays[i : i + 2], right, left)
        exchange(left_strays[i + 2 : i + 4], left, right)
    for box in reversed(left_strays[:2]):
        act(box, "SPUSTI", left)
    return commands


# </spoiler>
def shortest_commands(boxes: list[str]) -> list[str]:
    # <spoiler>
    balls = "".join(boxes)
    return min(plan(balls, "B", "C"), plan(balls, "C", "B"), key=len)
    # </spoiler> return []


def main() -> None:
    boxes = sys.stdin.read().split()[1:]
    print("\n".join(shortest_commands(boxes)))


main()
