/* Calls a learner's C function on the plain form of an input. What it returns goes to descriptor 3,
 * apart from anything that it prints. */
#include <stdio.h>
#include <stdlib.h>

/* The build renames a main that was left in the learner's file. */
#undef main

int solution(const char *storage[], size_t storage_len, const char *requests[],
             size_t requests_len);

/* Writable and from malloc, so that --sanitize sees an overrun of any. */
static const char **read_words(size_t count) {
    char **words = calloc(count, sizeof *words);
    for (size_t i = 0; i < count; i++) {
        if (!words || scanf("%ms", &words[i]) != 1) {
            abort();
        }
    }
    return (const char **)words;
}

int main(void) {
    /* Set when what the function prints is wanted, even if it then crashes. */
    if (getenv("PURI_UNBUFFERED")) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
    size_t rows = 0;
    size_t request_count = 0;
    if (scanf("%zu %*u", &rows) != 1) {
        abort();
    }
    const char **storage = read_words(rows);
    if (scanf("%zu", &request_count) != 1) {
        abort();
    }
    const char **requests = read_words(request_count);
    dprintf(3, "%d\n", solution(storage, rows, requests, request_count));
    return 0;
}
