#include "cli/growth_report.h"

#include "cli/json_output.h"
#include "os/terminal.h"
#include "report/growth_wording.h"
#include "text/language.h"

#include <math.h>

enum { BAR_COLUMNS = 30, COLUMNS = 3 };

static void print_samples(const struct growth_wording *wording, struct arena *arena) {
    struct string_list cells = string_list_new(arena);
    for (const struct growth_row *row = wording->rows; row < wording->rows + wording->row_count;
         row++) {
        const size_t length = (size_t)ceil(BAR_COLUMNS * row->share);
        const char *bar = memset(must_take(arena, length + 1, 1), '#', length);
        string_list_add(&cells, row->size);
        string_list_add(&cells, row->cost);
        string_list_format(&cells, "%s%s%s", bar, *bar && *row->note ? " " : "", row->note);
    }
    puts(wording->caption);
    print_table(stdout, "  ", cells.items, cells.count, COLUMNS);
}

static const char *pypy_sentence(const struct pypy_trial *pypy, struct arena *arena) {
    switch (pypy->verdict) {
    case VERDICT_AC:
        return must_format(arena,
                           tr("PyPy passes this one input, in %.2f s. To judge it there on all of "
                              "them: --toolchain pypy"),
                           pypy->seconds);
    case VERDICT_TLE:
        return must_format(arena, tr("PyPy had not finished this input after %.1f s either."),
                           pypy->seconds);
    default:
        return must_format(arena, tr("PyPy does not pass this input either (%s)."),
                           verdict_code(pypy->verdict));
    }
}

void print_growth(const struct problem *problem, const struct program *program,
                  const struct report *report) {
    struct arena arena = {0};
    const struct growth_wording wording =
        word_growth(problem, &report->growth, &program->cause, &arena);
    if (wording.caption) {
        putchar('\n');
        print_samples(&wording, &arena);
    }
    for (const char **each = wording.paragraphs.items; *each; each++) {
        print_wrapped(stdout, text_of(*each), 0);
    }
    if (program->pypy.was_run) {
        putchar('\n');
        print_wrapped(stdout, text_of(pypy_sentence(&program->pypy, &arena)), 0);
    }
    arena_release(&arena);
}

static json_t *growth_json(const struct growth *growth) {
    if (growth->trend != TREND_POWER) {
        return json_null();
    }
    return json_pack("{s:f, s:f, s:s}", "exponent", round(100 * growth->exponent) / 100,
                     "times_over", to_two_figures(growth->times_over), "shape", growth->shape);
}

void add_growth_json(json_t *object, const struct program *program, const struct report *report) {
    static const char *const NAMES[] = {[TREND_POWER] = "power",
                                        [TREND_EXPLOSIVE] = "exponential",
                                        [TREND_SUDDEN] = "sudden",
                                        [TREND_ALWAYS] = "always",
                                        [TREND_UNRELATED] = "unrelated"};
    if (report->failure.verdict != VERDICT_TLE && report->failure.verdict != VERDICT_MLE) {
        return;
    }
    json_object_set_new(object, "growth", growth_json(&report->growth));
    json_object_set_new(object, "trend", json_of_string(NAMES[report->growth.trend]));
    if (program->pypy.was_run) {
        json_object_set_new(object, "pypy",
                            json_pack("{s:b, s:o}", "passed", program->pypy.verdict == VERDICT_AC,
                                      "seconds", json_of_seconds(program->pypy.seconds)));
    }
}
