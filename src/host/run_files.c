#include "host/run_files.h"

#include "os/files.h"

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

/* puri is outside the sandbox, so it follows no link that a program may have left. */
static int open_in(const char *folder, const char *name, int flags) {
    struct arena arena = {0};
    int descriptor = open(must_format(&arena, "%s/%s", folder, name),
                          flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    arena_release(&arena);
    return descriptor;
}

bool write_run_files(const struct problem *problem, const char *folder, const struct step *step) {
    const int flags = O_WRONLY | O_CREAT | O_EXCL;
    if (step->actor != ACTOR_CHECKER) {
        errno = step->choice.bytes
                    ? fill_and_close(open_in(folder, CHOICE_FILE, flags), step->choice)
                    : 0;
        return errno == 0;
    }
    errno = fill_and_close(open_in(folder, "input", flags), step->case_input);
    errno =
        errno != 0 ? errno : fill_and_close(open_in(folder, "answer", flags), step->case_answer);
    if (errno == 0 && problem->has_testlib_checker) {
        errno = fill_and_close(open_in(folder, "output", flags), step->input);
    }
    return errno == 0;
}

void read_checker_message(const char *folder, struct writer *out) {
    char message[LONGEST_MESSAGE];
    int descriptor = open_in(folder, "judgemessage.txt", O_RDONLY);
    ssize_t length = descriptor >= 0 ? read(descriptor, message, sizeof message) : 0;
    out->length = 0;
    write_bytes(out, message, length > 0 ? (size_t)length : 0);
    close(descriptor);
}
