/* Whether vector kernels are built, and whether this processor runs them. Each kernel has a
 * portable twin; defining PURI_PORTABLE leaves only the twins, which is how the tests reach them.
 */
#ifndef PURI_CPU_H
#define PURI_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PURI_PORTABLE)
#define PURI_HAS_AVX2_KERNELS 1
#define AVX2_KERNEL __attribute__((target("avx2,bmi,bmi2,popcnt")))

/* For a wrapper round portable code: all that it calls is compiled afresh for the same processors.
 */
#define AVX2_BUILD AVX2_KERNEL __attribute__((flatten))

/* The function NAME_avx2 where it runs, and else its twin NAME. */
#define FASTEST(name) (cpu_runs_avx2_kernels() ? name##_avx2 : (name))

static inline bool cpu_runs_avx2_kernels(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#else
#define PURI_HAS_AVX2_KERNELS 0
#define FASTEST(name) (name)
#endif

#endif
