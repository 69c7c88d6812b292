#include "base/sizes.h"
#include "cli/command.h"
#include "cli/problem_flags.h"
#include "host/judge_program.h"
#include "judge/enumeration.h"
#include "memory/string_list.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/fitted_draft.h"
#include "problem/questions.h"
#include "text/language.h"

static void list_shapes(const struct problem *problem, struct arena *arena) {
    struct string_list cells = string_list_new(arena);
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        size_t smallest = shape_smallest(problem->size, shape);
        size_t largest = shape_largest(problem->size, shape);
        string_list_add(&cells, shape->name);
        string_list_add(&cells, smallest == largest
                                    ? must_format(arena, "%zu", largest)
                                    : must_format(arena, "%zu..%zu", smallest, largest));
        string_list_add(&cells, tr(shape->purpose));
    }
    if (problem->enumerate) {
        string_list_add(&cells, ENUMERATED_SHAPE);
        string_list_add(&cells, "-");
        string_list_add(&cells, tr("the small inputs in turn; the seed says which"));
    }
    print_table(stdout, "", cells.items, cells.count, 3);
}

static enum exit_status make_enumerated(const struct problem *problem, uint64_t seed,
                                        struct writer *input) {
    SCOPED(enumeration) all = enumeration_list(problem);
    if (seed - 1 < all.count) {
        enumeration_make(&all, seed - 1, input);
        return EXIT_DONE;
    }
    complain(tr("%s has no enumerated input number %llu; they are counted from 1"), problem->name,
             (unsigned long long)seed);
    return EXIT_USAGE;
}

static enum exit_status print_example(const struct problem *problem, uint64_t seed) {
    struct text example =
        problem->shown_example ? problem->shown_example(problem->self, seed) : (struct text){0};
    if (example.bytes) {
        return file_save("-", example);
    }
    complain(tr("%s has no example number %llu; they are counted from 1"), problem->name,
             (unsigned long long)seed);
    return EXIT_USAGE;
}

static enum exit_status make_shaped(const struct problem *problem, const char *name, uint64_t seed,
                                    size_t size, struct writer *input) {
    const struct shape *shape = find_shape(problem->shapes, name);
    if (!shape) {
        complain(tr("no shape is called \"%s\"; `puri gen %s --list` shows them all"), name,
                 problem->words);
        return EXIT_USAGE;
    }
    size = larger(shape_smallest(problem->size, shape),
                  smaller(size, shape_largest(problem->size, shape)));
    puri_error error;
    if (problem->generate(problem->self, shape, seed, size, input, &error) != PURI_OK) {
        return report_generator_fault(&error);
    }
    return generator_of(problem, shape->name) ? ask_for_input(problem, shape, input) : EXIT_DONE;
}

static enum exit_status generate(const struct arguments *arguments, const struct problem *problem) {
    if (!problem->shapes[0].name) {
        complain("%s", problem->has_unrun_validator
                           ? tr("no input is made, since not every validator can be run; "
                                "--validator replaces them")
                           : tr("nothing here makes inputs: give --format or --generator"));
        return EXIT_USAGE;
    }
    warn_of_shared_size(problem);
    if (option(arguments, "list")) {
        list_shapes(problem, arguments->arena);
        return EXIT_DONE;
    }
    uint64_t seed = 1;
    uint64_t size = (uint64_t)problem->size->max;
    if (!whole_option(arguments, "seed", 0, UINT64_MAX, &seed) ||
        !whole_option(arguments, "size", (uint64_t)problem->size->min, size, &size)) {
        return EXIT_USAGE;
    }
    const char *usual = count_generators(problem) == 0 && find_shape(problem->shapes, "random")
                            ? "random"
                            : problem->shapes[0].name;
    const char *shape = option(arguments, "shape") ? option(arguments, "shape") : usual;
    if (strcmp(shape, EXAMPLE_SHAPE) == 0) {
        return print_example(problem, seed);
    }
    SCOPED(writer) input = {0};
    enum exit_status status = strcmp(shape, ENUMERATED_SHAPE) == 0
                                  ? make_enumerated(problem, seed, &input)
                                  : make_shaped(problem, shape, seed, (size_t)size, &input);
    if (status == EXIT_DONE) {
        status = file_save("-", writer_text(&input));
    }
    return status;
}

static enum exit_status run(const struct arguments *arguments) {
    if (!arguments->problem->drafts_inputs) {
        return generate(arguments, arguments->problem);
    }
    struct run_setup setup = {.time_factor = 1, .is_guarded = true};
    SCOPED(fitted_problem) fitted = {0};
    enum exit_status status = start_running(arguments->problem, &setup);
    status = status == EXIT_DONE ? fit_draft(&setup, &fitted) : status;
    stop_running(&setup);
    status = status == EXIT_DONE ? generate(arguments, setup.problem) : status;
    return status;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .summary = N_("make a legal input"),
    .details = N_("Prints an input that is legal in the contest. The same arguments give the same "
                  "bytes on every machine."),
    .flags = {{"seed", "S", N_("which input of the shape (default 1)")},
              {"shape", "NAME", N_("the kind of input (default random)")},
              {"size", "N",
               N_("the main size (default the largest); a shape takes the nearest it can")},
              {"list", NULL, N_("list the shapes and the sizes that each takes")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .run = run,
};
