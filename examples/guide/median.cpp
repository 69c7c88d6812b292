// Baekjoon 1655: right, but too slow.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int count = 0;
    int value = 0;
    std::vector<int> seen;
    scanf("%d", &count);
    while (count-- > 0 && scanf("%d", &value) == 1) {
        seen.push_back(value);
        std::sort(seen.begin(), seen.end());
        printf("%d\n", seen[(seen.size() - 1) / 2]);
    }
}
