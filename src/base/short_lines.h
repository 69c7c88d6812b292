/* The vector kernel behind read_integer_lines. */
#ifndef PURI_SHORT_LINES_H
#define PURI_SHORT_LINES_H

#include <stddef.h>
#include <stdint.h>

struct integer_range {
    int32_t lowest;
    int32_t highest;
};

/* Reads lines that each hold a plainly written number in range, of up to seven characters. `*at`
 * stands just behind a line end, before and after. Returns how many lines it read: fewer than
 * `wanted`, if any, since it stops well before any other line and before the end of the text. */
size_t short_lines_read(const char **at, const char *end, struct integer_range range,
                        int32_t *values, size_t wanted);

#endif
