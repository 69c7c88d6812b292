/* Finds its way about a text that may hold any bytes. */
#ifndef PURI_TEXT_LINES_H
#define PURI_TEXT_LINES_H

#include "base/text.h"

/* A last line counts whether or not a line end closes it. */
size_t count_lines(struct text text);

/* Takes the first line off the text, and returns it without its line end. */
struct text take_line(struct text *text);

/* Takes the first word off a text. It is empty if there is none. */
struct text take_word(struct text *text);

bool same_words(struct text one, struct text other);

/* Counted from 1; empty if there is no such line. */
struct text nth_line(struct text text, size_t number);

struct text without_final_blanks(struct text text);

/* All that follows the first `marker`; NULL bytes if there is none. */
struct text text_after(struct text text, const char *marker);

#endif
