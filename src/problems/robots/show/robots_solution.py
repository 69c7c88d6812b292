# Do as the orders say, one step at a time, and stop at the first crash. A map of the field tells
# which robot stands where; every step updates both the map and the robot, so the two never
# disagree. O(orders * count).
import sys

Robot = tuple[int, int, str]
Order = tuple[int, str, int]


def first_crash(width: int, height: int, robots: dict[int, Robot], orders: list[Order]) -> str:
    # <spoiler>
    # Clockwise, so that a right turn adds 1 and a left turn adds 3.
    headings = "NESW"
    steps = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
    occupant = {(x, y): number for number, (x, y, _) in robots.items()}
    for number, action, count in orders:
        x, y, heading = robots[number]
        if action == "F":
            dx, dy = steps[heading]
            for _ in range(count):
                del occupant[x, y]
                x, y = x + dx, y + dy
                if not (1 <= x <= width and 1 <= y <= height):
                    return f"Robot {number} crashes into the wall"
                if (x, y) in occupant:
                    return f"Robot {number} crashes into robot {occupant[x, y]}"
                occupant[x, y] = number
        else:
            turn = 1 if action == "R" else 3
            heading = headings[(headings.index(heading) + turn * count) % 4]
        robots[number] = x, y, heading
    return "OK"
    # </spoiler> return "OK"


def main() -> None:
    width, height = map(int, sys.stdin.readline().split())
    robot_count, order_count = map(int, sys.stdin.readline().split())
    robots = {}
    for number in range(1, robot_count + 1):
        x, y, heading = sys.stdin.readline().split()
        robots[number] = int(x), int(y), heading
    orders = []
    for _ in range(order_count):
        robot, action, count = sys.stdin.readline().split()
        orders.append((int(robot), action, int(count)))
    print(first_crash(width, height, robots, orders))


main()
