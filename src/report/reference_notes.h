/* How far the verdict on a user's own problem can be trusted. The notes are not yet harmless. */
#ifndef PURI_REFERENCE_NOTES_H
#define PURI_REFERENCE_NOTES_H

#include "judge/report.h"
#include "memory/string_list.h"

/* `reference` is its name, or NULL if there is none. */
void add_reference_notes(struct string_list *notes, const char *reference,
                         const struct report *report);

/* Of the inputs that were declared illegal. */
void add_drop_notes(struct string_list *notes, const struct report *report);

#endif
