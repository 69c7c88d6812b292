// Keep the lower half of the values in one heap and the upper half in another. If the lower half
// has as many values as the upper, or one more, its greatest is the median. O(N log N).
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COUNT = 100000 };

// <spoiler>
// items[1] is the least; the children of items[i] are items[2 * i] and items[2 * i + 1].
struct heap {
    int count;
    int items[MAX_COUNT / 2 + 2];
};

static void push(struct heap *heap, int item) {
    int hole = ++heap->count;
    while (hole > 1 && item < heap->items[hole / 2]) {
        heap->items[hole] = heap->items[hole / 2];
        hole /= 2;
    }
    heap->items[hole] = item;
}

static int pop(struct heap *heap) {
    int least = heap->items[1];
    int last = heap->items[heap->count--];
    int hole = 1;
    while (2 * hole <= heap->count) {
        int child = 2 * hole;
        if (child < heap->count && heap->items[child + 1] < heap->items[child]) {
            child++;
        }
        if (last <= heap->items[child]) {
            break;
        }
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return least;
}

// </spoiler>
static void find_medians(const int values[], int count, int medians[]) {
    // <spoiler>
    // A heap gives its least item, so the lower half holds its values negated.
    struct heap lower = {0};
    struct heap upper = {0};
    for (int i = 0; i < count; i++) {
        int value = values[i];
        if (lower.count == 0 || value <= -lower.items[1]) {
            push(&lower, -value);
        } else {
            push(&upper, value);
        }
        if (lower.count > upper.count + 1) {
            push(&upper, -pop(&lower));
        } else if (upper.count > lower.count) {
            push(&lower, -pop(&upper));
        }
        medians[i] = -lower.items[1];
    }
    // </spoiler> medians[0] = values[0];
}

// The time limit is short, and the library's way of reading numbers would use up much of it.
static int read_int(void) {
    int letter = getchar();
    while (isspace(letter)) {
        letter = getchar();
    }
    int sign = letter == '-' ? -1 : 1;
    int value = 0;
    for (letter = sign < 0 ? getchar() : letter; isdigit(letter); letter = getchar()) {
        value = 10 * value + (letter - '0');
    }
    return sign * value;
}

static void print_line(int value) {
    char digits[16];
    int length = 0;
    for (int rest = abs(value); rest != 0 || length == 0; rest /= 10) {
        digits[length++] = (char)('0' + rest % 10);
    }
    if (value < 0) {
        putchar('-');
    }
    while (length > 0) {
        putchar(digits[--length]);
    }
    putchar('\n');
}

int main(void) {
    static int values[MAX_COUNT];
    static int medians[MAX_COUNT];
    int count = read_int();
    for (int i = 0; i < count; i++) {
        values[i] = read_int();
    }
    find_medians(values, count, medians);
    for (int i = 0; i < count; i++) {
        print_line(medians[i]);
    }
    return 0;
}
