#include "cli/command_line.h"

#include "cli/help.h"
#include "cli/judging_flags.h"
#include "cli/output_files.h"
#include "cli/problem_flags.h"
#include "cli/suggest.h"
#include "memory/must.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/collections.h"
#include "problem/problem_folder.h"
#include "problem/time_limit.h"
#include "problems/registry.h"
#include "text/language.h"

#include <getopt.h>
#include <sys/stat.h>
#include <unistd.h>

/* What getopt_long returns: an operand, then our flags by index, past any letter. */
enum { OPERAND = 1, FIRST_FLAG = 256, LANGUAGE_FLAG = FIRST_FLAG + MOST_FLAGS };

static struct setting *add_settings(const struct flag *table, struct setting *next) {
    for (const struct flag *flag = table; flag->name; flag++) {
        next++->flag = flag;
    }
    return next;
}

static void list_options(const struct command *command, struct setting *settings,
                         struct option *options) {
    struct setting *end = add_settings(command->flags, settings);
    end = command->takes_program ? add_settings(JUDGING_FLAGS, end) : end;
    if (command->takes_own_problem) {
        end = add_settings(ANSWER_FLAGS, add_settings(INPUT_FLAGS, end));
    }
    *options++ = (struct option){"help", no_argument, NULL, 'h'};
    *options++ = (struct option){"lang", required_argument, NULL, LANGUAGE_FLAG};
    for (int i = 0; i < end - settings; i++) {
        const struct flag *flag = settings[i].flag;
        *options++ = (struct option){flag->name, flag->value ? required_argument : no_argument,
                                     NULL, FIRST_FLAG + i};
    }
}

static bool complain_of_flag(int kind, const char *word) {
    if (kind == ':') {
        complain(tr("%s needs a value"), word);
    } else if (optopt >= FIRST_FLAG) {
        complain(tr("%s takes no value"), word);
    } else {
        complain(tr("unknown option %s"), word);
    }
    return false;
}

/* Moves the operands to the front of `words`, after the command's name. */
static bool parse_flags(const struct command *command, int count, char **words,
                        struct arguments *arguments, bool *wants_help) {
    struct option options[MOST_FLAGS + 3] = {{0}};
    list_options(command, arguments->settings, options);
    arguments->operands = words + 1;
    int kind = 0;
    for (int at = 1; (kind = getopt_long(count, words, "-:h", options, NULL)) != -1; at = optind) {
        if (kind == OPERAND) {
            arguments->operands[arguments->operand_count++] = optarg;
        } else if (kind == 'h') {
            *wants_help = true;
        } else if (kind < FIRST_FLAG) {
            return complain_of_flag(kind, words[at]);
        } else if (kind != LANGUAGE_FLAG) {
            struct setting *setting = &arguments->settings[kind - FIRST_FLAG];
            setting->values = setting->value ? setting->values : string_list_new(arguments->arena);
            setting->value = optarg ? optarg : "";
            string_list_add(&setting->values, setting->value);
        } else if (!language_set_by_code(optarg ? optarg : "")) {
            return false;
        }
    }
    if (command->takes_program && optind < count) {
        arguments->program = words + optind;
        return true;
    }
    while (optind < count) {
        arguments->operands[arguments->operand_count++] = words[optind++];
    }
    return true;
}

/* A source file that is missing is still a path, and an address is not. */
static bool is_path(const char *word) {
    struct stat facts;
    return lstat(word, &facts) == 0 || has_source_extension(word) ||
           (strchr(word, '/') && !cites_other_problem(word));
}

static bool names_folder(const struct command *command, const char *word) {
    return (command->takes_own_problem || command == &show_command) && !find_problem(word) &&
           is_problem_folder(word);
}

/* A study's folders are often called by their numbers, so such a path is a problem only where what
 * follows it is no folder. */
static struct string_list find_in_collections(const struct command *command,
                                              const struct arguments *arguments) {
    const char *first = optional_operand(arguments);
    bool may_be = first && (command->takes_own_problem || command == &show_command) &&
                  !find_problem(first) && !is_problem_folder(first) && !has_source_extension(first);
    if (may_be && command->takes_program && access(first, F_OK) == 0) {
        may_be = cites_other_problem(first) &&
                 (arguments->operand_count > 1 ? !is_folder(arguments->operands[1])
                                               : arguments->program != NULL);
    }
    return may_be ? find_collected(first, arguments->arena) : string_list_new(arguments->arena);
}

/* The first operand is a problem if it names one, and otherwise perhaps a program's path. */
static bool opens_with_problem(const struct command *command, const struct arguments *arguments) {
    const char *first = arguments->operand_count != 0 ? arguments->operands[0] : NULL;
    if (first && names_folder(command, first)) {
        return true;
    }
    if (has_own_flags(arguments)) {
        return first && find_problem(first) && access(first, F_OK) != 0;
    }
    if ((option(arguments, "tests") || option(arguments, "input")) && arguments->program &&
        (!first || is_path(first))) {
        return first && find_problem(first);
    }
    if (!command->takes_program || arguments->operand_count == 0 || arguments->program) {
        return command->takes_problem;
    }
    return find_problem(arguments->operands[0]) || !is_path(arguments->operands[0]);
}

static bool has_right_operands(const struct command *command, const struct arguments *arguments,
                               bool has_problem) {
    size_t count = arguments->operand_count;
    if (count < command->fewest_operands + has_problem) {
        complain(tr("%s needs %s"), command->name, command->operands);
        return false;
    }
    if (count - has_problem > command->most_operands) {
        complain(tr("one argument too many: %s"),
                 arguments->operands[command->most_operands + has_problem]);
        return false;
    }
    return true;
}

static bool take_built_in(const char *name, struct arguments *arguments) {
    arguments->problem = find_problem(name);
    if (!arguments->problem) {
        suggest_problems(name);
        return false;
    }
    if (has_own_flags(arguments)) {
        complain(tr("%s is one of the 19, and --format, --time and their like are for a problem of "
                    "your own"),
                 name);
        return false;
    }
    return true;
}

/* Saved tests are a problem by themselves, and so is one input unless a program's path names one.
 */
static bool are_tests_alone(const struct arguments *arguments) {
    if (option(arguments, "tests") || !option(arguments, "input")) {
        return option(arguments, "tests") != NULL;
    }
    SCOPED(entries) entries = {0};
    bool are_alone = true;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        are_alone &= access(arguments->operands[i], F_OK) == 0;
    }
    if (are_alone && arguments->operand_count != 0) {
        are_alone = find_entries(arguments, NULL, &entries) == EXIT_DONE;
    }
    for (size_t i = 0; i < entries.count; i++) {
        are_alone &= !entries.items[i].candidates[0];
    }
    return are_alone;
}

static enum exit_status take_collected(struct arguments *arguments, const char *name,
                                       const struct string_list *found,
                                       struct loaded_problem *own) {
    if (found->count == LISTED_FIELDS) {
        arguments->problem = &own->problem;
        return open_own_problem(arguments, found->items[LISTED_FOLDER], found->items[LISTED_NAME],
                                own);
    }
    complain(tr("\"%s\" may be any of these, so name one:"), name);
    for (const char *const *row = found->items; *row; row += LISTED_FIELDS) {
        complain("  %s  %s  %s", row[LISTED_NAME], row[LISTED_TITLE], row[LISTED_FOLDER]);
    }
    return EXIT_USAGE;
}

/* `name` is the PROBLEM operand, if there is one. */
static enum exit_status take_problem(const struct command *command, struct arguments *arguments,
                                     const char *name, struct loaded_problem *own) {
    if (name ? names_folder(command, name)
             : has_own_flags(arguments) || are_tests_alone(arguments)) {
        arguments->problem = &own->problem;
        return open_own_problem(arguments, name, name, own);
    }
    return !name || take_built_in(name, arguments) ? EXIT_DONE : EXIT_USAGE;
}

static bool has_program(const struct command *command, const struct arguments *arguments,
                        const char *name) {
    if (command->takes_program && arguments->operand_count == 0 && !arguments->program) {
        complain("%s", tr("name a program: a source file, or -- COMMAND ARG..."));
        if (name && !is_problem_folder(name) && access(name, F_OK) == 0) {
            complain(tr("%s is taken for a problem; for the path, write ./%s"), name, name);
        }
        return false;
    }
    return true;
}

enum exit_status run_command(const struct command *command, int count, char **words) {
    SCOPED(loaded_problem) own = {0};
    struct arguments arguments = {.arena = &own.arena};
    bool wants_help = false;
    bool is_parsed = parse_flags(command, count, words, &arguments, &wants_help);
    if (is_parsed && wants_help) {
        print_command_help(command);
        return EXIT_DONE;
    }
    const struct string_list found = find_in_collections(command, &arguments);
    bool has_problem = found.count != 0 || opens_with_problem(command, &arguments);
    if (!is_parsed || !has_right_operands(command, &arguments, has_problem)) {
        fprintf(stderr, tr("Try `puri %s --help`.\n"), command->name);
        return EXIT_USAGE;
    }
    const char *name = has_problem ? *arguments.operands++ : NULL;
    arguments.operand_count -= has_problem;
    enum exit_status status = found.count != 0 ? take_collected(&arguments, name, &found, &own)
                                               : take_problem(command, &arguments, name, &own);
    if (status == EXIT_DONE &&
        !(has_program(command, &arguments, name) && are_outputs_safe(&arguments))) {
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE && command->takes_program) {
        status = derive_time_limit(&own.problem, !option(&arguments, "no-sandbox"));
    }
    return status == EXIT_DONE ? command->run(&arguments) : status;
}

bool language_set_by_code(const char *code) {
    if (strcmp(code, "ko") != 0 && strcmp(code, "en") != 0) {
        complain(tr("--lang takes ko or en, not \"%s\""), code);
        return false;
    }
    language_set(code[0] == 'k' ? PURI_KOREAN : PURI_ENGLISH);
    return true;
}
