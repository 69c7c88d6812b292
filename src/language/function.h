/* Calling a learner's function. It is found among the source's tokens, and built together with its
 * language's harness, from harnesses/, in which PURI_FUNCTION stands for its name.
 *
 * A harness reads one argument from each line of its input, as JSON with no blanks and no escapes
 * but \" \\ \n and \t, into the types that the function declares. It writes the returned value as
 * JSON to descriptor 3, apart from anything that is printed; for a function that returns nothing,
 * the first argument as it was left. Where PURI_UNBUFFERED is set, what is printed is wanted even
 * if a crash follows. If it cannot make the call, it fails with a line that opens with "puri: ". */
#ifndef PURI_FUNCTION_H
#define PURI_FUNCTION_H

#include "language/lexer.h"

struct program;

/* What a problem asks for. */
struct prototype {
    const char *name;             /* NULL where each problem has its own, as on LeetCode */
    const char *const *arguments; /* their names, ended by NULL */
    unsigned unordered;           /* how many levels of a returned list may come in any order */
};

/* What a source has. */
struct signature {
    const char *name; /* NULL if it has no such function */
    struct text source;
    /* The brackets round its parameters; NULL if its definition has no usual form. */
    const struct token *opening;
    const struct token *closing;
    const struct token *code; /* all the tokens */
    bool is_method;           /* of a class called Solution */
};

/* A whole program has none. */
struct signature find_signature(struct program *program);

/* The comma or bracket that ends the parameter which starts here. */
const struct token *end_of_parameter(const struct token *at);

/* Whether the source is LeetCode's, where the usual libraries need no import. */
bool has_prelude(struct signature signature);

/* Gives a program that cannot be called its refusal. */
void refuse_without_function(struct program *program);

/* The name of something that the source needs and only LeetCode has, such as TreeNode; or NULL. */
const char *needed_extra(struct program *program);

/* The source, with what its harness needs around it. Its lines keep their numbers. */
struct text source_to_build(struct program *program);
struct text harness_to_build(struct program *program);

/* "n, lost, reserve" */
NEVER_NULL const char *argument_names(const struct prototype *function, struct arena *arena);

#endif
