/* What every problem promises through its two tables. Give a slug to test one problem alone. */
#include "base/sizes.h"
#include "format/format.h"
#include "scene/scene.h"
#include "support/harness.h"
#include "support/simpler.h"
#include "text/assets.h"
#include "text/language.h"
#include "tooling/problem_text.h"

#include <jansson.h>
#include <stdlib.h>

static const struct problem *problem;

static const char *slug(void) {
    return problem->core->slug;
}

static const char *as_string(struct writer *writer, struct arena *scratch) {
    write_char(writer, '\0');
    const char *string = must_copy(scratch, writer->buffer, writer->length, 1);
    writer_release(writer);
    return string;
}

static const char *printed(const void *instance, struct arena *scratch) {
    struct writer input = {0};
    problem->print(instance, &input);
    return as_string(&input, scratch);
}

static const char *solved(const char *input, struct arena *scratch) {
    struct writer answer = {0};
    assert_int_equal(core_solve(problem->core, text_of(input), &answer, NULL), PURI_OK);
    return as_string(&answer, scratch);
}

/* One input of each shape on the three smallest sizes. */
static void for_small_inputs(instance_visitor *visit) {
    for (size_t i = 0; i < 3 && problem->suite[i].size != 0; i++) {
        for_each_input_of_size(slug(), problem->suite[i].size, 1, visit);
    }
}

static void check_own_answer(const void *instance, struct arena *scratch) {
    const char *input = printed(instance, scratch);
    const char *answer = solved(input, scratch);
    const char *longer = must_format(scratch, "%s7\n", answer);
    assert_int_equal(core_check(problem->core, text_of(input), text_of(answer), NULL), PURI_OK);
    assert_int_equal(core_check(problem->core, text_of(input), text_of(longer), NULL),
                     PURI_WRONG_ANSWER);
}

TEST(every_shape_is_legal_and_in_the_suite) {
    assert_non_null(find_shape(problem->shapes, "minimum"));
    assert_non_null(find_shape(problem->shapes, "maximum"));
    assert_non_null(find_shape(problem->shapes, "random"));
    size_t last_size = 0;
    for (const struct suite_size *entry = problem->suite; entry->size != 0;
         last_size = entry++->size) {
        assert_true(entry->size > last_size);
        for_each_input_of_size(slug(), entry->size, 1, check_own_answer);
    }
    assert_int_equal(last_size, problem->size->max);
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        const struct suite_size *entry = problem->suite;
        while (entry->size != 0 && !shape_takes(problem->size, shape, entry->size)) {
            entry++;
        }
        assert_int_not_equal(entry->size, 0);
    }
}

TEST(a_hunt_is_a_proof_only_if_the_description_lists_every_input) {
    struct format *format = format_open(asset("%s.format", slug()), NULL);
    assert_int_equal(problem->enumerates_all, problem_of_format(format).enumerates_all);
    format_close(format);
}

/* Replaces each space and line end. */
static const char *respaced(const char *input, const char *const form[3], struct arena *scratch) {
    struct writer out = {0};
    write_string(&out, form[0]);
    for (; input[1] != '\0'; input++) {
        if (*input == ' ' || *input == '\n') {
            write_string(&out, form[*input == ' ' ? 1 : 2]);
        } else {
            write_char(&out, *input);
        }
    }
    return as_string(&out, scratch);
}

static void solve_in_every_layout(const void *instance, struct arena *scratch) {
    static const char *const FORMS[][3] = {
        {"", " ", "\n"},       {"\xEF\xBB\xBF", " ", "\r\n"},  {"", " ", "\r"},
        {"\n\n", " ", "\n\n"}, {"    ", "  ", "\n    "},       {"\t", "\t", " \t\n"},
        {"", " ", " "},        {"", "\xC2\xA0", "\xC2\xA0\n"}, {"", "\xE3\x80\x80", "\n"},
    };
    const char *input = printed(instance, scratch);
    const char *answer = solved(input, scratch);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *untidy = respaced(input, FORMS[i], scratch);
        assert_solves(slug(), untidy, answer);
        assert_int_equal(puri_validate(slug(), untidy, strlen(untidy), NULL), PURI_INVALID_INPUT);
    }
}

TEST(layout_matters_to_validate_alone) {
    for_small_inputs(solve_in_every_layout);
}

static void assert_placed_refusal(struct text input) {
    char *output = NULL;
    puri_error error;
    assert_int_equal(puri_solve(slug(), input.bytes, input.length, &output, &error),
                     PURI_INVALID_INPUT);
    assert_true(error.line >= 1 && error.column >= 1);
    assert_non_null(strstr(error_wording(&error).text, ": expected "));
    assert_non_null(strstr(error_wording(&error).text, ", found "));
}

static void damage(const void *instance, struct arena *scratch) {
    const char *input = printed(instance, scratch);
    const size_t length = strlen(input);
    assert_placed_refusal(text_of(must_format(scratch, "%s1\n", input)));
    for (size_t at = 0; at < length; at += 1 + length / 50) {
        char *stray = must_copy(scratch, input, length, 1);
        stray[at] = '?';
        assert_placed_refusal((struct text){stray, length});
        if (at == 0 || input[at - 1] == '\n') {
            assert_placed_refusal((struct text){must_copy(scratch, input, at, 1), at});
        }
    }
}

TEST(damaged_input_is_refused_with_a_place) {
    for_small_inputs(damage);
}

static puri_status solve_text(const void *input) {
    char *output = NULL;
    puri_status status = puri_solve(slug(), input, strlen(input), &output, NULL);
    free(output);
    return status;
}

TEST(lack_of_memory_is_reported) {
    struct arena arena = {0};
    struct writer input = {0};
    struct text example = problem->shown_example(problem->self, 1);
    void *instance = NULL;
    assert_int_equal(core_read(problem->core, example, REACH_CONTEST, &arena, &instance, NULL),
                     PURI_OK);
    problem->print(instance, &input);
    assert_survives_allocation_failures(solve_text, as_string(&input, &arena));
    arena_release(&arena);
}

/* Follows simplifications picked at random, which only ends if each is strictly simpler. */
static void shrink_to_the_end(const void *instance, struct arena *scratch) {
    struct random random = {1};
    struct writer candidate = {0};
    const char *input = printed(instance, scratch);
    size_t step = 0;
    bool may_skip = true;
    for (size_t taken = 0; taken < 5000;) {
        enum candidate kind = simpler_than(problem, text_of(input), step++, &candidate);
        if (kind == CANDIDATE_NONE_LEFT && !may_skip) {
            writer_release(&candidate);
            return;
        }
        if (kind == CANDIDATE_NONE_LEFT) {
            may_skip = false;
            step = 0;
        } else if (kind == CANDIDATE_READY && !(may_skip && random_percent(&random, 80))) {
            const char *simpler = as_string(&candidate, scratch);
            assert_string_not_equal(simpler, input);
            input = simpler;
            may_skip = true;
            step = 0;
            taken++;
        }
    }
    fail_msg("shrinking did not end");
}

TEST(shrinking_ends) {
    for_small_inputs(shrink_to_the_end);
}

static void draw(const void *instance, struct arena *scratch) {
    struct witness_sink sink = {0};
    sink_record(&sink, NULL);
    problem->picture->witness(instance, &sink);
    sink_record_end(&sink);
    json_t *witness = json_loads(must_keep(scratch, &sink.out).bytes, JSON_REJECT_DUPLICATES, NULL);
    assert_true(json_object_size(witness) != 0);
    json_decref(witness);
    size_t pictures = picture_count(problem->picture, instance);
    for (size_t picture = 0; picture < smaller(pictures, 5); picture++) {
        struct scene scene = {0};
        problem->picture->draw(instance, picture, &scene);
        assert_non_null(scene.summary);
        assert_true(scene.panel_count >= 1 && scene.frame_count >= 1);
        assert_int_equal(scene.frames[scene.frame_count - 1].changes_end, scene.change_count);
        scene_release(&scene);
    }
}

TEST(every_input_has_a_witness_and_a_picture) {
    if (problem->picture) {
        for_small_inputs(draw);
    }
}

static size_t count_blocks(puri_language language, enum block_kind kind) {
    struct arena arena = {0};
    language_set(language);
    assert_non_null(asset("%s.%s.md", slug(), language_code()).bytes);
    size_t count = 0;
    for (const struct block *block = problem_text(problem, &arena); block->kind != BLOCK_END;
         block++) {
        count += block->kind == kind;
        assert_null(strstr(block->text, ".min}"));
        assert_null(strstr(block->text, ".max}"));
        assert_null(strstr(block->text, ".cap}"));
    }
    language_set(PURI_ENGLISH);
    arena_release(&arena);
    return count;
}

TEST(both_texts_have_the_same_parts_and_no_open_placeholder) {
    for (enum block_kind kind = BLOCK_HEADING; kind <= BLOCK_ITEM; kind++) {
        assert_int_equal(count_blocks(PURI_KOREAN, kind), count_blocks(PURI_ENGLISH, kind));
    }
    assert_int_equal(count_blocks(PURI_ENGLISH, BLOCK_HEADING), 4);
}

int main(int count, char **words) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_legal_and_in_the_suite),
        cmocka_unit_test(a_hunt_is_a_proof_only_if_the_description_lists_every_input),
        cmocka_unit_test(layout_matters_to_validate_alone),
        cmocka_unit_test(damaged_input_is_refused_with_a_place),
        cmocka_unit_test(lack_of_memory_is_reported),
        cmocka_unit_test(shrinking_ends),
        cmocka_unit_test(every_input_has_a_witness_and_a_picture),
        cmocka_unit_test(both_texts_have_the_same_parts_and_no_open_placeholder),
    };
    int failures = 0;
    for (const struct problem *const *each = all_problems(); *each; each++) {
        problem = *each;
        if (count == 1 || core_is_called(problem->core, words[1])) {
            print_message("%s\n", slug());
            failures += cmocka_run_group_tests_name(slug(), tests, NULL, report_last_input);
        }
    }
    return failures != 0;
}
