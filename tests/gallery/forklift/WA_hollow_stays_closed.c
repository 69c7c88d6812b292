/* Decides whether a cell is outside as it is emptied, so a hollow that opens later stays closed. */
#include <string.h>

enum { WIDTH = 52, OUTSIDE = 0, HOLLOW = 1 };

int solution(const char *storage[], size_t storage_len, const char *requests[],
             size_t requests_len) {
    const size_t columns = strlen(storage[0]);
    char now[WIDTH][WIDTH] = {{OUTSIDE}};
    for (size_t i = 0; i < storage_len; i++) {
        memcpy(&now[i + 1][1], storage[i], columns);
    }
    size_t taken = 0;
    for (size_t k = 0; k < requests_len; k++) {
        char old[WIDTH][WIDTH];
        memcpy(old, now, sizeof old);
        for (size_t i = 1; i <= storage_len; i++) {
            for (size_t j = 1; j <= columns; j++) {
                int is_open = old[i - 1][j] == OUTSIDE || old[i + 1][j] == OUTSIDE ||
                              old[i][j - 1] == OUTSIDE || old[i][j + 1] == OUTSIDE;
                if (old[i][j] == requests[k][0] && (is_open || requests[k][1] != '\0')) {
                    now[i][j] = is_open ? OUTSIDE : HOLLOW;
                    taken++;
                }
            }
        }
    }
    return (int)(storage_len * columns - taken);
}
