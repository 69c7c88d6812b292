/* What the command-line tool does when memory/must.h can have no more. */
#include "memory/must.h"
#include "os/status.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void exit_without_memory(void) {
    fprintf(stderr, "puri: %s\n", tr("out of memory"));
    exit(EXIT_FAULT);
}
