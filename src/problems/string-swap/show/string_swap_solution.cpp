// In the end the letters a fill a window as long as there are of them. Each b in that window costs
// one swap with an a outside it, so slide the window round the ring and take the fewest letters b.
// O(length).
#include <algorithm> // <spoiler/>
#include <iostream>
#include <string>

using namespace std;

int fewest_swaps(const string &word) {
    // <spoiler>
    const int window = count(word.begin(), word.end(), 'a');
    int swaps = count(word.begin(), word.begin() + window, 'b');
    int fewest = swaps;
    for (size_t first = 0; first < word.size(); first++) {
        swaps += word[(first + window) % word.size()] == 'b';
        swaps -= word[first] == 'b';
        fewest = min(fewest, swaps);
    }
    return fewest;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string word;
    cin >> word;
    cout << fewest_swaps(word) << '\n';
}
