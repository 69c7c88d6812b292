#include "format/draft/outline.h"

#include "format/check/graph_check.h"
#include "format/parse/numeral.h"
#include "memory/must.h"
#include "text/text_lines.h"

enum { MOST_COUNTS = 8, LONGEST_LINE_OF_NAMES = 6, MOST_COMMANDS = 12, MOST_DECIMALS = 9 };
enum { SHORTEST_COUNTED_LIST = 5 }; /* a shorter line that opens with its length may be chance */
enum { WORD = 'w', WHOLE = 'A', FOREIGN = 'f' }; /* the kinds of word */

/* A number that was given a name, and may count something. */
struct count {
    const char *name;
    size_t value;
    bool is_used;
};

struct outliner {
    const struct sample_line *at;
    size_t left; /* lines */
    struct writer *out;
    struct outline_plan plan;
    bool is_prose;
    struct count counts[MOST_COUNTS];
    size_t count_count;
    size_t names_used;
    struct arena arena;
};

static char kind_of(struct text word) {
    long long value = 0;
    for (unsigned decimals = 0; decimals <= MOST_DECIMALS && word.length <= 19; decimals++) {
        if (parse_number(word, decimals, true, &value)) {
            return (char)(WHOLE + decimals);
        }
    }
    for (size_t i = 0; i < word.length; i++) {
        if (word.bytes[i] < ' ' || word.bytes[i] > '~') {
            return FOREIGN;
        }
    }
    return WORD;
}

static struct sample_line split_line(struct text text, struct arena *arena) {
    struct sample_line line = {.words = must_take(arena, text.length / 2 + 1, sizeof *line.words)};
    line.words[0] = text_of("");
    for (size_t at = 0, start = 0; at <= text.length; at++) {
        if (at == text.length || is_blank(text.bytes[at])) {
            if (at != start) {
                line.words[line.count++] = (struct text){text.bytes + start, at - start};
            }
            start = at + 1;
        }
    }
    while (line.count != 0 && text.bytes[line.indent] == ' ') {
        line.indent++;
    }
    return line;
}

static size_t count_plain_words(const struct sample_line *line) {
    size_t count = 0;
    for (size_t i = 0; i < line->count; i++) {
        count += kind_of(line->words[i]) == WORD;
    }
    return count;
}

/* An indented line with no number is a sentence or a picture, unless numbers are indented too. */
static bool is_prose(struct text text, struct arena *arena) {
    bool has_indented_text = false;
    while (text.length != 0) {
        const struct sample_line line = split_line(take_line(&text), arena);
        if (line.indent != 0 && count_plain_words(&line) == 0) {
            return false;
        }
        has_indented_text |= line.indent != 0 && count_plain_words(&line) == line.count;
    }
    return has_indented_text;
}

struct sample split_sample(struct text text, struct arena *arena) {
    struct sample sample = {must_take(arena, count_lines(text) + 1, sizeof *sample.lines),
                            .is_prose = is_prose(text, arena)};
    while (text.length != 0) {
        struct text whole = take_line(&text);
        whole.length -= whole.length != 0 && whole.bytes[whole.length - 1] == '\r';
        struct sample_line line = split_line(whole, arena);
        if (sample.is_prose && count_plain_words(&line) != 0 && kind_of(whole) == WORD) {
            line = (struct sample_line){must_copy(arena, &whole, 1, sizeof whole), 1, 0};
        }
        sample.lines[sample.count + sample.blanks_after] = line;
        if (line.count != 0) {
            sample.count += sample.blanks_after + 1;
            sample.blanks_within += sample.blanks_after;
        }
        sample.blanks_after = line.count == 0 && sample.count != 0 ? sample.blanks_after + 1 : 0;
    }
    return sample;
}

/* 0 for what is no positive integer. */
static size_t amount_in(struct text word) {
    long long value = 0;
    return parse_number(word, 0, true, &value) && value > 0 && value <= LONGEST_INPUT
               ? (size_t)value
               : 0;
}

/* The kind that suits the words from `first` up to `end` of some lines. */
static char common_kind(const struct sample_line *lines, size_t count, size_t first, size_t end) {
    char kind = kind_of(lines->words[first]);
    for (const struct sample_line *line = lines; line != lines + count; line++) {
        for (size_t i = first; i < end; i++) {
            const char own = kind_of(line->words[i]);
            if (own != kind) {
                kind = own == FOREIGN || kind == FOREIGN ? FOREIGN : WORD;
            }
        }
    }
    return kind;
}

static const char *next_name(struct outliner *outliner) {
    size_t used = outliner->names_used++;
    return used < 10 ? must_format(&outliner->arena, "%c", (char)('A' + used))
                     : must_format(&outliner->arena, "X%zu", used - 9);
}

/* One that has counted nothing yet is likelier. */
static struct count *count_of(struct outliner *outliner, size_t value, const struct count *other) {
    struct count *found = NULL;
    for (struct count *each = outliner->counts; each != outliner->counts + outliner->count_count;
         each++) {
        bool is_better =
            !found || found == other || (found->is_used && !each->is_used && each != other);
        found = each->value == value && is_better ? each : found;
    }
    return found;
}

/* 2 for a time such as 09:30, 3 with seconds, or else 0. */
static size_t clock_fields(struct text word) {
    bool is_clock = word.length == 5 || word.length == 8;
    for (size_t i = 0; is_clock && i < word.length; i++) {
        const char letter = word.bytes[i];
        is_clock = i % 3 == 2 ? letter == ':' : is_digit(letter) && (i % 3 == 1 || letter <= '5');
    }
    return is_clock && memcmp(word.bytes, "24", 2) < 0 ? word.length / 3 + 1 : 0;
}

static void write_column(struct outliner *outliner, const struct sample_line *lines, size_t count,
                         size_t column) {
    size_t fields = clock_fields(lines->words[column]);
    for (size_t i = 1; i < count && fields != 0; i++) {
        fields = clock_fields(lines[i].words[column]) == fields ? fields : 0;
    }
    if (fields == 0) {
        write_format(outliner->out, "%s:%c%c", next_name(outliner), OPEN_VALUES,
                     common_kind(lines, count, column, column + 1));
    }
    for (size_t i = 0; i < fields; i++) {
        write_format(outliner->out, "%s%s:00..%d", i != 0 ? " & \":\" & " : "", next_name(outliner),
                     i != 0 ? 59 : 23);
    }
}

static void write_columns(struct outliner *outliner, const struct sample_line *lines, size_t count,
                          size_t first) {
    for (size_t i = first; i < lines->count; i++) {
        write_string(outliner->out, i != 0 ? " " : "");
        write_column(outliner, lines, count, i);
    }
    write_char(outliner->out, '\n');
}

static bool are_alike(const struct sample_line *lines, size_t count, bool in_length) {
    for (size_t i = 0; i < count; i++) {
        if (lines[i].count != lines->count ||
            (in_length && lines[i].words->length != lines->words->length)) {
            return false;
        }
    }
    return true;
}

static bool are_indented(const struct sample_line *lines, size_t count) {
    while (count != 0 && lines[count - 1].indent == 0) {
        count--;
    }
    return count != 0;
}

/* Opens the line of items that describes the next `count` lines, in a `repeat` if `rows` is given.
 */
static void open_line(struct outliner *outliner, size_t count, const struct count *rows) {
    if (rows) {
        write_format(outliner->out, "repeat %s\n", rows->name);
    }
    if (are_indented(outliner->at, count)) {
        write_format(outliner->out, "indent:%cs & ", OPEN_VALUES);
    }
}

static bool are_edges(struct outliner *outliner, size_t count, size_t vertices, bool is_tree) {
    const struct sample_line *lines = outliner->at;
    if (count == 0 || count > outliner->left || lines->count < 2 || lines->count > 3 ||
        !are_alike(lines, count, false) || are_indented(lines, count)) {
        return false;
    }
    struct edge *edges = must_take(&outliner->arena, count, sizeof *edges);
    for (size_t i = 0; i < count; i++) {
        edges[i] = (struct edge){(uint32_t)amount_in(lines[i].words[0]) - 1,
                                 (uint32_t)amount_in(lines[i].words[1]) - 1};
        if (edges[i].from >= vertices || edges[i].to >= vertices) {
            return false;
        }
    }
    const struct graph_rules rules = {
        .is_loopless = true, .is_tree = is_tree, .is_connected = is_tree};
    return !graph_fault(&rules, vertices, edges, count, &(size_t){0});
}

static bool write_like_lines(struct outliner *outliner, struct count *rows) {
    const struct sample_line *lines = outliner->at;
    struct writer *out = outliner->out;
    /* A count that serves again is a weak guess, and must not run on from numbers into words. */
    if (!are_alike(lines, rows->value, false) ||
        (rows->is_used && common_kind(lines, rows->value, 0, 1) != kind_of(*lines->words))) {
        return false;
    }
    struct count *columns =
        count_of(outliner, lines->count > 1 ? lines->count : lines->words->length, rows);
    const char kind = common_kind(lines, rows->value, 0, lines->count);
    const struct count *vertices = outliner->counts;
    struct count *edges = count_of(outliner, rows->value, vertices);
    bool is_wide = columns && columns->value > 1 &&
                   (lines->count == 1 || columns->value > 3 || outliner->plan.prefers_tables ||
                    (columns->value == 3 && (columns != rows || outliner->count_count == 1)));
    const bool is_grid =
        is_wide && lines->count == 1 && kind != FOREIGN && are_alike(lines, rows->value, true);
    if (is_grid && (outliner->is_prose || are_indented(lines, rows->value))) {
        open_line(outliner, rows->value, rows);
        write_format(out, "%s:%cl{%s}\nend\n", next_name(outliner), OPEN_VALUES, columns->name);
    } else if (is_grid) {
        write_format(out, "grid %s %s %cl\n", rows->name, columns->name, OPEN_VALUES);
    } else if (vertices != edges && !vertices->is_used &&
               are_edges(outliner, rows->value, vertices->value, false)) {
        write_format(out, "graph %s %s", vertices->name, edges->name);
        edges->is_used = true;
        write_columns(outliner, lines, rows->value, 2);
        return true;
    } else if (is_wide && lines->count > 1 && (kind != WORD || kind_of(lines->words[1]) == WORD)) {
        open_line(outliner, rows->value, rows);
        write_format(out, "%s[%s]:%c%c\nend\n", next_name(outliner), columns->name, OPEN_VALUES,
                     kind);
    } else {
        open_line(outliner, rows->value, rows);
        write_columns(outliner, lines, rows->value, 0);
        write_string(out, "end\n");
        return true;
    }
    columns->is_used = true;
    return true;
}

static void write_list(struct outliner *outliner) {
    const char *length = next_name(outliner);
    write_format(outliner->out, "%s:%cA %s[%s]:%cA\n", length, OPEN_VALUES, next_name(outliner),
                 length, OPEN_VALUES);
}

/* Lines that each open with the count of what follows on them. */
static bool write_lists(struct outliner *outliner, const struct count *rows) {
    for (size_t i = 0; i < rows->value; i++) {
        if (amount_in(*outliner->at[i].words) + 1 != outliner->at[i].count ||
            kind_of(*outliner->at[i].words) != WHOLE) {
            return false;
        }
    }
    open_line(outliner, rows->value, rows);
    write_list(outliner);
    write_string(outliner->out, "end\n");
    return true;
}

static bool write_triangle(struct outliner *outliner, const struct count *rows) {
    for (size_t i = 0; i < rows->value; i++) {
        if (outliner->at[i].count != i + 1 || common_kind(outliner->at + i, 1, 0, i + 1) != WHOLE) {
            return false;
        }
    }
    open_line(outliner, rows->value, rows);
    write_format(outliner->out, "%s[i]:%cA\nend\n", next_name(outliner), OPEN_VALUES);
    return true;
}

/* Lines whose first word says what follows. */
static bool write_commands(struct outliner *outliner, const struct count *rows) {
    const struct sample_line *kinds[MOST_COMMANDS];
    size_t count = 0;
    for (const struct sample_line *line = outliner->at; line != outliner->at + rows->value;
         line++) {
        size_t i = 0;
        while (i < count && !same_text(*kinds[i]->words, *line->words)) {
            i++;
        }
        if (i == MOST_COMMANDS || line->count == 0 || outliner->is_prose ||
            (i < count && kinds[i]->count != line->count) ||
            (kind_of(*line->words) == WHOLE &&
             (line->words->length > 1 || *line->words->bytes > '5'))) {
            return false;
        }
        kinds[i] = line;
        count += i == count;
    }
    write_format(outliner->out, "repeat %s\n", rows->name);
    for (size_t i = 0; i < count; i++) {
        write_string(outliner->out, i == 0 ? "either\n" : "or\n");
        open_line(outliner, rows->value, NULL);
        write_format(outliner->out, "\"%.*s\"", (int)kinds[i]->words->length,
                     kinds[i]->words->bytes);
        write_columns(outliner, kinds[i], 1, 1);
    }
    write_string(outliner->out, "end\nend\n");
    return true;
}

/* Returns the lines that it covers, or 0. */
static size_t write_run(struct outliner *outliner, struct count *rows, bool may_differ) {
    const size_t count = rows->value;
    if (!may_differ && count > 2 && are_edges(outliner, count - 1, count, true) &&
        (count > outliner->left || !are_alike(outliner->at, count, false))) {
        write_format(outliner->out, "tree %s", rows->name);
        write_columns(outliner, outliner->at, count - 1, 2);
        return count - 1;
    }
    bool is_written =
        count != 0 && count <= outliner->left && (count > 1 || (may_differ && !rows->is_used)) &&
        (write_like_lines(outliner, rows) || (count > 2 && write_triangle(outliner, rows)) ||
         (may_differ && (write_lists(outliner, rows) || write_commands(outliner, rows))));
    return is_written ? count : 0;
}

static bool write_counted_line(struct outliner *outliner) {
    const struct sample_line *line = outliner->at;
    const char kind = common_kind(line, 1, 0, line->count);
    const bool is_word =
        line->count == 1 && kind != FOREIGN && (kind == WORD || line->words->length > 4);
    struct count *count = count_of(outliner, is_word ? line->words->length : line->count, NULL);
    if (!count || (count->value == 1 && count->is_used) ||
        (count == outliner->counts && outliner->plan.skips_first_count)) {
        return false;
    }
    count->is_used = true;
    open_line(outliner, 1, NULL);
    const char *name = next_name(outliner);
    if (is_word) {
        write_format(outliner->out, "%s:%cl{%s}\n", name, OPEN_VALUES, count->name);
    } else {
        write_format(outliner->out, "%s[%s]:%c%c\n", name, count->name, OPEN_VALUES, kind);
    }
    return true;
}

static void write_single_line(struct outliner *outliner) {
    static const char *const NAMES[MOST_COUNTS] = {"N", "M", "K", "Q", "P", "R", "S", "U"};
    const struct sample_line *line = outliner->at;
    open_line(outliner, 1, NULL);
    const char kind = common_kind(line, 1, 0, line->count);
    if (line->count >= SHORTEST_COUNTED_LIST && kind == WHOLE &&
        amount_in(*line->words) + 1 == line->count) {
        write_list(outliner);
        return;
    }
    if (line->count > LONGEST_LINE_OF_NAMES && kind != WORD) {
        write_format(outliner->out, "%s[%zu]:%c%c\n", next_name(outliner), line->count, OPEN_VALUES,
                     kind);
        return;
    }
    for (const struct text *word = line->words; word != line->words + line->count; word++) {
        if (kind_of(*word) == WHOLE && outliner->count_count < MOST_COUNTS) {
            const char *name = NAMES[outliner->count_count];
            outliner->counts[outliner->count_count++] =
                (struct count){name, amount_in(*word), false};
            write_format(outliner->out, "%s:%c%c", name, OPEN_VALUES, WHOLE);
        } else {
            write_column(outliner, line, 1, (size_t)(word - line->words));
        }
        write_char(outliner->out, word + 1 == line->words + line->count ? '\n' : ' ');
    }
}

/* Layers of a box come one after another, so two counts multiply. */
static bool write_layers(struct outliner *outliner, size_t lines) {
    struct count *columns =
        count_of(outliner,
                 outliner->at->count > 1 ? outliner->at->count : outliner->at->words->length, NULL);
    if (outliner->count_count != 3 || !columns || count_of(outliner, lines, NULL)) {
        return false;
    }
    const struct count *one = &outliner->counts[columns == outliner->counts];
    const struct count *other = &outliner->counts[2 - (columns == outliner->counts + 2)];
    struct count rows = {must_format(&outliner->arena, "%s*%s", one->name, other->name), lines,
                         false};
    return one->value * other->value == lines && write_like_lines(outliner, &rows);
}

/* A count whose lines end just where the like ones do is tried first, then any. */
static size_t write_piece(struct outliner *outliner) {
    size_t alike = 1;
    while (alike < outliner->left && outliner->at[alike].count == outliner->at->count) {
        alike++;
    }
    if (write_layers(outliner, alike)) {
        return alike;
    }
    for (int round = 0; round < 3; round++) {
        if (round == 2 && write_counted_line(outliner)) {
            return 1;
        }
        for (struct count *rows = outliner->counts;
             rows != outliner->counts + outliner->count_count; rows++) {
            bool is_likely =
                round == 0 ? rows == count_of(outliner, alike, NULL) : !rows->is_used || round == 1;
            is_likely &= !outliner->plan.skips_first_count ||
                         (rows != outliner->counts && !rows->is_used &&
                          (rows == outliner->counts + 1 || rows[-1].is_used));
            size_t covered = is_likely ? write_run(outliner, rows, round == 2) : 0;
            if (covered != 0) {
                rows->is_used = true;
                return covered;
            }
        }
    }
    write_single_line(outliner);
    return 1;
}

void write_outline(const struct sample *sample, size_t first, struct outline_plan plan,
                   struct writer *out) {
    struct outliner outliner = {sample->lines + first, sample->count - first, out, .plan = plan,
                                .is_prose = sample->is_prose};
    write_string(out, plan.has_blank_between ? "blank between\n" : "");
    for (size_t headers = plan.headers; outliner.left != 0 && plan.pieces != 0; plan.pieces--) {
        size_t covered = 1;
        if (outliner.at->count == 0) {
            write_string(out, "blank\n");
        } else if (headers != 0) {
            write_single_line(&outliner);
            headers--;
        } else {
            covered = write_piece(&outliner);
        }
        outliner.at += covered;
        outliner.left -= covered;
    }
    arena_release(&outliner.arena);
}
