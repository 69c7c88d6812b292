// Baekjoon 4179, with one mistake for the guide to find.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int NEVER = 1000000000;
const int DY[] = {1, -1, 0, 0}, DX[] = {0, 0, 1, -1};
int rows, columns;
vector<string> board;

// The minute at which each cell is reached from the cells that hold `letter`.
vector<vector<int>> spread(char letter) {
    vector<vector<int>> minute(rows, vector<int>(columns, NEVER));
    queue<pair<int, int>> cells;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            if (board[y][x] == letter) {
                minute[y][x] = 0;
                cells.push({y, x});
            }
        }
    }
    for (; !cells.empty(); cells.pop()) {
        auto [y, x] = cells.front();
        for (int d = 0; d < 4; d++) {
            int ny = y + DY[d];
            int nx = x + DX[d];
            bool inside = 0 <= ny && ny < rows && 0 <= nx && nx < columns;
            if (inside && board[ny][nx] != '#' && minute[ny][nx] == NEVER) {
                minute[ny][nx] = minute[y][x] + 1;
                cells.push({ny, nx});
            }
        }
    }
    return minute;
}

int main() {
    cin >> rows >> columns;
    board.resize(rows);
    for (string &row : board) {
        cin >> row;
    }
    auto fire = spread('F');
    auto person = spread('J');
    int best = NEVER;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            bool is_exit = y == 0 || x == 0 || y == rows - 1 || x == columns - 1;
            if (is_exit && person[y][x] <= fire[y][x]) {
                best = min(best, person[y][x] + 1);
            }
        }
    }
    cout << (best == NEVER ? "IMPOSSIBLE" : to_string(best)) << '\n';
}
