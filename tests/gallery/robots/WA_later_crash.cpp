// Goes on after a crash, and so reports the last one.
#include <iostream>
#include <string>
#include <vector>

struct Robot {
    int x;
    int y;
    size_t heading;
};

static std::string step(std::vector<Robot> &robots, size_t mover, int width, int height) {
    Robot next = robots[mover];
    next.x += int(next.heading == 1) - int(next.heading == 3);
    next.y += int(next.heading == 0) - int(next.heading == 2);
    const std::string opening = "Robot " + std::to_string(mover + 1) + " crashes into ";
    if (next.x < 1 || next.x > width || next.y < 1 || next.y > height) {
        return opening + "the wall";
    }
    for (size_t other = 0; other < robots.size(); other++) {
        if (robots[other].x == next.x && robots[other].y == next.y) {
            return opening + "robot " + std::to_string(other + 1);
        }
    }
    robots[mover] = next;
    return "";
}

int main() {
    int width = 0;
    int height = 0;
    size_t count = 0;
    int orders = 0;
    char letter = 0;
    std::cin >> width >> height >> count >> orders;
    std::vector<Robot> robots(count);
    for (Robot &robot : robots) {
        std::cin >> robot.x >> robot.y >> letter;
        robot.heading = std::string("NESW").find(letter);
    }
    std::string answer = "OK";
    for (size_t number = 0; std::cin >> number >> letter >> count;) {
        for (; count > 0; count--) {
            if (letter != 'F') {
                size_t &heading = robots[number - 1].heading;
                heading = (heading + (letter == 'R' ? 1 : 3)) % 4;
            } else if (std::string crash = step(robots, number - 1, width, height);
                       !crash.empty()) {
                answer = crash;
            }
        }
    }
    std::cout << answer << '\n';
}
