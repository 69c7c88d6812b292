#include "gen/random.h"

#include <string.h>

uint64_t random_next(struct random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

struct random random_named(uint64_t seed, const char *name) {
    struct random random = {seed};
    for (; *name != '\0'; name++) {
        random.state = random_next(&random) ^ (unsigned char)*name;
    }
    return random;
}

size_t random_below(struct random *random, size_t count) {
    return (size_t)(random_next(random) % count);
}

long long random_between(struct random *random, long long low, long long high) {
    return low + (long long)(random_next(random) % (uint64_t)(high - low + 1));
}

size_t random_size(struct random *random, size_t low, size_t high) {
    return low + random_below(random, high - low + 1);
}

long long random_edgy(struct random *random, long long low, long long high) {
    long long inward = low < high && random_percent(random, 30);
    switch (random_below(random, 4)) {
    case 0:
        return low + inward;
    case 1:
        return high - inward;
    default:
        return random_between(random, low, high);
    }
}

bool random_percent(struct random *random, unsigned percent) {
    return random_next(random) % 100 < percent;
}

char random_letter(struct random *random, const char *letters) {
    return letters[random_below(random, strlen(letters))];
}

void random_shuffle(struct random *random, void *items, size_t count, size_t item_size) {
    for (; count > 1; count--) {
        char *last = (char *)items + (count - 1) * item_size;
        char *chosen = (char *)items + random_below(random, count) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            char byte = last[i];
            last[i] = chosen[i];
            chosen[i] = byte;
        }
    }
}
