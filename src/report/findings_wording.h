/* Why an answer is wrong, in the current language. */
#ifndef PURI_FINDINGS_WORDING_H
#define PURI_FINDINGS_WORDING_H

#include "judge/problem.h"
#include "judge/report.h"
#include "memory/string_list.h"

/* The evidence for the named mistakes, which are to follow it. Without one, what the wrong answers
 * have in common, in items that open with "- ", and what the failing shape is for. It may be empty.
 */
struct string_list findings_paragraphs(const struct problem *problem, const struct report *report,
                                       struct arena *arena);

#endif
