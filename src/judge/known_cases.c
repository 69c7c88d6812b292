#include "judge/known_cases.h"

#include "base/sizes.h"
#include "language/lexer.h"
#include "memory/must.h"

#include <stdlib.h>

enum { MOST_REPEATS = 3000, LONGEST_CHANGED = 2000, LONGEST_NUMBER = 18, SIMPLIFICATIONS = 48 };
/* So that they are not the hunt's. */
enum { SEED_OFFSET = 7919 };

static const double SLOW_SECONDS = 0.05;

void known_cases_open(struct known_cases *known, const struct plan *plan, bool can_run_warm) {
    const struct program *program = plan->programs[ACTOR_PROGRAM];
    const struct token *code =
        read_code(program->toolchain->syntax, program->as_written, &known->arena);
    const uint64_t seed = plan->hunt_seed + SEED_OFFSET;
    known->plan = plan;
    known->random = (struct random){seed};
    fresh_cases_open(&known->fresh, &plan->suite->enumeration, can_run_warm, seed, SIZE_MAX);
    known->constant_count = 1;
    for (; code->kind != TOKEN_END && known->constant_count < MOST_CONSTANTS; code++) {
        if (code->kind == TOKEN_NUMBER && code->text.length > 1 &&
            code->text.length <= LONGEST_NUMBER) {
            known->constants[known->constant_count++] = strtoll(code->text.bytes, NULL, 10);
        }
    }
}

struct known_case known_case_of(struct known_cases *known, const struct trial *trial) {
    const struct test_case test = {
        .input = must_copy_text(&known->arena, must_text(&trial->input)),
        .scale = trial->input.length <= LONGEST_SMALL_INPUT ? SCALE_SMALL : trial->scale,
        .answer = must_copy_text(&known->arena, must_text(&trial->expected)),
        .comparison = trial->comparison};
    return (struct known_case){test, must_copy_text(&known->arena, must_text(&trial->output)),
                               trial->verdict, trial->run.seconds};
}

size_t known_cases_add(struct known_cases *known, const struct trial *trial) {
    if (known->count == MOST_KNOWN || !trial->has_expected) {
        return MOST_KNOWN;
    }
    (*hash_table_at(&known->fresh.seen, hash_of(must_text(&trial->input))))++;
    known->items[known->count] = known_case_of(known, trial);
    return known->count++;
}

/* Around any byte of a text that a NUL follows. It may be empty. */
static struct text random_word(struct random *random, struct text text) {
    size_t start = random_below(random, text.length);
    while (start != 0 && (unsigned char)text.bytes[start - 1] > ' ') {
        start--;
    }
    return (struct text){text.bytes + start, strcspn(text.bytes + start, " \n")};
}

static bool read_number(struct text word, long long *value) {
    char *end = NULL;
    *value = word.length <= LONGEST_NUMBER ? strtoll(word.bytes, &end, 10) : 0;
    return word.length != 0 && end == word.bytes + word.length;
}

/* A number goes next to itself, to another or to a constant. A word gains, loses or swaps a letter.
 */
static void change_word(struct known_cases *known, struct text input, struct writer *out) {
    struct random *random = &known->random;
    const struct text word = random_word(random, input);
    const struct text other = random_word(random, input);
    const char *rest = word.bytes + word.length;
    long long values[3] = {known->constants[random_below(random, known->constant_count)]};
    write_bytes(out, input.bytes, (size_t)(word.bytes - input.bytes));
    if (read_number(word, &values[1]) && random_percent(random, 85)) {
        const size_t choices = read_number(other, &values[2]) ? 3 : 2;
        const long long value = values[random_below(random, choices)];
        write_format(out, "%lld", value + (long long)random_below(random, 3) - 1);
    } else if (word.length != 0 && other.length != 0) {
        const size_t place = random_below(random, word.length);
        const size_t way = random_below(random, 4);
        write_bytes(out, word.bytes, place);
        write_bytes(out, other.bytes + random_below(random, other.length), way != 0);
        rest = word.bytes + place + (way != 1);
    }
    write_string(out, rest);
}

static bool change_input(struct known_cases *known, struct text input, struct writer *out) {
    const struct problem *problem = known->plan->problem;
    if (random_percent(&known->random, 20)) {
        void *shrinker = problem->open_shrinker(problem->self, input);
        const size_t step = random_size(&known->random, 1, SIMPLIFICATIONS) - 1;
        const enum candidate made = problem->simpler(problem->self, shrinker, step, out);
        problem->close_shrinker(problem->self, shrinker);
        return made == CANDIDATE_READY;
    }
    SCOPED(arena) arena = {0};
    SCOPED(writer) changed = {0};
    do {
        changed.length = 0;
        change_word(known, input, &changed);
        input = must_copy_text(&arena, must_text(&changed));
    } while (input.length != 0 && random_percent(&known->random, 40));
    puri_error error;
    return problem->respell(problem->self, input, out, &error) == PURI_OK;
}

/* Half of the time, a change to a failure. */
static enum draw draw_changed(struct known_cases *known, struct trial *trial) {
    size_t number = random_below(&known->random, known->count);
    for (const bool wants_failure = random_percent(&known->random, 50);
         wants_failure && number != 0 && known->items[number].verdict == VERDICT_AC;) {
        number--;
    }
    const struct text input = known->items[number].test.input;
    if (input.length == 0 || input.length > LONGEST_CHANGED ||
        (number != 0 && known->items[number].seconds > SLOW_SECONDS) ||
        !change_input(known, input, &trial->input) ||
        (*hash_table_at(&known->fresh.seen, hash_of(must_text(&trial->input))))++ != 0) {
        return DRAW_AGAIN;
    }
    trial_set_origin(trial, known->plan->problem, (struct origin){0});
    return DRAW_READY;
}

/* A script takes as long to start as many cases do to run. */
static bool is_costly_to_make(const struct known_cases *known, const struct trial *trial) {
    const enum actor actor = generator_of(known->plan->problem, trial->origin.shape);
    const struct toolchain *toolchain = known->plan->programs[actor]->toolchain;
    return is_generator(actor) && toolchain && !toolchain->is_native;
}

/* Only a problem that can simplify an input can be trusted to know a legal one. */
enum draw known_cases_draw_new(struct known_cases *known, struct trial *trial) {
    const bool changes =
        known->turns++ % 3 == 0 && known->plan->problem->simpler && known->count != 0;
    const enum draw draw =
        changes ? draw_changed(known, trial) : fresh_cases_draw(&known->fresh, true, trial);
    known->repeats = draw == DRAW_READY ? 0 : known->repeats + 1;
    if (draw == DRAW_READY && is_costly_to_make(known, trial) &&
        random_percent(&known->random, 85)) {
        return DRAW_AGAIN;
    }
    return draw == DRAW_READY              ? DRAW_READY
           : known->repeats < MOST_REPEATS ? DRAW_AGAIN
                                           : DRAW_NONE_LEFT;
}

void known_cases_close(struct known_cases *known) {
    fresh_cases_close(&known->fresh);
    arena_release(&known->arena);
}
