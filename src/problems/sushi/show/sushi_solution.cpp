// Slide a run of k plates once round the belt, counting the pieces of each kind in it. The number
// of kinds changes only when a count reaches 0 or leaves it. The coupon is a piece that is there
// from the start and never leaves. O(N + d).
#include <algorithm> // <spoiler/>
#include <iostream>
#include <vector>

using namespace std;

int most_kinds(const vector<int> &plates, int kind_count, int run_length, int coupon) {
    // <spoiler>
    vector<int> pieces(kind_count + 1);
    int kinds = 0;
    auto add = [&](int kind) { kinds += pieces[kind]++ == 0; };
    auto drop = [&](int kind) { kinds -= --pieces[kind] == 0; };

    add(coupon);
    for_each(plates.begin(), plates.begin() + run_length, add);
    int best = kinds;
    for (size_t first = 0; first < plates.size(); first++) {
        drop(plates[first]);
        add(plates[(first + run_length) % plates.size()]);
        best = max(best, kinds);
    }
    return best;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count = 0;
    int kind_count = 0;
    int run_length = 0;
    int coupon = 0;
    cin >> count >> kind_count >> run_length >> coupon;
    vector<int> plates(count);
    for (int &kind : plates) {
        cin >> kind;
    }
    cout << most_kinds(plates, kind_count, run_length, coupon) << '\n';
}
