// A breadth-first search in which a prime's neighbours are the primes that one changed digit gives.
// One sieve serves all cases; each search starts with its own fresh table, and visits at most the
// 1,061 primes of four digits.
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr int LOWEST = 1000;
constexpr int LIMIT = 10000;
constexpr int UNSEEN = -1;

vector<bool> sieve() {
    vector<bool> is_composite(LIMIT);
    for (int factor = 2; factor * factor < LIMIT; factor++) {
        for (int multiple = factor * factor; multiple < LIMIT; multiple += factor) {
            is_composite[multiple] = true;
        }
    }
    return is_composite;
}

// </spoiler>
// Returns -1 if there is no way.
int fewest_steps(int start, int goal) {
    // <spoiler>
    static const vector<bool> is_composite = sieve();
    vector<int> steps(LIMIT, UNSEEN);
    steps[start] = 0;
    queue<int> primes;
    for (primes.push(start); !primes.empty() && steps[goal] == UNSEEN; primes.pop()) {
        const int here = primes.front();
        for (int unit : {1, 10, 100, 1000}) {
            const int without_digit = here - here / unit % 10 * unit;
            for (int digit = 0; digit <= 9; digit++) {
                const int next = without_digit + digit * unit;
                if (next >= LOWEST && !is_composite[next] && steps[next] == UNSEEN) {
                    steps[next] = steps[here] + 1;
                    primes.push(next);
                }
            }
        }
    }
    return steps[goal];
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    cin >> cases;
    while (cases-- > 0) {
        int start = 0;
        int goal = 0;
        cin >> start >> goal;
        const int steps = fewest_steps(start, goal);
        cout << (steps < 0 ? "Impossible" : to_string(steps)) << '\n';
    }
}
