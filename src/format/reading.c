/* The validator: follows a description's lines, loops and alternatives through an input. */
#include "format/reading.h"

#include "format/graph_check.h"
#include "format/spelling.h"
#include "memory/must.h"

#include <stdio.h>
#include <stdlib.h>

bool reject(struct reading *reading, const char *where, const char *format, ...) {
    reading->fault_at = where;
    if (!reading->is_trying) {
        va_list arguments;
        va_start(arguments, format);
        vfail(&reading->error, PURI_INVALID_INPUT, format, arguments);
        va_end(arguments);
    }
    return false;
}

struct quotation found_at(const struct reading *reading, const char *where) {
    const char *phrase = NULL;
    if (where == reading->end || reading->is_trying) {
        phrase = N_("the end of the input");
    } else if (*where == '\n' || *where == ' ') {
        phrase = *where == '\n' ? N_("the end of the line") : N_("a space");
    } else if (*where == '\r') {
        phrase = N_("a Windows line end (\\r)");
    } else {
        const char *end = where + 1;
        while (end != reading->end && end - where < 64 && !is_blank(*end) && !is_blank(*where)) {
            end++;
        }
        return quote(where, (size_t)(end - where));
    }
    struct quotation found;
    memcpy(found.text, phrase, strlen(phrase) + 1);
    return found;
}

size_t note_node(struct reading *reading, const struct part *part, long long value) {
    struct tape *tape = reading->tape;
    if (!tape) {
        return 0;
    }
    tape->nodes = must_grow(tape->nodes, tape->count, sizeof *tape->nodes);
    tape->nodes[tape->count] = (struct node){part, value, .end = (uint32_t)tape->count + 1};
    return tape->count++;
}

void skip_blanks(struct reading *reading, bool skips_line_ends) {
    while (reading->at != reading->end && is_blank(*reading->at) &&
           (skips_line_ends || *reading->at != '\n')) {
        reading->at++;
    }
}

bool read_end_of_line(struct reading *reading) {
    bool had_item = reading->line_has_item;
    reading->line_has_item = false;
    if (reading->layout != LAYOUT_EXACT) {
        skip_blanks(reading, false);
    }
    if (reading->at != reading->end && *reading->at == '\n') {
        reading->at++;
        return true;
    }
    if (reading->layout == LAYOUT_WORDS ||
        (reading->layout == LAYOUT_LINES && (!had_item || reading->at == reading->end))) {
        return true;
    }
    const char *at = reading->at;
    at += reading->end - at > 1 && *at == ' ' && !is_blank(at[1]);
    return reject(reading, at, N_("expected %s, found %s"), N_("the end of the line"),
                  found_at(reading, at).text);
}

static bool read_part(struct reading *reading, const struct part *part);

static bool read_children(struct reading *reading, const struct part *part) {
    for (const struct part *child = part->first; child; child = child->next) {
        if (!(child->kind <= PART_GRID ? read_item(reading, child) : read_part(reading, child))) {
            return false;
        }
    }
    return true;
}

static bool read_repetition(struct reading *reading, const struct part *loop, long long position) {
    const char *start = reading->at;
    long long outer = walk_begin_repetition(&reading->walk, loop, position);
    return read_children(reading, loop) &&
           (walk_end_repetition(&reading->walk, loop, outer) ||
            reject(reading, start, N_("expected distinct repetitions, found this one again")));
}

static bool read_graph(struct reading *reading, const struct part *loop, long long count) {
    const struct slot *ends = &reading->walk.slots[loop->number + 2];
    const long long first = !loop->graph->is_from_zero;
    const size_t vertices = (size_t)clamped(evaluate(&reading->walk, loop->graph->vertices),
                                            (struct range){0, MOST_VERTICES});
    const size_t room = (size_t)lesser(count, (reading->end - reading->at) / 3) + 1;
    struct edge *edges = must_malloc(room * sizeof *edges);
    const char **starts = must_malloc(room * sizeof *starts);
    starts[0] = reading->at;
    bool is_read = true;
    for (long long i = 0; is_read && i < count; i++) {
        starts[i] = reading->at;
        is_read = read_repetition(reading, loop, i);
        edges[i] =
            (struct edge){(uint32_t)(ends[0].value - first), (uint32_t)(ends[1].value - first)};
    }
    size_t culprit = 0;
    const char *fault =
        is_read ? graph_fault(loop->graph, vertices, edges, (size_t)count, &culprit) : NULL;
    is_read = is_read && (!fault || reject(reading, starts[culprit], "%s", fault));
    free(edges);
    free(starts);
    return is_read;
}

static bool read_repeat(struct reading *reading, const struct part *loop, long long count) {
    if (count < 0) {
        return reject(reading, reading->at,
                      N_("line %zu of the description asks for %lld of something"), loop->line,
                      count);
    }
    if (loop->graph) {
        return read_graph(reading, loop, count);
    }
    /* Repetitions that hold nothing are the only ones that the input's length does not limit. */
    for (long long i = skim_array(reading, loop, count); i < count; i++) {
        const char *start = reading->at;
        if (!read_repetition(reading, loop, i)) {
            return false;
        }
        if (reading->at == start && ++reading->empty_turns > MOST_EMPTY_TURNS) {
            return reject(reading, start,
                          N_("line %zu of the description asks for %lld of something"), loop->line,
                          count);
        }
    }
    return true;
}

static bool take_closing_line(struct reading *reading, const struct part *loop) {
    const char *start = reading->at;
    const bool is_exact = reading->layout == LAYOUT_EXACT;
    if (!is_exact) {
        skip_blanks(reading, true);
    }
    reading->last_item = reading->at;
    bool is_there = reading->at == reading->end && !loop->name;
    if (loop->name && take_phrase(reading, loop->name)) {
        const char *after = reading->at;
        skip_blanks(reading, false);
        is_there =
            reading->layout == LAYOUT_WORDS || reading->at == reading->end || *reading->at == '\n';
        reading->at = after;
    }
    reading->at = is_there ? reading->at : start;
    return is_there;
}

static bool read_until(struct reading *reading, const struct part *loop, long long *count) {
    for (const char *start = reading->at; !take_closing_line(reading, loop); start = reading->at) {
        if (loop->name && reading->last_item == reading->end) {
            return reject(reading, reading->end, N_("expected the closing line %s, found %s"),
                          quote(loop->name, strlen(loop->name)).text, N_("the end of the input"));
        }
        if (!read_repetition(reading, loop, (*count)++)) {
            return false;
        }
        if (reading->at == start) {
            break;
        }
    }
    if (*count == 0) {
        return reject(reading, reading->last_item,
                      N_("expected a case before the end, found none"));
    }
    return !loop->name || read_end_of_line(reading);
}

/* The first block that fits is taken. If none does, the one that got furthest tells the fault. */
static bool read_either(struct reading *reading, const struct part *either) {
    struct checkpoint checkpoint;
    walk_save(&reading->walk, &checkpoint);
    const char *start = reading->at;
    const bool was_trying = reading->is_trying;
    const size_t nodes = reading->tape ? reading->tape->count : 0;
    const struct part *furthest = either->first;
    const char *furthest_at = start;
    const bool has_several = either->first->next != NULL;
    for (const struct part *block = either->first; block; block = block->next) {
        reading->is_trying = true;
        bool is_read = read_part(reading, block);
        reading->is_trying = was_trying;
        if (is_read) {
            return true;
        }
        furthest = reading->fault_at > furthest_at ? block : furthest;
        furthest_at = reading->fault_at > furthest_at ? reading->fault_at : furthest_at;
        walk_restore(&reading->walk, &checkpoint);
        reading->at = start;
        reading->line_has_item = false;
        if (reading->tape) {
            reading->tape->count = nodes;
        }
    }
    if (was_trying || (furthest_at == start && has_several)) {
        return reject(reading, furthest_at,
                      N_("expected one of the blocks from line %zu of the description, found %s"),
                      either->line, found_at(reading, start).text);
    }
    return read_part(reading, furthest);
}

static bool read_part(struct reading *reading, const struct part *part) {
    walk_enter(&reading->walk, part);
    reading->part = part;
    if (part->kind == PART_REQUIRE) {
        return evaluate(&reading->walk, part->count) ||
               reject(reading, reading->last_item,
                      N_("expected %s (line %zu of the description), found that it does not hold"),
                      quote(part->name, strlen(part->name)).text, part->line);
    }
    size_t node = note_node(reading, part, 0);
    long long count = 0;
    bool is_read = false;
    if (part->kind == PART_REPEAT) {
        count = evaluate(&reading->walk, part->count);
        is_read = read_repeat(reading, part, count);
    } else if (part->kind == PART_UNTIL) {
        is_read = read_until(reading, part, &count);
    } else if (part->kind == PART_EITHER) {
        is_read = read_either(reading, part);
    } else {
        is_read =
            read_children(reading, part) && (part->kind != PART_LINE || read_end_of_line(reading));
    }
    if (reading->tape) {
        reading->tape->nodes[node].value = count;
        reading->tape->nodes[node].end = (uint32_t)reading->tape->count;
    }
    return is_read;
}

bool read_input(const struct description *description, struct text input, enum layout layout,
                struct tape *tape, struct fault *fault) {
    struct reading reading = {.at = input.bytes,
                              .end = input.bytes + input.length,
                              .last_item = input.bytes,
                              .layout = layout,
                              .is_trying = !fault,
                              .tape = tape};
    walk_open(&reading.walk, description);
    bool is_legal = read_part(&reading, description->root);
    if (is_legal && layout != LAYOUT_EXACT) {
        skip_blanks(&reading, true);
    }
    if (is_legal && reading.at != reading.end) {
        is_legal =
            reject(&reading, reading.at, N_("expected %s, found %s"), N_("the end of the input"),
                   *reading.at == '\n' ? N_("an empty line") : found_at(&reading, reading.at).text);
    }
    if (!is_legal && fault) {
        *fault = (struct fault){reading.error, reading.part};
        fault->error.line = fault->error.column = 1;
        for (const char *at = input.bytes; at != reading.fault_at; at++) {
            fault->error.line += *at == '\n';
            fault->error.column = *at == '\n' ? 1 : fault->error.column + ((*at & 0xC0) != 0x80);
        }
    }
    writer_release(&reading.cells);
    walk_close(&reading.walk);
    return is_legal;
}
