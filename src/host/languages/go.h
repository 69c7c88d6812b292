/* Go's own steps. */
#ifndef PURI_GO_H
#define PURI_GO_H

#include "host/program.h"

enum exit_status prepare_go(struct run_setup *setup, struct program *program);

#endif
