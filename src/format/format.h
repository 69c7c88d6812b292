/* A description of a problem's input, in the language of docs/formats.md. One description gives a
 * validator, an enumeration of tiny inputs, shaped generators and a shrinker. */
#ifndef PURI_FORMAT_H
#define PURI_FORMAT_H

#include "judge/problem.h"

struct format;

/* NULL, with the error placed in `source`, if that is malformed, cannot be met or passes a limit.
 * The source may be as any editor saves it, and need not outlast the call. */
struct format *format_open(struct text source, puri_error *error);

/* What a draft's `# or else:` lines describe, or NULL. It lasts as long as the format. */
const struct format *format_other_layout(const struct format *format);

/* NULL is allowed. */
void format_close(struct format *format);

/* For a description whose author vouches that each grid lists its open cell first and its wall
 * second, and that the first size is the main one. Generators then stop trying other readings. */
void format_take_as_written(struct format *format);

/* Every hook but `solve` and `check`; there are no examples. It lasts as long as the format. The
 * first call of `enumerate` lists the tiny inputs, so no other may run beside that one. */
struct problem problem_of_format(const struct format *format);
/* The same, for a problem whose other fields stay as they are. */
void format_describe(const struct format *format, struct problem *problem);

/* Reads an input with any blanks between its words, and replaces `out` with its exact layout. */
puri_status format_respell(const struct format *format, struct text input, struct writer *out,
                           puri_error *error);

/* Where the bounds multiply past what may be generated, the megabytes that the sizes share between
 * them, which the user should be told. Otherwise 0. */
unsigned format_shared_megabytes(const struct format *format);

#endif
