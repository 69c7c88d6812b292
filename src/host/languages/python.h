/* Python's own steps. */
#ifndef PURI_PYTHON_H
#define PURI_PYTHON_H

#include "host/program.h"

enum exit_status prepare_python(struct run_setup *setup, struct program *program);

#endif
