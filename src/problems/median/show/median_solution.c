/* median: keep the lower half of the values in one heap and the upper half in another.
 * If the lower half has as many values as the upper, or one more, its greatest is the median.
 * Both heaps give their least item, so the lower half holds its values negated. O(N log N). */
#include <stdio.h>

enum { MAX_COUNT = 100000 };

/* items[1] is the least; the children of items[i] are items[2 * i] and items[2 * i + 1]. */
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

int main(void) {
    struct heap lower = {0};
    struct heap upper = {0};
    int count = 0;
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int i = 0; i < count; i++) {
        int value = 0;
        if (scanf("%d", &value) != 1) {
            return 1;
        }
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
        printf("%d\n", -lower.items[1]);
    }
    return 0;
}
