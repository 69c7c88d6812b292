#include "report/hunt_wording.h"

#include "memory/must.h"
#include "text/language.h"
#include "tooling/problem_text.h"

const char *coverage_sentence(const struct plan *plan, const struct report *report,
                              struct arena *arena) {
    const struct problem *problem = plan->problem;
    const struct coverage *coverage = &report->coverage;
    if (report->is_exhaustive) {
        return problem->solve ? tr("Those are all the inputs there are, so the program is right.")
                              : tr("Those are all the inputs that the description allows, and the "
                                   "program agrees with the reference on each.");
    }
    if (count_shapes(problem->shapes) <= 1) {
        return NULL;
    }
    return must_format(arena,
                       tr("Covered: %zu of %zu shapes, sizes up to %s (%s), and %zu of "
                          "the %zu cases of `puri judge`."),
                       coverage->shapes, count_shapes(problem->shapes),
                       grouped_number(arena, (long long)coverage->largest_size),
                       tr(problem->size->name), coverage->suite_cases, plan->suite->count);
}

const char *found_sentence(const struct report *report, struct arena *arena) {
    const char *number = grouped_number(arena, (long long)report->passed + 1);
    if (report->shrink_runs == 0) {
        return must_format(arena, tr("Found on case %s, in %.1f s."), number, report->seconds);
    }
    return must_format(arena, tr("Found on case %s, in %.1f s. Runs spent on shrinking it: %s."),
                       number, report->seconds,
                       grouped_number(arena, (long long)report->shrink_runs));
}

const char *unshrunk_sentence(const struct report *report) {
    return report->failure.verdict == VERDICT_TLE
               ? tr("The program seems slow rather than stuck, so the input is not shrunk.")
               : tr("The program does not fail in the same way each time, so the input is not "
                    "shrunk.");
}
