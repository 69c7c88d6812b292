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

/* What a failure shows. A set of these has a bit for each. */
enum symptom {
    SYMPTOM_WRAPPED = 1 << 0,      /* each wrong number is the right one, cut to 32 bits */
    SYMPTOM_LETTER_CASE = 1 << 1,  /* nothing else differs */
    SYMPTOM_RUN_TOGETHER = 1 << 2, /* blanks between the right words are missing */
    SYMPTOM_CHARACTER = 1 << 3,    /* a number came out as the character with that code */
    SYMPTOM_CARRIED_OVER = 1 << 4, /* each of two cases passes alone */
    SYMPTOM_EXTRA_LINES = 1 << 5,  /* the right lines are there, among others */
    SYMPTOM_REORDERED = 1 << 6,    /* the right bytes are there, in another order */
    SYMPTOM_AT_ONCE = 1 << 7,      /* it fails the first case that it is given */
    SYMPTOM_STARVED = 1 << 8,      /* and there it crashes as if its input had ended */
    SYMPTOM_LAST_LINE_END = 1 << 9 /* it passes once that is taken off the input */
};

/* A way of writing that causes a symptom. The patterns are over the live code. The line is the
 * first one's. */
struct habit {
    const struct cause_kind *kind;
    enum symptom symptom;
    const char *patterns[3];
};

extern const struct cause_kind DEEP_RECURSION, FULL_STACK, MISSING_RETURN, UNSET_VARIABLE,
    INPUT_FILE, OUTPUT_FILE, VOID_MAIN, NOTHING_RETURNED, ODD_SPACE, TOO_MUCH_MEMORY,
    PAST_THE_INPUT, OTHER_FORM, EMPTY_CONTAINER, NOTHING_LEFT, BAD_INDEX, MISSING_KEY, ZERO_DIVISOR,
    MISSING_VALUE, UNKNOWN_NAME, MISSING_MODULE, WRONG_TYPE, CHANGED_IN_LOOP, IMPOSSIBLE_SIZE,
    NUMBER_OVERFLOW, FAILED_ASSERTION, OTHER_ERROR, OTHER_PARAMETERS, UNKNOWN_LENGTH, TWO_READERS,
    ENDLESS_LOOP, LONG_LOOP;

#endif
