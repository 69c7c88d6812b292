#include "cli/command.h"
#include "format/draft/draft.h"
#include "format/format.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/yaml_file.h"
#include "text/language.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

struct entry {
    const char *name;
    struct text text; /* NULL bytes for a folder */
};

static enum exit_status draft(const char *path, struct writer *description, struct writer *sample) {
    struct file file;
    enum exit_status status = file_load_text(path, &file);
    if (status == EXIT_DONE) {
        puri_error error;
        struct format *format = NULL;
        if (format_draft(file.text, description, &error) != PURI_OK ||
            !(format = format_open(must_text(description), &error)) ||
            format_respell(format, file.text, sample, &error) != PURI_OK) {
            report_failure(file.name, &error);
            status = EXIT_USAGE;
        }
        format_close(format);
    }
    file_close(&file);
    return status;
}

/* Nothing is made unless every file is new. */
static enum exit_status create(const char *folder, const struct entry *entries, size_t count,
                               struct arena *arena) {
    struct stat status;
    for (size_t i = 0; i < count; i++) {
        const char *path = must_format(arena, "%s/%s", folder, entries[i].name);
        if (entries[i].text.bytes && lstat(path, &status) == 0) {
            complain(tr("%s is there already, and is left as it is; name another folder"), path);
            return EXIT_USAGE;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const char *path = must_format(arena, "%s/%s", folder, entries[i].name);
        int failure = 0;
        if (entries[i].text.bytes) {
            failure = fill_and_close(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666),
                                     entries[i].text);
        } else if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            failure = errno;
        }
        if (failure != 0) {
            complain(tr("cannot write %s: %s"), path, system_reason(failure));
            return EXIT_USAGE;
        }
    }
    return EXIT_DONE;
}

static enum exit_status run(const struct arguments *arguments) {
    const char *folder = arguments->operands[0];
    const char *sample_path = option(arguments, "sample");
    struct arena arena = {0};
    struct writer description = {0};
    struct writer sample = {0};
    struct writer settings = {0};
    enum exit_status status = sample_path ? draft(sample_path, &description, &sample) : EXIT_DONE;
    if (!sample_path) {
        write_format(
            &description, "format 1\n# %s\nN:1..100\nA[N]:1..10^9\n",
            tr("One line here is one line of the input. Replace these two with your problem's."));
    }
    yaml_write(&settings, "name", basename(without_final_slashes(folder, &arena)), &arena);
    const struct entry entries[] = {{"", {0}},
                                    {"input.format", must_text(&description)},
                                    {"problem.yaml", must_text(&settings)},
                                    {"submissions", {0}},
                                    {"submissions/accepted", {0}},
                                    {"data", {0}},
                                    {"data/sample", {0}},
                                    {"data/sample/1.in", must_text(&sample)}};
    if (folder[0] == '\0') {
        complain(tr("%s needs %s"), "new", "DIR");
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE) {
        status = create(folder, entries, COUNT_OF(entries) - !sample_path, &arena);
    }
    if (status == EXIT_DONE) {
        const char *word = strchr(folder, ' ') ? must_format(&arena, "'%s'", folder) : folder;
        printf(
            tr("Made %s/input.format:\n\n%.*s\nNext:\n"
               "  1. Make it say what the statement does. `puri gen %s --size 5` shows an input.\n"
               "  2. Write a program that is right, however slow.\n"
               "  3. puri hunt %s --reference slow.py my.cpp\n"),
            folder, (int)description.length, description.buffer, word, word);
    }
    writer_release(&description);
    writer_release(&sample);
    writer_release(&settings);
    arena_release(&arena);
    return status;
}

const struct command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = N_("start a folder for a problem of your own"),
    .details =
        N_("Writes DIR/input.format, a few lines that describe the problem's input, from which "
           "hunt makes and shrinks inputs. With a sample it drafts them for you, and marks its "
           "guesses. It never overwrites a file."),
    .flags = {{"sample", "FILE", N_("an example's input; - is standard input")}},
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
