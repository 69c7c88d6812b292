#include "cli/command.h"
#include "format/draft/draft.h"
#include "format/draft/function_draft.h"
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

enum { MOST_ENTRIES = 8 + 2 * MOST_FUNCTION_EXAMPLES };

struct entries {
    struct entry items[MOST_ENTRIES];
    size_t count;
};

static enum exit_status draft(const char *path, struct writer *description, struct entries *entries,
                              struct arena *arena) {
    struct file file;
    const enum exit_status status = file_load_text(path, &file);
    if (status != EXIT_DONE) {
        file_close(&file);
        return status;
    }
    puri_error error = {0};
    const bool is_drafted = draft_function(file.text, description, arena) ||
                            format_draft(file.text, description, &error) == PURI_OK;
    struct format *format = is_drafted ? format_open(must_text(description), &error) : NULL;
    const struct function_example *examples = examples_in(file.text, arena);
    struct writer input = {0};
    bool is_read = format;
    for (size_t i = 0; is_read && examples[i].arguments.bytes; i++) {
        is_read = format_respell(format, examples[i].arguments, &input, &error) == PURI_OK;
        entries->items[entries->count++] =
            (struct entry){must_format(arena, "data/sample/%zu.in", i + 1),
                           text_of(must_string(arena, must_text(&input)))};
        entries->items[entries->count] =
            (struct entry){must_format(arena, "data/sample/%zu.ans", i + 1), examples[i].answer};
        entries->count += examples[i].answer.bytes != NULL;
    }
    if (!is_read) {
        report_failure(file.name, &error);
    }
    writer_release(&input);
    format_close(format);
    file_close(&file);
    return is_read ? EXIT_DONE : EXIT_USAGE;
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
    struct writer settings = {0};
    struct entries entries = {{{.name = ""},
                               {.name = "submissions"},
                               {.name = "submissions/accepted"},
                               {.name = "data"},
                               {.name = "data/sample"}},
                              .count = 5};
    enum exit_status status =
        sample_path ? draft(sample_path, &description, &entries, &arena) : EXIT_DONE;
    if (!sample_path) {
        write_format(
            &description, "format 1\n# %s\nN:1..100\nA[N]:1..10^9\n",
            tr("One line here is one line of the input. Replace these two with your problem's."));
    }
    yaml_write(&settings, "name", basename(without_final_slashes(folder, &arena)), &arena);
    entries.items[entries.count++] = (struct entry){"input.format", must_text(&description)};
    entries.items[entries.count++] = (struct entry){"problem.yaml", must_text(&settings)};
    if (folder[0] == '\0') {
        complain(tr("%s needs %s"), "new", "DIR");
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE) {
        status = create(folder, entries.items, entries.count, &arena);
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
    .flags = {{"sample", "FILE",
               N_("an example's input, or a function's table of examples; - is standard input")}},
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
