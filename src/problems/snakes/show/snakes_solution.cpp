// A breadth-first search over the squares on which the token can rest. A throw and the jump that
// follows it are one edge, so a jump is never skipped and never costs a turn. At most 600 edges.
#include <iostream>
#include <map>
#include <queue> // <spoiler/>
#include <vector>

using namespace std;

constexpr int GOAL = 100;

int fewest_turns(const map<int, int> &jumps) {
    // <spoiler>
    constexpr int UNSEEN = -1;
    vector<int> turns(GOAL + 1, UNSEEN);
    turns[1] = 0;
    queue<int> squares;
    for (squares.push(1); !squares.empty(); squares.pop()) {
        const int here = squares.front();
        for (int landing = here + 1; landing <= here + 6 && landing <= GOAL; landing++) {
            const int next = jumps.count(landing) ? jumps.at(landing) : landing;
            if (turns[next] == UNSEEN) {
                turns[next] = turns[here] + 1;
                squares.push(next);
            }
        }
    }
    return turns[GOAL];
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int ladders = 0;
    int snakes = 0;
    cin >> ladders >> snakes;
    // From where each ladder or snake starts to where it ends.
    map<int, int> jumps;
    for (int i = 0; i < ladders + snakes; i++) {
        int start = 0;
        cin >> start;
        cin >> jumps[start];
    }
    cout << fewest_turns(jumps) << '\n';
}
