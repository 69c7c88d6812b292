// Keeps the values in a set, which drops repeats.
#include <cstdio>
#include <set>

int main() {
    int count = 0;
    std::scanf("%d", &count);
    std::set<int> values;
    auto median = values.end();
    for (int value = 0; count > 0 && std::scanf("%d", &value) == 1; count--) {
        if (values.empty()) {
            median = values.insert(value).first;
        } else if (values.insert(value).second) {
            const bool is_even = values.size() % 2 == 0;
            if (is_even && value < *median) {
                --median;
            } else if (!is_even && value > *median) {
                ++median;
            }
        }
        std::printf("%d\n", *median);
    }
}
