/* Diagnoses one of the tests' own programs, and checks any name that it is given on fresh inputs.
 *
 *     examine SLUG COMMAND...
 *
 * Prints `right` or `crashes` if the program gives no wrong answer before it does that. Otherwise
 * it prints a line for the end of each round, as a deadline may come after any:
 *
 *     PROBES NAME upheld|refuted       or       PROBES - -
 *
 * A name is upheld if one model of it answers as the program does on every fresh input. */
#include "judge/diagnosis.h"
#include "judge/suspects.h"
#include "memory/must.h"
#include "problems/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOUGHT_INPUTS = 200, FRESH_INPUTS = 600, OUTPUT_BYTES = 1 << 20, INPUT_BYTES = 20000 };

struct examination {
    struct problem problem;
    char **command;
    struct writer input;
    struct writer output;
    struct probes fresh;
    struct probe *heard[FRESH_INPUTS];
    size_t heard_count;
};

static void become_program(char **command, int input, int output) {
    const struct rlimit size = {OUTPUT_BYTES, OUTPUT_BYTES};
    const struct rlimit no_core = {0, 0};
    const struct itimerval patience = {.it_value = {.tv_usec = 300000}};
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &no_core);
    setitimer(ITIMER_PROF, &patience, NULL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    close(STDERR_FILENO);
    execvp(command[0], command);
    _exit(EXIT_FAILURE);
}

/* Returns `said`, or NULL if the program crashes or hangs. */
static const struct text *run(struct examination *exam, struct text input, struct text *said) {
    const int files[] = {memfd_create("input", 0), memfd_create("output", 0)};
    int status = pwrite(files[0], input.bytes, input.length, 0) == (ssize_t)input.length ? 0 : -1;
    const pid_t child = status == 0 ? fork() : -1;
    if (child == 0) {
        become_program(exam->command, files[0], files[1]);
    }
    char *bytes = writer_reserve(&exam->output, OUTPUT_BYTES);
    if (child < 0 || waitpid(child, &status, 0) != child || !bytes) {
        abort();
    }
    *said = (struct text){bytes, (size_t)pread(files[1], bytes, OUTPUT_BYTES, 0)};
    close(files[0]);
    close(files[1]);
    return status == 0 ? said : NULL;
}

/* Seeds that no diagnosis uses, and sizes up to twice its own. NULL if it makes nothing new. */
static struct probe *try_fresh_input(struct examination *exam, uint64_t number) {
    const struct problem *problem = &exam->problem;
    size_t shapes = 1;
    while (problem->shapes[shapes].name) {
        shapes++;
    }
    const struct shape *shape = &problem->shapes[number % shapes];
    struct random random = {~number};
    const size_t largest = problem->mistakes->probe_size * (number % 4 == 0 ? 3 : 2) / 2;
    if (shape_smallest(problem->size, shape) > largest) {
        return NULL;
    }
    const size_t size = random_size(&random, 1, largest);
    must_succeed(problem->generate(problem->self, shape, number, size, &exam->input, NULL));
    struct probe *probe = exam->input.length <= INPUT_BYTES
                              ? probes_add(&exam->fresh, must_text(&exam->input), (struct text){0})
                              : NULL;
    if (probe) {
        struct text said;
        probes_hear(&exam->fresh, probe, run(exam, probe->input, &said));
    }
    return probe;
}

static bool prints_nothing(const struct examination *exam) {
    bool holds = true;
    for (size_t i = 0; i < exam->heard_count; i++) {
        holds &= exam->heard[i]->state != PROBE_CRASHED &&
                 same_words(exam->heard[i]->output, text_of(""));
    }
    return holds;
}

static bool is_upheld(struct examination *exam, const struct findings *findings) {
    const struct mistake *list = exam->problem.mistakes->list;
    for (uint64_t number = 0; exam->heard_count == 0 || (number != 0 && number < FRESH_INPUTS);
         number++) {
        exam->heard[exam->heard_count] = try_fresh_input(exam, SOUGHT_INPUTS + number);
        exam->heard_count += exam->heard[exam->heard_count] != NULL;
    }
    if (findings->mistake->ways == 0) {
        return prints_nothing(exam);
    }
    struct suspects suspects = {.problem = &exam->problem};
    (findings->second_mistake ? suspects_add_pairs : suspects_add_singles)(&suspects);
    bool is_found = false;
    for (const struct suspect *suspect = suspects.all;
         suspect < suspects.all + suspects.count && !is_found; suspect++) {
        is_found = &list[suspect->first] == findings->mistake &&
                   (!findings->second_mistake || &list[suspect->last] == findings->second_mistake);
        for (size_t i = 0; i < exam->heard_count && is_found; i++) {
            is_found = compare_with_program(&suspects, &suspect->model, exam->heard[i]) != UNLIKE;
        }
    }
    suspects_release(&suspects);
    return is_found;
}

static void print_findings(struct examination *exam, const struct findings *findings) {
    static struct findings checked;
    static bool was_upheld;
    if (!findings->mistake) {
        printf("%zu - -\n", findings->probes);
        return;
    }
    if (findings->mistake != checked.mistake ||
        findings->second_mistake != checked.second_mistake) {
        checked = *findings;
        was_upheld = is_upheld(exam, findings);
    }
    printf("%zu %s%s%s %s\n", findings->probes, findings->mistake->id,
           findings->second_mistake ? "+" : "",
           findings->second_mistake ? findings->second_mistake->id : "",
           was_upheld ? "upheld" : "refuted");
}

static void diagnose(struct examination *exam, struct text input) {
    struct text said;
    run(exam, input, &said);
    struct diagnosis *diagnosis = diagnosis_open(&exam->problem, input, (struct text){0}, said);
    struct writer probe = {0};
    for (bool goes_on = true; goes_on;) {
        bool has_crashed = false;
        for (size_t number = 0; !has_crashed && diagnosis_draw(diagnosis, &probe); number++) {
            const struct text *output = run(exam, must_text(&probe), &said);
            diagnosis_hear(diagnosis, number, output);
            has_crashed = !output;
        }
        goes_on = diagnosis_end_round(diagnosis) && !has_crashed;
        const struct findings findings = diagnosis_findings(diagnosis);
        print_findings(exam, &findings);
    }
    writer_release(&probe);
    diagnosis_close(diagnosis);
}

int main(int count, char **arguments) {
    static struct examination exam;
    if (count < 3 || !find_problem(arguments[1])) {
        return EXIT_FAILURE;
    }
    exam.problem = *find_problem(arguments[1]);
    exam.fresh.problem = &exam.problem;
    exam.command = &arguments[2];
    for (uint64_t number = 0; number < SOUGHT_INPUTS; number++) {
        const struct probe *probe = try_fresh_input(&exam, number);
        if (probe && probe->state == PROBE_CRASHED) {
            return puts("crashes") < 0;
        }
        if (probe && probe->state == PROBE_WRONG) {
            diagnose(&exam, probe->input);
            return EXIT_SUCCESS;
        }
    }
    return puts("right") < 0;
}
