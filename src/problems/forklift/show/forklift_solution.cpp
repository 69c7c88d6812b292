// Frame the warehouse with a ring of empty cells, so that the outside is all that a flood from one
// corner reaches. Flooding before each request, and only then removing, keeps a request from
// reaching what it uncovers. O(requests * n * m).
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr char EMPTY = '.';

// Marks the outside and the containers that touch it: the flood enters a container, but ends there.
vector<vector<bool>> flood(const vector<string> &yard) {
    const int rows = yard.size();
    const int columns = yard[0].size();
    vector<vector<bool>> reached(rows, vector<bool>(columns));
    queue<pair<int, int>> cells;
    reached[0][0] = true;
    for (cells.emplace(0, 0); !cells.empty(); cells.pop()) {
        const auto [row, column] = cells.front();
        for (auto [dr, dc] : STEPS) {
            const int r = row + dr;
            const int c = column + dc;
            if (r < 0 || r >= rows || c < 0 || c >= columns || reached[r][c]) {
                continue;
            }
            reached[r][c] = true;
            if (yard[r][c] == EMPTY) {
                cells.emplace(r, c);
            }
        }
    }
    return reached;
}

// </spoiler>
int solution(vector<string> storage, vector<string> requests) {
    // <spoiler>
    vector<string> yard(storage.size() + 2, string(storage[0].size() + 2, EMPTY));
    for (size_t row = 0; row < storage.size(); row++) {
        yard[row + 1] = EMPTY + storage[row] + EMPTY;
    }
    int left = storage.size() * storage[0].size();
    for (string &request : requests) {
        const auto reached = flood(yard);
        for (size_t r = 0; r < yard.size(); r++) {
            for (size_t c = 0; c < yard[r].size(); c++) {
                if (yard[r][c] == request[0] && (request.size() == 2 || reached[r][c])) {
                    yard[r][c] = EMPTY;
                    left--;
                }
            }
        }
    }
    return left;
    // </spoiler> return 0;
}
