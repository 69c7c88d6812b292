/* As much of a source's structure as small edits need, read from its tokens alone: brackets,
 * statements and variables. Any source has one. Where it is mistaken, an edit fails to compile.
 * A token is named by its index, and a range of them ends before its `end`. */
#ifndef PURI_SOURCE_OUTLINE_H
#define PURI_SOURCE_OUTLINE_H

#include "language/toolchain.h"

enum {
    CXX = DIALECT_CXX,
    JAVA = DIALECT_JAVA,
    PYTHON = DIALECT_PYTHON,
    JAVASCRIPT = DIALECT_JAVASCRIPT,
    NATIVE = DIALECT_C | CXX,
    TYPED = NATIVE | JAVA,
    BRACED = TYPED | JAVASCRIPT,
    UNTYPED = PYTHON | JAVASCRIPT,
    ANY = TYPED | UNTYPED
};

/* One that holds no other or, in Python, also a branch or a loop. */
struct statement {
    size_t first;
    size_t end;
    bool is_in_block; /* and not the bare body of an if or a loop */
    bool is_declaration;
};

/* Where a statement could be added. */
struct gap {
    size_t before;
    size_t sibling; /* the first token of a statement of the same block */
    bool opens_block;
    bool closes_block;
    bool is_in_loop;
};

/* A for, a while or a do. */
struct loop {
    size_t first; /* its label, if it has one */
    size_t keyword;
    size_t body;
    size_t body_end;
    size_t end;
};

enum slot_kind { SLOT_STATEMENT, SLOT_GAP, SLOT_CONDITION, SLOT_VALUE, SLOT_STEP /* of a for */ };

/* A range that a compiled program could choose among several while it runs. None overlap. */
struct slot {
    enum slot_kind kind;
    size_t first;
    size_t end;
};

struct variable {
    size_t name;
    size_t scope_end;
    size_t type;       /* where its declaration begins, in a typed dialect */
    long long kind;    /* the same for those that could stand for each other */
    size_t dimensions; /* how many subscripts lead to an element */
    bool holds_numbers;
    bool is_function;
    bool is_constant;
    bool is_unset; /* a local that is declared without a value */
};

struct outline {
    enum dialect dialect;
    const struct syntax *syntax;
    struct text source;
    const struct token *tokens; /* several of TOKEN_END stand before them, and after */
    size_t count;
    size_t *partners; /* of each bracket; any other token is its own */
    bool *is_fixed;   /* a token of a type, a directive or an import */

    /* Each list is in the source's order. */
    struct statement *statements;
    size_t statement_count;
    struct gap *gaps;
    size_t gap_count;
    struct loop *loops;
    size_t loop_count;
    struct slot *slots;
    size_t slot_count;
    struct variable *variables;
    size_t variable_count;
};

static inline bool is_at(const struct outline *outline, size_t at, const char *spellings) {
    return is_token_among(&outline->tokens[at], spellings);
}

static inline size_t offset_after(const struct outline *outline, size_t at) {
    return outline->tokens[at].offset + outline->tokens[at].text.length;
}

static inline struct text text_between(const struct outline *outline, size_t first, size_t end) {
    const size_t from = outline->tokens[first].offset;
    return (struct text){outline->source.bytes + from,
                         end > first ? offset_after(outline, end - 1) - from : 0};
}

/* The first of the spellings that is in no further brackets, or the bracket that closes. */
size_t next_among(const struct outline *outline, size_t at, const char *spellings);

/* In any brackets. */
bool has_among(const struct outline *outline, size_t first, size_t end, const char *spellings);

bool begins_line(const struct outline *outline, size_t at);

/* Of the line that the token is on. */
struct text indentation_of(const struct outline *outline, size_t at);

#endif
