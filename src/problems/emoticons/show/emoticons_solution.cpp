// A breadth-first search whose state is the screen and the clipboard together. The screen need
// never pass the target: deletions that would bring it back down can be made just before the paste
// instead. O(S^2) states at most.
#include <iostream>
#include <queue> // <spoiler/>
#include <vector>

using namespace std;

// <spoiler>
struct State {
    int screen;
    int clipboard;
    int seconds;
};

// </spoiler>
int fewest_seconds(int target) {
    // <spoiler>
    vector<vector<bool>> seen(target + 1, vector<bool>(target + 1));
    queue<State> states;
    auto visit = [&](int screen, int clipboard, int seconds) {
        if (screen >= 1 && screen <= target && !seen[screen][clipboard]) {
            seen[screen][clipboard] = true;
            states.push({screen, clipboard, seconds});
        }
    };
    for (visit(1, 0, 0); states.front().screen != target; states.pop()) {
        const auto [screen, clipboard, seconds] = states.front();
        // Copy, paste and delete.
        visit(screen, screen, seconds + 1);
        visit(screen + clipboard, clipboard, seconds + 1);
        visit(screen - 1, clipboard, seconds + 1);
    }
    return states.front().seconds;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int target = 0;
    cin >> target;
    cout << fewest_seconds(target) << '\n';
}
