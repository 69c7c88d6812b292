// Decide which colour ends on the left; a ball on the other colour's side is a stray. Exchange the
// strays two at a time, from both ends inwards. Every stray is handled once, and every gap is
// crossed only as often as the strays beyond it demand, so no list is shorter. Try both colours on
// the left, and print the shorter list. O(N^2), the size of the output.
#include <algorithm> // <spoiler/>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

// <spoiler>
class Crane {
  public:
    void act(int box, const string &verb, char ball) {
        commands.insert(commands.end(), abs(box - position), box > position ? "DESNO" : "LIJEVO");
        commands.push_back(verb + (ball == 'B' ? " BIJELU" : " CRNU"));
        position = box;
    }

    // Exchanges two strays of one side for the balls in hand. The inner one is on the way to the
    // outer.
    void exchange(const vector<int> &boxes, int first, char own, char stray) {
        for (int i = min<int>(first + 2, boxes.size()) - 1; i >= first; i--) {
            act(boxes[i], "SPUSTI", own);
            act(boxes[i], "UZMI", stray);
        }
    }

    vector<string> finish() {
        return std::move(commands);
    }

  private:
    vector<string> commands;
    int position = 0;
};

vector<string> plan(const string &balls, char left, char right) {
    // The boxes of each side's strays, outermost first. The sides have equally many.
    const int border = count(balls.begin(), balls.end(), left);
    vector<int> left_strays;
    vector<int> right_strays;
    for (int i = 0; i < border; i++) {
        if (balls[i] == right) {
            left_strays.push_back(i / 2);
        }
    }
    for (int i = balls.size() - 1; i >= border; i--) {
        if (balls[i] == left) {
            right_strays.push_back(i / 2);
        }
    }

    // The crane starts empty, so the first two places are filled last.
    Crane crane;
    const int strays = left_strays.size();
    for (int i = 0; i < min(strays, 2); i++) {
        crane.act(left_strays[i], "UZMI", right);
    }
    for (int i = 0; i < strays; i += 2) {
        crane.exchange(right_strays, i, right, left);
        crane.exchange(left_strays, i + 2, left, right);
    }
    for (int i = min(strays, 2) - 1; i >= 0; i--) {
        crane.act(left_strays[i], "SPUSTI", left);
    }
    return crane.finish();
}

// </spoiler>
vector<string> shortest_commands(const vector<string> &boxes) {
    // <spoiler>
    string balls;
    for (const string &box : boxes) {
        balls += box;
    }
    const vector<string> white_left = plan(balls, 'B', 'C');
    const vector<string> black_left = plan(balls, 'C', 'B');
    return white_left.size() <= black_left.size() ? white_left : black_left;
    // </spoiler> return {};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count = 0;
    cin >> count;
    vector<string> boxes(count);
    for (string &box : boxes) {
        cin >> box;
    }
    for (const string &command : shortest_commands(boxes)) {
        cout << command << '\n';
    }
}
