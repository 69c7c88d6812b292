// Dijkstra's algorithm, with a black room costing 1.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

int main() {
    int side = 0;
    std::cin >> side;
    std::vector<std::string> rooms(side);
    for (std::string &row : rooms) {
        std::cin >> row;
    }
    using Arrival = std::tuple<int, int, int>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    queue.emplace(0, 0, 0);
    for (;;) {
        const auto [cost, row, column] = queue.top();
        queue.pop();
        if (row == side - 1 && column == side - 1) {
            std::cout << cost << '\n';
            return 0;
        }
        for (const auto &[r, c] : {std::pair{row - 1, column}, std::pair{row + 1, column},
                                   std::pair{row, column - 1}, std::pair{row, column + 1}}) {
            if (r >= 0 && r < side && c >= 0 && c < side && rooms[r][c] != 'x') {
                queue.emplace(rooms[r][c] == '0' ? cost + 1 : cost, r, c);
                rooms[r][c] = 'x';
            }
        }
    }
}
