/* Opens a hunt, and words its result. */
#include "format/draft/function_examples.h"
#include "judge/hunt_order.h"
#include "problem/assembly/assemble.h"
#include "report/compose.h"
#include "report/render/page.h"
#include "statement/read_statement.h"
#include "text/language.h"
#include "web/web_hunt.h"

/* Longer than the tool's, for one lane and a slower compiler. Nothing waits for the search here. */
enum { SCRIPT_FIX_SECONDS = 2 * USUAL_FIX_SECONDS, COMPILED_FIX_SECONDS = 6 * USUAL_FIX_SECONDS };

struct web_hunt hunt;

static void close_hunt(void) {
    if (hunt.judging) {
        judging_close(hunt.judging);
    }
    report_release(&hunt.report);
    suite_release(&hunt.suite);
    for (size_t i = 0; i < ACTOR_COUNT * VARIANT_COUNT; i++) {
        arena_release(&hunt.programs[i / VARIANT_COUNT][i % VARIANT_COUNT].arena);
    }
    format_close(hunt.format);
    arena_release(&hunt.arena);
    hunt = (struct web_hunt){0};
}

static bool respell(struct text input, struct text *respelt, puri_error *error) {
    SCOPED(writer) out = {0};
    const bool is_legal = hunt.problem.respell(hunt.problem.self, input, &out, error) == PURI_OK;
    *respelt = must_copy_text(&hunt.arena, must_text(&out));
    return is_legal;
}

static void take_source(enum actor actor, const json_t *source) {
    const struct toolchain *toolchain = toolchain_named(text_field(source, "language").bytes);
    struct program *program = hunt.programs[actor];
    const char *path = hunt.problem.helpers[actor].path;
    program_begin(program, path ? path : toolchain->whole.source, NULL);
    program_set_source(program, toolchain, must_copy_text(&hunt.arena, text_field(source, "text")),
                       hunt.problem.function);
    program->limits = toolchain_limits(toolchain, &hunt.problem);
    hunt.plan.programs[actor] = program;
}

/* The words that say the same to the tool. */
static void add_words(const char *words) {
    hunt.problem.words = must_format(&hunt.arena, "%s %s", hunt.problem.words, words);
}

static void read_limits(const json_t *described) {
    struct problem *problem = &hunt.problem;
    problem->stated = (struct limits){number_field(described, "seconds"),
                                      (size_t)number_field(described, "megabytes")};
    if (problem->stated.seconds != 0 && problem->stated.seconds != USUAL_SECONDS) {
        add_words(must_format(&hunt.arena, "--time %g", problem->stated.seconds));
    }
    if (problem->stated.megabytes != 0 && problem->stated.megabytes != USUAL_MEGABYTES) {
        add_words(must_format(&hunt.arena, "--memory %zu", problem->stated.megabytes));
    }
    if (json_is_number(json_object_get(described, "tolerance"))) {
        const double tolerance = number_field(described, "tolerance");
        problem->comparison.absolute_tolerance = stated_tolerance(tolerance);
        problem->comparison.relative_tolerance = stated_tolerance(tolerance);
        add_words(must_format(&hunt.arena, "--tolerance %g", tolerance));
    }
}

/* One that an edited description refuses is left out: it has no box in which to say so. */
static void add_examples_of_page(struct text page) {
    struct statement found;
    puri_error error;
    const bool is_read = read_statement(page, NULL, 0, &hunt.arena, &found, &error) == PURI_OK;
    for (size_t i = 0; is_read && i < found.example_count; i++) {
        struct test_case test = {.name = EXAMPLE_SHAPE, .answer = found.examples[i].answer};
        if (respell(found.examples[i].input, &test.input, &error)) {
            suite_add(&hunt.suite, test);
        }
    }
}

static bool open_described(const json_t *described) {
    hunt.format = format_open(text_field(described, "description"), &hunt.description_error);
    if (!hunt.format) {
        return false;
    }
    hunt.problem = (struct problem){.name = "own", .words = "--format input.format"};
    read_limits(described);
    const struct text language = text_field(json_object_get(described, "reference"), "language");
    if (language.length != 0) {
        const char *path = must_format(&hunt.arena, "reference%s",
                                       strchr(toolchain_named(language.bytes)->whole.source, '.'));
        hunt.problem.helpers[ACTOR_REFERENCE].path = path;
        add_words(must_format(&hunt.arena, "--reference %s", path));
    }
    assemble_problem(&hunt.problem, hunt.format, &hunt.arena);
    if (language.length != 0) {
        take_source(ACTOR_REFERENCE, json_object_get(described, "reference"));
    }
    add_examples_of_page(text_field(described, "statement"));
    const struct function_example *example =
        examples_in(text_field(described, "example"), &hunt.arena, &hunt.misfit);
    for (struct text input;
         example->arguments.bytes && respell(example->arguments, &input, &hunt.misfit); example++) {
        suite_add(
            &hunt.suite,
            (struct test_case){.name = EXAMPLE_SHAPE, .input = input, .answer = example->answer});
    }
    return hunt.misfit.status == PURI_OK;
}

static void keep_earlier(const json_t *inputs) {
    struct text *earlier = must_take(&hunt.arena, json_array_size(inputs) + 1, sizeof *earlier);
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        puri_error error;
        hunt.plan.earlier_count +=
            respell((struct text){json_string_value(input), json_string_length(input)},
                    &earlier[hunt.plan.earlier_count], &error);
    }
    hunt.plan.earlier = earlier;
}

/* False if there is nothing to run, and then the result says why. */
json_t *open_hunt_call(const json_t *request, struct arena *arena) {
    (void)arena;
    close_hunt();
    const json_t *problem = json_object_get(request, "problem");
    hunt.plan = (struct plan){&hunt.problem,
                              &hunt.suite,
                              .extends_suite = true,
                              .hunt_seconds = USUAL_HUNT_SECONDS,
                              .hunt_seed = (uint64_t)number_field(request, "seed"),
                              .lanes = 1,
                              .is_approximate = true};
    if (json_object_get(problem, "slug")) {
        hunt.problem = *problem_field(problem);
    } else if (!open_described(problem)) {
        return json_false();
    }
    take_source(ACTOR_PROGRAM, json_object_get(request, "program"));
    keep_earlier(json_object_get(request, "earlier"));
    if (json_is_true(json_object_get(request, "seeksFix"))) {
        const bool is_compiled = hunt.programs[ACTOR_PROGRAM]->toolchain->is_native;
        hunt.plan.fix_seconds = is_compiled ? COMPILED_FIX_SECONDS : SCRIPT_FIX_SECONDS;
    }
    hunt.judging = judging_open(&hunt.plan, number_field(request, "now"), &hunt.report);
    return json_true();
}

static struct document document_of(struct arena *arena) {
    const puri_error *fault =
        hunt.report.fault.status != PURI_OK ? &hunt.report.fault : &hunt.description_error;
    if (fault->status == PURI_OK && hunt.misfit.status == PURI_OK) {
        const struct invocation invocation = {
            must_format(arena, " %s", hunt.problem.words), .search = "",
            .program = must_format(arena, " %s", hunt.plan.programs[ACTOR_PROGRAM]->name)};
        return compose_report(
            &(struct subject){&hunt.plan, &hunt.report, invocation, .is_on_page = true});
    }
    struct document document = document_open(NULL, NULL);
    set_headline(&document, RESULT_UNDECIDED, tr("Nothing could be judged"));
    if (fault->status != PURI_OK) {
        say_format(&document, ELEMENT_PARAGRAPH, tr("In the description: %s"),
                   error_wording(fault).text);
    } else {
        say_format(&document, ELEMENT_PARAGRAPH, tr("The example does not fit the description: %s"),
                   error_wording(&hunt.misfit).text);
    }
    return document;
}

json_t *result_call(const json_t *request, struct arena *arena) {
    (void)request;
    struct document document = document_of(arena);
    json_t *result = page_result(&document);
    if (hunt.report.phase == PHASE_FIX && !hunt.report.is_stopped) {
        set_fact(result, "fix", json_string("pending"));
    }
    return result;
}
