/* Does not go down a snake whose tail has been visited, and stays on its head. */
#include <stdio.h>

static int jump[101], turns[101];

static int queue[101] = {1}, back = 1;

static void visit(int square, int from) {
    if (square != 0 && turns[square] == 0) {
        turns[square] = turns[from] + 1;
        queue[back++] = square;
    }
}

static void play(void) {
    for (int front = 0; front < back; front++) {
        int here = queue[front];
        for (int next = here + 1; next <= here + 6 && next <= 100; next++) {
            int slides = jump[next] != 0 && turns[jump[next]] == 0;
            visit(slides || jump[next] > next ? jump[next] : next, here);
        }
    }
}

int main(void) {
    int ladders = 0;
    int snakes = 0;
    scanf("%d %d", &ladders, &snakes);
    for (int i = 0, from = 0; i < ladders + snakes; i++) {
        scanf("%d", &from);
        scanf("%d", &jump[from]);
    }
    play();
    printf("%d\n", turns[100]);
}
