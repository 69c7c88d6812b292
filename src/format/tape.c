#include "format/tape.h"

#include "base/sizes.h"
#include "format/spelling.h"
#include "format/walk.h"
#include "memory/must.h"

#include <stdlib.h>

struct writing {
    struct walk walk;
    const struct tape *tape;
    struct cut cut;
    struct writer *out;
    struct writer letters;
};

/* Of `had` things, those that go so that `wanted` stay. Where the count is a multiple of what was
 * cut, as with 2*N, so is the span's start. */
static struct span span_lost(const struct writing *writing, size_t had, size_t wanted,
                             size_t first) {
    size_t lost = had - wanted;
    first *= writing->cut.span.count != 0 ? larger(lost / writing->cut.span.count, 1) : 1;
    return (struct span){smaller(first, wanted), lost};
}

static bool is_in_span(size_t index, struct span span) {
    return index >= span.first && index - span.first < span.count;
}

static size_t own_cut(const struct writing *writing, size_t index) {
    return writing->cut.node == index ? writing->cut.span.count : 0;
}

static bool write_letters(struct writing *writing, size_t index) {
    const struct node *node = &writing->tape->nodes[index];
    const struct part *item = node->part;
    const struct grid_rules *rules = item->grid;
    long long rows = rules ? evaluate(&writing->walk, rules->rows) : 1;
    long long columns = rules ? evaluate(&writing->walk, rules->columns)
                              : lesser((long long)(node->columns - own_cut(writing, index)),
                                       walk_bounds(&writing->walk, item).high);
    columns = rows == 0 ? 0 : columns;
    if (rows < 0 || columns < 0 || rows > node->rows || columns > node->columns) {
        return false;
    }
    struct span down = span_lost(writing, node->rows, (size_t)rows, writing->cut.span.first);
    struct span across = span_lost(writing, node->columns, (size_t)columns, writing->cut.across);
    writing->letters.length = 0;
    for (size_t row = 0; row < node->rows; row++) {
        const char *cells = letters_of(writing->tape, node) + row * node->columns;
        if (!is_in_span(row, down)) {
            write_bytes(&writing->letters, cells, across.first);
            write_bytes(&writing->letters, cells + across.first + across.count,
                        (size_t)columns - across.first);
        }
    }
    struct text letters = must_text(&writing->letters);
    if (rules) {
        fix_cells(rules, writing->letters.buffer, (size_t)rows, (size_t)columns);
        put_grid(writing->out, item, letters.bytes, (size_t)rows, (size_t)columns);
    } else {
        put_word(writing->out, letters);
    }
    walk_record(&writing->walk, item, word_value(letters), letters);
    return true;
}

static bool write_node(struct writing *writing, size_t index);

static bool write_loop(struct writing *writing, size_t index) {
    const struct node *nodes = writing->tape->nodes;
    const struct part *loop = nodes[index].part;
    size_t had = 0;
    for (size_t child = index + 1; child != nodes[index].end; child = nodes[child].end) {
        had += !nodes[child].is_dropped;
    }
    long long wanted = loop->count ? evaluate(&writing->walk, loop->count)
                                   : (long long)(had - own_cut(writing, index));
    if (wanted < 0 || (size_t)wanted > had) {
        return false;
    }
    struct span lost =
        span_lost(writing, had, (size_t)wanted,
                  loop->is_array && loop->loop ? writing->cut.across : writing->cut.span.first);
    size_t seen = 0;
    long long position = 0;
    for (size_t child = index + 1; child != nodes[index].end; child = nodes[child].end) {
        if (!nodes[child].is_dropped && !is_in_span(seen++, lost)) {
            walk_begin_repetition(&writing->walk, loop, position++);
            if (!write_node(writing, child)) {
                return false;
            }
        }
    }
    if (loop->kind == PART_UNTIL && loop->name) {
        write_format(writing->out, "%s\n", loop->name);
    }
    return true;
}

static bool write_node(struct writing *writing, size_t index) {
    const struct node *node = &writing->tape->nodes[index];
    const struct part *part = node->part;
    const size_t start = writing->out->length;
    walk_enter(&writing->walk, part);
    if (part->has_joints && part->kind != PART_LINE) {
        put_joint(writing->out, joint_before(&writing->walk, part));
    }
    if (part->kind == PART_NUMBER) {
        long long value = clamped(node->value, walk_bounds(&writing->walk, part));
        put_number(writing->out, part, value);
        walk_record(&writing->walk, part, value, text_of(""));
    } else if (part->kind == PART_CHOICE) {
        struct text word = text_of(part->words[node->value]);
        put_word(writing->out, word);
        walk_record(&writing->walk, part, word_value(word), text_of(""));
    } else if (part->letters || is_loop(part)) {
        return part->letters ? write_letters(writing, index) : write_loop(writing, index);
    }
    for (size_t child = index + 1; child != node->end; child = writing->tape->nodes[child].end) {
        if (!write_node(writing, child)) {
            return false;
        }
    }
    if (part->kind == PART_LINE) {
        if (part->has_joints) {
            close_joints(writing->out, start);
        }
        end_line(writing->out, start);
    }
    return true;
}

bool write_tape(const struct description *description, const struct tape *tape, struct cut cut,
                struct writer *out) {
    struct writing writing = {.tape = tape, .cut = cut, .out = out};
    walk_open(&writing.walk, description);
    out->length = 0;
    bool is_written = write_node(&writing, 0);
    writer_release(&writing.letters);
    walk_close(&writing.walk);
    return is_written;
}

void tape_release(struct tape *tape) {
    free(tape->nodes);
    writer_release(&tape->letters);
    *tape = (struct tape){0};
}
