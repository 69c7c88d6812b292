/* What is added to a source in C or C++, for its harness to call the function. It repeats the
 * source's own words for the types, under which its macros and typedefs keep their meaning. */
#ifndef PURI_GNU_CALLS_H
#define PURI_GNU_CALLS_H

#include "base/writer.h"
#include "language/function.h"

void write_c_call(const struct signature *signature, struct writer *out);
void write_cxx_call(const struct signature *signature, struct writer *out);

#endif
