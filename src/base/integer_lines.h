/* Reads and writes long lists of integers, one to a line, many times as fast as a call for each. */
#ifndef PURI_INTEGER_LINES_H
#define PURI_INTEGER_LINES_H

#include "base/reader.h"
#include "base/writer.h"

/* From the start of a line, takes and refuses exactly what read_bounded and read_line_end would,
 * `count` times over. The bound lies within 32 bits. The array is whole only if the reader is ok.
 */
const int32_t *read_integer_lines(struct reader *reader, const struct bound *bound, size_t count);

/* Fastest where the values keep coming back, or change slowly. */
void write_integer_lines(struct writer *writer, const int32_t *values, size_t count);

#endif
