#include "language/edits/edits.h"

#include <stdlib.h>

struct change change_of(const struct outline *outline, size_t first, size_t end, const char *text) {
    const size_t from = outline->tokens[first].offset;
    return (struct change){first, end, from, from + text_between(outline, first, end).length, text};
}

size_t slot_of(const struct outline *outline, const struct change *change) {
    for (size_t i = 0; i < outline->slot_count; i++) {
        const struct slot *slot = &outline->slots[i];
        if (slot->first <= change->first && change->end <= slot->end &&
            (slot->kind == SLOT_GAP) == (change->first == change->end)) {
            return i;
        }
    }
    return SIZE_MAX;
}

static int compare_changes(const void *one, const void *other) {
    const struct change *first = one;
    const struct change *second = other;
    return first->to != second->to ? (first->to > second->to) - (first->to < second->to)
                                   : (first->from > second->from) - (first->from < second->from);
}

void propose_changes(struct edits *edits, int cost, const struct change *changes, size_t count) {
    if (count == 0) {
        return;
    }
    struct change *kept = must_copy(&edits->arena, changes, count, sizeof *changes);
    qsort(kept, count, sizeof *kept, compare_changes);
    edits->items = must_grow(edits->items, edits->count, sizeof *edits->items);
    edits->items[edits->count] = (struct edit){kept, count, cost, edits->count};
    edits->count++;
}

void propose(struct edits *edits, int cost, size_t first, size_t end, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const struct change change =
        change_of(&edits->outline, first, end, must_vformat(&edits->arena, format, arguments));
    va_end(arguments);
    propose_changes(edits, cost, &change, 1);
}

void write_changed(struct writer *out, struct text source, size_t from, size_t to,
                   const struct change *changes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const struct change *change = &changes[i];
        write_bytes(out, source.bytes + from, change->from > from ? change->from - from : 0);
        write_string(out, change->text);
        from = change->to;
    }
    write_bytes(out, source.bytes + from, to > from ? to - from : 0);
}

void write_edited(struct writer *out, const struct edits *edits, const struct edit *edit) {
    const struct text source = edits->outline.source;
    write_changed(out, source, 0, source.length, edit->changes, edit->change_count);
}

void edits_release(struct edits *edits) {
    free(edits->items);
    arena_release(&edits->arena);
    *edits = (struct edits){0};
}
