/* `puri validate`, by the package protocol: the input comes on standard input. */
#include "export/programs/package_io.h"

int main(void) {
    puri_error error;
    puri_status status = core_validate(PACKAGE_CORE, read_stream(stdin), &error);
    return give_verdict(status, PURI_INVALID_INPUT, &error, stderr);
}
