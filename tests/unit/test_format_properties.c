/* Whatever a description generates, enumerates or shrinks is legal: for the examples, and for
 * descriptions that are put together at random. And whatever is legal can be generated. */
#include "base/sizes.h"
#include "memory/hash_table.h"
#include "memory/must.h"
#include "os/files.h"
#include "support/format_promises.h"
#include "support/harness.h"

#include <glob.h>
#include <stdlib.h>

static void assert_kept(const char *broken, struct text source, const struct writer *input) {
    if (broken) {
        fail_msg("broken: %s\n%.*s\n--- input:\n%.*s", broken, (int)source.length, source.bytes,
                 (int)input->length, input->buffer);
    }
}

/* Tries one in `stride` of the shapes. */
static void assert_promises(const struct format *format, struct text source, uint64_t seed,
                            size_t stride) {
    const struct problem problem = problem_of_format(format);
    struct writer input = {0};
    for (size_t i = seed % stride; i < count_shapes(problem.shapes); i += stride) {
        const size_t sizes[] = {40, 1, 2, 3 + (seed + i) % 4};
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            assert_kept(check_shape(format, &problem.shapes[i], seed, sizes[size], &input), source,
                        &input);
        }
        if (i % 4 == 0) {
            assert_kept(check_shrinking(&problem, seed, &input), source, &input);
        }
    }
    if (seed % (stride * stride) == 0) {
        assert_kept(check_enumeration(&problem, &input), source, &input);
    }
    writer_release(&input);
}

TEST(examples_keep_their_promises) {
    glob_t paths;
    assert_int_equal(glob("examples/formats/*.format", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        struct file file;
        assert_int_equal(file_load(paths.gl_pathv[i], &file), EXIT_DONE);
        struct format *format = format_open(file.text, NULL);
        assert_non_null(format);
        assert_promises(format, file.text, 1, 1);
        format_close(format);
        file_release(&file);
    }
    globfree(&paths);
}

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

/* N, M and A are always defined, and may be defined again.
 * NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void write_block(struct random *random, int depth, struct writer *out) {
    static const char *const ITEMS[] = {"N:1..6",
                                        "M:0..N",
                                        "M:N..2*N",
                                        "X:-5..5",
                                        "X:1..N",
                                        "X:-2^63..2^63-1",
                                        "R:-1.50..2.50",
                                        "A[N]:1..10^9",
                                        "A[M]:-1..1",
                                        "A[N]:1..N distinct",
                                        "A[M]:0..20 distinct sorted",
                                        "A[N-1]:1..i",
                                        "A[2*N]:M..M+3 descending",
                                        "S:[a-c]{1,9}",
                                        "S:[01]{N}",
                                        "S:[ab]{0,M}",
                                        "V[N]:[ab]{0,2} by \",\"",
                                        "S:[()\\[\\]]{2,12} balanced",
                                        "S:[ab+*()]{1,12} infix",
                                        "S:[01+()]{N} infix 2",
                                        "S:[a-e]{0,9} unique",
                                        "S:[1-9][0-9]{0,20}",
                                        "W[N]:[xy]{1,3} distinct",
                                        "D:N|E|S|W",
                                        "K:1|2|4",
                                        "\"go\"",
                                        "L:1..N R:L..N",
                                        "H:00..23 & \":\" & M:00..05",
                                        "\"[\" & A[M]:-3..30 by \", \" & \"]\"",
                                        "C:[a-h] & X:1..N"};
    static const char *const LINES[] = {
        "grid N M \".#\"",
        "grid N N \".#SE\" once \"SE\"",
        "grid N 3 \"01\" corners \"0\" spaced",
        "grid N+2 M+2 \".#*\" border \"#\" some \"*\"",
        "grid N N \".ab\" twice \"a\"\nrequire count(grid, \"b\") <= 2",
        "grid N N \"01\" symmetric diagonal \"0\" spaced",
        "tree N",
        "tree N zero W:1..9",
        "tree N rooted",
        "graph N M",
        "graph N M simple",
        "graph N M connected simple C:0..5",
        "graph N M acyclic",
        "graph N M simple directed zero",
        "graph N M loopless ordered",
        "blank",
        "grid N M 0..3 once 3 corners 0",
        "grid N N -5..5 symmetric diagonal 0",
        "grid N N \".#\"\nR:1..N\nrequire cell(R, N) == \"#\"",
        "grid N 2 0..9\nrequire cell(N, 1) > 5",
        "graph N M directed\nX:1..N\nrequire reaches(1, X)",
        "graph N M\nrequire reaches(1, N)",
        "tree N binary \".\" letters rooted",
        "tree N binary \"-1\" zero ordered W:1..9",
        "let k:0..3\nN:2^k",
        "let n:0..9\nB[n]:1..5",
        "S:[a-e]{1,6}\nrequire different(S) <= 3",
        "require each different(A) <= 2",
        "T:[a ]{0,5}",
        "T:[ab ]{1,5} trimmed",
        "T:[ab ]{1,7} trimmed single",
        "require N != M",
        "require sum(N) <= 15",
        "require count(A, 1) >= 1",
        "require each count(A, 0) <= 1",
        "require N*M <= 12 or N == 1",
        "require sum(A) % 2 == 0",
        "require max(A) > min(A)",
        "require count(A, N) == 0"};
    static const char *const OPENINGS[] = {
        "repeat N",    "repeat M",          "repeat 2", "repeat N distinct",
        "until \"0\"", "until \"the end\"", "either"};
    for (size_t lines = random_size(random, 1, 3); lines != 0; lines--) {
        size_t kind = random_below(random, depth < 2 ? 4 : 3);
        if (kind == 3) {
            const char *opening = PICK(random, OPENINGS);
            write_format(out, "%s\n", opening);
            write_block(random, depth + 1, out);
            if (opening[0] == 'e') {
                write_string(out, "or\n");
                write_block(random, depth + 1, out);
            }
            write_string(out, "end\n");
        } else if (kind == 2) {
            write_format(out, "%s\n", PICK(random, LINES));
        } else {
            for (size_t items = random_size(random, 1, 3); items != 0; items--) {
                write_format(out, "%s%c", PICK(random, ITEMS), items == 1 ? '\n' : ' ');
            }
        }
    }
}

TEST(random_descriptions_keep_their_promises) {
    const char *wanted = getenv("PURI_DESCRIPTIONS");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : 150;
    uint64_t opened = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        struct writer source = {0};
        write_string(&source, "N:1..8 M:0..9\nA[N]:0..3\n");
        write_block(&(struct random){seed}, 0, &source);
        puri_error error;
        struct format *format = format_open(must_text(&source), &error);
        if (format) {
            assert_promises(format, must_text(&source), seed, 4);
            opened++;
        } else {
            assert_true(error.line >= 3);
        }
        format_close(format);
        writer_release(&source);
    }
    assert_true(opened > count * 9 / 10);
}

/* Way number `index` to put one of the letters, or nothing, for each ? of a pattern. */
static bool fill_pattern(const char *pattern, const char *letters, size_t index,
                         struct writer *out) {
    out->length = 0;
    for (; *pattern != '\0'; pattern++) {
        const char *next = *pattern == '?' ? letters + index % (strlen(letters) + 1) : pattern;
        index /= *pattern == '?' ? strlen(letters) + 1 : 1;
        write_bytes(out, next, *next != '\0');
    }
    return index == 0;
}

/* The legal inputs are found by trying every text of a pattern, with no help from a generator. */
TEST(every_legal_input_can_be_generated) {
    static const struct {
        const char *source, *pattern, *letters;
    } SMALL[] = {
        {"S:[ab ]{0,3}", "???\n", "ab "},
        {"S:[a ]{1,4} trimmed", "????\n", "a "},
        {"N:1..2 S:[a ]{0,2}", "?????\n", "12a "},
        {"S:[a+()]{1,7} infix", "???????\n", "a+()"},
        {"S:[1+()]{1,5} infix 2", "?????\n", "1+()"},
        {"S:[a()[]]{0,4} balanced", "????\n", "()[]a"},
        {"S:[ab]{1,3} balanced", "???\n", "ab"},
        {"S:[ab][bc]{0,2} unique", "???\n", "abc"},
        {"W[2]:[ab]{0,2} by \",\"", "?????\n", "ab,"},
        {"A[4]:1..i sorted", "? ? ? ?\n", "1234"},
        {"A[3]:1..i+1 distinct", "? ? ?\n", "1234"},
        {"A[3]:0..3\nrequire sum(A) == 4", "? ? ?\n", "0123"},
        {"grid 2 2 \".#ab\"", "??\n??\n", ".#ab"},
        {"grid 2 2 \".S\" corners \"S\" some \"S\"", "??\n??\n", ".S"},
        {"grid 2 2 \".ab\" symmetric twice \"a\"", "??\n??\n", ".ab"},
        {"tree 4 rooted ordered", "? ?\n? ?\n? ?\n", "1234"},
        {"grid 2 2 0..2 once 2", "? ?\n? ?\n", "012"},
        {"grid 2 2 \".#\"\nR:1..2\nrequire cell(R, 1) == \"#\"", "??\n??\n?\n", ".#12"},
        {"graph 3 2 directed\nrequire reaches(1, 3)", "? ?\n? ?\n", "123"},
        {"tree 2 binary \".\" letters", "? ? ?\n? ? ?\n", "AB."},
        {"let k:0..2\nA[2^k]:0..1", "???????\n", "01 "},
        {"S:[abc]{1,4}\nrequire different(S) == 2", "????\n", "abc"},
        {"tree 3", "? ?\n? ?\n", "123"},
        {"graph 3 2 acyclic connected", "? ?\n? ?\n", "123"},
        {"graph 3 2 simple directed connected", "? ?\n? ?\n", "123"},
        {"graph 2 3 ordered", "? ?\n? ?\n? ?\n", "12"},
        {"T:1..6\nrepeat T\nN:0..1\nA[N]:1..1\nend", "?\n?\n?\n?\n?\n", "0126"},
    };
    struct writer input = {0};
    for (size_t i = 0; i < COUNT_OF(SMALL); i++) {
        struct format *format = format_open(text_of(SMALL[i].source), NULL);
        assert_non_null(format);
        const struct problem problem = problem_of_format(format);
        const size_t shapes = larger(count_shapes(problem.shapes), 1);
        struct hash_table made = {0};
        struct writer other = {0};
        uint64_t seed = 0;
        for (size_t way = 0; fill_pattern(SMALL[i].pattern, SMALL[i].letters, way, &input); way++) {
            const bool is_legal =
                problem.validate(problem.self, must_text(&input), NULL) == PURI_OK;
            while (is_legal && !hash_table_get(&made, hash_of(must_text(&input)))) {
                assert_kept(++seed > 200000 ? "a legal input is generated" : NULL,
                            text_of(SMALL[i].source), &input);
                problem.generate(problem.self, &problem.shapes[seed % shapes], seed,
                                 1 + seed / shapes % 8, &other, NULL);
                ++*hash_table_at(&made, hash_of(must_text(&other)));
            }
        }
        assert_true(seed != 0);
        writer_release(&other);
        hash_table_release(&made);
        format_close(format);
    }
    writer_release(&input);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(examples_keep_their_promises),
                                       cmocka_unit_test(random_descriptions_keep_their_promises),
                                       cmocka_unit_test(every_legal_input_can_be_generated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
