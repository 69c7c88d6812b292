/* `puri check`, by the package protocol: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT.
 * ANSWER goes unread, since the problem's own check knows what is right. */
#include "export/programs/package_io.h"

#include <stdlib.h>

int main(int count, char **words) {
    FILE *message = open_message_file(count, words);
    puri_error error;
    puri_status status =
        core_check(PACKAGE_CORE, read_stream(fopen(words[1], "rb")), read_stream(stdin), &error);
    int verdict = give_verdict(status, PURI_WRONG_ANSWER, &error, message);
    return fclose(message) == 0 ? verdict : EXIT_FAILURE;
}
