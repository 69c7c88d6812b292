/* A report as text: wrapped to the terminal, and coloured only where that is wanted. */
#ifndef PURI_PLAIN_TEXT_H
#define PURI_PLAIN_TEXT_H

#include "os/status.h"
#include "report/document.h"
#include "report/subject.h"

#include <stdio.h>

/* It opens with the program's name, or with puri's own where there is none. */
void print_document(FILE *stream, const struct document *document);

/* The rest of a document, whose beginning was printed before that was known. */
void print_elements(FILE *stream, const struct document *document, size_t first);

/* Says on standard error why the problem's own programs have failed. Returns EXIT_USAGE. */
enum exit_status complain_undecided(const struct plan *plan, const struct report *report);

/* The code and the headline, in the colour of the result. */
NEVER_NULL const char *coloured_headline(FILE *stream, const struct document *document,
                                         struct arena *arena);

#endif
