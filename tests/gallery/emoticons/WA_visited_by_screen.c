/* Marks a screen as visited whatever the clipboard holds. */
#include <stdio.h>

static struct state { int screen, clipboard, seconds; } queue[1001 * 1001];
static char seen[1001];
static int target, back;

static void visit(int screen, int clipboard, int seconds) {
    if (screen > 0 && screen <= 1000 && !seen[screen]) {
        seen[screen] = 1;
        queue[back++] = (struct state){screen, clipboard, seconds};
    }
}

int main(void) {
    scanf("%d", &target);
    visit(1, 1, 1);
    struct state *now = queue;
    for (; now->screen != target; now++) {
        visit(now->screen + now->clipboard, now->clipboard, now->seconds + 1);
        visit(2 * now->screen, now->screen, now->seconds + 2);
        visit(now->screen - 1, now->clipboard, now->seconds + 1);
    }
    printf("%d\n", now->seconds);
}
