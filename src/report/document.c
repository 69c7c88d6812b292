#include "report/document.h"

#include "memory/must.h"
#include "text/display.h"

#include <stdlib.h>

struct document document_open(const char *program, const struct problem *problem) {
    struct document document = {.detail = "", .problem = problem, .facts = json_object()};
    struct arena *arena = &document.arena;
    document.case_facts = document.facts;
    set_fact(document.facts, "program", json_of_string(program));
    set_fact(document.facts, "problem", json_of_string(problem ? problem->name : NULL));
    set_fact(document.facts, "verdict", json_null());
    document.cells[COLUMN_PROGRAM] = program ? harmless(arena, text_of(program)) : NULL;
    document.cells[COLUMN_PROBLEM] = problem ? harmless(arena, text_of(problem->name)) : "?";
    if (problem && problem->number) {
        document.cells[COLUMN_PROBLEM] =
            must_format(arena, "%s %s", problem->number, document.cells[COLUMN_PROBLEM]);
    }
    return document;
}

void document_release(struct document *document) {
    free(document->elements);
    json_decref(document->facts);
    arena_release(&document->arena);
}

void set_headline(struct document *document, enum result_kind kind, const char *headline) {
    document->kind = kind;
    document->headline = headline;
}

struct element *document_add(struct document *document, enum element_kind kind, const char *label,
                             struct text text) {
    document->elements =
        must_grow(document->elements, document->element_count, sizeof *document->elements);
    struct element *element = &document->elements[document->element_count++];
    *element = (struct element){kind, label, .text = text};
    return element;
}

void add_break(struct document *document) {
    document_add(document, ELEMENT_BREAK, NULL, text_of(""));
}

void say(struct document *document, enum element_kind kind, const char *words) {
    if (words) {
        document_add(document, kind, NULL, text_of(words));
    }
}

void say_format(struct document *document, enum element_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const struct text words = text_of(must_vformat(&document->arena, format, arguments));
    va_end(arguments);
    if (words.length != 0) {
        document_add(document, kind, NULL, text_of(harmless(&document->arena, words)))->cites_user =
            strstr(format, "%s") || strstr(format, "$s");
    }
}

const char *coded_headline(const struct document *document, struct arena *arena) {
    return document->code ? must_format(arena, "%s %s", document->code, document->headline)
                          : document->headline;
}
