#include "tooling/contest_limits.h"

struct limits toolchain_limits(const struct toolchain *toolchain, const struct problem *problem) {
    struct limits limits = scaled_limits(toolchain, problem->limits);
    for (const struct own_limit *own = problem->own_limits; own && own->toolchain; own++) {
        if (toolchain && toolchain_named(own->toolchain) == toolchain) {
            limits.seconds = own->milliseconds / 1e3;
        }
    }
    return limits;
}
