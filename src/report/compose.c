#include "report/compose.h"

#include "report/sections/sections.h"

/* What is learnt last comes last, so that the beginning of a report never has to wait for it. */
static section *const SECTIONS[] = {add_headline, add_doubt,  add_search,   add_reason,
                                    add_remedy,   add_case,   add_guesses,  add_caveats,
                                    add_findings, add_growth, add_commands, add_fix};

struct document compose_report(const struct subject *subject) {
    const struct program *program = subject->plan->programs[ACTOR_PROGRAM];
    const puri_language language = language_current();
    language_set(subject->wants_english ? PURI_ENGLISH : language);
    const struct problem *problem = subject->plan->problem;
    struct document document =
        document_open(program ? program->name : NULL,
                      uses_other_layout(subject->plan) ? problem->other_layout : problem);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        SECTIONS[i](&document, subject);
    }
    language_set(language);
    return document;
}
