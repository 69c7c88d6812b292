/* `puri check`, by the package protocol: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT.
 * ANSWER goes unread, since the problem's own check knows what is right. */
#include "export/programs/package_io.h"

#include <stdlib.h>

static FILE *open_message_file(const char *folder) {
    struct writer path = {0};
    write_format(&path, "%s/judgemessage.txt", folder);
    write_char(&path, '\0');
    FILE *stream = writer_ok(&path) ? fopen(path.buffer, "w") : NULL;
    writer_release(&path);
    return stream;
}

int main(int count, char **words) {
    FILE *message = count >= 4 ? open_message_file(words[3]) : NULL;
    if (!message) {
        fputs("usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT, with a writable folder\n",
              stderr);
        return EXIT_FAILURE;
    }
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
