/* Whole files in and out. A failure is reported here, and its exit status returned. */
#ifndef PURI_FILES_H
#define PURI_FILES_H

#include "base/arena.h"
#include "base/writer.h"
#include "os/status.h"

enum { LARGEST_FILE_MEBIBYTES = 1024 };

struct file {
    const char *name; /* for messages */
    struct text text;
    void *memory;
    size_t mapped_length; /* 0 if `memory` is from malloc */
    struct arena arena;   /* holds `text` where that differs from the file's bytes */
    bool had_title;
};

/* NULL and "-" are standard input. The file may be closed whether or not this succeeds. */
enum exit_status file_load(const char *path, struct file *file);

/* EXIT_USAGE, with a complaint, for any other encoding. */
enum exit_status require_utf8(const char *name, struct text text);

/* As file_load, for text as people save it: UTF-8, or UTF-16 with its byte-order mark. */
enum exit_status file_load_text(const char *path, struct file *file);

/* The same for an output that may have been pasted. A title above it is blanked out, so that places
 * stay true. */
enum exit_status file_load_output(const char *path, struct file *file);

void file_release(struct file *file);

/* A regular file is replaced whole or not at all; "-" is standard output. */
enum exit_status file_save(const char *path, struct text text);

/* Carries on after short writes. False, with errno set and nothing reported, if one fails. */
bool write_fully(int descriptor, struct text text);

/* Takes what `open` returned. Returns an errno value, or 0, and reports nothing. */
int fill_and_close(int descriptor, struct text text);

/* Streams to standard output, bypassing stdio. */
struct writer standard_output_writer(void);

/* Says why standard output failed, from errno, and returns EXIT_FAULT. */
enum exit_status report_output_failure(void);

/* Reports a library error about `file`, and returns the exit status that it calls for. */
enum exit_status report_failure(const char *file, const puri_error *error);

/* Says that puri has made an illegal input, and returns EXIT_FAULT. */
enum exit_status report_generator_fault(const puri_error *error);

#endif
