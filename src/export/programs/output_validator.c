/* `puri check`, by the package protocol: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT.
 * ANSWER goes unread, since the problem's own check knows what is right. */
#include "export/programs/package_io.h"

#include <stdlib.h>

int main(int count, char **words) {
    FILE *message = open_message_file(count, words);
    struct writer input = {0};
    struct writer output = {0};
    FILE *input_file = fopen(words[1], "rb");
    puri_error error;
    puri_status status = core_check(PACKAGE_CORE, read_stream(input_file, &input),
                                    read_stream(stdin, &output), &error);
    int verdict = give_verdict(status, PURI_WRONG_ANSWER, &error, message);
    writer_release(&input);
    writer_release(&output);
    fclose(input_file);
    return fclose(message) == 0 ? verdict : EXIT_FAILURE;
}
