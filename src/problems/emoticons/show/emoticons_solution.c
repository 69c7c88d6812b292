// A breadth-first search whose state is the screen and the clipboard together. The screen need
// never pass the target: deletions that would bring it back down can be made just before the paste
// instead. O(S^2) states at most.
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_TARGET = 1000 };

// <spoiler>
struct state {
    int screen;
    int clipboard;
    int seconds;
};

// </spoiler>
static int fewest_seconds(int target) {
    // <spoiler>
    // Static, because this is too large for some stacks.
    static bool is_seen[MAX_TARGET + 1][MAX_TARGET + 1];
    static struct state queue[(MAX_TARGET + 1) * (MAX_TARGET + 1)];

    int front = 0;
    int back = 0;
    queue[back++] = (struct state){1, 0, 0};
    is_seen[1][0] = true;
    while (queue[front].screen != target) {
        struct state here = queue[front++];
        // Copy, paste and delete.
        const struct state after[] = {
            {here.screen, here.screen, here.seconds + 1},
            {here.screen + here.clipboard, here.clipboard, here.seconds + 1},
            {here.screen - 1, here.clipboard, here.seconds + 1},
        };
        for (int i = 0; i < 3; i++) {
            struct state next = after[i];
            if (next.screen >= 1 && next.screen <= target &&
                !is_seen[next.screen][next.clipboard]) {
                is_seen[next.screen][next.clipboard] = true;
                queue[back++] = next;
            }
        }
    }
    return queue[front].seconds;
    // </spoiler> return 0;
}

int main(void) {
    int target = 0;
    if (scanf("%d", &target) != 1) {
        return 1;
    }
    printf("%d\n", fewest_seconds(target));
    return 0;
}
