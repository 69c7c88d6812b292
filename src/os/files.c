#include "os/files.h"

#include "base/titles.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/saved_text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 1 << 16 };
static const size_t LARGEST_FILE = (size_t)LARGEST_FILE_MEBIBYTES << 20;

static bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

/* Returns an errno value, or 0. */
static int read_to_end(int descriptor, struct file *file) {
    struct writer bytes = {0};
    int failure = 0;
    for (ssize_t count = 1; count != 0 && failure == 0;) {
        char *room = writer_reserve(&bytes, CHUNK);
        if (!room || bytes.length > LARGEST_FILE) {
            failure = room ? EFBIG : ENOMEM;
        } else if ((count = read(descriptor, room, CHUNK)) >= 0) {
            bytes.length += (size_t)count;
        } else if (errno != EINTR) {
            failure = errno;
        }
    }
    file->memory = bytes.buffer;
    file->text = writer_text(&bytes);
    return failure;
}

/* A large file is mapped: that spares both the copy and the page faults of fresh memory. */
static int load(int descriptor, struct file *file) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0) {
        return errno;
    }
    if (!S_ISREG(facts.st_mode) || facts.st_size < CHUNK || lseek(descriptor, 0, SEEK_CUR) != 0) {
        return read_to_end(descriptor, file);
    }
    size_t length = (size_t)facts.st_size;
    if (length > LARGEST_FILE) {
        return EFBIG;
    }
    void *memory = mmap(NULL, length, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
    if (memory == MAP_FAILED) {
        return errno;
    }
    *file = (struct file){
        .name = file->name, .text = {memory, length}, .memory = memory, .mapped_length = length};
    return 0;
}

enum exit_status file_load(const char *path, struct file *file) {
    bool is_standard = is_standard_stream(path);
    *file = (struct file){.name = is_standard ? "<stdin>" : path, .text = {"", 0}};
    int descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int failure = descriptor < 0 ? errno : load(descriptor, file);
    if (!is_standard && descriptor >= 0) {
        close(descriptor);
    }
    if (failure == ENOMEM) {
        exit_without_memory();
    }
    if (failure == EFBIG) {
        complain(tr("%s is larger than %d MiB, puri's cap for a file"), file->name,
                 LARGEST_FILE_MEBIBYTES);
    } else if (failure != 0) {
        complain(tr("cannot read %s: %s"), file->name, system_reason(failure));
    }
    return failure == 0 ? EXIT_DONE : EXIT_USAGE;
}

/* UTF-16 without its mark would pass for UTF-8 but for its zeros. */
enum exit_status require_utf8(const char *name, struct text text) {
    if (is_utf8(text) && !memchr(text.bytes, '\0', text.length)) {
        return EXIT_DONE;
    }
    complain(tr("%s is not text in UTF-8; save it in that encoding (in Notepad: Save as, then "
                "Encoding)"),
             name);
    return EXIT_USAGE;
}

enum exit_status file_load_text(const char *path, struct file *file) {
    const enum exit_status status = file_load(path, file);
    file->text = without_byte_order(file->text, &file->arena);
    return status == EXIT_DONE ? require_utf8(file->name, file->text) : status;
}

enum exit_status file_load_output(const char *path, struct file *file) {
    enum exit_status status = file_load_text(path, file);
    const size_t title_length = status == EXIT_DONE ? output_title_length(file->text) : 0;
    if (title_length != 0) {
        char *copy = must_copy(&file->arena, file->text.bytes, file->text.length, 1);
        for (size_t i = 0; i < title_length; i++) {
            if (copy[i] != '\n' && copy[i] != '\r') {
                copy[i] = ' ';
            }
        }
        file->text.bytes = copy;
        file->had_title = true;
    }
    return status;
}

void file_release(struct file *file) {
    arena_release(&file->arena);
    if (file->mapped_length != 0) {
        munmap(file->memory, file->mapped_length);
    } else {
        free(file->memory);
    }
    *file = (struct file){0};
}

bool write_fully(int descriptor, struct text text) {
    while (text.length != 0) {
        ssize_t count = write(descriptor, text.bytes, text.length);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        if (count > 0) {
            text = (struct text){text.bytes + count, text.length - (size_t)count};
        }
    }
    return true;
}

int fill_and_close(int descriptor, struct text text) {
    if (descriptor < 0) {
        return errno;
    }
    int failure = write_fully(descriptor, text) ? 0 : errno;
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

static int replace(const char *path, struct text text, mode_t mode) {
    SCOPED(arena) arena = {0};
    const char *draft = must_format(&arena, "%s.%ld.part", path, (long)getpid());
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    int failure = fill_and_close(descriptor, text);
    if (failure == 0 && rename(draft, path) != 0) {
        failure = errno;
    }
    if (failure != 0 && descriptor >= 0) {
        unlink(draft);
    }
    return failure;
}

enum exit_status file_save(const char *path, struct text text) {
    if (is_standard_stream(path)) {
        bool is_written = fflush(stdout) == 0 && write_fully(STDOUT_FILENO, text);
        return is_written ? EXIT_DONE : report_output_failure();
    }
    struct stat facts;
    int failure = 0;
    if (lstat(path, &facts) != 0) {
        failure = replace(path, text, 0666);
    } else if (S_ISREG(facts.st_mode)) {
        failure = access(path, W_OK) == 0 ? replace(path, text, facts.st_mode & 0777) : errno;
    } else { /* a link, a pipe or a device is written through, never replaced */
        failure = fill_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), text);
    }
    if (failure != 0) {
        complain(tr("cannot write %s: %s"), path, system_reason(failure));
    }
    return failure == 0 ? EXIT_DONE : EXIT_FAULT;
}

static bool to_standard_output(void *context, const char *bytes, size_t length) {
    (void)context;
    return write_fully(STDOUT_FILENO, (struct text){bytes, length});
}

struct writer standard_output_writer(void) {
    return (struct writer){.sink = to_standard_output};
}

enum exit_status report_output_failure(void) {
    /* A reader that has had enough, as `head` does, needs no message. */
    if (errno != EPIPE) {
        complain(tr("cannot write the output: %s"), system_reason(errno));
    }
    return EXIT_FAULT;
}

enum exit_status report_failure(const char *file, const puri_error *error) {
    if (error->status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    if (error->status == PURI_WRITE_FAILED) {
        return report_output_failure();
    }
    print_file_error(stderr, file, error);
    return EXIT_USAGE;
}

enum exit_status report_generator_fault(const puri_error *error) {
    if (error->status == PURI_TOO_LARGE) {
        return report_failure(tr("the description"), error);
    }
    complain(tr("a fault in puri: it made an illegal input (%s)"), error_wording(error).text);
    return EXIT_FAULT;
}
