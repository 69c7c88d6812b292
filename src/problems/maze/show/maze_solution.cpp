// A shortest path in which a black room costs 1 and a white room costs 0. A breadth-first search
// still works if white rooms go to the front of the queue and black rooms to the back: rooms then
// leave the queue in order of cost. O(n^2).
#include <deque> // <spoiler/>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int UNSEEN = -1;

// </spoiler>
int fewest_conversions(const vector<string> &rooms) {
    // <spoiler>
    const int side = rooms.size();
    vector<vector<int>> cost(side, vector<int>(side, UNSEEN));
    cost[0][0] = 0;
    deque<pair<int, int>> waiting = {{0, 0}};
    while (!waiting.empty()) {
        const auto [row, column] = waiting.front();
        waiting.pop_front();
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            if (r < 0 || r >= side || c < 0 || c >= side || cost[r][c] != UNSEEN) {
                continue;
            }
            if (rooms[r][c] == '1') {
                cost[r][c] = cost[row][column];
                waiting.emplace_front(r, c);
            } else {
                cost[r][c] = cost[row][column] + 1;
                waiting.emplace_back(r, c);
            }
        }
    }
    return cost.back().back();
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int side = 0;
    cin >> side;
    vector<string> rooms(side);
    for (string &row : rooms) {
        cin >> row;
    }
    cout << fewest_conversions(rooms) << '\n';
}
