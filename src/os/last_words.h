/* What is printed if Ctrl-C or SIGTERM ends puri. It is worded beforehand, since a signal's handler
 * can do little more than write. */
#ifndef PURI_LAST_WORDS_H
#define PURI_LAST_WORDS_H

/* Keeps a copy, in place of any earlier one. NULL leaves none. The signal then
 * goes on to whoever was to have it. */
void leave_last_words(const char *words);

#endif
