/* median: two heaps, for the lower and the upper half. The upper half is stored negated. */
#include "textbook.h"

/* The greatest item is items[0]. */
struct heap {
    int *items;
    size_t count;
};

static void push(struct heap *heap, int item) {
    size_t at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2] < item; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = item;
}

static int pop(struct heap *heap) {
    int greatest = heap->items[0];
    int last = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->items[child + 1] > heap->items[child];
        if (heap->items[child] <= last) {
            break;
        }
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = last;
    return greatest;
}

int main(void) {
    size_t count = (size_t)read_number();
    struct heap lower = {zeroed(count, sizeof(int)), 0};
    struct heap upper = {zeroed(count, sizeof(int)), 0};
    for (size_t i = 0; i < count; i++) {
        int value = read_number();
        if (lower.count == 0 || value <= lower.items[0]) {
            push(&lower, value);
        } else {
            push(&upper, -value);
        }
        if (lower.count > upper.count + 1) {
            push(&upper, -pop(&lower));
        } else if (upper.count > lower.count) {
            push(&lower, -pop(&upper));
        }
        printf("%d\n", lower.items[0]);
    }
    free(lower.items);
    free(upper.items);
    return 0;
}
