// One breadth-first search in which the fires stand in the queue ahead of the person. Each second
// the fire then moves first, so it wins ties, and a cell goes to whoever gets there first. Fire
// that follows the person through a cell can never catch up. O(wh) for each case.
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Arrival {
    int row;
    int column;
    int seconds;
};

void queue_all(const vector<string> &building, char letter, queue<Arrival> &arrivals) {
    for (int row = 0; row < int(building.size()); row++) {
        for (int column = 0; column < int(building[row].size()); column++) {
            if (building[row][column] == letter) {
                arrivals.push({row, column, 0});
            }
        }
    }
}

// </spoiler>
// Returns -1 if there is no way out.
int escape_time(vector<string> building) {
    // <spoiler>
    const int height = building.size();
    const int width = building[0].size();
    queue<Arrival> arrivals;
    queue_all(building, '*', arrivals);
    queue_all(building, '@', arrivals);
    for (; !arrivals.empty(); arrivals.pop()) {
        const auto [row, column, seconds] = arrivals.front();
        const char visitor = building[row][column];
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            const bool is_outside = r < 0 || r >= height || c < 0 || c >= width;
            if (is_outside && visitor == '@') {
                return seconds + 1;
            }
            if (!is_outside && building[r][c] == '.') {
                // A cell that is reached takes the letter of its visitor.
                building[r][c] = visitor;
                arrivals.push({r, c, seconds + 1});
            }
        }
    }
    return -1;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    cin >> cases;
    while (cases-- > 0) {
        int width = 0;
        int height = 0;
        cin >> width >> height;
        vector<string> building(height);
        for (string &row : building) {
            cin >> row;
        }
        const int seconds = escape_time(building);
        cout << (seconds < 0 ? "IMPOSSIBLE" : to_string(seconds)) << '\n';
    }
}
