/* A report as its reader meets it: a headline, elements in their order, and the facts that JSON
 * carries. compose.h makes one, and each file of render/ lays it out for one medium. */
#ifndef PURI_DOCUMENT_H
#define PURI_DOCUMENT_H

#include "judge/trial.h"
#include "report/json_values.h"

enum result_kind {
    RESULT_PASSED,
    RESULT_FAILED,
    RESULT_UNDECIDED, /* one of the problem's own files is the likely culprit */
    RESULT_UNJUDGED,  /* it cannot be judged here */
    RESULT_STOPPED,
    RESULT_KIND_COUNT
};

enum element_kind {
    /* One line of harmless words. With a label, they are advice under that title. */
    ELEMENT_PARAGRAPH,
    ELEMENT_ITEM,
    ELEMENT_NOTE, /* on how the result was reached */
    ELEMENT_SOURCE_LINE,
    ELEMENT_COMMAND, /* its label is a sentence that leads up to it */

    /* A quoted text, which may be huge and hold any bytes. */
    ELEMENT_INPUT,
    ELEMENT_EXPECTED,
    ELEMENT_OUTPUT,
    ELEMENT_QUOTE,

    ELEMENT_CHANGE, /* harmless lines, if any, as a diff has them, after the sentence that is its
                       label */
    ELEMENT_BARS,
    ELEMENT_PICTURE, /* of the document's trial */
    ELEMENT_BREAK    /* what follows is another matter */
};

/* Counted from 1. A line of 0 is nowhere. */
struct place {
    size_t line;
    size_t column;
};

/* A row of a table whose figures are drawn too. */
struct bar {
    const char *name;
    const char *figure;
    double share; /* of the longest bar */
    const char *remark;
};

struct element {
    enum element_kind kind;
    const char *label; /* puri's own words; optional */
    struct text text;
    bool cites_user;        /* its words may include a user's, so they are never markup */
    struct place mark;      /* where a quoted text parts from its counterpart */
    size_t telling_line;    /* of one with no mark: where to look, if it is too long to show */
    bool is_folded;         /* shown on request, where the medium has a way to ask */
    bool is_bulk;           /* there to be copied, and not to be read */
    const struct bar *bars; /* one without a name ends them */
};

static inline bool is_quoted(const struct element *element) {
    return element->kind >= ELEMENT_INPUT && element->kind <= ELEMENT_QUOTE;
}

/* What a table of many programs can say of each. */
enum column {
    COLUMN_PROGRAM,
    COLUMN_PROBLEM,
    COLUMN_VERDICT,
    COLUMN_TIME,
    COLUMN_MEMORY,
    COLUMN_PASSED,
    COLUMN_CASE,
    COLUMN_CAUSE,
    COLUMN_COUNT
};

/* It is in the language that was current when it was made, and borrows the texts that it quotes. */
struct document {
    enum result_kind kind;
    const char *code;     /* "WA"; NULL where the headline is no verdict */
    const char *headline; /* puri's own words */
    const char *detail;   /* follows it directly, and is harmless; may be empty */
    struct element *elements;
    size_t element_count;

    const struct problem *problem;
    const struct trial *trial; /* the case that it shows; optional */
    size_t line;               /* of the judged program, to be marked; or 0 */

    const char *cells[COLUMN_COUNT]; /* harmless; NULL is empty */
    json_t *facts;
    json_t *case_facts; /* the same, or the object in it that tells why there is no verdict */
    struct arena arena;
};

/* Both names are optional. */
struct document document_open(const char *program, const struct problem *problem);
void document_release(struct document *document);

void set_headline(struct document *document, enum result_kind kind, const char *headline);

/* The element is the caller's to fill in until the next is added. */
NEVER_NULL struct element *document_add(struct document *document, enum element_kind kind,
                                        const char *label, struct text text);
void add_break(struct document *document);

/* For words that are all puri's own, and optional. */
void say(struct document *document, enum element_kind kind, const char *words);

/* Any string among the arguments is taken to be a user's. Empty words add nothing. */
PRINTF_LIKE(3)
void say_format(struct document *document, enum element_kind kind, const char *format, ...);

/* The verdict's code, if it has one, and the headline. */
NEVER_NULL const char *coded_headline(const struct document *document, struct arena *arena);

#endif
