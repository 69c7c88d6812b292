// List every number that exactly 1 swap can make, from those every number that exactly 2 can make,
// and so on. A number is listed once for each step, but may come back at a later one. No list is
// longer than the 720 orders of six digits.
#include <algorithm> // <spoiler/>
#include <iostream>
#include <string>
#include <unordered_set> // <spoiler/>

using namespace std;

// Returns -1 if that many swaps cannot be made.
int largest_number(int start, int swaps) {
    // <spoiler>
    unordered_set<string> numbers = {to_string(start)};
    for (int step = 0; step < swaps; step++) {
        unordered_set<string> next;
        for (string digits : numbers) {
            for (size_t i = 0; i < digits.size(); i++) {
                for (size_t j = i + 1; j < digits.size(); j++) {
                    swap(digits[i], digits[j]);
                    if (digits[0] != '0') {
                        next.insert(digits);
                    }
                    swap(digits[i], digits[j]);
                }
            }
        }
        numbers.swap(next);
    }
    // The numbers are equally long, so as strings they compare as they do as numbers.
    return numbers.empty() ? -1 : stoi(*max_element(numbers.begin(), numbers.end()));
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int start = 0;
    int swaps = 0;
    cin >> start >> swaps;
    cout << largest_number(start, swaps) << '\n';
}
