/* Counts each value's copies, but walks the counts from the start for every median. */
#include <stdio.h>

enum { OFFSET = 10000 };

int main(void) {
    int copies[2 * OFFSET + 1] = {0};
    int count = 0;
    scanf("%d", &count);
    for (int i = 0, value = 0; i < count && scanf("%d", &value) == 1; i++) {
        copies[value + OFFSET]++;
        int slot = 0;
        for (int passed = copies[0]; passed <= i / 2; passed += copies[slot]) {
            slot++;
        }
        printf("%d\n", slot - OFFSET);
    }
    return 0;
}
