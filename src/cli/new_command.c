#include "cli/command.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/yaml_file.h"
#include "statement/read_statement.h"
#include "text/language.h"
#include "text/shell_words.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

struct entry {
    const char *name;
    struct text text; /* NULL bytes for a folder */
};

struct entries {
    struct entry items[8 + 2 * MOST_EXAMPLES];
    size_t count;
};

static enum exit_status load(const char *path, struct text *text, struct arena *arena) {
    SCOPED(file) file;
    const enum exit_status status = file_load_text(path, &file);
    if (status == EXIT_DONE) {
        *text = must_copy_text(arena, file.text);
    }
    return status;
}

static enum exit_status draft(const struct arguments *arguments, struct statement *statement) {
    const char *page_path = option(arguments, "statement");
    const struct string_list paths = option_values(arguments, "sample");
    struct arena *arena = arguments->arena;
    if (!page_path && paths.count == 0) {
        statement->description = text_of(must_format(
            arena, "format 1\n# %s\nN:1..100\nA[N]:1..10^9\n",
            tr("One line here is one line of the input. Replace these two with your problem's.")));
        return EXIT_DONE;
    }
    struct text page = text_of("");
    struct text *samples = must_take(arena, paths.count + 1, sizeof *samples);
    enum exit_status status = page_path ? load(page_path, &page, arena) : EXIT_DONE;
    for (size_t i = 0; i < paths.count && status == EXIT_DONE; i++) {
        status = load(paths.items[i], &samples[i], arena);
    }
    puri_error error;
    if (status == EXIT_DONE &&
        read_statement(page, samples, paths.count, arena, statement, &error) != PURI_OK) {
        const char *path = page_path ? page_path : paths.items[0];
        report_failure(strcmp(path, "-") == 0 ? "<stdin>" : path, &error);
        status = EXIT_USAGE;
    }
    return status;
}

static struct text settings_of(const struct statement *statement, const char *folder,
                               struct arena *arena) {
    SCOPED(writer) out = {0};
    yaml_write(&out, "name",
               statement->title ? statement->title : basename(without_final_slashes(folder, arena)),
               arena);
    if (statement->tolerance != 0) {
        write_format(&out, "validator_flags: case_sensitive float_tolerance %g\n",
                     statement->tolerance);
    }
    write_string(&out, statement->seconds != 0 || statement->megabytes != 0 ? "limits:\n" : "");
    if (statement->seconds != 0) {
        write_format(&out, "  time_limit: %g\n", statement->seconds);
    }
    if (statement->megabytes != 0) {
        write_format(&out, "  memory: %u\n", statement->megabytes);
    }
    return must_copy_text(arena, must_text(&out));
}

static void list_entries(const struct statement *statement, const char *folder,
                         struct entries *entries, struct arena *arena) {
    *entries = (struct entries){{{.name = ""},
                                 {"input.format", statement->description},
                                 {"problem.yaml", settings_of(statement, folder, arena)},
                                 {.name = "submissions"},
                                 {.name = "submissions/accepted"},
                                 {.name = "data"},
                                 {.name = "data/sample"}},
                                .count = 7};
    for (size_t i = 0; i < statement->example_count; i++) {
        const struct example *example = &statement->examples[i];
        entries->items[entries->count++] =
            (struct entry){must_format(arena, "data/sample/%zu.in", i + 1), example->input};
        if (example->answer.bytes) {
            entries->items[entries->count++] =
                (struct entry){must_format(arena, "data/sample/%zu.ans", i + 1), example->answer};
        }
    }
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
            failure = create_file(folder, entries[i].name, entries[i].text, 0666);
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
    struct arena *arena = arguments->arena;
    struct statement statement = {0};
    struct entries entries;
    if (folder[0] == '\0') {
        complain(tr("%s needs %s"), "new", "DIR");
        return EXIT_USAGE;
    }
    enum exit_status status = draft(arguments, &statement);
    if (status == EXIT_DONE) {
        list_entries(&statement, folder, &entries, arena);
        status = create(folder, entries.items, entries.count, arena);
    }
    if (status == EXIT_DONE) {
        const char *word = shell_path(folder, arena);
        if (option(arguments, "statement")) {
            printf("%s\n\n", statement.summary);
        }
        printf(
            tr("Made %s/input.format:\n\n%.*s\nNext:\n"
               "  1. Make it say what the statement does. `puri gen %s --size 5` shows an input.\n"
               "  2. Write a program that is right, however slow.\n"
               "  3. puri hunt %s --reference slow.py my.cpp\n"),
            folder, (int)statement.description.length, statement.description.bytes, word, word);
    }
    return status;
}

const struct command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = N_("start a folder for a problem of your own"),
    .details = N_(
        "Writes DIR/input.format, a few lines that describe the problem's input, from which "
        "hunt makes and shrinks inputs. From the problem's page, or from samples, it drafts them "
        "for you, and marks its guesses. It never overwrites a file."),
    .flags = {{"statement", "FILE",
               N_("the problem's whole page, copied as text; - is standard input")},
              {"sample", "FILE",
               N_("an example's input, or a function's table of examples; may be given again")}},
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
