// Number the open regions and measure each, once. A wall then counts itself and the different
// regions among its four neighbours. O(N * M).
#include <algorithm> // <spoiler/>
#include <iostream>
#include <queue> // <spoiler/>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
// Gives the number to a whole region, and returns its size.
int fill_region(const string &cells, int width, int start, int number, vector<int> &region) {
    int size = 0;
    region[start] = number;
    queue<int> members;
    for (members.push(start); !members.empty(); members.pop()) {
        size++;
        for (int step : {-width, width, -1, 1}) {
            const int next = members.front() + step;
            if (cells[next] == '0' && region[next] == 0) {
                region[next] = number;
                members.push(next);
            }
        }
    }
    return size;
}

// </spoiler>
vector<string> count_for_walls(vector<string> rows) {
    // <spoiler>
    // The rows are joined into one line, with a border around them, so that a cell is one index and
    // no step needs a bounds check.
    const int width = rows[0].size() + 1;
    string cells(width, ' ');
    for (const string &row : rows) {
        cells += row + ' ';
    }
    cells.append(width, ' ');

    // Regions are numbered from 1. Walls are in region 0, whose size is 0.
    vector<int> region(cells.size());
    vector<int> sizes = {0};
    for (size_t cell = 0; cell < cells.size(); cell++) {
        if (cells[cell] == '0' && region[cell] == 0) {
            sizes.push_back(fill_region(cells, width, cell, sizes.size(), region));
        }
    }

    for (size_t cell = 0; cell < cells.size(); cell++) {
        if (cells[cell] != '1') {
            continue;
        }
        const int beside[] = {region[cell - width], region[cell + width], region[cell - 1],
                              region[cell + 1]};
        int count = 1;
        for (const int *each = begin(beside); each != end(beside); each++) {
            const bool is_new = find(begin(beside), each, *each) == each;
            count += is_new ? sizes[*each] : 0;
        }
        rows[cell / width - 1][cell % width] = '0' + count % 10;
    }
    return rows;
    // </spoiler> return rows;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int height = 0;
    int width = 0;
    cin >> height >> width;
    vector<string> rows(height);
    for (string &row : rows) {
        cin >> row;
    }
    for (const string &row : count_for_walls(rows)) {
        cout << row << '\n';
    }
}
