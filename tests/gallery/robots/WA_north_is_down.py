"""Takes north to lower y, as if rows were counted from the top."""

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def first_crash():
    width, height = map(int, input().split())
    robots, orders = map(int, input().split())
    places, headings = [], []
    for _ in range(robots):
        x, y, heading = input().split()
        places.append((int(x), int(y)))
        headings.append("NESW".index(heading))
    for _ in range(orders):
        number, action, count = input().split()
        robot = int(number) - 1
        for _ in range(int(count)):
            if action != "F":
                headings[robot] += 1 if action == "R" else -1
                continue
            east, north = STEPS[headings[robot] % 4]
            x, y = places[robot][0] + east, places[robot][1] + north
            if not (1 <= x <= width and 1 <= y <= height):
                return f"Robot {number} crashes into the wall"
            if (x, y) in places:
                return f"Robot {number} crashes into robot {places.index((x, y)) + 1}"
            places[robot] = (x, y)
    return "OK"


print(first_crash())
