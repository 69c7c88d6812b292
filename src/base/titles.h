/* The titles that come along when an example is copied from a page: "예제 입력 1 복사", "Sample
 * Output", "Example #2:". A title is made only of known words, of marks, and of at most one number,
 * and it ends at its line's end or at a colon. So no data is ever taken for one. */
#ifndef PURI_TITLES_H
#define PURI_TITLES_H

#include "base/reader.h"

/* As reader_open, and moves past any titles unless the reach is the contest's. */
struct reader reader_open_input(struct text text, enum reach reach, struct arena *arena);

/* The bytes that whole lines of titles take up above a saved output, or 0. Not for what a program
 * under judgement has printed. */
size_t output_title_length(struct text text);

/* The same for a problem whose data may be any words: only a title that speaks both of an example
 * and of an input or output counts, as "Sample Input" does and "Output #1:" does not. */
size_t example_title_length(struct text text);

#endif
