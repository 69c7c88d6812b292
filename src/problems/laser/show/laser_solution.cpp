// A breadth-first search in which one move is a whole straight stretch of the beam, so that there
// is a mirror between each move and the next. A stretch passes over cells that are lit already, as
// there may be new ones behind them, but each cell is queued only once. O(WH(W + H)).
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

int fewest_mirrors(const vector<string> &field) {
    // <spoiler>
    // The rows are joined into one line, with a border around them, so that a cell is one index and
    // no step needs a bounds check.
    const int width = field[0].size() + 1;
    string cells(width, '*');
    for (const string &row : field) {
        cells += row + '*';
    }
    cells.append(width, '*');
    const int start = cells.find('C');
    const int goal = cells.rfind('C');

    // The first stretch needs no mirror, so the count starts from -1.
    constexpr int UNLIT = -2;
    vector<int> mirrors(cells.size(), UNLIT);
    mirrors[start] = -1;
    queue<int> lit;
    for (lit.push(start); mirrors[goal] == UNLIT; lit.pop()) {
        const int here = lit.front();
        for (int step : {-width, width, -1, 1}) {
            for (int cell = here + step; cells[cell] != '*'; cell += step) {
                if (mirrors[cell] == UNLIT) {
                    mirrors[cell] = mirrors[here] + 1;
                    lit.push(cell);
                }
            }
        }
    }
    return mirrors[goal];
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int width = 0;
    int height = 0;
    cin >> width >> height;
    vector<string> field(height);
    for (string &row : field) {
        cin >> row;
    }
    cout << fewest_mirrors(field) << '\n';
}
