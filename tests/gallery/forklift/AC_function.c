/* Floods the outside afresh for each request. A main was left in, and does no harm. */
#include <stdio.h>
#include <string.h>

enum { PADDED = 52 };

static void flood(char yard[][PADDED], char outside[][PADDED]) {
    static const int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int stack[PADDED * PADDED] = {0};
    outside[0][0] = 1;
    for (int count = 1; count > 0;) {
        int at = stack[--count];
        for (int i = 0; i < 4; i++) {
            int row = at / PADDED + STEPS[i][0];
            int column = at % PADDED + STEPS[i][1];
            if (row < 0 || row >= PADDED || column < 0 || column >= PADDED ||
                outside[row][column]) {
                continue;
            }
            outside[row][column] = 1; /* a container that is met is reached, but not passed */
            if (yard[row][column] == 0) {
                stack[count++] = row * PADDED + column;
            }
        }
    }
}

int solution(const char *storage[], size_t storage_len, const char *requests[],
             size_t requests_len) {
    char yard[PADDED][PADDED] = {{0}};
    size_t width = strlen(storage[0]);
    int left = (int)(storage_len * width);
    for (size_t row = 0; row < storage_len; row++) {
        memcpy(&yard[row + 1][1], storage[row], width);
    }
    for (size_t i = 0; i < requests_len; i++) {
        char reached[PADDED][PADDED] = {{0}};
        flood(yard, reached);
        for (int at = 0; at < PADDED * PADDED; at++) {
            char *cell = &yard[at / PADDED][at % PADDED];
            if (*cell == requests[i][0] && (requests[i][1] || reached[at / PADDED][at % PADDED])) {
                *cell = 0;
                left--;
            }
        }
        printf("left: %d\n", left);
    }
    return left;
}

int main(void) {
    const char *storage[] = {"AB", "BA"};
    const char *requests[] = {"A"};
    printf("%d\n", solution(storage, 2, requests, 1));
    return 1;
}
