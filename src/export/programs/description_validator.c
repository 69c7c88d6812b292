/* `puri validate` for a described input, by the package protocol: it comes on standard input. */
#include "export/programs/package_io.h"
#include "format/check/read_input.h"
#include "memory/must.h"

#include <stdlib.h>

/* In the generated package_description.c. */
extern const char PACKAGE_DESCRIPTION[];

_Noreturn void exit_without_memory(void) {
    fputs("out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

int main(void) {
    struct arena arena = {0};
    struct description description = {0};
    puri_error error = {0};
    if (!parse_description(text_of(PACKAGE_DESCRIPTION), &arena, &description, &error)) {
        print_failure(&error, stderr);
        return EXIT_FAILURE;
    }
    const bool is_legal = read_input(&description, read_stream(stdin), LAYOUT_EXACT, NULL, &error);
    return give_verdict(is_legal ? PURI_OK : PURI_INVALID_INPUT, PURI_INVALID_INPUT, &error,
                        stderr);
}
