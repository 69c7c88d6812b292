#include "language/edits/edits.h"

#include "text/text_lines.h"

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

/* A word that an edit may bring, and the tokens of which the source must have one for it. */
static const struct {
    unsigned dialects;
    const char *word;
    const char *needs;
} NEEDS[] = {{CXX, "_front", "deque list"},
             {PYTHON, "deepcopy", "copy"},
             {NATIVE, "memset", "memset <bits/stdc++.h> <cstring> <string.h>"},
             {CXX, "std::cout", "cout"},
             {CXX, ".end())", "sort <bits/stdc++.h> <algorithm>"},
             {CXX, "setprecision", "<bits/stdc++.h> <iomanip>"},
             {CXX, "max(", "namespace"},
             {CXX, "min(", "namespace"},
             {CXX, "<long long>(", "namespace"},
             {CXX, "abs(", "namespace"}};

static bool lacks_need(const struct outline *outline, const struct change *change) {
    const struct text old = text_between(outline, change->first, change->end);
    bool lacks = false;
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        lacks |= NEEDS[i].dialects & outline->dialect && strstr(change->text, NEEDS[i].word) &&
                 !text_after(old, NEEDS[i].word).bytes &&
                 !has_among(outline, 0, outline->count, NEEDS[i].needs);
    }
    return lacks;
}

void propose_changes(struct edits *edits, int cost, const struct change *changes, size_t count) {
    if (count == 0 || lacks_need(&edits->outline, changes)) {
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

const char *replaced(struct edits *edits, const char *text, const char *old, const char *new) {
    return must_replace(&edits->arena, text_of(text), old, new).bytes;
}

const char *filled(struct edits *edits, const char *text, const struct holes *holes) {
    struct writer out = {0};
    bool is_whole = true;
    for (; *text != '\0'; text++) {
        const struct text piece =
            *text == '$' ? holes->of[(size_t) * ++text] : (struct text){text, 1};
        is_whole &= piece.length != 0;
        write_bytes(&out, piece.bytes, piece.length);
    }
    const char *whole = must_keep(&edits->arena, &out).bytes;
    return is_whole ? whole : "";
}

const char *in_dialect(struct edits *edits, unsigned dialects, const char *text) {
    static const struct {
        unsigned dialects;
        const char *old;
        const char *new;
    } SPELLINGS[] = {{PYTHON, "&&", "and"},
                     {PYTHON, "||", "or"},
                     {PYTHON, " / ", " // "},
                     {PYTHON, "! ", "not "},
                     {PYTHON, ";", ""},
                     {JAVA | JAVASCRIPT, "max(", "Math.max("},
                     {JAVA | JAVASCRIPT, "min(", "Math.min("},
                     {JAVA | JAVASCRIPT, "abs(", "Math.abs("}};
    const struct outline *outline = &edits->outline;
    for (size_t i = 0; i < COUNT_OF(SPELLINGS) && dialects & CXX; i++) {
        if (SPELLINGS[i].dialects & outline->dialect) {
            text = replaced(edits, text, SPELLINGS[i].old, SPELLINGS[i].new);
        }
    }
    if (outline->dialect == DIALECT_CXX && has_among(outline, 0, outline->count, "long")) {
        text = replaced(edits, replaced(edits, text, "max(", "max<long long>("), "min(",
                        "min<long long>(");
    }
    return text;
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
