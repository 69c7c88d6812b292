/* Finds the variables of an outline, and the operands and expressions that they are part of. */
#ifndef PURI_VARIABLES_H
#define PURI_VARIABLES_H

#include "language/edits/source_outline.h"

/* In a typed dialect: the first name that is declared here, or 0 if this is no declaration. */
size_t declared_name(const struct outline *outline, size_t first);

/* Adds the name, which the declaration at `type` gives. */
struct variable *add_variable(struct outline *outline, size_t type, size_t name, size_t scope_end);

/* Once all the declarations are known. Without types, variables are told by their use. */
void finish_variables(struct outline *outline);

/* The one of this name that is visible at a token; NULL if there is none. */
const struct variable *variable_named(const struct outline *outline, struct text name, size_t at);

/* NULL unless the token is one. */
const struct variable *variable_at(const struct outline *outline, size_t at);

/* A literal, a name or a bracket, with all its subscripts, calls and members. `first` itself if no
 * operand begins there. */
size_t operand_end(const struct outline *outline, size_t first);

bool may_be_number(const struct outline *outline, size_t operand);

/* The operand is assigned to, or read into. */
bool is_written(const struct outline *outline, size_t operand);

#endif
