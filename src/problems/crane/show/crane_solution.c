// Decide which colour ends on the left; a ball on the other colour's side is a stray. Exchange the
// strays two at a time, from both ends inwards. Every stray is handled once, and every gap is
// crossed only as often as the strays beyond it demand, so no list is shorter. Try both colours on
// the left, and print the shorter list. O(N^2), the size of the output.
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_BOXES = 500 };

struct row {
    int count;
    char boxes[MAX_BOXES][3];
};

// <spoiler>
struct crane {
    bool is_printing;
    int position;
    int commands;
};

static void give(struct crane *crane, const char *verb, const char *colour) {
    crane->commands++;
    if (crane->is_printing) {
        printf("%s%s\n", verb, colour);
    }
}

static void act(struct crane *crane, int box, const char *verb, char ball) {
    for (; crane->position < box; crane->position++) {
        give(crane, "DESNO", "");
    }
    for (; crane->position > box; crane->position--) {
        give(crane, "LIJEVO", "");
    }
    give(crane, verb, ball == 'B' ? " BIJELU" : " CRNU");
}

// Exchanges two strays of one side for the balls in hand. The inner one is on the way to the outer.
static void exchange(struct crane *crane, const int *boxes, int count, int first, char own,
                     char stray) {
    for (int i = first + 1; i >= first; i--) {
        if (i < count) {
            act(crane, boxes[i], "SPUSTI", own);
            act(crane, boxes[i], "UZMI", stray);
        }
    }
}

// Returns the number of commands.
static int sort_row(const struct row *row, char left, char right, bool is_printing) {
    const int balls = 2 * row->count;
    int left_balls = 0;
    for (int i = 0; i < balls; i++) {
        left_balls += row->boxes[i / 2][i % 2] == left;
    }

    // The boxes of each side's strays, outermost first. The sides have equally many.
    int left_strays[2 * MAX_BOXES] = {0};
    int right_strays[2 * MAX_BOXES] = {0};
    int count = 0;
    for (int i = 0; i < left_balls; i++) {
        if (row->boxes[i / 2][i % 2] == right) {
            left_strays[count++] = i / 2;
        }
    }
    for (int i = balls - 1, found = 0; i >= left_balls; i--) {
        if (row->boxes[i / 2][i % 2] == left) {
            right_strays[found++] = i / 2;
        }
    }

    // The crane starts empty, so the first two places are filled last.
    struct crane crane = {.is_printing = is_printing};
    const int first_load = count < 2 ? count : 2;
    for (int i = 0; i < first_load; i++) {
        act(&crane, left_strays[i], "UZMI", right);
    }
    for (int i = 0; i < count; i += 2) {
        exchange(&crane, right_strays, count, i, right, left);
        exchange(&crane, left_strays, count, i + 2, left, right);
    }
    for (int i = first_load - 1; i >= 0; i--) {
        act(&crane, left_strays[i], "SPUSTI", left);
    }
    return crane.commands;
}

// </spoiler>
static void print_commands(const struct row *row) {
    // <spoiler>
    if (sort_row(row, 'B', 'C', false) <= sort_row(row, 'C', 'B', false)) {
        sort_row(row, 'B', 'C', true);
    } else {
        sort_row(row, 'C', 'B', true);
    }
    // </spoiler> puts("DESNO");
}

int main(void) {
    struct row row = {0};
    if (scanf("%d", &row.count) != 1) {
        return 1;
    }
    for (int i = 0; i < row.count; i++) {
        if (scanf("%2s", row.boxes[i]) != 1) {
            return 1;
        }
    }
    print_commands(&row);
    return 0;
}
