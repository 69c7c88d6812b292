/* This machine, as a language's steps see it. */
#ifndef PURI_MACHINE_H
#define PURI_MACHINE_H

#include "language/program.h"

extern const struct machine THIS_MACHINE;

#endif
