// A bishop uses up one rising and one falling diagonal, so a placement is a bipartite matching
// between the two kinds, in which each usable square is an edge. Give each rising diagonal a bishop
// in turn, sliding earlier bishops along their own rising diagonals to make room. O(n^3).
#include <iostream>
#include <vector>

using namespace std;

// <spoiler>
constexpr int NONE = -1;

// Looks for a square on this rising diagonal whose falling diagonal is free, or can be freed.
bool place(const vector<vector<int>> &crossings, int rising, vector<int> &owner,
           vector<bool> &tried) {
    for (int falling : crossings[rising]) {
        if (tried[falling]) {
            continue;
        }
        tried[falling] = true;
        if (owner[falling] == NONE || place(crossings, owner[falling], owner, tried)) {
            owner[falling] = rising;
            return true;
        }
    }
    return false;
}

// </spoiler>
int most_bishops(const vector<vector<int>> &board) {
    // <spoiler>
    const int side = board.size();
    const int diagonals = 2 * side - 1;
    vector<vector<int>> crossings(diagonals);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (board[row][column] == 1) {
                crossings[row + column].push_back(row - column + side - 1);
            }
        }
    }
    // For each falling diagonal, the rising diagonal of the bishop that stands on it.
    vector<int> owner(diagonals, NONE);
    int bishops = 0;
    for (int rising = 0; rising < diagonals; rising++) {
        vector<bool> tried(diagonals);
        bishops += place(crossings, rising, owner, tried);
    }
    return bishops;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int side = 0;
    cin >> side;
    vector<vector<int>> board(side, vector<int>(side));
    for (auto &row : board) {
        for (int &square : row) {
            cin >> square;
        }
    }
    cout << most_bishops(board) << '\n';
}
