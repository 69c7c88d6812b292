/* digit-swap: list every number that exactly 1 swap can make, from those every number that exactly
 * 2 can make, and so on. A number is listed once for each step, but may come back at a later one.
 * No list is longer than the 720 orders of six digits. */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_NUMBER = 1000000, MAX_ORDERS = 720 };

struct list {
    int count;
    int numbers[MAX_ORDERS];
};

/* `listed_at` holds, for each number, the last step whose list has it. */
static void add_swaps(int number, int step, char *listed_at, struct list *list) {
    int top = 1;
    while (top * 10 <= number) {
        top *= 10;
    }
    /* A position is known by its place value: 1, 10, 100 and so on. */
    for (int high = top; high > 1; high /= 10) {
        for (int low = high / 10; low >= 1; low /= 10) {
            int difference = number / low % 10 - number / high % 10;
            int swapped = number + difference * (high - low);
            if (swapped >= top && listed_at[swapped] != step) {
                listed_at[swapped] = (char)step;
                list->numbers[list->count++] = swapped;
            }
        }
    }
}

int main(void) {
    struct list list = {.count = 1};
    int swap_count = 0;
    if (scanf("%d %d", &list.numbers[0], &swap_count) != 2) {
        return 1;
    }
    char *listed_at = calloc(MAX_NUMBER + 1, 1);
    if (!listed_at) {
        return 1;
    }
    for (int step = 1; step <= swap_count; step++) {
        struct list next = {0};
        for (int i = 0; i < list.count; i++) {
            add_swaps(list.numbers[i], step, listed_at, &next);
        }
        list = next;
    }
    int largest = -1;
    for (int i = 0; i < list.count; i++) {
        if (list.numbers[i] > largest) {
            largest = list.numbers[i];
        }
    }
    printf("%d\n", largest);
    free(listed_at);
    return 0;
}
