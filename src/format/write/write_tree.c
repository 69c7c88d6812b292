#include "format/write/write_tree.h"

#include "base/sizes.h"
#include "format/check/grid_check.h"
#include "format/write/spelling.h"
#include "memory/must.h"

struct printer {
    struct walk walk;
    const struct syntax_tree *tree;
    struct cut cut;
    struct writer *out;
    struct writer letters;
};

/* Of `had` things, those that go so that `wanted` stay. Where the count is a multiple of what was
 * cut, as with 2*N, so is the span's start. */
static struct span span_lost(const struct printer *printer, size_t had, size_t wanted,
                             size_t first) {
    size_t lost = had - wanted;
    first *= printer->cut.span.count != 0 ? larger(lost / printer->cut.span.count, 1) : 1;
    return (struct span){smaller(first, wanted), lost};
}

static bool is_in_span(size_t index, struct span span) {
    return index >= span.first && index - span.first < span.count;
}

static size_t own_cut(const struct printer *printer, size_t index) {
    return printer->cut.node == index ? printer->cut.span.count : 0;
}

static bool write_letters(struct printer *printer, size_t index) {
    const struct node *node = &printer->tree->nodes[index];
    const struct part *item = node->part;
    const struct grid_rules *rules = item->grid;
    long long rows = rules ? evaluate(&printer->walk, rules->rows) : 1;
    long long columns = rules ? evaluate(&printer->walk, rules->columns)
                              : lesser((long long)(node->columns - own_cut(printer, index)),
                                       walk_bounds(&printer->walk, item).high);
    columns = rows == 0 ? 0 : columns;
    if (rows < 0 || columns < 0 || rows > node->rows || columns > node->columns) {
        return false;
    }
    struct span down = span_lost(printer, node->rows, (size_t)rows, printer->cut.span.first);
    struct span across = span_lost(printer, node->columns, (size_t)columns, printer->cut.across);
    printer->letters.length = 0;
    for (size_t row = 0; row < node->rows; row++) {
        const char *cells = letters_of(printer->tree, node) + row * node->columns;
        if (!is_in_span(row, down)) {
            write_bytes(&printer->letters, cells, across.first);
            write_bytes(&printer->letters, cells + across.first + across.count,
                        (size_t)columns - across.first);
        }
    }
    struct text letters = must_text(&printer->letters);
    if (rules) {
        fix_cells(rules, printer->letters.buffer, (size_t)rows, (size_t)columns);
        put_grid(printer->out, item, letters.bytes, (size_t)rows, (size_t)columns);
    } else {
        put_word(printer->out, &printer->walk, item, letters);
    }
    walk_record(&printer->walk, item, word_value(letters), letters);
    return true;
}

static bool write_node(struct printer *printer, size_t index);

static bool write_loop(struct printer *printer, size_t index) {
    const struct node *nodes = printer->tree->nodes;
    const struct part *loop = nodes[index].part;
    size_t had = 0;
    for (size_t child = index + 1; child != nodes[index].end; child = nodes[child].end) {
        had += !nodes[child].is_dropped;
    }
    long long wanted = loop->count ? evaluate(&printer->walk, loop->count)
                                   : (long long)(had - own_cut(printer, index));
    if (wanted < 0 || (size_t)wanted > had) {
        return false;
    }
    struct span lost =
        span_lost(printer, had, (size_t)wanted,
                  loop->is_array && loop->loop ? printer->cut.across : printer->cut.span.first);
    size_t seen = 0;
    long long position = 0;
    for (size_t child = index + 1; child != nodes[index].end; child = nodes[child].end) {
        if (!nodes[child].is_dropped && !is_in_span(seen++, lost)) {
            walk_begin_repetition(&printer->walk, loop, position++);
            if (!write_node(printer, child)) {
                return false;
            }
        }
    }
    if (loop->kind == PART_UNTIL && loop->name) {
        write_format(printer->out, "%s\n", loop->name);
    }
    return true;
}

static bool write_content(struct printer *printer, size_t index) {
    const struct node *node = &printer->tree->nodes[index];
    const struct part *part = node->part;
    walk_enter(&printer->walk, part);
    if (part->kind == PART_NUMBER) {
        long long value = clamped(node->value, walk_bounds(&printer->walk, part));
        put_number(printer->out, &printer->walk, part, value);
        walk_record(&printer->walk, part, value, text_of(""));
    } else if (part->kind == PART_CHOICE) {
        struct text word = text_of(part->words[node->value]);
        put_word(printer->out, &printer->walk, part, word);
        walk_record(&printer->walk, part, word_value(word), text_of(""));
    } else if (part->letters || is_loop(part)) {
        return part->letters ? write_letters(printer, index) : write_loop(printer, index);
    }
    for (size_t child = index + 1; child != node->end; child = printer->tree->nodes[child].end) {
        if (!write_node(printer, child)) {
            return false;
        }
    }
    return true;
}

static bool write_node(struct printer *printer, size_t index) {
    const struct part *part = printer->tree->nodes[index].part;
    put_opening(printer->out, part->opening);
    const bool is_written = write_content(printer, index);
    put_closing(printer->out, part);
    return is_written;
}

bool write_tree(const struct description *description, const struct syntax_tree *tree,
                struct cut cut, struct writer *out) {
    struct printer printer = {.tree = tree, .cut = cut, .out = out};
    walk_open(&printer.walk, description);
    out->length = 0;
    bool is_written = write_node(&printer, 0);
    writer_release(&printer.letters);
    walk_close(&printer.walk);
    return is_written;
}

bool rewrite_input(const struct description *description, struct text input, enum layout layout,
                   struct writer *out, puri_error *error) {
    SCOPED(syntax_tree) tree = {0};
    return read_input(description, input, layout, &tree, error) &&
           write_tree(description, &tree, (struct cut){0}, out);
}
