#include "host/run_files.h"

#include "memory/must.h"
#include "os/files.h"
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

/* puri is outside the sandbox, so it follows no link that a program may have left. */
static int open_in(const char *folder, const char *name, int flags) {
    struct arena arena = {0};
    int descriptor = open(must_format(&arena, "%s/%s", folder, name),
                          flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    arena_release(&arena);
    return descriptor;
}

static int write_file(const char *folder, const char *name, struct text text) {
    return fill_and_close(open_in(folder, name, O_WRONLY | O_CREAT | O_EXCL), text);
}

static int write_output(const struct problem *problem, const char *folder, const char *name,
                        struct text text) {
    struct writer trimmed = {0};
    for (struct text rest = without_final_blanks(text); problem->checks_trimmed && rest.length;) {
        const struct text line = without_final_blanks(take_line(&rest));
        write_bytes(&trimmed, line.bytes, line.length);
        write_bytes(&trimmed, "\n", rest.length != 0);
    }
    const int failure =
        write_file(folder, name, problem->checks_trimmed ? must_text(&trimmed) : text);
    writer_release(&trimmed);
    return failure;
}

bool write_run_files(const struct problem *problem, const char *folder, const struct step *step) {
    if (step->actor != ACTOR_CHECKER) {
        errno = step->choice.bytes ? write_file(folder, CHOICE_FILE, step->choice) : 0;
        return errno == 0;
    }
    errno = write_file(folder, "input", step->case_input);
    errno = errno != 0 ? errno : write_output(problem, folder, "answer", step->case_answer);
    if (errno == 0 && problem->has_testlib_checker) {
        errno = write_output(problem, folder, "output", step->input);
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
