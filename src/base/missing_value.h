/* Any layout is read, so a line that lacks a value borrows one from the next, and the input fails
 * further on, at a place that is not at fault. */
#ifndef PURI_MISSING_VALUE_H
#define PURI_MISSING_VALUE_H

#include "base/reader.h"

/* Moves a reader's failure to the end of the line that lacks a value, if the layout suggests one.
 */
void blame_missing_value(struct reader *reader);

#endif
