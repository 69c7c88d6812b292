// A breadth-first search in which a prime's neighbours are the primes that one changed digit gives.
// One sieve serves all cases; each search starts with its own fresh table, and visits at most the
// 1,061 primes of four digits.
#include <stdbool.h> // <spoiler/>
#include <stdio.h>
#include <string.h> // <spoiler/>

// <spoiler>
enum { LOWEST = 1000, LIMIT = 10000, UNSEEN = -1 };

static bool is_composite[LIMIT];

static void sieve(void) {
    for (int factor = 2; factor * factor < LIMIT; factor++) {
        for (int multiple = factor * factor; multiple < LIMIT; multiple += factor) {
            is_composite[multiple] = true;
        }
    }
}

// </spoiler>
// Returns -1 if there is no way.
static int fewest_steps(int from, int to) {
    // <spoiler>
    int steps[LIMIT];
    memset(steps, UNSEEN, sizeof steps);
    steps[from] = 0;

    int queue[LIMIT];
    int back = 0;
    queue[back++] = from;
    for (int front = 0; front < back && steps[to] == UNSEEN; front++) {
        int here = queue[front];
        for (int unit = 1; unit < LIMIT; unit *= 10) {
            int without_digit = here - here / unit % 10 * unit;
            for (int digit = 0; digit <= 9; digit++) {
                int next = without_digit + digit * unit;
                if (next >= LOWEST && !is_composite[next] && steps[next] == UNSEEN) {
                    steps[next] = steps[here] + 1;
                    queue[back++] = next;
                }
            }
        }
    }
    return steps[to];
    // </spoiler> return 0;
}

int main(void) {
    sieve(); // <spoiler/>
    int cases = 0;
    if (scanf("%d", &cases) != 1) {
        return 1;
    }
    for (int i = 0; i < cases; i++) {
        int from = 0;
        int to = 0;
        if (scanf("%d %d", &from, &to) != 2) {
            return 1;
        }
        int steps = fewest_steps(from, to);
        if (steps < 0) {
            puts("Impossible");
        } else {
            printf("%d\n", steps);
        }
    }
    return 0;
}
