/* `puri solve`, as a submission. */
#include "export/programs/package_io.h"

#include <stdlib.h>

static bool to_stream(void *stream, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, stream) == length;
}

int main(void) {
    struct writer output = {.sink = to_stream, .context = stdout};
    puri_error error;
    puri_status status = core_solve(PACKAGE_CORE, read_stream(stdin), &output, &error);
    if (status != PURI_OK) {
        print_failure(&error, stderr);
    }
    return status == PURI_OK && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
