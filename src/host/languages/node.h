/* Node's own steps. */
#ifndef PURI_NODE_H
#define PURI_NODE_H

#include "host/program.h"

enum exit_status prepare_node(struct run_setup *setup, struct program *program);

/* If a source that is no script may be an ES module. */
bool take_as_module(struct program *program);

/* A command whose script reads dev/stdin runs in the case's folder, where that path is. */
void move_to_dev_link(struct program *program);

#endif
