// Two breadth-first searches, one from all the fires at once and one from the person. An exit is
// usable if the person gets there strictly first: a fire that met the person on the way could
// follow the same route and be there just as soon. O(RC).
#include <algorithm> // <spoiler/>
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int NEVER = 1'000'000'000;

// The minutes from the nearest source to every cell.
vector<vector<int>> measure(const vector<string> &maze, char source) {
    const int rows = maze.size();
    const int columns = maze[0].size();
    vector<vector<int>> minutes(rows, vector<int>(columns, NEVER));
    queue<pair<int, int>> cells;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (maze[row][column] == source) {
                minutes[row][column] = 0;
                cells.emplace(row, column);
            }
        }
    }
    for (; !cells.empty(); cells.pop()) {
        const auto [row, column] = cells.front();
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            if (r >= 0 && r < rows && c >= 0 && c < columns && maze[r][c] != '#' &&
                minutes[r][c] == NEVER) {
                minutes[r][c] = minutes[row][column] + 1;
                cells.emplace(r, c);
            }
        }
    }
    return minutes;
}

// </spoiler>
// Returns -1 if there is no way out.
int escape_time(const vector<string> &maze) {
    // <spoiler>
    const int rows = maze.size();
    const int columns = maze[0].size();
    const auto fire = measure(maze, 'F');
    const auto person = measure(maze, 'J');
    int best = NEVER;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            const bool is_exit = r == 0 || r == rows - 1 || c == 0 || c == columns - 1;
            if (is_exit && person[r][c] < fire[r][c]) {
                best = min(best, person[r][c]);
            }
        }
    }
    // Stepping outside takes a minute too.
    return best == NEVER ? -1 : best + 1;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows = 0;
    int columns = 0;
    cin >> rows >> columns;
    vector<string> maze(rows);
    for (string &row : maze) {
        cin >> row;
    }
    const int minutes = escape_time(maze);
    cout << (minutes < 0 ? "IMPOSSIBLE" : to_string(minutes)) << '\n';
}
