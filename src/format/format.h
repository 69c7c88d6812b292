/* A description of a problem's input, in the language of docs/formats.md. One description gives a
 * validator, an enumeration of tiny inputs, shaped generators and a shrinker. */
#ifndef PURI_FORMAT_H
#define PURI_FORMAT_H

#include "judge/problem.h"

struct format;

/* NULL, with the error placed in `source`, if that is malformed, cannot be met or passes a limit.
 * The source may be as any editor saves it, and need not outlast the call. */
struct format *format_open(struct text source, puri_error *error);

/* NULL is allowed. */
void format_close(struct format *format);

/* Every hook but `solve` and `check`; there are no examples. It lasts as long as the format. The
 * first call of `enumerate` lists the tiny inputs, so no other may run beside that one. */
struct problem problem_of_format(const struct format *format);

/* Reads an input with any blanks between its words, and replaces `out` with its exact layout. */
puri_status format_respell(const struct format *format, struct text input, struct writer *out,
                           puri_error *error);

/* The `simpler` hook of a description that is known to be well formed, without opening it. */
enum candidate format_simplify(struct text source, struct text input, size_t step,
                               struct writer *out);

/* Where the bounds multiply past what may be generated, the megabytes that the sizes share between
 * them, which the user should be told. Otherwise 0. */
unsigned format_shared_megabytes(const struct format *format);

#endif
