/* Iterative deepening over all command lists: exact, and hopeless beyond a few boxes. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_BOXES = 500, LONGEST_LIST = 100000, COMMANDS = 6 };

static const char *const NAMES[] = {"LIJEVO",        "DESNO",     "UZMI BIJELU",
                                    "SPUSTI BIJELU", "UZMI CRNU", "SPUSTI CRNU"};

struct yard {
    int count;
    int at;
    int load[2];
    int boxes[MAX_BOXES][2];
};

/* Command c ^ 1 undoes command c, legal or not. Returns whether it was legal. */
static bool apply(struct yard *yard, int command) {
    int sign = command % 2 == 0 ? 1 : -1;
    if (command < 2) {
        yard->at -= sign;
        return yard->at >= 0 && yard->at < yard->count;
    }
    int colour = command / 2 - 1;
    yard->load[colour] += sign;
    yard->boxes[yard->at][colour] -= sign;
    return yard->load[colour] >= 0 && yard->boxes[yard->at][colour] >= 0 &&
           yard->load[0] + yard->load[1] <= 2;
}

static bool is_sorted(const struct yard *yard) {
    int changes = 0;
    for (int i = 0; i < yard->count; i++) {
        if (yard->boxes[i][0] + yard->boxes[i][1] != 2 || yard->boxes[i][0] == 1) {
            return false;
        }
        changes += i > 0 && yard->boxes[i][0] != yard->boxes[i - 1][0];
    }
    return changes < 2;
}

static bool search(struct yard *yard, int *list, int length) {
    int depth = 0;
    for (int next = 0; depth < length || !is_sorted(yard);) {
        if (depth < length && next < COMMANDS) {
            bool is_legal = apply(yard, next);
            list[depth++] = next;
            next = is_legal ? 0 : COMMANDS;
            if (is_legal) {
                continue;
            }
        }
        if (depth == 0) {
            return false;
        }
        apply(yard, list[--depth] ^ 1);
        next = list[depth] + 1;
    }
    return true;
}

int main(void) {
    static struct yard yard;
    static int list[LONGEST_LIST];
    char box[3];
    for (int i = 0; i == 0 ? scanf("%d %2s", &yard.count, box) == 2 : scanf("%2s", box) == 1; i++) {
        yard.boxes[i][box[0] == 'C']++;
        yard.boxes[i][box[1] == 'C']++;
    }
    int length = 0;
    while (!search(&yard, list, length)) {
        length++;
    }
    for (int i = 0; i < length; i++) {
        puts(NAMES[list[i]]);
    }
    return 0;
}
