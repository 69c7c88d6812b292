/* Drafts a description from a sample. Outlines are proposed, as one case or as many, and the
 * shortest that reads the sample is kept; what it read there suggests the bounds. */
#include "base/failure.h"
#include "format/format.h"
#include "format/outline.h"
#include "format/spelling.h"
#include "format/tape.h"
#include "memory/must.h"

enum { LONGEST_SAMPLE = 1000000, MOST_PIECES = 200, MOST_PIECES_IN_A_CASE = 6 };

/* What the sample has for one item. */
struct seen {
    struct range range; /* of values or lengths */
    size_t count;
    bool has[LETTER_CODES];
};

static void write_letters_seen(const struct seen *seen, struct writer *out) {
    static const char *const RUNS[] = {"a-z", "A-Z", "0-9"};
    bool is_covered[LETTER_CODES] = {false};
    write_char(out, '[');
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        size_t count = 0;
        for (size_t code = (size_t)RUNS[i][0]; code <= (size_t)RUNS[i][2]; code++) {
            count += seen->has[code];
        }
        if (count > 4) {
            write_string(out, RUNS[i]);
            memset(is_covered + RUNS[i][0], true, (size_t)(RUNS[i][2] - RUNS[i][0]) + 1);
        }
    }
    write_string(out, seen->has['.'] || seen->count == 0 ? "." : "");
    for (size_t code = ' '; code <= '~'; code++) {
        if (seen->has[code] && !is_covered[code] && code != '.') {
            write_format(out, "%s%c", strchr("[]\\-", (int)code) ? "\\" : "", (char)code);
        }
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

static void write_widest(char kind, struct writer *out) {
    if (kind == 'w' || kind == 'l' || kind == 'f') {
        write_string(out, kind == 'l' ? "[!-~]" : "[!-~]{1,10^6}");
    } else {
        unsigned decimals = (unsigned)(kind - 'A');
        write_format(out, "%s..%s", numeral(LLONG_MIN + 1, decimals).text,
                     numeral(LLONG_MAX - 1, decimals).text);
    }
}

/* With no `seen`, every item is as wide as can be, but for counts of vertices, which have a limit.
 */
static void fill_outline(struct text outline, const struct description *description,
                         const struct seen *seen, struct writer *out) {
    size_t number = 0;
    const bool has_graph = strstr(outline.bytes, "graph ") || strstr(outline.bytes, "tree ");
    for (const char *at = outline.bytes; *at != '\0'; at++) {
        if (*at != OPEN_VALUES) {
            write_char(out, *at);
        } else if (!seen && has_graph && at[1] == 'A' && strchr("NMKQ", at[-2])) {
            write_format(out, "0..%d", MOST_VERTICES);
            at++;
        } else if (!seen) {
            write_widest(*++at, out);
        } else {
            const struct part *item = NULL;
            do {
                item = description->parts[number++];
            } while (item->kind > PART_GRID || item->kind == PART_CHOICE || is_vertex(item));
            write_guess(item, &seen[item->number], *++at, out);
        }
    }
}

static const struct seen *summarize(const struct description *description, const struct tape *tape,
                                    struct arena *arena) {
    struct seen *all = must_take(arena, description->part_count, sizeof *all);
    for (const struct node *node = tape->nodes; node != tape->nodes + tape->count; node++) {
        struct seen *seen = &all[node->part->number];
        long long value = node->part->letters ? node->columns : node->value;
        seen->range = seen->count++ == 0 ? just(value)
                                         : (struct range){lesser(seen->range.low, value),
                                                          greater(seen->range.high, value)};
        for (size_t i = 0; node->part->letters && i < area_of(node); i++) {
            seen->has[(size_t)letters_of(tape, node)[i]] = true;
        }
    }
    return all;
}

struct drafting {
    struct text sample;
    struct writer outline;
    struct writer best;
    size_t best_cost;
};

/* An outline costs its lines, and a little more if it is an unusual one. */
static void consider(struct drafting *drafting, size_t cost) {
    write_char(&drafting->outline, '\0');
    const struct text outline = must_text(&drafting->outline);
    for (size_t i = 0; i < outline.length; i++) {
        cost += outline.bytes[i] == '\n';
    }
    struct arena arena = {0};
    struct writer source = {0};
    struct tape tape = {0};
    struct description description;
    fill_outline(outline, NULL, NULL, &source);
    if (cost < drafting->best_cost &&
        parse_description(must_text(&source), &arena, &description, NULL) &&
        read_input(&description, drafting->sample, LAYOUT_LINES, &tape, NULL)) {
        drafting->best_cost = cost;
        drafting->best.length = 0;
        fill_outline(outline, &description, summarize(&description, &tape, &arena),
                     &drafting->best);
    }
    drafting->outline.length = 0;
    tape_release(&tape);
    writer_release(&source);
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

static void consider_cases(struct drafting *drafting, const struct sample *sample,
                           struct outline_plan plan) {
    struct writer *outline = &drafting->outline;
    write_format(outline, "T:%cA\nrepeat T\n", OPEN_VALUES);
    write_outline(sample, 1, plan, outline);
    write_string(outline, "end\n");
    consider(drafting, 0);

    const struct sample_line *last = &sample->lines[sample->count - 1];
    const bool is_closed = is_closing_line(last);
    write_string(outline, is_closed ? "until \"" : "until eof\n");
    for (size_t i = 0; is_closed && i < last->count; i++) {
        write_format(outline, "%.*s%s", (int)last->words[i].length, last->words[i].bytes,
                     i + 1 == last->count ? "\"\n" : " ");
    }
    write_outline(&(struct sample){sample->lines, sample->count - is_closed}, 0, plan, outline);
    write_string(outline, "end\n");
    consider(drafting, is_closed ? 0 : 5);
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

void format_mark_guesses(struct text draft, const char *heading, const char *mark,
                         struct writer *out) {
    enum { COMMENT_COLUMN = 40 };
    write_format(out, "format %d\n# %s\n", FORMAT_VERSION, heading);
    for (const char *line = draft.bytes; line != draft.bytes + draft.length;) {
        const char *end = memchr(line, '\n', (size_t)(draft.bytes + draft.length - line));
        const size_t length = (size_t)(end - line);
        if (memchr(line, ':', length) || memchr(line, '[', length)) {
            write_format(out, "%-*.*s # %s\n", COMMENT_COLUMN, (int)length, line, mark);
        } else {
            write_bytes(out, line, length + 1);
        }
        line = end + 1;
    }
}

puri_status format_draft(struct text sample, struct writer *out, puri_error *error) {
    if (sample.length > LONGEST_SAMPLE) {
        return fail(error, PURI_TOO_LARGE,
                    N_("a sample may be 1 MB long; take one from the statement"));
    }
    struct arena arena = {0};
    struct drafting drafting = {with_plain_blanks(sample, &arena), .best_cost = SIZE_MAX};
    const struct sample lines =
        split_sample(is_text(drafting.sample) ? drafting.sample : text_of(""), &arena);
    for (size_t headers = 1; headers <= 2; headers++) {
        write_outline(&lines, 0, (struct outline_plan){MOST_PIECES, headers, ""},
                      &drafting.outline);
        consider(&drafting, 2 * headers - 2);
    }
    for (size_t pieces = 1; pieces <= MOST_PIECES_IN_A_CASE && lines.count > 1; pieces++) {
        consider_cases(&drafting, &lines, (struct outline_plan){pieces, 1, "  "});
    }
    if (drafting.best.length == 0 && lines.count != 0) {
        write_string(&drafting.outline, "until eof\n  line:[ -~]{1,10^6}\nend\n");
        consider(&drafting, 0);
    }
    out->length = 0;
    write_bytes(out, must_text(&drafting.best).bytes, drafting.best.length);
    writer_release(&drafting.outline);
    writer_release(&drafting.best);
    arena_release(&arena);
    return out->length != 0 ? PURI_OK
                            : fail(error, PURI_INVALID_INPUT,
                                   lines.count == 0 && is_text(sample)
                                       ? N_("the sample is empty; paste an example's input into it")
                                       : N_("no description could be drafted from this; is it an "
                                            "example's input?"));
}
