// Lets the outside spread between cells that touch only at a corner.
#include <algorithm>
#include <string>
#include <vector>

// NOLINTNEXTLINE(performance-unnecessary-value-param): the contest dictates the signature.
int solution(std::vector<std::string> storage, std::vector<std::string> requests) {
    const int side = 54;
    std::string yard(side * side, ' ');
    for (size_t row = 0; row < storage.size(); row++) {
        yard.replace((row + 2) * side + 2, storage[row].size(), storage[row]);
    }
    for (const std::string &request : requests) {
        std::string next = yard;
        std::vector<bool> seen(yard.size());
        std::vector<int> open = {0};
        while (!open.empty()) {
            const int at = open.back();
            open.pop_back();
            if (at < 0 || at >= side * side || seen[at]) {
                continue;
            }
            seen[at] = true;
            if (yard[at] == ' ') {
                open.insert(open.end(), {at - side - 1, at - side, at - side + 1, at - 1, at + 1,
                                         at + side - 1, at + side, at + side + 1});
            } else if (yard[at] == request[0]) {
                next[at] = ' ';
            }
        }
        if (request.size() == 2) {
            std::replace(next.begin(), next.end(), request[0], ' ');
        }
        yard = next;
    }
    return side * side - static_cast<int>(std::count(yard.begin(), yard.end(), ' '));
}
