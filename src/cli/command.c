#include "cli/command.h"

#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/shell_words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

const struct command *const COMMANDS[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL};

const char *optional_operand(const struct arguments *arguments) {
    return arguments->operand_count != 0 ? arguments->operands[0] : NULL;
}

static const struct setting *setting_of(const struct arguments *arguments, const char *name) {
    const struct setting *setting = arguments->settings;
    while (setting->flag && strcmp(setting->flag->name, name) != 0) {
        setting++;
    }
    return setting;
}

const char *option(const struct arguments *arguments, const char *name) {
    return setting_of(arguments, name)->value;
}

struct string_list option_values(const struct arguments *arguments, const char *name) {
    return setting_of(arguments, name)->values;
}

const char *given_options(const struct arguments *arguments, const struct flag *table) {
    struct arena *arena = arguments->arena;
    const char *words = "";
    for (const struct flag *flag = table; flag->name; flag++) {
        const char *value = option(arguments, flag->name);
        if (value) {
            words = must_format(arena, "%s --%s%s%s", words, flag->name, flag->value ? " " : "",
                                flag->value ? shell_word(value, arena) : "");
        }
    }
    return words;
}

bool whole_option(const struct arguments *arguments, const char *name, uint64_t min, uint64_t max,
                  uint64_t *value) {
    const char *text = option(arguments, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    if (isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0 && *value >= min &&
        *value <= max) {
        return true;
    }
    complain(tr("--%s takes a whole number from %llu to %llu, not \"%s\""), name,
             (unsigned long long)min, (unsigned long long)max, text);
    return false;
}

bool real_option(const struct arguments *arguments, const char *name, double min, double max,
                 double *value) {
    const char *text = option(arguments, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    *value = strtod(text, &end);
    if (end != text && *end == '\0' && *value >= min && *value <= max) {
        return true;
    }
    complain(tr("--%s takes a number from %g to %g, not \"%s\""), name, min, max, text);
    return false;
}
