/* The kinds of cause that several languages share. */
#ifndef PURI_CAUSE_KINDS_H
#define PURI_CAUSE_KINDS_H

/* What is said of every cause of one kind. The first three are N_. */
struct cause_kind {
    const char *title;
    const char *advice;  /* one sentence */
    const char *finding; /* a sentence about the cause's subject, which is its %s; optional */
    /* For a limit on recursion: the words by which a source raises it, making this advice idle. */
    const char *once_raised;
};

/* The first rule whose pattern fits applies. A message can quote the input, so most patterns hold
 * to its start. The last group is the subject, if the kind has a finding. */
struct rule {
    const struct cause_kind *kind;
    const char *pattern;
};

extern const struct cause_kind DEEP_RECURSION, FULL_STACK, MISSING_RETURN, UNSET_VARIABLE,
    NEWER_STANDARD, INPUT_FILE, OUTPUT_FILE, VOID_MAIN, NOTHING_RETURNED, ODD_SPACE,
    TOO_MUCH_MEMORY, PAST_THE_INPUT, OTHER_FORM, EMPTY_CONTAINER, NOTHING_LEFT, BAD_INDEX,
    MISSING_KEY, ZERO_DIVISOR, MISSING_VALUE, UNKNOWN_NAME, MISSING_MODULE, WRONG_TYPE,
    CHANGED_IN_LOOP, IMPOSSIBLE_SIZE, NUMBER_OVERFLOW, FAILED_ASSERTION, OTHER_ERROR,
    OTHER_PARAMETERS, UNKNOWN_LENGTH;

#endif
