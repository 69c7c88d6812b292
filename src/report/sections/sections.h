/* The sections of a report. Each looks at one kind of finding, and adds both its words and its
 * facts, or nothing. compose.c has their order. */
#ifndef PURI_SECTIONS_H
#define PURI_SECTIONS_H

#include "report/document.h"
#include "report/subject.h"
#include "text/display.h"
#include "text/language.h"

typedef void section(struct document *document, const struct subject *subject);

section add_headline;
section add_doubt; /* the headline too, where there is no verdict */
section add_search;
section add_reason;
section add_remedy; /* for a doubt */
section add_case;
section add_guesses;
section add_caveats;
section add_findings;
section add_growth;
section add_commands;
section add_fix;

/* The program whose run the report's case holds: the judged one, unless there is no verdict. */
static inline const struct program *culprit_of(const struct subject *subject) {
    const struct report *report = subject->report;
    const bool is_undecided = report->verdict == VERDICT_UNDECIDED;
    return subject->plan->programs[is_undecided ? report->failure.culprit : ACTOR_PROGRAM];
}

static inline bool is_function(const struct program *program) {
    return program && program->function;
}

static inline double megabytes_of(size_t bytes) {
    return (double)bytes / MEBIBYTE;
}

static inline bool is_hunt(const struct subject *subject) {
    return subject->plan->hunt_seconds != 0;
}

/* A compiler's or a runtime's messages, with the learner's own file name in place of the copy's. */
struct text in_own_terms(const struct program *program, struct text messages, struct arena *arena);

/* For a headline or a table: "RecursionError, line 6". It is harmless, and may be empty. */
NEVER_NULL const char *short_cause(const struct cause *cause, struct arena *arena);

/* Either may be empty. */
NEVER_NULL const char *joined_sentences(const char *first, const char *second, struct arena *arena);

#endif
