#include "tooling/contest_limits.h"

/* times * the problem's limit + plus */
struct scaling {
    unsigned times;
    unsigned plus;
};

/* docs/judging.md shows the same table to users. */
static const struct {
    const char *toolchain;
    struct scaling seconds;
    struct scaling megabytes;
} ALLOWANCES[] = {
    {"java", {2, 1}, {2, 16}},  {"kotlin", {2, 1}, {2, 16}}, {"python", {3, 2}, {2, 32}},
    {"pypy", {3, 2}, {2, 128}}, {"node", {3, 2}, {2, 0}},    {"rust", {1, 0}, {1, 16}},
    {"go", {1, 2}, {1, 512}},   {"csharp", {2, 1}, {2, 16}},
};

struct limits contest_limits(const struct problem *problem, const char *toolchain) {
    struct limits limits = problem->limits;
    for (size_t i = 0; i < COUNT_OF(ALLOWANCES); i++) {
        if (strcmp(ALLOWANCES[i].toolchain, toolchain) == 0) {
            const struct scaling seconds = ALLOWANCES[i].seconds;
            const struct scaling megabytes = ALLOWANCES[i].megabytes;
            limits = (struct limits){seconds.times * limits.seconds + seconds.plus,
                                     megabytes.times * limits.megabytes + megabytes.plus};
        }
    }
    for (const struct own_limit *own = problem->own_limits; own && own->toolchain; own++) {
        if (strcmp(own->toolchain, toolchain) == 0) {
            limits.seconds = own->milliseconds / 1e3;
        }
    }
    return limits;
}
