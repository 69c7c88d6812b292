/* Prints a witness as compact JSON while it is being told. */
#ifndef PURI_WITNESS_JSON_H
#define PURI_WITNESS_JSON_H

#include "tooling/witness_sink.h"

/* `*needs_comma` starts false, and is the sink's to keep. */
struct witness_sink json_printing_sink(bool *needs_comma);

#endif
