// Floods the outside afresh for each request. A main was left in, and does no harm.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using namespace std;

static vector<vector<bool>> reached_from_outside(const vector<string> &yard) {
    vector<vector<bool>> reached(yard.size(), vector<bool>(yard[0].size()));
    vector<pair<size_t, size_t>> stack = {{0, 0}};
    while (!stack.empty()) {
        const auto [row, column] = stack.back();
        stack.pop_back();
        if (row < yard.size() && column < yard[0].size() && !reached[row][column]) {
            reached[row][column] = true;
            if (yard[row][column] == ' ') {
                stack.insert(
                    stack.end(),
                    {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
            }
        }
    }
    return reached;
}

int solution(vector<string> storage, const vector<string> &requests) {
    int left = static_cast<int>(storage.size() * storage[0].size());
    for (string &row : storage) {
        row.insert(0, " ").append(" ");
    }
    storage.emplace_back(storage[0].size(), ' ');
    storage.insert(storage.begin(), string(storage[0].size(), ' '));
    for (const string &request : requests) {
        const auto reached = reached_from_outside(storage);
        for (size_t row = 0; row < storage.size(); row++) {
            for (size_t column = 0; column < storage[row].size(); column++) {
                if (storage[row][column] == request[0] &&
                    (request.size() == 2 || reached[row][column])) {
                    storage[row][column] = ' ';
                    left--;
                }
            }
            cout << storage[row] << '\n';
        }
    }
    return left;
}

int main() {
    cout << solution({"AB", "BA"}, {"A"}) << '\n';
}
