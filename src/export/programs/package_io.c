#include "export/programs/package_io.h"

#include <stdlib.h>

struct text read_stream(FILE *stream) {
    enum { CHUNK = 1 << 16 };
    struct writer *bytes = &(struct writer){0};
    while (stream && !ferror(stream) && !feof(stream) && writer_reserve(bytes, CHUNK)) {
        bytes->length += fread(bytes->buffer + bytes->length, 1, CHUNK, stream);
    }
    if (!stream || ferror(stream) || !writer_ok(bytes)) {
        perror("cannot read a file");
        exit(EXIT_FAILURE);
    }
    fclose(stream);
    return writer_text(bytes);
}

FILE *open_message_file(int count, char **words) {
    struct writer path = {0};
    write_format(&path, "%s/judgemessage.txt", count >= 4 ? words[3] : "");
    write_char(&path, '\0');
    FILE *stream = count >= 4 && writer_ok(&path) ? fopen(path.buffer, "w") : NULL;
    writer_release(&path);
    if (!stream) {
        fputs("usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT, with a writable folder\n",
              stderr);
        exit(EXIT_FAILURE);
    }
    return stream;
}

void print_failure(const puri_error *error, FILE *stream) {
    char message[1024];
    failure_text(error, NULL, message, sizeof message);
    fprintf(stream, "%s\n", message);
}

int give_verdict(puri_status status, puri_status rejection, const puri_error *error, FILE *stream) {
    if (status == PURI_OK) {
        return PACKAGE_ACCEPT;
    }
    print_failure(error, stream);
    return status == rejection ? PACKAGE_REJECT : EXIT_FAILURE;
}
