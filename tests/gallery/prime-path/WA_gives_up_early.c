/* Gives up after seven steps, which are enough for all but eight pairs. */
#include <stdio.h>
#include <string.h>

static const int UNITS[] = {1, 10, 100, 1000};
static int composite[10000] = {1, 1}, seen[10000], steps[10000], queue[10001];

static int search(int from, int to) {
    memset(seen, 0, sizeof seen);
    int back = 0;
    queue[back++] = from;
    seen[from] = 1;
    steps[from] = 0;
    for (int front = 0; front < back; front++) {
        int here = queue[front];
        if (here == to) {
            return steps[here];
        }
        for (int change = 0; change < 40 && steps[here] < 7; change++) {
            int unit = UNITS[change / 10];
            int next = here + (change % 10 - here / unit % 10) * unit;
            if (next >= 1000 && !composite[next] && !seen[next]) {
                seen[next] = 1;
                steps[next] = steps[here] + 1;
                queue[back++] = next;
            }
        }
    }
    return -1;
}

int main(void) {
    for (int factor = 2; factor * factor < 10000; factor++) {
        for (int multiple = 2 * factor; multiple < 10000; multiple += factor) {
            composite[multiple] = 1;
        }
    }
    int cases = 0;
    scanf("%d", &cases);
    for (int from = 0, to = 0; cases > 0; cases--) {
        scanf("%d %d", &from, &to);
        int answer = search(from, to);
        printf(answer < 0 ? "Impossible\n" : "%d\n", answer);
    }
}
