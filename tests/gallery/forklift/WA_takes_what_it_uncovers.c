/* Removes containers while it floods, so one request reaches what it has just uncovered. */
#include <string.h>

enum { SIDE = 52 };

int solution(const char *storage[], size_t storage_len, const char *requests[],
             size_t requests_len) {
    char yard[SIDE * SIDE] = {0};
    int left = 0;
    for (size_t row = 0; row < storage_len; row++) {
        memcpy(yard + (row + 1) * SIDE + 1, storage[row], strlen(storage[row]));
        left += (int)strlen(storage[row]);
    }
    for (size_t i = 0; i < requests_len; i++) {
        char is_seen[SIDE * SIDE] = {1};
        int stack[SIDE * SIDE] = {0};
        for (int count = 1; count > 0;) {
            int at = stack[--count];
            left -= yard[at] != 0;
            yard[at] = 0;
            const int beside[] = {at - SIDE, at + SIDE, at - 1, at + 1};
            for (int j = 0; j < 4; j++) {
                int next = beside[j];
                if (next >= 0 && next < SIDE * SIDE && !is_seen[next] &&
                    (yard[next] == 0 || yard[next] == requests[i][0])) {
                    is_seen[next] = 1;
                    stack[count++] = next;
                }
            }
        }
        for (char *at = NULL;
             (at = requests[i][1] ? memchr(yard, requests[i][1], sizeof yard) : NULL); left--) {
            *at = 0;
        }
    }
    return left;
}
