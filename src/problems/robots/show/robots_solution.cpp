// Do as the orders say, one step at a time, and stop at the first crash. A map of the field tells
// which robot stands where; every step updates both the map and the robot, so the two never
// disagree. O(orders * count).
#include <iostream>
#include <string>
#include <vector>

using namespace std;

struct Robot {
    int x;
    int y;
    char heading;
};

struct Order {
    int robot;
    char action;
    int count;
};

// Robots are numbered from 1.
string first_crash(int width, int height, vector<Robot> robots, const vector<Order> &orders) {
    // <spoiler>
    // Clockwise, so that a right turn adds 1 and a left turn adds 3.
    const string headings = "NESW";
    vector<vector<int>> occupant(width + 1, vector<int>(height + 1));
    for (size_t number = 1; number < robots.size(); number++) {
        occupant[robots[number].x][robots[number].y] = number;
    }
    for (auto [number, action, count] : orders) {
        auto &[x, y, heading] = robots[number];
        if (action != 'F') {
            heading = headings[(headings.find(heading) + (action == 'R' ? 1 : 3) * count) % 4];
            continue;
        }
        while (count-- > 0) {
            occupant[x][y] = 0;
            x += (heading == 'E') - (heading == 'W');
            y += (heading == 'N') - (heading == 'S');
            if (x < 1 || x > width || y < 1 || y > height) {
                return "Robot " + to_string(number) + " crashes into the wall";
            }
            if (occupant[x][y] != 0) {
                return "Robot " + to_string(number) + " crashes into robot " +
                       to_string(occupant[x][y]);
            }
            occupant[x][y] = number;
        }
    }
    return "OK";
    // </spoiler> return "OK";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int width = 0;
    int height = 0;
    int robot_count = 0;
    int order_count = 0;
    cin >> width >> height >> robot_count >> order_count;
    vector<Robot> robots(robot_count + 1);
    for (int number = 1; number <= robot_count; number++) {
        cin >> robots[number].x >> robots[number].y >> robots[number].heading;
    }
    vector<Order> orders(order_count);
    for (Order &order : orders) {
        cin >> order.robot >> order.action >> order.count;
    }
    cout << first_crash(width, height, robots, orders) << '\n';
}
