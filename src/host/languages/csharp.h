/* C#'s own steps. */
#ifndef PURI_CSHARP_H
#define PURI_CSHARP_H

#include "host/program.h"

enum exit_status prepare_csharp(struct run_setup *setup, struct program *program);
void fit_dotnet_command(struct program *program);

#endif
