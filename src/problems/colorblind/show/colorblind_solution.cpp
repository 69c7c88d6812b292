// Every cell that no search has reached yet starts a new region, and a breadth-first search marks
// the rest of it. Count once, repaint green as red, and count again. O(N^2).
#include <algorithm> // <spoiler/>
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <utility>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr char ERASED = ' ';

void erase_region(vector<string> &picture, int start_row, int start_column) {
    const int side = picture.size();
    const char colour = exchange(picture[start_row][start_column], ERASED);
    queue<pair<int, int>> cells;
    cells.emplace(start_row, start_column);
    for (; !cells.empty(); cells.pop()) {
        const auto [row, column] = cells.front();
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            if (r >= 0 && r < side && c >= 0 && c < side && picture[r][c] == colour) {
                picture[r][c] = ERASED;
                cells.emplace(r, c);
            }
        }
    }
}

// Works on a copy, in which a cell is erased once it has been reached.
int count_regions(vector<string> picture) {
    const int side = picture.size();
    int regions = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (picture[row][column] != ERASED) {
                erase_region(picture, row, column);
                regions++;
            }
        }
    }
    return regions;
}

// </spoiler>
pair<int, int> count_both_ways(vector<string> picture) {
    // <spoiler>
    const int ordinary = count_regions(picture);
    for (string &row : picture) {
        replace(row.begin(), row.end(), 'G', 'R');
    }
    return {ordinary, count_regions(picture)};
    // </spoiler> return {0, 0};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int side = 0;
    cin >> side;
    vector<string> picture(side);
    for (string &row : picture) {
        cin >> row;
    }
    const auto [ordinary, colour_blind] = count_both_ways(picture);
    cout << ordinary << ' ' << colour_blind << '\n';
}
