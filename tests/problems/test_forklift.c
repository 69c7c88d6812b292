#include "problems/forklift/forklift_plain.h"
#include "problems/forklift/forklift_rules.h"
#include "problems/tables.h"
#include "support/harness.h"

#include <jansson.h>
#include <stdlib.h>

enum { HOLLOW = '*', OUTSIDE = '.' };

static bool touches_outside(const puri_grid *storage, const char *cells, size_t i) {
    const size_t width = storage->columns;
    const puri_cell cell = grid_cell(storage, i);
    if (cell.row == 0 || cell.row + 1 == storage->rows || cell.column == 0 ||
        cell.column + 1 == width) {
        return true;
    }
    return cells[i - width] == OUTSIDE || cells[i + width] == OUTSIDE || cells[i - 1] == OUTSIDE ||
           cells[i + 1] == OUTSIDE;
}

/* The twin: removes what the request reaches, then sweeps until the outside stops growing. */
static void serve_by_sweeping(const puri_grid *storage, char *cells,
                              puri_forklift_request request) {
    const size_t area = grid_area(storage);
    for (size_t i = 0; i < area; i++) {
        if (cells[i] == request.type && (request.is_crane || touches_outside(storage, cells, i))) {
            cells[i] = HOLLOW;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < area; i++) {
            if (cells[i] == HOLLOW && touches_outside(storage, cells, i)) {
                cells[i] = OUTSIDE;
                changed = true;
            }
        }
    }
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_forklift *forklift = instance;
    const puri_grid *storage = &forklift->storage;
    const size_t area = grid_area(storage);
    puri_forklift_witness *witness = NULL;
    assert_int_equal(puri_forklift_explain(forklift, &witness, NULL), PURI_OK);
    char *cells = must_take(scratch, area, 1);
    for (size_t i = 0; i < area; i++) {
        cells[i] = grid_at(storage, grid_cell(storage, i));
    }
    size_t left = area;
    for (size_t request = 0; request < forklift->request_count; request++) {
        serve_by_sweeping(storage, cells, forklift->requests[request]);
        left = 0;
        for (size_t i = 0; i < area; i++) {
            bool is_empty = cells[i] == HOLLOW || cells[i] == OUTSIDE;
            assert_int_equal(witness->fates[i].emptied_by <= request, is_empty);
            assert_int_equal(witness->fates[i].outside_after <= request, cells[i] == OUTSIDE);
            left += !is_empty;
        }
    }
    assert_int_equal(witness->containers_left, left);
    puri_witness_free(witness);

    size_t solved = 0;
    assert_int_equal(puri_forklift_solve(forklift, &solved, NULL), PURI_OK);
    assert_int_equal(solved, left);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("forklift", 50, 3, compare_and_replay);
}

static void read_both_forms(const void *instance, struct arena *scratch) {
    struct writer plain = {0};
    struct writer json = {0};
    struct writer again = {0};
    forklift_problem.print(instance, &plain);
    forklift_problem.print_arguments(instance, &json);
    void *read = NULL;
    assert_int_equal(
        core_read(&forklift_core, must_text(&json), REACH_SOLVING, scratch, &read, NULL), PURI_OK);
    forklift_problem.print(read, &again);
    assert_true(same_text(must_text(&again), must_text(&plain)));
    assert_int_equal(core_validate(&forklift_plain, must_text(&plain), NULL), PURI_OK);
    assert_int_equal(core_validate(&forklift_plain, must_text(&json), NULL), PURI_INVALID_INPUT);
    writer_release(&plain);
    writer_release(&json);
    writer_release(&again);
}

TEST(both_forms_hold_the_same_instance) {
    for_each_input("forklift", 50, 1, read_both_forms);
}

TEST(solves_the_corners) {
    assert_solves("forklift", "3 3 AAA AAA AAA 1 A", "1\n");
    assert_solves("forklift", "3 3 AAA AAA AAA 2 A A", "0\n");
    assert_solves("forklift", "2 2 AB BA 2 Z ZZ", "4\n");
    /* A sealed hollow, the same once it is opened, and one that only a corner touches. */
    assert_solves("forklift", "3 5 KKKKK DCCPK KKKKK 2 CC P", "13\n");
    assert_solves("forklift", "3 5 KKKKK DCCPK KKKKK 3 CC D P", "11\n");
    assert_solves("forklift", "3 5 DKKKK KCCPK KKKKK 3 CC D P", "12\n");
    /* The request that opens a hollow does not reach along it. */
    assert_solves("forklift", "3 5 KKKKK PCCPK KKKKK 2 CC P", "12\n");
}

TEST(takes_json_in_any_layout) {
    static const char LOOSE[] =
        "\r\n {\t\"requests\" : [ \"\\u0041\" ],\r\n\"storage\":\n[\"AB\" ,\"BB\"] } \n\n";
    assert_solves("forklift", LOOSE, "3\n");
    assert_int_equal(puri_validate("388353", LOOSE, strlen(LOOSE), NULL), PURI_OK);
    assert_only_invalid("forklift",
                        "\xEF\xBB\xBF{\"storage\":[\"AB\",\"BB\"],\"requests\":[\"A\"]}",
                        "1:1: expected an opening brace, found a byte-order mark");
    assert_only_invalid("forklift", "{\xC2\xA0\"storage\":[\"AB\",\"BB\"],\"requests\":[\"A\"]}",
                        "1:2: expected a key in double quotes, found \"\\u00A0\"");

    assert_only_invalid("forklift", "[\"AB\"], [\"A\"]",
                        "1:1: expected an object with the keys storage and requests, found \"[\"");
    assert_only_invalid("forklift", "{'storage':['AB'],'requests':[]}",
                        "1:2: expected a key in double quotes, found \"'\"");

    struct writer out = {0};
    struct text cases = text_of("2 {\"storage\":[\"AB\"],\"requests\":[\"A\"]} 1 1 A 0");
    assert_int_equal(core_solve_cases(&forklift_core, cases, &out, NULL), PURI_OK);
    assert_true(same_text(must_text(&out), text_of("1\n1\n")));
    writer_release(&out);
}

TEST(places_faults_in_the_syntax) {
    static const char *const CASES[][2] = {
        {"{\"storage\":[\"AB\",",
         "1:18: expected the rest of the JSON, found the end of the input"},
        {"{\"storage\":[\"AB", "1:16: expected the rest of the JSON, found the end of the input"},
        {"{\"storage\":[\"AB\n]}",
         "1:16: expected a closing double quote, found the end of the line"},
        {"{\"storage\":[\r\n \"AB\"\r\n \"BA\"]}", "3:2: expected a comma or ], found \"BA\""},
        {"{\"storage\":[\"AB\",]}",
         "1:18: expected a value, such as a string in double quotes, found \"]\""},
        {"\xEF\xBB\xBF{storage:[]}", "1:2: expected a key in double quotes, found \"storage\""},
        {"{\"가\" []}", "1:6: expected a colon, found \"[\""},
        {"{\"storage\":[] \"requests\":[]}", "1:15: expected a comma or }, found \"requests\""},
        {"{\"storage\":[],\"storage\":[]}",
         "1:15: expected a key that has not come before, found \"storage\""},
        {"{\"storage\":[\"A\xFF\"]}", "1:15: expected UTF-8 text, found \"\\xFF\"]}\""},
        {"{\"storage\":[\"A\"],\"requests\":[]}}",
         "1:32: expected the end of the input, found \"}\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused("forklift", CASES[i][0], CASES[i][1]);
    }
}

TEST(gives_the_path_of_a_wrong_value) {
    static const char *const CASES[][2] = {
        {"{}", "storage: expected an array of strings, found no such key"},
        {"{\"storage\":[\"A\"]}", "requests: expected an array of strings, found no such key"},
        {" {\"request\":[]}",
         "1:2: expected only the keys storage and requests, found \"request\""},
        {"{\"storage\":\"AB\"}", "storage: expected an array of strings, found a string"},
        {"{\"storage\":[]}", "storage: expected the number of rows from 1 to 1000, found 0"},
        {"{\"storage\":[\"\"]}",
         "storage[0]: expected the number of columns from 1 to 1000, found 0"},
        {"{\"storage\":[\"A\",7]}", "storage[1]: expected a string, found a number"},
        {"{\"storage\":[\"AB\",\"AB\",\"A\"]}",
         "storage[2]: expected a row of length 2, found one of length 1"},
        {"{\"storage\":[\"A가\"]}", "storage[0]: expected a container (A to Z), found \"가\""},
        {"{\"storage\":[\"A\\u0000\"]}",
         "storage[0]: expected a container (A to Z), found \"\\x00\""},
        {"{\"storage\":[\"A\"],\"requests\":[\"A\",\"AB\"]}",
         "requests[1]: expected a request (a capital letter, or the same one twice), found \"AB\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused("forklift", CASES[i][0], CASES[i][1]);
    }
    assert_only_invalid("forklift", "{\"storage\":[\"AB\",\"BA\"],\"requests\":[]}",
                        "requests: expected the number of requests from 1 to 100, found 0");
}

TEST(refuses_bad_plain_input) {
    assert_refused("forklift", "2 2\nAB\nBa\n",
                   "3:2: expected capitals only or small letters only (a and A could be different "
                   "types), found \"a\"");
    assert_refused("forklift", "2 3\nAB\nBA\nAB\n1\nA\n",
                   "2:3: expected a row of length 3, found one of length 2; the width and the "
                   "height look swapped");
    assert_refused(
        "forklift", "1 1\nA\n1\nAAA\n",
        "4:1: expected a request (a capital letter, or the same one twice), found \"AAA\"");
}

/* Rows of A, each `columns` long, and as many requests for A as `count`. */
static const char *block_as_json(size_t rows, size_t columns, size_t count, struct arena *arena) {
    puri_forklift_request *requests = must_take(arena, count, sizeof *requests);
    for (size_t i = 0; i < count; i++) {
        requests[i].type = 'A';
    }
    const char *cells = memset(must_take(arena, rows, columns), 'A', rows * columns);
    struct writer json = {0};
    forklift_problem.print_arguments(
        &(puri_forklift){{rows, columns, columns, cells}, count, requests}, &json);
    const char *text = must_format(arena, "%.*s", (int)json.length, json.buffer);
    writer_release(&json);
    return text;
}

TEST(solves_up_to_its_caps_and_refuses_more) {
    struct arena arena = {0};
    assert_solves("forklift", block_as_json(1000, 1000, 499, &arena), "4\n");
    assert_solves("forklift", block_as_json(1000, 1000, 100000, &arena), "0\n");
    assert_refused(
        "forklift", block_as_json(1001, 1, 1, &arena),
        "storage: expected the number of rows to be at most 1000 (puri's cap), found 1001");
    assert_refused(
        "forklift", block_as_json(1, 1001, 1, &arena),
        "storage[0]: expected the number of columns to be at most 1000 (puri's cap), found 1001");
    assert_refused("forklift", block_as_json(1, 1, 100001, &arena),
                   "requests: expected the number of requests to be at most 100000 (puri's cap), "
                   "found 100001");
    assert_refused("forklift", block_as_json(2000, 2000, 1, &arena),
                   "1:1: expected the length of the JSON in bytes to be at most 4000000 (puri's "
                   "cap), found a longer text");
    assert_refused(
        "forklift", "1 1 A 100001",
        "1:7: expected the number of requests to be at most 100000 (puri's cap), found 100001");
    arena_release(&arena);
}

TEST(typed_call_checks_its_arguments) {
    size_t left = 0;
    puri_error error;
    const puri_forklift_request requests[] = {{'A', false}, {'a', true}};
    assert_int_equal(
        puri_forklift_solve(&(puri_forklift){{1, 2, 2, "AB"}, 2, requests}, &left, &error),
        PURI_INVALID_INPUT);
    assert_error_text(&error, "expected a type from A to Z, found \"a\" in request 2");
    assert_int_equal(
        puri_forklift_solve(&(puri_forklift){{1, 2, 2, "A["}, 1, requests}, &left, NULL),
        PURI_INVALID_INPUT);
}

static puri_status explain(const void *instance) {
    puri_forklift_witness *witness = NULL;
    puri_status status = puri_forklift_explain(instance, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

static puri_status validate(const void *input) {
    return puri_validate("forklift", input, strlen(input), NULL);
}

TEST(lack_of_memory_is_reported) {
    assert_survives_allocation_failures(explain, &(puri_forklift){.storage = {1, 2, 2, "AB"}});
    /* This file's malloc is the one that can fail. */
    json_set_alloc_funcs(malloc, free);
    assert_survives_allocation_failures(
        validate,
        "{\"storage\":[\"ABCDEFGHIJKLMNOPQRST\",\"ABCDEFGHIJKLMNOPQRST\"],\"requests\":[\"A\"]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(both_forms_hold_the_same_instance),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(takes_json_in_any_layout),
        cmocka_unit_test(places_faults_in_the_syntax),
        cmocka_unit_test(gives_the_path_of_a_wrong_value),
        cmocka_unit_test(refuses_bad_plain_input),
        cmocka_unit_test(solves_up_to_its_caps_and_refuses_more),
        cmocka_unit_test(typed_call_checks_its_arguments),
        cmocka_unit_test(lack_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
