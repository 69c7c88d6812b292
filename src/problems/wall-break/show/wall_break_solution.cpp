// A breadth-first search over a cell and the breaks still in hand. A later arrival at a cell is of
// use only if it has more breaks in hand than every earlier one, so one number for each cell takes
// the place of K + 1 visited marks. O(N * M * K).
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int UNSEEN = -1;

struct State {
    int row;
    int column;
    int in_hand;
    int length;
};

// </spoiler>
// Returns -1 if there is no way.
int shortest_length(const vector<string> &cells, int breaks) {
    // <spoiler>
    const int rows = cells.size();
    const int columns = cells[0].size();
    vector<vector<signed char>> most_in_hand(rows, vector<signed char>(columns, UNSEEN));
    most_in_hand[0][0] = breaks;
    queue<State> states;
    for (states.push({0, 0, breaks, 1}); !states.empty(); states.pop()) {
        const auto [row, column, in_hand, length] = states.front();
        if (row == rows - 1 && column == columns - 1) {
            return length;
        }
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            if (r < 0 || r >= rows || c < 0 || c >= columns) {
                continue;
            }
            // A wall that cannot be broken leaves -1 in hand, which is no more than UNSEEN.
            const int left = in_hand - (cells[r][c] == '1');
            if (left > most_in_hand[r][c]) {
                most_in_hand[r][c] = left;
                states.push({r, c, left, length + 1});
            }
        }
    }
    return -1;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows = 0;
    int columns = 0;
    int breaks = 0;
    cin >> rows >> columns >> breaks;
    vector<string> cells(rows);
    for (string &row : cells) {
        cin >> row;
    }
    cout << shortest_length(cells, breaks) << '\n';
}
