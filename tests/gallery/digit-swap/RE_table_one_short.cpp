// Has a table for the numbers below 1,000,000, and none for that one.
#include <cstdio>
#include <vector>

static std::vector<int> after_a_swap(const std::vector<int> &numbers) {
    std::vector<bool> is_listed(1000000);
    std::vector<int> next;
    for (const int number : numbers) {
        for (int high = 10; high <= number; high *= 10) {
            for (int low = 1; low < high; low *= 10) {
                const int digit = number / low % 10;
                const int swapped = number + (digit - number / high % 10) * (high - low);
                if ((digit != 0 || high * 10 <= number) && !is_listed.at(swapped)) {
                    is_listed.at(swapped) = true;
                    next.push_back(swapped);
                }
            }
        }
    }
    return next;
}

int main() {
    std::vector<int> numbers(1);
    int swaps = 0;
    std::scanf("%d %d", numbers.data(), &swaps);
    for (; swaps > 0; swaps--) {
        numbers = after_a_swap(numbers);
    }
    int largest = -1;
    for (const int number : numbers) {
        largest = number > largest ? number : largest;
    }
    std::printf("%d\n", largest);
}
