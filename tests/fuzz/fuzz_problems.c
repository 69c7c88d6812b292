/* The libFuzzer target: holds every problem's parser, solver, checker and picture to their promises
 * on any text. A trial is a line with a slug, then an input, then SEPARATOR and an output. */
#include "base/compare.h"
#include "base/core.h"
#include "base/sizes.h"
#include "base/utf8.h"
#include "memory/must.h"
#include "problems/registry.h"
#include "scene/scene.h"
#include "text/language.h"
#include "tooling/picture_hooks.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

enum { SEPARATOR = 0x1E };

#define REQUIRE(promise) require(promise, #promise, __LINE__)

struct trial {
    const struct problem *problem;
    const struct core *core;
    struct text input;
    struct text output;
    struct arena arena;
};

static void require(bool is_kept, const char *promise, int line) {
    if (!is_kept) {
        fprintf(stderr, "%s:%d: broken promise: %s\n", __FILE__, line, promise);
        abort();
    }
}

/* In memory of exactly its size, so that AddressSanitizer sees a read past its end. */
static struct text isolated(struct trial *trial, struct text text) {
    return (struct text){must_copy(&trial->arena, text.bytes, text.length, 1), text.length};
}

static struct text collected(struct trial *trial, struct writer *writer) {
    struct text text = isolated(trial, must_text(writer));
    writer_release(writer);
    return text;
}

static void require_harmless(const char *message) {
    for (size_t left = strlen(message); left != 0;) {
        struct character next = utf8_decode(message, left);
        REQUIRE(next.code != UTF8_MALFORMED && next.code >= ' ');
        REQUIRE(next.code < 0x7F || next.code > 0x9F);
        message += next.length;
        left -= next.length;
    }
}

static void require_worded(const puri_error *error) {
    struct wording wording;
    for (puri_language language = PURI_ENGLISH; language <= PURI_KOREAN; language++) {
        size_t length = puri_error_text(error, language, wording.text, sizeof wording.text);
        REQUIRE(length != 0 && length < sizeof wording.text);
        require_harmless(wording.text);
    }
}

static void require_place_in(struct text text, const puri_error *error) {
    REQUIRE(error->line >= 1 && error->column >= 1);
    REQUIRE(error->line - 1 + error->column - 1 <= text.length);
}

static void require_refusal(struct text input, puri_status status, const puri_error *error) {
    REQUIRE(status == PURI_INVALID_INPUT || status == PURI_TOO_LARGE);
    REQUIRE(error->status == status);
    if (error->path[0] == '\0') {
        require_place_in(input, error);
    }
    require_worded(error);
    REQUIRE(strstr(error_wording(error).text, ": expected "));
    REQUIRE(strstr(error_wording(error).text, ", found "));
}

/* NULL if the input is refused. */
static void *instance_of(struct trial *trial, struct text input, enum reach reach) {
    void *instance = NULL;
    puri_error error;
    puri_status status = core_read(trial->core, input, reach, &trial->arena, &instance, &error);
    if (status != PURI_OK) {
        require_refusal(input, status, &error);
        return NULL;
    }
    return instance;
}

/* NULL bytes if the input is refused. */
static struct text answer_to(struct trial *trial, struct text input, bool is_counted) {
    struct writer out = {0};
    puri_error error;
    puri_status status =
        (is_counted ? core_solve_cases : core_solve)(trial->core, input, &out, &error);
    struct text answer = collected(trial, &out);
    if (status != PURI_OK) {
        require_refusal(input, status, &error);
        REQUIRE(answer.length == 0);
        return (struct text){0};
    }
    return answer;
}

static struct text printed(struct trial *trial, void (*print)(const void *, struct writer *),
                           const void *instance) {
    struct writer out = {0};
    print(instance, &out);
    return collected(trial, &out);
}

/* What is printed reads back as the same instance, at the same reach. */
static void require_round_trip(struct trial *trial, const void *instance, enum reach reach) {
    const struct problem *problem = trial->problem;
    const struct text clean = printed(trial, problem->print, instance);
    const struct text forms[] = {clean, problem->print_arguments
                                            ? printed(trial, problem->print_arguments, instance)
                                            : clean};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const void *again = instance_of(trial, forms[i], i == 0 ? reach : REACH_SOLVING);
        REQUIRE(again && same_text(printed(trial, problem->print, again), clean));
    }
    /* With one form and an exact layout, an instance has one legal spelling. */
    REQUIRE(reach != REACH_CONTEST || problem->print_arguments || same_text(clean, trial->input));
}

/* Neither the layout nor a count of one case before it changes the answer. */
static void require_same_answer(struct trial *trial, const void *instance, struct text answer) {
    struct writer counted = {0};
    write_string(&counted, trial->core->counts_its_cases ? "" : "1\n");
    trial->problem->print(instance, &counted);
    struct text again = answer_to(trial, collected(trial, &counted), true);
    REQUIRE(again.bytes && same_text(again, answer));
}

struct likeness {
    bool has_same_count;
    bool has_same_words;
};

static struct likeness likeness_of(struct text one, struct text other) {
    struct reader first = reader_open(one, REACH_SOLVING, NULL);
    struct reader second = reader_open(other, REACH_SOLVING, NULL);
    bool is_same = true;
    while (reader_ok(&first) && reader_ok(&second) && !reader_is_exhausted(&first) &&
           !reader_is_exhausted(&second)) {
        is_same &= same_text(read_word(&first, ""), read_word(&second, ""));
    }
    bool has_same_count = reader_is_exhausted(&first) && reader_is_exhausted(&second);
    return (struct likeness){has_same_count, has_same_count && is_same};
}

/* Where many answers are right, each is still as short as puri's. */
static puri_status require_fair_verdict(struct trial *trial, struct text answer) {
    puri_error error;
    puri_status verdict = core_check(trial->core, trial->input, trial->output, &error);
    struct likeness likeness = likeness_of(answer, trial->output);
    if (verdict == PURI_OK) {
        REQUIRE(trial->core->check ? likeness.has_same_count : likeness.has_same_words);
    } else {
        REQUIRE(verdict == PURI_WRONG_ANSWER && !likeness.has_same_words);
        require_worded(&error);
    }
    if (!has_accepted_layout(trial->output, &error)) {
        require_place_in(trial->output, &error);
        require_worded(&error);
    }
    return verdict;
}

static void require_pictures(struct trial *trial, const void *instance, puri_status verdict) {
    const struct problem *problem = trial->problem;
    struct witness_sink sink = {0};
    problem->picture->witness(instance, &sink);
    writer_release(&sink.out);

    struct scene scene = {0};
    problem->picture->draw(instance, picture_count(problem->picture, instance) - 1, &scene);
    REQUIRE(scene.summary && scene.frame_count >= 1);
    scene_release(&scene);

    if (problem->picture->replay) {
        struct scene replayed = {0};
        struct reader output = reader_open(trial->output, REACH_SOLVING, &trial->arena);
        problem->picture->replay(instance, &output, &replayed, NULL);
        REQUIRE(reader_ok(&output) == (verdict == PURI_OK));
        scene_release(&replayed);
    }
}

static void run(struct trial *trial) {
    const void *legal = instance_of(trial, trial->input, REACH_CONTEST);
    const void *drawable = instance_of(trial, trial->input, REACH_DRAWING);
    const void *solvable = instance_of(trial, trial->input, REACH_SOLVING);
    REQUIRE(!legal || drawable);
    REQUIRE(!drawable || solvable);
    if (legal) {
        require_round_trip(trial, legal, REACH_CONTEST);
    }

    answer_to(trial, trial->input, true);
    const struct text answer = answer_to(trial, trial->input, false);
    REQUIRE(!answer.bytes == !solvable);
    if (!solvable) {
        return;
    }
    require_round_trip(trial, solvable, REACH_SOLVING);
    /* The rest solves it again and again, which near the caps would take the whole run. */
    if (drawable) {
        require_same_answer(trial, solvable, answer);
        REQUIRE(has_accepted_layout(answer, NULL));
        REQUIRE(core_check(trial->core, trial->input, answer, NULL) == PURI_OK);
        require_pictures(trial, drawable, require_fair_verdict(trial, answer));
    }
}

/* Takes what comes before `stop`, or everything, from the front of `rest`. */
static struct text cut(struct text *rest, char stop) {
    const char *found = rest->length == 0 ? NULL : memchr(rest->bytes, stop, rest->length);
    struct text front = {rest->bytes, found ? (size_t)(found - rest->bytes) : rest->length};
    size_t taken = front.length + (found != NULL);
    *rest = (struct text){rest->bytes + taken, rest->length - taken};
    return front;
}

/* Takes the first line; NULL if it names no problem. */
static const struct problem *cut_problem(struct text *rest) {
    struct text slug = cut(rest, '\n');
    const struct problem *const *each = all_problems();
    while (*each && !same_text(text_of((*each)->core->slug), slug)) {
        each++;
    }
    return *each;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    struct text rest = {(const char *)bytes, length};
    struct trial trial = {.problem = cut_problem(&rest)};
    if (trial.problem) {
        trial.core = trial.problem->core;
        trial.input = isolated(&trial, cut(&rest, SEPARATOR));
        trial.output = isolated(&trial, rest);
        run(&trial);
    }
    arena_release(&trial.arena);
    return 0;
}

/* A legal input of any shape, and its answer. */
static void write_generated(const struct problem *problem, struct random *random,
                            struct writer *out) {
    enum { LARGEST_SIZE = 70 };
    size_t shapes = 0;
    while (problem->shapes[shapes].name) {
        shapes++;
    }
    const struct shape *shape = &problem->shapes[random_below(random, shapes)];
    const size_t size = random_below(random, random_size(random, 1, LARGEST_SIZE));
    if (shape_smallest(problem->size, shape) > larger(LARGEST_SIZE, (size_t)problem->size->min)) {
        return;
    }
    struct writer input = {0};
    REQUIRE(problem->generate(problem->self, shape, random_next(random), size, &input, NULL) ==
            PURI_OK);
    write_format(out, "%s\n%.*s%c", problem->core->slug, (int)input.length, input.buffer,
                 SEPARATOR);
    REQUIRE(core_solve(problem->core, must_text(&input), out, NULL) == PURI_OK);
    writer_release(&input);
}

/* Changing bytes seldom makes a grid wider and leaves it whole, so now and then start afresh. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed) {
    struct random random = {seed};
    const struct problem *problem = cut_problem(&(struct text){(const char *)bytes, length});
    struct writer fresh = {0};
    if (problem && random_percent(&random, 2)) {
        write_generated(problem, &random, &fresh);
    }
    if (fresh.length != 0 && fresh.length <= room) {
        length = fresh.length;
        memcpy(bytes, fresh.buffer, length);
    } else {
        length = LLVMFuzzerMutate(bytes, length, room);
    }
    writer_release(&fresh);
    return length;
}
