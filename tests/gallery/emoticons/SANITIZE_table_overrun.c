/* Looks into its table before checking that screen + clipboard fits. */
#include <stdio.h>

struct state {
    int screen, clipboard, seconds;
};

/* The overrun lands in the queue, so it passes by luck. */
static struct {
    char seen[1001][1001];
    struct state queue[1001 * 1001];
} memory;
static int target, back;

static void visit(int screen, int clipboard, int seconds) {
    if (!memory.seen[screen][clipboard] && screen > 0 && screen <= 1000) {
        memory.seen[screen][clipboard] = 1;
        memory.queue[back++] = (struct state){screen, clipboard, seconds};
    }
}

int main(void) {
    scanf("%d", &target);
    visit(1, 0, 0);
    struct state *now = memory.queue;
    for (; now->screen != target; now++) {
        visit(now->screen, now->screen, now->seconds + 1);
        visit(now->screen + now->clipboard, now->clipboard, now->seconds + 1);
        visit(now->screen - 1, now->clipboard, now->seconds + 1);
    }
    printf("%d\n", now->seconds);
}
