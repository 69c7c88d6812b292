// List every number that exactly 1 swap can make, from those every number that exactly 2 can make,
// and so on. A number is listed once for each step, but may come back at a later one. No list is
// longer than the 720 orders of six digits.
#include <stdio.h>

// <spoiler>
enum { MAX_NUMBER = 1000000, MAX_ORDERS = 720 };

struct list {
    int count;
    int numbers[MAX_ORDERS];
};

// listed_at holds, for each number, the last step whose list has it.
static void add_swaps(int number, int step, char *listed_at, struct list *list) {
    int top = 1;
    while (top * 10 <= number) {
        top *= 10;
    }
    // A position is known by its place value: 1, 10, 100 and so on.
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

// </spoiler>
// Returns -1 if that many swaps cannot be made.
static int largest_number(int start, int swaps) {
    // <spoiler>
    // Static, because this is too large for some stacks.
    static char listed_at[MAX_NUMBER + 1];
    struct list list = {1, {start}};
    for (int step = 1; step <= swaps; step++) {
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
    return largest;
    // </spoiler> return 0;
}

int main(void) {
    int start = 0;
    int swaps = 0;
    if (scanf("%d %d", &start, &swaps) != 2) {
        return 1;
    }
    printf("%d\n", largest_number(start, swaps));
    return 0;
}
