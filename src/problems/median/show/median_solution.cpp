// Keep the lower half of the values in one heap and the upper half in another. If the lower half
// has as many values as the upper, or one more, its greatest is the median. O(N log N).
#include <cctype>
#include <cstdio>
#include <functional> // <spoiler/>
#include <queue>      // <spoiler/>
#include <string>
#include <vector>

using namespace std;

vector<int> running_medians(const vector<int> &values) {
    // <spoiler>
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;
    vector<int> medians;
    for (int value : values) {
        if (lower.empty() || value <= lower.top()) {
            lower.push(value);
        } else {
            upper.push(value);
        }
        if (lower.size() > upper.size() + 1) {
            upper.push(lower.top());
            lower.pop();
        } else if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
        medians.push_back(lower.top());
    }
    return medians;
    // </spoiler> return vector<int>(values.size());
}

// The time limit is short, and the library's way of reading numbers would use up much of it.
int read_int() {
    int letter = getchar();
    while (isspace(letter)) {
        letter = getchar();
    }
    const int sign = letter == '-' ? -1 : 1;
    int value = 0;
    for (letter = sign < 0 ? getchar() : letter; isdigit(letter); letter = getchar()) {
        value = 10 * value + (letter - '0');
    }
    return sign * value;
}

int main() {
    vector<int> values(read_int());
    for (int &value : values) {
        value = read_int();
    }
    string out;
    for (int median : running_medians(values)) {
        out += to_string(median);
        out += '\n';
    }
    fputs(out.c_str(), stdout);
}
