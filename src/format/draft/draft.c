/* Drafts a description from a sample. Outlines are proposed, as one case or as many, and the
 * shortest that reads the sample is kept; what it read there suggests the bounds. */
#include "format/draft/draft.h"

#include "base/failure.h"
#include "format/check/pasted_input.h"
#include "format/draft/outline.h"
#include "format/write/spelling.h"
#include "format/write/write_tree.h"
#include "memory/must.h"
#include "memory/string_set.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { LONGEST_SAMPLE = 1000000, MOST_PIECES = 200, MOST_PIECES_IN_A_CASE = 6 };
enum { LAST_START_OF_A_CASE = 16, MOST_LINES_TO_SEARCH = 200 };

struct drafter {
    struct text sample;
    struct sample lines;
    struct string_set words; /* of the sample; listed when first needed */
    struct writer outline;
    struct writer best;
    long long best_cost;
};

/* What the sample has for one item. */
struct seen {
    struct range range; /* of values or lengths */
    size_t count;
    bool has[LETTER_CODES];
    bool *has_word; /* of a choice */
};

/* With no `is_wanted`, all of them. */
static void write_choices(const char *const *words, size_t count, const bool *is_wanted,
                          struct writer *out) {
    const char *bar = "";
    for (size_t i = 0; i < count; i++) {
        if (!is_wanted || is_wanted[i]) {
            const char mark = strchr(words[i], '"') ? '\'' : '"';
            write_format(out, "%s%c%s%c", bar, mark, words[i], mark);
            bar = "|";
        }
    }
}

static void write_letters_seen(const struct seen *seen, struct writer *out) {
    static const char *const RUNS[] = {"a-z", "A-Z", "0-9"};
    bool is_covered[LETTER_CODES] = {false};
    write_char(out, '[');
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        size_t count = 0;
        for (size_t code = (size_t)RUNS[i][0]; code <= (size_t)RUNS[i][2]; code++) {
            count += seen->has[code];
        }
        if (count > 3) {
            write_string(out, RUNS[i]);
            memset(is_covered + RUNS[i][0], true, (size_t)(RUNS[i][2] - RUNS[i][0]) + 1);
        }
    }
    write_string(out, seen->has['.'] || seen->count == 0 ? "." : "");
    for (size_t code = ' '; code <= '~'; code++) {
        if (seen->has[code] && !is_covered[code] && !strchr(".,| ", (int)code)) {
            write_format(out, "%s%c", strchr("[]\\-", (int)code) ? "\\" : "", (char)code);
        }
    }
    /* Anywhere else, these would look as if they parted the others. */
    for (const char *last = ",| "; *last != '\0'; last++) {
        write_bytes(out, last, seen->has[(size_t)*last]);
    }
    write_char(out, ']');
}

static long long round_above(long long value, long long least) {
    while (least < value) {
        least = times(least, 10);
    }
    return least;
}

static void write_guess(const struct part *item, const struct seen *seen, char kind,
                        struct writer *out) {
    if (item->words) {
        write_choices(item->words, item->word_count, seen->has_word, out);
        return;
    }
    if (kind == 's') {
        write_format(out, "[ ]{0,%lld}", seen->range.high);
        return;
    }
    if (item->letters) {
        write_letters_seen(seen, out);
        if (kind != 'l' && (seen->range.high != 1 || seen->range.low != 1 || seen->count == 1)) {
            write_format(out, "{%d,%lld}", seen->range.low != 0,
                         round_above(seen->range.high, 100));
        }
        return;
    }
    const long long one = power(10, item->decimals);
    const long long largest = greater(seen->range.high, minus(0, seen->range.low));
    const bool is_flag = largest <= 1 && seen->count >= 4 && !item->is_size;
    const long long high = is_flag ? 1 : round_above(largest, 100 * one);
    long long low = seen->range.low >= 1 && item->decimals == 0;
    low = seen->range.low < 0 ? lesser(-high, seen->range.low) : low;
    write_format(out, "%s..%s", numeral(low, item->decimals).text,
                 numeral(high, item->decimals).text);
}

static void list_words(const struct sample *sample, struct string_set *words) {
    struct arena arena = {0};
    for (const struct sample_line *line = sample->lines; line != sample->lines + sample->count;
         line++) {
        for (const struct text *word = line->words; word != line->words + line->count; word++) {
            string_set_add(words, must_format(&arena, "%.*s", (int)word->length, word->bytes));
        }
    }
    arena_release(&arena);
}

static void write_widest(struct drafter *drafter, char kind, struct writer *out) {
    if (kind == 'f') {
        if (drafter->words.count == 0) {
            list_words(&drafter->lines, &drafter->words);
        }
        if (out->length <= LONGEST_DESCRIPTION) {
            write_choices(drafter->words.items, drafter->words.count, NULL, out);
        }
    } else if (kind == 's') {
        write_string(out, "[ ]{0,10^6}");
    } else if (kind == 'w' || kind == 'l') {
        write_format(out, "[%c-~]%s", drafter->lines.is_prose ? ' ' : '!',
                     kind == 'l' ? "" : "{1,10^6}");
    } else {
        unsigned decimals = (unsigned)(kind - 'A');
        write_format(out, "%s..%s", numeral(LLONG_MIN + 1, decimals).text,
                     numeral(LLONG_MAX - 1, decimals).text);
    }
}

/* With no `seen`, every item is as wide as can be, but for counts of vertices, which have a limit.
 */
static void fill_outline(struct drafter *drafter, const struct description *description,
                         const struct seen *seen, struct writer *out) {
    const struct text outline = must_text(&drafter->outline);
    size_t number = 0;
    const bool has_graph = strstr(outline.bytes, "graph ") || strstr(outline.bytes, "tree ");
    for (const char *at = outline.bytes; *at != '\0'; at++) {
        if (*at != OPEN_VALUES) {
            write_char(out, *at);
        } else if (!seen && has_graph && at[1] == 'A' && strchr("NMKQ", at[-2])) {
            write_format(out, "0..%d", MOST_VERTICES);
            at++;
        } else if (!seen) {
            write_widest(drafter, *++at, out);
        } else {
            const struct part *item = NULL;
            do {
                item = description->parts[number++];
            } while (item->kind > PART_GRID || (item->words && !item->name) || is_vertex(item) ||
                     item->digits != 0);
            write_guess(item, &seen[item->number], *++at, out);
        }
    }
}

static const struct seen *summarize(const struct description *description,
                                    const struct syntax_tree *tree, struct arena *arena) {
    struct seen *all = must_take(arena, description->part_count, sizeof *all);
    for (const struct node *node = tree->nodes; node != tree->nodes + tree->count; node++) {
        struct seen *seen = &all[node->part->number];
        long long value = node->part->letters ? node->columns : node->value;
        seen->range = seen->count++ == 0 ? just(value)
                                         : (struct range){lesser(seen->range.low, value),
                                                          greater(seen->range.high, value)};
        if (node->part->words) {
            if (!seen->has_word) {
                seen->has_word = must_take(arena, node->part->word_count, sizeof *seen->has_word);
            }
            seen->has_word[node->value] = true;
        }
        for (size_t i = 0; node->part->letters && i < area_of(node); i++) {
            seen->has[(size_t)letters_of(tree, node)[i]] = true;
        }
    }
    return all;
}

/* The first may lack empty lines at its end. */
static bool are_same_lines(const struct sample *one, const struct sample *other) {
    bool are_same = one->count == other->count && one->blanks_after <= other->blanks_after;
    for (size_t line = 0; are_same && line < one->count; line++) {
        are_same = one->lines[line].count == other->lines[line].count &&
                   one->lines[line].indent == other->lines[line].indent;
        for (size_t i = 0; are_same && i < one->lines[line].count; i++) {
            are_same = same_text(one->lines[line].words[i], other->lines[line].words[i]);
        }
    }
    return are_same;
}

/* Reading forgives much, such as spaces between a grid's cells. A draft must take the sample as it
 * is, but for the amount of blanks between and after the words of a line. */
static bool is_exact_draft(const struct drafter *drafter, struct text draft, struct arena *arena) {
    struct description description;
    struct writer exact = {0};
    bool is_exact = parse_description(draft, arena, &description, NULL) &&
                    rewrite_input(&description, drafter->sample, LAYOUT_LINES, &exact, NULL) &&
                    read_input(&description, must_text(&exact), LAYOUT_EXACT, NULL, NULL);
    if (is_exact) {
        const struct sample lines = split_sample(must_text(&exact), arena);
        is_exact = are_same_lines(&lines, &drafter->lines);
    }
    writer_release(&exact);
    return is_exact;
}

/* An outline costs its lines, and a little more if it is an unusual one. */
static void consider(struct drafter *drafter, long long cost) {
    write_char(&drafter->outline, '\0');
    const struct text outline = must_text(&drafter->outline);
    for (size_t i = 0; i < outline.length; i++) {
        cost += outline.bytes[i] == '\n';
    }
    struct arena arena = {0};
    struct writer widest = {0};
    struct writer draft = {0};
    struct syntax_tree tree = {0};
    struct description description;
    fill_outline(drafter, NULL, NULL, &widest);
    if (cost < drafter->best_cost &&
        parse_description(must_text(&widest), &arena, &description, NULL) &&
        read_input(&description, drafter->sample, LAYOUT_LINES, &tree, NULL)) {
        fill_outline(drafter, &description, summarize(&description, &tree, &arena), &draft);
        if (is_exact_draft(drafter, must_text(&draft), &arena)) {
            drafter->best_cost = cost;
            drafter->best.length = 0;
            write_bytes(&drafter->best, draft.buffer, draft.length);
        }
    }
    drafter->outline.length = 0;
    syntax_tree_release(&tree);
    writer_release(&widest);
    writer_release(&draft);
    arena_release(&arena);
}

static bool is_closing_line(const struct sample_line *line) {
    static const char *const WORDS[] = {"0", "-1", ".", "#", "*", "END", "end"};
    size_t found = 0;
    for (size_t i = 0; i < line->count * COUNT_OF(WORDS); i++) {
        found += same_text(line->words[i / COUNT_OF(WORDS)], text_of(WORDS[i % COUNT_OF(WORDS)]));
    }
    return found == line->count;
}

/* These two outline every case after the one that starts on line `first`. */
static void consider_counted_cases(struct drafter *drafter, size_t first,
                                   struct outline_plan plan) {
    write_format(&drafter->outline, "T:%cA\nrepeat T\n", OPEN_VALUES);
    write_outline(&drafter->lines, first, plan, &drafter->outline);
    write_string(&drafter->outline, "end\n");
    consider(drafter, 0);
}

static void consider_open_cases(struct drafter *drafter, size_t first, struct outline_plan plan) {
    const struct sample *sample = &drafter->lines;
    struct writer *outline = &drafter->outline;
    const struct sample_line *last = &sample->lines[sample->count - 1];
    const bool is_closed = is_closing_line(last);
    write_string(outline, is_closed ? "until \"" : "until eof\n");
    for (size_t i = 0; is_closed && i < last->count; i++) {
        write_format(outline, "%.*s%s", (int)last->words[i].length, last->words[i].bytes,
                     i + 1 == last->count ? "\"\n" : " ");
    }
    struct sample cases = *sample;
    cases.count -= is_closed;
    write_outline(&cases, first, plan, outline);
    write_string(outline, "end\n");
    /* Two cases and a closing line are seldom chance. */
    consider(drafter, is_closed ? -(first != 0 || sample->count > 2) : 5);
}

/* The first case is often too small to show what counts what, so later ones are tried too. */
static void consider_cases(struct drafter *drafter, struct outline_plan plan) {
    const struct sample_line *lines = drafter->lines.lines;
    const size_t count = drafter->lines.count;
    const size_t last_start = count <= MOST_LINES_TO_SEARCH ? LAST_START_OF_A_CASE : 0;
    for (size_t first = 0; first <= last_start && first + 1 < count; first++) {
        for (plan.pieces = 1; plan.pieces <= MOST_PIECES_IN_A_CASE; plan.pieces++) {
            if (lines[first + 1].count == lines[1].count) {
                consider_counted_cases(drafter, first + 1, plan);
            }
            if (lines[first].count == lines[0].count) {
                consider_open_cases(drafter, first, plan);
            }
        }
    }
}

/* A board with no sides before it, such as a sudoku, has one size. */
static void consider_square(struct drafter *drafter) {
    const size_t side = drafter->lines.count;
    if (side > 4) {
        write_format(&drafter->outline, "repeat %zu\nA[%zu]:%cA\nend\n", side, side, OPEN_VALUES);
        consider(drafter, 1);
        write_format(&drafter->outline, "grid %zu %zu %cl\n", side, side, OPEN_VALUES);
        consider(drafter, 3);
    }
}

/* A control character would be taken for one of an outline's own. */
static bool is_text(struct text sample) {
    for (size_t i = 0; i < sample.length; i++) {
        if ((unsigned char)sample.bytes[i] < ' ' && !is_blank(sample.bytes[i])) {
            return false;
        }
    }
    return true;
}

/* Writes a draft as users get it: indented, and with a mark on each line that has a guess. */
static void write_marked(struct text draft, struct writer *out) {
    enum { COMMENT_COLUMN = 40 };
    write_format(out, "format %d\n# %s\n", FORMAT_VERSION,
                 tr("Drafted from a sample. Check each guess against the statement, then delete "
                    "its `# guess`."));
    for (int indent = 0; draft.length != 0;) {
        const struct text line = take_line(&draft);
        const bool is_or = same_text(line, text_of("or"));
        indent -= is_or || same_text(line, text_of("end")) ? 2 : 0;
        const bool opens_block = is_or || text_opens_with(line, "repeat ") ||
                                 text_opens_with(line, "until ") || text_opens_with(line, "either");
        const bool is_guess = memchr(line.bytes, ':', line.length) ||
                              text_opens_with(line, "grid ") || text_opens_with(line, "graph ") ||
                              text_opens_with(line, "tree ") ||
                              same_text(line, text_of("until eof"));
        write_format(out, "%*s%-*.*s%s%s\n", indent, "", is_guess ? COMMENT_COLUMN - indent : 0,
                     (int)line.length, line.bytes, is_guess ? " # " : "",
                     is_guess ? tr("guess") : "");
        indent += opens_block ? 2 : 0;
    }
}

puri_status format_draft(struct text sample, struct writer *out, puri_error *error) {
    if (sample.length > LONGEST_SAMPLE) {
        return fail(error, PURI_TOO_LARGE,
                    N_("a sample may be 1 MB long; take one from the statement"));
    }
    struct arena arena = {0};
    struct drafter drafter = {without_opening_blanks(as_if_typed(sample, &arena)),
                              .best_cost = LLONG_MAX};
    const struct sample lines =
        split_sample(is_text(drafter.sample) ? drafter.sample : text_of(""), &arena);
    drafter.lines = lines;
    for (size_t headers = 1; headers <= 2; headers++) {
        write_outline(&lines, 0,
                      (struct outline_plan){MOST_PIECES, headers, .prefers_tables = false},
                      &drafter.outline);
        /* Empty lines mostly part cases. */
        consider(&drafter, 2 * (long long)(headers - 1 + lines.blanks_within));
    }
    consider_square(&drafter);
    for (size_t between = 0; between <= (lines.blanks_within != 0); between++) {
        for (int way = 0; way < 3; way++) {
            consider_cases(&drafter, (struct outline_plan){.headers = 1,
                                                           .has_blank_between = between,
                                                           .prefers_tables = way == 1,
                                                           .skips_first_count = way == 2});
        }
    }
    if (drafter.best.length == 0 && lines.count != 0) {
        write_format(&drafter.outline, "until eof\nline:[ -~]{%d,10^6}\nend\n",
                     lines.blanks_within == 0);
        consider(&drafter, 0);
    }
    out->length = 0;
    if (drafter.best.length != 0) {
        write_marked(must_text(&drafter.best), out);
    }
    string_set_release(&drafter.words);
    writer_release(&drafter.outline);
    writer_release(&drafter.best);
    arena_release(&arena);
    return out->length != 0 ? PURI_OK
                            : fail(error, PURI_INVALID_INPUT,
                                   lines.count == 0 && is_text(sample)
                                       ? N_("the sample is empty; paste an example's input into it")
                                       : N_("no description could be drafted from this; is it an "
                                            "example's input?"));
}
