#include "host/run_files.h"

#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "text/text_lines.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 1000 };

void add_checker_arguments(const struct problem *problem, struct string_list *words,
                           const char *folder) {
    string_list_format(words, "%s/input", folder);
    string_list_format(words, problem->has_testlib_checker ? "%s/output" : "%s/answer", folder);
    string_list_format(words, problem->has_testlib_checker ? "%s/answer" : "%s/", folder);
}

static int write_output(const struct problem *problem, const char *folder, const char *name,
                        struct text text) {
    SCOPED(writer) trimmed = {0};
    for (struct text rest = without_final_blanks(text); problem->checks_trimmed && rest.length;) {
        const struct text line = without_final_blanks(take_line(&rest));
        write_text(&trimmed, line);
        write_bytes(&trimmed, "\n", rest.length != 0);
    }
    return create_file(folder, name, problem->checks_trimmed ? must_text(&trimmed) : text,
                       S_IRUSR | S_IWUSR);
}

bool write_run_files(const struct problem *problem, const char *folder, const struct step *step) {
    if (step->actor != ACTOR_CHECKER) {
        errno = step->choice.bytes
                    ? create_file(folder, CHOICE_FILE, step->choice, S_IRUSR | S_IWUSR)
                    : 0;
        return errno == 0;
    }
    errno = create_file(folder, "input", step->case_input, S_IRUSR | S_IWUSR);
    errno = errno != 0 ? errno : write_output(problem, folder, "answer", step->case_answer);
    if (errno == 0 && problem->has_testlib_checker) {
        errno = write_output(problem, folder, "output", step->input);
    }
    return errno == 0;
}

/* puri is outside the sandbox, so it follows no link that a program may have left. */
void read_checker_message(const char *folder, struct writer *out) {
    SCOPED(arena) arena = {0};
    char message[LONGEST_MESSAGE];
    int descriptor = open(must_format(&arena, "%s/judgemessage.txt", folder),
                          O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    ssize_t length = descriptor >= 0 ? read(descriptor, message, sizeof message) : 0;
    out->length = 0;
    write_bytes(out, message, length > 0 ? (size_t)length : 0);
    close(descriptor);
}
