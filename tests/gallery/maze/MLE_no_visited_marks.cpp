// Marks no room as visited, so the queue fills with every walk there is.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

struct Walk {
    int row;
    int column;
    int cost;
};

int main() {
    int side = 0;
    std::cin >> side;
    std::vector<std::string> rooms(side);
    for (std::string &row : rooms) {
        std::cin >> row;
    }
    const Walk steps[] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    std::deque<Walk> queue = {{0, 0, 0}};
    while (queue.front().row != side - 1 || queue.front().column != side - 1) {
        const Walk here = queue.front();
        queue.pop_front();
        for (const Walk &step : steps) {
            const int row = here.row + step.row;
            const int column = here.column + step.column;
            if (row < 0 || row >= side || column < 0 || column >= side) {
                continue;
            }
            if (rooms[row][column] == '1') {
                queue.push_front({row, column, here.cost});
            } else {
                queue.push_back({row, column, here.cost + 1});
            }
        }
    }
    std::cout << queue.front().cost << '\n';
}
